//! A Luau state from which nothing but the pattern API can be reached.

use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, StdLib, Table, Value, VmState};

use super::budget::Budget;
use super::tasks::{self, Owner};
use super::{State, api, args, faults, state};
use crate::{Error, Result, unknown};

pub(super) const MEMORY_LIMIT: usize = 256 << 20;
const MAX_SCRIPT_BYTES: usize = 4 << 20;
/// These reach files or the clock, load code, or let a script see the collector or leave the scheduler.
const REMOVED_GLOBALS: [&str; 8] =
    ["collectgarbage", "coroutine", "debug", "gcinfo", "getfenv", "loadstring", "newproxy", "setfenv"];

pub(super) struct Sandbox {
    pub lua: Lua,
    pub budget: Rc<Budget>,
    /// `debug.info`, which scripts do not get.
    pub stack_info: Function,
    /// Runs the main file, and then the function that it returns, if any.
    play: Function,
}

impl Sandbox {
    /// A sandbox whose main task is ready to run.
    pub fn new(state: State) -> Result<Self> {
        let sandbox = Self::furnish(state).map_err(|fault| Error::new(format!("Luau did not start: {fault}")))?;
        let main = compile(&sandbox.lua, 0)
            .and_then(|main| tasks::spawn(&sandbox.lua, sandbox.play.bind(main)?, Owner::pattern(), None));
        main.map_err(|fault| sandbox.explain(&fault, None))?;
        Ok(sandbox)
    }

    fn furnish(state: State) -> mlua::Result<Self> {
        let libraries = StdLib::BIT
            | StdLib::COROUTINE
            | StdLib::DEBUG
            | StdLib::MATH
            | StdLib::STRING
            | StdLib::TABLE
            | StdLib::UTF8;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        let budget = Rc::new(Budget::default());
        lua.set_app_data(state);
        lua.set_app_data(Rc::clone(&budget));

        let globals = lua.globals();
        let stack_info = globals.get::<Table>("debug")?.get("info")?;
        globals.set("wait", globals.get::<Table>("coroutine")?.get::<Function>("yield")?)?;
        let internal = api::install(&lua)?;
        let prelude: Table = lua.load(include_str!("prelude.luau")).set_name("=prelude").call(&internal)?;
        prelude.for_each(|name: Value, function: Value| globals.set(name, function))?;
        REMOVED_GLOBALS.iter().try_for_each(|name| globals.raw_remove(*name))?;
        refuse_unknown_names(&lua, &globals)?;

        lua.sandbox(true)?;
        lua.set_memory_limit(MEMORY_LIMIT)?;
        let meter = Rc::clone(&budget);
        lua.set_interrupt(move |_| meter.spend(1).map(|()| VmState::Continue));
        Ok(Self { lua, budget, stack_info, play: internal.get("play")? })
    }
}

/// Makes a misspelt name an error where it is read, rather than a nil that fails somewhere else.
fn refuse_unknown_names(lua: &Lua, globals: &Table) -> mlua::Result<()> {
    let mut known = globals.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect::<mlua::Result<Vec<_>>>()?;
    known.sort();
    let refuse = lua.create_function(move |_, (_, name): (Value, Value)| -> mlua::Result<()> {
        let message = match &*args::text(&name, "a name")? {
            name @ ("yield" | "coroutine") => format!("there is no \"{name}\"; use wait() and spawn()"),
            name @ ("io" | "os") => format!("there is no \"{name}\"; a pattern cannot reach files or the clock"),
            name => unknown("name", name, known.iter().map(String::as_str)),
        };
        Err(mlua::Error::runtime(message.split("; the choices").next().unwrap_or_default()))
    })?;
    let metatable = lua.create_table_from([("__index", refuse)])?;
    metatable.set_readonly(true);
    globals.set_metatable(Some(metatable))
}

/// Compiles one of the library's files.
pub(super) fn compile(lua: &Lua, file: u32) -> mlua::Result<Function> {
    let bytes = state(lua).library.content(file);
    if bytes.len() > MAX_SCRIPT_BYTES {
        return Err(mlua::Error::runtime(format!("a script is at most {} MiB", MAX_SCRIPT_BYTES >> 20)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // Nobody can see either. Luau refuses the no-break spaces of a web page, and takes a NUL for the end.
    let text = text.replace(['\u{a0}', '\0'], " ");
    lua.load(text).set_name(faults::chunk_name(file)).set_mode(ChunkMode::Text).into_function()
}

/// Counts an API call's work against the frame's budget.
pub(super) fn charge(lua: &Lua, steps: u64) -> mlua::Result<()> {
    lua.app_data_ref::<Rc<Budget>>().expect("a sandbox is made with its budget").spend(steps)
}
