//! Up to 1,024 bullets in id order, with their data grouped by how often it is touched.

use std::mem::offset_of;

use glam::Vec2;

use super::actors::Actors;
use super::columns::{BLOCK, Bits, CAPACITY, Column, Group, Kept, Slots};
use super::kernel::prefetch;
use super::skins::{Form, Skin, Skins};
use super::timers::Timers;
use crate::volley::Ray;
use crate::{Angle, Source, Style};

/// All that it takes to make one bullet, but for its motion program.
pub(crate) struct Seed {
    pub ray: Ray,
    pub style: Style,
    pub form: Form,
    /// A rod's or a beam segment's length.
    pub length: f32,
    /// Where its volley was fired.
    pub origin: Vec2,
    /// Names its random stream, if its id does not.
    pub key: Option<u64>,
    /// How many ticks late it sees the player.
    pub lag: u16,
}

/// What only rare events read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Body {
    pub id: u64,
    pub hit_radius: f32,
    pub margin: f32,
    pub source: Source,
}

#[derive(Clone)]
#[repr(C)]
pub(crate) struct Chunk {
    pub x: Column<f32>,
    pub y: Column<f32>,
    pub heading: Column<u32>,
    pub speed: Column<f32>,
    pub skins: Skins,
    pub turn: Group<u32, 1>,
    /// The speed's goal and rate of change.
    pub pace: Group<f32, 2>,
    /// A second velocity, in x and y.
    pub drift: Group<f32, 2>,
    /// The drift's goal and rate of change in x, then in y.
    pub pull: Group<f32, 4>,
    /// The centre's x and y, then `cos - 1` and `sin` of the angle a tick. It rewrites the drift.
    pub orbit: Group<f32, 4>,
    /// Phase, phase step, the bits of the swing as a float, and the offset now in the heading.
    pub sway: Group<u32, 4>,
    /// The [`Sides`](crate::Sides) it bounces off.
    pub bounce: Group<u32, 1>,
    /// Bounces or wraps left; 0 is no limit.
    pub returns: Group<u32, 1>,
    /// The last move: kept while it stays the same, or when an edit would make it impossible to work out.
    pub moves: Group<f32, 2>,
    /// Its tag, and [`STURDY`](super::traits::STURDY) and [`HARMLESS`](super::traits::HARMLESS).
    pub marks: Group<u32, 1>,
    /// For a picture with an angle of its own: that angle in tick 0, with its lowest bit set; and its turn a tick.
    pub spin: Group<u32, 2>,
    /// For a segment of lasers that have a handle: their number, its lag, and the key of its own laser.
    pub chain: Group<u32, 3>,
    /// What a paused bullet goes on with; see `pause.rs`.
    pub stash: Group<u32, 18>,
    pub timers: Timers,
    pub actors: Actors,
    pub bodies: Vec<Body>,
    pub alive: Bits,
    pub grazed: Bits,
    pub wraps: Bits,
    pub live: usize,
    /// No velocity has been set since the start of the last move. Whatever sets one clears this.
    pub calm: bool,
    /// No bullet here moved further in the last tick.
    pub longest_move: f32,
    /// No hitbox here extends further from its bullet's position.
    pub reach: f32,
    /// Nothing happens to a bullet here until it is this far outside the field.
    pub slack: f32,
    /// No bullet here has a wider margin.
    pub widest_margin: f32,
}

/// Expands to `$chunk.COLUMN.$method(…)` for everything that holds a value a slot.
macro_rules! for_each_column {
    (|$column:ident $(, $theirs:ident)?| $action:expr, $chunk:ident $(, $other:ident)?) => {
        for_each_column!(@ [x y heading speed turn pace drift pull orbit sway bounce returns moves marks spin chain stash
            timers actors skins bodies alive grazed wraps] |$column $(, $theirs)?| $action, $chunk $(, $other)?)
    };
    (@ [$($name:ident)*] |$column:ident| $action:expr, $chunk:ident) => {
        $({ let $column = &mut $chunk.$name; $action })*
    };
    (@ [$($name:ident)*] |$column:ident, $theirs:ident| $action:expr, $chunk:ident, $other:ident) => {
        $({ let ($column, $theirs) = (&mut $chunk.$name, &mut $other.$name); $action })*
    };
}

impl Chunk {
    #[inline(never)]
    pub fn new() -> Box<Self> {
        Box::new(Self {
            x: Column::default(),
            y: Column::default(),
            heading: Column::default(),
            speed: Column::default(),
            turn: Group::default(),
            pace: Group::default(),
            drift: Group::default(),
            pull: Group::default(),
            orbit: Group::default(),
            sway: Group::default(),
            bounce: Group::default(),
            returns: Group::default(),
            moves: Group::default(),
            marks: Group::default(),
            spin: Group::default(),
            chain: Group::default(),
            stash: Group::default(),
            timers: Timers::default(),
            actors: Actors::default(),
            skins: Skins::default(),
            bodies: Vec::with_capacity(CAPACITY),
            alive: Bits::default(),
            grazed: Bits::default(),
            wraps: Bits::default(),
            live: 0,
            calm: false,
            longest_move: 0.0,
            reach: 0.0,
            slack: f32::MAX,
            widest_margin: 0.0,
        })
    }

