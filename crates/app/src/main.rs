//! The `tamayoke` command.

fn main() {}
