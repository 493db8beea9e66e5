//! Changing and erasing bullets that are already in flight.

use std::ops::Range;

use fearless_simd::dispatch;
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::BLOCK;
use super::runner::{self, Birth, Cursor, Surroundings};
use super::skins::Skin;
use super::traits::STURDY;
use super::{Field, Selection, fire, kernel};
use crate::geometry::bounded;
use crate::laser::Muzzle;
use crate::{Angle, Color, Ellipse, Motion, Restyle, Result, Transform};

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
    /// Has the living `bullets` run `motion` from now on, in place of the rest of their program. What that program
    /// has set, such as a turn rate, holds until `motion` changes it. Lasers are steered at their heads, and each
    /// segment follows when it gets there.
    pub fn steer(&mut self, bullets: impl Into<Selection>, motion: &Motion) -> Result<()> {
        match bullets.into() {
            Selection::Lasers(lasers) => self.steer_heads(lasers, motion),
            bullets => self.restart(&bullets, motion),
        }
        self.deliver_births()
    }

    /// Has `bullets` take the steps of `motion` up to its first wait, and leaves them their own program.
    pub fn apply(&mut self, bullets: &Selection, motion: &Motion) -> Result<()> {
        self.volleys += 1;
        // So that two in one tick do not draw the same random numbers.
        let salt = self.volleys << 40;
        self.edit_flight(bullets, |chunk, slot, around, births| {
            let mut cursor = Cursor::new(chunk.position(slot), chunk.bodies[slot].id ^ salt, 0);
            motion.0.iter().for_each(|program| _ = cursor.run(program, chunk, slot, around, births));
        });
        self.deliver_births()
    }

    /// Has `bullets` stand still, programs and all, or go on. They can still hit.
    pub fn pause(&mut self, bullets: &Selection, is_paused: bool) {
        self.edit(
            bullets,
            |chunk, slot, around, _| {
                if is_paused { chunk.pause(slot, around.now) } else { chunk.resume(slot, around.now) }
            },
        );
    }

    /// Moves `bullets` as one body. Their headings and orbits turn with it, and straight segments grow with it.
    pub fn transform(&mut self, bullets: &Selection, transform: Transform) {
        self.edit_flight(bullets, |chunk, slot, _, _| {
            chunk.place(slot, transform.point(chunk.position(slot)));
            chunk.heading[slot] = chunk.heading[slot].wrapping_add(transform.turn.0);
            chunk.drift.set(slot, transform.turned(chunk.drift.get(slot).into()).into());
            if let [x, y, cos, sin] = chunk.orbit.get(slot)
                && sin != 0.0
            {
                let centre = transform.point(Vec2::new(x, y));
                chunk.orbit.set(slot, [centre.x, centre.y, cos, sin]);
            }
            if let Some(Some(runner)) = chunk.timers.runners.get_mut(slot) {
                runner.cursor.origin = transform.point(runner.cursor.origin);
            }
            if transform.scale != 1.0 && chunk.skins.get(slot).length > 0.0 {
                let skin = chunk.skins.get(slot);
                let length = bounded(skin.length * transform.scale);
                chunk.skins.set(slot, Skin { length, ..skin });
                chunk.reach = chunk.reach.max(chunk.bodies[slot].hit_radius + length / 2.0);
            }
        });
        let is_own = |muzzle: &&mut Muzzle| *bullets == Selection::Lasers(muzzle.motion.lasers());
        self.muzzles.iter_mut().filter(is_own).for_each(|muzzle| muzzle.transform(&transform));
    }

    /// Puts the living `bullets` at `position`.
    pub fn place(&mut self, bullets: impl Into<Selection>, position: Vec2) {
        self.arrange(bullets, |_| Arrangement { position: Some(position), ..Arrangement::default() });
    }

    /// Changes each of the living `bullets` as `arrangement` says, given its place among them all from 0.
    /// Their programs carry on.
    #[inline]
    pub fn arrange(&mut self, bullets: impl Into<Selection>, mut arrangement: impl FnMut(usize) -> Arrangement) {
        let mut before = 0;
        for handle in self.handles(&bullets.into()) {
            self.edit_run(handle, &mut |chunk, slot, _, _| {
                let Arrangement { position, heading, restyle } =
                    arrangement((before + chunk.bodies[slot].id - handle.first) as usize);
                position.inspect(|position| chunk.place(slot, position + 0.0));
                heading.inspect(|heading| chunk.heading[slot] = heading.0);
                if restyle != Restyle::default() {
                    runner::apply(&restyle, chunk, slot);
                }
            });
            before += handle.count;
        }
    }

    /// Removes `bullets`, and what their lasers have yet to lay.
    pub fn remove(&mut self, bullets: impl Into<Selection>) {
        let bullets = bullets.into();
        self.edit(&bullets, |chunk, slot, _, _| chunk.kill(slot));
        self.stop_laying(&bullets);
    }

    /// The same for those that are not sturdy, telling `erased` of one in `stride`.
    pub(crate) fn erase_selected(&mut self, bullets: &Selection, stride: u32, mut erased: impl FnMut(Vec2, Color)) {
        let mut count = 0_u32;
        self.edit(bullets, |chunk, slot, _, _| {
            if !chunk.has(slot, STURDY) {
                if count.is_multiple_of(stride) {
                    erased(chunk.position(slot), chunk.skins.get(slot).look.color);
                }
                count += 1;
                chunk.kill(slot);
            }
        });
        if count > 0 {
            self.stop_laying(bullets);
        }
    }

    fn stop_laying(&mut self, bullets: &Selection) {
        if let Selection::Lasers(lasers) = *bullets {
            let stopped = self.muzzles.extract_if(.., |muzzle| muzzle.motion.lasers() == lasers);
            self.unlaid -= stopped.map(|muzzle| muzzle.pending() as usize).sum::<usize>();
        }
    }

    #[inline]
    pub(super) fn restart(&mut self, bullets: &Selection, motion: &Motion) {
        self.edit_flight(bullets, |chunk, slot, around, births| {
            let cursor = match chunk.chain.get(slot) {
                [0, ..] => Cursor::new(chunk.position(slot), chunk.bodies[slot].id, 0),
                [_, lag, key] => Cursor::new(chunk.position(slot), key.into(), lag as u16),
            };
            let cursor = chunk.timers.take(slot).map_or(cursor, |runner| runner.cursor.rewound());
            chunk.actors.dismiss(slot);
            fire::start(motion, cursor, chunk, slot, around, births);
        });
    }

    #[inline]
    fn edit_flight(
        &mut self,
        bullets: &Selection,
        mut change: impl FnMut(&mut Chunk, usize, &Surroundings, &mut Vec<Birth>),
    ) {
        self.edit(bullets, |chunk, slot, around, births| {
            chunk.unpaused(slot, around.now, |chunk| change(chunk, slot, around, births));
        });
    }

    #[inline]
    fn edit(&mut self, bullets: &Selection, mut change: impl FnMut(&mut Chunk, usize, &Surroundings, &mut Vec<Birth>)) {
        self.handles(bullets).into_iter().for_each(|handle| self.edit_run(handle, &mut change));
    }

    #[inline]
    fn edit_run(&mut self, handle: Handle, change: &mut impl FnMut(&mut Chunk, usize, &Surroundings, &mut Vec<Birth>)) {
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

    /// Erases the bullets and laser segments whose centres are in `area`, but for sturdy ones, telling `erased` of each.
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
                Some(area) => chunk.erasable(dispatch!(level, simd => kernel::select(simd, chunk, area.measure()))),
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
