//! The transport buttons, and a timeline that is also the plots of bullet count and tick time.

use egui::{
    Align, Align2, Button, Color32, DragValue, FontId, Layout, Mesh, Painter, Rect, Sense, Shape, Ui, pos2, vec2,
};
use tamayoke_sim::TICKS_PER_SECOND;

use super::theme::{ACCENT, BLUE, FAINT, LINE, RED, TEXT, WELL};
use crate::screens::lab::Lab;
use crate::screens::lab::lookahead::Sample;
use crate::ui::hud::{clock, grouped};

const RULER: f32 = 18.0;
const LONGEST_SECONDS: u32 = 3600;

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    ui.horizontal(|ui| transport(ui, lab));
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::click_and_drag());
    let (area, workspace) = (response.rect, &mut lab.workspace);
    if let Some(pointer) = response.interact_pointer_pos() {
        workspace.seek(((pointer.x - area.left()) / area.width() * workspace.length as f32).round() as u32);
        lab.is_held = true;
    }
    let x_of = |frame: u32| area.left() + area.width() * frame as f32 / workspace.length as f32;
    let samples = &workspace.lookahead.samples[..workspace.lookahead.samples.len().min(workspace.length as usize)];
    let (plots, ruler) = area.split_top_bottom_at_y(area.bottom() - RULER);
    let (upper, lower) = plots.split_top_bottom_at_fraction(0.6);
    let now = samples.get((workspace.shown.frame() as usize).wrapping_sub(1));

    let bullets = |sample: &Sample| sample.bullets as f32;
    let most = plot(&painter, upper.with_max_y(upper.bottom() - 2.0), samples, workspace.length, ACCENT, bullets);
    let count = grouped(workspace.world().field.len() as u64);
    let micros = |sample: &Sample| sample.tick.as_secs_f32() * 1e6;
    let slowest = plot(&painter, lower, samples, workspace.length, BLUE, micros);

    let fits = |seconds: &u32| x_of(seconds * TICKS_PER_SECOND) - area.left() > 60.0;
    let stride = [1, 5, 10, 30, 60, 300].into_iter().find(fits).unwrap_or(900) * TICKS_PER_SECOND;
    for frame in (0..workspace.length).step_by(stride as usize) {
        painter.vline(x_of(frame), ruler.y_range(), (1.0, LINE));
        let at = pos2(x_of(frame) + 4.0, ruler.bottom());
        painter.text(at, Align2::LEFT_BOTTOM, clock(frame), FontId::monospace(10.0), FAINT);
    }
    let mut hits: Vec<f32> =
        (1..).zip(samples).filter(|(_, sample)| sample.hit).map(|(frame, _)| x_of(frame)).collect();
    hits.dedup_by_key(|x| x.round());
    for x in hits {
        painter.vline(x, ruler.top()..=ruler.top() + 4.0, (1.5, RED));
    }
    if workspace.end() < workspace.length {
        painter.rect_filled(plots.with_min_x(x_of(workspace.end())), 0, RED.gamma_multiply(0.15));
    }
    if let Some(reached) = workspace.seeking() {
        painter.vline(x_of(reached), plots.y_range(), (1.0, FAINT));
    }
    let x = x_of(workspace.goal());
    painter.vline(x, plots.y_range(), (1.5, TEXT));
    let head = vec![pos2(x - 5.0, area.top()), pos2(x + 5.0, area.top()), pos2(x, area.top() + 7.0)];
    painter.add(Shape::convex_polygon(head, TEXT, egui::Stroke::NONE));
    caption(&painter, upper, format!("bullets {count}"), format!("most {}", grouped(most as u64)));
    caption(&painter, lower, format!("tick {:.0} µs", now.map_or(0.0, micros)), format!("most {slowest:.0} µs"));
}

