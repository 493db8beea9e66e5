//! The `replay` command.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use serde_json::json;
use tamayoke_sim::{Landmark, Replay, TICKS_PER_SECOND};

use crate::save::replays::{describe, find, open};
use crate::screens::replay::Viewer;
use crate::screens::window::Display;

/// Which replay, and what to do with it.
#[derive(Debug, clap::Args)]
pub struct Watch {
    /// The replay: a path, or the name of one that a run has left in the data folder
    file: PathBuf,
    /// Re-simulate it without a window, and fail at the first frame that differs
    #[arg(long)]
    verify: bool,
    /// Verify it, and print the result as JSON
    #[arg(long)]
    json: bool,
    /// Start watching at this frame
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with_all = ["verify", "json"])]
    from: u32,
    /// Start watching at this stage
    #[arg(long, value_name = "N", conflicts_with_all = ["verify", "json", "from"])]
    stage: Option<u32>,
}

impl Watch {
    /// Shows or verifies the replay.
    pub fn run(&self, out: &mut impl Write) -> Result<()> {
        let replay = open(&find(&self.file))?;
        if self.verify || self.json {
            return self.verify(&replay, out);
        }
        let start_of = |stage| {
            let found = replay.landmarks().iter().find(|(_, landmark)| *landmark == Landmark::Stage(stage));
            found.map(|(frame, _)| *frame).with_context(|| format!("{} has no stage {stage}", self.file.display()))
        };
        let frame = self.stage.map_or(Ok(self.from), start_of)?;
        let display = Display::open()?;
        let mut viewer = Viewer::new(display.services(), replay, frame)?;
        let shown = display.show(&mut viewer);
        viewer.desync().map_or(shown, |desync| Err(anyhow!("{}: {desync}", self.file.display())))
    }

    fn verify(&self, replay: &Replay, out: &mut impl Write) -> Result<()> {
        let started = Instant::now();
        let game = replay.verify().map_err(|error| anyhow!("{}: {error}", self.file.display()))?;
        let (seconds, frames, world) = (started.elapsed().as_secs_f64(), replay.frames(), game.world());
        let speed = f64::from(frames) / f64::from(TICKS_PER_SECOND) / seconds;
        crate::platform::console::tell(format!("re-simulated in {seconds:.3} s, {speed:.0}× real time"));
        let (score, misses, hash) = (world.score, world.player.misses, format!("{:016x}", world.hash()));
        let outcome = describe(game.outcome());
        let (name, practice, invincible) = (&replay.name, replay.practice, replay.options.invincible);
        if self.json {
            let report = json!({
                "frames": frames, "score": score, "misses": misses, "hash": hash,
                "name": name, "outcome": outcome, "practice": practice, "invincible": invincible,
                "revision": world.revision().number(),
            });
            return Ok(writeln!(out, "{report}")?);
        }
        let notes = [(practice, ", practice"), (invincible, ", invincible")];
        let notes: String = notes.iter().filter(|(applies, _)| *applies).map(|(_, note)| *note).collect();
        let name = name.escape_debug();
        Ok(writeln!(out, "{name} ({outcome}{notes}): {frames} frames, score {score}, misses {misses}, hash {hash}")?)
    }
}
