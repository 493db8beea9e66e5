//! The left panel: which pattern, how it is set, who flies, and what is drawn over it.

use egui::{Button, ComboBox, DragValue, Label, RichText, Slider, SliderClamping, Ui};
use tamayoke_sim::{Param, ParamKind};

use super::theme::{GREEN, PAPER, RED, hint, section};
use super::{give_helm, picker::Picker};
use crate::lab::{Helm, Lab, bench::Bench, flight::Flight};
use crate::source::Source;

const NAME_WIDTH: f32 = 72.0;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    pattern(ui, lab);
    ui.spacing_mut().slider_width = ui.available_width() - NAME_WIDTH - 70.0;
    settings(ui, &mut lab.bench);
    ship(ui, lab);
    section(ui, "Overlays");
    for (key, name, shown) in lab.view.overlays() {
        egui::Sides::new().height(16.0).show(ui, |ui| ui.checkbox(shown, name), |ui| ui.weak(key.name()));
    }
    if lab.view.danger && lab.errands.found().is_none() {
        hint(ui, "The danger map comes from a check.");
    }
}

fn pattern(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Pattern");
    ui.add(Label::new(RichText::new(lab.bench.reel.show().title()).heading().color(PAPER)).truncate());
    let place = match &lab.bench.source {
        Source::BuiltIn(built_in) => format!("{}, built in", built_in.name),
        Source::File(path) => format!("{}, reloaded when saved", path.file_name().unwrap_or_default().display()),
    };
    hint(ui, &place);
    ui.horizontal(|ui| {
        if ui.button("Open…").on_hover_text("A built-in or a file (O)").clicked() {
            lab.view.picker = Some(Picker::new(&lab.folder()));
        }
        if ui.button("New").on_hover_text("Write a starter pattern to a new file (N)").clicked() {
            lab.create();
        }
    });
    match &lab.notice {
        Some(Ok(news)) => _ = ui.colored_label(GREEN, news),
        Some(Err(error)) => _ = ui.colored_label(RED, format!("{error:#}")),
        None => {}
    }
}

fn settings(ui: &mut Ui, bench: &mut Bench) {
    section(ui, "Settings");
    let rank = row(ui, "difficulty", |ui| ui.add(slider(&mut bench.options.rank, 0.0, 1.0)).changed());
    let seed = row(ui, "seed", |ui| {
        // A seed past 2^53 would be rounded on its way through the widget.
        let mut seed = bench.options.seed;
        let typed = ui.add(DragValue::new(&mut seed).speed(0.1)).changed().then_some(seed);
        let drawn = ui.button("Shuffle").clicked().then(|| fastrand::u64(..100_000));
        typed.or(drawn).map(|seed| bench.options.seed = seed).is_some()
    });
    if rank || seed {
        bench.restart();
    }
    for mut param in bench.params.clone() {
        if edit(ui, &mut param) {
            bench.set(param);
        }
    }
    if !bench.options.params.is_empty() && ui.button("Reset parameters").clicked() {
        bench.options.params.clear();
        bench.restart();
    }
}

/// Returns whether it changed.
fn edit(ui: &mut Ui, Param { name, kind }: &mut Param) -> bool {
    row(ui, name, |ui| match kind {
        ParamKind::Number { value, min, max, whole: true } => {
            ui.add(slider(value, min.ceil(), max.floor()).integer()).changed()
        }
        ParamKind::Number { value, min, max, .. } => ui.add(slider(value, *min, *max)).changed(),
        ParamKind::Switch { value } => ui.checkbox(value, "").changed(),
        ParamKind::Choice { value, choices } => {
            let before = value.clone();
            ComboBox::from_id_salt(&*name).selected_text(&before).show_ui(ui, |ui| {
                for choice in choices {
                    ui.selectable_value(value, choice.clone(), choice.as_str());
                }
            });
            *value != before
        }
    })
}

/// It leaves its value alone until it is moved.
fn slider(value: &mut f64, min: f64, max: f64) -> Slider<'_> {
    Slider::new(value, min..=max).clamping(SliderClamping::Edits)
}

fn row<R>(ui: &mut Ui, name: &str, widget: impl FnOnce(&mut Ui) -> R) -> R {
    let line = ui.horizontal(|ui| {
        ui.scope(|ui| {
            ui.set_width(NAME_WIDTH);
            ui.add(Label::new(name).truncate());
        });
        widget(ui)
    });
    line.inner
}

fn ship(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Ship");
    ui.horizontal(|ui| {
        let helms = [
            (Helm::Track, "Track", "It does as it did before, or rests"),
            (Helm::Keys, "You", "Fly it with the game's keys (F)"),
            (Helm::Pilot, "Pilot", "Let the pilot fly and shoot (G)"),
        ];
        for (helm, name, tip) in helms {
            if ui.add(Button::new(name).selected(lab.helm == helm)).on_hover_text(tip).clicked() {
                give_helm(lab, helm);
            }
        }
        let clear = ui.add_enabled(!lab.bench.flight.is_empty(), Button::new("Clear"));
        if clear.on_hover_text("Forget where it has flown and been dragged").clicked() {
            lab.helm = Helm::Track;
            lab.bench.fly(Flight::default());
        }
    });
    hint(ui, "Drag on the field to move it. A hit does no harm, and shows red under the timeline.");
}
