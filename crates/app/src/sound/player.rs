//! Plays a phrase, giving each note a voice when its time comes.

use glam::Vec4;

use super::score::{Note, Phrase};
use super::voice::{BLOCK, Block, Voice};

/// The most notes that a phrase sounds at once. Any more are left out.
pub const MOST_VOICES: usize = 64;

pub struct Player {
    phrase: &'static Phrase,
    looping: bool,
    rate: f32,
    /// Seconds into the phrase, while it runs.
    clock: Option<f64>,
    next_note: usize,
    semitones: f32,
    pan: f32,
    voices: Vec<Voice>,
    random: fastrand::Rng,
}

impl Player {
    pub fn new(phrase: &'static Phrase, looping: bool, rate: f32) -> Self {
        let (voices, random) = (Vec::with_capacity(MOST_VOICES), fastrand::Rng::with_seed(1));
        Self { phrase, looping, rate, clock: None, next_note: 0, semitones: 0.0, pan: 0.0, voices, random }
    }

    /// Starts from the top, moved by `semitones` and `pan`. Notes that are sounding ring on.
    pub fn start(&mut self, semitones: f32, pan: f32) {
        (self.clock, self.next_note, self.semitones, self.pan) = (Some(0.0), 0, semitones, pan);
    }

    pub fn silence(&mut self) {
        self.voices.clear();
    }

    pub fn is_running(&self) -> bool {
        self.clock.is_some()
    }

    /// Adds the next block to `out`, at a gain that slides from `from` to `to`.
    pub fn add_to(&mut self, out: &mut Block, from: f32, to: f32) {
        self.advance();
        if self.voices.is_empty() {
            return;
        }
        let mut block = [Vec4::ZERO; BLOCK];
        self.voices.retain_mut(|voice| voice.add_to(&mut block));
        for (index, (out, frame)) in out.iter_mut().zip(block).enumerate() {
            *out += frame * (from + (to - from) * index as f32 / BLOCK as f32);
        }
    }

    fn advance(&mut self) {
        let Some(clock) = self.clock else { return };
        let clock = clock + BLOCK as f64 / f64::from(self.rate);
        self.sound_notes_before(clock);
        self.clock = (clock < self.phrase.seconds).then_some(clock);
        if self.clock.is_none() && self.looping {
            // The voices stay, so the last notes ring on into the first.
            (self.clock, self.next_note) = (Some(clock - self.phrase.seconds), 0);
            self.sound_notes_before(clock - self.phrase.seconds);
        }
    }

    fn sound_notes_before(&mut self, time: f64) {
        while let Some(note) = self.phrase.notes.get(self.next_note).filter(|note| note.start < time) {
            self.next_note += 1;
            if self.voices.len() < MOST_VOICES {
                let note = Note { pitch: note.pitch + self.semitones, pan: note.pan + self.pan, ..*note };
                self.voices.push(Voice::new(note, self.rate, self.random.fork()));
            }
        }
    }
}
