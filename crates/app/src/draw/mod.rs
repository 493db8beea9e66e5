//! Draws a game into any texture: the window's, an export's, or a tool's.
//!
//! ```no_run
//! # fn picture(game: tamayoke_sim::Game) -> anyhow::Result<Vec<u8>> {
//! use tamayoke::{draw::{Painter, Setting, Show}, gpu::Gpu};
//! use tamayoke_render::{Offscreen, uvec2};
//!
//! let gpu = Gpu::headless()?;
//! let target = Offscreen::new(&gpu.device, &gpu.queue, uvec2(768, 896), Offscreen::FORMAT)?;
//! let mut painter = Painter::new(&gpu, Offscreen::FORMAT)?;
//! let mut show = Show::new(game, "example");
//! show.tick(Default::default())?;
//! painter.draw(target.view(), &show.scene(1.0, Setting::Field), |_, _| {})?;
//! # Ok(target.read()?) }
//! ```

mod arms;
mod backdrop;
mod bullets;
mod cast;
mod comfort;
mod effects;
mod foes;
mod fonts;
pub mod hud;
mod layout;
mod overlay;
mod painter;
mod pass;
mod show;
mod sparks;
mod text;

use tamayoke_sim::World;

pub(crate) use self::{
    bullets::BulletSprites,
    fonts::{FONTS, system_font_with},
    pass::begin_pass,
    text::Typesetter,
};
pub use self::{
    comfort::Comfort,
    effects::Effects,
    fonts::Face,
    layout::{COLUMN, Layout, PANEL},
    overlay::{Overlay, Type},
    painter::Painter,
    show::Show,
};
pub use crate::art::{Colour, Icons, palette};

/// What surrounds the bullets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// The night festival, with room beside the field for the HUD's panels.
    Panels,
    /// The night festival, with room left of the field for a menu.
    Menu,
    /// The night festival, with room above and below the field.
    Court,
    /// The night festival, with the field as large as fits.
    Field,
    /// Black and no bloom, with the field as large as fits.
    Plain,
}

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
    pub setting: Setting,
}

impl<'a> Scene<'a> {
    /// `world` as its latest tick left it.
    pub fn new(world: &'a World, effects: &'a Effects, setting: Setting) -> Self {
        Self { world, effects, blend: 1.0, frozen: false, setting }
    }

    fn world_blend(&self) -> f32 {
        if self.frozen { 1.0 } else { self.blend }
    }
}
