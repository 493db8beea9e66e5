//! A Luau state from which nothing but the pattern API can be reached.
//!
//! When the collector runs shows in a script's results, and follows from every byte of Luau's heap. So each
//! revision's sandbox must be built just as it was, and anything new goes behind a new [`Revision`].

use std::cell::Cell;
use std::rc::Rc;

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{AppDataRef, Function, Lua, LuaOptions, StdLib, Table, Value, VmState};

use super::budget::Budget;
use super::handover::Handover;
use super::owner::{Owner, Subject};
use super::{State, api, args, faults, state, tasks};
use crate::{Error, Result, Revision, unknown};

pub(super) const MEMORY_LIMIT: usize = 256 << 20;
/// What a call costs in the script's budget: about the loop rounds that take as long.
pub(super) const CALL_COST: u64 = 25;
const FIRST_COLLECTION: usize = MEMORY_LIMIT / 4 * 3;
const MAX_SCRIPT_BYTES: usize = 4 << 20;
/// These reach files or the clock, load code, or let a script see the collector or leave the scheduler.
const REMOVED_GLOBALS: [&str; 8] =
    ["collectgarbage", "coroutine", "debug", "gcinfo", "getfenv", "loadstring", "newproxy", "setfenv"];
/// All of the API that a ship's script gets. It runs once, before any game, so the rest would do nothing.
const SHIP_GLOBALS: [&str; 6] = ["atan2", "cos", "hsv", "random", "ship", "sin"];
/// Luau's quick versions of these leave a number that is too big for an integer to the processor.
const SLOW_BUILT_INS: &str = "bit32.arshift bit32.extract bit32.lrotate bit32.lshift bit32.replace bit32.rrotate \
    bit32.rshift math.ldexp string.byte string.char string.sub table.unpack unpack";

pub(super) struct Sandbox {
    pub lua: Lua,
    pub budget: Rc<Budget>,
    /// `debug.info`, which scripts do not get.
    pub stack_info: Function,
    /// Runs the main file, and then the function that it returns, if any.
    play: Function,
    /// How much memory may be in use before [`Sandbox::collect_near_limit`] acts.
    collect_above: Cell<usize>,
}

impl Sandbox {
    /// A sandbox whose main task is ready to run: the main file, or else the one that is handed over to.
    pub fn new(state: State, handover: Option<&Handover>) -> Result<Self> {
        let owner = Rc::clone(&state.tasks.current);
        let sandbox = Self::furnish(state).map_err(|fault| Error::new(format!("Luau did not start: {fault}")))?;
        let main = match handover {
            Some(handover) => handover.task(&sandbox.lua),
            None => compile(&sandbox.lua, 0).and_then(|main| sandbox.play.bind(main)),
        };
        let main = main.and_then(|main| tasks::spawn(&sandbox.lua, main, Rc::clone(&owner), None));
        main.and_then(|()| sandbox.start_ship(&owner)).map_err(|fault| sandbox.explain(&fault, None))?;
        Ok(sandbox)
    }

    /// Has the ship's script run after the main task, if it has functions for the game.
    fn start_ship(&self, main: &Owner) -> mlua::Result<()> {
        let Some(ship) = state(&self.lua).options.ship.clone().filter(|ship| ship.is_scripted) else { return Ok(()) };
        let file = state(&self.lua).library.add_ship(&ship.source);
        tasks::spawn(&self.lua, compile(&self.lua, file)?, main.unrelated(Subject::Player), None)
    }

    /// Luau lets garbage double the heap, which would take a script that needs half of the limit past it.
    pub fn collect_near_limit(&self) {
        if self.lua.used_memory() > self.collect_above.get() && self.lua.gc_collect().is_ok() {
            self.collect_above.set(self.lua.used_memory().midpoint(MEMORY_LIMIT).max(FIRST_COLLECTION));
        }
    }

