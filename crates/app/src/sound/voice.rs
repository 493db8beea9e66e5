//! One sounding note: a sum of sines and a band of noise.
//!
//! A sine that would come near half the sample rate is left out, so nothing aliases.

use std::f32::consts::{FRAC_PI_4, PI, TAU};

use glam::{Vec4, vec4};

use super::instrument::{MOST_PARTIALS, Noise};
use super::score::Note;

/// Frames between updates of pitch and envelope.
pub const BLOCK: usize = 64;
/// Frames of left, right, and what is sent to the reverb.
pub type Block = [Vec4; BLOCK];

/// Anything weaker than this (-60 dB) is over.
const FAINT: f32 = 1e-3;
/// The highest frequency made, as a share of the sample rate.
const HIGHEST: f32 = 0.45;
const VIBRATO_HZ: f32 = 5.4;

/// Four sines, each a point that turns and shrinks a little every frame.
#[derive(Clone, Copy, Default)]
struct Sines {
    cos: Vec4,
    sin: Vec4,
    ratio: Vec4,
    shrink: Vec4,
    turn: (Vec4, Vec4),
}

impl Sines {
    /// Sets the fundamental to `cycles` a frame.
    fn tune(&mut self, cycles: f32) {
        let cycles = self.ratio * cycles;
        let shrink = Vec4::select(cycles.cmplt(Vec4::splat(HIGHEST)), self.shrink, Vec4::ZERO);
        self.turn = ((cycles * TAU).map(f32::cos) * shrink, (cycles * TAU).map(f32::sin) * shrink);
    }

    /// Returns whether any can still be heard.
    fn add_to(&mut self, out: &mut [Vec4; BLOCK]) -> bool {
        let (mut cos, mut sin, (turn_cos, turn_sin)) = (self.cos, self.sin, self.turn);
        for frame in out {
            (cos, sin) = (cos * turn_cos - sin * turn_sin, sin * turn_cos + cos * turn_sin);
            *frame += sin;
        }
        // Zeroing the faint ones keeps them from becoming denormal, which is slow.
        let heard = (cos * cos + sin * sin).cmpgt(Vec4::splat(FAINT * FAINT));
        (self.cos, self.sin) = (Vec4::select(heard, cos, Vec4::ZERO), Vec4::select(heard, sin, Vec4::ZERO));
        heard.any()
    }
}

pub struct Voice {
    note: Note,
    rate: f32,
    /// Seconds since it began.
    age: f32,
    sines: [Option<Sines>; MOST_PARTIALS / 4],
    /// The pitch that the sines were last tuned to.
    tuned: f32,
    /// The noise filter's two integrators.
    filter: [f32; 2],
    random: fastrand::Rng,
    envelope: f32,
    /// Its gain in each lane of a [`Block`].
    lanes: Vec4,
}

impl Voice {
    pub fn new(note: Note, rate: f32, mut random: fastrand::Rng) -> Self {
        let mut sines = [None::<Sines>; _];
        for (index, &(ratio, level, decay)) in note.instrument.partials.iter().enumerate() {
            let (group, lane) = (sines[index / 4].get_or_insert_default(), index % 4);
            // Overtones that all started in step would make a tall, wasteful peak.
            let (sin, cos) = if index == 0 { 0.0 } else { random.f32() * TAU }.sin_cos();
            (group.cos[lane], group.sin[lane]) = (cos * level, sin * level);
            (group.ratio[lane], group.shrink[lane]) = (ratio, (-decay / rate).exp());
        }
        let (right, left) = ((note.pan.clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
        let lanes = vec4(left, right, note.instrument.reverb, 0.0) * note.gain;
        Self { note, rate, age: 0.0, sines, tuned: f32::NAN, filter: [0.0; 2], random, envelope: 0.0, lanes }
    }

    /// Adds its next block to `out`, and returns whether it has more.
    pub fn add_to(&mut self, out: &mut Block) -> bool {
        let (instrument, pitch) = (self.note.instrument, self.pitch());
        let cycles = 440.0 * ((pitch - 69.0) / 12.0).exp2() / self.rate;
        let retune = std::mem::replace(&mut self.tuned, pitch) != pitch;
        let mut tone = [Vec4::ZERO; BLOCK];
        for sines in &mut self.sines {
            sines.take_if(|sines| {
                if retune {
                    sines.tune(cycles);
                }
                !sines.add_to(&mut tone)
            });
        }
        let noisy = instrument.noise.is_some_and(|noise| self.add_noise(noise, cycles, &mut tone));

        self.age += BLOCK as f32 / self.rate;
        let release = (-(self.age - self.note.seconds).max(0.0) / instrument.release).exp();
        let goes_on = release > FAINT * 4.0 && (noisy || self.sines.iter().any(Option::is_some));
        let target = if goes_on { (self.age / instrument.attack).min(1.0) * release } else { 0.0 };
        let step = (target - self.envelope) / BLOCK as f32;
        for (out, tone) in out.iter_mut().zip(&tone) {
            self.envelope += step;
            *out += self.lanes * (tone.element_sum() * self.envelope);
        }
        goes_on
    }

    fn pitch(&self) -> f32 {
        let (instrument, age) = (self.note.instrument, self.age);
        let (semitones, seconds) = instrument.scoop;
        let scoop = semitones * (1.0 - age / seconds).max(0.0).powi(3);
        // As a player would, it holds a note steady before it lets it waver.
        let vibrato = instrument.vibrato * ((age - 0.18) / 0.35).clamp(0.0, 1.0) * (age * VIBRATO_HZ * TAU).sin();
        self.note.pitch + self.note.glide * (age / self.note.seconds).min(1.0) + scoop + vibrato
    }

    /// Returns whether it can still be heard.
    fn add_noise(&mut self, noise: Noise, cycles: f32, out: &mut [Vec4; BLOCK]) -> bool {
        let level = noise.level * (-noise.decay * self.age).exp();
        if level < FAINT {
            return false;
        }
        // A state-variable band-pass, scaled so that its level depends on neither its width nor the sample rate.
        let slope = (PI * (cycles * noise.ratio).min(HIGHEST * 0.9)).tan();
        let damping = 1.0 / (1.0 + slope * (slope + noise.width));
        let chance = noise.pops.map_or(1.0, |pops| pops / self.rate);
        let scale = level * (1.5 * noise.width / (slope * damping * chance)).sqrt();
        let [mut band_state, mut low_state] = self.filter;
        for frame in out {
            let draw = self.random.f32() / chance;
            // The offset keeps the filter from becoming denormal between pops.
            let white = if draw < 1.0 { draw * 2.0 - 1.0 } else { (draw * chance - 0.5) * 1e-9 };
            let band = (band_state + slope * (white - low_state)) * damping;
            band_state = 2.0 * band - band_state;
            low_state += 2.0 * slope * band;
            frame.x += band * scale;
        }
        self.filter = [band_state, low_state];
        true
    }
}
