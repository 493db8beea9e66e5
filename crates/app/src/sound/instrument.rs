//! What each instrument sounds like.

/// The most sines in an instrument.
pub const MOST_PARTIALS: usize = 12;

#[derive(Debug, PartialEq)]
pub struct Instrument {
    pub name: &'static str,
    /// For each sine: its frequency over the note's, its level, and how many times a second that falls by e.
    pub partials: &'static [(f32, f32, f32)],
    pub noise: Option<Noise>,
    /// Seconds to reach full strength.
    pub attack: f32,
    /// Seconds to fall by e once the note is let go.
    pub release: f32,
    /// The semitones by which a note starts off its pitch, and the seconds that it takes to settle.
    pub scoop: (f32, f32),
    /// In semitones.
    pub vibrato: f32,
    /// The share that is sent to the reverb.
    pub reverb: f32,
}

/// A band of noise: breath, a plectrum, a drum's slap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// Its centre over the note's frequency.
    pub ratio: f32,
    /// Its width over its centre.
    pub width: f32,
    pub level: f32,
    /// How many times a second it falls by e.
    pub decay: f32,
    /// If it is a crackle, the pops a second.
    pub pops: Option<f32>,
}

const fn noise(ratio: f32, width: f32, level: f32, decay: f32) -> Option<Noise> {
    Some(Noise { ratio, width, level, decay, pops: None })
}

const PLAIN: Instrument = Instrument {
    name: "",
    partials: &[],
    noise: None,
    attack: 0.002,
    release: 0.03,
    scoop: (0.0, 1.0),
    vibrato: 0.0,
    reverb: 0.25,
};

/// Rings out, however short its note.
const STRUCK: Instrument = Instrument { attack: 0.001, release: 2.0, ..PLAIN };

