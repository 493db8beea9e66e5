//! Where the frames of a run without a window go.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tamayoke_render::{Offscreen, Sprite};
use tamayoke_sim::World;

use super::scene::FIELD;
use crate::platform::gpu::Gpu;
use crate::playthrough::Effects;
use crate::ui::hud;
use crate::view::{BulletSprites, Painter, Scene, Surroundings};

/// What is done with each tick's world. As it stands, nothing is.
pub trait Output {
    /// Takes a frame, and returns how long the processor worked on it.
    fn frame(&mut self, _: &World) -> Result<Duration> {
        Ok(Duration::ZERO)
    }

    /// Waits until every frame is done.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }

    /// What drew, and in how many calls it drew the last frame's sprites.
    fn drawing(&self) -> Option<(String, u32)> {
        None
    }
}

/// Only simulating.
pub struct Discard;

impl Output for Discard {}

/// The game's own packing, half-way between two ticks, into memory that stands in for the upload buffer.
#[derive(Default)]
pub struct Packing {
    bullets: BulletSprites,
    memory: Vec<Sprite>,
}

impl Output for Packing {
    fn frame(&mut self, world: &World) -> Result<Duration> {
        let (start, count) = (Instant::now(), world.field.len());
        self.memory.resize(count.max(self.memory.len()), Sprite::default());
        self.bullets.pack(&world.field, 0.5, false, &mut (&mut self.memory[..count]).into());
        std::hint::black_box(&mut self.memory);
        Ok(start.elapsed())
    }
}

/// Draws frames into a texture, one frame ahead of the GPU, as a window does.
pub struct OffscreenFrames {
    painter: Painter,
    target: Offscreen,
    effects: Effects,
    scenery: bool,
    in_flight: Option<wgpu::SubmissionIndex>,
}

impl OffscreenFrames {
    /// Opens the best adapter, to draw the bare field or else the `scenery` too.
    pub fn open(scenery: bool) -> Result<Self> {
        let gpu = Gpu::headless()?;
        if scenery {
            crate::pack::current().media().preload(false);
        }
        let target = Offscreen::new(&gpu.device, &gpu.queue, FIELD.as_uvec2(), Offscreen::FORMAT)?;
        Ok(Self {
            painter: Painter::new(&gpu, Offscreen::FORMAT)?,
            target,
            effects: Effects::default(),
            scenery,
            in_flight: None,
        })
    }
}

impl Output for OffscreenFrames {
    fn frame(&mut self, world: &World) -> Result<Duration> {
        let start = Instant::now();
        let target = self.target.view();
        let submitted = if self.scenery {
            self.effects.tick(world);
            let scene = Scene::new(world, &self.effects, Surroundings::Panels);
            self.painter.draw(target, &scene, |overlay, layout| {
                hud::panels(overlay, layout, world, &world.rules().title, None);
                hud::field_of(overlay, layout, world, &self.effects);
            })?
        } else {
            self.painter.draw(target, &Scene::new(world, &self.effects, Surroundings::Plain), |_, _| {})?
        };
        let upload = start.elapsed();
        if let Some(previous) = self.in_flight.replace(submitted) {
            let wait = wgpu::PollType::Wait { submission_index: Some(previous), timeout: None };
            self.painter.gpu().device.poll(wait).context("the GPU stopped answering")?;
        }
        Ok(upload)
    }

    fn finish(&mut self) -> Result<()> {
        self.painter.gpu().finish()
    }

    fn drawing(&self) -> Option<(String, u32)> {
        Some((self.painter.gpu().name(), self.painter.draw_calls()))
    }
}
