//! Plays one piece: a phrase, giving each note a voice when its time comes, or a recording.

use std::sync::Arc;

use glam::{Vec4, vec2};

use super::recording::Recording;
use super::score::{Note, Phrase};
use super::voice::{BLOCK, Block, Voice};

/// The most notes that a phrase sounds at once. Any more are left out.
pub const MOST_VOICES: usize = 64;
/// The most times that a recording sounds at once, and the seconds from one to the next.
const MOST_PASSES: usize = 8;
const PASS_GAP: f64 = 0.07;

/// A piece of music, or a sound effect.
#[derive(Clone)]
pub struct Piece {
    pub source: Source,
    pub gain: f32,
}

#[derive(Clone)]
pub enum Source {
    Notes(Arc<Phrase>),
    Recording(Arc<Recording>),
}

/// One playing of a recording.
struct Pass {
    /// In the recording's frames.
    position: f64,
    step: f64,
    pan: f32,
}

pub struct Player {
    piece: Option<Piece>,
    looping: bool,
    rate: f32,
    /// Seconds since the start, until it may start again.
    clock: Option<f64>,
    next_note: usize,
    semitones: f32,
    pan: f32,
    voices: Vec<Voice>,
    passes: Vec<Pass>,
    random: fastrand::Rng,
}

impl Player {
    pub fn new(looping: bool, rate: f32) -> Self {
        let (voices, passes) = (Vec::with_capacity(MOST_VOICES), Vec::with_capacity(MOST_PASSES));
        let random = fastrand::Rng::with_seed(1);
        Self { piece: None, looping, rate, clock: None, next_note: 0, semitones: 0.0, pan: 0.0, voices, passes, random }
    }

    /// Falls silent, and takes `piece` for the next start.
    pub fn load(&mut self, piece: Option<Piece>) {
        (self.piece, self.clock) = (piece, None);
        self.voices.clear();
        self.passes.clear();
    }

    /// Starts from the top, moved by `semitones` and `pan`. What is sounding rings on.
    pub fn start(&mut self, semitones: f32, pan: f32) {
        let Some(piece) = &self.piece else { return };
        (self.clock, self.next_note, self.semitones, self.pan) = (Some(0.0), 0, semitones, pan);
        if let Source::Recording(recording) = &piece.source {
            if self.passes.len() == MOST_PASSES {
                self.passes.remove(0);
            }
            let step = recording.rate * f64::from((semitones / 12.0).exp2() / self.rate);
            self.passes.push(Pass { position: 0.0, step, pan });
        }
    }

    /// Whether it is too soon to start again.
    pub fn is_running(&self) -> bool {
        self.clock.is_some()
    }

    /// Whether its piece has yet to end, though notes may ring on after that.
    pub fn is_playing(&self) -> bool {
        self.is_running() || !self.passes.is_empty()
    }

    /// Adds the next block to `out`, at a gain that slides from `from` to `to`.
    pub fn add_to(&mut self, out: &mut Block, from: f32, to: f32) {
        let is_heard = self.is_playing() || !self.voices.is_empty();
        let Some(Piece { source, gain }) = self.piece.as_ref().filter(|_| is_heard).cloned() else { return };
        let mut block = [Vec4::ZERO; BLOCK];
        self.clock = self.clock.map(|clock| clock + BLOCK as f64 / f64::from(self.rate));
        match &source {
            Source::Notes(phrase) => {
                self.advance(phrase);
                self.voices.retain_mut(|voice| voice.add_to(&mut block));
            }
            Source::Recording(recording) => {
                self.clock.take_if(|clock| *clock >= PASS_GAP);
                self.passes.retain_mut(|pass| pass.add_to(recording, &mut block));
            }
        }
        for (index, (out, frame)) in out.iter_mut().zip(block).enumerate() {
            *out += frame * gain * (from + (to - from) * index as f32 / BLOCK as f32);
        }
    }

    fn advance(&mut self, phrase: &Phrase) {
        let Some(clock) = self.clock else { return };
        self.sound_notes_before(phrase, clock);
        self.clock = (clock < phrase.seconds).then_some(clock);
        if self.clock.is_none() && self.looping {
            // The voices stay, so the last notes ring on into the first.
            (self.clock, self.next_note) = (Some(clock - phrase.seconds), 0);
            self.sound_notes_before(phrase, clock - phrase.seconds);
        }
    }

    fn sound_notes_before(&mut self, phrase: &Phrase, time: f64) {
        while let Some(note) = phrase.notes.get(self.next_note).filter(|note| note.start < time) {
            self.next_note += 1;
            if self.voices.len() < MOST_VOICES {
                let note = Note { pitch: note.pitch + self.semitones, pan: note.pan + self.pan, ..*note };
                self.voices.push(Voice::new(note, self.rate, self.random.fork()));
            }
        }
    }
}

impl Pass {
    /// Returns whether it has more. It waits for frames that are not decoded yet.
    fn add_to(&mut self, recording: &Recording, out: &mut Block) -> bool {
        if !recording.is_ready(self.position) {
            return true;
        }
        let balance = vec2(1.0 - self.pan.max(0.0), 1.0 + self.pan.min(0.0));
        for frame in out {
            *frame += (recording.at(self.position) * balance).extend(0.0).extend(0.0);
            self.position += self.step;
        }
        recording.wrapped(self.position).inspect(|&position| self.position = position).is_some()
    }
}
