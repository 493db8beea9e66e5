//! Printing where every bullet is, frame by frame.

use std::io::Write;

use anyhow::Result;
use tamayoke_sim::{Game, Input};

/// Writes one line of JSON for each of the first `frames` frames that is divisible by `every`.
pub fn write(mut game: Game, frames: u32, every: u32, out: &mut impl Write) -> Result<()> {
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
