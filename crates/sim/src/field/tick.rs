//! One tick of the field: every chunk on its own, then what they produced, in chunk order.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use fearless_simd::{Simd, dispatch};
use glam::Vec2;
use rayon::prelude::*;

use super::actors::{self, ActorOutput};
use super::chunk::Chunk;
use super::columns::{Bits, CAPACITY};
use super::contact::{Contact, Probe, Target};
use super::kernel::{self, Watch};
use super::runner::{Birth, Runner, Surroundings};
use super::timers::NEVER;
use super::{Field, MAX_BULLETS, Paddle, edges, first_edges};
use crate::{Result, Revision};

const MOST_JOBS: usize = 64;
/// Chunks take turns to close their gaps, or a bomb that thins them all would have them do it in one tick.
const SQUEEZE_TURNS: u64 = 8;

/// What a run of neighbouring chunks produced in a tick.
#[derive(Clone, Default)]
pub(crate) struct Outbox {
    births: Vec<Birth>,
    pub output: ActorOutput,
    contact: Contact,
}

/// What every chunk reads during a tick.
struct Pass<'a> {
    around: Surroundings<'a>,
    probe: Probe,
    size: Vec2,
    paddles: &'a [Paddle],
    revision: Revision,
    /// Volleys fired so far. Past the limit the tick fails anyway, so no more are stored.
    fired: AtomicUsize,
    /// The work that BulletML actors have done so far.
    steps: AtomicU64,
}

impl Field {
    /// Runs programs, moves every bullet, and tests it against `target`.
    ///
    /// It fails if programs or lasers take the count past [`MAX_BULLETS`], or a BulletML action fails.
    pub fn tick(&mut self, target: Target) -> Result<&Contact> {
        self.now += 1;
        self.trail.record(self.now, target.to);
        let steps = self.advance_chunks(target);
        for paddle in &mut self.paddles {
            (paddle.previous, paddle.previous_angle) = (paddle.position, paddle.angle);
        }
        self.store.tidy();

        self.contact.hit = None;
        self.contact.grazes.clear();
        self.contact.grazed.clear();
        for outbox in &mut self.outboxes {
            self.contact.hit = self.contact.hit.or(outbox.contact.hit.take());
            self.contact.grazes.append(&mut outbox.contact.grazes);
            self.contact.grazed.append(&mut outbox.contact.grazed);
            self.births.append(&mut outbox.births);
        }
        self.deliver_shots(steps)?;
        let paused = self.paused_lasers();
        self.lay_lasers(0, &paused);
        self.steer_lasers(&paused);
        self.deliver_births()?;
        Ok(&self.contact)
    }

    /// Returns how many steps BulletML actors took.
    fn advance_chunks(&mut self, target: Target) -> u64 {
        let jobs = (self.store.live / self.tuning.bullets_per_job.max(1)).clamp(1, MOST_JOBS);
        if self.outboxes.len() < jobs {
            self.outboxes.resize_with(jobs, Outbox::default);
        }
        let around = Surroundings { now: self.now, next_move: self.now, trail: &self.trail, random: &self.random };
        let pass = Pass {
            around,
            probe: Probe::new(target),
            size: self.size,
            paddles: &self.paddles,
            revision: self.revision,
            fired: AtomicUsize::new(0),
            steps: AtomicU64::new(0),
        };
        let level = self.tuning.simd.0;
        let work = |(chunks, outbox): (&mut [Box<Chunk>], &mut Outbox)| {
            let mut rest = chunks;
            while let Some(chunk) = rest.split_off_first_mut() {
                dispatch!(level, simd => pass.advance(simd, chunk, rest, outbox));
            }
        };
        let chunks = &mut self.store.chunks;
        let share = chunks.len().div_ceil(jobs).max(1);
        // Asking for the thread count starts rayon's pool, which a small field never needs.
        if jobs > 1 && rayon::current_num_threads() > 1 {
            chunks.par_chunks_mut(share).zip(&mut self.outboxes).for_each(work);
        } else if self.now.is_multiple_of(2) {
            chunks.chunks_mut(share).zip(&mut self.outboxes).for_each(work);
        } else {
            // Going back and forth starts each tick on what the last one left in the cache.
            chunks.chunks_mut(share).zip(&mut self.outboxes).rev().for_each(work);
        }
        pass.steps.into_inner()
    }
}

