//! What tells the vertex shader which part of the atlas a sprite shows; `level_of` in sprite.wgsl reads it.
//!
//! It is kept in the atlas's own texture. WebGL2 has no storage buffers, and on OpenGL 3.3 with
//! `GL_ARB_compute_shader`, as NVIDIA's driver gives, wgpu binds all of a shader's textures to one unit.
//!
//! A texel holds two 16-bit numbers. Each image has a record in the texture's top rows, with the place of its
//! index and its size. The index has an entry for each count of halvings, with a level's place and size.

use glam::{BVec2, UVec2, uvec2};

use super::levels::{Level, most_halvings};
use super::picture::positions;
use super::{Image, Kind};

const RECORDS_PER_ROW: u32 = 1024;
/// The room that the records take. The first row holds [`UNKNOWN`].
pub(super) const SIZE: UVec2 = uvec2(2 * RECORDS_PER_ROW, 1 + 65_536 / RECORDS_PER_ROW);

/// Two texels.
pub(super) type Entry = [[u16; 2]; 2];

/// A record of zeros leads here: to the entry of a level with no size, and then the two texels that it lies between.
pub(super) const UNKNOWN: [[u16; 2]; 4] = [[3, 0], [0, 0], MAGENTA, MAGENTA];
const MAGENTA: [u16; 2] = [0x00FF, 0xFFFF];
const FLAG: u16 = 1 << 15;

pub(super) fn record_place(Image(number): Image) -> UVec2 {
    uvec2(u32::from(number) % RECORDS_PER_ROW * 2, 1 + u32::from(number) / RECORDS_PER_ROW)
}

pub(super) fn record(index_place: UVec2, size: UVec2) -> Entry {
    [index_place, size].map(|numbers| numbers.as_u16vec2().into())
}

/// In texels, for an image of `size`.
pub(super) fn index_size(size: UVec2) -> UVec2 {
    (most_halvings(size) + 1) * uvec2(2, 1)
}

/// The index, given the corner of each level's frame. For a level that is not there, the nearest stands in.
pub(super) fn index(size: UVec2, kind: Kind, levels: &[(Level, UVec2)]) -> Vec<Entry> {
    let entry = |wanted: UVec2| {
        // Sparkling is worse than blurring.
        let distance =
            |level: &Level| 2 * level.halvings.saturating_sub(wanted) + 3 * wanted.saturating_sub(level.halvings);
        let nearest = levels.iter().min_by_key(|(level, _)| distance(level).element_sum());
        let (level, corner) = nearest.expect("the full size is always kept");
        let is_crisp = kind.style.crisp && level.halvings == UVec2::ZERO;
        [
            flagged(corner + level.margin(), BVec2::new(kind.style.tintable, is_crisp)),
            flagged(level.size, BVec2::new(level.is_round, kind.is_stroke)),
        ]
    };
    positions(most_halvings(size) + 1).map(entry).collect()
}

fn flagged(numbers: UVec2, flags: BVec2) -> [u16; 2] {
    (numbers + UVec2::from(flags) * u32::from(FLAG)).as_u16vec2().into()
}
