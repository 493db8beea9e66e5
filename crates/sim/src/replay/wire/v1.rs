//! Version 1, released in 0.1.0. Its rules are always revision 1.

use serde::{Deserialize, Serialize};

use super::list::at_most;

#[derive(Deserialize)]
pub struct Body {
    pub name: String,
    pub practice: bool,
    pub options: Options,
    pub files: Files,
    /// Left, right, up, down, focus, shoot, bomb and continue.
    pub inputs: Vec<[bool; 8]>,
    pub checks: Checks,
}

#[derive(Serialize, Deserialize)]
pub struct Options {
    pub seed: u64,
    pub rank: f64,
    #[serde(deserialize_with = "at_most")]
    pub params: Vec<(String, String)>,
    /// Its script, so that it passes the same checks when it is read back.
    pub ship: Option<Vec<u8>>,
    pub power: Option<u32>,
    pub lives: Option<u32>,
    pub bombs: Option<u32>,
    pub invincible: bool,
    pub rand: Option<f64>,
    pub looping: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Files {
    pub language: Language,
    pub name: String,
    pub source: Vec<u8>,
    #[serde(deserialize_with = "at_most")]
    pub others: Vec<(String, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
pub enum Language {
    Luau,
    BulletMl,
}

#[derive(Serialize, Deserialize)]
pub struct Checks {
    pub marks: Vec<u8>,
    pub checkpoints: Vec<[u8; 8]>,
    pub last_fingerprint: [u8; 8],
    #[serde(deserialize_with = "at_most")]
    pub landmarks: Vec<(u32, Landmark)>,
    pub score: u64,
    pub misses: u32,
    pub outcome: Outcome,
}

#[derive(Serialize, Deserialize)]
pub enum Landmark {
    Stage(u32),
    Phase,
    Miss,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Playing,
    Cleared,
    GameOver,
}
