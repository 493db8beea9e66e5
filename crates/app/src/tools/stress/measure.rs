//! Timing a game offscreen, and reporting the figures.

use std::fmt;
use std::time::{Duration, Instant};

use anyhow::Result;
use tamayoke_sim::{Game, Input};

use super::limit::Trial;
use super::output::Output;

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

impl Report {
    /// These figures, for a scene that was asked to hold `bullets`.
    pub fn as_trial(&self, bullets: usize) -> Trial {
        // Drawing overlaps the rest, so if it is ever waited for it has taken the whole frame.
        let is_awaited = self.sim_ms + self.upload_ms < 0.9 * self.frame_ms;
        let drawing_ms = if is_awaited { self.frame_ms } else { 0.0 };
        Trial { bullets, frame_ms: self.frame_ms, parts_ms: [self.sim_ms, self.upload_ms, drawing_ms] }
    }
}

/// How long a run lasts.
#[derive(Clone, Copy)]
pub enum Length {
    /// This many frames.
    Frames(u32),
    /// Until a frame ends after this long.
    Time(Duration),
}

/// Times `game` with `held` held, and hands each frame to `output`.
pub fn measure(game: &mut Game, held: Input, output: &mut dyn Output, length: Length) -> Result<Report> {
    let mut times = Vec::new();
    let (mut sim, mut upload, mut steps, mut live) = (Duration::ZERO, Duration::ZERO, 0, 0);
    let start = Instant::now();
    let mut frame_start = start;
    while match length {
        Length::Frames(frames) => times.len() < frames as usize,
        Length::Time(time) => frame_start - start < time,
    } {
        steps += game.world().field.len() as u64;
        game.tick(held)?;
        sim += frame_start.elapsed();
        live += game.world().field.len() as u64;
        upload += output.frame(game.world())?;
        let end = Instant::now();
        times.push(end - std::mem::replace(&mut frame_start, end));
    }
    output.finish()?;
    let total = start.elapsed();

    times.sort_unstable();
    let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
    let mean = |time: Duration| milliseconds(time) / times.len() as f64;
    let percentile = |percent: usize| milliseconds(times[(times.len() * percent).div_ceil(100) - 1]);
    let (adapter, draw_calls) = output.drawing().unwrap_or(("none".into(), 0));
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
        draw_calls,
        adapter,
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
        } else if self.upload_ms > 0.0 {
            writeln!(f, "packing      {:>10.3} ms", self.upload_ms)?;
        }
        writeln!(f, "adapter      {}", self.adapter)?;
        writeln!(f, "kernel       {}, {} thread{}", self.simd, self.threads, if self.threads == 1 { "" } else { "s" })?;
        write!(f, "hash         {}", self.hash)
    }
}
