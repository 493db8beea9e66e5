//! Draws a game into any texture: the window's, an export's, or a tool's.
//!
//! ```no_run
//! # fn picture(game: tamayoke_sim::Game) -> anyhow::Result<Vec<u8>> {
//! use tamayoke::{platform::gpu::Gpu, playthrough::Playthrough, view::{Painter, Scene, Surroundings}};
//! use tamayoke_render::{Offscreen, uvec2};
//!
//! let gpu = Gpu::headless()?;
//! let target = Offscreen::new(&gpu.device, &gpu.queue, uvec2(768, 896), Offscreen::FORMAT)?;
//! let mut painter = Painter::new(&gpu, Offscreen::FORMAT)?;
//! let mut playthrough = Playthrough::new(game, "example");
//! playthrough.tick(Default::default())?;
//! painter.draw(target.view(), &Scene::of(&playthrough, 1.0, Surroundings::Field), |_, _| {})?;
//! # Ok(target.read()?) }
//! ```

mod arms;
pub(crate) mod art;
mod backdrop;
mod bullets;
mod foes;
mod fonts;
mod layout;
mod notices;
mod options;
mod overlay;
mod painter;
mod pass;
mod sparks;
mod text;
mod world;

use tamayoke_sim::{Outcome, World};

pub(crate) use self::bullets::BulletSprites;
pub use self::fonts::Face;
pub(crate) use self::fonts::{FONTS, system_font_with};
pub use self::layout::{COLUMN, Layout, PANEL, Surroundings};
pub use self::options::PictureOptions;
pub use self::overlay::{Overlay, Type};
pub use self::painter::Painter;
pub(crate) use self::pass::begin_pass;
pub(crate) use self::text::Typesetter;
use crate::playthrough::{Effects, Playthrough};
pub use crate::view::art::Icons;

/// One moment to draw.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The state of play.
    pub world: &'a World,
    /// The sparks that go with it.
    pub effects: &'a Effects,
    /// How far the moment lies from the tick before (0) to the latest tick (1).
    pub blend: f32,
    /// Whether the world has stopped, though its effects play on.
    pub frozen: bool,
    /// What surrounds the bullets.
    pub surroundings: Surroundings,
}

impl<'a> Scene<'a> {
    /// `world` as its latest tick left it.
    pub fn new(world: &'a World, effects: &'a Effects, surroundings: Surroundings) -> Self {
        Self { world, effects, blend: 1.0, frozen: false, surroundings }
    }

    /// The frame that `playthrough` shows, `blend` of the way from the one before.
    pub fn of(playthrough: &'a Playthrough, blend: f32, surroundings: Surroundings) -> Self {
        let game = playthrough.game();
        Self {
            world: game.world(),
            effects: playthrough.effects(),
            blend,
            frozen: game.outcome() == Outcome::GameOver,
            surroundings,
        }
    }

    fn world_blend(&self) -> f32 {
        if self.frozen { 1.0 } else { self.blend }
    }
}
