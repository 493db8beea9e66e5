//! The field: the game's own picture, the pointer on it, and any error over it.

use std::path::Path;

use egui::{Color32, Frame, Rect, Response, RichText, Sense, StrokeKind, TextureId, Ui, UiBuilder, pos2};
use glam::{UVec2, Vec2, vec2};
use tamayoke_sim::{Error, Field};

use super::overlays::Sheet;
use super::theme::{LINE, RED, TEXT};
use super::{overlays, theme};
use crate::screens::lab::Lab;
use crate::screens::lab::workspace::Workspace;
use crate::view::{Layout, Scene, Surroundings};

/// How many points beyond a bullet's edge a click still finds it.
const REACH: f32 = 8.0;

/// Returns the size in pixels that `texture` is to have.
pub fn show(ui: &mut Ui, lab: &mut Lab, texture: TextureId) -> Option<UVec2> {
    let (room, scale, size) = (ui.max_rect(), ui.pixels_per_point(), lab.workspace.world().rules().size);
    if room.size().min_elem() < 1.0 {
        return None;
    }
    // Whole pixels keep the picture sharp.
    let field = Layout::bare((vec2(room.width(), room.height()) * scale).as_uvec2(), size).field;
    let corner = ((room.min * scale).round() + egui::vec2(field.origin.x, field.origin.y)) / scale;
    let area = Rect::from_min_size(corner, egui::vec2(field.size.x, field.size.y) / scale);
    ui.painter().image(texture, area, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    ui.painter().rect_stroke(area, 0, (1.0, LINE), StrokeKind::Outside);
    let sheet = Sheet::new(ui.painter_at(area), area, size);
    point(&ui.interact(area, ui.scope_id().with("field"), Sense::click_and_drag()), &sheet, lab);
    overlays::draw(&sheet, lab);
    if let Some(error) = lab.workspace.error() {
        ui.scope_builder(UiBuilder::new().max_rect(room.shrink(12.0)), |ui| fault(ui, error, &lab.workspace));
    }
    Some(field.size.as_uvec2())
}

fn point(response: &Response, sheet: &Sheet, lab: &mut Lab) {
    let Some(pointer) = response.interact_pointer_pos().map(|pointer| sheet.to_field(pointer)) else { return };
    if response.clicked() {
        let scene =
            Scene { is_marked: lab.view.is_marked(), ..Scene::of(&lab.workspace.shown, 1.0, Surroundings::Field) };
        let seen = scene.camera(scene.world.rules().size.as_uvec2(), 0.0).screen_to_world(pointer);
        lab.view.selected = nearest(&scene.world.field, seen, REACH / sheet.scale);
        lab.playing &= lab.view.selected.is_none();
    } else if response.dragged() {
        lab.workspace.drag(pointer);
    }
}

fn nearest(field: &Field, point: Vec2, reach: f32) -> Option<u64> {
    let mut best = (f32::INFINITY, None);
    field.for_each(|bullet| {
        let distance = bullet.position.distance(point);
        if distance <= best.0 && distance < bullet.look.size.max(bullet.spacing) / 2.0 + reach {
            best = (distance, Some(bullet.id));
        }
    });
    best.1
}

fn fault(ui: &mut Ui, error: &Error, workspace: &Workspace) {
    let card = Frame::new().fill(Color32::from_rgb(38, 14, 26)).stroke((1.0, RED)).corner_radius(6).inner_margin(12);
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let file = error.file.as_deref().map(Path::new);
        let name = file.and_then(Path::file_name).map(|name| name.display().to_string());
        let place = [name, error.line.map(|line| format!("line {line}"))];
        let place = place.into_iter().flatten().collect::<Vec<_>>().join(", ");
        ui.label(RichText::new(if place.is_empty() { "Error" } else { &place }).heading().color(RED));
        ui.label(RichText::new(format!("{:.600}", error.message)).color(TEXT));
        for caller in &error.trace {
            theme::hint(ui, &format!("from {}", caller.rsplit(['/', '\\']).next().unwrap_or_default()));
        }
        if let (Some(_), Some(file), Some(line)) = (workspace.source.main_file(), file, error.line)
            && let Ok(content) = crate::platform::files::read(file, crate::pack::store::MOST_FILE_BYTES)
        {
            theme::excerpt(ui, &content, line, 1, TEXT);
        }
        if workspace.is_showing_last_good() {
            theme::hint(ui, "The last good version is still running below.");
        } else if let Some((frame, _)) = workspace.lookahead.error {
            theme::hint(ui, &format!("It stops the pattern at frame {frame}."));
        }
    });
}
