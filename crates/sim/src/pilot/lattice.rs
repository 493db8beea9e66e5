//! A rectangle cut into square cells.

use glam::Vec2;

/// Cells numbered row by row. A point outside belongs to the nearest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lattice {
    pub columns: usize,
    pub rows: usize,
    pub side: f32,
    low: Vec2,
    scale: f32,
}

impl Lattice {
    /// About `cells` cells from `low` to `high`, or fewer if they would be under `finest` across.
    pub fn new(low: Vec2, high: Vec2, cells: usize, finest: f32) -> Self {
        let (size, cells) = (high - low, cells.max(1) as f32);
        let side = (size.element_product() / cells).sqrt().max(size.max_element() / cells).max(finest).max(1e-3);
        let count = |length: f32| ((length / side).ceil() as usize).max(1);
        Self { columns: count(size.x), rows: count(size.y), side, low, scale: side.recip() }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.columns * self.rows
    }

    #[inline(always)]
    pub fn column(&self, x: f32) -> usize {
        (((x - self.low.x) * self.scale) as u32 as usize).min(self.columns - 1)
    }

    #[inline(always)]
    pub fn row(&self, y: f32) -> usize {
        (((y - self.low.y) * self.scale) as u32 as usize).min(self.rows - 1)
    }

    #[inline(always)]
    pub fn index(&self, point: Vec2) -> usize {
        self.row(point.y) * self.columns + self.column(point.x)
    }

    #[inline(always)]
    pub fn centre(&self, column: usize, row: usize) -> Vec2 {
        self.low + Vec2::new(column as f32 + 0.5, row as f32 + 0.5) * self.side
    }
}