    /// Slots in use, dead ones included.
    #[inline]
    pub fn len(&self) -> usize {
        self.bodies.len()
    }

    /// How many blocks hold those slots.
    #[inline]
    pub fn blocks(&self) -> usize {
        self.len().div_ceil(BLOCK).min(CAPACITY / BLOCK)
    }

    /// Whether any bullet's velocity changes by itself.
    #[inline]
    pub fn steers(&self) -> bool {
        self.turn.used().is_some()
            || self.pace.used().is_some()
            || self.pull.used().is_some()
            || self.orbit.used().is_some()
            || self.sway.used().is_some()
    }

    /// Where the columns start that the kernel reads every tick. They all hold four bytes a slot, and a chunk
    /// that repeats its last move does not read the last.
    #[inline]
    pub fn hot_columns(&self) -> [*const u32; 5] {
        let [first, second] = match (self.moves.used(), self.turn.used()) {
            (Some(moves), _) => moves.each_ref().map(|column| column.as_ptr().cast()),
            (None, turn) => [self.heading.as_ptr(), turn.map_or(&self.heading, |[turn]| turn).as_ptr()],
        };
        [self.x.as_ptr().cast(), self.y.as_ptr().cast(), first, second, self.speed.as_ptr().cast()]
    }

    /// Starts loading all but the columns.
    #[inline]
    pub fn prefetch_header(&self) {
        let start = std::ptr::from_ref(self).cast::<u8>();
        (offset_of!(Self, skins) + Skins::COLUMNS_SIZE..size_of::<Self>())
            .step_by(64)
            .for_each(|offset| prefetch(start.wrapping_add(offset)));
    }

    #[inline]
    pub fn push(&mut self, id: u64, now: u32, seed: &Seed) -> usize {
        let Seed { ray, style, form, length, .. } = *seed;
        let slot = self.len();
        // Adding zero turns -0 into 0, which would otherwise last only where no drift is added.
        self.place(slot, ray.position + 0.0);
        self.heading[slot] = ray.heading.0;
        self.speed[slot] = ray.speed;
        let harmless_until = now.saturating_add(style.warm_up);
        self.skins.set(slot, Skin { look: style.look, form, length, born: now, harmless_until, fades_at: u32::MAX });
        self.bodies.push(Body { id, hit_radius: style.hit_radius, margin: style.margin, source: style.source });
        self.alive.set(slot, true);
        self.live += 1;
        self.calm = false;
        self.reach = self.reach.max(style.hit_radius + length / 2.0);
        self.slack = self.slack.min(style.margin);
        self.widest_margin = self.widest_margin.max(style.margin);
        slot
    }

    #[inline]
    pub fn kill(&mut self, slot: usize) {
        self.live -= usize::from(self.alive.get(slot));
        self.alive.set(slot, false);
    }

    #[inline]
    pub fn position(&self, slot: usize) -> Vec2 {
        Vec2::new(self.x[slot], self.y[slot])
    }

    #[inline]
    pub fn place(&mut self, slot: usize, position: Vec2) {
        (self.x[slot], self.y[slot]) = position.into();
    }

    /// The same bits as the kernel adds to the position.
    #[inline]
    pub fn velocity(&self, slot: usize) -> Vec2 {
        Angle(self.heading[slot]).direction() * self.speed[slot] + Vec2::from(self.drift.get(slot))
    }

    /// The move that it made in the last tick, even if it has been steered since.
    #[inline]
    pub fn last_move(&self, slot: usize) -> Vec2 {
        self.moves.used().map_or_else(|| self.velocity(slot), |[x, y]| Vec2::new(x[slot], y[slot]))
    }

    /// Closes the gaps that dead bullets left.
    pub fn squeeze(&mut self) {
        let len = self.len();
        if self.live == len {
            return;
        }
        let kept = Kept::new(self.alive, len);
        for_each_column!(|column| column.squeeze(&kept), self);
        if self.live == 0 {
            (self.reach, self.slack, self.widest_margin) = (0.0, f32::MAX, 0.0);
        }
    }

    /// Takes over the bullets of the following chunk, which is left as new.
    pub fn absorb(&mut self, next: &mut Self) {
        for chunk in [&mut *self, &mut *next] {
            chunk.moves.clear();
            chunk.calm = false;
            chunk.squeeze();
        }
        let (at, count) = (self.len(), next.len());
        for_each_column!(|column, theirs| Slots::append(column, at, theirs, count), self, next);
        self.live += std::mem::take(&mut next.live);
        self.reach = self.reach.max(std::mem::take(&mut next.reach));
        self.slack = self.slack.min(std::mem::replace(&mut next.slack, f32::MAX));
        self.widest_margin = self.widest_margin.max(std::mem::take(&mut next.widest_margin));
    }
}
