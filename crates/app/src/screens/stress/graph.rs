//! The stress window's panel: recent frame times, split by where they went.

use std::collections::VecDeque;
use std::time::Duration;

use glam::{Vec2, vec2};

use crate::pack::palette::Ink;
use crate::tools::stress::limit;
use crate::tools::stress::limit::{Limit, TRIAL_LENGTH};
use crate::ui::hud;
use crate::ui::hud::{FIGURE, LABEL, rect};
use crate::view::{Face, Overlay, Type};

const FRAMES: usize = 120;
/// The figures are means over this many frames, so that they can be read.
const MEAN_OVER: usize = 30;
const BUDGET_MS: f32 = limit::BUDGET_MS as f32;
const PARTS: [(&str, Ink); 3] =
    [("SIMULATION", Ink::Light), ("UPLOAD", Ink::Player), ("GPU", Ink::Fixed([190, 130, 255]))];
const PLOT: Vec2 = vec2(240.0, 76.0);
const SMALL: Type = Type::new(Face::Upright, 14.0, Ink::Faint);

/// One frame's milliseconds in each of [`PARTS`].
#[derive(Debug, Clone, Copy)]
pub struct Sample(pub [f32; 3]);

impl Sample {
    fn total(&self) -> f32 {
        self.0.iter().sum()
    }
}

/// All else that the panel shows.
pub struct Readout {
    pub name: String,
    pub state: &'static str,
    pub bullets: usize,
    pub frame_rate: Option<f32>,
    pub machine: String,
    pub adapter: String,
    pub limit: Option<Limit>,
    pub has_scenes: bool,
}

/// The latest frames, newest first.
#[derive(Debug, Default)]
pub struct Graph {
    samples: VecDeque<Sample>,
    /// How many of them came after the scene had filled.
    full: usize,
}

impl Graph {
    pub fn record(&mut self, sample: Sample, is_full: bool) {
        self.full += usize::from(is_full);
        self.samples.push_front(sample);
        self.samples.truncate(FRAMES);
    }

    /// Whether the latest frame took longer than a tick.
    pub fn is_over_budget(&self) -> bool {
        self.samples.front().is_some_and(|sample| sample.total() > BUDGET_MS)
    }

    /// How long the latest frame took.
    pub fn latest(&self) -> Duration {
        Duration::from_secs_f32(self.samples.front().map_or(0.0, Sample::total) / 1e3)
    }

    /// The mean frame of the full scene, once that has run for long enough to tell. The first two are left out,
    /// because buffers grow in them.
    pub fn settled(&self) -> Option<Sample> {
        let count = self.full.checked_sub(2)?.min(FRAMES);
        let mean = self.mean(count);
        (count == FRAMES || mean.total() * count as f32 >= TRIAL_LENGTH.as_secs_f32() * 1e3).then_some(mean)
    }

    fn mean(&self, most: usize) -> Sample {
        let count = self.samples.len().min(most).max(1);
        let mean =
            |part: usize| self.samples.iter().take(count).fold(0.0, |sum, sample| sum + sample.0[part]) / count as f32;
        Sample(std::array::from_fn(mean))
    }

