//! What `fire` and `arrange` read straight from Luau's stack, where mlua would take several times as long.

#![expect(unsafe_code, reason = "these calls only read, and raise no Luau error")]

use std::ffi::{CStr, c_int};

use arrayvec::ArrayVec;
use mlua::state::RawLua;
use mlua::{AnyUserData, FromLua, Lua, Result, Table, Value, ffi};

/// A key of an options table.
pub(super) enum Key {
    /// A copy of a string that is short enough to be a field's name.
    Name(ArrayVec<u8, 16>),
    Other(Value),
}

impl FromLua for Key {
    fn from_lua(value: Value, _: &Lua) -> Result<Self> {
        Ok(Self::Other(value))
    }

    #[inline]
    unsafe fn from_stack(index: c_int, lua: &RawLua) -> Result<Self> {
        // SAFETY: the caller vouches for `index`, and the stack keeps the string alive while it is copied.
        unsafe {
            if ffi::lua_type(lua.state(), index) == ffi::LUA_TSTRING {
                let mut length = 0;
                let start = ffi::lua_tolstring(lua.state(), index, &mut length);
                if let Ok(name) = std::slice::from_raw_parts(start.cast::<u8>(), length).try_into() {
                    return Ok(Self::Name(name));
                }
            }
            Value::from_stack(index, lua).map(Self::Other)
        }
    }
}

/// Gives `read` the chunk's name and the line of the function `level` calls up from the running one.
pub(super) fn caller_at<R>(lua: &Lua, level: usize, read: impl FnOnce(&[u8], u32) -> Option<R>) -> Option<R> {
    // SAFETY: the record is plain data, and "s" points it at a name that the running function keeps alive.
    lua.exec_raw_lua(|lua| unsafe {
        let mut frame: ffi::lua_Debug = std::mem::zeroed();
        if ffi::lua_getinfo(lua.state(), level as c_int, c"sl".as_ptr(), &mut frame) == 0 {
            return None;
        }
        read(CStr::from_ptr(frame.source).to_bytes(), frame.currentline.try_into().ok()?)
    })
}

/// The metatable that all objects of `sample`'s kind share, which mlua would not let be changed.
pub(super) fn metatable(lua: &Lua, sample: AnyUserData) -> Result<Table> {
    // SAFETY: the object is the only value on the stack, and its metatable takes its place.
    unsafe {
        lua.exec_raw(sample, |state| {
            ffi::lua_getmetatable(state, 1);
            ffi::lua_remove(state, 1);
        })
    }
}

/// The entries of `list`, up to the first that is not a number.
pub(super) fn leading_numbers(lua: &Lua, list: &Table) -> Result<Vec<f64>> {
    let mut numbers = Vec::with_capacity(list.raw_len());
    // SAFETY: the table is the only value on the stack, and each entry is popped once it has been read.
    unsafe {
        lua.exec_raw::<()>(list, |state| {
            while ffi::lua_rawgeti(state, 1, numbers.len() as ffi::lua_Integer + 1) == ffi::LUA_TNUMBER {
                numbers.push(ffi::lua_tonumber(state, -1));
                ffi::lua_pop(state, 1);
            }
            ffi::lua_settop(state, 0);
        })?;
    }
    Ok(numbers)
}