fn transport(ui: &mut Ui, lab: &mut Lab) {
    let button = |ui: &mut Ui, sign: &str, width: f32, tip: &str| {
        ui.add_sized(vec2(width, 22.0), Button::new(sign)).on_hover_text(tip).clicked()
    };
    if button(ui, "Start", 50.0, "To the start (Home)") {
        lab.workspace.seek(0);
    }
    if button(ui, "−1", 36.0, "Back a frame (Left; with Shift, a second)") {
        lab.step(-1);
    }
    if button(ui, if lab.playing { "Pause" } else { "Play" }, 60.0, "Play or pause (Space)") {
        lab.toggle_play();
    }
    if button(ui, "+1", 36.0, "On a frame (Right; with Shift, a second)") {
        lab.step(1);
    }
    ui.add_space(10.0);
    let mut frame = lab.workspace.goal();
    if ui
        .add_sized(vec2(100.0, 22.0), DragValue::new(&mut frame).prefix("frame ").update_while_editing(false))
        .changed()
    {
        lab.workspace.seek(frame);
    }
    ui.label("of");
    let mut seconds = lab.workspace.length / TICKS_PER_SECOND;
    let length = DragValue::new(&mut seconds).range(1..=LONGEST_SECONDS).suffix(" s").update_while_editing(false);
    if ui.add(length).on_hover_text("The timeline's length").changed() {
        lab.workspace.length = seconds * TICKS_PER_SECOND;
        lab.workspace.seek(frame);
    }
    ui.add_space(10.0);
    if button(ui, "−", 28.0, "Slower (-)") {
        lab.pace.shift(-1);
    }
    ui.add_sized(vec2(26.0, 22.0), egui::Label::new(lab.pace.label()));
    if button(ui, "+", 28.0, "Faster (+)") {
        lab.pace.shift(1);
    }
    if let Some(time) = lab.workspace.seek_time {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.weak(format!("last seek {:.0} ms", time.as_secs_f32() * 1e3));
        });
    }
}

/// Fills `lane` with the highest `value` under each point of its width, and returns the highest of all.
fn plot(
    painter: &Painter,
    lane: Rect,
    samples: &[Sample],
    length: u32,
    colour: Color32,
    value: fn(&Sample) -> f32,
) -> f32 {
    painter.rect_filled(lane, 3, WELL);
    let per_column = (length as f32 / lane.width().max(1.0)).ceil() as usize;
    let columns: Vec<f32> = samples.chunks(per_column).map(|run| run.iter().map(value).fold(0.0, f32::max)).collect();
    let most = columns.iter().copied().fold(0.0, f32::max);
    // One hiccup of the system's would flatten all the rest, so rare peaks are cut off.
    let mut sorted: Vec<f32> = columns.iter().copied().filter(|column| *column > 0.0).collect();
    sorted.sort_by(f32::total_cmp);
    let top = sorted.get(sorted.len() * 9 / 10).map_or(1.0, |usual| most.min(3.0 * usual));
    let (width, mut mesh) = (lane.width() * per_column as f32 / length as f32, Mesh::default());
    for (index, column) in columns.into_iter().enumerate() {
        let (left, height) = (lane.left() + index as f32 * width, (column / top).min(1.0) * (lane.height() - 4.0));
        let bar = Rect::from_x_y_ranges(left..=left + width, lane.bottom() - height..=lane.bottom());
        mesh.add_colored_rect(bar, colour.gamma_multiply(0.22));
        mesh.add_colored_rect(bar.with_max_y(bar.top() + height.min(1.5)), colour.gamma_multiply(0.8));
    }
    painter.add(mesh);
    most
}

fn caption(painter: &Painter, lane: Rect, left: String, right: String) {
    for (text, corner) in [(left, Align2::LEFT_TOP), (right, Align2::RIGHT_TOP)] {
        let words = painter.layout_no_wrap(text, FontId::monospace(11.0), TEXT);
        let place = corner.align_size_within_rect(words.size(), lane.shrink2(vec2(8.0, 3.0)));
        painter.rect_filled(place.expand2(vec2(3.0, 1.0)), 3, WELL.gamma_multiply(0.8));
        painter.galley(place.min, words, TEXT);
    }
}
