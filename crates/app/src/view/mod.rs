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

mod art;
mod backdrop;
mod bullets;
mod fonts;
mod layout;
mod letters;
mod notices;
mod options;
mod overlay;
mod painter;
mod pass;
mod props;
mod scene;
mod text;
mod world;

pub use self::art::ramp;
pub(crate) use self::bullets::BulletSprites;
pub use self::fonts::Face;
pub(crate) use self::fonts::{FONTS, system_font_with};
pub use self::layout::{COLUMN, Layout, PANEL, Surroundings};
pub use self::options::PictureOptions;
pub use self::overlay::{Overlay, Type};
pub use self::painter::Painter;
pub(crate) use self::pass::begin_pass;
pub use self::scene::Scene;
pub(crate) use self::text::Typesetter;
