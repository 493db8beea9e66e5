//! The scheduler. Tasks are coroutines; each frame, those that are due run in the order they began.

use std::rc::Rc;

use glam::Vec2;
use mlua::{AnyUserData, Function, Lua, Thread, Value};

use super::owner::{Owner, Subject};
use super::sandbox::{Sandbox, charge};
use super::{State, api, args, state};
use crate::{EmitterId, Progress, Result, Revision};

const MAX_TASKS: usize = 100_000;
/// How often sleeping tasks are checked for an owner that has gone.
const SWEEP_TICKS: u32 = 64;
/// They are also checked whenever their number has grown by a quarter and this many, since each holds memory.
const SWEEP_GROWTH: usize = 1_024;
const SPAWN_COST: u64 = 50;

struct Task {
    /// `None` once it has ended, and while it runs.
    thread: Option<Thread>,
    /// What its function is called with.
    argument: Option<AnyUserData>,
    owner: Rc<Owner>,
    due: u32,
}

pub(super) struct Tasks {
    list: Vec<Task>,
    /// How many of those have ended in this frame.
    ended: usize,
    /// How many were left by the last sweep.
    swept: usize,
    /// The owner of the task that is running.
    pub current: Rc<Owner>,
    /// The owner of the boss's running phase.
    pub phase: Option<Rc<Owner>>,
    pub phases_begun: u64,
    /// BulletML emitters, which run in the field and end with their owners as tasks do.
    pub emitters: Vec<(Rc<Owner>, EmitterId)>,
}

impl Default for Tasks {
    fn default() -> Self {
        let (list, current, emitters) = (Vec::new(), Owner::pattern(), Vec::new());
        Self { list, ended: 0, swept: 0, current, phase: None, phases_begun: 0, emitters }
    }
}

/// Adds a task, which first runs later in this frame.
pub(super) fn spawn(lua: &Lua, body: Function, owner: Rc<Owner>, argument: Option<AnyUserData>) -> mlua::Result<()> {
    charge(lua, SPAWN_COST)?;
    let thread = Some(lua.create_thread(body)?);
    let state = &mut *state(lua);
    // Revision 1 counted those that had ended too.
    let mut count = state.tasks.list.len();
    if state.options.revision >= Revision::SECOND {
        count -= state.tasks.ended;
        if count >= MAX_TASKS {
            charge(lua, count as u64)?;
            count = state.sweep();
        }
    }
    if count >= MAX_TASKS {
        return Err(mlua::Error::runtime(format!("there are more than {MAX_TASKS} tasks at once")));
    }
    state.tasks.list.push(Task { thread, argument, owner, due: 0 });
    Ok(())
}

pub(super) fn run_frame(sandbox: &Sandbox) -> Result<Progress> {
    let lua = &sandbox.lua;
    state(lua).close_ended_phase();
    if state(lua).options.revision >= Revision::SECOND {
        state(lua).sweep_if_grown();
        sandbox.collect_near_limit();
    }
    sandbox.budget.renew();
    let (mut from, mut heard) = (0, 0);
    loop {
        let next = state(lua).take_next_due(from);
        let Some((index, thread, argument)) = next else {
            if heard == state(lua).world.happenings.len() {
                break;
            }
            from = state(lua).tasks.list.len();
            api::dispatch(lua, &mut heard).map_err(|fault| sandbox.explain(&fault, None))?;
            continue;
        };
        let pause = resume(sandbox, &thread, argument).map_err(|fault| sandbox.explain(&fault, Some(&thread)))?;
        if let Some(pause) = pause {
            let state = &mut *state(lua);
            let task = &mut state.tasks.list[index];
            (task.thread, task.due) = (Some(thread), state.world.frame().saturating_add(pause));
        } else {
            state(lua).tasks.ended += 1;
        }
        from = index + usize::from(pause != Some(0));
    }
    let State { tasks: Tasks { list, ended, swept, emitters, .. }, world, enemies, .. } = &mut *state(lua);
    if enemies.len() > 2 * world.enemies().len() {
        enemies.retain(|&id, _| world.enemy(id).is_some());
    }
    list.retain(|task| task.thread.is_some());
    (*ended, *swept) = (0, list.len().min(*swept));
    emitters.retain(|(owner, emitter)| {
        if owner.position(world).is_none() {
            world.field.stop_emitter(*emitter);
        }
        world.field.is_emitting(*emitter)
    });
    let mut owners = list.iter().map(|task| &task.owner).chain(emitters.iter().map(|(owner, _)| owner));
    // The others end with their enemy or bullet, which the game waits for in any case.
    let running = owners.any(|owner| owner.subject == Subject::Pattern && !owner.is_stopped());
    Ok(if running { Progress::Running } else { Progress::Finished })
}

/// Returns how many frames the task waits for, or `None` if it has ended.
fn resume(sandbox: &Sandbox, thread: &Thread, argument: Option<AnyUserData>) -> mlua::Result<Option<u32>> {
    let pause: Value = thread.resume(argument)?;
    sandbox.budget.verdict()?;
    if !thread.is_resumable() {
        return Ok(None);
    }
    Ok(Some(args::optional(&pause, "a wait", args::frames)?.unwrap_or(1)))
}

impl State {
    pub(super) fn close_ended_phase(&mut self) {
        if let Some(owner) = self.tasks.phase.take_if(|_| self.world.phase.is_none()) {
            owner.stop();
        }
    }

    /// Whether what the running task makes is to end with the running phase.
    pub(super) fn is_in_phase(&self) -> bool {
        let is_own = |phase: &Rc<Owner>| phase.phase == self.tasks.current.phase;
        self.options.revision >= Revision::SECOND
            && self.world.phase.is_some()
            && self.tasks.phase.as_ref().is_some_and(is_own)
    }

    fn sweep_if_grown(&mut self) {
        if self.tasks.list.len() > self.tasks.swept * 5 / 4 + SWEEP_GROWTH {
            self.sweep();
        }
    }

    /// Ends the sleeping tasks whose owners have gone, and returns how many tasks are left.
    fn sweep(&mut self) -> usize {
        let Tasks { list, ended, swept, .. } = &mut self.tasks;
        for task in list.iter_mut().filter(|task| task.thread.is_some()) {
            *ended += usize::from(task.thread.take_if(|_| task.owner.position(&self.world).is_none()).is_some());
        }
        *swept = list.len() - *ended;
        *swept
    }

    fn take_next_due(&mut self, from: usize) -> Option<(usize, Thread, Option<AnyUserData>)> {
        // The task before may have ended the phase.
        if self.options.revision >= Revision::SECOND {
            self.close_ended_phase();
        }
        let now = self.world.frame();
        for (index, task) in self.tasks.list.iter_mut().enumerate().skip(from) {
            let due = task.due <= now;
            if (due || now.is_multiple_of(SWEEP_TICKS)) && task.owner.position(&self.world).is_none() {
                self.tasks.ended += usize::from(task.thread.take().is_some());
            } else if due && task.thread.is_some() {
                self.tasks.current = Rc::clone(&task.owner);
                return Some((index, task.thread.take()?, task.argument.take()));
            }
        }
        None
    }

    /// Where `fire` starts unless it is told.
    pub(super) fn origin(&self) -> Option<Vec2> {
        self.tasks.current.position(&self.world)
    }
}
