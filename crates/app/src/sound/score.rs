//! Reads a score into timed notes. `docs/music.md` describes the text.

use super::instrument::{INSTRUMENTS, Instrument};
use super::notation::{Chord, Line, Step, Timed, Tone, number, pitch};

const MOST_BYTES: usize = 64 * 1024;
const MOST_PARTS: usize = 32;
/// In all the sections together, and again in the whole piece.
const MOST_NOTES: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: &'static Instrument,
    /// Seconds into its phrase.
    pub start: f64,
    pub seconds: f32,
    /// A MIDI number.
    pub pitch: f32,
    /// Semitones that it moves while it is held.
    pub glide: f32,
    pub gain: f32,
    pub pan: f32,
    /// Whether it follows a change of key, as drums do not.
    pub in_key: bool,
}

/// Notes in the order that they start.
#[derive(Debug, Default, PartialEq)]
pub struct Phrase {
    pub notes: Vec<Note>,
    pub seconds: f64,
}

#[derive(Debug, Default, PartialEq)]
pub struct Score {
    /// The sections as the `play` line arranges them.
    pub whole: Phrase,
    /// Each with its name.
    pub sections: Vec<(String, Phrase)>,
}

impl Score {
    /// An error reads `file:line: cause`.
    pub fn parse(file: &str, text: &str) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err(format!("{file}:1: a score may have at most {MOST_BYTES} bytes"));
        }
        let mut reader = Reader { tempo: 120.0, beats: 4.0, ..Reader::default() };
        let read = text.trim_start_matches('\u{feff}').lines().try_for_each(|line| {
            reader.line += 1;
            reader.read(line.split("//").next().unwrap_or_default().trim())
        });
        read.and_then(|()| reader.close_section()).map_err(|cause| format!("{file}:{}: {cause}", reader.line))?;
        Ok(reader.score)
    }

    fn section(&self, name: &str) -> Option<&Phrase> {
        self.sections.iter().find(|(known, _)| known == name).map(|(_, phrase)| phrase)
    }
}

struct Part<'a> {
    name: &'a str,
    instrument: &'static Instrument,
    decibels: f32,
    pan: f32,
    home: i32,
}

/// What a part plays in a section.
#[derive(Clone)]
struct Staff {
    part: usize,
    steps: Line<Step>,
    semitones: i32,
    /// Where it was written.
    line: usize,
}

#[derive(Clone, Default)]
struct Section<'a> {
    name: &'a str,
    chords: Option<Line<Chord>>,
    staves: Vec<Staff>,
}

