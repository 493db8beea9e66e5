//! What a pattern shows and sounds besides the things in play. None of it is hashed, or changes a game.

use std::sync::Arc;

use glam::Vec2;

use crate::named::named;
use crate::{Error, Name, Result};

const MAX_PROPS: usize = 10_000;
const MAX_METERS: usize = 3;
const MOST_SOUNDS: usize = 16;
/// How long the view takes to come back after a phase.
const RETURN_TICKS: u32 = 30;

named! {
    /// How a change starts and ends.
    Ease { Smooth = "smooth", Linear = "linear", In = "in", Out = "out" }
}

named! {
    /// What a [`Prop`] is drawn over.
    Layer { Enemies = "enemies", Backdrop = "backdrop", Bullets = "bullets", Hud = "hud" }
}

named! {
    /// Which part of a [`Prop`] is at its x.
    Align { Center = "center", Left = "left", Right = "right" }
}

named! {
    /// The face of a text.
    Font { Upright = "upright", Italic = "italic", Mono = "mono" }
}

/// A number on its way from one value to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Eased {
    from: f32,
    to: f32,
    start: u32,
    ticks: u32,
    ease: Ease,
}

impl From<f32> for Eased {
    fn from(value: f32) -> Self {
        Self { from: value, to: value, ..Self::default() }
    }
}

impl Eased {
    /// Its value `behind` of a tick before frame `now`.
    pub fn at(&self, now: u32, behind: f32) -> f32 {
        let passed = now.saturating_sub(self.start) as f32 - behind;
        let t = if self.ticks == 0 { 1.0 } else { (passed / self.ticks as f32).clamp(0.0, 1.0) };
        let share = match self.ease {
            Ease::Smooth => t * t * (3.0 - 2.0 * t),
            Ease::Linear => t,
            Ease::In => t * t,
            Ease::Out => t * (2.0 - t),
        };
        self.to + (self.from - self.to) * (1.0 - share)
    }

    /// Sets out in frame `now` for `to`, to be there in `ticks`.
    pub fn go(&mut self, to: f32, now: u32, ticks: u32, ease: Ease) {
        *self = Self { from: self.at(now, 0.0), to, start: now, ticks, ease };
    }

    pub(super) fn shift(&mut self, by: f32) {
        (self.from, self.to) = (self.from + by, self.to + by);
    }
}

/// A figure or a text that is no part of play. Scripts call it a sprite.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prop {
    /// Given by [`Show::add`].
    pub id: u64,
    /// What it shows, unless it has a text.
    pub figure: Name,
    /// Its words.
    pub text: Option<Arc<str>>,
    /// Their face.
    pub font: Font,
    /// What it is drawn over.
    pub layer: Layer,
    /// Which part of it is at its x.
    pub align: Align,
    /// Its x and y.
    pub position: [Eased; 2],
    /// A figure's width and height; or the room for a text's lines, and the size of its letters.
    pub size: [Eased; 2],
    /// In degrees.
    pub angle: Eased,
    /// Red, green and blue, to 255.
    pub color: [Eased; 3],
    /// From 0 to 1.
    pub opacity: Eased,
    /// From 0, solid, to 1, purely additive.
    pub glow: Eased,
    /// How far what it follows has carried it in this tick.
    pub carried: Vec2,
    /// The frame in which it appeared.
    pub born: u32,
    /// The frame in which it goes, if that is known.
    pub ends: Option<u32>,
    /// It goes when the running phase ends.
    pub of_phase: bool,
}

/// How the field is looked at. The player's keys move the ship as ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// How far right and down the middle of the view is from the field's.
    pub pan: [Eased; 2],
    /// The degrees that the field is turned, clockwise.
    pub angle: Eased,
    /// 2 shows everything twice as large.
    pub zoom: Eased,
    /// How far it shakes, in the field's units.
    pub shake: Eased,
    /// It goes back to the usual when the running phase ends.
    pub of_phase: bool,
}

impl Default for Viewpoint {
    fn default() -> Self {
        let still = Eased::default();
        Self { pan: [still; 2], angle: still, zoom: 1.0.into(), shake: still, of_phase: false }
    }
}

/// A sound that a pattern has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// Which.
    pub name: Name,
    /// Where across the field it comes from, if not the middle.
    pub x: Option<f32>,
    /// From 0 to 1.
    pub volume: f32,
    /// In semitones.
    pub pitch: f32,
}

/// A row that a script has added to the HUD.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Meter {
    /// What it is called.
    pub label: String,
    /// How full its bar is, from 0 to 1, if it has one.
    pub fill: Option<f32>,
    /// The words beside it.
    pub text: String,
}

/// All of these.
#[derive(Clone, Debug, Default)]
pub struct Show {
    /// Oldest first.
    pub props: Vec<Prop>,
    /// How the field is looked at.
    pub view: Viewpoint,
    /// In the order that they were first set.
    pub meters: Vec<Meter>,
    /// Those of the last tick.
    pub sounds: Vec<Sound>,
    /// Whether a script has asked about the special button, so that legends should name it.
    pub has_special: bool,
    last_prop: u64,
}

impl Show {
    /// Adds a prop, and returns its id. It fails past 10,000 at once.
    pub fn add(&mut self, prop: Prop) -> Result<u64> {
        if self.props.len() == MAX_PROPS {
            return Err(Error::new(format!("there are more than {MAX_PROPS} sprites at once")));
        }
        self.last_prop += 1;
        self.props.push(Prop { id: self.last_prop, ..prop });
        Ok(self.last_prop)
    }

    /// The prop called `id`, unless it has gone by frame `now`.
    pub fn prop(&mut self, id: u64, now: u32) -> Option<&mut Prop> {
        let index = self.props.binary_search_by_key(&id, |prop| prop.id).ok()?;
        Some(&mut self.props[index]).filter(|prop| prop.ends.is_none_or(|ends| now < ends))
    }

    /// Adds a meter, in place of any with its label. It fails past three.
    pub fn set_meter(&mut self, meter: Meter) -> Result<()> {
        match self.meters.iter().position(|known| known.label == meter.label) {
            Some(index) => self.meters[index] = meter,
            None if self.meters.len() < MAX_METERS => self.meters.push(meter),
            None => return Err(Error::new(format!("there are more than {MAX_METERS} meters"))),
        }
        Ok(())
    }

    /// Adds a sound, unless this tick has it already, or has too many to tell apart.
    pub fn play(&mut self, sound: Sound) {
        if self.sounds.len() < MOST_SOUNDS && self.sounds.iter().all(|other| other.name != sound.name) {
            self.sounds.push(sound);
        }
    }

    /// Starts the tick after frame `now`.
    pub(super) fn tick(&mut self, now: u32) {
        // Nobody has heard frame 0, so its sounds come with frame 1.
        if now > 0 {
            self.sounds.clear();
        }
        self.props.retain_mut(|prop| {
            prop.carried = Vec2::ZERO;
            prop.ends.is_none_or(|ends| now < ends)
        });
    }

    pub(super) fn end_phase(&mut self, now: u32) {
        self.props.retain(|prop| !prop.of_phase);
        let Viewpoint { pan: [x, y], angle, zoom, shake, of_phase } = &mut self.view;
        if std::mem::take(of_phase) {
            // By the shorter way round.
            let upright = (angle.at(now, 0.0) / 360.0).round() * 360.0;
            angle.shift(-upright);
            for (value, usual) in [(x, 0.0), (y, 0.0), (angle, 0.0), (zoom, 1.0), (shake, 0.0)] {
                value.go(usual, now, RETURN_TICKS, Ease::Smooth);
            }
        }
    }
}
