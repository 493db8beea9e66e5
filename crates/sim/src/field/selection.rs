//! Choosing live bullets by where they are and how they are marked.

use std::sync::Arc;

use fearless_simd::dispatch;
use glam::Vec2;
use smallvec::SmallVec;

use super::chunk::Chunk;
use super::neighbours::Neighbours;
use super::traits::{STURDY, TAG};
use super::{Bullet, Field, Handle, kernel};
use crate::Ellipse;

/// Some bullets. It stays valid, and comes to mean nothing as they go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    /// A volley, or one bullet.
    Volley(Handle),
    /// Those with these ids, which ascend.
    Ids(Arc<[u64]>),
    /// Every segment of the lasers or beams that were fired under this number, laid yet or not.
    Lasers(u32),
}

impl From<Handle> for Selection {
    fn from(handle: Handle) -> Self {
        Self::Volley(handle)
    }
}

/// What [`Field::select`] looks for. A bullet must pass all that is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Filter<'a> {
    /// Its centre is in this area.
    pub area: Option<Ellipse>,
    /// It has this [tag](crate::Traits::tag).
    pub tag: Option<u16>,
    /// It is [sturdy](crate::Traits::sturdy), or is not.
    pub sturdy: Option<bool>,
    /// It is within this distance of one of these, and is not one of them. A segment counts with both its ends.
    pub near: Option<(&'a Selection, f32)>,
}

impl Field {
    /// The live bullets and laser segments that pass `filter` now.
    pub fn select(&self, Filter { area, tag, sturdy, near }: Filter) -> Selection {
        let (level, mut ids) = (self.tuning.simd.0, Vec::new());
        let near = near.map(|(others, reach)| {
            let (mut points, mut own) = (Vec::new(), Vec::new());
            self.visit_slots(others, |chunk, slot| {
                own.push(chunk.bodies[slot].id);
                points.extend(chunk.ends(slot));
            });
            (Neighbours::new(points, reach), own)
        });
        let mut own = near.iter().flat_map(|(_, own)| own).peekable();
        for chunk in
            self.store.chunks.iter().filter(|chunk| tag.is_none_or(|tag| tag == 0) || chunk.marks.used().is_some())
        {
            let mut chosen = chunk.alive;
            if let Some(area) = area {
                chosen = dispatch!(level, simd => kernel::select(simd, chunk, area.measure()));
            }
            if let Some((neighbours, _)) = &near {
                let (centre, half) = (neighbours.centre, neighbours.half + chunk.reach + kernel::top_speed(chunk));
                chosen = chosen.and(&dispatch!(level, simd => kernel::select_box(simd, chunk, centre, half)));
            }
            chosen.for_each(|slot| {
                let id = chunk.bodies[slot].id;
                while own.next_if(|&&other| other < id).is_some() {}
                let is_near = |(neighbours, _): &(Neighbours, _)| chunk.ends(slot).any(|end| neighbours.reach(end));
                let is_tagged = tag.is_none_or(|tag| chunk.marks.get(slot)[0] & TAG == u32::from(tag));
                if is_tagged
                    && sturdy.is_none_or(|it| it == chunk.has(slot, STURDY))
                    && own.peek() != Some(&&id)
                    && near.as_ref().is_none_or(is_near)
                {
                    ids.push(id);
                }
            });
        }
        Selection::Ids(ids.into())
    }

    /// `selection` as runs of ids, in order.
    pub fn handles(&self, selection: &Selection) -> SmallVec<Handle, 1> {
        let runs = |ids: &[u64]| {
            ids.chunk_by(|a, b| a + 1 == *b).map(|run| Handle { first: run[0], count: run.len() as u64 }).collect()
        };
        match selection {
            Selection::Volley(handle) => [*handle].into_iter().collect(),
            Selection::Ids(ids) => runs(ids),
            &Selection::Lasers(lasers) => runs(&self.segments(lasers, None)),
        }
    }

    /// The first of `selection` that is alive.
    #[inline]
    pub fn first(&self, selection: &Selection) -> Option<Bullet> {
        match selection {
            Selection::Volley(handle) => self.find(*handle).next(),
            Selection::Ids(ids) => ids.iter().find_map(|&id| self.find(Handle::single(id)).next()),
            Selection::Lasers(_) => self.handles(selection).iter().find_map(|&handle| self.find(handle).next()),
        }
    }

    /// Whether any of `selection` is alive, or has yet to be laid.
    pub fn holds(&self, selection: &Selection) -> bool {
        self.first(selection).is_some()
            || matches!(*selection, Selection::Lasers(lasers) if self.muzzles.iter().any(|it| it.motion.lasers() == lasers))
    }

    /// The velocity that the bullet `id` has now, gravity and orbit included.
    pub fn velocity(&self, id: u64) -> Option<Vec2> {
        let mut velocity = None;
        self.visit_slots(&Handle::single(id).into(), |chunk, slot| velocity = Some(chunk.velocity(slot)));
        velocity
    }

    /// The ids of the live segments of `lasers`: all, or those with one `lag`.
    pub(super) fn segments(&self, lasers: u32, lag: Option<u32>) -> Vec<u64> {
        let mut ids = Vec::new();
        for chunk in &self.store.chunks {
            let Some([numbers, lags, _]) = chunk.chain.used() else { continue };
            let slots = (0..chunk.len()).filter(|&slot| numbers[slot] == lasers && chunk.alive.get(slot));
            ids.extend(slots.filter(|&slot| lag.is_none_or(|lag| lags[slot] == lag)).map(|slot| chunk.bodies[slot].id));
        }
        ids
    }

    fn visit_slots(&self, selection: &Selection, mut visit: impl FnMut(&Chunk, usize)) {
        for handle in self.handles(selection) {
            for chunk in &self.store.chunks[self.store.locate(handle.ids())] {
                chunk.slots_of(&handle.ids()).filter(|&slot| chunk.alive.get(slot)).for_each(|slot| visit(chunk, slot));
            }
        }
    }
}

impl Chunk {
    /// A bullet's centre, or a segment's two ends.
    #[inline]
    fn ends(&self, slot: usize) -> impl Iterator<Item = Vec2> {
        let position = self.position(slot);
        let ends = match self.skins.get(slot).form {
            super::Form::Round => [Some(position), None],
            super::Form::Link => [Some(position), Some(position - self.last_move(slot))],
            _ => [Some(position + self.half(slot)), Some(position - self.half(slot))],
        };
        ends.into_iter().flatten()
    }
}
