//! Making bullets: volleys, lasers, and what bullets fire themselves.

use std::sync::Arc;

use glam::Vec2;

use super::chunk::{Chunk, Seed};
use super::runner::{Birth, Cursor, Runner, Surroundings};
use super::{Field, Form, Handle, MAX_BULLETS, Selection};
use crate::laser::Muzzle;
use crate::volley::Ray;
use crate::{Aim, Angle, Beam, Error, Laser, Motion, Random, Result, Source, Volley};

impl Field {
    /// Fires `volley` from `origin`. Its bullets stand there this tick and first move in the next.
    ///
    /// It fails, firing nothing, if a number is not finite or the count would pass [`MAX_BULLETS`].
    #[inline]
    pub fn fire(&mut self, origin: Vec2, volley: &Volley) -> Result<Handle> {
        let (base, random) = self.prepare(origin, volley)?;
        let handle = self.add_volley(volley, origin, base, random, 0)?;
        self.deliver_births()?;
        Ok(handle)
    }

    /// Fires a flying laser along each shot of `volley`.
    pub fn fire_laser(&mut self, origin: Vec2, volley: &Volley, laser: Laser) -> Result<()> {
        self.add_muzzles(origin, volley, |ray, key| Muzzle::flying(laser, volley, origin, ray, key))
    }

    /// Sets up a beam along each shot of `volley`, whose speed is not used, nor its motion past the first marks.
    pub fn fire_beam(&mut self, origin: Vec2, volley: &Volley, beam: Beam) -> Result<()> {
        let motion = volley.motion.marks().then(&beam.motion());
        self.add_muzzles(origin, volley, |ray, _| Ok(Muzzle::standing(beam, volley.style, motion.clone(), origin, ray)))
    }

    /// Readies `volley` for [`Self::fire_laser`] or [`Self::fire_beam`], so that the result stands for all it fires.
    pub fn number_lasers(&mut self, volley: &mut Volley) -> Selection {
        self.last_lasers = self.last_lasers.wrapping_add(1).max(1);
        volley.motion = volley.motion.joined(self.last_lasers);
        Selection::Lasers(self.last_lasers)
    }

    fn add_muzzles(&mut self, origin: Vec2, volley: &Volley, make: impl Fn(Ray, u64) -> Result<Muzzle>) -> Result<()> {
        let (base, mut random) = self.prepare(origin, volley)?;
        self.make_room(volley.count(), volley.style.source)?;
        let (first, mut keys) = (self.muzzles.len(), random.fork(0));
        let (mut segments, mut made) = (0, Ok(()));
        volley.expand(origin, base, &mut random, &mut |ray| {
            if made.is_ok() {
                made = make(ray, keys.bits()).and_then(|muzzle| {
                    segments += muzzle.pending() as usize;
                    self.muzzles.push(muzzle);
                    self.make_room(segments as u64, volley.style.source)
                });
            }
        });
        if made.is_err() {
            self.muzzles.truncate(first);
            return made;
        }
        self.unlaid += segments;
        self.lay_lasers(first, &[]);
        self.deliver_births()
    }

    /// The direction that the volley's angle is measured from, and its own random stream.
    #[inline]
    fn prepare(&mut self, origin: Vec2, volley: &Volley) -> Result<(Angle, Random)> {
        if !(origin.is_finite() && volley.speed.is_finite()) {
            return Err(Error::from_source("a bullet's position and speed must be finite".into(), volley.style.source));
        }
        let base = if volley.aim == Aim::Player { Angle::of(self.trail.at(self.now) - origin) } else { Angle(0) };
        self.volleys += 1;
        Ok((base, self.random.fork(!self.volleys)))
    }

    #[inline]
    pub(crate) fn make_room(&self, count: u64, source: Source) -> Result<()> {
        if count > self.room() as u64 {
            return Err(too_many(source));
        }
        Ok(())
    }

