//! The stress test: a field full of bullets, in a window or timed offscreen.

mod graph;
pub mod measure;
pub mod scene;
mod window;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use tamayoke_sim::{Input, MAX_BULLETS, Options, Simd};

use self::measure::{Easel, measure};
use self::scene::{Load, Scene};
pub use self::window::screen;
use self::window::{MAX_COPIES, Subject};
use crate::source::{Settings, Source};
use crate::window::Display;

/// Frames that a scene runs before it is timed, as its peers do.
const WARM_UP_FRAMES: u32 = 10;
const USUAL_BULLETS: usize = 100_000;
const USUAL_SIZE: f32 = 8.0;

/// What to stress, and how.
#[derive(Debug, clap::Args)]
pub struct Stress {
    /// About how many live bullets to hold
    #[arg(long, value_name = "N", default_value_t = USUAL_BULLETS, value_parser = parse_bullets)]
    bullets: usize,
    /// What the bullets do
    #[arg(long, value_enum, ignore_case = true, default_value_t = Scene::Standard)]
    scene: Scene,
    /// Each bullet's width in pixels
    #[arg(long, value_name = "PX", default_value_t = USUAL_SIZE, value_parser = parse_size)]
    size: f32,
    /// Run this pattern in place of a scene, timed from its first tick
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["scene", "bullets", "size"])]
    pattern: Option<PathBuf>,
    /// How many copies of the pattern run at once
    #[arg(long, value_name = "N", default_value_t = 1, requires = "pattern", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_COPIES)))]
    copies: u32,
    /// Time this many frames offscreen, then stop
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: Option<u32>,
    /// Run this many frames before timing [default: 10 for a scene, 0 for a pattern]
    #[arg(long, value_name = "N", requires = "frames")]
    warm_up: Option<u32>,
    /// Draw all that a player sees: backdrop, sparks, bloom and panels
    #[arg(long, requires = "frames", conflicts_with = "sim_only")]
    scenery: bool,
    /// Hold the shot key
    #[arg(long, requires = "frames")]
    shoot: bool,
    /// Draw offscreen, with no window
    #[arg(long)]
    headless: bool,
    /// Simulate without drawing
    #[arg(long)]
    sim_only: bool,
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    threads: Option<usize>,
    /// The kernel's instruction set
    #[arg(long, value_enum, ignore_case = true, default_value_t = Level::Auto)]
    simd: Level,
    /// Print the figures as one JSON object; implies --headless
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Level {
    Baseline,
    Avx2,
    Auto,
}

impl Stress {
    /// Runs the test, and writes the figures of an offscreen run to `out`.
    pub fn run(&self, out: &mut impl Write) -> Result<()> {
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
        }
        let mut options = self.settings.unattended();
        options.tuning.simd = match self.simd {
            Level::Baseline => Simd::baseline(),
            Level::Avx2 => Simd::avx2().context("this processor has no AVX2; use --simd auto")?,
            Level::Auto => Simd::best(),
        };
        let subject = self.subject()?;
        if !(self.headless || self.sim_only || self.json || self.frames.is_some()) {
            match Display::open() {
                Ok(display) => return window::run(display, subject, options),
                Err(_) => crate::console::tell("No display was found, so the test runs offscreen for a few seconds."),
            }
        }
        self.run_offscreen(&subject, options, out)
    }

    fn subject(&self) -> Result<Subject> {
        let Some(pattern) = &self.pattern else {
            return Ok(Subject::Scene(Load { scene: self.scene, bullets: self.bullets, size: self.size }));
        };
        let source = Source::find(pattern)?;
        Ok(Subject::Pattern(source.name(), source.load()?, self.copies))
    }

    fn run_offscreen(&self, subject: &Subject, options: Options, out: &mut impl Write) -> Result<()> {
        let mut easel = if self.sim_only { None } else { Some(Easel::open(self.scenery)?) };
        let (mut game, usual_warm_up) = match subject {
            Subject::Pattern(..) => (subject.start(&options)?, 0),
            Subject::Scene(load) => (load.start_full(options)?, WARM_UP_FRAMES),
        };
        let held = Input { shoot: self.shoot, ..Input::default() };
        if let frames @ 1.. = self.warm_up.unwrap_or(usual_warm_up) {
            measure(&mut game, held, easel.as_mut(), Some(frames))?;
        }
        let report = measure(&mut game, held, easel.as_mut(), self.frames)?;
        let text = if self.json { serde_json::to_string(&report)? } else { report.to_string() };
        Ok(writeln!(out, "{text}")?)
    }
}

/// Takes `250000`, `250_000`, `250,000`, `250k` and `0.25M`.
fn parse_bullets(text: &str) -> Result<usize, String> {
    let text = text.trim().to_lowercase();
    let (digits, scale) =
        match text.strip_suffix('k').map(|digits| (digits, 1e3)).or(text.strip_suffix('m').map(|digits| (digits, 1e6)))
        {
            // In "1,5k" the comma may be a decimal one.
            Some((digits, scale)) => (digits.to_owned(), scale),
            None if text.contains('.') => return Err("expected a whole number, as in 250000 or 250k".into()),
            None => (text.replace([',', '_'], ""), 1.0),
        };
    let count = (digits.parse::<f64>().map_err(|_| "expected a number, as in 250000 or 250k")? * scale).round();
    let fits = (1.0..=MAX_BULLETS as f64).contains(&count);
    fits.then_some(count as usize)
        .ok_or_else(|| format!("the field holds from 1 to {} million bullets", MAX_BULLETS / 1_000_000))
}

fn parse_size(text: &str) -> Result<f32, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|size| (0.5..=512.0).contains(size))
        .ok_or_else(|| "expected a width from 0.5 to 512".into())
}
