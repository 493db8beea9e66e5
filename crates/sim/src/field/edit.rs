//! Changing and erasing bullets that are already in flight.

use std::ops::Range;

use fearless_simd::dispatch;
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::BLOCK;
use super::runner::{self, Birth, Cursor, Surroundings};
use super::{Field, fire, kernel};
use crate::{Angle, Color, Ellipse, Motion, Restyle, Result};

/// The bullets of one volley, or one bullet. It stays valid, and comes to mean nothing as they go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    /// The id of the first bullet. Ids grow by one with each bullet fired.
    pub first: u64,
    /// How many were fired.
    pub count: u64,
}

impl Handle {
    /// The one bullet with this id.
    pub fn single(id: u64) -> Self {
        Self { first: id, count: 1 }
    }

    pub(super) fn ids(self) -> Range<u64> {
        self.first..self.first.saturating_add(self.count)
    }
}

/// What [`Field::arrange`] does to one bullet. What is left out stays as it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Arrangement {
    /// Where to put it.
    pub position: Option<Vec2>,
    /// Which way to turn it.
    pub heading: Option<Angle>,
    /// Changes to its look and hitbox.
    pub restyle: Restyle,
}

impl Field {
    /// Has the living bullets of `handle` run `motion` from now on, in place of the rest of their
    /// program. What that program has set, such as a turn rate, holds until `motion` changes it.
    pub fn steer(&mut self, handle: Handle, motion: &Motion) -> Result<()> {
        self.edit(handle, |chunk, slot, around, births| {
            let cursor = Cursor::new(chunk.position(slot), chunk.bodies[slot].id, 0);
            let cursor = chunk.timers.take(slot).map_or(cursor, |runner| runner.cursor.rewound());
            chunk.actors.dismiss(slot);
            fire::start(motion, cursor, chunk, slot, around, births);
        });
        self.deliver_births()
    }

    /// Puts the living bullets of `handle` at `position`.
    pub fn place(&mut self, handle: Handle, position: Vec2) {
        self.arrange(handle, |_| Arrangement { position: Some(position), ..Arrangement::default() });
    }

    /// Changes each living bullet of `handle` as `arrangement` says, given its place in the firing order from 0.
    /// Their programs carry on.
    #[inline]
    pub fn arrange(&mut self, handle: Handle, mut arrangement: impl FnMut(usize) -> Arrangement) {
        self.edit(handle, |chunk, slot, _, _| {
            let Arrangement { position, heading, restyle } =
                arrangement((chunk.bodies[slot].id - handle.first) as usize);
            position.inspect(|position| chunk.place(slot, position + 0.0));
            heading.inspect(|heading| chunk.heading[slot] = heading.0);
            if restyle != Restyle::default() {
                runner::apply(&restyle, chunk, slot);
            }
        });
    }

    /// Removes the bullets of `handle`.
    pub fn remove(&mut self, handle: Handle) {
        self.edit(handle, |chunk, slot, _, _| chunk.kill(slot));
    }

    fn edit(&mut self, handle: Handle, mut change: impl FnMut(&mut Chunk, usize, &Surroundings, &mut Vec<Birth>)) {
        let around = Surroundings { now: self.now, next_move: self.now + 1, trail: &self.trail, random: &self.random };
        let (ids, level) = (handle.ids(), self.tuning.simd.0);
        let chunks = self.store.locate(ids.clone());
        for chunk in &mut self.store.chunks[chunks] {
            dispatch!(level, simd => kernel::keep_moves(simd, chunk));
            chunk.calm = false;
            let before = chunk.live;
            for slot in chunk.slots_of(&ids) {
                if chunk.alive.get(slot) {
                    change(chunk, slot, &around, &mut self.births);
                }
            }
            self.store.live -= before - chunk.live;
        }
    }

    /// Erases the bullets and laser segments whose centres are in `area`, telling `erased` of each.
    pub fn erase(&mut self, area: Ellipse, erased: impl FnMut(Vec2, Color)) {
        self.erase_sampling(Some(area), 1, erased);
    }

    /// Erases what is in `area`, or everything, lasers yet to be laid included. It works on 64
    /// bullets at a time, and tells `erased` of only one in `stride`.
    pub(crate) fn erase_sampling(&mut self, area: Option<Ellipse>, stride: u32, mut erased: impl FnMut(Vec2, Color)) {
        if area.is_none() {
            self.muzzles.clear();
            self.unlaid = 0;
        }
        let (level, mut skip) = (self.tuning.simd.0, 0);
        for chunk in &mut self.store.chunks {
            let chosen = match area {
                Some(area) => dispatch!(level, simd => kernel::select(simd, chunk, area.measure())),
                None => chunk.alive,
            };
            for (block, mut word) in chosen.0.into_iter().enumerate() {
                chunk.alive.0[block] &= !word;
                chunk.live -= word.count_ones() as usize;
                self.store.live -= word.count_ones() as usize;
                while skip < word.count_ones() {
                    (0..skip).for_each(|_| word &= word - 1);
                    let slot = block * BLOCK + word.trailing_zeros() as usize;
                    erased(chunk.position(slot), chunk.skins.get(slot).look.color);
                    (word, skip) = (word & (word - 1), stride - 1);
                }
                skip -= word.count_ones();
            }
        }
    }
}
