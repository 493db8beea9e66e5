//! Bullets that run BulletML. Between alarms, their changes ride on the kernel's columns.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec2;

use super::chunk::{Chunk, Seed};
use super::columns::{Bits, Kept, Slots};
use super::runner::Surroundings;
use super::timers::NEVER;
use super::{Field, Form};
use crate::bulletml::{Action, Channel, Context, EmitterId, Frame, Pose, Shot, Subject, within_step_limit};
use crate::hash::StateHash;
use crate::volley::Ray;
use crate::{Angle, Error, Result};

/// A field that holds this many bullets takes no more that have actions, which are ten times the size.
const CROWD: usize = 2_000_000;

/// One bullet's actions. Its pose is exact, and the columns follow it.
#[derive(Clone)]
struct Actor {
    context: Arc<Context>,
    pose: Pose,
    action: Action,
    generation: u8,
}

/// The actors of a chunk, in slot order. Other bullets take no room here.
#[derive(Clone, Default)]
pub(crate) struct Actors {
    /// The slots that have an entry in `list`.
    slots: Bits,
    list: Vec<Option<Actor>>,
}

/// What the actors of some chunks did in a tick.
#[derive(Clone, Default)]
pub(crate) struct ActorOutput {
    shots: Vec<Shot>,
    fault: Option<Error>,
}

impl Actors {
    /// Ends the actions of the bullet in `slot`, if it has any.
    pub fn dismiss(&mut self, slot: usize) {
        if self.slots.get(slot) {
            self.list[self.slots.count_below(slot)] = None;
        }
    }

    /// Adds the actions of the bullet in `slot`, if it has any.
    #[inline]
    pub fn hash(&self, slot: usize, hash: &mut StateHash) {
        if self.slots.get(slot)
            && let Some(Actor { context: _, pose, action, generation: _ }) = &self.list[self.slots.count_below(slot)]
        {
            hash.doubles(*pose);
            action.hash(hash);
        }
    }
}

impl Slots for Actors {
    fn squeeze(&mut self, kept: &Kept) {
        if self.list.is_empty() {
            return;
        }
        let mut index = 0;
        self.slots.for_each(|slot| {
            self.list[index].take_if(|_| !kept.bits.get(slot));
            self.slots.set(slot, self.list[index].is_some());
            index += 1;
        });
        self.list.retain(Option::is_some);
        self.slots.squeeze(kept);
    }

    fn append(&mut self, at: usize, other: &mut Self, count: usize) {
        self.slots.append(at, &mut other.slots, count);
        self.list.append(&mut other.list);
    }
}

/// Runs the actors among the `due` slots, and returns the rest. `steps` counts the tick's work.
#[inline]
pub(super) fn wake(
    chunk: &mut Chunk,
    due: Bits,
    around: &Surroundings,
    steps: &AtomicU64,
    output: &mut ActorOutput,
) -> Bits {
    if chunk.actors.list.is_empty() { due } else { wake_actors(chunk, due, around, steps, output) }
}

#[inline(never)]
fn wake_actors(
    chunk: &mut Chunk,
    mut due: Bits,
    around: &Surroundings,
    steps: &AtomicU64,
    output: &mut ActorOutput,
) -> Bits {
    let (slots, mut list) = (chunk.actors.slots, std::mem::take(&mut chunk.actors.list));
    let (now, before) = (around.now, steps.load(Ordering::Relaxed));
    let mut frame = Frame { now, player: around.trail.at(now).as_dvec2(), shots: &mut output.shots, steps: before };
    due.and(&slots).and(&chunk.alive).for_each(|slot| {
        let entry = &mut list[slots.count_below(slot)];
        let Some(actor) = entry else { return };
        due.set(slot, false);
        if output.fault.is_none() {
            match actor.act(chunk, slot, around, &mut frame) {
                Ok(Some(until)) => chunk.timers.set_alarm(slot, until),
                Ok(None) => {
                    *entry = None;
                    chunk.timers.alarms.set(slot, [NEVER]);
                }
                Err(fault) => output.fault = Some(fault),
            }
        }
    });
    steps.fetch_add(frame.steps - before, Ordering::Relaxed);
    chunk.actors.list = list;
    due
}

