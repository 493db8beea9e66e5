//! Reading a game's music and sounds.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::player::{Piece, Source};
use super::recording::Recording;
use super::score::Score;
use crate::pack::media::{File, Media};
use crate::platform::files::has_extension;

/// A recording is mastered up to full scale, and effects need room above it.
const RECORDING_GAIN: f32 = 0.5;

/// Every sound effect by its name.
pub type Effects = HashMap<String, Piece>;

/// Gives `begin` the music in `file` as soon as it can start, and returns when it is all read.
pub fn read_music(file: &File, mut begin: impl FnMut(Piece)) {
    file.reported(read(file, true, &mut |_, piece| begin(piece)));
}

/// The game's own where it has one that can be read, and otherwise the kit's.
pub fn read_effects(media: &Media) -> Effects {
    let read_file = |file: &File| {
        let mut pieces = Vec::new();
        let read = read(file, false, &mut |name, piece| pieces.push((name.to_lowercase(), piece)));
        file.reported(read).map_or_default(|()| pieces)
    };
    media.sounds.iter().flat_map(read_file).collect()
}

/// Reads all the music and sounds, so that what is wrong with them is reported.
pub fn check(media: &Media) {
    read_effects(media);
    for file in media.music.values() {
        let mut held = None;
        read_music(file, |piece| held = Some(piece));
    }
}

/// Gives `found` each piece in `file`, with its name.
fn read(file: &File, is_music: bool, found: &mut dyn FnMut(&str, Piece)) -> Result<()> {
    let (bytes, place, decibels) = (file.read()?, file.display(), file.options.volume.unwrap_or(0.0));
    ensure!((-60.0..=12.0).contains(&decibels), "{place}: the volume must be from -60 to 12 decibels");
    let gain = 10_f32.powf(decibels / 20.0);
    if !has_extension(Path::new(&file.path), &["score"]) {
        let begin =
            |sound| found(&file.name(), Piece { source: Source::Recording(sound), gain: gain * RECORDING_GAIN });
        return Recording::decode(bytes, &file.options, is_music, begin).context(place);
    }
    let score = Score::parse(&place, &String::from_utf8_lossy(&bytes)).map_err(|error| anyhow!(error))?;
    let is_whole = score.whole.seconds > 0.0;
    ensure!(is_whole || !is_music, "{place}: music needs a `play` line");
    for (name, phrase) in if is_whole { vec![(file.name(), score.whole)] } else { score.sections } {
        found(&name, Piece { source: Source::Notes(Arc::new(phrase)), gain });
    }
    Ok(())
}
