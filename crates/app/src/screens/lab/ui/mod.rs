//! The lab's panels and keys.

mod inspector;
mod overlays;
pub mod picker;
mod sidebar;
mod stage;
pub mod theme;
mod timeline;
mod tools;

use egui::{CentralPanel, Frame, Key, Panel, ScrollArea, TextureId, Ui};
use glam::UVec2;
use tamayoke_sim::TICKS_PER_SECOND;

use self::picker::{Picked, Picker};
use super::Lab;
use crate::playthrough::Driver;

/// Lays out the whole window, with `texture` as the field. Returns that texture's size, if there is room for it.
pub fn show(ui: &mut Ui, lab: &mut Lab, texture: TextureId) -> Option<UVec2> {
    lab.is_held = false;
    match lab.view.picker.as_mut().map(|picker| picker.show(ui)) {
        Some(Picked::Nothing) => {}
        Some(Picked::Cancelled) => lab.view.picker = None,
        Some(Picked::Source(source)) => {
            lab.view.picker = None;
            lab.open(source);
        }
        None if ui.ctx().egui_wants_keyboard_input() => {}
        None => shortcuts(ui, lab),
    }
    let mut side = |panel: Panel, ui: &mut Ui, fill: fn(&mut Ui, &mut Lab)| {
        panel.frame(theme::panel()).default_size(284.0).size_range(220.0..=520.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| fill(ui, lab));
        });
    };
    side(Panel::left("pattern"), ui, sidebar::show);
    side(Panel::right("tools"), ui, |ui, lab| {
        inspector::show(ui, lab);
        tools::show(ui, lab);
    });
    Panel::bottom("timeline")
        .frame(theme::panel())
        .exact_size(146.0)
        .resizable(false)
        .show(ui, |ui| timeline::show(ui, lab));
    let frame = Frame::new().fill(theme::SHADE).inner_margin(10);
    CentralPanel::no_frame().frame(frame).show(ui, |ui| stage::show(ui, lab, texture)).inner
}

fn shortcuts(ui: &Ui, lab: &mut Lab) {
    let presses = ui.input(|input| input.events.clone()).into_iter().filter_map(|event| match event {
        egui::Event::Key { key, pressed: true, repeat, modifiers, .. } if !modifiers.command => {
            Some((key, repeat, modifiers.shift))
        }
        _ => None,
    });
    for (key, repeat, shift) in presses {
        let stride = if shift { TICKS_PER_SECOND as i32 } else { 1 };
        match key {
            Key::ArrowLeft if !lab.is_flying() => lab.step(-stride),
            Key::ArrowRight if !lab.is_flying() => lab.step(stride),
            _ if repeat => {}
            Key::Space => lab.toggle_play(),
            Key::Home => lab.workspace.seek(0),
            Key::End => lab.workspace.seek(u32::MAX),
            Key::Minus => lab.pace.shift(-1),
            Key::Plus | Key::Equals => lab.pace.shift(1),
            Key::F => lab.set_driver(if lab.driver == Driver::Player { Driver::Track } else { Driver::Player }),
            Key::G => lab.set_driver(if lab.driver == Driver::Pilot { Driver::Track } else { Driver::Pilot }),
            Key::F5 => lab.reload(true),
            // The rest lie too near the keys that fly.
            Key::O | Key::N | Key::C | Key::E if lab.is_flying() => {}
            Key::O => lab.view.picker = Some(Picker::new(&lab.folder())),
            Key::N => lab.create(),
            Key::C => tools::check(lab),
            Key::E => tools::export(lab),
            _ => lab.view.overlays().into_iter().for_each(|(its_key, _, shown)| *shown ^= its_key == key),
        }
    }
}
