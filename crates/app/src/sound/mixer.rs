//! Mixes the music and the cues that the game asks for.

use std::sync::{Arc, Mutex, Weak};

use glam::Vec4;
use tamayoke_sim::Name;

use super::cue::Cue;
use super::library::Effects;
use super::player::{Piece, Player};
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
/// How many of a script's different sounds can play at once.
const MOST_SCRIPTED: usize = 16;

/// A sound that a script has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scripted {
    pub name: Name,
    pub pan: f32,
    pub volume: f32,
    pub semitones: f32,
}

/// What the game wants to hear. Its size is fixed, however much is asked and whether or not a device listens.
#[derive(Clone)]
pub struct Requests {
    /// The music's name.
    pub track: Option<Name>,
    /// That music and the cues, once they have been read.
    pub music: Option<Arc<Piece>>,
    pub pieces: Option<Arc<Effects>>,
    pub paused: bool,
    /// For the music and for the cues.
    pub gains: [f32; 2],
    /// The pan of each cue that is waiting to be played.
    pub cues: [Option<f32>; Cue::ALL.len()],
    pub scripted: [Option<Scripted>; MOST_SCRIPTED],
}

impl Default for Requests {
    fn default() -> Self {
        let (cues, scripted) = ([None; _], [None; _]);
        Self { track: None, music: None, pieces: None, paused: false, gains: [1.0; 2], cues, scripted }
    }
}

impl Requests {
    pub fn cue(&mut self, cue: Cue, pan: f32) {
        self.cues[cue as usize] = Some(if pan.is_nan() { 0.0 } else { pan.clamp(-1.0, 1.0) });
    }

    pub fn script(&mut self, sound: Scripted) {
        let slot = self.scripted.iter_mut().find(|slot| slot.is_none_or(|other| other.name == sound.name));
        slot.into_iter().for_each(|slot| *slot = Some(sound));
    }
}

/// An endless stream of stereo frames. Making them allocates nothing and never waits for the game.
pub struct Mixer {
    source: Weak<Mutex<Requests>>,
    requests: Requests,
    rate: f32,
    /// Each player and its level. The first has the music, and the rest what is fading out.
    tracks: [(Player, f32); 4],
    cues: Vec<(Player, f32)>,
    /// Each with its sound's name and volume, the last to start first.
    scripted: [(Player, Name, f32); MOST_SCRIPTED],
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
        let mut mixer = Self {
            source,
            requests: Requests::default(),
            rate,
            tracks: std::array::from_fn(|_| (Player::new(true, rate), 0.0)),
            cues: Cue::ALL.iter().map(|_| (Player::new(false, rate), 0.0)).collect(),
            scripted: std::array::from_fn(|_| (Player::new(false, rate), Name::default(), 0.0)),
            reverb: Reverb::new(rate),
            random: fastrand::Rng::with_seed(0),
            limit: 1.0,
            block: [Vec4::ZERO; BLOCK],
            spent: BLOCK,
        };
        // Cues from before there was a device are stale.
        mixer.collect_requests();
        (mixer.requests.cues, mixer.requests.scripted) = ([None; _], [None; _]);
        mixer
    }

    /// Frames a second.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    fn collect_requests(&mut self) {
        let requests = match self.source.upgrade() {
            Some(source) => {
                let Ok(mut shared) = source.try_lock() else { return };
                let requests = shared.clone();
                (shared.cues, shared.scripted) = ([None; _], [None; _]);
                requests
            }
            None => Requests { music: None, ..self.requests.clone() },
        };
        let before = std::mem::replace(&mut self.requests, requests);
        let Requests { music, pieces, gains: [gain, _], .. } = &self.requests;
        if before.pieces.as_ref().map(Arc::as_ptr) != pieces.as_ref().map(Arc::as_ptr) {
            let pieces = Cue::ALL.iter().map(|cue| pieces.as_ref()?.get(cue.name()).cloned());
            self.cues.iter_mut().zip(pieces).for_each(|((player, _), piece)| player.load(piece));
            self.scripted.iter_mut().for_each(|(_, name, _)| *name = Name::default());
        }
        if before.music.as_ref().map(Arc::as_ptr) != music.as_ref().map(Arc::as_ptr) {
            let level = if self.is_music_held() { 0.0 } else { *gain };
            // The quietest gives way.
            self.tracks.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
            self.tracks[0].0.load(music.as_deref().cloned());
            self.tracks[0].0.start(0.0, 0.0);
            self.tracks[0].1 = if music.is_some() { level } else { 0.0 };
        }
    }

    /// The jingle has a key of its own, so the music waits for it.
    fn is_music_held(&self) -> bool {
        let clear = Cue::Clear as usize;
        self.requests.paused || self.requests.cues[clear].is_some() || self.cues[clear].0.is_playing()
    }

    fn mix(&mut self) {
        self.collect_requests();
        self.block.fill(Vec4::ZERO);
        let seconds = BLOCK as f32 / self.rate;
        self.mix_cues();
        self.mix_scripted();
        self.mix_music(seconds);
        self.reverb.apply(&mut self.block);
        for frame in &mut self.block {
            self.limit += (1.0 - self.limit) / (RECOVERY * self.rate);
            self.limit = self.limit.min(CEILING / frame.x.abs().max(frame.y.abs()));
            *frame *= self.limit;
        }
    }

    fn mix_music(&mut self, seconds: f32) {
        let (gain, is_held) = (self.requests.gains[0], self.is_music_held() || self.requests.music.is_none());
        for (index, (player, level)) in self.tracks.iter_mut().enumerate() {
            let chosen = index == 0;
            let target = if chosen && !is_held { gain } else { 0.0 };
            let most = if chosen { seconds / SLIDE } else { seconds / FADE * gain.max(*level).max(0.01) };
            let before = *level;
            *level = target.clamp(before - most, before + most);
            if before > 0.0 || *level > 0.0 {
                player.add_to(&mut self.block, before, *level);
            } else if !chosen {
                player.load(None);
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

    fn mix_scripted(&mut self) {
        for sound in self.requests.scripted.iter_mut().filter_map(Option::take) {
            // Its own player, or else the one that started longest ago.
            let own = self.scripted.iter().position(|(_, name, _)| *name == sound.name);
            self.scripted[..=own.unwrap_or(MOST_SCRIPTED - 1)].rotate_right(1);
            let (player, name, volume) = &mut self.scripted[0];
            if own.is_none() {
                player.load(self.requests.pieces.as_ref().and_then(|pieces| pieces.get(sound.name.name())).cloned());
            }
            if !player.is_running() {
                (*name, *volume) = (sound.name, sound.volume);
                player.start(sound.semitones, sound.pan);
            }
        }
        for (player, _, volume) in &mut self.scripted {
            let gain = self.requests.gains[1] * *volume;
            player.add_to(&mut self.block, gain, gain);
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
