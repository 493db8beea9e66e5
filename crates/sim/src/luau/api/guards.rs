//! Turning assignments that would do nothing, or worse, into errors that say what to write.

use mlua::{AnyUserData, Error, Lua, Result, Table, Value};

use super::handles;
use super::show::SpriteId;
use crate::luau::{args, stack};
use crate::{EnemyId, Handle, Selection};

/// What changes a field of each kind of object.
fn for_bullets(field: &str) -> String {
    match field {
        "angle" => ":apply(motion:face(…))".into(),
        "speed" => ":apply(motion:speed(…))".into(),
        "x" | "y" | "position" => ":place(x, y)".into(),
        "motion" => ":steer(…)".into(),
        _ => format!(":apply(motion:look {{ {field} = … }})"),
    }
}

fn for_enemy(field: &str) -> String {
    match field {
        "x" | "y" | "position" => ":move(x, y)".into(),
        "health" => ":hurt(…)".into(),
        _ => for_sprite(field),
    }
}

fn for_sprite(field: &str) -> String {
    format!(":set {{ {field} = … }}")
}

pub(super) fn install(lua: &Lua) -> Result<()> {
    let guard = |sample: AnyUserData, method: fn(&str) -> String| {
        let refuse = lua.create_function(move |_, (_, field): (Value, Value)| -> Result<()> {
            let field = args::label(&field, "a field's name")?;
            Err(Error::runtime(format!("\"{field}\" cannot be assigned; call {}", method(&field))))
        })?;
        let metatable = stack::metatable(lua, sample)?;
        metatable.raw_set("__newindex", refuse).map(|()| metatable)
    };
    guard(lua.create_userdata(EnemyId(0))?, for_enemy)?;
    guard(lua.create_userdata(SpriteId(0))?, for_sprite)?;
    // Luau compares two kinds of object only if they have one and the same function for it.
    let are_equal = lua.create_function(handles::are_equal)?;
    [lua.create_userdata(Handle::single(0))?, lua.create_userdata(Selection::Lasers(0))?]
        .into_iter()
        .try_for_each(|sample| guard(sample, for_bullets)?.raw_set("__eq", &are_equal))
}

/// A script's own `rank` would not be the one that `ranked` and the scores go by. `lua` must be sandboxed already.
pub(in crate::luau) fn protect_rank(lua: &Lua) -> Result<()> {
    let assign = lua.create_function(|_, (globals, name, value): (Table, Value, Value)| {
        if name.as_string().is_some_and(|name| *name == "rank") {
            return Err(Error::runtime("rank cannot be assigned; the difficulty or --rank sets it"));
        }
        globals.raw_set(name, value)
    })?;
    let metatable = lua.globals().metatable().ok_or_else(|| Error::runtime("the sandbox has no metatable"))?;
    metatable.set_readonly(false);
    metatable.raw_set("__newindex", assign)?;
    metatable.set_readonly(true);
    Ok(())
}
