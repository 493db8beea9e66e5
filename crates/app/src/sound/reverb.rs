//! The night air: four delay lines that feed each other.

use glam::{Vec4, Vec4Swizzles, vec4};

use super::voice::Block;

/// Seconds for an echo to fall by 60 dB.
const DECAY: f32 = 1.9;
const LINE_SECONDS: [f32; 4] = [0.0437, 0.0593, 0.0719, 0.0971];
const DIFFUSER_SECONDS: [f32; 4] = [0.0047, 0.0083, 0.0131, 0.0223];
const DIFFUSION: f32 = 0.65;
/// The echoes keep between these, in hertz: lower is mud and higher is hiss.
const BAND: [f32; 2] = [180.0, 5500.0];

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(seconds: f32, rate: f32) -> Self {
        Self { samples: vec![0.0; (seconds * rate) as usize | 1], at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at = if self.at == 0 { self.samples.len() } else { self.at } - 1;
    }
}

pub struct Reverb {
    diffusers: [Delay; 4],
    lines: [Delay; 4],
    feedback: Vec4,
    /// One-pole coefficients for the ends of [`BAND`].
    poles: [f32; 2],
    rumble: f32,
    echoes: Vec4,
}

impl Reverb {
    pub fn new(rate: f32) -> Self {
        Self {
            diffusers: DIFFUSER_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            lines: LINE_SECONDS.map(|seconds| Delay::new(seconds, rate)),
            feedback: Vec4::from(LINE_SECONDS.map(|seconds| 0.001_f32.powf(seconds / DECAY))),
            poles: BAND.map(|hertz| 1.0 - (-std::f32::consts::TAU * hertz / rate).exp()),
            rumble: 0.0,
            echoes: Vec4::ZERO,
        }
    }

    /// Adds the echoes of the block's send to its left and right.
    pub fn apply(&mut self, block: &mut Block) {
        // Far too faint to hear, it keeps the echoes from becoming denormal.
        const TRICKLE: f32 = 1e-18;
        for frame in block {
            self.rumble += (frame.z + TRICKLE - self.rumble) * self.poles[0];
            let mut input = frame.z - self.rumble + TRICKLE;
            for diffuser in &mut self.diffusers {
                let (delayed, fed) = (diffuser.oldest(), input + diffuser.oldest() * DIFFUSION);
                diffuser.push(fed);
                input = delayed - fed * DIFFUSION;
            }
            let [a, b, c, d] = &mut self.lines;
            self.echoes += (vec4(a.oldest(), b.oldest(), c.oldest(), d.oldest()) - self.echoes) * self.poles[1];
            // A Householder reflection spreads each line over the others and loses nothing.
            let fed = self.echoes * self.feedback;
            let fed = fed.yzwx() - fed.element_sum() * 0.5 + vec4(0.5, -0.5, -0.5, 0.5) * input;
            a.push(fed.x);
            b.push(fed.y);
            c.push(fed.z);
            d.push(fed.w);
            frame.x += (self.echoes.x + self.echoes.z) * 0.5;
            frame.y += (self.echoes.y + self.echoes.w) * 0.5;
        }
    }
}
