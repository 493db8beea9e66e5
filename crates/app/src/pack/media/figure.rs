//! A figure: layers of pictures and other figures, placed by formulas.

use anyhow::{Result, ensure};
use serde::{Deserialize, Deserializer};
use tamayoke_sim::Color;

use super::formula::Formula;

const MOST_BYTES: usize = 64 << 10;

/// All of a figure's file.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// Back to front.
    pub layers: Vec<Layer>,
}

/// What is not given leaves a picture as large as the figure, and upright at its centre.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "docs/media.md has them")]
pub struct Layer {
    #[serde(deserialize_with = "name")]
    pub picture: Option<String>,
    #[serde(deserialize_with = "name")]
    pub figure: Option<String>,
    pub copies: Option<u8>,
    pub x: Option<Formula>,
    pub y: Option<Formula>,
    pub angle: Option<Formula>,
    pub distance: Option<Formula>,
    pub rotation: Option<Formula>,
    pub size: Option<Formula>,
    pub width: Option<Formula>,
    pub height: Option<Formula>,
    #[serde(deserialize_with = "crate::pack::palette::color")]
    pub color: Option<Color>,
    pub own: Option<Formula>,
    pub opacity: Option<Formula>,
    pub glow: Option<Formula>,
    pub frame: Option<Formula>,
    pub tile: bool,
}

impl Figure {
    pub(super) fn parse(bytes: Vec<u8>) -> Result<Self> {
        ensure!(bytes.len() <= MOST_BYTES, "a figure has at most {MOST_BYTES} bytes");
        let figure: Self = toml::from_slice(&bytes)?;
        for (number, layer) in (1..).zip(&figure.layers) {
            ensure!(layer.picture.is_some() != layer.figure.is_some(), "layer {number} needs a picture or a figure");
        }
        Ok(figure)
    }
}

fn name<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    String::deserialize(from).map(|name| Some(name.trim().to_lowercase()))
}
