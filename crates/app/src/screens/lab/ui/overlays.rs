//! What the lab draws over the field.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke};
use glam::{Vec2, vec2};
use tamayoke_sim::check::{DangerMap, Ending, Report};
use tamayoke_sim::{Bullet, Form, Target, World};

use super::inspector;
use super::theme::{ACCENT, BLUE, GREEN, RED, SHADE, TEXT};
use crate::screens::lab::Lab;

/// Only this many bullets, those nearest the ship, are drawn on. More would be a blur, and slow.
const MOST_BULLETS: usize = 4_000;
const PATH_TICKS: u32 = 60;
/// Ticks between the corners of a coming path.
const PATH_STRIDE: u32 = 5;
/// With more bullets than this, coming paths are shortened in proportion.
const PATH_CROWD: usize = 50_000;

/// Paints in the field's own units.
pub struct Sheet {
    painter: Painter,
    corner: Pos2,
    /// Points to a unit.
    pub scale: f32,
}

impl Sheet {
    pub fn new(painter: Painter, area: Rect, field: Vec2) -> Self {
        Self { painter, corner: area.min, scale: area.width() / field.x }
    }

    pub fn to_field(&self, point: Pos2) -> Vec2 {
        vec2(point.x - self.corner.x, point.y - self.corner.y) / self.scale
    }

    fn to_screen(&self, place: Vec2) -> Pos2 {
        self.corner + egui::vec2(place.x, place.y) * self.scale
    }

    fn circle(&self, centre: Vec2, radius: f32, fill: Color32, stroke: impl Into<Stroke>) {
        self.painter.circle(self.to_screen(centre), radius * self.scale, fill, stroke);
    }

    fn ring(&self, centre: Vec2, radius: f32, stroke: impl Into<Stroke>) {
        self.circle(centre, radius, Color32::TRANSPARENT, stroke);
    }

    fn line(&self, places: &[Vec2], stroke: (f32, Color32)) {
        self.painter.line(places.iter().map(|&place| self.to_screen(place)).collect(), stroke);
    }
}

pub fn draw(sheet: &Sheet, lab: &Lab) {
    let (view, world) = (&lab.view, lab.workspace.world());
    let is_current = lab.jobs.checked_version == lab.workspace.version;
    if let Some(report) = lab.jobs.found().filter(|_| view.danger && is_current) {
        heat(sheet, &report.danger);
        route(sheet, report, lab.workspace.shown.frame() as usize);
    }
    let bullets = if view.hitboxes || view.segments || view.paths { near_ship(world) } else { Vec::new() };
    if view.paths {
        paths(sheet, world, &bullets, (1.0, BLUE.gamma_multiply(0.4)));
    }
    if view.hitboxes {
        hitboxes(sheet, world, &bullets);
    }
    for bullet in bullets.iter().filter(|bullet| view.segments && bullet.form != Form::Round) {
        let [start, end] = bullet.hit_line();
        let across = (end - start).normalize_or_zero().perp() * (bullet.look.size / 2.0 + 1.5);
        sheet.line(&[end - across, end + across], (1.0, ACCENT));
        sheet.line(&[start, end], (1.0, SHADE));
    }
    if let Some(bullet) = inspector::selected(lab) {
        paths(sheet, world, &[bullet], (1.5, ACCENT));
        sheet.ring(bullet.position, bullet.look.size / 2.0 + 4.0, (4.0, SHADE));
        sheet.ring(bullet.position, bullet.look.size / 2.0 + 4.7, (2.0, ACCENT));
    }
}

/// In firing order.
fn near_ship(world: &World) -> Vec<Bullet> {
    let mut bullets = world.field.bullets();
    if bullets.len() > MOST_BULLETS {
        bullets.select_nth_unstable_by_key(MOST_BULLETS, |bullet| {
            bullet.position.distance_squared(world.player.position).to_bits()
        });
        bullets.truncate(MOST_BULLETS);
        bullets.sort_unstable_by_key(|bullet| bullet.id);
    }
    bullets
}

