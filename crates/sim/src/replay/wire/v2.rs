//! Version 2: the revision of the rules, and then this body.

use serde::{Deserialize, Serialize};

use super::list::at_most;
use super::v1;

#[derive(Serialize, Deserialize)]
pub struct Body {
    pub name: String,
    pub practice: bool,
    pub options: v1::Options,
    pub files: v1::Files,
    #[serde(deserialize_with = "at_most")]
    pub pictures: Vec<Picture>,
    /// A bit a button, from the lowest, in version 1's order. A new button takes the next bit.
    pub inputs: Vec<u32>,
    pub checks: v1::Checks,
}

#[derive(Serialize, Deserialize)]
pub struct Picture {
    pub path: String,
    pub key: Option<String>,
    pub width: u32,
    pub height: u32,
    /// Each RGBA byte less that of the pixel before, which deflates better.
    pub differences: Vec<u8>,
}

pub fn pack<const N: usize>(buttons: [bool; N]) -> u32 {
    buttons.iter().rev().fold(0, |bits, &held| bits << 1 | u32::from(held))
}

impl From<v1::Body> for Body {
    fn from(v1::Body { name, practice, options, files, inputs, checks }: v1::Body) -> Self {
        let inputs = inputs.into_iter().map(pack).collect();
        Self { name, practice, options, files, pictures: Vec::new(), inputs, checks }
    }
}
