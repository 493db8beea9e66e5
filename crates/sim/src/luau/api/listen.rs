//! `on`, which starts a task for each happening of a kind.

use std::rc::Rc;

use mlua::{Error, Function, Lua, Result, Value};

use super::actors::enemy_object;
use super::flow::Task;
use crate::luau::owner::Owner;
use crate::luau::{args, state, tasks};
use crate::{Handle, Happening, Revision, Topic};

const MAX_LISTENERS: usize = 1_000;

#[derive(Clone)]
pub(in crate::luau) struct Listener {
    owner: Rc<Owner>,
    topic: Topic,
    body: Function,
}

pub(super) fn add(lua: &Lua, (topic, body): (Value, Value)) -> Result<Task> {
    let (topic, body) = (args::choice(&topic, "event", Topic::NAMED)?, args::function(&body, "the body")?);
    let parent = Rc::clone(&state(lua).tasks.current);
    let owner = parent.child(parent.subject, None, Revision::FOURTH);
    listen(lua, Rc::clone(&owner), topic, body).map(|()| Task(owner))
}

pub(super) fn listen(lua: &Lua, owner: Rc<Owner>, topic: Topic, body: Function) -> Result<()> {
    let state = &mut *state(lua);
    state.listeners.retain(|listener| listener.owner.position(&state.world).is_some());
    if state.listeners.len() == MAX_LISTENERS {
        return Err(Error::runtime(format!("there are more than {MAX_LISTENERS} listeners at once")));
    }
    state.listeners.push(Listener { owner, topic, body });
    state.world.listen(topic);
    Ok(())
}

/// Starts the tasks for the tick's happenings after the first `heard`, and counts those.
pub(in crate::luau) fn dispatch(lua: &Lua, heard: &mut usize) -> Result<()> {
    loop {
        let Some(Happening { topic, position, bullet, enemy, item }) = state(lua).world.happenings.get(*heard).copied()
        else {
            return Ok(());
        };
        *heard += 1;
        let listeners = {
            let state = &*state(lua);
            let hears = |it: &&Listener| it.topic == topic && it.owner.position(&state.world).is_some();
            Vec::from_iter(state.listeners.iter().filter(hears).cloned())
        };
        for Listener { owner, body, .. } in listeners {
            let event = lua.create_table_from([("x", position.x), ("y", position.y)])?;
            event.raw_set("bullet", bullet.map(Handle::single))?;
            event.raw_set("enemy", enemy.map(|id| enemy_object(lua, id)).transpose()?)?;
            event.raw_set("item", item.map(|kind| kind.name()))?;
            tasks::spawn(lua, body.bind(event)?, owner.child(owner.subject, None, Revision::FOURTH), None)?;
        }
    }
}
