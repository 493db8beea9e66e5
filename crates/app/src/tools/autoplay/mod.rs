//! The `autoplay` command: the pilot plays a pattern to its end, and says where its score came from.

mod parts;

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tamayoke_sim::{Game, Manner, Options, Outcome, Pilot, PilotStyle, Replay, TICKS_PER_SECOND};

use self::parts::{Part, Parts};
use crate::pack::source::{Source, StartOptions, parse_choice};
use crate::platform::files;
use crate::save::replays;
use crate::ui::hud::{clock, grouped};

/// A pattern that goes this long with no new stage or phase is taken to be endless,
const LONGEST_PART: u32 = 5 * 60 * TICKS_PER_SECOND;
/// and so is any that lasts this long.
const LONGEST_RUN: u32 = 2 * 3600 * TICKS_PER_SECOND;

/// How to play, and what to write.
#[derive(Debug, clap::Args)]
pub struct Autoplay {
    /// careful only survives, bold plays for score, reckless flies into bullets and bombs, and fallible has a person's limits
    #[arg(long, default_value = "careful", value_parser = |text: &str| parse_choice("style", text, PilotStyle::NAMED))]
    style: PilotStyle,
    /// Stop after this many frames [default: at the end, or after five minutes with no new stage or phase]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Replay::MAX_FRAMES)))]
    frames: Option<u32>,
    /// Write the run as a replay
    #[arg(long, value_name = "OUT")]
    replay: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Autoplay {
    /// Plays the pattern, writes the replay if asked, and prints the result.
    pub fn run(&self, source: &Source, settings: &StartOptions, out: &mut impl Write) -> Result<()> {
        let mut game = source.start(Options { invincible: false, ..settings.unattended() })?;
        if let Some(path) = &self.replay {
            replays::refuse_name(path)?;
            files::refuse_output(path)?;
            game = game.recorded();
        }
        let parts = self.play(&mut game)?;
        if let Some(path) = &self.replay {
            replays::save(&Replay::of(&game, &source.name())?, path)?;
        }
        let (world, cleared) = (game.world(), game.outcome() == Outcome::Cleared);
        let (score, misses, bombs, captures) =
            (world.score, world.player.misses, world.stats.bombs, world.stats.captures());
        if self.json {
            let report = json!({
                "score": score, "misses": misses, "cleared": cleared, "frames": game.ticks(), "bombs": bombs,
                "captures": captures, "parts": parts,
            });
            return Ok(writeln!(out, "{report}")?);
        }
        let (name, outcome, time) = (source.name(), replays::describe(game.outcome()), clock(game.ticks() as u32));
        let figures = format!("score {}, misses {misses}, bombs {bombs}, captures {captures}", grouped(score));
        writeln!(out, "{name} ({outcome} after {time}): {figures}")?;
        for Part { stage, kind, name, frames, score } in parts {
            let (time, score, name) = (clock(frames), grouped(score), name.replace(char::is_control, " "));
            writeln!(out, "{}", format!("  {stage:2}  {kind:6} {time:>5} {score:>11}  {name}").trim_end())?;
        }
        Ok(())
    }

    fn play(&self, game: &mut Game) -> Result<Vec<Part>> {
        let mut pilot = Pilot::new(Manner { shoot: true, bomb: true, ..Manner::default() }).with_style(self.style);
        let mut parts = Parts::new(game.world());
        while game.outcome() == Outcome::Playing && game.ticks() < self.frames.unwrap_or(LONGEST_RUN).into() {
            if self.frames.is_none() && game.world().phase.is_none() && parts.latest_frames() >= LONGEST_PART {
                break;
            }
            game.tick(pilot.input(game.world()))?;
            parts.add(game.world());
        }
        Ok(parts.finish())
    }
}