#[rustfmt::skip]
pub static INSTRUMENTS: &[Instrument] = &[
    Instrument {
        name: "flute", attack: 0.03, release: 0.04, scoop: (-0.7, 0.08), vibrato: 0.2, reverb: 0.5,
        partials: &[(1.0, 0.9, 0.15), (2.0, 0.26, 0.3), (3.0, 0.24, 0.4), (4.0, 0.06, 0.6), (5.0, 0.05, 0.8),
            (6.0, 0.015, 1.0), (7.0, 0.012, 1.5)],
        noise: noise(2.0, 0.5, 0.07, 1.6),
    },
    Instrument {
        name: "reed", attack: 0.018, release: 0.035, scoop: (-0.5, 0.06), vibrato: 0.17, reverb: 0.4,
        partials: &[(1.0, 0.62, 0.2), (2.0, 0.45, 0.25), (3.0, 0.42, 0.3), (4.0, 0.24, 0.5), (5.0, 0.2, 0.6),
            (6.0, 0.11, 0.8), (7.0, 0.08, 1.0), (8.0, 0.05, 1.2), (9.0, 0.035, 1.5), (10.0, 0.02, 2.0),
            (1.004, 0.14, 0.2), (1.995, 0.1, 0.3)],
        ..PLAIN
    },
    Instrument {
        name: "koto", release: 0.2, scoop: (0.2, 0.06), reverb: 0.4,
        partials: &[(1.0, 1.0, 2.4), (2.001, 0.7, 3.4), (3.003, 0.5, 4.6), (4.007, 0.34, 6.0), (5.013, 0.16, 8.0),
            (7.03, 0.12, 12.0), (8.05, 0.11, 15.0), (9.07, 0.07, 19.0)],
        noise: noise(7.0, 1.0, 0.16, 110.0), ..PLAIN
    },
    Instrument {
        name: "shamisen", release: 0.08, scoop: (0.45, 0.05),
        partials: &[(1.0, 0.8, 5.0), (2.0, 0.8, 5.0), (3.002, 0.66, 5.5), (4.004, 0.42, 6.0), (5.007, 0.42, 6.5),
            (6.01, 0.3, 7.0), (7.02, 0.26, 7.0), (8.03, 0.2, 8.0), (9.04, 0.16, 9.0), (10.05, 0.12, 10.0),
            (11.06, 0.09, 12.0), (13.1, 0.06, 14.0)],
        noise: noise(4.0, 1.6, 0.4, 90.0), ..PLAIN
    },
    Instrument {
        name: "bell", release: 0.45, reverb: 0.6,
        partials: &[(1.0, 0.9, 1.7), (1.003, 0.2, 1.4), (2.0, 0.3, 2.8), (3.0, 0.1, 4.0), (4.01, 0.22, 6.0),
            (5.43, 0.09, 12.0), (6.8, 0.05, 18.0), (8.93, 0.03, 26.0)],
        ..STRUCK
    },
    Instrument {
        name: "bamboo", reverb: 0.35,
        partials: &[(1.0, 1.4, 8.0), (2.0, 0.12, 14.0), (3.98, 0.45, 24.0), (9.2, 0.1, 60.0)],
        noise: noise(3.0, 1.0, 0.2, 160.0), ..STRUCK
    },
    Instrument {
        name: "sho", attack: 0.22, release: 0.13, reverb: 0.7,
        partials: &[(0.998, 0.5, 0.05), (1.003, 0.26, 0.05), (2.003, 0.3, 0.1), (1.994, 0.17, 0.1), (3.004, 0.18, 0.1),
            (3.992, 0.14, 0.15), (5.01, 0.07, 0.2), (6.0, 0.06, 0.2)],
        ..PLAIN
    },
    Instrument {
        name: "bass", attack: 0.005, reverb: 0.03,
        partials: &[(1.0, 0.9, 0.9), (2.0, 0.55, 1.5), (3.0, 0.3, 2.6), (4.0, 0.18, 4.0), (5.0, 0.1, 6.0),
            (6.0, 0.06, 8.0), (7.0, 0.04, 11.0), (8.0, 0.03, 14.0)],
        ..PLAIN
    },
    Instrument {
        name: "growl", attack: 0.003, release: 0.02, reverb: 0.03,
        partials: &[(1.0, 0.85, 0.8), (2.0, 0.55, 1.0), (3.0, 0.4, 1.6), (4.0, 0.3, 2.4), (5.0, 0.25, 3.4),
            (6.0, 0.21, 4.6), (7.0, 0.18, 6.0), (8.0, 0.16, 7.5), (9.0, 0.14, 9.0), (10.0, 0.12, 11.0),
            (12.0, 0.11, 14.0), (14.0, 0.09, 18.0)],
        ..PLAIN
    },
    Instrument {
        name: "taiko", scoop: (6.0, 0.09), reverb: 0.45,
        partials: &[(1.0, 1.0, 7.0), (1.59, 0.45, 12.0), (2.14, 0.32, 17.0), (2.65, 0.2, 24.0)],
        noise: noise(7.0, 1.5, 0.3, 45.0), ..STRUCK
    },
    Instrument {
        name: "kick", scoop: (22.0, 0.06), reverb: 0.02,
        partials: &[(1.0, 1.2, 15.0), (2.0, 0.2, 30.0)],
        noise: noise(16.0, 1.5, 0.14, 150.0), ..STRUCK
    },
    Instrument {
        name: "snare", scoop: (4.0, 0.03),
        partials: &[(1.0, 0.6, 28.0), (1.74, 0.3, 36.0)],
        noise: noise(14.0, 1.4, 0.55, 21.0), ..STRUCK
    },
    Instrument {
        name: "wood",
        partials: &[(1.0, 1.0, 48.0), (1.52, 0.4, 70.0), (2.71, 0.3, 100.0)],
        noise: noise(2.0, 1.0, 0.3, 170.0), ..STRUCK
    },
    Instrument {
        name: "kane",
        partials: &[(1.0, 0.6, 13.0), (1.51, 0.35, 16.0), (2.32, 0.45, 19.0), (3.17, 0.3, 24.0), (4.41, 0.2, 30.0)],
        ..STRUCK
    },
    Instrument { name: "hat", reverb: 0.1, noise: noise(2.0, 0.6, 0.7, 55.0), ..STRUCK },
    Instrument { name: "cymbal", noise: noise(2.0, 0.9, 0.6, 2.8), ..STRUCK },
    Instrument {
        name: "gong", attack: 0.004, reverb: 0.5,
        partials: &[(1.0, 0.7, 0.9), (1.012, 0.3, 0.8), (2.0, 0.45, 1.2), (2.38, 0.22, 1.5), (3.01, 0.3, 1.7),
            (4.16, 0.16, 2.4), (5.4, 0.13, 3.2), (8.2, 0.07, 5.0)],
        ..STRUCK
    },
    Instrument {
        name: "blip", release: 0.012, reverb: 0.12,
        partials: &[(1.0, 0.9, 3.0), (3.0, 0.25, 6.0), (5.0, 0.11, 10.0), (7.0, 0.05, 14.0)],
        ..PLAIN
    },
    Instrument { name: "whistle", attack: 0.02, partials: &[(1.0, 1.0, 0.5)], noise: noise(1.0, 0.1, 0.3, 0.5), ..PLAIN },
    Instrument { name: "wind", attack: 0.25, release: 0.08, noise: noise(1.0, 0.6, 0.7, 0.0), ..PLAIN },
    Instrument { name: "burst", release: 0.07, reverb: 0.4, noise: noise(1.0, 1.3, 0.8, 3.5), ..PLAIN },
    Instrument {
        name: "crackle", attack: 0.04, release: 0.2, reverb: 0.5,
        noise: Some(Noise { ratio: 1.0, width: 0.5, level: 0.14, decay: 1.6, pops: Some(90.0) }), ..PLAIN
    },
];
