//! The `trace` command: where every bullet is, frame by frame.

use std::io::Write;

use anyhow::Result;
use tamayoke_sim::{Input, Options};

use super::choice::Choice;
use crate::pack::source::{Source, parse_share};

/// What to trace.
#[derive(Debug, clap::Args)]
pub struct Trace {
    #[command(flatten)]
    pub choice: Choice,
    /// How many frames to run
    #[arg(long, value_name = "N")]
    frames: u32,
    /// Print only the frames divisible by this
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// Pin BulletML's $rand to this value
    #[arg(long, value_name = "0..1", value_parser = parse_share)]
    rand: Option<f64>,
}

/// Writes one line of JSON for each frame that is asked for.
pub fn run(Trace { choice, frames, every, rand }: Trace, out: &mut impl Write) -> Result<()> {
    let mut game = Source::find(&choice.pattern)?.start(Options { rand, ..choice.settings.unattended() })?;
    let mut positions = Vec::new();
    for frame in 1..=frames {
        game.tick(Input::default())?;
        if frame.is_multiple_of(every) {
            positions.clear();
            game.world().field.for_each(|bullet| positions.push(bullet.position.to_array()));
            write!(out, "{{\"frame\":{frame},\"bullets\":")?;
            serde_json::to_writer(&mut *out, &positions).map_err(std::io::Error::from)?;
            writeln!(out, "}}")?;
        }
    }
    Ok(())
}