    fn furnish(state: State) -> mlua::Result<Self> {
        let (revision, is_ship) = (state.options.revision, state.is_ship);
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
        let mut own = Vec::new();
        if revision >= Revision::SECOND {
            make_portable(&lua, &globals)?;
            own = names(&globals)?;
        }
        globals.set("wait", globals.get::<Table>("coroutine")?.get::<Function>("yield")?)?;
        let internal = api::install(&lua)?;
        let prelude: Table = lua.load(include_str!("prelude.luau")).set_name("=prelude").call(&internal)?;
        prelude.for_each(|name: Value, function: Value| globals.set(name, function))?;
        if revision >= Revision::FOURTH {
            api::install_fourth(&lua)?;
        }
        REMOVED_GLOBALS.iter().try_for_each(|name| globals.raw_remove(*name))?;
        let mut withheld = if is_ship && revision >= Revision::SECOND { names(&globals)? } else { Vec::new() };
        withheld.retain(|name| !SHIP_GLOBALS.contains(&&**name) && !own.contains(name));
        withheld.iter().try_for_each(|name| globals.raw_remove(&**name))?;
        refuse_unknown_names(&lua, &globals, withheld)?;

        lua.sandbox(true)?;
        if revision >= Revision::FOURTH {
            api::protect_rank(&lua)?;
        }
        lua.set_memory_limit(MEMORY_LIMIT)?;
        let meter = Rc::clone(&budget);
        lua.set_interrupt(move |_| meter.spend(1).map(|()| VmState::Continue));
        Ok(Self { lua, budget, stack_info, play: internal.get("play")?, collect_above: FIRST_COLLECTION.into() })
    }
}

fn make_portable(lua: &Lua, globals: &Table) -> mlua::Result<()> {
    lua.set_compiler(Compiler::new().set_disabled_builtins(SLOW_BUILT_INS.split(' ')));
    let wrappers: Table = lua.load(include_str!("portable.luau")).set_name("=prelude").call(())?;
    let (string, math): (Table, Table) = (globals.get("string")?, globals.get("math")?);
    let homes = [("tostring", globals), ("format", &string), ("pack", &string), ("noise", &math)];
    homes.into_iter().try_for_each(|(name, home)| home.set(name, wrappers.get::<Function>(name)?))
}

fn names(table: &Table) -> mlua::Result<Vec<String>> {
    table.pairs::<String, Value>().map(|pair| Ok(pair?.0)).collect()
}

/// Makes a misspelt name an error where it is read, rather than a nil that fails somewhere else.
fn refuse_unknown_names(lua: &Lua, globals: &Table, withheld: Vec<String>) -> mlua::Result<()> {
    let mut known = names(globals)?;
    known.sort();
    let refuse = lua.create_function(move |_, (_, name): (Value, Value)| -> mlua::Result<()> {
        let message = match &*args::text(&name, "a name")? {
            name @ ("yield" | "coroutine") => format!("there is no \"{name}\"; use wait() and spawn()"),
            "task" => "there is no \"task\"; start one with spawn(body)".into(),
            name @ ("io" | "os") => format!("there is no \"{name}\"; a pattern cannot reach files or the clock"),
            name if withheld.iter().any(|known| known == name) => {
                format!("a ship's script only declares the ship, so it cannot use \"{name}\" outside its task and bomb")
            }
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
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled && state(lua).options.revision >= Revision::SECOND {
        let line =
            text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).map(|index| index as u32 + 1);
        let name = state(lua).library.name(file).unwrap_or_default();
        return Err(Error::new("this line is not UTF-8; save the file in that encoding").at(name, line).into());
    }
    // Nobody can see either. Luau refuses the no-break spaces of a web page, and takes a NUL for the end.
    let text = text.replace(['\u{a0}', '\0'], " ");
    lua.load(text).set_name(faults::chunk_name(file)).set_mode(ChunkMode::Text).into_function().inspect(|_| excuse(lua))
}

/// Keeps the first loading of a file, which the limits on files bound, from counting as the script's own time.
pub(super) fn excuse(lua: &Lua) {
    budget(lua).excuse();
}

fn budget(lua: &Lua) -> AppDataRef<'_, Rc<Budget>> {
    lua.app_data_ref().expect("a sandbox is made with its budget")
}

/// Counts an API call's work against the frame's budget.
pub(super) fn charge(lua: &Lua, steps: u64) -> mlua::Result<()> {
    budget(lua).spend(steps)
}
