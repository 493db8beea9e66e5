//! Whether a place is within reach of any of many points.

use glam::{UVec2, Vec2};

/// The most cells along a side.
const MOST_CELLS: f32 = 128.0;

pub(super) struct Neighbours {
    /// All within reach lies in this box.
    pub centre: Vec2,
    pub half: Vec2,
    reach: f32,
    low: Vec2,
    side: f32,
    counts: UVec2,
    /// Cell by cell, row by row.
    points: Vec<Vec2>,
    /// Where each cell's points end, and their bounds, which rule most cells out.
    cells: Vec<(usize, Vec2, Vec2)>,
}

impl Neighbours {
    pub fn new(mut points: Vec<Vec2>, reach: f32) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let (low, high) = points.iter().fold((first, first), |(low, high), &point| (low.min(point), high.max(point)));
        let side = (reach / 2.0).max((high - low).max_element() / MOST_CELLS).max(0.5);
        let counts = ((high - low) / side).as_uvec2().min(UVec2::splat(MOST_CELLS as u32)) + 1;
        let (centre, half) = ((low + high) / 2.0, (high - low) / 2.0 + reach);
        let cells = vec![(0, Vec2::MAX, Vec2::MIN); counts.element_product() as usize];
        let mut grid = Self { centre, half, reach, low, side, counts, points: Vec::new(), cells };
        let index = |grid: &Self, point| grid.cell(point).dot(UVec2::new(1, counts.x)) as usize;
        points.sort_by_cached_key(|&point| index(&grid, point));
        for (end, &point) in (1..).zip(&points) {
            let index = index(&grid, point);
            let (_, low, high) = grid.cells[index];
            grid.cells[index] = (end, low.min(point), high.max(point));
        }
        (1..grid.cells.len()).for_each(|index| grid.cells[index].0 = grid.cells[index].0.max(grid.cells[index - 1].0));
        Self { points, ..grid }
    }

    #[inline]
    pub fn reach(&self, place: Vec2) -> bool {
        let (first, last) = (self.cell(place - self.reach), self.cell(place + self.reach));
        let is_near = |point: Vec2| point.distance_squared(place) <= self.reach * self.reach;
        (first.y..=last.y).any(|row| {
            let [first, last] = [first.x, last.x].map(|column| (row * self.counts.x + column) as usize);
            let start = |index: usize| index.checked_sub(1).map_or(0, |before| self.cells[before].0);
            start(first) < self.cells[last].0
                && (first..=last).any(|index| {
                    let (end, low, high) = self.cells[index];
                    is_near(place.max(low).min(high)) && self.points[start(index)..end].iter().copied().any(is_near)
                })
        })
    }

    #[inline]
    fn cell(&self, point: Vec2) -> UVec2 {
        ((point - self.low) / self.side).as_uvec2().min(self.counts - 1)
    }
}
