//! The checker and the exporter.

use egui::{Button, DragValue, ProgressBar, RichText, Ui};
use glam::uvec2;
use tamayoke_sim::TICKS_PER_SECOND;
use tamayoke_sim::check::{Ending, Moment, Report};

use super::theme::{ACCENT, GREEN, RED, figures, hint, section};
use crate::platform::job::Job;
use crate::playthrough::{Driver, Track};
use crate::screens::lab::Lab;
use crate::screens::lab::view::Clip;
use crate::tools::export::Export;

/// More would push the exporter out of sight; `check` lists them all.
const MOST_AMBUSHES: usize = 3;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    checker(ui, lab);
    exporter(ui, lab);
}

pub fn check(lab: &mut Lab) {
    lab.jobs.check(&lab.workspace);
    lab.view.danger = true;
}

/// Exports from the frame on view, to a new file beside the pattern.
pub fn export(lab: &mut Lab) {
    if lab.jobs.exporting.is_some() {
        return;
    }
    let (Clip { extension, seconds }, frame) = (&lab.view.clip, lab.workspace.shown.frame());
    let last = if *extension == "png" { frame } else { frame.max(1) + seconds * TICKS_PER_SECOND - 1 };
    let export = Export {
        output: lab.free_path(&lab.workspace.source.name(), extension),
        from: Some(frame.max(1)),
        frames: Some(last),
        size: Some(if matches!(*extension, "gif" | "apng") { uvec2(800, 448) } else { uvec2(1600, 896) }),
        field_only: true,
        fps: None,
    };
    lab.jobs.export(&lab.workspace, export);
}

fn checker(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Check");
    if !progress(ui, &mut lab.jobs.checking) {
        ui.horizontal(|ui| {
            if ui.button("Find a way").on_hover_text("Search the whole timeline for a path with no hit (C)").clicked() {
                check(lab);
            }
            if let Some(report) = lab.jobs.found()
                && ui.button("Fly it").on_hover_text("Have the ship follow the path that was found").clicked()
            {
                lab.workspace.fly(Track::of(report.inputs.clone()));
                lab.workspace.seek(0);
                (lab.driver, lab.playing) = (Driver::Track, true);
            }
        });
    }
    match &lab.jobs.report {
        Some(Ok(report)) => {
            if lab.jobs.checked_version != lab.workspace.version {
                ui.colored_label(ACCENT, "The pattern has changed since.");
            }
            if let Some(frame) = findings(ui, report) {
                lab.workspace.fly(Track::of(report.inputs.clone()));
                lab.workspace.seek(frame);
                (lab.driver, lab.playing) = (Driver::Track, false);
            }
        }
        Some(Err(error)) => _ = ui.colored_label(RED, format!("{error:#}")),
        None => {}
    }
}

/// Returns the frame of a finding that is clicked.
fn findings(ui: &mut Ui, report: &Report) -> Option<u32> {
    let (verdict, colour) = if report.dodged() { ("It can be dodged", GREEN) } else { ("No way found", RED) };
    ui.label(RichText::new(verdict).heading().color(colour));
    let rows = [
        ("difficulty", format!("{:.1} of 10", report.difficulty.score)),
        ("misses a minute", format!("{:.1}", report.difficulty.misses_per_minute)),
        ("distance flown", format!("{:.0}", report.movement.distance)),
        ("safe resting spots", format!("{} of {}", report.still.spots.len(), report.still.tried)),
    ];
    figures(ui, &rows);
    let mut moments: Vec<(String, Moment)> = Vec::new();
    if let Ending::Stopped(moment) = report.ending {
        moments.push(("Stopped".into(), moment));
    }
    moments.extend(report.narrowest.map(|(gap, moment)| (format!("Narrowest gap, {gap:.1},"), moment)));
    let ambushes = report.ambushes.iter().take(MOST_AMBUSHES);
    moments.extend(ambushes.map(|ambush| (format!("Line {} fires on the ship", ambush.line), ambush.first)));
    let link = |(what, moment): (String, Moment)| {
        ui.link(format!("{what} at frame {}", moment.frame)).clicked().then_some(moment.frame)
    };
    moments.into_iter().filter_map(link).max()
}

fn exporter(ui: &mut Ui, lab: &mut Lab) {
    section(ui, "Export");
    let clip = &mut lab.view.clip;
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 7.0);
        for extension in ["png", "gif", "apng", "mp4", "webm"] {
            if ui.add(Button::new(extension).selected(clip.extension == extension)).clicked() {
                clip.extension = extension;
            }
        }
    });
    if !progress(ui, &mut lab.jobs.exporting) {
        ui.horizontal(|ui| {
            if ui.button("Export").on_hover_text("Write a new file beside the pattern (E)").clicked() {
                export(lab);
            }
            if lab.view.clip.extension == "png" {
                ui.label("this frame");
            } else {
                ui.add(DragValue::new(&mut lab.view.clip.seconds).range(1..=600).suffix(" s"));
                ui.label("from this frame");
            }
        });
    }
    match &lab.jobs.exported {
        Some(Ok(path)) => hint(ui, &format!("Wrote {}", path.display())),
        Some(Err(error)) => _ = ui.colored_label(RED, format!("{error:#}")),
        None => {}
    }
}

/// Shows how far `job` is, with a way to stop it, and returns whether there is one.
fn progress<T: Send + 'static>(ui: &mut Ui, job: &mut Option<Job<T>>) -> bool {
    let Some(progress) = job.as_ref().map(Job::progress) else { return false };
    ui.horizontal(|ui| {
        if ui.button("Stop").clicked() {
            *job = None;
        }
        ui.add(ProgressBar::new(progress).show_percentage().corner_radius(4));
    });
    true
}
