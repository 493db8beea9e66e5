//! Picks the game's three faces out of the font pack, so that the rest stay out of the binary, and sets it up for Windows.

use std::path::PathBuf;
use std::{env, fs, io};

/// File names, with each face's place in the pack. A test in `view/fonts.rs` checks the places.
const FACES: [(&str, usize); 3] = [("upright", 4), ("italic", 5), ("mono", 16)];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // The limits on scripts and XML assume as much stack as other platforms give the main thread.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        println!("cargo::rustc-link-arg-bins={}{}", if msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);
        // From Windows 11 24H2 on, this keeps a double click from opening a console at all.
        println!("cargo::rerun-if-changed=tamayoke.manifest");
        embed_manifest::embed_manifest_file("tamayoke.manifest").map_err(io::Error::other)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let pack: Vec<_> = typst_assets::fonts().collect();
    FACES.iter().try_for_each(|&(name, place)| fs::write(out.join(name), pack[place]))
}