    pub fn draw(&self, overlay: &mut Overlay, readout: &Readout) {
        let keys: [(&[&str], _); 6] = [
            (&["Arrows", "WASD"], "fly"),
            (&["+", "−"], "double, halve"),
            (&["Esc"], "pause"),
            (&["Q"], "quit"),
            (&["Tab"], "next scene"),
            (&["Enter"], "find the limit"),
        ];
        let keys = &keys[..if readout.has_scenes { 6 } else { 4 }];
        let panel = rect(Vec2::splat(14.0), vec2(PLOT.x + 36.0, 388.0 + 29.0 * keys.len() as f32));
        overlay.fill(panel, Ink::Shade, 0.93);
        overlay.outline(panel, 1.0, Ink::Accent, 0.6);
        let line = |y| panel.origin + vec2(18.0, y);
        let state = overlay.text(readout.state, line(34.0) + vec2(PLOT.x, 0.0), SMALL.right());
        overlay.fitted(&readout.name, line(34.0), PLOT.x - state - 8.0, Type::new(Face::Italic, 24.0, Ink::Text));
        hud::row(overlay, line(70.0), PLOT.x, "BULLETS", &hud::grouped(readout.bullets as u64), 1.0);
        let rate = readout.frame_rate.map_or_else(String::new, |rate| format!("{rate:.0}"));
        hud::row(overlay, line(98.0), PLOT.x, "FRAME RATE", &rate, 1.0);
        self.plot(overlay, line(114.0));

        let mean = self.mean(MEAN_OVER);
        let rows = PARTS.into_iter().zip(mean.0).chain([(("FRAME", Ink::Accent), mean.total())]);
        for (index, ((label, colour), time)) in rows.enumerate() {
            let at = line(218.0 + 28.0 * index as f32);
            overlay.text(label, at, LABEL.coloured(colour));
            overlay.text(&format!("{time:.2} ms"), at + vec2(PLOT.x, 1.0), FIGURE.right());
        }
        overlay.fitted(&readout.adapter, line(330.0), PLOT.x, SMALL);
        overlay.fitted(&readout.machine, line(349.0), PLOT.x, SMALL);
        hud::rule(overlay, line(368.0) + vec2(PLOT.x / 2.0, 0.0), PLOT.x, 0.7);
        hud::legend(overlay, line(398.0), PLOT.x, keys, 1.0);
        if let Some(Limit { most_bullets, limited_by }) = readout.limit {
            let card = rect(panel.origin + vec2(0.0, panel.size.y + 8.0), vec2(panel.size.x, 98.0));
            overlay.fill(card, Ink::Shade, 0.93);
            overlay.outline(card, 1.0, Ink::Accent, 0.6);
            let line = |y| card.origin + vec2(18.0, y);
            overlay.text("MOST AT 60 A SECOND", line(26.0), LABEL);
            overlay.text(&hud::grouped(most_bullets as u64), line(60.0), Type::new(Face::Upright, 32.0, Ink::Text));
            overlay.fitted(&format!("Limited by {limited_by}"), line(83.0), PLOT.x, SMALL);
        }
    }

    /// Stacked bars, on a scale that doubles or halves a tick's budget until all but a stray frame fit.
    fn plot(&self, overlay: &mut Overlay, corner: Vec2) {
        let mut times: Vec<f32> = self.samples.iter().map(Sample::total).collect();
        times.sort_by(f32::total_cmp);
        let slowest = times.get(times.len() * 9 / 10).map_or(0.0, |time| time * 1.25).max(0.5);
        let top = BUDGET_MS * (slowest / BUDGET_MS).log2().ceil().exp2();
        let (width, height) = (PLOT.x / FRAMES as f32, |time: f32| PLOT.y * (time / top).min(1.0));
        overlay.fill(rect(corner, PLOT), Ink::Faint, 0.1);
        for (age, sample) in self.samples.iter().enumerate() {
            // Tallest first, each over the last, so that rounding leaves no gap between the parts.
            let mut time = sample.total();
            for ((_, colour), part) in PARTS.into_iter().zip(sample.0).rev() {
                let size = vec2(width, height(time).round().max(1.0));
                overlay.fill(rect(corner + PLOT - vec2(width * age as f32, 0.0) - size, size), colour, 1.0);
                time -= part;
            }
        }
        if top >= BUDGET_MS {
            overlay.fill(rect(corner + vec2(0.0, PLOT.y - height(BUDGET_MS)), vec2(PLOT.x, 1.0)), Ink::Text, 0.8);
        }
        overlay.text(&format!("{top:.1} ms"), corner + vec2(4.0, 15.0), SMALL.coloured(Ink::Text).edged());
    }
}
