//! A bullet's [`Traits`], in its chunk.

use super::chunk::Chunk;
use super::columns::Bits;
use crate::{Angle, Traits};

pub(crate) const TAG: u32 = 0xFFFF;
pub(crate) const STURDY: u32 = 1 << 16;
pub(crate) const HARMLESS: u32 = 1 << 17;

impl Chunk {
    #[inline(always)]
    pub fn has(&self, slot: usize, mark: u32) -> bool {
        self.marks.or_zeros()[slot] & mark != 0
    }

    /// Those of `slots` that are not sturdy.
    pub fn erasable(&self, mut slots: Bits) -> Bits {
        if self.marks.used().is_some() {
            slots.for_each(|slot| slots.set(slot, !self.has(slot, STURDY)));
        }
        slots
    }

    /// The angle of its picture in tick `now`, which is `usual` unless it has one of its own.
    #[inline(always)]
    pub fn rotation(&self, slot: usize, now: u32, usual: Angle) -> Angle {
        let [start, rate] = self.spin.get(slot);
        if start == 0 { usual } else { Angle(start.wrapping_add(rate.wrapping_mul(now))) }
    }

    pub fn set_rotation(&mut self, slot: usize, now: u32, angle: Option<Angle>, rate: u32) {
        self.spin.set(slot, angle.map_or([0; 2], |angle| [angle.0.wrapping_sub(rate.wrapping_mul(now)) | 1, rate]));
    }

    pub fn mark(&mut self, slot: usize, now: u32, Traits { tag, sturdy, harmless, rotation, spin }: Traits) {
        let [mut marks] = self.marks.get(slot);
        marks = tag.map_or(marks, |tag| marks & !TAG | u32::from(tag));
        for (mark, wanted) in [(STURDY, sturdy), (HARMLESS, harmless)] {
            marks = wanted.map_or(marks, |wanted| if wanted { marks | mark } else { marks & !mark });
        }
        self.marks.set(slot, [marks]);
        if rotation.is_some() || spin.is_some() {
            let angle = rotation.unwrap_or(Some(self.rotation(slot, now, Angle(self.heading[slot]))));
            self.set_rotation(slot, now, angle, spin.map_or(self.spin.get(slot)[1], |spin| spin.0));
        }
    }
}
