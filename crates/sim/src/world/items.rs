//! Items: falling, being drawn to the player, and what each is worth.

use glam::Vec2;

use super::{Event, Happening, Player, PlayerState, Rules, Topic, World, event};
use crate::Angle;
use crate::named::named;

/// Past this many, a dropped item counts as collected at once.
const MAX_ITEMS: usize = 4_096;
const GRAVITY: f32 = 0.05;
const FALL_SPEED: f32 = 1.7;
const TOSS_SPEED: f32 = 2.0;
/// What is left each tick of an item's speed sideways.
const DRAG: f32 = 0.94;
/// Even a called item is seen to scatter for this long first.
const SCATTER_TICKS: u32 = 18;
const HOMING_SPEED: f32 = 9.0;
const PULL_SPEED: f32 = 3.5;
const PICKUP_RADIUS: f32 = 16.0;
/// Consecutive items leave this far apart, which spreads any number of them evenly.
const GOLDEN_ANGLE: Angle = Angle(0x61C8_8647);

named! {
    /// What an item gives. A spark is an erased bullet on its way to the score.
    ItemKind { Power = "power", Point = "point", Life = "life", Bomb = "bomb", Spark = "spark" }
}

/// How many power, point, life and bomb items to drop, in the order of [`ItemKind::NAMED`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drops(pub [u16; 4]);

/// Something to pick up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// What it gives.
    pub kind: ItemKind,
    /// Its centre.
    pub position: Vec2,
    /// Its last move.
    pub velocity: Vec2,
    /// Ticks since it appeared.
    pub age: u32,
    /// It flies to the player from anywhere, and is worth its most.
    pub called: bool,
}

impl Item {
    pub(super) fn spark(position: Vec2) -> Self {
        Self { kind: ItemKind::Spark, position, velocity: Vec2::NEG_Y, age: 0, called: true }
    }

    /// Returns whether the player has it.
    fn advance(&mut self, player: &Player, rules: &Rules) -> bool {
        self.age += 1;
        let offset = player.position - self.position;
        let (distance, flying) = (offset.length(), player.state == PlayerState::Flying);
        if flying && distance < PICKUP_RADIUS {
            return true;
        }
        let pull = if player.input.focus { rules.terms.focus_pull_radius } else { rules.terms.pull_radius };
        let drawn = self.called || distance < pull as f32;
        self.velocity = if flying && drawn && self.age > SCATTER_TICKS {
            offset / distance * if self.called { HOMING_SPEED } else { PULL_SPEED }
        } else {
            Vec2::new(self.velocity.x * DRAG, (self.velocity.y + GRAVITY).min(FALL_SPEED))
        };
        self.position += self.velocity;
        self.position.x = self.position.x.clamp(0.0, rules.size.x);
        false
    }
}

impl World {
    /// Tosses items up from `position`. This leaves the pattern's random stream alone.
    pub fn drop_items(&mut self, position: Vec2, drops: Drops) {
        let kinds = ItemKind::NAMED.iter().zip(drops.0);
        for (index, kind) in kinds.flat_map(|(&(_, kind), count)| std::iter::repeat_n(kind, count.into())).enumerate() {
            let outward = Angle(GOLDEN_ANGLE.0.wrapping_mul(index as u32)).direction() * (index.min(60) as f32).sqrt();
            let velocity = outward * Vec2::new(0.8, 0.2) - Vec2::Y * TOSS_SPEED;
            let item = Item { kind, position, velocity, age: 0, called: false };
            if self.items.len() < MAX_ITEMS { self.items.push(item) } else { self.pick_up(item) }
        }
    }

    /// Calls every item to the player.
    pub fn collect_items(&mut self) {
        self.items.iter_mut().for_each(|item| item.called = true);
    }

    pub(super) fn move_items(&mut self) {
        let above_line = self.player.position.y < self.rules.collection_line();
        if self.player.state == PlayerState::Flying && (above_line || self.bomb.is_some()) {
            self.collect_items();
        }
        let (mut items, size) = (std::mem::take(&mut self.items), self.rules.size);
        items.retain_mut(|item| {
            let taken = item.advance(&self.player, &self.rules);
            if taken {
                self.pick_up(*item);
            }
            !taken && item.position.y < size.y + PICKUP_RADIUS
        });
        self.items = items;
    }

    fn pick_up(&mut self, item: Item) {
        let terms = self.rules.terms;
        self.note(Happening { item: Some(item.kind), ..Happening::at(Topic::Item, item.position) });
        let score = match item.kind {
            ItemKind::Spark => terms.erase_score as u64,
            ItemKind::Point => {
                self.stats.points += 1;
                let (line, [most, least]) =
                    (self.rules.collection_line(), [terms.point_score as f32, terms.least_point_score as f32]);
                let depth = ((item.position.y - line) / (self.rules.size.y - line)).clamp(0.0, 1.0);
                (if item.called { most } else { most + (least - most) * depth }) as u64
            }
            ItemKind::Power => {
                let before = self.player.level();
                self.player.power =
                    (self.player.power + (terms.power_gain * 100.0).round() as u32).min(Player::FULL_POWER);
                if self.player.level() > before {
                    self.events.push(Event::PowerUp { level: self.player.level() });
                }
                terms.power_score as u64
            }
            ItemKind::Life => {
                self.extend();
                0
            }
            ItemKind::Bomb => {
                self.player.bombs += 1;
                0
            }
        };
        let score = self.award(score);
        if self.events.len() < event::MOST_OF_A_KIND {
            self.events.push(Event::Item { position: item.position, kind: item.kind, score });
        }
    }
}
