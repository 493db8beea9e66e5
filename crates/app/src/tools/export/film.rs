//! Taking a game's picture at any moment.

use std::ops::RangeInclusive;

use anyhow::Result;
use glam::UVec2;
use tamayoke_render::Offscreen;
use tamayoke_sim::{Outcome, TICKS_PER_SECOND};

use crate::platform::gpu::Gpu;
use crate::playthrough::{Playthrough, SLICE};
use crate::ui::hud;
use crate::view::{Layout, Painter, Scene, Surroundings};

/// Fails once the export is no longer wanted.
type GoOn<'a> = &'a dyn Fn() -> Result<()>;
/// Hears how many pictures are done, out of how many. An error stops the export.
type Progress<'a> = &'a mut dyn FnMut(u32, u32) -> Result<()>;

pub(super) struct Film<'a> {
    playthrough: Playthrough,
    go_on: GoOn<'a>,
    surroundings: Surroundings,
    painter: Painter,
    target: Offscreen,
}

impl<'a> Film<'a> {
    pub fn new(playthrough: Playthrough, go_on: GoOn<'a>, size: UVec2, field_only: bool) -> Result<Self> {
        let (surroundings, size) = match field_only {
            true => {
                (Surroundings::Field, Layout::bare(size, playthrough.game().world().rules().size).field.size.as_uvec2())
            }
            false => (Surroundings::Panels, size),
        };
        let gpu = Gpu::headless()?;
        let target = Offscreen::new(&gpu.device, &gpu.queue, size, Offscreen::FORMAT)?;
        Ok(Self { playthrough, go_on, surroundings, painter: Painter::new(&gpu, Offscreen::FORMAT)?, target })
    }

    pub fn size(&self) -> UVec2 {
        self.target.size()
    }

    /// The RGBA pixels at `moment`, which counts frames and may lie between two.
    pub fn picture(&mut self, moment: f64) -> Result<Vec<u8>> {
        let playthrough = &mut self.playthrough;
        playthrough.seek(moment.ceil() as u32);
        // Seeking the first picture may take longer than all the pictures.
        while playthrough.seeking().is_some() {
            (self.go_on)()?;
            playthrough.wind(SLICE)?;
            playthrough.desync().cloned().map_or(Ok(()), Err)?;
        }
        let scene = Scene::of(playthrough, (1.0 + moment - moment.ceil()) as f32, self.surroundings);
        self.painter.draw(self.target.view(), &scene, |overlay, layout| {
            hud::panels(overlay, layout, scene.world, playthrough.title(), None);
            hud::field(overlay, layout, playthrough);
            if playthrough.game().outcome() != Outcome::Playing {
                hud::results(overlay, layout, playthrough.game(), playthrough.finale());
            }
        })?;
        crate::pack::current().media().reports.settle()?;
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
