//! Tasks, time, other files and printing.

use std::rc::Rc;

use mlua::{Error, Function, Lua, MultiValue, Result, UserData, UserDataFields, Value};

use super::{Class, Scope};
use crate::Revision;
use crate::luau::handover::Handover;
use crate::luau::owner::{Owner, Subject};
use crate::luau::{args, faults, sandbox, state, tasks};

/// A printed line is for a person to read, so a loop of them must end soon.
const PRINT_COST: u64 = 3_000;
const HANDOVER_COST: u64 = 100_000;

#[derive(Clone)]
pub(super) struct Task(pub Rc<Owner>);

impl UserData for Task {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        Class::default()
            .method("stop", |_, task: Self, _| {
                task.0.stop();
                Ok(())
            })
            .finish(fields);
    }
}

/// Starts a task that the running one owns. It acts for `subject`, or else for whatever that does.
/// `begun` is the number of the phase whose body it is.
pub(super) fn spawn_child(lua: &Lua, body: &Value, subject: Option<Subject>, begun: Option<u64>) -> Result<Task> {
    let parent = Rc::clone(&state(lua).tasks.current);
    let owner = parent.child(subject.unwrap_or(parent.subject), begun, state(lua).options.revision);
    tasks::spawn(lua, args::function(body, "a task's body")?, Rc::clone(&owner), None)?;
    Ok(Task(owner))
}

pub(super) fn install(globals: &Scope, internal: &Scope) -> Result<()> {
    globals.define("spawn", |lua, (body, arguments): (Value, MultiValue)| {
        spawn_child(lua, &Value::Function(args::function(&body, "a task's body")?.bind(arguments)?), None, None)
    })?;
    globals.define("frame", |lua, ()| Ok(state(lua).world.frame()))?;
    let tostring: Function = globals.table.get("tostring")?;
    globals.define("print", move |lua, values: MultiValue| {
        sandbox::charge(lua, PRINT_COST)?;
        let words = values.into_iter().map(|value| Ok(tostring.call::<mlua::LuaString>(value)?.to_string_lossy()));
        let line = words.collect::<Result<Vec<_>>>()?.join("\t");
        (state(lua).print)(&line);
        Ok(())
    })?;

    internal.define("frames", |_, (frames, least): (Value, u32)| Ok(args::frames(&frames, "frames")?.max(least)))?;
    internal.define("compile", |lua, file: u32| sandbox::compile(lua, file))?;
    internal.define("open", |lua, name: Value| open(lua, &name))?;
    if state(globals.lua).options.revision >= Revision::THIRD {
        globals.define("proceedTo", |lua, (name, value): (Value, Value)| {
            sandbox::charge(lua, HANDOVER_COST)?;
            let handover = Handover::new(open(lua, &name)?, &value)?;
            match state(lua).handover.replace(handover) {
                None => Ok(()),
                Some(_) => Err(Error::runtime("proceedTo has been called already in this frame")),
            }
        })?;
    }
    Ok(())
}

/// The number of the script that the caller means by `name`.
fn open(lua: &Lua, name: &Value) -> Result<u32> {
    let name = args::text(name, "the file's name")?;
    let (beside, lower) = (faults::caller(lua).file, name.to_lowercase());
    let open = |extension| state(lua).library.open(beside, &format!("{}{extension}", &*name));
    Ok(match lower.rsplit_once('.').map(|(_, extension)| extension) {
        Some("luau") => open(""),
        Some("lua") => open("").or_else(|error| open(".luau").or(Err(error))),
        _ => open(".luau").or_else(|error| open(".lua").or(Err(error))),
    }?)
}
