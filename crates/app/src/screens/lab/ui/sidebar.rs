//! The left panel: which pattern, how it is set, who flies, and what is drawn over it.

use egui::{Button, ComboBox, DragValue, Label, RichText, Slider, SliderClamping, Ui};
use tamayoke_sim::{Param, ParamKind};

use super::picker::Picker;
use super::theme::{GREEN, RED, TEXT, hint, section};
use crate::playthrough::{Driver, Track};
use crate::screens::lab::Lab;
use crate::screens::lab::workspace::Workspace;

const NAME_WIDTH: f32 = 72.0;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    pattern(ui, lab);
    ui.spacing_mut().slider_width = ui.available_width() - NAME_WIDTH - 70.0;
    settings(ui, &mut lab.workspace);
    ship(ui, lab);
    section(ui, "Show and hear");
    for (key, name, shown) in lab.view.overlays() {
        egui::Sides::new().height(16.0).show(ui, |ui| ui.checkbox(shown, name), |ui| ui.weak(key.name()));
    }
    if lab.view.danger && lab.jobs.found().is_none() {
        hint(ui, "The danger map comes from a check.");
    }
}

fn pattern(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Pattern");
    ui.add(Label::new(RichText::new(lab.workspace.shown.title()).heading().color(TEXT)).truncate());
    let place = match lab.workspace.source.main_file() {
        None => format!("{}, built in", lab.workspace.source.name()),
        Some(path) => format!("{}, reloaded when saved", path.file_name().unwrap_or_default().display()),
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

fn settings(ui: &mut Ui, workspace: &mut Workspace) {
    section(ui, "Settings");
    let rank = row(ui, "difficulty", |ui| ui.add(slider(&mut workspace.options.rank, 0.0, 1.0)).changed());
    let seed = row(ui, "seed", |ui| {
        // A seed past 2^53 would be rounded on its way through the widget.
        let mut seed = workspace.options.seed;
        let typed = ui.add(DragValue::new(&mut seed).speed(0.1)).changed().then_some(seed);
        let drawn = ui.button("Shuffle").clicked().then(|| fastrand::u64(..100_000));
        typed.or(drawn).map(|seed| workspace.options.seed = seed).is_some()
    });
    if rank || seed {
        workspace.restart();
    }
    for mut param in workspace.params.clone() {
        if edit(ui, &mut param) {
            workspace.set(param);
        }
    }
    if !workspace.options.params.is_empty() && ui.button("Reset parameters").clicked() {
        workspace.options.params.clear();
        workspace.restart();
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
        let drivers = [
            (Driver::Track, "Track", "It does as it did before, or rests"),
            (Driver::Player, "You", "Fly it with the game's keys (F)"),
            (Driver::Pilot, "Pilot", "Let the pilot fly and shoot (G)"),
        ];
        for (driver, name, tip) in drivers {
            if ui.add(Button::new(name).selected(lab.driver == driver)).on_hover_text(tip).clicked() {
                lab.set_driver(driver);
            }
        }
        let clear = ui.add_enabled(!lab.workspace.shown.track().is_empty(), Button::new("Clear"));
        if clear.on_hover_text("Forget where it has flown and been dragged").clicked() {
            lab.driver = Driver::Track;
            lab.workspace.fly(Track::default());
        }
    });
    hint(ui, "Drag on the field to move it. A hit does no harm, and shows red under the timeline.");
}
