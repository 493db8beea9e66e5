//! The `stress` command.

use std::fmt;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use tamayoke_sim::{Input, MAX_BULLETS, Options, Simd};

use crate::pack::source::{Source, StartOptions};
use crate::screens::stress::StressScreen;
use crate::screens::window::Display;
use crate::tools::stress::limit::{self, Limit, Search, Step, TRIAL_LENGTH};
use crate::tools::stress::measure::{Length, Report, measure};
use crate::tools::stress::output::{Discard, OffscreenFrames, Output, Packing};
use crate::tools::stress::scene::{Load, MAX_COPIES, Scene, Subject, USUAL_BULLETS};
use crate::ui::hud::grouped;

/// Frames that a scene runs before it is timed, as its peers do.
const WARM_UP_FRAMES: u32 = 10;
/// How long a run lasts when it is given no number of frames.
const USUAL_LENGTH: Length = Length::Time(Duration::from_secs(3));

/// What to stress, and how.
#[derive(Debug, clap::Args)]
pub struct Stress {
    /// About how many live bullets to hold
    #[arg(long, value_name = "N", default_value_t = USUAL_BULLETS, value_parser = parse_bullets)]
    bullets: usize,
    /// What the bullets do [default: showcase in a window, or else standard]
    #[arg(long, value_enum, ignore_case = true)]
    scene: Option<Scene>,
    /// Each bullet's width in pixels [default: 8; in the showcase it follows the count]
    #[arg(long, value_name = "PX", value_parser = parse_size)]
    size: Option<f32>,
    /// Search for the most bullets that this machine holds at 60 frames a second
    #[arg(long, conflicts_with_all = ["pattern", "frames"])]
    find_limit: bool,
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
    #[arg(long, requires = "frames", conflicts_with_all = ["sim_only", "pack_only"])]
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
    /// Simulate and pack the bullets for a GPU, without opening one
    #[arg(long, conflicts_with = "sim_only")]
    pack_only: bool,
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
    pub(super) settings: StartOptions,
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
        let subject = self.subject(Scene::Standard)?;
        if !(self.headless || self.sim_only || self.pack_only || self.json || self.frames.is_some()) {
            match Display::open() {
                Ok(display) => {
                    let mut screen = StressScreen::new(
                        display.services(),
                        self.subject(Scene::Showcase)?,
                        options,
                        self.find_limit,
                    )?;
                    display.show(&mut screen)?;
                    return screen.close()?.map_or(Ok(()), |limit| Ok(writeln!(out, "{limit}")?));
                }
                Err(_) => crate::platform::console::tell(
                    "No display was found, so the test runs offscreen for a few seconds.",
                ),
            }
        }
        self.run_offscreen(&subject, options, out)
    }

    fn subject(&self, usual: Scene) -> Result<Subject> {
        let Some(pattern) = &self.pattern else {
            return Ok(Subject::Scene(Load {
                scene: self.scene.unwrap_or(usual),
                bullets: self.bullets,
                size: self.size,
            }));
        };
        let source = Source::find(pattern)?;
        Ok(Subject::Pattern(source.name(), source.load()?, self.copies))
    }

    fn run_offscreen(&self, subject: &Subject, options: Options, out: &mut impl Write) -> Result<()> {
        let output: &mut dyn Output = match self {
            Self { sim_only: true, .. } => &mut Discard,
            Self { pack_only: true, .. } => &mut Packing::default(),
            _ => &mut OffscreenFrames::open(self.scenery)?,
        };
        if let (&Subject::Scene(load), true) = (subject, self.find_limit) {
            return self.print(&find_limit(load, &options, output)?, out);
        }
        let (mut game, usual_warm_up) = match subject {
            Subject::Pattern(..) => (subject.start(&options)?, 0),
            Subject::Scene(load) => (load.start_full(options)?, WARM_UP_FRAMES),
        };
        let held = Input { shoot: self.shoot, ..Input::default() };
        if let frames @ 1.. = self.warm_up.unwrap_or(usual_warm_up) {
            measure(&mut game, held, output, Length::Frames(frames))?;
        }
        let report = measure(&mut game, held, output, self.frames.map_or(USUAL_LENGTH, Length::Frames))?;
        self.print(&report, out)
    }

    fn print(&self, figures: &(impl serde::Serialize + fmt::Display), out: &mut impl Write) -> Result<()> {
        let text = if self.json { serde_json::to_string(figures)? } else { figures.to_string() };
        Ok(writeln!(out, "{text}")?)
    }
}

/// A limit, and the figures of a run at it.
#[derive(serde::Serialize)]
struct LimitReport {
    #[serde(flatten)]
    limit: Limit,
    #[serde(flatten)]
    report: Report,
}

impl fmt::Display for LimitReport {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n\n{}", self.report, self.limit)
    }
}

fn find_limit(mut load: Load, options: &Options, output: &mut dyn Output) -> Result<LimitReport> {
    let (mut search, mut best) = (Search::default(), None);
    loop {
        let mut game = load.start_full(options.clone())?;
        measure(&mut game, Input::default(), output, Length::Time(TRIAL_LENGTH / 4))?;
        let report = measure(&mut game, Input::default(), output, Length::Time(TRIAL_LENGTH))?;
        crate::platform::console::tell(format!(
            "{:>10} bullets: {:.1} ms",
            grouped(load.bullets as u64),
            report.frame_ms
        ));
        let step = search.record(report.as_trial(load.bullets));
        let holds = |report: &Report| report.frame_ms <= limit::BUDGET_MS;
        let report = best.filter(|best| holds(best) && !holds(&report)).unwrap_or(report);
        match step {
            Step::Try(bullets) => (load.bullets, best) = (bullets, Some(report)),
            Step::Found(limit) => return Ok(LimitReport { limit, report }),
        }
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
