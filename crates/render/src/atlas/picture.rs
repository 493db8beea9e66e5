//! Images on the CPU, and their mip levels.

use glam::{UVec2, Vec2, Vec4, uvec2};

/// Texels whose colour is multiplied by their alpha, so that filtering leaves no dark fringe.
pub(crate) struct Picture {
    pub size: UVec2,
    texels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn from_straight_rgba(size: UVec2, rgba: &[u8]) -> Self {
        let premultiply = |&[r, g, b, a]: &[u8; 4]| {
            [r, g, b, 255].map(|channel| ((u16::from(channel) * u16::from(a) + 127) / 255) as u8)
        };
        Self { size, texels: rgba.as_chunks().0.iter().map(premultiply).collect() }
    }

    /// Paints premultiplied colours from 0 to 1 over the square from -1 to 1.
    pub fn from_fn(size: UVec2, paint: impl Fn(Vec2) -> [f32; 4]) -> Self {
        let paint = |at| quantize(Vec4::from(paint(centered(at, size))) * 255.0);
        Self { size, texels: positions(size).map(paint).collect() }
    }

    /// The picture and its halvings, down to one texel.
    pub fn into_levels(self) -> Vec<Self> {
        let next = |level: &Self| (level.size != UVec2::ONE).then(|| level.halved());
        std::iter::successors(Some(self), next).collect()
    }

    /// Whether all that shows lies in the ellipse that touches the picture's four sides.
    pub fn is_round(&self) -> bool {
        let is_inside = |at| centered(at, self.size).length_squared() <= 1.0;
        // The corners of a tiny picture have their centres inside the ellipse.
        self.size.min_element() >= 4 && positions(self.size).all(|at| self.texel(at)[3] == 0 || is_inside(at))
    }

    /// The texels inside a frame `margin` wide, which is `clear` or else repeats the edge.
    pub fn framed(&self, margin: u32, clear: bool) -> Vec<[u8; 4]> {
        let texel = |at: UVec2| {
            let nearest = at.saturating_sub(UVec2::splat(margin)).min(self.size - 1);
            if clear && nearest + margin != at { [0; 4] } else { self.texel(nearest) }
        };
        positions(self.size + 2 * margin).map(texel).collect()
    }

    /// Averages by area, so that a side of odd length neither shifts nor loses its last texel.
    fn halved(&self) -> Self {
        let size = (self.size + 1) / 2;
        if size * 2 == self.size {
            return Self {
                size,
                texels: self.texels.chunks(2 * self.size.x as usize).flat_map(mean_of_fours).collect(),
            };
        }
        let span = self.size.as_vec2() / size.as_vec2();
        let average = |at: UVec2| {
            let (from, to) = (at.as_vec2() * span, (at + 1).as_vec2() * span);
            let first = from.as_uvec2();
            let covered = positions(to.ceil().as_uvec2().min(self.size) - first).map(|offset| {
                let corner = (first + offset).as_vec2();
                let overlap = (to.min(corner + 1.0) - from.max(corner)).element_product();
                Vec4::from(self.texel(first + offset).map(f32::from)) * overlap
            });
            quantize(covered.sum::<Vec4>() / span.element_product())
        };
        Self { size, texels: positions(size).map(average).collect() }
    }

    fn texel(&self, at: UVec2) -> [u8; 4] {
        self.texels[at.y as usize * self.size.x as usize + at.x as usize]
    }
}

/// Halves two rows of an even length, in which every texel has the same weight.
fn mean_of_fours(rows: &[[u8; 4]]) -> impl Iterator<Item = [u8; 4]> {
    let (upper, lower) = rows.split_at(rows.len() / 2);
    upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(|(&[a, b], &[c, d])| {
        std::array::from_fn(|channel| {
            (([a, b, c, d].iter().map(|texel| u16::from(texel[channel])).sum::<u16>() + 2) / 4) as u8
        })
    })
}

fn positions(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

fn centered(at: UVec2, size: UVec2) -> Vec2 {
    (at.as_vec2() + 0.5) / size.as_vec2() * 2.0 - 1.0
}

fn quantize(color: Vec4) -> [u8; 4] {
    color.to_array().map(|channel| (channel + 0.5) as u8)
}
