//! Images on the CPU.

use glam::{BVec2, UVec2, Vec2, Vec4, uvec2};

use crate::Error;

/// Texels whose colour is multiplied by their alpha, so that filtering leaves no dark fringe.
pub(crate) struct Picture {
    pub size: UVec2,
    texels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn from_straight_rgba(size: UVec2, rgba: &[u8]) -> Result<Self, Error> {
        if rgba.len() as u128 != 4 * u128::from(size.as_u64vec2().element_product()) {
            return Err(Error::WrongByteCount { size, bytes: rgba.len() });
        }
        let premultiply = |&[r, g, b, a]: &[u8; 4]| {
            [r, g, b, 255].map(|channel| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8)
        };
        Ok(Self { size, texels: rgba.as_chunks().0.iter().map(premultiply).collect() })
    }

    /// Paints premultiplied colours from 0 to 1 over the square from -1 to 1.
    pub fn from_fn(size: UVec2, paint: impl Fn(Vec2) -> [f32; 4]) -> Self {
        let paint = |at| quantize(Vec4::from(paint(centered(at, size))).clamp(Vec4::ZERO, Vec4::ONE) * 255.0);
        Self { size, texels: positions(size).map(paint).collect() }
    }

    /// The rectangle of `size` at `corner`.
    pub fn part(&self, corner: UVec2, size: UVec2) -> Self {
        Self { size, texels: positions(size).map(|at| self.texel(corner + at)).collect() }
    }

    /// Whether all that shows lies in the ellipse that touches the picture's four sides.
    pub fn is_round(&self) -> bool {
        let is_inside = |at| centered(at, self.size).length_squared() <= 1.0;
        // The corners of a tiny picture have their centres inside the ellipse.
        self.size.min_element() >= 4 && positions(self.size).all(|at| self.texel(at)[3] == 0 || is_inside(at))
    }

    /// Writes the texels at the start of `rows`, in a frame `margin` wide, which is left `clear` or repeats the edge.
    pub fn write_framed<'a>(&self, margin: u32, clear: bool, rows: impl Iterator<Item = &'a mut [[u8; 4]]>) {
        let (width, side) = (self.size.x as usize, margin as usize);
        for (y, row) in (0..self.size.y + 2 * margin).zip(rows) {
            let nearest = y.saturating_sub(margin).min(self.size.y - 1);
            let own = &self.texels[nearest as usize * width..][..width];
            if !clear || nearest + margin == y {
                row[side..][..width].copy_from_slice(own);
            }
            if !clear {
                row[..side].fill(own[0]);
                row[side + width..][..side].fill(own[width - 1]);
            }
        }
    }

    pub fn size_halved(&self, axes: BVec2) -> UVec2 {
        UVec2::select(axes, (self.size + 1) / 2, self.size)
    }

    pub fn halved(&self, axes: BVec2) -> Self {
        let (size, width) = (self.size_halved(axes), self.size.x as usize);
        let (mut texels, mut line) = (Vec::with_capacity(size.element_product() as usize), vec![Vec4::ZERO; width]);
        for y in 0..size.y {
            line.fill(Vec4::ZERO);
            for (row, weight) in sources(y, self.size.y, size.y).into_iter().filter(|&(_, weight)| weight > 0.0) {
                for (sum, texel) in line.iter_mut().zip(&self.texels[row * width..]) {
                    *sum += Vec4::from(texel.map(f32::from)) * weight;
                }
            }
            let mean = |x| sources(x, self.size.x, size.x).iter().map(|&(x, weight)| line[x] * weight).sum();
            texels.extend((0..size.x).map(|x| quantize(mean(x))));
        }
        Self { size, texels }
    }

    fn texel(&self, at: UVec2) -> [u8; 4] {
        self.texels[at.y as usize * self.size.x as usize + at.x as usize]
    }
}

/// The texels that make number `index` when a side of `from` becomes `to`, which is the same or half. They are
/// weighed by area, so that a side of odd length neither shifts nor loses its last texel.
#[inline]
fn sources(index: u32, from: u32, to: u32) -> [(usize, f32); 3] {
    let (middle, weights) = match 2 * to - from {
        0 => (2 * index, [0.0, 0.5, 0.5]),
        1 => (2 * index, [index, to, to - 1 - index].map(|share| share as f32 / from as f32)),
        _ => (index, [0.0, 1.0, 0.0]),
    };
    let places = [middle.saturating_sub(1), middle, (middle + 1).min(from - 1)];
    std::array::from_fn(|tap| (places[tap] as usize, weights[tap]))
}

/// Row by row.
pub(super) fn positions(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

/// Where a texel's middle lies, from -1 to 1.
pub(crate) fn centered(at: UVec2, size: UVec2) -> Vec2 {
    (at.as_vec2() + 0.5) / size.as_vec2() * 2.0 - 1.0
}

fn quantize(color: Vec4) -> [u8; 4] {
    // Ties go to even, or each halving would brighten the picture.
    color.to_array().map(|channel| (channel + 8_388_608.0).to_bits() as u8)
}
