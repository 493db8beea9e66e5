//! Steering lasers in flight. A new motion passes down each at its own speed, so the body retraces the head's path.

use super::chunk::Chunk;
use super::columns::Column;
use super::{Field, Selection};
use crate::Motion;

/// A new motion that is passing down some lasers.
#[derive(Clone)]
pub(super) struct Steering {
    pub lasers: u32,
    motion: Motion,
    /// That of the segments that get it next.
    pub lag: u32,
}

impl Field {
    pub(super) fn steer_heads(&mut self, lasers: u32, motion: &Motion) {
        let mut order = Steering { lasers, motion: motion.clone(), lag: 0 };
        self.pass_on(&mut order);
        // Two that start in one tick would each have the same segments in turn, so the later replaces the earlier.
        self.steerings.retain(|earlier| (earlier.lasers, earlier.lag) != (lasers, order.lag));
        self.steerings.push(order);
    }

    /// Steers the segments that have reached the place where their lasers' heads were steered, unless those
    /// lasers are among the `paused`.
    pub(super) fn steer_lasers(&mut self, paused: &[u32]) {
        let mut orders = std::mem::take(&mut self.steerings);
        orders.retain_mut(|order| {
            if paused.binary_search(&order.lasers).is_err() {
                self.pass_on(order);
            }
            order.lag <= u16::MAX.into() && self.has_lag(order.lasers, order.lag)
        });
        self.steerings = orders;
    }

    /// Whether any segment of `lasers` trails by `least` ticks or more, or may yet.
    fn has_lag(&self, lasers: u32, least: u32) -> bool {
        let has = |chunk: &Chunk, [numbers, lags, _]: &[Column<u32>; 3]| {
            (0..chunk.len()).any(|slot| numbers[slot] == lasers && lags[slot] >= least && chunk.alive.get(slot))
        };
        self.muzzles.iter().any(|muzzle| muzzle.motion.lasers() == lasers)
            || self.store.chunks.iter().any(|chunk| chunk.chain.used().is_some_and(|chain| has(chunk, chain)))
    }

    fn pass_on(&mut self, order: &mut Steering) {
        self.restart(&Selection::Ids(self.segments(order.lasers, Some(order.lag)).into()), &order.motion);
        order.lag += 1;
    }

    /// The numbers of the lasers that have a paused segment, in order.
    pub(super) fn paused_lasers(&self) -> Vec<u32> {
        let mut paused = Vec::new();
        if !self.muzzles.is_empty() || !self.steerings.is_empty() {
            for chunk in self.store.chunks.iter().filter(|chunk| chunk.stash.used().is_some()) {
                let Some([numbers, ..]) = chunk.chain.used() else { continue };
                chunk
                    .alive
                    .for_each(|slot| paused.extend(Some(numbers[slot]).filter(|&it| it != 0 && chunk.is_paused(slot))));
            }
            paused.sort_unstable();
        }
        paused
    }
}
