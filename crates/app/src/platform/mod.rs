//! All that depends on the system: the desktop, the GPU, devices, files and threads.

pub(crate) mod clock;
pub(crate) mod console;
pub mod controls;
pub(crate) mod desktop;
pub(crate) mod files;
pub mod gpu;
pub mod home;
pub(crate) mod interrupt;
pub(crate) mod job;
#[cfg(feature = "audio")]
pub(crate) mod speaker;
pub(crate) mod surface;
pub mod wake;
