//! Interleaving columns of words into sprites in upload memory.

use wgpu::WriteOnly;

use crate::Sprite;

type Slots<'a> = WriteOnly<'a, [[u8; size_of::<Sprite>()]]>;
type Columns<'a> = [&'a [u32]; Sprite::WORDS];

/// Gives `fill` a function that writes one sprite into each of some slots. They are written when this returns.
#[inline]
pub(crate) fn write(fill: impl FnOnce(fn(Slots, Columns))) {
    cfg_select! {
        target_arch = "x86_64" => {
            let _fence = past_the_cache::Fence;
            fill(past_the_cache::write)
        }
        _ => fill(plainly),
    }
}

fn plainly(slots: Slots, columns: Columns) {
    for (index, slot) in slots.into_iter().enumerate() {
        slot.write(bytemuck::cast(columns.map(|column| column[index])));
    }
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "no safe call writes past the cache")]
mod past_the_cache {
    use std::arch::x86_64::*;

    use super::{Columns, Slots, Sprite};

    /// Puts these writes in order with all that follows, even after a panic.
    pub struct Fence;

    impl Drop for Fence {
        #[inline]
        fn drop(&mut self) {
            // SAFETY: all of x86-64 has it.
            unsafe { _mm_sfence() }
        }
    }

    pub fn write(mut slots: Slots, columns: Columns) {
        let (count, to) = (slots.len(), slots.as_raw_element_ptr().as_ptr().cast::<[i32; Sprite::WORDS]>());
        if !to.cast::<u64>().is_aligned() {
            return super::plainly(slots, columns);
        }
        assert!(columns.iter().all(|column| column.len() >= count), "a column is too short");
        // Every second sprite starts on a vector's boundary.
        let first = usize::from(!to.cast::<__m128i>().is_aligned()).min(count);
        let end = count - (count - first) % 4;
        // SAFETY: each index is below `count`, and each store is aligned. Nothing else can reach the slots until
        // the fence has been dropped.
        unsafe {
            let one = |index: usize| {
                for (word, column) in columns.iter().enumerate() {
                    _mm_stream_si32(to.add(index).cast::<i32>().add(word), column[index].cast_signed());
                }
            };
            (0..first).for_each(one);
            for index in (first..end).step_by(4) {
                let [a, b, c, d, e, f] = columns.map(|column| _mm_loadu_si128(column.as_ptr().add(index).cast()));
                let two = |to: *mut __m128i, [front, middle, back]: [__m128i; 3]| {
                    _mm_stream_si128(to, _mm_unpacklo_epi64(front, middle));
                    _mm_stream_si128(
                        to.add(1),
                        _mm_castpd_si128(_mm_move_sd(_mm_castsi128_pd(front), _mm_castsi128_pd(back))),
                    );
                    _mm_stream_si128(to.add(2), _mm_unpackhi_epi64(middle, back));
                };
                two(
                    to.add(index).cast(),
                    [_mm_unpacklo_epi32(a, b), _mm_unpacklo_epi32(c, d), _mm_unpacklo_epi32(e, f)],
                );
                two(
                    to.add(index + 2).cast(),
                    [_mm_unpackhi_epi32(a, b), _mm_unpackhi_epi32(c, d), _mm_unpackhi_epi32(e, f)],
                );
            }
            (end..count).for_each(one);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_length_at_every_alignment_fills_just_its_slots() {
        let words = Vec::from_iter(1..=120_u32);
        let columns: Columns = std::array::from_fn(|word| &words[20 * word..][..20]);
        for (offset, count) in (0..16).flat_map(|offset| (0..20).map(move |count| (offset, count))) {
            let (mut memory, end) = (vec![0_u8; 512], offset + count * size_of::<Sprite>());
            let mut expected = memory.clone();
            let sprites = (0..count).flat_map(|index| columns.map(|column| column[index]));
            expected.splice(offset..end, sprites.flat_map(u32::to_ne_bytes));
            write(|write| write(WriteOnly::from_mut(memory[offset..end].as_chunks_mut().0), columns));
            assert_eq!(memory, expected, "{count} at {offset}");
        }
    }
}
