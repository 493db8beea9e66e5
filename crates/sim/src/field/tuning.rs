//! Choices that change how fast a tick runs, and never its result.

use fearless_simd::Level;

/// An instruction set that this processor can run the kernel on.
#[derive(Clone, Copy, Debug)]
pub struct Simd(pub(crate) Level);

impl Simd {
    /// The widest one.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// The one that every processor of this architecture has.
    pub fn baseline() -> Self {
        Self(Level::baseline())
    }

    /// AVX2, if this processor has it.
    pub fn avx2() -> Option<Self> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        return Level::new().as_avx2().map(|avx2| Self(Level::Avx2(avx2)));
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        None
    }

    /// Its name, such as `avx2` or `neon`.
    pub fn name(self) -> &'static str {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("avx512", self.0.as_avx512().is_some()),
            ("avx2", self.0.as_avx2().is_some()),
            ("sse4.2", self.0.as_sse4_2().is_some()),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [("neon", cfg!(target_arch = "aarch64"))];
        levels.into_iter().find_map(|(name, present)| present.then_some(name)).unwrap_or("baseline")
    }
}

/// How a [`Field`](crate::Field) uses the processor. Threads come from the current rayon pool.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// The instruction set.
    pub simd: Simd,
    /// A tick is split into jobs of no fewer bullets than this, since waking a thread has a price.
    pub bullets_per_job: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { simd: Simd::best(), bullets_per_job: 64_000 }
    }
}
