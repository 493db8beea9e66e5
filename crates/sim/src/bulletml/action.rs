//! The interpreter: one running action, of an emitter or of a bullet.

use std::num::NonZeroU32;
use std::ops::Range;

use super::context::{Frame, Numbers, Subject};
use super::script::{Instruction, Op, Script};
use super::turn::Turn;
use crate::hash::StateHash;
use crate::{Error, Result};

/// The work that one action may do without waiting. An element or an operand is one step.
const MAX_STEPS_AT_ONCE: u64 = 5_000_000;
/// The work that all bullets' actions together may do in a frame, and all emitters' too.
const MAX_STEPS_A_FRAME: u64 = 50_000_000;
/// References, their parameters and repeats that one action has open.
const MAX_STACK: usize = u8::MAX as usize;
const FINISHED: u32 = u32::MAX;

/// A channel on its way from one value to another.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    from: f64,
    pub goal: f64,
    start: u32,
    /// The frame in which it arrives.
    pub end: NonZeroU32,
}

impl Change {
    /// How much it changes each frame.
    #[inline]
    pub fn slope(&self) -> f64 {
        (self.goal - self.from) / f64::from(self.end.get() - self.start)
    }
}

#[derive(Clone)]
pub(crate) struct Action {
    /// The running change of each [`Channel`](super::Channel).
    pub changes: [Option<Change>; 4],
    /// The frame that its waits add up to. It falls behind when a bullet goes on to its next action.
    clock: u32,
    next: u32,
    /// Parameters, the rounds left in each loop, and the way back from each call.
    stack: Numbers,
    /// Where the parameters in force are in `stack`.
    scope: Range<u8>,
    /// The last direction and speed given, which `sequence` builds on.
    previous: [Option<f64>; 2],
}

impl Action {
    pub(super) fn new(entry: u32, start: u32, parameters: Numbers) -> Self {
        let scope = 0..parameters.len() as u8;
        Self { changes: [None; 4], clock: start, next: entry, stack: parameters, scope, previous: [None; 2] }
    }

    pub fn hash(&self, hash: &mut StateHash) {
        let Self { changes, clock, next, stack, scope, previous } = self;
        for change in changes {
            hash.each(*change, |hash, Change { from, goal, start, end }| {
                hash.doubles([from, goal]);
                hash.words([start, end.get()]);
            });
        }
        hash.words([*clock, *next, scope.start.into(), scope.end.into()]);
        hash.doubles(stack.iter().copied().chain(previous.map(|value| value.unwrap_or(f64::NAN))));
    }

    /// The frame from which it has more instructions to run, if it has any.
    #[inline]
    pub fn resumes(&self) -> Option<u32> {
        (self.next != FINISHED).then_some(self.clock)
    }

    /// Whether its instructions, its last wait and its changes are all over.
    pub fn is_over(&self, now: u32) -> bool {
        self.next == FINISHED && self.clock <= now && self.changes.iter().all(Option::is_none)
    }

    /// Brings its changes up to this frame, however many it has slept through, and runs what is due.
    /// Returns whether it began a change, which must not show before the next frame.
    #[inline]
    pub fn run(&mut self, subject: &mut Subject, frame: &mut Frame) -> Result<bool> {
        for (running, value) in self.changes.iter_mut().zip(subject.pose.iter_mut()) {
            if let Some(change) = running.take_if(|change| frame.now >= change.end.get()) {
                *value = change.goal;
            } else if let Some(change) = running {
                *value = change.from + change.slope() * f64::from(frame.now - change.start);
            }
        }
        if self.resumes().is_none_or(|clock| clock > frame.now) {
            return Ok(false);
        }
        self.interpret(subject, frame)
    }

