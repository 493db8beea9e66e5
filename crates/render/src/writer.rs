//! Typed access to upload memory.

use wgpu::WriteOnly;

use crate::{Sprite, columns};

const STRIDE: usize = size_of::<Sprite>();

/// A run of sprite slots in upload memory, filled from the front. It can be split into runs for
/// other threads. Slots that are left unwritten draw nothing.
#[derive(Debug, Default)]
pub struct SpriteWriter<'a> {
    slots: WriteOnly<'a, [[u8; STRIDE]]>,
}

// SAFETY: `slots` is an exclusive borrow of plain bytes, like `&mut [u8]`. wgpu makes `WriteOnly`
// `Send` on the same grounds, but its impl only covers sized contents.
#[allow(unsafe_code)]
unsafe impl Send for SpriteWriter<'_> {}

impl<'a> SpriteWriter<'a> {
    pub(crate) fn new(bytes: WriteOnly<'a, [u8]>) -> Self {
        Self { slots: bytes.into_chunks().0 }
    }

    /// How many slots are still free.
    #[inline]
    pub fn remaining(&self) -> usize {
        self.slots.len()
    }

    /// Hands the next `count` slots to a writer of their own.
    ///
    /// # Panics
    /// If fewer than `count` remain.
    #[inline]
    #[track_caller]
    pub fn split_off(&mut self, count: usize) -> Self {
        Self { slots: self.slots.split_off(..count).expect(OVERFLOW) }
    }

    /// Fills the next slot.
    ///
    /// # Panics
    /// If none remains.
    #[inline]
    #[track_caller]
    pub fn push(&mut self, sprite: Sprite) {
        self.slots.split_off_first().expect(OVERFLOW).write(bytemuck::cast(sprite));
    }

    /// Fills the next slots with one copy.
    ///
    /// # Panics
    /// If too few remain.
    #[inline]
    #[track_caller]
    pub fn extend_from_slice(&mut self, sprites: &[Sprite]) {
        let mut slots = self.slots.split_off(..sprites.len()).expect(OVERFLOW);
        slots.copy_from_slice(bytemuck::cast_slice(sprites));
    }

    /// Fills the next slots from columns, which is the quickest way for a program that makes its sprites with
    /// vector instructions. `fill` calls its argument with a few dozen sprites at a time: their first
    /// [words](Sprite::words), their second, and so on.
    ///
    /// On x86-64 it writes past the cache, which saves reading the memory first. It then waits for those writes,
    /// so give one call a thousand sprites or more.
    ///
    /// # Panics
    /// If too few slots remain, or a column is shorter than the first.
    #[inline]
    pub fn extend_from_columns(&mut self, fill: impl FnOnce(&mut dyn FnMut([&[u32]; Sprite::WORDS]))) {
        columns::write(|write| {
            fill(&mut |words| write(self.slots.split_off(..words[0].len()).expect(OVERFLOW), words))
        });
    }
}

/// Writes into ordinary memory, for a test or a benchmark that has no GPU.
impl<'a> From<&'a mut [Sprite]> for SpriteWriter<'a> {
    fn from(sprites: &'a mut [Sprite]) -> Self {
        Self::new(WriteOnly::from_mut(bytemuck::cast_slice_mut(sprites)))
    }
}

const OVERFLOW: &str = "more sprites were written than were asked for";

impl Extend<Sprite> for SpriteWriter<'_> {
    #[inline]
    fn extend<I: IntoIterator<Item = Sprite>>(&mut self, sprites: I) {
        // In a local the cursor stays in registers; behind `self`, any write might alias it.
        let mut local = std::mem::take(self);
        sprites.into_iter().for_each(|sprite| local.push(sprite));
        *self = local;
    }
}

impl Drop for SpriteWriter<'_> {
    #[inline]
    fn drop(&mut self) {
        // The memory is reused, so it still holds an earlier frame's sprites.
        std::mem::take(&mut self.slots).into_iter().for_each(|slot| slot.write([0; STRIDE]));
    }
}
