//! Has Cargo notice a file that is added to an embedded folder.

fn main() {
    println!("cargo::rerun-if-changed=patterns");
    println!("cargo::rerun-if-changed=stages");
}