    fn interpret(&mut self, subject: &mut Subject, frame: &mut Frame) -> Result<bool> {
        let (script, budget) = (&*subject.context.script, frame.steps + MAX_STEPS_AT_ONCE);
        let mut turn = Turn::new(subject, frame, self.previous);
        let (mut changed, mut last_jump) = (false, None);
        while let Some(Instruction { op, line }) = script.code.get(self.next as usize) {
            // Loops and calls close before a wait takes hold, so that an action can end on one.
            if self.clock > turn.frame.now && !matches!(op, Op::Again(_) | Op::Return | Op::Yield) {
                break;
            }
            self.next += 1;
            turn.frame.steps += 1;
            let parameters = &self.stack[self.scope.start.into()..self.scope.end.into()];
            match op {
                Op::Wait(frames) => self.clock = self.clock.saturating_add(turn.number(frames, parameters)? as u32),
                Op::Fire(link) => turn.fire(link, parameters)?,
                Op::Change { term, goals } => {
                    let term = f64::from(turn.number(term, parameters)? as i32);
                    let end = NonZeroU32::new(self.clock.saturating_add(term as u32)).unwrap_or(NonZeroU32::MIN);
                    for (channel, amount) in goals {
                        let (from, goal) = turn.span(*channel, amount, term, parameters)?;
                        self.changes[*channel as usize] = Some(Change { from, goal, start: self.clock, end });
                    }
                    changed = true;
                }
                Op::Vanish => turn.subject.vanished = true,
                Op::Repeat(times) => {
                    let rounds = turn.number(times, parameters)?;
                    self.stack.push(rounds);
                }
                Op::Again(start) => {
                    // The body has already run, so it runs once whatever the count.
                    if let Some(rounds) = self.stack.pop().filter(|&rounds| rounds >= 2.0) {
                        self.stack.push(rounds - 1.0);
                        (self.next, last_jump) = (*start, Some(*line));
                    }
                }
                Op::Call(link) => {
                    let arguments = turn.arguments(link, parameters)?;
                    self.call(script, link.target, &arguments, *line)?;
                    last_jump = Some(*line);
                }
                Op::Return => self.leave(),
                Op::Yield => break,
            }
            if turn.frame.steps > budget.min(MAX_STEPS_A_FRAME) {
                return Err(script.error(last_jump.unwrap_or(*line), overwork(turn.frame.steps > budget)));
            }
        }
        self.previous = turn.previous;
        Ok(changed)
    }

    fn call(&mut self, script: &Script, target: usize, arguments: &[f64], line: u32) -> Result<()> {
        let routine = &script.routines[target];
        if routine.endless {
            self.stack.clear();
        } else {
            let way_back = u64::from(self.next) << 16 | u64::from(self.scope.start) << 8 | u64::from(self.scope.end);
            self.stack.push(way_back as f64);
        }
        let start = self.stack.len();
        self.stack.extend(arguments);
        if self.stack.len() > MAX_STACK {
            let message = format!("more than {MAX_STACK} references, parameters and repeats are open at once");
            return Err(script.error(line, message));
        }
        (self.next, self.scope) = (routine.entry, start as u8..self.stack.len() as u8);
        Ok(())
    }

    fn leave(&mut self) {
        self.stack.truncate(self.scope.start.into());
        match self.stack.pop().map(|way_back| way_back as u64) {
            Some(way_back) => {
                (self.next, self.scope) = ((way_back >> 16) as u32, (way_back >> 8) as u8..way_back as u8)
            }
            None => self.next = FINISHED,
        }
    }
}

/// Fails if bullets' actions took more `steps` than a frame may.
pub(crate) fn within_step_limit(steps: u64) -> Result<()> {
    if steps > MAX_STEPS_A_FRAME { Err(Error::new(overwork(false))) } else { Ok(()) }
}

#[cold]
fn overwork(alone: bool) -> String {
    if alone {
        format!("this loop never waits: it ran {} million steps in one frame", MAX_STEPS_AT_ONCE / 1_000_000)
    } else {
        let millions = MAX_STEPS_A_FRAME / 1_000_000;
        format!("too many bullets act at once: together they pass the limit of {millions} million steps a frame")
    }
}
