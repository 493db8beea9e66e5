//! Running BulletML files from a script.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::Rc;

use mlua::{Lua, Result, Value};

use super::Scope;
use super::flow::Task;
use super::place::Place;
use crate::luau::sandbox::{charge, excuse};
use crate::luau::{args, faults, state};
use crate::{BulletMl, Launch};

const LAUNCH_COST: u64 = 50;

/// Each file is compiled the first time it is run.
#[derive(Default)]
struct Compiled(BTreeMap<u32, BulletMl>);

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.lua.set_app_data(Compiled::default());
    globals.define("bulletml", launch)
}

fn launch(lua: &Lua, (name, options): (Value, Value)) -> Result<Task> {
    let (name, mut place, mut rank) = (args::text(&name, "the file's name")?, Place::default(), None);
    if !options.is_nil() {
        args::fields(&options, &["x", "y", "rank"], |name, value| match name {
            "rank" => args::within(value, name, 0.0..=1.0).map(|value| rank = Some(value)),
            _ => place.read(name, value),
        })?;
    }
    charge(lua, LAUNCH_COST)?;
    let (position, beside) = (place.resolve(lua)?, faults::caller(lua).file);
    let file = state(lua).library.open(beside, &name)?;
    let pattern = compile(lua, file)?;

    let state = &mut *state(lua);
    let launch = Launch { position, rank: rank.unwrap_or(state.options.rank), rand: state.options.rand, file };
    let emitter = pattern.launch(&mut state.world.field, launch)?;
    let owner = state.tasks.current.child(state.tasks.current.subject, None, state.options.revision);
    state.tasks.emitters.push((Rc::clone(&owner), emitter));
    Ok(Task(owner))
}

fn compile(lua: &Lua, file: u32) -> Result<BulletMl> {
    let library = Rc::clone(&state(lua).library);
    let mut compiled = lua.app_data_mut::<Compiled>().expect("the API is installed with its cache");
    Ok(match compiled.0.entry(file) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => {
            let pattern = BulletMl::compile(&library.name(file).unwrap_or_default(), &library.content(file))?;
            excuse(lua);
            new.insert(pattern).clone()
        }
    })
}
