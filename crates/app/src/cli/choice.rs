//! The pattern that a command is given.

use std::path::PathBuf;

use clap::Args;

use crate::pack::source::StartOptions;

#[derive(Debug, Args)]
pub struct Choice {
    /// A built-in's name (see `list`), or the path of a .luau or BulletML .xml file
    pub pattern: PathBuf,
    #[command(flatten)]
    pub settings: StartOptions,
}