#[derive(Default)]
struct Reader<'a> {
    score: Score,
    line: usize,
    tempo: f64,
    beats: f64,
    decibels: f32,
    parts: Vec<Part<'a>>,
    closed: Vec<Section<'a>>,
    open: Option<Section<'a>>,
    notes: usize,
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) -> Result<(), String> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["title", ..] => {}
            ["tempo", tempo] => self.tempo = number(tempo, "the tempo", 20.0..=6000.0)?,
            ["beats", beats] => self.beats = number(beats, "the beats in a bar", 1.0..=16.0)?,
            ["gain", gain] => self.decibels = number(gain, "the gain", -60.0..=12.0)?,
            ["part", name, instrument, level, pan, home] => self.add_part(name, instrument, level, pan, home)?,
            ["part", ..] => return Err("expected `part NAME INSTRUMENT DECIBELS PAN HOME`".into()),
            ["section", name] => self.open_section(name, None)?,
            ["section", name, "like", model] => self.open_section(name, Some(model))?,
            ["play", ref names @ ..] => self.play(names)?,
            _ => {
                let (name, text) = line.split_once(':').ok_or(
                    "expected `title TEXT`, `tempo N`, `beats N`, `gain N`, `part ...`, `section NAME [like NAME]`, \
                     `play ...` or `PART: BARS`",
                )?;
                self.write(name.trim(), text.trim())?;
            }
        }
        Ok(())
    }

    fn add_part(&mut self, name: &'a str, instrument: &str, level: &str, pan: &str, home: &str) -> Result<(), String> {
        if name == "chords" || self.part(name).is_ok() {
            return Err(format!("the name `{name}` is taken"));
        } else if self.parts.len() == MOST_PARTS {
            return Err(format!("a score may have at most {MOST_PARTS} parts"));
        }
        let instrument = &INSTRUMENTS[find("instrument", instrument, INSTRUMENTS.iter().map(|known| known.name))?];
        let (decibels, pan) = (number(level, "the level", -60.0..=12.0)?, number(pan, "the pan", -1.0..=1.0)?);
        self.parts.push(Part { name, instrument, decibels, pan, home: pitch(home)? });
        Ok(())
    }

    fn part(&self, name: &str) -> Result<usize, String> {
        find("part", name, self.parts.iter().map(|part| part.name))
    }

    fn section(&self, name: &str) -> Result<usize, String> {
        find("section", name, self.closed.iter().map(|section| section.name))
    }

    fn open_section(&mut self, name: &'a str, model: Option<&str>) -> Result<(), String> {
        self.close_section()?;
        if self.score.section(name).is_some() {
            return Err(format!("there is already a section `{name}`"));
        }
        let model = model.map(|model| self.section(model)).transpose()?;
        self.open = Some(Section { name, ..model.map(|model| self.closed[model].clone()).unwrap_or_default() });
        Ok(())
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        let mut section = self.open.take().ok_or("music must come after a `section` line")?;
        if name == "chords" {
            section.chords = Some(Line::parse(text, Chord::parse)?);
        } else {
            let part = self.part(name)?;
            let (steps, semitones) = match text.strip_prefix('=') {
                Some(source) => {
                    let (source, semitones) = shifted(source)?;
                    let index = self.part(source)?;
                    let staff = section.staves.iter().find(|staff| staff.part == index);
                    let staff = staff.ok_or_else(|| format!("`{source}` has nothing to copy in this section"))?;
                    (staff.steps.clone(), staff.semitones + semitones)
                }
                None => (Line::parse(text, Step::parse)?, 0),
            };
            section.staves.retain(|staff| staff.part != part);
            section.staves.push(Staff { part, steps, semitones, line: self.line });
        }
        self.open = Some(section);
        Ok(())
    }

    fn close_section(&mut self) -> Result<(), String> {
        let Some(section) = self.open.take() else { return Ok(()) };
        let lengths = section.staves.iter().map(|staff| staff.steps.bars);
        let bars = section.chords.as_ref().map_or_else(|| lengths.max().unwrap_or(1), |chords| chords.bars);
        let mut phrase = Phrase { notes: Vec::new(), seconds: bars as f64 * self.bar_seconds() };
        for staff in &section.staves {
            self.perform(staff, section.chords.as_ref(), bars, &mut phrase.notes)
                .inspect_err(|_| self.line = staff.line)?;
        }
        phrase.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        self.notes += phrase.notes.len();
        self.score.sections.push((section.name.into(), phrase));
        self.closed.push(section);
        Ok(())
    }

    fn bar_seconds(&self) -> f64 {
        self.beats * 60.0 / self.tempo
    }

    fn perform(
        &self,
        staff: &Staff,
        chords: Option<&Line<Chord>>,
        bars: usize,
        notes: &mut Vec<Note>,
    ) -> Result<(), String> {
        let Part { name, instrument, decibels, pan, home } = self.parts[staff.part];
        if !bars.is_multiple_of(staff.steps.bars) {
            return Err(format!("`{name}` has {} bars, which do not fit a section of {bars}", staff.steps.bars));
        }
        for first_bar in (0..bars).step_by(staff.steps.bars) {
            for step in &staff.steps.steps {
                let (start, tone) = (first_bar as f64 + step.start, step.what.tone);
                let sounds = tone.realise(start, step.length, chords, home);
                if sounds.is_empty() {
                    return Err(format!("`{name}` needs a chord in bar {}", start as u32 + 1));
                }
                for Timed { start, length, what: pitches } in sounds {
                    notes.extend(pitches.iter().enumerate().map(|(voice, pitch)| Note {
                        instrument,
                        start: start * self.bar_seconds(),
                        seconds: (length * self.bar_seconds()) as f32,
                        pitch: (pitch + staff.semitones) as f32,
                        glide: if let Tone::Pitch(_, glide) = tone { glide as f32 } else { 0.0 },
                        gain: 10_f32.powf((self.decibels + decibels) / 20.0) * step.what.strength,
                        // A chord's voices stand side by side.
                        pan: pan + (voice as f32 - (pitches.len() - 1) as f32 / 2.0) * 0.4,
                        in_key: !matches!(tone, Tone::Hit),
                    }));
                }
                check_count(self.notes + notes.len())?;
            }
        }
        Ok(())
    }

    fn play(&mut self, names: &[&str]) -> Result<(), String> {
        self.close_section()?;
        for name in names {
            let (name, semitones) = self.section(name).map_or_else(|_| shifted(name), |_| Ok((name, 0)))?;
            let index = self.section(name)?;
            let (whole, (_, section)) = (&mut self.score.whole, &self.score.sections[index]);
            check_count(whole.notes.len() + section.notes.len())?;
            whole.notes.extend(section.notes.iter().map(|&note| Note {
                start: whole.seconds + note.start,
                pitch: note.pitch + if note.in_key { semitones as f32 } else { 0.0 },
                ..note
            }));
            whole.seconds += section.seconds;
        }
        Ok(())
    }
}

fn check_count(notes: usize) -> Result<(), String> {
    if notes > MOST_NOTES { Err(format!("a score may have at most {MOST_NOTES} notes")) } else { Ok(()) }
}

/// Splits `name+2` or `name-12` into the name and the semitones.
fn shifted(text: &str) -> Result<(&str, i32), String> {
    let Some(sign) = text.rfind(['+', '-']) else { return Ok((text.trim(), 0)) };
    Ok((text[..sign].trim(), number(&text[sign..], "a shift in semitones", -36..=36)?))
}

fn find<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
    known.clone().position(|known| known == name).ok_or_else(|| {
        format!("there is no {kind} `{name}`; so far there are: {}", known.collect::<Vec<_>>().join(", "))
    })
}
