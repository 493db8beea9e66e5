//! The words and figures around and over the playfield.

mod boss;
mod endings;
mod panels;
mod parts;
mod stage;

use tamayoke_sim::World;

pub use self::endings::{failure, heading, results};
pub use self::panels::{frame, panels, standing};
pub use self::parts::{FIGURE, LABEL, block, clock, difficulty_title, grouped, hints, legend, rect, row, rule};
use crate::playthrough::{Effects, Playthrough};
use crate::view::{Layout, Overlay};

/// Adds what lies over the field during play.
pub fn field(overlay: &mut Overlay, layout: &Layout, playthrough: &Playthrough) {
    field_of(overlay, layout, playthrough.game().world(), playthrough.effects());
}

/// The same for any world.
pub fn field_of(overlay: &mut Overlay, layout: &Layout, world: &World, effects: &Effects) {
    boss::boss(overlay, layout, world, effects);
    stage::stage(overlay, layout, world, effects);
}
