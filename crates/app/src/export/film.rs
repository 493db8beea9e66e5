//! Taking a game's picture at any moment.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use tamayoke_render::Offscreen;
use tamayoke_sim::TICKS_PER_SECOND;

use super::{Progress, Step};
use crate::draw::{Layout, Painter, Setting, Show};
use crate::gpu::Gpu;
use crate::reel::Reel;

pub(super) struct Film<'a> {
    reel: Reel,
    step: Step<'a>,
    setting: Setting,
    painter: Painter,
    target: Offscreen,
}

impl<'a> Film<'a> {
    pub fn new(show: Show, step: Step<'a>, size: UVec2, field_only: bool) -> Result<Self> {
        let (setting, size) = match field_only {
            true => (Setting::Field, Layout::bare(size, show.game().world().rules().size).field.size.as_uvec2()),
            false => (Setting::Panels, size),
        };
        let gpu = Gpu::headless()?;
        let target = Offscreen::new(&gpu.device, &gpu.queue, size, Offscreen::FORMAT)?;
        Ok(Self { reel: Reel::new(show), step, setting, painter: Painter::new(&gpu, Offscreen::FORMAT)?, target })
    }

    pub fn size(&self) -> UVec2 {
        self.target.size()
    }

    /// The RGBA pixels at `moment`, which counts frames and may lie between two.
    pub fn picture(&mut self, moment: f64) -> Result<Vec<u8>> {
        self.reel.seek(moment.ceil() as u32);
        self.reel.wind(Duration::MAX, &mut *self.step)?;
        let show = self.reel.show();
        let scene = show.scene((1.0 + moment - moment.ceil()) as f32, self.setting);
        self.painter.draw(self.target.view(), &scene, |overlay, layout| show.hud(overlay, layout, None))?;
        Ok(self.target.read()?)
    }

    pub fn clip(self, frames: RangeInclusive<u32>, fps: u16, progress: Progress<'a>) -> Clip<'a> {
        let length = u64::from(frames.end() - frames.start() + 1);
        let count = (length * u64::from(fps)).div_ceil(TICKS_PER_SECOND.into()) as u32;
        Clip { size: self.size(), count, fps, film: self, frames, progress }
    }
}

/// A stretch of a [`Film`], as `count` evenly spaced pictures.
pub(super) struct Clip<'a> {
    pub size: UVec2,
    pub count: u32,
    pub fps: u16,
    film: Film<'a>,
    frames: RangeInclusive<u32>,
    progress: Progress<'a>,
}

impl Clip<'_> {
    /// The RGBA pixels of picture `index`.
    pub fn picture(&mut self, index: u32) -> Result<Vec<u8>> {
        let passed = f64::from(index) * f64::from(TICKS_PER_SECOND) / f64::from(self.fps);
        self.film.picture((f64::from(*self.frames.start()) + passed).min(f64::from(*self.frames.end())))
    }

    /// Gives `take` each picture in turn, with its index.
    pub fn play(mut self, mut take: impl FnMut(u32, &[u8]) -> Result<()>) -> Result<()> {
        for index in 0..self.count {
            take(index, &self.picture(index)?)?;
            (self.progress)(index + 1, self.count)?;
        }
        Ok(())
    }
}