impl Pass<'_> {
    #[inline(always)]
    fn advance<S: Simd>(&self, simd: S, chunk: &mut Chunk, rest: &[Box<Chunk>], outbox: &mut Outbox) {
        rest.get(1).inspect(|later| later.prefetch_header());
        if chunk.live == 0 {
            return;
        }
        let now = self.around.now;
        if let Some([alarms]) = chunk.timers.alarms.used().filter(|_| chunk.timers.earliest <= now) {
            let (due, earliest) = kernel::ringing(simd, chunk.blocks(), alarms, now);
            chunk.timers.earliest = earliest;
            chunk.calm = false;
            let due = actors::wake(chunk, due, &self.around, &self.steps, &mut outbox.output);
            self.wake(chunk, due, &mut outbox.births);
        }

        let (player, reach) = (self.probe.target.to, self.probe.reach + chunk.reach);
        let watch = Watch { low: -chunk.slack, high: self.size + chunk.slack, player, reach };
        let flagged = kernel::advance(simd, chunk, rest.first().map(Box::as_ref), &watch).and(&chunk.alive);
        let (has_paddles, contact) = (!self.paddles.is_empty() && chunk.bounce.used().is_some(), &mut outbox.contact);
        if self.revision < Revision::SECOND {
            flagged.for_each(|slot| self.probe.test(chunk, slot, now, contact));
            if has_paddles {
                first_edges::meet_paddles(simd, chunk, self.paddles);
            }
            flagged.for_each(|slot| first_edges::meet_walls(chunk, slot, self.size));
        } else {
            let at_paddles = if has_paddles { edges::at_paddles(simd, chunk, self.paddles) } else { Bits::default() };
            flagged.or(&at_paddles).for_each(|slot| {
                if at_paddles.get(slot) || edges::is_at_wall(chunk, slot, self.size) {
                    let flown = |chunk: &mut Chunk, leg| self.probe.test_leg(chunk, slot, leg, now, contact);
                    edges::retrace(chunk, slot, self.size, self.paddles, flown);
                } else {
                    self.probe.test(chunk, slot, now, contact);
                }
                edges::cull(chunk, slot, self.size);
            });
        }

        // A dead slot costs a little each tick, and moving a live one a few times that once.
        let sparse = chunk.live > 0 && (chunk.len() - chunk.live) * 8 > chunk.len().max(CAPACITY / 16);
        if sparse && chunk.bodies[0].id / CAPACITY as u64 % SQUEEZE_TURNS == u64::from(now) % SQUEEZE_TURNS {
            chunk.squeeze();
        }
    }

    #[inline(never)]
    fn wake(&self, chunk: &mut Chunk, due: Bits, births: &mut Vec<Birth>) {
        if self.fired.load(Ordering::Relaxed) > MAX_BULLETS {
            return;
        }
        let before = births.len();
        let mut runners = std::mem::take(&mut chunk.timers.runners);
        due.and(&chunk.alive).for_each(|slot| {
            let Some(seat @ Some(_)) = runners.get_mut(slot) else { return };
            let run = |runner: &mut Runner| runner.cursor.run(&runner.program, chunk, slot, &self.around, births);
            match seat.as_mut().and_then(run) {
                Some(until) => chunk.timers.set_alarm(slot, until),
                None => {
                    *seat = None;
                    chunk.timers.alarms.set(slot, [NEVER]);
                }
            }
        });
        chunk.timers.runners = runners;
        if births.len() > before {
            self.fired.fetch_add(births.len() - before, Ordering::Relaxed);
        }
    }
}
