//! The words of a score: pitches, chords, and bars of steps. Errors are causes, without a place.

use std::ops::RangeInclusive;

/// The most steps in a line.
const MOST_STEPS: usize = 1024;

/// The semitones above the root of a chord's third, fifth and, if it has one, its fourth note.
const QUALITIES: &[(&str, &[i32])] = &[
    ("", &[4, 7]),
    ("m", &[3, 7]),
    ("7", &[4, 7, 10]),
    ("m7", &[3, 7, 10]),
    ("maj7", &[4, 7, 11]),
    ("sus2", &[2, 7]),
    ("sus4", &[5, 7]),
    ("dim", &[3, 6]),
    ("m7b5", &[3, 6, 10]),
];

/// Something with its start and length, in bars.
#[derive(Clone)]
pub struct Timed<T> {
    pub start: f64,
    pub length: f64,
    pub what: T,
}

/// A line of music, which repeats to fill its section.
#[derive(Clone)]
pub struct Line<T> {
    pub bars: usize,
    pub steps: Vec<Timed<T>>,
}

impl<T> Line<T> {
    /// Bars lie between `|`. Words share a bar evenly, and the pieces of a word share its time.
    pub fn parse(text: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Self, String> {
        let mut line = Self { bars: 0, steps: Vec::new() };
        let (mut sounding, mut count) = (false, 0);
        for bar in text.split('|') {
            let words: Vec<_> = bar.split_whitespace().collect();
            if words.is_empty() {
                return Err(format!("bar {} is empty; write `.` for a silent bar", line.bars + 1));
            }
            for (place, word) in words.iter().enumerate() {
                let is_drumming = word.chars().all(|letter| "Xxo.-".contains(letter));
                let pieces: Vec<_> =
                    if is_drumming { word.split_inclusive(|_| true).collect() } else { word.split(',').collect() };
                count += pieces.len();
                if count > MOST_STEPS {
                    return Err(format!("a line may have at most {MOST_STEPS} steps"));
                }
                let length = 1.0 / (words.len() * pieces.len()) as f64;
                for (index, &piece) in pieces.iter().enumerate() {
                    let start = line.bars as f64 + (place * pieces.len() + index) as f64 * length;
                    match (piece, line.steps.last_mut()) {
                        (".", _) => sounding = false,
                        ("-", Some(held)) if sounding => held.length += length,
                        ("-", _) => return Err(format!("`-` in bar {} has nothing to hold", line.bars + 1)),
                        _ => {
                            line.steps.push(Timed { start, length, what: read(piece)? });
                            sounding = true;
                        }
                    }
                }
            }
            line.bars += 1;
        }
        Ok(line)
    }
}

#[derive(Clone, Copy)]
pub struct Chord {
    root: i32,
    intervals: &'static [i32],
}

impl Chord {
    pub fn parse(word: &str) -> Result<Self, String> {
        let chord = letter(word).and_then(|(root, quality)| {
            QUALITIES.iter().find(|(name, _)| *name == quality).map(|&(_, intervals)| Self { root, intervals })
        });
        chord.ok_or_else(|| format!("`{word}` is not a chord such as C, F#m, Bb7 or Dsus4"))
    }

    /// Its `degree`, counted from the first root at or above `home`.
    fn degree(self, degree: i32, home: i32) -> i32 {
        let (octave, step) = ((degree - 1) / 7, (degree - 1) % 7);
        let interval = match step {
            0 => 0,
            1 => 2,
            2 => self.intervals[0],
            3 => 5,
            4 => self.intervals[1],
            5 => 9,
            _ => self.intervals.get(2).copied().unwrap_or(10),
        };
        home + (self.root - home).rem_euclid(12) + octave * 12 + interval
    }

    /// All its notes, within the octave from `home`: from chord to chord, each voice then moves as little as it can.
    fn close(self, home: i32) -> impl Iterator<Item = i32> {
        [0].iter().chain(self.intervals).map(move |interval| home + (self.root + interval - home).rem_euclid(12))
    }
}

#[derive(Clone, Copy)]
pub enum Tone {
    /// A pitch, and the semitones that it glides.
    Pitch(i32, i32),
    /// A degree of the chord.
    Degree(i32),
    /// The whole chord.
    Chord,
    /// The part's home pitch.
    Hit,
}

impl Tone {
    /// Its pitches, for `length` bars from `start`. One that follows the chords is struck again at each change.
    pub fn realise(self, start: f64, length: f64, chords: Option<&Line<Chord>>, home: i32) -> Vec<Timed<Vec<i32>>> {
        let under_chords = |pitches: &dyn Fn(Chord) -> Vec<i32>| {
            let overlaps = chords.into_iter().flat_map(|line| &line.steps).filter_map(|chord| {
                let (from, to) = (start.max(chord.start), (start + length).min(chord.start + chord.length));
                // The margin is for a step and a chord that meet but were rounded apart.
                (to - from > 1e-9).then(|| Timed { start: from, length: to - from, what: pitches(chord.what) })
            });
            overlaps.collect()
        };
        match self {
            Self::Pitch(pitch, _) => vec![Timed { start, length, what: vec![pitch] }],
            Self::Hit => vec![Timed { start, length, what: vec![home] }],
            Self::Degree(degree) => under_chords(&|chord| vec![chord.degree(degree, home)]),
            Self::Chord => under_chords(&|chord| chord.close(home).collect()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub tone: Tone,
    pub strength: f32,
}

impl Step {
    pub fn parse(word: &str) -> Result<Self, String> {
        let (bare, strength) = match (word, word.strip_suffix('!'), word.strip_suffix('?')) {
            ("X", ..) => ("x", 1.4),
            ("o", ..) => ("x", 0.5),
            (_, Some(bare), _) => (bare, 1.4),
            (_, _, Some(bare)) => (bare, 0.5),
            _ => (word, 1.0),
        };
        let tone = if bare == "x" {
            Tone::Hit
        } else if bare == "*" {
            Tone::Chord
        } else if bare.starts_with(|first: char| first.is_ascii_digit()) {
            Tone::Degree(number(bare, "a degree of the chord", 1..=22)?)
        } else {
            let (from, to) = bare.split_once('>').unwrap_or((bare, bare));
            Tone::Pitch(pitch(from)?, pitch(to)? - pitch(from)?)
        };
        Ok(Self { tone, strength })
    }
}

/// The MIDI number of a note such as `F#4`.
pub fn pitch(word: &str) -> Result<i32, String> {
    match letter(word).map(|(class, octave)| (class, octave.as_bytes())) {
        Some((class, [octave @ b'0'..=b'8'])) => Ok(class + 12 * i32::from(octave - b'0' + 1)),
        _ => Err(format!("`{word}` is not a note such as C4, F#5 or Bb2")),
    }
}

pub fn number<T>(word: &str, what: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    let value = word.parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| format!("{what} must be from {} to {}, not `{word}`", range.start(), range.end()))
}

/// The semitones above C of the note name that starts `word`, and the rest of it.
fn letter(word: &str) -> Option<(i32, &str)> {
    let (name, rest) = word.split_at_checked(1)?;
    let class = [0, 2, 4, 5, 7, 9, 11]["CDEFGAB".find(&name.to_ascii_uppercase())?];
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (class + 1, rest),
        Some(("b", rest)) => (class - 1, rest),
        _ => (class, rest),
    })
}