fn hitboxes(sheet: &Sheet, world: &World, bullets: &[Bullet]) {
    sheet.painter.rect_filled(sheet.painter.clip_rect(), 0, SHADE.gamma_multiply(0.55));
    for bullet in bullets {
        let (colour, ends) = (if bullet.is_lethal() { RED } else { Color32::from_gray(110) }, bullet.hit_line());
        if bullet.form == Form::Round {
            sheet.circle(bullet.position, bullet.hit_radius, colour, (0.75, TEXT));
        } else {
            sheet.line(&ends, (2.0 * bullet.hit_radius * sheet.scale, colour));
            ends.into_iter().for_each(|end| sheet.circle(end, bullet.hit_radius, colour, Stroke::NONE));
        }
    }
    world.enemies().iter().for_each(|enemy| sheet.ring(enemy.position, enemy.radius, (1.0, ACCENT)));
    let ship = world.target();
    sheet.ring(ship.to, ship.graze_radius, (1.0, BLUE.gamma_multiply(0.6)));
    sheet.circle(ship.to, ship.hit_radius, GREEN, (1.0, SHADE));
}

/// Where `bullets` will go if the ship rests and the script gives no new orders.
fn paths(sheet: &Sheet, world: &World, bullets: &[Bullet], stroke: (f32, Color32)) {
    let mut field = world.field.clone();
    let mut trails: Vec<Vec<Vec2>> = bullets.iter().map(|bullet| vec![bullet.position]).collect();
    for tick in 1..=(PATH_TICKS / (1 + field.len() / PATH_CROWD) as u32).max(PATH_STRIDE) {
        if field.tick(Target::at(world.player.position)).is_err() {
            break;
        }
        if !tick.is_multiple_of(PATH_STRIDE) {
            continue;
        }
        field.for_each(|bullet| {
            let Ok(index) = bullets.binary_search_by_key(&bullet.id, |known| known.id) else { return };
            let trail = &mut trails[index];
            // One that has wrapped round the field starts a new line.
            if trail.last().is_some_and(|last| (*last - bullet.position).abs().cmpgt(field.size() / 2.0).any()) {
                sheet.line(&std::mem::take(trail), stroke);
            }
            trail.push(bullet.position);
        });
    }
    trails.iter().for_each(|trail| sheet.line(trail, stroke));
}

fn heat(sheet: &Sheet, map: &DangerMap) {
    let (mut mesh, columns) = (Mesh::default(), map.columns as u32);
    for (index, (centre, value)) in (0..).zip(map.cells()) {
        let colour = Color32::from_rgb(200, 20, 90).lerp_to_gamma(Color32::from_rgb(255, 170, 50), value);
        mesh.colored_vertex(sheet.to_screen(centre), colour.gamma_multiply(0.6 * value.sqrt()));
        if index >= columns && index % columns > 0 {
            mesh.add_triangle(index, index - 1, index - columns);
            mesh.add_triangle(index - 1, index - columns, index - columns - 1);
        }
    }
    sheet.painter.add(mesh);
}

/// The way that was found, brighter around `frame`, with the places where a ship can rest.
fn route(sheet: &Sheet, report: &Report, frame: usize) {
    let thinned = |path: &[Vec2]| {
        let mut path = path.to_vec();
        // A line with a step of no length has no direction there.
        path.dedup();
        path
    };
    sheet.line(&thinned(&report.path), (1.0, GREEN.gamma_multiply(0.35)));
    if let Some(ahead) = report.path.get(frame..).filter(|ahead| !ahead.is_empty()) {
        sheet.line(&thinned(&ahead[..ahead.len().min(2 * PATH_TICKS as usize)]), (2.0, GREEN));
        sheet.ring(ahead[0], 4.0, (1.5, GREEN));
    }
    report.still.spots.iter().for_each(|&spot| sheet.circle(spot, 1.5, BLUE, Stroke::NONE));
    if let Ending::Stopped(moment) = report.ending {
        sheet.ring(moment.position, 10.0, (2.5, TEXT));
    }
}
