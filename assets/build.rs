//! Has Cargo notice a file that is added to an embedded folder.

fn main() {
    for folder in ["games", "kit", "patterns"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
