//! The layers of each boss's figure.

mod bodies;
mod mandalas;
mod parts;

use std::sync::{LazyLock, OnceLock};

use glam::UVec2;
use tamayoke_render::{Atlas, Error, Image};
use tamayoke_sim::Figure;

use super::{Picture, brush, figures};

/// One boss's pictures, back to front.
#[derive(Debug, Clone, Copy)]
pub struct BossArt {
    /// Turns behind it.
    pub mandala: Image,
    /// Repeated around it: a tail, a feather, a small lantern. It points right.
    pub part: Image,
    /// Takes the boss's colour.
    pub body: Image,
    /// Lies over the body, in its own colours.
    pub trim: Image,
}

/// In the order of [`BossArt`]'s fields.
const SIDES: [u32; 4] = [448, 160, 288, 320];

impl BossArt {
    pub fn new(atlas: &mut Atlas, figure: Figure) -> Result<Self, Error> {
        let pixels = pixels(figure);
        let mut tinted = |layer: usize| atlas.add_tintable(UVec2::splat(SIDES[layer]), &pixels[layer]);
        let (mandala, part, body) = (tinted(0)?, tinted(1)?, tinted(2)?);
        Ok(Self { mandala, part, body, trim: atlas.add(UVec2::splat(SIDES[3]), &pixels[3])? })
    }
}

/// Paints every boss on a thread of its own: at start-up that would be a wait, and on first sight a hitch.
pub fn paint_bosses_ahead() {
    let paint = || Figure::choices(true).iter().for_each(|&(_, figure)| _ = pixels(figure));
    // One thread, so that a frame never waits behind it for the common pool.
    if let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(1).build() {
        pool.spawn(paint);
    }
}

fn pixels(figure: Figure) -> &'static [Vec<u8>; 4] {
    static PAINTED: LazyLock<Vec<OnceLock<[Vec<u8>; 4]>>> =
        LazyLock::new(|| vec![OnceLock::new(); Figure::choices(true).len()]);
    let index = Figure::choices(true).iter().position(|&(_, known)| known == figure).unwrap_or(0);
    PAINTED[index].get_or_init(|| {
        let layers = layers(figure);
        std::array::from_fn(|layer| brush::paint(SIDES[layer], layers[layer]).into_flattened())
    })
}

fn layers(figure: Figure) -> [Picture; 4] {
    match figure {
        Figure::Lotus => [mandalas::lotus, parts::petal, bodies::lotus, bodies::lotus_trim],
        Figure::Fox => [mandalas::flames, parts::tail, figures::lantern_paper, figures::masked_trim],
        Figure::Parasol => [mandalas::ripples, parts::streamer, bodies::parasol, bodies::parasol_trim],
        Figure::Drum => [mandalas::thunder, parts::drum, bodies::drum, bodies::drum_trim],
        Figure::Moon => [mandalas::phases, parts::cloud, bodies::moon, bodies::moon_trim],
        Figure::Crane => [mandalas::hemp, parts::feather, bodies::crane, bodies::crane_trim],
        Figure::Sun => [mandalas::shell, parts::ray, bodies::sun, bodies::sun_trim],
        _ => [mandalas::lattice, parts::lantern, figures::lantern_paper, bodies::lantern_face],
    }
}
