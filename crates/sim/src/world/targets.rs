//! Which enemies a shot can have struck, without trying each.

use glam::{UVec2, Vec2};

/// The field is cut into this many strips each way.
const STRIPS: usize = 32;

/// For each upright and each level strip of the field, the set of circles that reach into it.
#[derive(Clone, Default)]
pub(super) struct Targets {
    /// For each 64 circles in turn, their bits in the upright strips and in the level ones.
    groups: Vec<[[u64; STRIPS]; 2]>,
    strips_per_unit: Vec2,
}

impl Targets {
    /// Takes the centre and radius of each circle on a field of this `size`. They may lie outside it.
    pub fn arrange(&mut self, size: Vec2, circles: impl ExactSizeIterator<Item = (Vec2, f32)>) {
        self.strips_per_unit = STRIPS as f32 / size;
        self.groups.clear();
        self.groups.resize(circles.len().div_ceil(64), Default::default());
        for (index, (centre, radius)) in circles.enumerate() {
            // The excess covers rounding.
            let (first, last) = (self.strip(centre - radius - 1.0), self.strip(centre + radius + 1.0));
            for (axis, strips) in self.groups[index / 64].iter_mut().enumerate() {
                strips[first[axis] as usize..=last[axis] as usize].iter_mut().for_each(|set| *set |= 1 << (index % 64));
            }
        }
    }

    /// The lowest index that passes `test`, among the circles near the line from `from` to `to`.
    pub fn first_near(&self, [from, to]: [Vec2; 2], test: impl Fn(usize) -> bool) -> Option<usize> {
        let (first, last) = (self.strip(from.min(to)), self.strip(from.max(to)));
        self.groups.iter().enumerate().find_map(|(group, strips)| {
            let crossed = |axis: usize| &strips[axis][first[axis] as usize..=last[axis] as usize];
            let [upright, level] = [0, 1].map(|axis| crossed(axis).iter().fold(0, |all, set| all | set));
            let mut near = upright & level;
            while near != 0 && !test(group * 64 + near.trailing_zeros() as usize) {
                near &= near - 1;
            }
            (near != 0).then(|| group * 64 + near.trailing_zeros() as usize)
        })
    }

    fn strip(&self, point: Vec2) -> UVec2 {
        (point * self.strips_per_unit).as_uvec2().min(UVec2::splat(STRIPS as u32 - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::geometry::point_gap_squared;

    #[test]
    fn it_finds_what_trying_each_finds() {
        let mut random = Random::new(1);
        let mut point = |low, high| Vec2::new(random.range(low, high) as f32, random.range(low, high) as f32);
        let circles: Vec<_> = (0..150).map(|_| (point(-100.0, 500.0), point(1.0, 30.0).x)).collect();
        let (mut targets, mut struck) = (Targets::default(), 0);
        targets.arrange(Vec2::new(384.0, 448.0), circles.iter().copied());
        for _ in 0..5_000 {
            let from = point(-100.0, 500.0);
            let path = [from, from + point(-40.0, 40.0)];
            let strikes = |index: usize| point_gap_squared(circles[index].0, path).sqrt() < circles[index].1;
            let expected = (0..circles.len()).find(|&index| strikes(index));
            assert_eq!(targets.first_near(path, strikes), expected);
            struck += usize::from(expected.is_some());
        }
        assert!((1_000..4_000).contains(&struck), "{struck}");
    }
}
