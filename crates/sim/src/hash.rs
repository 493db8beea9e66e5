//! A state hash that is the same on every platform and in every release.

use glam::Vec2;

use crate::random::mix;

#[derive(Default)]
pub(crate) struct StateHash(u64);

impl StateHash {
    #[inline]
    pub fn word(&mut self, word: impl Into<u64>) {
        self.0 = (self.0.rotate_left(23) ^ word.into()).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    /// Adding zero turns -0 into 0: the two act alike, and which one appears depends on layout.
    #[inline]
    pub fn pair(&mut self, pair: Vec2) {
        self.word(u64::from((pair.x + 0.0).to_bits()) << 32 | u64::from((pair.y + 0.0).to_bits()));
    }

    #[inline]
    pub fn words(&mut self, words: impl IntoIterator<Item = impl Into<u64>>) {
        words.into_iter().for_each(|word| self.word(word));
    }

    #[inline]
    pub fn floats(&mut self, floats: impl IntoIterator<Item = f32>) {
        self.words(floats.into_iter().map(|float| (float + 0.0).to_bits()));
    }

    /// Which sign a NaN has depends on the processor.
    #[inline]
    pub fn doubles(&mut self, doubles: impl IntoIterator<Item = f64>) {
        self.words(doubles.into_iter().map(|double| if double.is_nan() { u64::MAX } else { (double + 0.0).to_bits() }));
    }

    /// Adds each of `items`, and how many there are.
    #[inline]
    pub fn each<T>(&mut self, items: impl IntoIterator<Item = T>, mut add: impl FnMut(&mut Self, T)) {
        let count = items.into_iter().map(|item| add(self, item)).count();
        self.word(count as u64);
    }

    pub fn finish(self) -> u64 {
        mix(self.0)
    }
}
