//! Reading bullets, for drawing, tracing and hashing.

use fearless_simd::dispatch;
use glam::Vec2;

use super::chunk::Chunk;
use super::columns::{BLOCK, lanes};
use super::skins::{Form, Skin};
use super::traits::HARMLESS;
use super::{Field, Handle, Simd, kernel};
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
    /// Where it points: along its heading, or along its path if gravity or an orbit bends that, unless it has a
    /// [rotation](crate::Traits::rotation).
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
    /// Whether it has been made [harmless](crate::Traits::harmless).
    pub harmless: bool,
    /// The line that fired it.
    pub source: Source,
}

impl Bullet {
    /// Whether it can hit: it is neither harmless, nor flashing in, nor warning, nor fading.
    pub fn is_lethal(&self) -> bool {
        self.warming == 0 && self.presence == 1.0 && !self.harmless
    }

    /// The ends of the line that its hitbox is within [`hit_radius`](Self::hit_radius) of.
    pub fn hit_line(&self) -> [Vec2; 2] {
        let half = self.form.half_length(self.heading, self.spacing);
        [self.position - if self.form == Form::Link { self.moved } else { half }, self.position + half]
    }
}

/// The parts of a [`Bullet`] that take some working out.
pub(super) struct Flight {
    pub last_move: Vec2,
    pub distance: f32,
    pub facing: Angle,
}

/// Up to 1,024 bullets in firing order: a unit of work for one thread.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub(super) now: u32,
    pub(super) simd: Simd,
    pub(super) chunk: &'a Chunk,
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

    /// The form of all of its bullets, if they are known to share one.
    #[inline]
    pub fn shared_form(&self) -> Option<Form> {
        self.chunk.skins.shared_form()
    }

    /// One of its looks, if it is known to hold only lethal, round bullets whose looks differ in colour alone.
    #[inline]
    pub fn shared_look(&self) -> Option<Look> {
        let skins = &self.chunk.skins;
        (skins.are_lethal(self.now) && skins.are_alike() && skins.shared_form() == Some(Form::Round))
            .then(|| skins.get(0).look)
    }

    /// Visits each bullet in firing order. Once inlined, fields that `visit` ignores cost nothing.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Bullet)) {
        let mut worked_out = [[0.0; BLOCK]; 2];
        for (block, alive) in self.chunk.alive.blocks() {
            let [moves_x, moves_y] =
                dispatch!(self.simd.0, simd => kernel::last_moves(simd, self.chunk, block, &mut worked_out));
            for lane in lanes(alive) {
                visit(self.bullet(block * BLOCK + lane, Vec2::new(moves_x[lane], moves_y[lane])));
            }
        }
    }

    #[inline(always)]
    fn bullet(&self, slot: usize, last_move: Vec2) -> Bullet {
        let (chunk, skin) = (self.chunk, self.chunk.skins.get(slot));
        let facing = facing(Angle(chunk.heading[slot]), skin.form, chunk.drift.get(slot), last_move);
        let facing = if skin.form == Form::Round { chunk.rotation(slot, self.now, facing) } else { facing };
        self.assemble::<false>(slot, skin, Flight { last_move, distance: last_move.length(), facing })
    }

    #[inline(always)]
    pub(super) fn assemble<const LETHAL: bool>(&self, slot: usize, skin: Skin, flight: Flight) -> Bullet {
        let Flight { last_move, distance, facing } = flight;
        let (chunk, now) = (self.chunk, self.now);
        let body = chunk.bodies.get(slot).copied().unwrap_or_default();
        let newborn = !LETHAL && skin.born == now;
        let faded = (now + 1).saturating_sub(skin.fades_at).min(FADE_TICKS);
        Bullet {
            id: body.id,
            position: chunk.position(slot),
            moved: if newborn { Vec2::ZERO } else { last_move },
            heading: Angle(chunk.heading[slot]),
            facing,
            speed: chunk.speed[slot],
            look: skin.look,
            form: skin.form,
            spacing: if (skin.form == Form::Link) & !newborn { distance } else { skin.length },
            hit_radius: body.hit_radius,
            // The floor spares a caller that only asks whether it is new a read of the column.
            age: (now - skin.born).max(LETHAL.into()),
            warming: if LETHAL { 0 } else { skin.harmless_until.saturating_sub(now) },
            presence: if LETHAL { 1.0 } else { 1.0 - faded as f32 / FADE_TICKS as f32 },
            harmless: chunk.has(slot, HARMLESS),
            source: body.source,
        }
    }
}

#[inline(always)]
pub(super) fn facing(heading: Angle, form: Form, drift: [f32; 2], last_move: Vec2) -> Angle {
    let is_bent =
        (form != Form::Beam) & ((drift[0] != 0.0) | (drift[1] != 0.0)) & ((last_move.x != 0.0) | (last_move.y != 0.0));
    if is_bent { Angle::roughly_of(last_move) } else { heading }
}

impl Field {
    fn run<'a>(&self, chunk: &'a Chunk) -> Run<'a> {
        Run { now: self.now, simd: self.tuning.simd, chunk }
    }

    /// Every live bullet, in firing order, in runs that threads can read side by side.
    pub fn runs(&self) -> impl ExactSizeIterator<Item = Run<'_>> + Clone {
        self.store.chunks.iter().map(|chunk| self.run(chunk))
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
                .map(move |slot| self.run(chunk).bullet(slot, chunk.last_move(slot)))
        })
    }
}
