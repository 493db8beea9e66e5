//! Mixes the music and the cues that the game wishes for.

use std::sync::{Mutex, Weak};

use glam::Vec4;

use super::library;
use super::library::{Cue, Track};
use super::player::Player;
use super::reverb::Reverb;
use super::voice::{BLOCK, Block};

/// No sample goes past this.
pub const CEILING: f32 = 0.89;
/// Seconds for a track to fade out. The next comes in at once, so that its first beat is heard.
const FADE: f32 = 0.8;
/// Seconds for a pause or a change of volume.
const SLIDE: f32 = 0.06;
/// Seconds for the limiter to let go.
const RECOVERY: f32 = 0.25;

/// What the game wants to hear. Its size is fixed, however much is asked and whether or not a device listens.
#[derive(Clone, Copy)]
pub struct Requests {
    pub track: Option<Track>,
    pub paused: bool,
    /// For the music and for the cues.
    pub gains: [f32; 2],
    /// The pan of each cue that is waiting to be played.
    pub cues: [Option<f32>; Cue::ALL.len()],
}

impl Default for Requests {
    fn default() -> Self {
        Self { track: None, paused: false, gains: [1.0; 2], cues: [None; _] }
    }
}

impl Requests {
    pub fn cue(&mut self, cue: Cue, pan: f32) {
        self.cues[cue as usize] = Some(if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) });
    }
}

/// An endless stream of stereo frames. Making them allocates nothing and never waits for the game.
pub struct Mixer {
    source: Weak<Mutex<Requests>>,
    requests: Requests,
    rate: f32,
    /// A player and its level for each track, so that any number can be fading.
    tracks: Vec<(Player, f32)>,
    cues: Vec<(Player, f32)>,
    playing: Option<Track>,
    reverb: Reverb,
    random: fastrand::Rng,
    /// The limiter's gain.
    limit: f32,
    block: Block,
    /// Frames of `block` that have been given out.
    spent: usize,
}

impl Mixer {
    pub(super) fn new(source: Weak<Mutex<Requests>>, rate: f32) -> Self {
        library::load();
        let mut mixer = Self {
            source,
            requests: Requests::default(),
            rate,
            tracks: Track::ALL.iter().map(|track| (Player::new(track.phrase(), true, rate), 0.0)).collect(),
            cues: Cue::ALL.iter().map(|cue| (Player::new(cue.phrase(), false, rate), 0.0)).collect(),
            playing: None,
            reverb: Reverb::new(rate),
            random: fastrand::Rng::with_seed(0),
            limit: 1.0,
            block: [Vec4::ZERO; BLOCK],
            spent: BLOCK,
        };
        // Cues from before there was a device are stale.
        mixer.collect_wishes();
        mixer.requests.cues.fill(None);
        mixer
    }

    /// Frames a second.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    fn collect_wishes(&mut self) {
        match self.source.upgrade() {
            Some(source) => {
                if let Ok(mut requests) = source.try_lock() {
                    self.requests = *requests;
                    requests.cues.fill(None);
                }
            }
            None => self.requests.track = None,
        }
    }

    fn mix(&mut self) {
        self.collect_wishes();
        self.block.fill(Vec4::ZERO);
        let seconds = BLOCK as f32 / self.rate;
        self.mix_cues();
        self.mix_music(seconds);
        self.reverb.apply(&mut self.block);
        for frame in &mut self.block {
            self.limit += (1.0 - self.limit) / (RECOVERY * self.rate);
            self.limit = self.limit.min(CEILING / frame.x.abs().max(frame.y.abs()));
            *frame *= self.limit;
        }
    }

    fn mix_music(&mut self, seconds: f32) {
        let Requests { track, paused, gains: [gain, _], .. } = self.requests;
        // The jingle has a key of its own, so the music waits for it.
        let paused = paused || self.cues[Cue::Clear as usize].0.is_running();
        if self.playing != track {
            self.playing = track;
            // One that has not quite faded out just comes back.
            if let Some((player, level @ 0.0)) = track.map(|track| &mut self.tracks[track as usize]) {
                player.silence();
                player.start(0.0, 0.0);
                *level = if paused { 0.0 } else { gain };
            }
        }
        for (&each, (player, level)) in Track::ALL.iter().zip(&mut self.tracks) {
            let chosen = track == Some(each);
            let target = if chosen && !paused { gain } else { 0.0 };
            let most = if chosen { seconds / SLIDE } else { seconds / FADE * gain.max(*level).max(0.01) };
            let before = *level;
            *level = target.clamp(before - most, before + most);
            if before > 0.0 || *level > 0.0 {
                player.add_to(&mut self.block, before, *level);
            }
        }
    }

    fn mix_cues(&mut self) {
        let gain = self.requests.gains[1];
        for ((cue, command), (player, level)) in Cue::ALL.iter().zip(&mut self.requests.cues).zip(&mut self.cues) {
            if let Some(pan) = command.take().filter(|_| !player.is_running()) {
                player.start((self.random.f32() * 2.0 - 1.0) * cue.spread(), pan);
            }
            player.add_to(&mut self.block, std::mem::replace(level, gain), gain);
        }
    }
}

impl Iterator for Mixer {
    type Item = [f32; 2];

    fn next(&mut self) -> Option<[f32; 2]> {
        if self.spent == BLOCK {
            self.mix();
            self.spent = 0;
        }
        let frame = self.block[self.spent];
        self.spent += 1;
        Some([frame.x, frame.y])
    }
}