    #[inline]
    fn add_volley(
        &mut self,
        volley: &Volley,
        origin: Vec2,
        base: Angle,
        mut random: Random,
        tag: u32,
    ) -> Result<Handle> {
        self.make_room(volley.count(), volley.style.source)?;
        let first = self.store.next_id;
        volley.expand(origin, base, &mut random, &mut |ray| {
            let seed = Seed { ray, style: volley.style, form: Form::Round, length: 0.0, origin, key: None, lag: 0 };
            self.add_bullet(&seed, &volley.motion, tag);
        });
        Ok(Handle { first, count: self.store.next_id - first })
    }

    #[inline]
    fn add_bullet(&mut self, seed: &Seed, motion: &Motion, tag: u32) {
        let id = self.store.next_id;
        self.store.next_id += 1;
        let chunk = self.store.tail();
        let slot = chunk.push(id, self.now, seed);
        if tag != 0 {
            chunk.marks.set(slot, [tag]);
        }
        let around = Surroundings { now: self.now, next_move: self.now + 1, trail: &self.trail, random: &self.random };
        start(
            motion,
            Cursor::new(seed.origin, seed.key.unwrap_or(id), seed.lag),
            chunk,
            slot,
            &around,
            &mut self.births,
        );
        self.store.live += usize::from(chunk.alive.get(slot));
    }

    /// Lets the muzzles from `first` on lay what is due this tick, but for those of the `paused` lasers.
    pub(super) fn lay_lasers(&mut self, first: usize, paused: &[u32]) {
        let mut muzzles = std::mem::take(&mut self.muzzles);
        let finished = muzzles.extract_if(first.., |muzzle| {
            if !paused.is_empty() && paused.binary_search(&muzzle.motion.lasers()).is_ok() {
                return false;
            }
            while let Some(seed) = muzzle.lay() {
                self.unlaid -= 1;
                self.add_bullet(&seed, &muzzle.motion, 0);
            }
            muzzle.grow_older();
            muzzle.pending() == 0
        });
        finished.for_each(drop);
        self.muzzles = muzzles;
    }

    /// Makes the volleys that bullets have fired, and those that the new bullets fire at once.
    #[inline]
    pub(super) fn deliver_births(&mut self) -> Result<()> {
        if self.births.is_empty() { Ok(()) } else { self.deliver_generations() }
    }

    fn deliver_generations(&mut self) -> Result<()> {
        let mut generation = std::mem::take(&mut self.delivering);
        // Bullets that split the moment they are born would never raise the count, but still take time.
        let last_id = self.store.next_id + MAX_BULLETS as u64;
        while !self.births.is_empty() {
            std::mem::swap(&mut generation, &mut self.births);
            let crowded = generation.len() > MAX_BULLETS;
            for Birth { volley, origin, base, random, tag } in generation.drain(..) {
                let runaway = crowded || self.store.next_id > last_id || self.births.len() > MAX_BULLETS;
                let sown = if runaway {
                    Err(too_many(volley.style.source))
                } else {
                    self.add_volley(&volley, origin, base, random, tag)
                };
                sown.inspect_err(|_| self.births.clear())?;
            }
        }
        self.delivering = generation;
        Ok(())
    }
}

/// Runs the steps of `motion` up to its first wait, and sets an alarm for the rest.
#[inline]
pub(super) fn start(
    motion: &Motion,
    mut cursor: Cursor,
    chunk: &mut Chunk,
    slot: usize,
    around: &Surroundings,
    births: &mut Vec<Birth>,
) {
    if let Some(program) = motion.0.as_ref().filter(|_| births.len() <= MAX_BULLETS)
        && let Some(until) = cursor.run(program, chunk, slot, around, births)
    {
        chunk.timers.sleep(slot, until, Runner { program: Arc::clone(program), cursor });
    }
}

#[cold]
fn too_many(source: Source) -> Error {
    Error::from_source(
        format!("this takes the field past its limit of {} million bullets", MAX_BULLETS / 1_000_000),
        source,
    )
}
