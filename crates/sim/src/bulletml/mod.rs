//! BulletML: files are compiled once into a [`Script`](script::Script), which emitters and bullets run.
//!
//! Angles in this module are BulletML's own: degrees, 0 up, clockwise.

mod action;
mod context;
mod emitter;
mod expression;
mod script;
mod turn;

#[cfg(feature = "bulletml")]
mod compile;
#[cfg(feature = "bulletml")]
mod document;
#[cfg(feature = "bulletml")]
mod looks;
#[cfg(feature = "bulletml")]
mod pattern;

pub(crate) use action::{Action, within_step_limit};
pub(crate) use context::{Context, Frame, Pose, Shot, Subject};
pub use emitter::EmitterId;
pub(crate) use emitter::Emitters;
#[cfg(feature = "bulletml")]
pub use pattern::{BulletMl, Launch};
pub(crate) use script::Channel;
