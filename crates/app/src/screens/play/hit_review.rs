//! The frozen moment of a hit: the bullet that did it, its path, and the true hitboxes.

use std::time::Instant;

use glam::{Vec2, vec2};
use tamayoke_sim::{Bullet, Event, Form, Game, Handle, Input, TICKS_PER_SECOND};

use crate::pack::palette::Ink;
use crate::playthrough::{Playthrough, SLICE};
use crate::view::{Layout, Overlay};

/// How far back the path goes.
const PATH_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// Hitboxes show within this distance of the ship.
const REACH: f32 = 110.0;
const MOST_HITBOXES: usize = 1500;

pub struct HitReview {
    /// None if the ship flew into an enemy.
    bullet: Option<u64>,
    /// Where the bullet was in each tick.
    path: Vec<Vec2>,
    /// The bullet when it was last seen.
    culprit: Option<Bullet>,
    /// Bullets keep no history, so the run is played again up to this frame, to watch this one.
    rerun: Option<(Playthrough, u32)>,
}

impl HitReview {
    /// Opens one, if the last tick of `playthrough` had a hit.
    pub fn open(playthrough: &Playthrough) -> Option<Self> {
        let hit = |event: &Event| if let Event::Hit { bullet, .. } = *event { Some(bullet) } else { None };
        let bullet = playthrough.game().world().events.iter().find_map(hit)?;
        let rerun = bullet.map(|_| {
            let mut rerun = playthrough.branch();
            rerun.seek(playthrough.frame().saturating_sub(PATH_TICKS));
            (rerun, playthrough.frame())
        });
        Some(Self { bullet, path: Vec::new(), culprit: None, rerun })
    }

    pub fn is_tracing(&self) -> bool {
        self.rerun.is_some()
    }

    /// Does a share of finding the path.
    pub fn trace(&mut self) -> tamayoke_sim::Result<()> {
        let (Some((rerun, end)), Some(id), started) = (&mut self.rerun, self.bullet, Instant::now()) else {
            return Ok(());
        };
        rerun.wind(SLICE)?;
        while rerun.goal() < *end {
            if rerun.seeking().is_some() || started.elapsed() > SLICE {
                return Ok(());
            }
            rerun.tick(Input::default())?;
            if let Some(bullet) = rerun.game().world().field.find(Handle::single(id)).next() {
                self.path.push(bullet.position);
                self.culprit = Some(bullet);
            }
        }
        self.rerun = None;
        Ok(())
    }

    /// What hit the ship, in a line. An author is told the line of script too.
    pub fn verdict(&self, game: &Game, is_author: bool) -> String {
        let Some(bullet) = self.culprit.filter(|_| !self.is_tracing()) else {
            return if self.bullet.is_some() { "A bullet" } else { "An enemy's body" }.into();
        };
        let kind = if bullet.form == Form::Round { "bullet" } else { "laser" };
        let place = game
            .file_name(bullet.source)
            .filter(|_| is_author)
            .map(|file| format!(" by {file}:{}", bullet.source.line));
        let seconds = bullet.age as f32 / TICKS_PER_SECOND as f32;
        format!("The marked {kind} was fired {seconds:.1} s ago{}", place.unwrap_or_default())
    }

    pub fn draw(&self, overlay: &mut Overlay, layout: &Layout, game: &Game) {
        let (world, field) = (game.world(), layout.field_in_units());
        let (scale, ship) = (field.size.x / world.rules().size.x, world.player.position);
        overlay.fill(field, Ink::Shade, 0.66);
        let mut mark = |image, at: Vec2, radius: f32, colour: Ink, opacity| {
            if world.rules().holds(at) {
                overlay.icon(image, field.origin + at * scale, 2.0 * radius * scale, colour, opacity);
            }
        };
        let mut near = Vec::new();
        world.field.for_each(|bullet| {
            if bullet.is_lethal() && bullet.position.distance(ship) < REACH {
                near.push(bullet);
            }
        });
        near.sort_by(|a, b| a.position.distance(ship).total_cmp(&b.position.distance(ship)));
        for bullet in near.iter().take(MOST_HITBOXES) {
            disc_centres(bullet).for_each(|at| mark("disc", at, bullet.hit_radius, Ink::Faint, 1.0));
        }
        for enemy in world.enemies().iter().filter(|_| self.bullet.is_none()) {
            mark("hoop", enemy.position, enemy.radius, Ink::Danger, 1.0);
        }
        for (age, &at) in self.path.iter().rev().enumerate().step_by(2) {
            mark("disc", at, 1.1, Ink::Light, (1.0 - age as f32 / 400.0).max(0.4));
        }
        if let Some(bullet) = self.culprit.filter(|_| !self.is_tracing()) {
            mark("haze", bullet.position, bullet.hit_radius + 30.0, Ink::Danger, 0.45);
            mark("hoop", bullet.position, bullet.hit_radius + 14.0, Ink::Danger, 1.0);
            disc_centres(&bullet).for_each(|at| mark("disc", at, bullet.hit_radius, Ink::Danger, 1.0));
        }
        mark("disc", ship, world.rules().hit_radius, Ink::Text, 1.0);
    }
}

/// The centres of discs that together cover the hitbox: one for a round bullet, a row for a laser's segment.
fn disc_centres(bullet: &Bullet) -> impl Iterator<Item = Vec2> {
    let [from, to] = bullet.hit_line();
    let steps = (from.distance(to) / bullet.hit_radius.max(1.0) * 2.0).ceil().min(32.0);
    (0..=steps as u32).map(move |step| from.lerp(to, step as f32 / steps.max(1.0)))
}

/// The middle of a card that keeps clear of the ship.
pub fn clear_of_ship(layout: &Layout, game: &Game) -> Vec2 {
    let (world, field) = (game.world(), layout.field_in_units());
    let low = world.player.position.y > world.rules().size.y / 2.0;
    field.origin + vec2(field.size.x / 2.0, if low { 120.0 } else { field.size.y - 120.0 })
}
