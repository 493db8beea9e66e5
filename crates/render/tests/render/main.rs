//! Pictures drawn on real back ends, compared with values worked out by hand.

mod atlas;
mod batch;
mod blending;
mod bloom;
mod camera;
mod laser;
mod placement;
mod rig;
mod targets;
