//! The bullet field: every hostile bullet and laser segment, and the tick that moves them.

mod actors;
mod chunk;
mod columns;
mod contact;
mod edges;
mod edit;
mod fire;
mod first_edges;
mod hash;
mod hazard;
mod kernel;
mod leg;
mod map;
mod neighbours;
mod paddle;
mod pause;
mod runner;
mod selection;
mod skins;
mod steering;
mod store;
mod tick;
mod timers;
mod traits;
mod tuning;
mod view;

use glam::Vec2;

pub(crate) use chunk::Seed;
pub use contact::{Contact, Target};
pub use edit::{Arrangement, Handle};
pub(crate) use hazard::{Hazard, Sighting};
pub use paddle::Paddle;
pub use selection::{Filter, Selection};
pub use skins::Form;
pub use tuning::{Simd, Tuning};
pub use view::{Bullet, Run};

use crate::bulletml::Emitters;
use crate::laser::Muzzle;
use crate::{Random, Revision};

/// The most bullets and laser segments alive at once.
pub const MAX_BULLETS: usize = 10_000_000;

/// Every hostile bullet and laser segment in a rectangle whose top-left corner is the origin.
///
/// The same calls give the same bits on every processor, SIMD level and thread count. A clone is
/// independent of the original, which suits looking ahead.
#[derive(Clone)]
pub struct Field {
    /// The bars that bullets bounce off. Add, move and remove them freely.
    pub paddles: Vec<Paddle>,
    /// How ticks use the processor.
    pub tuning: Tuning,
    pub(crate) revision: Revision,
    size: Vec2,
    now: u32,
    random: Random,
    /// How many volleys callers have fired, which names each one's random stream.
    volleys: u64,
    store: store::Store,
    trail: contact::Trail,
    muzzles: Vec<Muzzle>,
    /// Segments that the muzzles have yet to lay.
    unlaid: usize,
    steerings: Vec<steering::Steering>,
    /// The number of the latest lasers that have a handle.
    last_lasers: u32,
    emitters: Emitters,
    contact: Contact,
    // The rest is scratch space, kept for its capacity.
    outboxes: Vec<tick::Outbox>,
    emitted: actors::ActorOutput,
    births: Vec<runner::Birth>,
    delivering: Vec<runner::Birth>,
}

impl Field {
    /// An empty field at tick 0. Until the first tick, aimed bullets fly at `player`.
    pub fn new(size: Vec2, player: Vec2, seed: u64) -> Self {
        let mut trail = contact::Trail::default();
        trail.record(0, player);
        Self {
            paddles: Vec::new(),
            tuning: Tuning::default(),
            revision: Revision::CURRENT,
            size,
            now: 0,
            random: Random::new(seed),
            volleys: 0,
            store: store::Store::default(),
            trail,
            muzzles: Vec::new(),
            unlaid: 0,
            steerings: Vec::new(),
            last_lasers: 0,
            emitters: Emitters::default(),
            contact: Contact::default(),
            outboxes: Vec::new(),
            emitted: actors::ActorOutput::default(),
            births: Vec::new(),
            delivering: Vec::new(),
        }
    }

    /// Its width and height.
    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// How many ticks have run.
    pub fn now(&self) -> u32 {
        self.now
    }

    /// How many bullets and laser segments are alive.
    pub fn len(&self) -> usize {
        self.store.live
    }

    /// Whether none is alive, and no laser has segments left to lay.
    pub fn is_empty(&self) -> bool {
        self.store.live + self.unlaid == 0
    }

    /// How many more it can take. Segments that lasers have yet to lay count as taken.
    pub fn room(&self) -> usize {
        MAX_BULLETS - self.store.live - self.unlaid
    }

    /// Like [`Self::fired`], but a laser's segments all count from the moment that it is fired.
    pub(crate) fn ordered(&self) -> u64 {
        self.store.next_id + self.unlaid as u64
    }

    /// How many bullets and laser segments have ever been fired.
    pub fn fired(&self) -> u64 {
        self.store.next_id
    }
}
