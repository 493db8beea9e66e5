//! Pictures drawn on real back ends, compared with values worked out by hand.

mod atlas;
mod batch;
mod blending;
mod bloom;
mod camera;
mod images;
mod laser;
#[cfg(target_os = "linux")]
mod old_gl;
mod placement;
mod rig;
mod targets;
