//! The layers of each boss's figure.

mod bodies;
mod mandalas;
mod parts;

use tamayoke_render::{Atlas, Error, Image};
use tamayoke_sim::Figure;

use super::{Picture, coloured, figures, tinted};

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

impl BossArt {
    pub fn new(atlas: &mut Atlas, figure: Figure) -> Result<Self, Error> {
        let [mandala, part, body, trim]: [Picture; 4] = match figure {
            Figure::Lotus => [mandalas::lotus, parts::petal, bodies::lotus, bodies::lotus_trim],
            Figure::Fox => [mandalas::flames, parts::tail, figures::lantern_paper, figures::masked_trim],
            Figure::Parasol => [mandalas::ripples, parts::streamer, bodies::parasol, bodies::parasol_trim],
            Figure::Drum => [mandalas::thunder, parts::drum, bodies::drum, bodies::drum_trim],
            Figure::Moon => [mandalas::phases, parts::cloud, bodies::moon, bodies::moon_trim],
            Figure::Crane => [mandalas::hemp, parts::feather, bodies::crane, bodies::crane_trim],
            Figure::Sun => [mandalas::shell, parts::ray, bodies::sun, bodies::sun_trim],
            _ => [mandalas::lattice, parts::lantern, figures::lantern_paper, bodies::lantern_face],
        };
        Ok(Self {
            mandala: tinted(atlas, 448, mandala)?,
            part: tinted(atlas, 160, part)?,
            body: tinted(atlas, 288, body)?,
            trim: coloured(atlas, 320, trim)?,
        })
    }
}
