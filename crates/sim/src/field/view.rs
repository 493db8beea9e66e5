//! Reading bullets, for drawing, tracing and hashing.

use fearless_simd::dispatch;
use glam::Vec2;

use super::chunk::{Chunk, Form};
use super::columns::Column;
use super::{Field, Handle, kernel};
use crate::motion::FADE_TICKS;
use crate::{Angle, Look, Source};

/// One bullet or laser segment, as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    /// Grows with firing order.
    pub id: u64,
    /// Its centre.
    pub position: Vec2,
    /// The move that brought it here; zero in the tick it is fired. A share `t` of the way through
    /// the tick it is at `position - moved * (1 - t)`, which leaves no streak when it wraps.
    pub moved: Vec2,
    /// The heading that it steers by.
    pub heading: Angle,
    /// Where it points: along its heading, or along its path if gravity or an orbit bends that.
    pub facing: Angle,
    /// Its speed along its heading.
    pub speed: f32,
    /// Its appearance.
    pub look: Look,
    /// Bullet or kind of laser segment.
    pub form: Form,
    /// For a laser segment, the distance to its neighbours.
    pub spacing: f32,
    /// The radius of its hitbox.
    pub hit_radius: f32,
    /// Ticks since it was fired.
    pub age: u32,
    /// Further ticks for which it is harmless, as it flashes in or warns.
    pub warming: u32,
    /// 1, or on the way to 0 for one that is fading out harmlessly.
    pub presence: f32,
    /// The line that fired it.
    pub source: Source,
}

/// The part of a [`Bullet`] that is enough to draw most of them.
#[derive(Clone, Copy)]
pub struct Glance<'a> {
    /// It is an ordinary, lethal bullet that faces along its heading. If not, use [`Self::bullet`].
    pub plain: bool,
    /// Its centre.
    pub position: Vec2,
    /// The move that brought it here, if it is plain.
    pub moved: Vec2,
    /// The heading that it steers by.
    pub heading: Angle,
    /// Its appearance.
    pub look: &'a Look,
    run: &'a Run<'a>,
    slot: usize,
}

impl Glance<'_> {
    /// All of it.
    #[inline(always)]
    pub fn bullet(self) -> Bullet {
        self.run.bullet(self.slot, self.moved)
    }
}

/// Up to 1,024 bullets in firing order: a unit of work for one thread.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    field: &'a Field,
    chunk: &'a Chunk,
}

impl Run<'_> {
    /// How many bullets [`Self::for_each`] visits.
    #[inline]
    pub fn len(&self) -> usize {
        self.chunk.live
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.chunk.live == 0
    }

    /// Visits each bullet in firing order. Once inlined, fields that `visit` ignores cost nothing.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Bullet)) {
        self.glance(
            #[inline(always)]
            |glance| visit(glance.bullet()),
        );
    }

    /// Like [`Self::for_each`], but quicker for a caller that needs more only of a few bullets.
    #[inline(always)]
    pub fn glance(&self, mut visit: impl FnMut(Glance)) {
        let (chunk, now, mut worked_out) = (self.chunk, self.field.now, Default::default());
        let [moves_x, moves_y] = chunk.moves.used().unwrap_or_else(|| self.velocities(&mut worked_out));
        let (skins, drifts) = (chunk.skins.as_slice(), chunk.drift.used());
        chunk.alive.for_each(
            #[inline(always)]
            |slot| {
                let skin = &skins[slot];
                let settled = (skin.form == Form::Round) & (now > skin.harmless_until) & (now < skin.fades_at);
                visit(Glance {
                    plain: settled && drifts.is_none_or(|[x, y]| (x[slot] == 0.0) & (y[slot] == 0.0)),
                    position: chunk.position(slot),
                    moved: Vec2::new(moves_x[slot], moves_y[slot]),
                    heading: Angle(chunk.heading[slot]),
                    look: &skin.look,
                    run: self,
                    slot,
                });
            },
        );
    }

    fn velocities<'a>(&self, out: &'a mut [Column<f32>; 2]) -> &'a [Column<f32>; 2] {
        dispatch!(self.field.tuning.simd.0, simd => kernel::velocities(simd, self.chunk, out));
        out
    }

    #[inline(always)]
    fn bullet(&self, slot: usize, last_move: Vec2) -> Bullet {
        let (chunk, now) = (self.chunk, self.field.now);
        let (skin, body) = (&chunk.skins[slot], &chunk.bodies[slot]);
        let (heading, speed, newborn) = (Angle(chunk.heading[slot]), chunk.speed[slot], skin.born == now);
        let bent = skin.form != Form::Beam && chunk.drift.get(slot) != [0.0; 2] && last_move != Vec2::ZERO;
        Bullet {
            id: body.id,
            position: chunk.position(slot),
            moved: if newborn { Vec2::ZERO } else { last_move },
            heading,
            facing: if bent { rough_direction(last_move) } else { heading },
            speed,
            look: skin.look,
            form: skin.form,
            spacing: if skin.form == Form::Link && !newborn { last_move.length() } else { skin.length },
            hit_radius: body.hit_radius,
            age: now - skin.born,
            warming: skin.harmless_until.saturating_sub(now),
            presence: if now < skin.fades_at {
                1.0
            } else {
                (1.0 - (now - skin.fades_at + 1) as f32 / FADE_TICKS as f32).max(0.0)
            },
            source: body.source,
        }
    }
}

/// Single precision is enough for drawing.
#[inline]
fn rough_direction(vector: Vec2) -> Angle {
    Angle::from_degrees(libm::atan2f(vector.y, vector.x).to_degrees().into())
}

impl Field {
    /// Every live bullet, in firing order, in runs that threads can read side by side.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = Run<'_>> + Clone {
        self.store.chunks.iter().map(|chunk| Run { field: self, chunk })
    }

    /// Visits every live bullet and laser segment, in firing order.
    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(Bullet)) {
        self.runs().for_each(|run| run.for_each(&mut visit));
    }

    /// A copy of every live bullet and laser segment, in firing order.
    pub fn bullets(&self) -> Vec<Bullet> {
        let mut bullets = Vec::with_capacity(self.len());
        self.for_each(|bullet| bullets.push(bullet));
        bullets
    }

    /// The living bullets of `handle`, in firing order.
    pub fn find(&self, handle: Handle) -> impl Iterator<Item = Bullet> {
        self.store.chunks[self.store.locate(handle.ids())].iter().flat_map(move |chunk| {
            chunk
                .slots_of(&handle.ids())
                .filter(|&slot| chunk.alive.get(slot))
                .map(move |slot| Run { field: self, chunk }.bullet(slot, chunk.last_move(slot)))
        })
    }
}
