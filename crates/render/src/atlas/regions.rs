//! The table that tells the vertex shader which part of the atlas a sprite shows.
//!
//! Mip levels are packed as images of their own and chosen once a sprite, so that a fragment pays
//! for one bilinear sample and no level can bleed. Sprites whose area on screen is from 2ⁿ to 2ⁿ⁺¹
//! pixels are in size class n, and the table has a texel for each image and class.

use glam::{UVec2, Vec2, uvec2};

use super::Picture;
use crate::gpu::{self, Gpu};

// These two are also in sprite.wgsl.
pub(super) const SIZE_CLASSES: usize = 32;
const IMAGES_PER_ROW: u32 = 64;

/// Below 2⁷ pixels (11 across) a second triangle costs more than the pixels that it would save.
const TRIANGLE_CLASSES: usize = 7;

/// Which of an image's levels each size class shows, and in what shape.
pub(super) struct Plan {
    levels: [usize; SIZE_CLASSES],
    triangles: [bool; SIZE_CLASSES],
}

impl Plan {
    pub fn new(pictures: &[Picture]) -> Self {
        // A bilinear sample takes in two texels each way, so up to four a pixel do not alias.
        let levels = std::array::from_fn(|class| {
            let fits = |level: &Picture| u64::from(level.size.element_product()) <= 4 << class;
            pictures.iter().position(fits).unwrap_or(pictures.len() - 1)
        });
        let is_round = pictures.len() > 1 && pictures[0].is_round();
        let triangles = std::array::from_fn(|class| {
            is_round && class < TRIANGLE_CLASSES && pictures[levels[class]].size.min_element() >= 4
        });
        Self { levels, triangles }
    }

    /// Whether some class draws `level` on a triangle, which reaches half its size past its sides.
    pub fn has_triangle(&self, level: usize) -> bool {
        self.levels.iter().zip(self.triangles).any(|(&used, triangle)| triangle && used == level)
    }

    /// The image's row of the table in texels, given each level's top-left corner and size.
    pub fn regions(&self, places: &[(UVec2, UVec2)], tintable: bool) -> Entry {
        let sign = |flag| if flag { -1.0 } else { 1.0 };
        std::array::from_fn(|class| {
            let (corner, size) = places[self.levels[class]];
            let half = size.as_vec2() / 2.0;
            let flags = Vec2::new(sign(self.triangles[class]), sign(tintable));
            [corner.as_vec2() + half, half * flags]
        })
    }
}

/// For each size class a centre, and a half-size whose signs are flags.
pub(super) type Entry = [[Vec2; 2]; SIZE_CLASSES];

#[derive(Debug)]
pub(super) struct Regions {
    pub view: wgpu::TextureView,
    entries: Vec<Entry>,
    /// The size of the atlas that the texture's coordinates are fractions of.
    atlas_size: UVec2,
}

impl Regions {
    pub fn new(gpu: &Gpu) -> Self {
        Self { view: table(gpu, 1), entries: Vec::new(), atlas_size: UVec2::ZERO }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, gpu: &Gpu, entry: Entry, atlas_size: UVec2) {
        let mut first_stale = self.entries.len();
        self.entries.push(entry);
        let rows = (self.entries.len() as u32).div_ceil(IMAGES_PER_ROW).next_power_of_two();
        if rows > gpu::size_of_view(&self.view).y || atlas_size != self.atlas_size {
            (self.view, self.atlas_size, first_stale) = (table(gpu, rows), atlas_size, 0);
        }
        let runs = self.entries[first_stale..].chunks(IMAGES_PER_ROW as usize);
        for (image, run) in (first_stale as u32..).step_by(IMAGES_PER_ROW as usize).zip(runs) {
            let texels = run.as_flattened();
            let fractions: Vec<Vec2> = texels.as_flattened().iter().map(|value| value / atlas_size.as_vec2()).collect();
            let at = uvec2(image % IMAGES_PER_ROW * SIZE_CLASSES as u32, image / IMAGES_PER_ROW);
            let size = uvec2(texels.len() as u32, 1);
            gpu.write_texture(&self.view, at, size, bytemuck::cast_slice(&fractions));
        }
    }
}

/// A texture and not a storage buffer, which WebGL2 lacks.
fn table(gpu: &Gpu, rows: u32) -> wgpu::TextureView {
    let size = uvec2(IMAGES_PER_ROW * SIZE_CLASSES as u32, rows);
    gpu.texture(size, wgpu::TextureFormat::Rgba32Float, wgpu::TextureUsages::COPY_DST)
}
