//! Picks the game's three faces out of the font pack, so that the rest stay out of the binary.

use std::{env, fs, io, path::PathBuf};

/// File names, with each face's place in the pack. A test in `draw/fonts.rs` checks the places.
const FACES: [(&str, usize); 3] = [("upright", 4), ("italic", 5), ("mono", 16)];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let pack: Vec<_> = typst_assets::fonts().collect();
    FACES.iter().try_for_each(|&(name, place)| fs::write(out.join(name), pack[place]))
}
