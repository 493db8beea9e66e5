//! The storage that a chunk is made of: columns, optional groups of them, and bit sets.

use std::ops::{Deref, DerefMut};

use arrayvec::ArrayVec;
use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask32x8, u32x8};

/// Bullets in a chunk. Its hot columns then fit a core's first-level cache together.
pub(crate) const CAPACITY: usize = 1024;
/// Bullets in one word of a [`Bits`], and in one stride of the kernel.
pub(crate) const BLOCK: usize = 64;

#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Column<T>([T; CAPACITY]);

impl<T: Copy + Default> Default for Column<T> {
    fn default() -> Self {
        Self([T::default(); CAPACITY])
    }
}

impl<T> Column<T> {
    #[inline(always)]
    pub fn block(&self, block: usize) -> &[T; BLOCK] {
        &self.0.as_chunks().0[block]
    }
}

impl<T> Deref for Column<T> {
    type Target = [T; CAPACITY];
    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Column<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Anything that holds one value for each slot of a chunk.
pub(crate) trait Slots {
    /// Moves the `kept` slots to the front.
    fn squeeze(&mut self, kept: &Kept);
    /// Moves `other`'s first `count` slots here, starting at `at`.
    fn append(&mut self, at: usize, other: &mut Self, count: usize);
}

/// The slots that stay when a chunk closes its gaps.
pub(crate) struct Kept {
    pub bits: Bits,
    /// The same, in order.
    pub slots: ArrayVec<u16, CAPACITY>,
    /// How many slots were in use.
    pub out_of: usize,
}

impl Kept {
    pub fn new(bits: Bits, out_of: usize) -> Self {
        let mut slots = ArrayVec::new();
        bits.for_each(|slot| slots.push(slot as u16));
        Self { bits, slots, out_of }
    }
}

impl<T: Pod + Default> Slots for Column<T> {
    fn squeeze(&mut self, kept: &Kept) {
        let words = bytemuck::cast_slice_mut(&mut self[..kept.out_of.next_multiple_of(BLOCK)]);
        dispatch!(Level::new(), simd => close_gaps(simd, &kept.bits.0, [words]));
        // Free slots stay zero, so that the kernel leaves them be and a new bullet sets only what it uses.
        self[kept.slots.len()..kept.out_of].fill(T::default());
    }

    fn append(&mut self, at: usize, other: &mut Self, count: usize) {
        self[at..at + count].swap_with_slice(&mut other[..count]);
    }
}

/// Moves the words whose bits are set in `kept` to the front of each of `columns`, which are whole blocks long.
/// It leaves zeros or stale words behind them.
#[inline(always)]
pub(crate) fn close_gaps<S: Simd, const N: usize>(simd: S, kept: &[u64], mut columns: [&mut [u32]; N]) {
    let mut count = 0;
    for (block, bits) in kept.iter().enumerate().take(columns[0].len() / BLOCK) {
        for (eighth, bits) in bits.to_le_bytes().into_iter().enumerate() {
            let from = block * BLOCK + 8 * eighth;
            let (mask, to) = (mask32x8::from_bitmask(simd, bits.into()), count.min(from));
            for column in &mut columns {
                u32x8::from_slice(simd, &column[from..from + 8]).compress(mask).store_slice(&mut column[to..to + 8]);
            }
            count += bits.count_ones() as usize;
        }
    }
}

impl<T: Copy> Slots for Vec<T> {
    fn squeeze(&mut self, kept: &Kept) {
        for (to, &from) in kept.slots.iter().enumerate() {
            self[to] = self[usize::from(from)];
        }
        self.truncate(kept.slots.len());
    }

    fn append(&mut self, _: usize, other: &mut Self, _: usize) {
        Vec::append(self, other);
    }
}

/// Columns that only some bullets need. They read as zero, and cost nothing, until one is set.
#[derive(Clone, Default)]
pub(crate) struct Group<T, const N: usize> {
    /// Kept once made, so that a recycled chunk allocates nothing.
    columns: Option<Box<[Column<T>; N]>>,
    used: bool,
}

impl<T: Copy + Default + PartialEq, const N: usize> Group<T, N> {
    #[inline(always)]
    pub fn used(&self) -> Option<&[Column<T>; N]> {
        self.columns.as_deref().filter(|_| self.used)
    }

    #[inline(always)]
    pub fn used_mut(&mut self) -> Option<&mut [Column<T>; N]> {
        self.columns.as_deref_mut().filter(|_| self.used)
    }

    #[inline]
    pub fn activate(&mut self) -> &mut [Column<T>; N] {
        self.used = true;
        self.columns.get_or_insert_with(Self::allocate)
    }

