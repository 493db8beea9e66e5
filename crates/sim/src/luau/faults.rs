//! Finding the file and line behind an error or a call.
//!
//! Luau knows file N as `#N`, which is cheap to read back on every `fire` and is never truncated.

use mlua::{Function, Lua, Thread, Value};

use super::sandbox::{MEMORY_LIMIT, Sandbox};
use super::{args, stack, state};
use crate::{Error, Source};

/// No call of the API is made from deeper than this below a pattern's own code.
const DEEPEST_CALLER: usize = 6;
/// A trace looks at this many calls, and lists this many.
const DEEPEST_TRACED: usize = 40;
const MOST_TRACED: usize = 10;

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
        let mut places = Vec::from_iter(stated.filter(|place| library.name(place.file).is_some()));
        let stack = thread.map_or_default(|thread| self.lines_of(thread));
        // An error that blames a caller leaves out the calls below that.
        let blamed = places.first().and_then(|place| stack.iter().position(|it| it == place));
        places.extend(&stack[blamed.unwrap_or(0)..]);
        if places.iter().any(|place| library.is_authors(place.file)) {
            places.retain(|place| library.is_authors(place.file));
        } else if !places.is_empty() {
            places.insert(0, Source::default());
        }
        places.dedup();
        let name = |place: &Source| library.name(place.file).unwrap_or_default();
        let (first, trace) = (places.first().copied().unwrap_or_default(), places.iter().skip(1).take(MOST_TRACED));
        let trace = trace.map(|place| format!("{}:{}", name(place), place.line)).collect();
        Error { trace, ..Error::new(cause).at(name(&first), Some(first.line).filter(|&line| line > 0)) }
    }

    /// The line of each call in `thread`, innermost first, each followed by the one that its function is traced to.
    fn lines_of(&self, thread: &Thread) -> Vec<Source> {
        let traced = state(&self.lua).traced.clone();
        let lines = (0..DEEPEST_TRACED).filter_map(|level| {
            let (chunk, line, function): (String, u32, Value) = self.stack_info.call((thread, level, "slf")).ok()?;
            let origin = traced.as_ref().and_then(|traced| traced.raw_get::<[u32; 2]>(function).ok());
            Some([
                Some(Source { file: file_of(chunk.as_bytes())?, line }),
                origin.map(|[file, line]| Source { file, line }),
            ])
        });
        lines.flatten().flatten().collect()
    }
}

/// `traced`: has errors in `body` name the author's line that is running now. It is for libraries, whose functions
/// may run with none of the author's above them.
pub(super) fn trace_to_caller(lua: &Lua, body: Value) -> mlua::Result<Function> {
    let (body, library) = (args::function(&body, "the body")?, state(lua).library.clone());
    let at_level = |level| stack::caller_at(lua, level, |chunk, line| Some([file_of(chunk)?, line]));
    let Some(place) = (2..DEEPEST_TRACED).filter_map(at_level).find(|&[file, _]| library.is_authors(file)) else {
        return Ok(body);
    };
    if state(lua).traced.is_none() {
        let traced = lua.create_table()?;
        traced.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        state(lua).traced = Some(traced);
    }
    let traced = state(lua).traced.clone();
    traced.map_or(Ok(()), |traced| traced.raw_set(&body, place)).map(|()| body)
}
