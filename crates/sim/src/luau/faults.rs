//! Finding the file and line behind an error or a call.
//!
//! Luau knows file N as `#N`, which is cheap to read back on every `fire` and is never truncated.

use mlua::{Lua, Thread};

use super::sandbox::{MEMORY_LIMIT, Sandbox};
use super::{stack, state};
use crate::{Error, Source};

/// No call of the API is made from deeper than this below a pattern's own code.
const DEEPEST_CALLER: usize = 6;

pub(super) fn chunk_name(file: u32) -> String {
    format!("=#{file}")
}

fn file_of(chunk_name: &[u8]) -> Option<u32> {
    let ([b'=', b'#', digits @ ..] | [b'#', digits @ ..]) = chunk_name else { return None };
    str::from_utf8(digits).ok()?.parse().ok()
}

/// The pattern's line that called the running API function.
pub(super) fn caller(lua: &Lua) -> Source {
    let at_level = |level| stack::caller_at(lua, level, |chunk, line| Some(Source { file: file_of(chunk)?, line }));
    (1..=DEEPEST_CALLER).find_map(at_level).unwrap_or_default()
}

/// Splits `#0:12: cause`, or a like prefix from the prelude, into its place and its cause.
fn split_place(text: &str) -> Option<(Option<Source>, &str)> {
    let (chunk, rest) = text.split_once(':')?;
    let (line, cause) = rest.split_once(": ")?;
    let (file, line) = (file_of(chunk.as_bytes()), line.parse().ok()?);
    (file.is_some() || chunk == "prelude").then_some((file.map(|file| Source { file, line }), cause))
}

impl Sandbox {
    /// Turns what stopped `thread` into an error that names file, line and cause.
    pub fn explain(&self, mut fault: &mlua::Error, thread: Option<&Thread>) -> Error {
        // Looking at the stack is itself script work, and the game is over anyway.
        self.lua.remove_interrupt();
        self.lua.set_memory_limit(0).ok();
        while let mlua::Error::CallbackError { cause, .. } = fault {
            fault = cause;
        }
        let text = match (fault, fault.downcast_ref::<Error>()) {
            (_, Some(error)) if error.file.is_some() => return error.clone(),
            (_, Some(error)) => error.message.clone(),
            (mlua::Error::MemoryError(_), _) => {
                format!("the script uses more than {} MiB of memory", MEMORY_LIMIT >> 20)
            }
            (mlua::Error::SyntaxError { message, .. } | mlua::Error::RuntimeError(message), _) => message.clone(),
            (other, _) => other.to_string(),
        };
        let text = text.split("\nstack traceback:").next().unwrap_or_default();
        let (stated, cause) = split_place(text).unwrap_or((None, text));
        // A message can claim any place, so one in a file that does not exist is not believed.
        let library = state(&self.lua).library.clone();
        let place = stated.filter(|place| library.name(place.file).is_some()).or_else(|| self.innermost_line(thread?));
        let name = library.name(place.map_or(0, |place| place.file)).unwrap_or_default();
        Error::new(cause).at(name, place.map(|place| place.line))
    }

    fn innermost_line(&self, thread: &Thread) -> Option<Source> {
        (0..=DEEPEST_CALLER).find_map(|level| {
            let (chunk, line): (String, u32) = self.stack_info.call((thread, level, "sl")).ok()?;
            Some(Source { file: file_of(chunk.as_bytes())?, line })
        })
    }
}
