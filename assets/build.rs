//! Has Cargo notice a file that is added to an embedded folder.

fn main() {
    for folder in ["game", "music", "patterns", "ships", "stages"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
