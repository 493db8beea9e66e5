//! What a script can listen for. Unlike [`Event`](super::Event)s, none is ever left out.

use glam::Vec2;

use super::{EnemyId, ItemKind, World};
use crate::named::named;

named! {
    /// A kind of [`Happening`].
    Topic { Graze = "graze", Hit = "hit", Miss = "miss", Bomb = "bomb", Item = "item", Defeat = "defeat" }
}

/// Something that has happened in this tick, and to what.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Happening {
    /// Its kind.
    pub topic: Topic,
    /// Where.
    pub position: Vec2,
    /// The bullet that grazed or hit.
    pub bullet: Option<u64>,
    /// The enemy that hit or fell.
    pub enemy: Option<EnemyId>,
    /// The item that was taken.
    pub item: Option<ItemKind>,
}

impl Happening {
    pub(super) fn at(topic: Topic, position: Vec2) -> Self {
        Self { topic, position, ..Self::default() }
    }
}

impl World {
    /// Has [`World::happenings`] list those of this `topic` from now on.
    pub fn listen(&mut self, topic: Topic) {
        self.topics |= 1 << topic as u8;
    }

    pub(super) fn hears(&self, topic: Topic) -> bool {
        self.topics >> topic as u8 & 1 == 1
    }

    pub(super) fn note(&mut self, happening: Happening) {
        if self.hears(happening.topic) {
            self.happenings.push(happening);
        }
    }
}
