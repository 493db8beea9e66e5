//! What a pilot plays for.

use glam::Vec2;

use super::cost::CostModel;
use crate::named::named;
use crate::{Ellipse, Filter, Input, ItemKind, Rules, World};

/// With this many items falling, a bold pilot goes up to the line that collects them all.
const WORTH_A_CLIMB: usize = 6;

/// A crowd is so many bullets within each of these distances.
const CROWD: [(f32, u64); 2] = [(50.0, 4), (140.0, 40)];

named! {
    /// What a [`Pilot`](super::Pilot) plays for: only to survive; for score, by grazing, chasing items and
    /// spending a full [meter](crate::Meter); to fly into bullets; or to survive with a person's limits.
    PilotStyle { Careful = "careful", Bold = "bold", Reckless = "reckless", Fallible = "fallible" }
}

/// Costs that favour bullets at arm's length, and wherever the items are.
pub(super) fn bold<'a>(world: &World, usual: CostModel<'a>) -> CostModel<'a> {
    let (rules, ship) = (world.rules(), world.player.position);
    let falling = || world.items.iter().filter(|item| !item.called && item.kind != ItemKind::Spark);
    let home = if falling().count() >= WORTH_A_CLIMB {
        Some(ship.with_y(rules.collection_line() * 0.9))
    } else {
        nearest(ship, falling().map(|item| item.position))
    };
    let usual = CostModel { grazes: true, ..usual };
    home.map_or(usual, |home| CostModel { home, lined_up: false, is_drawn: true, ..usual })
}

/// Whether to press special: the game's first meter is full, and the ship is in a crowd.
pub(super) fn is_time_for_special(world: &World) -> bool {
    let is_full = world.show.meters.first().is_some_and(|meter| meter.fill == Some(1.0));
    let count_within = |radius| {
        let area = Some(Ellipse::circle(world.player.position, radius));
        let near = world.field.select(Filter { area, ..Filter::default() });
        world.field.handles(&near).iter().map(|handle| handle.count).sum::<u64>()
    };
    is_full && !world.player.input.special && CROWD.into_iter().all(|(radius, least)| count_within(radius) >= least)
}

/// Straight at the nearest bullet, or else back to `home`.
pub(super) fn reckless(world: &World, home: Vec2) -> Input {
    let (ship, mut bullets) = (world.player.position, Vec::new());
    world.field.sightings(|bullet| bullets.push(bullet.position + bullet.velocity));
    toward(world.rules(), nearest(ship, bullets.into_iter()).unwrap_or(home) - ship)
}

/// The keys that take the ship along `way`.
pub(super) fn toward(rules: &Rules, way: Vec2) -> Input {
    let slack = rules.speed / 2.0;
    Input { left: way.x < -slack, right: way.x > slack, up: way.y < -slack, down: way.y > slack, ..Input::default() }
}

fn nearest(ship: Vec2, places: impl Iterator<Item = Vec2>) -> Option<Vec2> {
    places.min_by(|a, b| a.distance_squared(ship).total_cmp(&b.distance_squared(ship)))
}
