//! Nobody listens here, so the sound is measured.

mod game;
mod levels;
mod recordings;
mod scores;

use std::f32::consts::TAU;

use super::Mixer;
use super::player::{Piece, Player, Source};
use super::voice::BLOCK;

/// Low enough to be quick. The levels are within a decibel of those at 48,000.
const RATE: u32 = 24_000;

fn record(mixer: &mut Mixer, seconds: f64) -> Vec<[f32; 2]> {
    let frames = (seconds * f64::from(mixer.rate())) as usize;
    mixer.take(frames).collect()
}

fn play(source: Source, seconds: usize) -> Vec<[f32; 2]> {
    let mut player = Player::new(true, RATE as f32);
    player.load(Some(Piece { source, gain: 1.0 }));
    player.start(0.0, 0.0);
    let blocks = (0..seconds * RATE as usize / BLOCK).flat_map(|_| {
        let mut block = [glam::Vec4::ZERO; BLOCK];
        player.add_to(&mut block, 1.0, 1.0);
        block.map(|frame| [frame.x, frame.y])
    });
    blocks.collect()
}

fn decibels(gain: f32) -> f32 {
    20.0 * gain.log10()
}

fn peak(frames: &[[f32; 2]]) -> f32 {
    assert!(frames.as_flattened().iter().all(|sample| sample.is_finite()));
    decibels(frames.as_flattened().iter().fold(0.0, |most, sample| sample.abs().max(most)))
}

/// The root mean square, in decibels.
fn level(frames: &[[f32; 2]]) -> f32 {
    let power: f64 = frames.as_flattened().iter().map(|&sample| f64::from(sample * sample)).sum();
    decibels((power / (2 * frames.len()) as f64).sqrt() as f32)
}

/// The left channel's strength at `hertz`, in decibels.
fn strength(frames: &[[f32; 2]], hertz: f32) -> f32 {
    let terms = frames.iter().enumerate().map(|(index, [left, _])| {
        let window = 1.0 - (TAU * index as f32 / frames.len() as f32).cos();
        glam::Vec2::from_angle(TAU * (hertz * index as f32 / RATE as f32).fract()) * left * window
    });
    decibels(terms.sum::<glam::Vec2>().length() * 2.0 / frames.len() as f32)
}