    #[cold]
    #[inline(never)]
    fn allocate() -> Box<[Column<T>; N]> {
        Box::new(std::array::from_fn(|_| Column::default()))
    }

    #[inline]
    pub fn get(&self, slot: usize) -> [T; N] {
        self.used().map_or([T::default(); N], |columns| std::array::from_fn(|index| columns[index][slot]))
    }

    #[inline]
    pub fn set(&mut self, slot: usize, values: [T; N]) {
        if self.used || values != [T::default(); N] {
            for (column, value) in self.activate().iter_mut().zip(values) {
                column[slot] = value;
            }
        }
    }

    /// Trades storage with `other`, unless that is in use. This must not be.
    pub fn swap_if_unused(&mut self, other: &mut Self) {
        if !other.used {
            std::mem::swap(self, other);
        }
    }

    pub fn clear(&mut self) {
        self.used_mut().into_iter().flatten().for_each(|column| column.fill(T::default()));
        self.used = false;
    }
}

impl Group<u32, 1> {
    /// The column, for a loop that cannot afford to ask for each slot whether it is there.
    #[inline(always)]
    pub fn or_zeros(&self) -> &Column<u32> {
        self.used().map_or(&Column([0; CAPACITY]), |[column]| column)
    }
}

impl<T: Pod + Default + PartialEq, const N: usize> Slots for Group<T, N> {
    fn squeeze(&mut self, kept: &Kept) {
        let Some(columns) = self.used_mut() else { return };
        columns.iter_mut().for_each(|column| column.squeeze(kept));
        self.used = columns.iter().any(|column| column[..kept.slots.len()].iter().any(|value| *value != T::default()));
    }

    fn append(&mut self, at: usize, other: &mut Self, count: usize) {
        let Some(theirs) = other.used_mut() else { return };
        for (ours, theirs) in self.activate().iter_mut().zip(theirs) {
            ours.append(at, theirs, count);
        }
        other.used = false;
    }
}

/// One bit for each slot of a chunk.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Bits(pub [u64; CAPACITY / BLOCK]);

impl Bits {
    #[inline(always)]
    pub fn get(&self, slot: usize) -> bool {
        self.0[slot / BLOCK] >> (slot % BLOCK) & 1 == 1
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, on: bool) {
        let word = &mut self.0[slot / BLOCK];
        *word = *word & !(1 << (slot % BLOCK)) | u64::from(on) << (slot % BLOCK);
    }

    #[inline(always)]
    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }

    #[inline(always)]
    pub fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }

    /// How many slots before `slot` are set.
    #[inline]
    pub fn count_below(&self, slot: usize) -> usize {
        let whole: u32 = self.0[..slot / BLOCK].iter().map(|word| word.count_ones()).sum();
        (whole + (self.0[slot / BLOCK] & ((1 << (slot % BLOCK)) - 1)).count_ones()) as usize
    }

    /// The number and the word of each block that has a slot set.
    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = (usize, u64)> {
        (0..CAPACITY / BLOCK)
            .filter(|&block| self.0[block] != 0)
            .map(|block| (block % (CAPACITY / BLOCK), self.0[block]))
    }

    /// Calls `visit` with each set slot, in order.
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        // Sets are often sparse at random; one loop over the words that matter mispredicts less than two nested.
        let mut words = (0..self.0.len()).fold(0_u32, |words, index| words | u32::from(self.0[index] != 0) << index);
        while words != 0 {
            let index = words.trailing_zeros() as usize % self.0.len();
            let mut word = self.0[index];
            loop {
                visit(index * BLOCK + word.trailing_zeros() as usize % BLOCK);
                word &= word - 1;
                if word == 0 {
                    break;
                }
            }
            words &= words - 1;
        }
    }
}

/// The set bits of one block's `word`, in order.
#[inline(always)]
pub(crate) fn lanes(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let lane = word.trailing_zeros() as usize % BLOCK;
        word &= word.wrapping_sub(1);
        lane
    })
}

impl Slots for Bits {
    fn squeeze(&mut self, kept: &Kept) {
        let old = std::mem::take(self).and(&kept.bits);
        if old == kept.bits {
            for (word, slots) in self.0.iter_mut().zip(kept.slots.chunks(BLOCK)) {
                *word = u64::MAX >> (BLOCK - slots.len());
            }
        } else {
            old.for_each(|slot| self.set(kept.bits.count_below(slot), true));
        }
    }

    fn append(&mut self, at: usize, other: &mut Self, _: usize) {
        std::mem::take(other).for_each(|slot| self.set(at + slot, true));
    }
}
