//! The `check` command: is there a way through a pattern, and how hard is it?

mod canvas;
mod map;
mod summary;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tamayoke_sim::check::{self, Status, Task};
use tamayoke_sim::{Game, Manner, Options, Replay};

use crate::pack::source::{Source, StartOptions};
use crate::platform::{console, files};
use crate::save::replays;
use crate::tools::export::write_png;

/// The exit code when no way was found.
const NO_WAY: u8 = 3;
/// The progress bar is told of one tick in this many.
const TICKS_A_REPORT: u32 = 32;

/// What to check, and what to write.
#[derive(Debug, clap::Args)]
pub struct Check {
    /// How many frames to survive [default: until it is cleared; a minute if no enemies keep coming]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Replay::MAX_FRAMES)))]
    frames: Option<u32>,
    /// Write the way through as a replay; if there is none, the try that got furthest
    #[arg(long, value_name = "OUT")]
    replay: Option<PathBuf>,
    /// Write a danger map with the path on it
    #[arg(long, value_name = "OUT.png")]
    map: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Shoot at enemies, rather than outlast them
    #[arg(long)]
    shoot: bool,
    /// Keep this much room around the hitbox wherever there is any
    #[arg(long, value_name = "UNITS", default_value_t = 0.0, value_parser = parse_margin)]
    margin: f32,
    /// How many times to go back and try again at one obstacle
    #[arg(long, value_name = "N", default_value_t = check::Settings::default().retries)]
    retries: u32,
}

impl Check {
    /// Checks the pattern, prints what was found, and writes the files asked for.
    pub fn run(&self, source: &Source, settings: &StartOptions, out: &mut impl Write) -> Result<ExitCode> {
        // The pattern is run hundreds of times, so what it prints would only be noise.
        let pattern = source.load_printing(|_| {})?;
        let options = Options { invincible: false, ..settings.unattended() };
        let game = Game::new(pattern.clone(), options.clone())?;
        self.refuse_bad_paths()?;
        let manner = Manner { shoot: self.shoot, margin: self.margin, ..Manner::default() };
        let wanted = check::Settings { frames: self.frames, manner, retries: self.retries };
        let report = check::run(pattern, &options, &wanted, progress_bar()?)?;
        let report = report.context("the check was cancelled")?;

        let name = source.name();
        console::unless_closed(summary::write(&report, &name, &options, self.json, out))?;
        // The pattern may have read more since it started.
        self.refuse_bad_paths()?;
        if let Some(path) = &self.replay {
            replays::save(&Replay::perform(game, &name, report.inputs.iter().copied())?, path)?;
        }
        if let Some(path) = &self.map {
            let picture = map::draw(&report, &name, &options).pixmap;
            write_png(path, glam::uvec2(picture.width(), picture.height()), picture.data())?;
            crate::pack::current().media().reports.settle()?;
        }
        Ok(if report.dodged() { ExitCode::SUCCESS } else { ExitCode::from(NO_WAY) })
    }

    /// A slip in a path must cost neither a long search nor one of the pattern's own files.
    fn refuse_bad_paths(&self) -> Result<()> {
        if let Some(map) = &self.map {
            let is_png = files::has_extension(map, &["png"]);
            ensure!(is_png, "cannot write a map to {}: the name must end in .png", map.display());
        }
        self.replay.as_deref().map_or(Ok(()), replays::refuse_name)?;
        [&self.map, &self.replay].into_iter().flatten().try_for_each(|path| files::refuse_output(path))
    }
}

fn progress_bar() -> Result<impl FnMut(Status) -> ControlFlow<()>> {
    let style = ProgressStyle::with_template("{spinner} {msg:14} {bar:40.yellow} {pos}/{len} {elapsed}")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut ticks = 0;
    Ok(move |status: Status| {
        ticks = (ticks + 1) % TICKS_A_REPORT;
        if ticks == 0 {
            bar.update(|state| {
                state.set_len(status.total.into());
                state.set_pos(status.done.into());
            });
            bar.set_message(match status.task {
                Task::Search => "searching",
                Task::Measure => "measuring",
                Task::StandStill => "standing still",
                Task::Estimate => "estimating",
            });
        }
        ControlFlow::Continue(())
    })
}

fn parse_margin(text: &str) -> Result<f32, String> {
    let margin = text.trim().parse().ok().filter(|margin| (0.0..=100.0).contains(margin));
    margin.ok_or_else(|| "expected a number from 0 to 100".into())
}
