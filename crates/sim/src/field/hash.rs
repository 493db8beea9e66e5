//! The field's share of the state hash. None of it depends on SIMD level, threads or storage.

use glam::Vec2;

use super::Field;
use super::chunk::{Body, Chunk};
use super::columns::Group;
use super::skins::Skin;
use crate::hash::StateHash;

impl Field {
    /// A hash of where the live bullets are, how they head and how big they are. It does not depend on SIMD
    /// level, threads or storage.
    pub fn hash(&self) -> u64 {
        let mut hash = StateHash::default();
        for chunk in &self.store.chunks {
            chunk.alive.for_each(|slot| {
                hash.word(chunk.bodies[slot].id ^ u64::from(chunk.heading[slot]) << 32);
                hash.pair(chunk.position(slot));
                hash.pair(Vec2::new(chunk.speed[slot], chunk.bodies[slot].hit_radius));
            });
        }
        hash.finish()
    }

    /// Adds all that is not a bullet.
    pub(crate) fn hash_surroundings(&self, hash: &mut StateHash) {
        hash.words([self.now.into(), self.random.clone().bits(), self.volleys, self.fired(), self.len() as u64]);
        hash.each(&self.paddles, |hash, paddle| paddle.hash(hash));
        hash.each(&self.muzzles, |hash, muzzle| muzzle.hash(hash));
        self.emitters.hash(hash);
        self.steerings.iter().for_each(|order| hash.words([order.lasers, order.lag]));
    }

    /// Adds what decides where each bullet goes next, and when it can hit.
    pub(crate) fn hash_courses(&self, hash: &mut StateHash) {
        for chunk in &self.store.chunks {
            chunk.alive.for_each(|slot| hash.word(course(chunk, slot)));
        }
    }
}

/// A hash for each bullet lets the processor work on several at once.
#[inline]
fn course(chunk: &Chunk, slot: usize) -> u64 {
    let Skin { look, form, length, harmless_until, fades_at, born: _ } = chunk.skins.get(slot);
    let Body { margin, id: _, hit_radius: _, source: _ } = chunk.bodies[slot];
    let mut hash = StateHash::default();
    hash.word(u64::from(harmless_until) << 32 | u64::from(fades_at));
    hash.pair(Vec2::new(length, margin));
    let flags = (form as u64) << 2 | u64::from(chunk.grazed.get(slot)) << 1 | u64::from(chunk.wraps.get(slot));
    // A later change of size scales the hitbox by this one.
    hash.word(u64::from(look.size.to_bits()) << 32 | flags);

    let float = |value: f32| (value + 0.0).to_bits();
    add(&mut hash, 1, &chunk.turn, slot, u32::from);
    add(&mut hash, 2, &chunk.pace, slot, float);
    add(&mut hash, 3, &chunk.drift, slot, float);
    add(&mut hash, 4, &chunk.pull, slot, float);
    add(&mut hash, 5, &chunk.orbit, slot, float);
    add(&mut hash, 6, &chunk.sway, slot, u32::from);
    add(&mut hash, 7, &chunk.bounce, slot, u32::from);
    add(&mut hash, 8, &chunk.returns, slot, u32::from);
    add(&mut hash, 9, &chunk.timers.alarms, slot, u32::from);
    add(&mut hash, 10, &chunk.marks, slot, u32::from);
    add(&mut hash, 11, &chunk.chain, slot, u32::from);
    add(&mut hash, 12, &chunk.stash, slot, u32::from);
    if let Some(Some(runner)) = chunk.timers.runners.get(slot) {
        runner.cursor.hash(&mut hash);
    }
    chunk.actors.hash(slot, &mut hash);
    hash.finish()
}

/// Zeros are left out, since a chunk may or may not hold them.
#[inline(always)]
fn add<T, const N: usize>(hash: &mut StateHash, tag: u64, group: &Group<T, N>, slot: usize, bits: impl Fn(T) -> u32)
where
    T: Copy + Default + PartialEq,
{
    let Some(words) = group.used().map(|columns| columns.each_ref().map(|column| bits(column[slot]))) else { return };
    if words != [0; N] {
        hash.words(words.map(|word| tag << 32 | u64::from(word)));
    }
}
