//! The clicked bullet's state, and what the pattern has printed.

use std::path::Path;

use egui::{RichText, ScrollArea, Ui};
use tamayoke_sim::{Bullet, Form, Game, Handle};

use super::theme::{ACCENT, TEXT, excerpt, figures, hint, section};
use crate::screens::lab::Lab;

pub fn show(ui: &mut Ui, lab: &Lab) {
    section(ui, "Bullet");
    match selected(lab) {
        Some(bullet) => {
            state(ui, &bullet);
            origin(ui, lab.workspace.shown.game(), &bullet);
        }
        None if lab.view.selected.is_some() => hint(ui, "That bullet is not in this frame."),
        None => hint(ui, "Click one to see its state and the line that fired it."),
    }
    if !lab.workspace.lookahead.log.is_empty() {
        section(ui, "Printed");
        ScrollArea::vertical().max_height(110.0).auto_shrink([false, true]).stick_to_bottom(true).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (frame, line) in
                lab.workspace.lookahead.log.iter().take_while(|(frame, _)| *frame <= lab.workspace.shown.frame())
            {
                ui.add(egui::Label::new(RichText::new(format!("{frame:>4}  {line}")).monospace()).truncate());
            }
        });
    }
}

pub fn selected(lab: &Lab) -> Option<Bullet> {
    lab.workspace.world().field.find(Handle::single(lab.view.selected?)).next()
}

fn state(ui: &mut Ui, bullet: &Bullet) {
    let form = match bullet.form {
        Form::Round => bullet.look.shape.name(),
        Form::Link | Form::Rod => "laser",
        Form::Beam => "beam",
    };
    let harmless = if bullet.warming > 0 { format!(", harmless {} more", bullet.warming) } else { String::new() };
    let rows = [
        (form, format!("#{:06x}, id {}", bullet.look.color.packed(), bullet.id)),
        ("position", format!("{:.1}, {:.1}", bullet.position.x, bullet.position.y)),
        ("angle", format!("{:.1}°", bullet.heading.degrees())),
        ("speed", format!("{:.2}", bullet.speed)),
        ("size, hit radius", format!("{:.1}, {:.1}", bullet.look.size, bullet.hit_radius)),
        ("age", format!("{}{harmless}", bullet.age)),
    ];
    figures(ui, &rows);
}

fn origin(ui: &mut Ui, game: &Game, Bullet { source, .. }: &Bullet) {
    // The files as this version read them, which is not how they are on disk while a newer one has an error.
    let Some(bundle) = game.pattern().bundle().filter(|_| source.line > 0) else { return };
    let shown = game.file_name(*source).unwrap_or_default();
    let files = bundle.files.iter().map(|(path, content)| (path.trim_start_matches("@pack/"), content));
    let other = files
        .filter(|(path, _)| Path::new(&shown.to_lowercase()).ends_with(path.to_lowercase()))
        .max_by_key(|(path, _)| path.len());
    if let Some((name, content)) = if source.file == 0 { Some((bundle.name.as_str(), &bundle.source)) } else { other } {
        ui.label(RichText::new(format!("{name}:{}", source.line)).monospace().color(ACCENT));
        excerpt(ui, content, source.line, 0, TEXT);
    }
}
