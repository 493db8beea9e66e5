//! Timing a game offscreen, and reporting the figures.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tamayoke_render::Offscreen;
use tamayoke_sim::{Game, Input};

use super::scene::FIELD;
use crate::draw::{Effects, Painter, Scene, Setting, hud};
use crate::gpu::Gpu;

/// How long a run lasts when it is given no number of frames.
const DEFAULT_DURATION: Duration = Duration::from_secs(3);

/// What a run measured. Times are in milliseconds.
#[derive(Debug, serde::Serialize)]
pub struct Report {
    /// The mean number of live bullets.
    pub bullets: u64,
    /// How many frames were timed.
    pub frames: usize,
    /// Mean wall time, ending when the GPU has finished.
    pub frame_ms: f64,
    /// The median frame.
    pub frame_ms_p50: f64,
    /// The frame that 99% were no slower than.
    pub frame_ms_p99: f64,
    /// The slowest frame.
    pub frame_ms_max: f64,
    /// The mean tick.
    pub sim_ms: f64,
    /// The mean time to pack and submit a frame.
    pub upload_ms: f64,
    /// Tick time for one bullet updated once.
    pub ns_per_bullet_step: f64,
    /// Counted, for one frame's sprites.
    pub draw_calls: u32,
    /// What drew, or `none`.
    pub adapter: String,
    /// The kernel's instruction set.
    pub simd: &'static str,
    /// The size of the thread pool.
    pub threads: usize,
    /// Of the final state.
    pub hash: String,
}

/// Draws frames into a texture, one frame ahead of the GPU, as a window does.
pub struct Easel {
    painter: Painter,
    target: Offscreen,
    effects: Effects,
    scenery: bool,
    in_flight: Option<wgpu::SubmissionIndex>,
}

impl Easel {
    /// Opens the best adapter, to draw the bare field or else the `scenery` too.
    pub fn open(scenery: bool) -> Result<Self> {
        let gpu = Gpu::headless()?;
        if scenery {
            crate::art::paint_bosses_ahead();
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

    /// Submits a frame, waits for the one before, and returns how long the first part took.
    fn draw(&mut self, game: &Game) -> Result<Duration> {
        let start = Instant::now();
        let (world, target) = (game.world(), self.target.view());
        let submitted = if self.scenery {
            self.effects.tick(world);
            let scene = Scene::new(world, &self.effects, Setting::Panels);
            self.painter.draw(target, &scene, |overlay, layout| {
                hud::panels(overlay, layout, world, &world.rules().title, None);
                hud::field(overlay, layout, world, &self.effects);
            })?
        } else {
            self.painter.draw(target, &Scene::new(world, &self.effects, Setting::Plain), |_, _| {})?
        };
        let upload = start.elapsed();
        if let Some(previous) = self.in_flight.replace(submitted) {
            let wait = wgpu::PollType::Wait { submission_index: Some(previous), timeout: None };
            self.painter.gpu().device.poll(wait).context("the GPU stopped answering")?;
        }
        Ok(upload)
    }
}

/// Times `frames` frames of `game` with `held` held, or a few seconds of it, drawing them if there is an `easel`.
pub fn measure(game: &mut Game, held: Input, mut easel: Option<&mut Easel>, frames: Option<u32>) -> Result<Report> {
    let mut times = Vec::with_capacity(frames.unwrap_or(0).min(1 << 20) as usize);
    let (mut sim, mut upload, mut steps, mut live) = (Duration::ZERO, Duration::ZERO, 0, 0);
    let start = Instant::now();
    let mut frame_start = start;
    while frames.map_or(frame_start - start < DEFAULT_DURATION, |frames| times.len() < frames as usize) {
        steps += game.world().field.len() as u64;
        game.tick(held)?;
        sim += frame_start.elapsed();
        live += game.world().field.len() as u64;
        if let Some(easel) = &mut easel {
            upload += easel.draw(game)?;
        }
        let end = Instant::now();
        times.push(end - std::mem::replace(&mut frame_start, end));
    }
    if let Some(easel) = &easel {
        easel.painter.gpu().finish()?;
    }
    let total = start.elapsed();

    times.sort_unstable();
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    let mean = |time: Duration| milliseconds(time) / times.len() as f64;
    let percentile = |percent: usize| milliseconds(times[(times.len() * percent).div_ceil(100) - 1]);
    Ok(Report {
        bullets: (live as f64 / times.len() as f64).round() as u64,
        frames: times.len(),
        frame_ms: mean(total),
        frame_ms_p50: percentile(50),
        frame_ms_p99: percentile(99),
        frame_ms_max: percentile(100),
        sim_ms: mean(sim),
        upload_ms: mean(upload),
        ns_per_bullet_step: if steps == 0 { 0.0 } else { sim.as_nanos() as f64 / steps as f64 },
        draw_calls: easel.as_ref().map_or(0, |easel| easel.painter.draw_calls()),
        adapter: easel.map_or("none".into(), |easel| easel.painter.gpu().name()),
        simd: game.options().tuning.simd.name(),
        threads: rayon::current_num_threads(),
        hash: format!("{:016x}", game.world().hash()),
    })
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "bullets      {:>10}     mean over {} frames", self.bullets, self.frames)?;
        writeln!(f, "frame        {:>10.3} ms  {:.1} a second", self.frame_ms, 1e3 / self.frame_ms)?;
        writeln!(f, "  median     {:>10.3} ms", self.frame_ms_p50)?;
        writeln!(f, "  99th       {:>10.3} ms", self.frame_ms_p99)?;
        writeln!(f, "  worst      {:>10.3} ms", self.frame_ms_max)?;
        writeln!(f, "simulation   {:>10.3} ms  {:.2} ns a bullet", self.sim_ms, self.ns_per_bullet_step)?;
        if self.draw_calls > 0 {
            writeln!(f, "upload       {:>10.3} ms", self.upload_ms)?;
            writeln!(f, "awaiting GPU {:>10.3} ms", (self.frame_ms - self.sim_ms - self.upload_ms).max(0.0))?;
            writeln!(f, "draw calls   {:>10}", self.draw_calls)?;
        }
        writeln!(f, "adapter      {}", self.adapter)?;
        writeln!(f, "kernel       {}, {} thread{}", self.simd, self.threads, if self.threads == 1 { "" } else { "s" })?;
        write!(f, "hash         {}", self.hash)
    }
}
