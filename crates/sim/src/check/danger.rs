//! Where on the field a resting ship would have been hit, and how often.

use glam::Vec2;

use crate::World;
use crate::field::Hazard;
use crate::geometry::point_gap_squared;
use crate::pilot::Lattice;

/// About how many cells a map has, whatever the field's size.
const CELLS: usize = 128 * 110;
/// Time is counted in beats of this many ticks: about as fast as a person can answer a threat.
const BEAT: u32 = 15;
/// For each this many bullets, one more tick is skipped between looks. Such a crowd covers its ground anyway.
const CROWD: usize = 1_500;

/// A grid of square cells over the field, from its top-left corner. Aimed bullets are those that the
/// report's path drew.
#[derive(Clone, Debug, PartialEq)]
pub struct DangerMap {
    /// The field's width and height. The last column and row may reach past it.
    pub size: Vec2,
    /// Cells across.
    pub columns: usize,
    /// Cells down.
    pub rows: usize,
    /// The side of a cell.
    pub cell: f32,
    /// Row by row: in what share of the quarter seconds with bullets about a ship at the cell's centre is hit.
    pub values: Vec<f32>,
}

impl DangerMap {
    /// Each cell's centre and value.
    pub fn cells(&self) -> impl Iterator<Item = (Vec2, f32)> {
        self.values.iter().enumerate().map(|(index, &value)| {
            ((Vec2::new((index % self.columns) as f32, (index / self.columns) as f32) + 0.5) * self.cell, value)
        })
    }

    /// The value at `position`, blended from the four cells around it.
    pub fn at(&self, position: Vec2) -> f32 {
        let last = Vec2::new((self.columns - 1) as f32, (self.rows - 1) as f32);
        let place = (position / self.cell - 0.5).clamp(Vec2::ZERO, last);
        let (low, high, share) = (place.floor(), place.ceil(), place.fract());
        let value = |x: f32, y: f32| self.values[y as usize * self.columns + x as usize];
        let across = |y| value(low.x, y) * (1.0 - share.x) + value(high.x, y) * share.x;
        across(low.y) * (1.0 - share.y) + across(high.y) * share.y
    }
}

/// A [`DangerMap`] in the making.
pub(super) struct Exposure {
    size: Vec2,
    lattice: Lattice,
    /// For each cell, the last beat with a hit there, and how many have had one.
    cells: Vec<(u32, u32)>,
    /// The same for the beats in which anything was lethal.
    active: (u32, u32),
}

impl Exposure {
    pub fn new(size: Vec2) -> Self {
        let lattice = Lattice::new(Vec2::ZERO, size, CELLS, 0.0);
        Self { size, lattice, cells: vec![(0, 0); lattice.len()], active: (0, 0) }
    }

    /// Adds the tick that `world` has just run.
    pub fn add(&mut self, world: &World) {
        if !world.frame().is_multiple_of((1 + world.field.len() / CROWD).min(BEAT as usize) as u32) {
            return;
        }
        let (beat, hit_radius) = (world.frame() / BEAT + 1, world.rules().hit_radius);
        world.field.hazards(Vec2::ZERO, self.size, |hazard| {
            count(&mut self.active, beat);
            self.stamp(&hazard, hit_radius, beat);
        });
        if self.active.0 == beat {
            world
                .enemies()
                .iter()
                .filter_map(|enemy| enemy.body())
                .for_each(|body| self.stamp(&body, hit_radius, beat));
        }
    }

    #[inline]
    fn stamp(&mut self, hazard: &Hazard, hit_radius: f32, beat: u32) {
        let (lattice, (centre, extent)) = (&self.lattice, hazard.bounds());
        // Only the cells whose centres are in reach.
        let inset = extent + hit_radius - lattice.side / 2.0;
        let (low, high, reach) = (centre - inset, centre + inset, hazard.radius + hit_radius);
        let columns = lattice.column(low.x)..lattice.column(high.x) + 1;
        // Nearly all that a hazard sweeps is one stretch of a line, which is far quicker to measure from.
        let (moved, half) = (hazard.position - hazard.before, hazard.half);
        let is_line = half.perp_dot(moved).abs() <= 1e-3 * half.length();
        let along = moved / 2.0 + if half.dot(moved) < 0.0 { -half } else { half };
        let line = [centre - along, centre + along];
        for row in lattice.row(low.y)..lattice.row(high.y) + 1 {
            for column in columns.clone() {
                let cell = &mut self.cells[row * lattice.columns + column];
                if cell.0 != beat {
                    let point = lattice.centre(column, row);
                    let gap = if is_line { point_gap_squared(point, line) } else { hazard.gap_squared(point, point) };
                    if gap < reach * reach {
                        count(cell, beat);
                    }
                }
            }
        }
    }

    pub fn map(&self) -> DangerMap {
        let Lattice { columns, rows, side, .. } = self.lattice;
        let values = self.cells.iter().map(|&(_, hits)| hits as f32 / self.active.1.max(1) as f32).collect();
        DangerMap { size: self.size, columns, rows, cell: side, values }
    }
}

#[inline]
fn count((last, total): &mut (u32, u32), beat: u32) {
    *total += u32::from(*last != beat);
    *last = beat;
}
