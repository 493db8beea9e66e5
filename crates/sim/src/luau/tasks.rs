//! The scheduler. Tasks are coroutines; each frame, those that are due run in the order they began.

use std::cell::Cell;
use std::rc::Rc;

use glam::Vec2;
use mlua::{AnyUserData, Function, Lua, Thread, Value};

use super::sandbox::{Sandbox, charge};
use super::{State, args, state};
use crate::{EmitterId, EnemyId, Handle, Progress, Result, World};

const MAX_TASKS: usize = 100_000;
/// A task that spawns its own successor must not grow a chain for ever.
const MAX_OWNER_DEPTH: u32 = 64;
/// How often sleeping tasks are checked for an owner that has gone.
const SWEEP_TICKS: u32 = 64;
const SPAWN_COST: u64 = 50;

/// What a task acts for: `fire` starts there by default, and the task ends when it goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subject {
    Pattern,
    Enemy(EnemyId),
    Bullet(u64),
}

/// A task's claim to go on. Stopping one stops every task that descends from it.
pub(super) struct Owner {
    pub subject: Subject,
    stopped: Cell<bool>,
    parent: Option<Rc<Owner>>,
    depth: u32,
}

impl Owner {
    pub fn pattern() -> Rc<Self> {
        Self::of(Subject::Pattern)
    }

    /// An owner that lasts as long as `subject`, whatever becomes of the task that made it.
    pub fn of(subject: Subject) -> Rc<Self> {
        Rc::new(Self { subject, stopped: Cell::new(false), parent: None, depth: 0 })
    }

    pub fn child(self: &Rc<Self>, subject: Subject) -> Rc<Self> {
        let parent = self.parent.as_ref().filter(|_| self.depth == MAX_OWNER_DEPTH).unwrap_or(self);
        Rc::new(Self { subject, stopped: Cell::new(false), depth: parent.depth + 1, parent: Some(Rc::clone(parent)) })
    }

    pub fn stop(&self) {
        self.stopped.set(true);
    }

    fn is_stopped(&self) -> bool {
        self.stopped.get() || self.parent.as_ref().is_some_and(|parent| parent.is_stopped())
    }

    /// Where its subject is, unless it has been stopped or that has gone.
    pub fn position(&self, world: &World) -> Option<Vec2> {
        match self.subject {
            _ if self.is_stopped() => None,
            Subject::Pattern => Some(world.rules().size * Vec2::new(0.5, 0.25)),
            Subject::Enemy(id) => world.enemy(id).map(|enemy| enemy.position),
            Subject::Bullet(id) => world.field.find(Handle::single(id)).next().map(|bullet| bullet.position),
        }
    }
}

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
    /// The owner of the task that is running.
    pub current: Rc<Owner>,
    /// The owner of the boss's running phase.
    pub phase: Option<Rc<Owner>>,
    /// BulletML emitters, which run in the field and end with their owners as tasks do.
    pub emitters: Vec<(Rc<Owner>, EmitterId)>,
}

impl Default for Tasks {
    fn default() -> Self {
        Self { list: Vec::new(), current: Owner::pattern(), phase: None, emitters: Vec::new() }
    }
}

/// Adds a task, which first runs later in this frame.
pub(super) fn spawn(lua: &Lua, body: Function, owner: Rc<Owner>, argument: Option<AnyUserData>) -> mlua::Result<()> {
    charge(lua, SPAWN_COST)?;
    let thread = Some(lua.create_thread(body)?);
    let list = &mut state(lua).tasks.list;
    if list.len() >= MAX_TASKS {
        return Err(mlua::Error::runtime(format!("there are more than {MAX_TASKS} tasks at once")));
    }
    list.push(Task { thread, argument, owner, due: 0 });
    Ok(())
}

pub(super) fn run_frame(sandbox: &Sandbox) -> Result<Progress> {
    let lua = &sandbox.lua;
    sandbox.budget.renew();
    state(lua).close_ended_phase();
    let mut from = 0;
    loop {
        let Some((index, thread, argument)) = state(lua).take_next_due(from) else { break };
        let pause = resume(sandbox, &thread, argument).map_err(|fault| sandbox.explain(&fault, Some(&thread)))?;
        if let Some(pause) = pause {
            let state = &mut *state(lua);
            let task = &mut state.tasks.list[index];
            (task.thread, task.due) = (Some(thread), state.world.frame().saturating_add(pause));
        }
        from = index + usize::from(pause != Some(0));
    }
    let State { tasks: Tasks { list, emitters, .. }, world, .. } = &mut *state(lua);
    list.retain(|task| task.thread.is_some());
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

    fn take_next_due(&mut self, from: usize) -> Option<(usize, Thread, Option<AnyUserData>)> {
        let now = self.world.frame();
        for (index, task) in self.tasks.list.iter_mut().enumerate().skip(from) {
            let due = task.due <= now;
            if (due || now.is_multiple_of(SWEEP_TICKS)) && task.owner.position(&self.world).is_none() {
                task.thread = None;
            } else if due {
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
