//! The stress test's scenes, and timing them.

pub(crate) mod limit;
pub(crate) mod measure;
pub(crate) mod output;
pub mod scene;