impl Actor {
    /// Returns the tick in which it next needs to.
    fn act(&mut self, chunk: &mut Chunk, slot: usize, around: &Surroundings, frame: &mut Frame) -> Result<Option<u32>> {
        let mut subject = Subject {
            context: &self.context,
            position: chunk.position(slot).as_dvec2(),
            pose: &mut self.pose,
            random: around.random.fork(chunk.bodies[slot].id).fork(frame.now.into()),
            generation: self.generation + 1,
            vanished: false,
        };
        let holding = self.action.run(&mut subject, frame)?;
        if subject.vanished {
            chunk.kill(slot);
            return Ok(None);
        }

        // The kernel steps each value before it moves the bullet, so each is written one step short.
        let ramp = |channel: Channel| {
            let change = self.action.changes[channel as usize].filter(|_| !holding);
            let (goal, slope) = change.map_or((0.0, 0.0), |change| (change.goal, change.slope()));
            (self.pose[channel as usize] - slope, goal, slope)
        };
        let (direction, _, turn) = ramp(Channel::Direction);
        chunk.heading[slot] = heading(direction).0;
        chunk.turn.set(slot, [angle(turn).0]);
        let [speed, x, y] = [Channel::Speed, Channel::DriftX, Channel::DriftY]
            .map(ramp)
            .map(|(value, goal, slope)| [narrow(value), narrow(goal), narrow(slope.abs())]);
        chunk.speed[slot] = speed[0];
        chunk.pace.set(slot, [speed[1], speed[2]]);
        chunk.drift.set(slot, [x[0], y[0]]);
        chunk.pull.set(slot, [x[1], x[2], y[1], y[2]]);

        // The other changes stop at their goals by themselves.
        let turn_ends = self.action.changes[Channel::Direction as usize].map(|change| change.end.get());
        let needed = [holding.then_some(0), turn_ends, self.action.resumes()];
        Ok(needed.into_iter().flatten().min().map(|tick| tick.max(frame.now + 1)))
    }
}

impl Field {
    /// Whether the BulletML emitter `id` still has actions to run.
    pub fn is_emitting(&self, id: EmitterId) -> bool {
        self.emitters.is_running(id)
    }

    /// Ends the BulletML emitter `id`. The bullets that it has fired carry on.
    pub fn stop_emitter(&mut self, id: EmitterId) {
        self.emitters.stop(id);
    }

    #[cfg_attr(not(feature = "bulletml"), allow(dead_code))]
    pub(crate) fn add_emitter(&mut self, context: Context, position: Vec2) -> Result<EmitterId> {
        if !position.is_finite() {
            return Err(Error::new("an emitter's position must be finite"));
        }
        self.volleys += 1;
        self.emitters.add(context, position, self.now + 1, self.random.fork(!self.volleys))
    }

    /// Runs the emitters, then makes what they and the actors, which took `steps`, have fired, in that order.
    pub(super) fn deliver_shots(&mut self, steps: u64) -> Result<()> {
        let mut output = std::mem::take(&mut self.emitted);
        let player = self.trail.at(self.now).as_dvec2();
        let mut frame = Frame { now: self.now, player, shots: &mut output.shots, steps: 0 };
        output.fault = self.emitters.tick(&mut frame, self.size).err();
        let mut outboxes = std::mem::take(&mut self.outboxes);
        let mut delivered = Ok(());
        for ActorOutput { shots, fault } in
            [&mut output].into_iter().chain(outboxes.iter_mut().map(|outbox| &mut outbox.output))
        {
            let (mut shots, fault) = (shots.drain(..), fault.take());
            delivered =
                delivered.and_then(|()| fault.map_or_else(|| shots.try_for_each(|shot| self.add_shot(shot)), Err));
        }
        (self.emitted, self.outboxes) = (output, outboxes);
        // Chunks that run side by side miss each other's steps, so only the sum is the same on any threads.
        delivered.and_then(|()| within_step_limit(steps))
    }

    #[inline]
    fn add_shot(&mut self, mut shot: Shot) -> Result<()> {
        let (style, action) = (shot.style(), shot.take_action(self.now + 1));
        self.make_room(1, style.source)?;
        if action.is_some() && self.store.live >= CROWD {
            let message = format!("bullets with actions multiply past the limit of {} million", CROWD / 1_000_000);
            return Err(shot.context.script.error(style.source.line, message));
        }
        let ray =
            Ray { position: shot.position.as_vec2(), heading: heading(shot.direction), speed: narrow(shot.speed) };
        let seed = Seed { ray, style, form: Form::Round, length: 0.0, origin: ray.position, key: None, lag: 0 };
        let id = self.store.next_id;
        self.store.next_id += 1;
        self.store.live += 1;
        let chunk = self.store.tail();
        let slot = chunk.push(id, self.now, &seed);
        if let Some(action) = action {
            let pose = [shot.direction, shot.speed, 0.0, 0.0];
            chunk.actors.slots.set(slot, true);
            chunk.actors.list.push(Some(Actor { context: shot.context, pose, action, generation: shot.generation }));
            chunk.timers.set_alarm(slot, self.now + 1);
        }
        Ok(())
    }
}

/// BulletML counts directions from straight up.
fn heading(direction: f64) -> Angle {
    angle(direction) - Angle::DOWN
}

fn angle(degrees: f64) -> Angle {
    Angle::from_degrees(if degrees.abs() < 1e9 { degrees } else { degrees % 360.0 })
}

/// Keeps the kernel clear of denormals and of overflow. A bullet that fast leaves in one move anyway.
fn narrow(value: f64) -> f32 {
    if value.abs() < 1e-18 { 0.0 } else { value.clamp(-1e9, 1e9) as f32 }
}
