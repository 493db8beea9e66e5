//! What `proceedTo` carries from one sandbox to the next.

use mlua::{Error, Function, IntoLua, Lua, Result, Value};

use super::{args, sandbox};

const MOST_VALUES: usize = 10_000;
const MOST_BYTES: usize = 1 << 20;
const MOST_DEPTH: usize = 16;

/// A file to run, and what to call the function that it returns with.
#[derive(Clone)]
pub(super) struct Handover {
    file: u32,
    value: Plain,
}

/// A value that means the same in any sandbox.
#[derive(Clone)]
enum Plain {
    Nil,
    Boolean(bool),
    Number(f64),
    Text(Vec<u8>),
    Table(Vec<(Plain, Plain)>),
}

impl Handover {
    pub fn new(file: u32, value: &Value) -> Result<Self> {
        Ok(Self { file, value: Plain::read(value, MOST_DEPTH, &mut [0; 2])? })
    }

    /// The first task of the new sandbox.
    pub fn task(&self, lua: &Lua) -> Result<Function> {
        const RUN: &str =
            "local main, value = ... local body = main() if type(body) == 'function' then body(value) end";
        lua.load(RUN).set_name("=prelude").into_function()?.bind((sandbox::compile(lua, self.file)?, &self.value))
    }
}

impl Plain {
    /// `size` counts values, and bytes of text.
    fn read(value: &Value, depth: usize, size: &mut [usize; 2]) -> Result<Self> {
        *size = [size[0] + 1, size[1] + value.as_string().map_or(0, |text| text.as_bytes().len())];
        if size[0] > MOST_VALUES || size[1] > MOST_BYTES || depth == 0 {
            let limits = format!("{MOST_VALUES} values and {} MiB of text, nested {MOST_DEPTH} deep", MOST_BYTES >> 20);
            return Err(Error::runtime(format!("proceedTo carries at most {limits}")));
        }
        Ok(match value {
            Value::Nil => Self::Nil,
            &Value::Boolean(flag) => Self::Boolean(flag),
            &Value::Integer(number) => Self::Number(number as f64),
            &Value::Number(number) => Self::Number(number),
            Value::String(text) => Self::Text(text.as_bytes().to_vec()),
            Value::Table(table) if table.metatable().is_none() => {
                let mut read = |value: &Value| Self::read(value, depth - 1, size);
                let pairs = table.pairs().map(|pair| pair.and_then(|(key, value)| Ok((read(&key)?, read(&value)?))));
                Self::Table(pairs.collect::<Result<_>>()?)
            }
            Value::Table(_) => return Err(Error::runtime("proceedTo cannot carry a table that has a metatable")),
            _ => {
                return Err(args::wrong_type(value, "what proceedTo carries", "numbers, strings, booleans and tables"));
            }
        })
    }
}

impl IntoLua for &Plain {
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self {
            Plain::Nil => Ok(Value::Nil),
            Plain::Boolean(flag) => flag.into_lua(lua),
            Plain::Number(number) => number.into_lua(lua),
            Plain::Text(bytes) => lua.create_string(bytes).map(Value::String),
            Plain::Table(pairs) => {
                lua.create_table_from(pairs.iter().map(|(key, value)| (key, value))).map(Value::Table)
            }
        }
    }
}
