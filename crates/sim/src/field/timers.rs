//! The sleeping programs of a chunk's bullets, and when each wakes.

use super::columns::{CAPACITY, Group, Kept, Slots};
use super::runner::Runner;

/// The alarm of a bullet that has no program. Tick 0 never runs.
pub(crate) const NEVER: u32 = 0;

#[derive(Clone)]
pub(crate) struct Timers {
    /// The tick before whose move each bullet's program goes on.
    pub alarms: Group<u32, 1>,
    /// No alarm rings before this tick.
    pub earliest: u32,
    /// Empty until a bullet here has a motion program, then one a slot.
    pub runners: Vec<Option<Runner>>,
}

impl Default for Timers {
    fn default() -> Self {
        Self { alarms: Group::default(), earliest: u32::MAX, runners: Vec::new() }
    }
}

impl Timers {
    /// Whether it holds room for programs.
    #[inline]
    pub fn has_room(&self) -> bool {
        !self.runners.is_empty()
    }

    /// Whether no bullet here has an alarm.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.alarms.used().is_none()
    }

    #[inline]
    pub fn sleep(&mut self, slot: usize, until: u32, runner: Runner) {
        self.runners()[slot] = Some(runner);
        self.set_alarm(slot, until);
    }

    #[inline]
    pub fn set_alarm(&mut self, slot: usize, until: u32) {
        self.alarms.set(slot, [until]);
        self.earliest = self.earliest.min(until);
    }

    #[inline]
    pub fn take(&mut self, slot: usize) -> Option<Runner> {
        self.alarms.set(slot, [NEVER]);
        self.runners.get_mut(slot)?.take()
    }

    #[inline]
    fn runners(&mut self) -> &mut [Option<Runner>] {
        if self.runners.is_empty() {
            self.runners.resize(CAPACITY, None);
        }
        &mut self.runners
    }
}

impl Slots for Timers {
    fn squeeze(&mut self, kept: &Kept) {
        if self.alarms.used().is_some() && !self.runners.is_empty() {
            for (to, &from) in kept.slots.iter().enumerate() {
                self.runners.swap(to, from.into());
            }
            self.runners[kept.slots.len()..kept.out_of].fill(None);
        }
        self.alarms.squeeze(kept);
    }

    fn append(&mut self, at: usize, other: &mut Self, count: usize) {
        if other.alarms.used().is_some() && !other.runners.is_empty() {
            self.runners()[at..at + count].swap_with_slice(&mut other.runners[..count]);
        }
        self.alarms.append(at, &mut other.alarms, count);
        self.earliest = self.earliest.min(std::mem::replace(&mut other.earliest, u32::MAX));
    }
}
