#![doc = include_str!("../README.md")]
//!
//! ## What to use for what
//!
//! | To | Use |
//! |---|---|
//! | Fire | [`Field`], [`Volley`], [`Formation`], [`Aim`], [`Style`], [`Laser`], [`Beam`], [`Angle`] |
//! | Steer and change | [`Motion`], [`Handle`], [`Selection`], [`Filter`], [`Transform`], [`Arrangement`], [`Restyle`], [`Traits`], [`Follower`], [`Leader`], [`Sides`], [`Paddle`], [`Ellipse`] |
//! | Collide | [`Target`], [`Contact`] |
//! | Draw | [`Bullet`], [`Run`], [`Form`], [`Look`], [`Shape`], [`Color`], [`Image`] |
//! | Run a game | [`Game`], [`Options`], [`Input`], [`Outcome`], [`Event`], [`Difficulty`], [`Param`], [`ParamKind`], [`Pong`], [`Steer`] |
//! | Write a pattern | [`Pattern`], [`Director`], [`Progress`], [`Random`]; or `Script`, `Files`, `NoFiles`, `BulletMl`, `Launch`, [`EmitterId`] |
//! | Read the state of play | [`World`], [`Rules`], [`Terms`], [`Happening`], [`Topic`], [`Ending`], [`OnHit`], [`Player`], [`PlayerState`], [`Enemy`], [`EnemyId`], [`Phase`], [`Item`], [`ItemKind`], [`Drops`], [`Stats`], [`CardResult`] |
//! | Stage it | [`Stage`], [`Caption`], [`Name`], [`Show`], [`Prop`], [`Layer`], [`Align`], [`Font`], [`Eased`], [`Ease`], [`Viewpoint`], [`Meter`], [`Sound`] |
//! | Arm the player | [`Ship`], [`Gun`], [`Shot`], [`ShotLook`], [`Bomb`], [`BombKind`] |
//! | Record | [`Replay`], [`Bundle`], [`Summary`], [`Landmark`], [`Revision`] |
//! | Play without a player | [`Pilot`], [`Manner`], [`PilotStyle`], [`check`] |
//! | Tune the speed | [`Tuning`], [`Simd`] |
//! | Report a fault | [`Error`], [`Source`], [`unknown`] |

mod angle;
// The field can always run BulletML; the feature brings the means to read it.
#[cfg_attr(not(feature = "bulletml"), allow(dead_code))]
mod bulletml;
pub mod check;
mod error;
mod field;
mod game;
mod geometry;
mod hash;
mod image;
mod laser;
mod look;
#[cfg(feature = "luau")]
mod luau;
mod motion;
mod name;
mod named;
mod pilot;
mod pong;
mod random;
mod replay;
mod revision;
mod volley;
mod world;

pub use self::image::Image;
pub use angle::Angle;
pub use bulletml::EmitterId;
#[cfg(feature = "bulletml")]
pub use bulletml::{BulletMl, Launch};
pub use error::{Error, Result, Source, unknown};
pub use field::{
    Arrangement, Bullet, Contact, Field, Filter, Form, Handle, MAX_BULLETS, Paddle, Run, Selection, Simd, Target,
    Tuning,
};
pub use game::{Director, Game, Options, Outcome, Param, ParamKind, Pattern, Progress};
pub use geometry::{Ellipse, Transform};
pub use glam::{Vec2, vec2};
pub use laser::{Beam, Laser, MAX_SEGMENTS};
pub use look::{Color, Look, Shape};
#[cfg(feature = "luau")]
pub use luau::{Files, NoFiles, Script};
pub use motion::{Motion, Restyle, Sides, Traits};
pub use name::Name;
pub use pilot::{Manner, Pilot, PilotStyle};
pub use pong::{Pong, Steer};
pub use random::Random;
pub use replay::{Bundle, Landmark, Replay, Summary};
pub use revision::Revision;
pub use volley::{Aim, Formation, Style, Volley};
pub use world::{
    Align, Bomb, BombKind, Caption, CardResult, Difficulty, Drops, Ease, Eased, Ending, Enemy, EnemyId, Event,
    Follower, Font, Gun, Happening, Input, Item, ItemKind, Layer, Leader, Meter, OnHit, Phase, Player, PlayerState,
    Prop, Rules, Ship, Shot, ShotLook, Show, Sound, Stage, Stats, Terms, Topic, Viewpoint, World,
};

/// Ticks in a second of play.
pub const TICKS_PER_SECOND: u32 = 60;
