//! Pausing a bullet. All that moves it is put aside, so the kernel needs no case for it.

use super::chunk::Chunk;
use super::skins::{Form, Skin};
use super::timers::NEVER;
use super::view::facing;
use crate::Angle;

const PAUSED: u32 = 1;
const WAS_LINK: u32 = 2;
const HAD_ROTATION: u32 = 4;

impl Chunk {
    #[inline]
    pub fn is_paused(&self, slot: usize) -> bool {
        self.stash.used().is_some_and(|[flags, ..]| flags[slot] != 0)
    }

    /// One that is fading goes on, since it would never come back into view.
    pub fn pause(&mut self, slot: usize, now: u32) {
        let (skin, velocity) = (self.skins.get(slot), self.velocity(slot));
        if self.is_paused(slot) || skin.fades_at != u32::MAX {
            return;
        }
        let ([turn], [phase, step, swing, offset], [start, spin]) =
            (self.turn.get(slot), self.sway.get(slot), self.spin.get(slot));
        let ([alarm], is_link) = (self.timers.alarms.get(slot), skin.form == Form::Link);
        let flags = PAUSED | if is_link { WAS_LINK } else { 0 } | if start == 0 { 0 } else { HAD_ROTATION };
        let groups = (self.pace.get(slot), self.drift.get(slot), self.pull.get(slot), self.orbit.get(slot));
        let floats = [self.speed[slot]].into_iter().chain(groups.0).chain(groups.1).chain(groups.2).chain(groups.3);
        let mut words = [flags, turn, step, spin, alarm.saturating_sub(now)]
            .into_iter()
            .chain(floats.map(|float| (float + 0.0).to_bits()));
        self.stash.set(slot, std::array::from_fn(|_| words.next().unwrap_or_default()));

        let pointing = facing(Angle(self.heading[slot]), skin.form, groups.1, velocity);
        if skin.form == Form::Round {
            self.set_rotation(slot, now, Some(self.rotation(slot, now, pointing)), 0);
        } else if is_link {
            // A link is as long as its move, so at rest it would be a point.
            self.skins.set(slot, Skin { form: Form::Rod, length: velocity.length(), ..skin });
            self.reach = self.reach.max(self.bodies[slot].hit_radius + velocity.length() / 2.0);
        }
        self.set_flight(slot, 0, [0.0; 13]);
        self.sway.set(slot, [phase, 0, swing, offset]);
        // Without an alarm, its program would be taken for over.
        self.timers.alarms.set(slot, [if alarm == NEVER { NEVER } else { u32::MAX }]);
    }

    pub fn resume(&mut self, slot: usize, now: u32) {
        let [flags, turn, step, spin, left, floats @ ..] = self.stash.get(slot);
        if flags == 0 {
            return;
        }
        self.stash.set(slot, [0; _]);
        self.set_flight(slot, turn, floats.map(f32::from_bits));
        let [phase, _, swing, offset] = self.sway.get(slot);
        self.sway.set(slot, [phase, step, swing, offset]);
        let rotation = (flags & HAD_ROTATION != 0).then(|| self.rotation(slot, now, Angle(0)));
        self.set_rotation(slot, now, rotation, spin);
        if flags & WAS_LINK != 0 {
            self.skins.set(slot, Skin { form: Form::Link, ..self.skins.get(slot) });
        }
        if left > 0 {
            self.timers.set_alarm(slot, now.saturating_add(left));
        }
    }

    /// Makes a `change` to the flight that a bullet has, or will go on with.
    #[inline]
    pub fn unpaused(&mut self, slot: usize, now: u32, change: impl FnOnce(&mut Self)) {
        if !self.is_paused(slot) {
            return change(self);
        }
        self.resume(slot, now);
        change(self);
        self.pause(slot, now);
    }

    fn set_flight(&mut self, slot: usize, turn: u32, floats: [f32; 13]) {
        let [speed, goal, rate, x, y, a, b, c, d, orbit @ ..] = floats;
        self.speed[slot] = speed;
        self.turn.set(slot, [turn]);
        self.pace.set(slot, [goal, rate]);
        self.drift.set(slot, [x, y]);
        self.pull.set(slot, [a, b, c, d]);
        self.orbit.set(slot, orbit);
    }
}
