//! The rules that a game may change as it goes.

use std::ops::RangeInclusive;

use super::World;

macro_rules! terms {
    ($($(#[$doc:meta])* $field:ident $name:literal = $usual:expr, $range:expr;)*) => {
        /// What scores, what items and bombs do, and how the player can move. A switch is 0 or 1.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Terms {
            $($(#[$doc])* pub $field: f64,)*
        }

        impl Default for Terms {
            fn default() -> Self {
                Self { $($field: $usual,)* }
            }
        }

        impl Terms {
            /// What scripts call each, and what it may be.
            pub const NAMED: &[(&str, RangeInclusive<f64>)] = &[$(($name, $range)),*];

            /// Each, in the order of [`Self::NAMED`].
            pub(crate) fn each(&mut self) -> impl Iterator<Item = &mut f64> {
                [$(&mut self.$field),*].into_iter()
            }
        }
    };
}

const SCORE: RangeInclusive<f64> = 0.0..=1e9;
const TICKS: RangeInclusive<f64> = 0.0..=36_000.0;
const RADIUS: RangeInclusive<f64> = 0.0..=10_000.0;

terms! {
    /// What the engine scores is rounded down to a multiple of this. At 10 the last digit counts continues.
    score_step "scoreStep" = 10.0, 1.0..=1e6;
    /// For each bullet grazed.
    graze_score "grazeScore" = 50.0, SCORE;
    /// For each shot that hurts.
    strike_score "strikeScore" = 10.0, SCORE;
    /// For each bullet erased.
    erase_score "eraseScore" = 10.0, SCORE;
    /// For each point of a defeated enemy's health.
    defeat_score "defeatScore" = 100.0, 0.0..=1e6;
    /// For a power item.
    power_score "powerScore" = 100.0, SCORE;
    /// For a point item that is called in, or taken above the line.
    point_score "pointScore" = 10_000.0, SCORE;
    /// For one taken at the bottom.
    least_point_score "leastPointScore" = 2_000.0, SCORE;
    /// For capturing a card,
    capture_score "captureScore" = 100_000.0, SCORE;
    /// and for each tick that it had left.
    time_score "timeScore" = 100.0, 0.0..=1e6;
    /// The levels that a power item adds,
    power_gain "powerGain" = 0.04, 0.0..=3.0;
    /// and that a miss takes.
    power_loss "powerLoss" = 0.5, 0.0..=3.0;
    /// The share of the field's height above which the player calls every item in.
    collect_line "collectLine" = 2.0 / 7.0, 0.0..=0.99;
    /// How near an item is drawn in from,
    pull_radius "pullRadius" = 40.0, RADIUS;
    /// and when focused.
    focus_pull_radius "focusPullRadius" = 64.0, RADIUS;
    /// The ticks after a hit in which a bomb still saves the player.
    rescue_ticks "rescueFrames" = 12.0, TICKS;
    /// The shield of a player who comes back.
    return_shield "returnShield" = 240.0, TICKS;
    /// The room that a miss clears.
    miss_radius "missRadius" = 120.0, RADIUS;
    /// The ticks between the ship's volleys.
    reload_ticks "reloadFrames" = 4.0, 1.0..=600.0;
    /// How long a wave or a ship's own bomb lasts,
    bomb_ticks "bombFrames" = 70.0, 1.0..=36_000.0;
    /// and shields.
    bomb_shield "bombShield" = 150.0, TICKS;
    /// The radius that a wave grows to,
    bomb_radius "bombRadius" = 160.0, RADIUS;
    /// and its damage in each tick.
    bomb_damage "bombDamage" = 1.5, 0.0..=1e6;
    /// Multiplies the player's speeds.
    pace "pace" = 1.0, 0.0..=10.0;
    /// Carries the player this far right in each tick,
    wind_x "windX" = 0.0, -50.0..=50.0;
    /// and this far down.
    wind_y "windY" = 0.0, -50.0..=50.0;
    /// Whether the shot button fires.
    can_shoot "canShoot" = 1.0, 0.0..=1.0;
    /// Whether the bomb button bombs.
    can_bomb "canBomb" = 1.0, 0.0..=1.0;
}

impl World {
    /// Sets the term at `index` of [`Terms::NAMED`]. A change that is `of_phase` is undone when that ends.
    pub fn set_term(&mut self, index: usize, value: f64, of_phase: bool) {
        let Some(term) = self.rules.terms.each().nth(index) else { return };
        let before = std::mem::replace(term, value);
        if !of_phase {
            self.phase_terms.retain(|&(changed, _)| changed != index);
        } else if self.phase_terms.iter().all(|&(changed, _)| changed != index) {
            self.phase_terms.push((index, before));
        }
    }

    pub(super) fn restore_terms(&mut self) {
        for (index, before) in std::mem::take(&mut self.phase_terms) {
            self.set_term(index, before, false);
        }
    }
}
