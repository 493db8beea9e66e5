//! One file of media, with what `media.toml` says of it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::reports::Reports;
use crate::pack::store::Store;

/// How a file, or all in a folder, is read.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct FileOptions {
    pub(super) crisp: Option<bool>,
    pub(super) recolor: Option<bool>,
    pub(super) key: Option<String>,
    /// Columns and rows.
    pub(super) grid: Option<[u16; 2]>,
    pub(super) fps: Option<f32>,
    /// The cells of each.
    pub(super) animations: Option<BTreeMap<String, Vec<u16>>>,
    /// In decibels.
    pub volume: Option<f32>,
    /// In seconds.
    pub loop_start: Option<f64>,
    /// In seconds.
    pub loop_end: Option<f64>,
}

impl FileOptions {
    /// These, and what a `folder` around them adds.
    pub(super) fn within(self, folder: &Self) -> Self {
        Self {
            crisp: self.crisp.or(folder.crisp),
            recolor: self.recolor.or(folder.recolor),
            key: self.key.or(folder.key.clone()),
            grid: self.grid.or(folder.grid),
            fps: self.fps.or(folder.fps),
            animations: self.animations.or(folder.animations.clone()),
            volume: self.volume.or(folder.volume),
            loop_start: self.loop_start.or(folder.loop_start),
            loop_end: self.loop_end.or(folder.loop_end),
        }
    }
}

/// A file in a game, or in the kit.
#[derive(Clone)]
pub struct File {
    pub(super) store: Arc<Store>,
    pub(super) reports: Arc<Reports>,
    /// From the top of the game.
    pub path: String,
    /// What `media.toml` says of it.
    pub options: FileOptions,
}

impl File {
    /// What scripts call it.
    pub fn name(&self) -> String {
        Path::new(&self.path).file_stem().unwrap_or_default().to_string_lossy().trim().to_lowercase()
    }

    /// What messages call it.
    pub fn display(&self) -> String {
        self.store.display(&self.path)
    }

    /// Its content.
    pub fn read(&self) -> Result<Vec<u8>> {
        self.store.read_listed(&self.path).with_context(|| format!("cannot read {}", self.display()))
    }

    /// What `parse` makes of its content. A failure is reported under its name.
    pub fn load<T>(&self, parse: impl FnOnce(Vec<u8>) -> Result<T>) -> Option<T> {
        self.reported(self.read().and_then(|bytes| parse(bytes).with_context(|| self.display())))
    }

    /// Reports the error, if it is one.
    pub fn reported<T>(&self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.reports.fault(error)).ok()
    }
}
