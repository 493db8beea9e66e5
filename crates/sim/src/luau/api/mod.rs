//! The functions and objects that patterns use. `docs/patterns.md` is their reference.

mod actors;
mod arrange;
#[cfg(feature = "bulletml")]
mod bulletml;
mod bullets;
mod declare;
mod flow;
mod follow;
mod guards;
mod handles;
mod listen;
mod maths;
mod motion;
mod place;
mod rules;
mod ship;
mod show;
mod stage;
mod volley;

use mlua::{Error, FromLuaMulti, Function, IntoLuaMulti, Lua, MetaMethod, Result, Table, UserDataFields, Value};

pub(super) use self::guards::protect_rank;
pub(super) use self::listen::{Listener, dispatch};
use super::{args, state};
use crate::{Revision, unknown};

/// Defines the API's globals, and returns the functions that only the prelude gets.
pub(super) fn install(lua: &Lua) -> Result<Table> {
    let (globals, internal) = (Scope { lua, table: lua.globals() }, Scope { lua, table: lua.create_table()? });
    actors::install(&globals, &internal)?;
    #[cfg(feature = "bulletml")]
    bulletml::install(&globals)?;
    bullets::install(&globals)?;
    declare::install(&globals)?;
    flow::install(&globals, &internal)?;
    maths::install(&globals)?;
    motion::install(&globals)?;
    ship::install(&globals)?;
    stage::install(&globals)?;
    volley::install(&globals)?;
    Ok(internal.table)
}

/// Adds what came with revision 4, once the prelude has run.
pub(super) fn install_fourth(lua: &Lua) -> Result<()> {
    const PHASE: &str = "local phase, ending = ... return function(...) phase(...) return ending() end";
    let globals = Scope { lua, table: lua.globals() };
    globals.define("bullets", bullets::select)?;
    globals.define("on", listen::add)?;
    globals.define("traced", super::faults::trace_to_caller)?;
    rules::install(&globals)?;
    show::install(&globals)?;
    guards::install(lua)?;
    let ending = lua.create_function(|lua, ()| {
        let (ending, bonus) = state(lua).world.last_ending;
        Ok((ending.name(), bonus as f64))
    })?;
    let arguments = (globals.table.get::<Function>("phase")?, ending);
    globals.table.set("phase", lua.load(PHASE).set_name("=prelude").call::<Function>(arguments)?)
}

/// A table that functions are defined in.
struct Scope<'a> {
    lua: &'a Lua,
    table: Table,
}

impl Scope<'_> {
    fn define<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        body: impl Fn(&Lua, A) -> Result<R> + 'static,
    ) -> Result<()> {
        self.table.set(name, self.lua.create_function(body)?)
    }
}

type Method = Box<dyn FnOnce(&Lua) -> Result<Function>>;

/// The methods of one kind of object, which say so when called with a dot or by a wrong name.
#[derive(Default)]
struct Class(Vec<(&'static str, Revision, Method)>, Option<Revision>);

impl Class {
    /// Adds a method that is given its object and up to three arguments.
    fn method<T: Clone + 'static, R: IntoLuaMulti>(
        mut self,
        name: &'static str,
        body: impl Fn(&Lua, T, &[Value; 3]) -> Result<R> + 'static,
    ) -> Self {
        let method = move |lua: &Lua, (this, first, second, third): (Value, Value, Value, Value)| {
            let this = args::object(&this, "", "")
                .map_err(|_| Error::runtime(format!("write :{name}(…) with a colon, not a dot")))?;
            body(lua, this, &[first, second, third])
        };
        self.0.push((name, self.1.unwrap_or(Revision::FIRST), Box::new(|lua| lua.create_function(method))));
        self
    }

    /// Keeps the methods that follow from games under earlier rules.
    fn since(self, revision: Revision) -> Self {
        Self(self.0, Some(revision))
    }

    /// Luau finds a method in a table without a call, which mlua's own lookup would take.
    fn finish<T>(mut self, fields: &mut impl UserDataFields<T>) {
        fields.add_meta_field_with(MetaMethod::Index, |lua| {
            self.0.retain(|(_, since, _)| *since <= state(lua).options.revision);
            let names: Vec<_> = self.0.iter().map(|(name, ..)| *name).collect();
            let methods = lua.create_table()?;
            self.0.into_iter().try_for_each(|(name, _, create)| methods.set(name, create(lua)?))?;
            let refuse = lua.create_function(move |_, (_, name): (Value, Value)| -> Result<()> {
                Err(Error::runtime(unknown("method", &args::text(&name, "a method's name")?, names.iter().copied())))
            })?;
            methods.set_metatable(Some(lua.create_table_from([("__index", refuse)])?))?;
            Ok(methods)
        });
    }
}
