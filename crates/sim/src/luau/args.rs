//! Reading a script's arguments, with errors that name the argument and what is wrong with it.

use std::ops::RangeInclusive;

use mlua::{BorrowedStr, Error, Function, Lua, Result, Table, Value};

use super::stack::Key;
use super::state;
use crate::{Color, Name, Revision, unknown};

/// Far beyond any field, and small enough that squares and sums stay finite.
const LARGEST: f64 = 1e6;
/// Anything smaller becomes 0, which keeps slow subnormal numbers out of the kernel.
const SMALLEST: f64 = 1e-9;
/// An angle may have been summed for hours.
const LARGEST_ANGLE: f64 = 1e11;

const FORMATIONS: [(&str, &str); 7] = [
    ("ring", "ring(10)"),
    ("fan", "fan(5, 10)"),
    ("stack", "stack(4, 0.3)"),
    ("line", "line(5, 12)"),
    ("polygon", "polygon(5, 8)"),
    ("rose", "rose(5, 100)"),
    ("spread", "spread(20, 90)"),
];

pub(super) fn wrong_type(value: &Value, what: &str, wanted: &str) -> Error {
    let found = match value {
        Value::Integer(_) => "number",
        Value::UserData(_) => "an object of another kind",
        other => other.type_name(),
    };
    Error::runtime(format!("{what} must be {wanted}, not {found}"))
}

#[inline]
pub(super) fn within(value: &Value, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
    let number = match *value {
        Value::Integer(whole) => whole as f64,
        Value::Number(number) => number,
        _ => return Err(wrong_type(value, what, "a number")),
    };
    if range.contains(&number) { Ok(number) } else { Err(out_of_range(number, what, range)) }
}

#[cold]
fn out_of_range(number: f64, what: &str, range: RangeInclusive<f64>) -> Error {
    if !number.is_finite() {
        return Error::runtime(format!("{what} must be a finite number, not {number}"));
    }
    let shown = if number.abs() < 1e15 { number.to_string() } else { format!("{number:e}") };
    Error::runtime(format!("{what} must be from {} to {}, not {shown}", range.start(), range.end()))
}

fn snapped(number: f64) -> f32 {
    if number.abs() < SMALLEST { 0.0 } else { number as f32 }
}

/// Any finite number.
pub(super) fn finite(value: &Value, what: &str) -> Result<f64> {
    within(value, what, f64::MIN..=f64::MAX)
}

/// A coordinate or a speed.
#[inline]
pub(super) fn number(value: &Value, what: &str) -> Result<f32> {
    within(value, what, -LARGEST..=LARGEST).map(snapped)
}

/// A length that may be 0.
pub(super) fn extent(value: &Value, what: &str) -> Result<f32> {
    within(value, what, 0.0..=LARGEST).map(snapped)
}

/// The size of something that is drawn.
#[inline]
pub(super) fn size(value: &Value, what: &str) -> Result<f32> {
    within(value, what, 0.1..=10_000.0).map(snapped)
}

#[inline]
pub(super) fn degrees(value: &Value, what: &str) -> Result<f64> {
    within(value, what, -LARGEST_ANGLE..=LARGEST_ANGLE).map(|angle| if angle.abs() < SMALLEST { 0.0 } else { angle })
}

/// From 0 to 1, as a byte.
#[inline]
pub(super) fn share(value: &Value, what: &str) -> Result<u8> {
    within(value, what, 0.0..=1.0).map(|share| (share * 255.0 + 0.5) as u8)
}

/// Rounded to the nearest, so that a count can be scaled by difficulty.
pub(super) fn count(value: &Value, what: &str) -> Result<u32> {
    within(value, what, 0.0..=1e9).map(|count| (count + 0.5) as u32)
}

/// A number in `range`, rounded like a count. Revision 1 dropped the fraction.
pub(super) fn whole(lua: &Lua, value: &Value, what: &str, range: RangeInclusive<f64>) -> Result<u64> {
    let number = within(value, what, range)?;
    let rounds = number.fract() >= 0.5 && state(lua).options.revision >= Revision::SECOND;
    Ok(number as u64 + u64::from(rounds))
}

/// Rounded like a count, except that any time at all is at least a frame.
pub(super) fn frames(value: &Value, what: &str) -> Result<u32> {
    within(value, what, 0.0..=1e9).map(|frames| ((frames + 0.5) as u32).max(u32::from(frames > 0.0)))
}

pub(super) fn flag(value: &Value, what: &str) -> Result<bool> {
    value.as_boolean().ok_or_else(|| wrong_type(value, what, "true or false"))
}

pub(super) fn text(value: &Value, what: &str) -> Result<BorrowedStr> {
    let string = value.as_string().ok_or_else(|| wrong_type(value, what, "a string"))?;
    string.to_str().map_err(|_| Error::runtime(format!("{what} is not valid UTF-8")))
}

/// Text that is shown to the player.
pub(super) fn label(value: &Value, what: &str) -> Result<String> {
    let text = text(value, what)?;
    if text.chars().count() > 200 {
        return Err(Error::runtime(format!("{what} is longer than 200 characters")));
    }
    Ok(text.to_owned())
}

pub(super) fn function(value: &Value, what: &str) -> Result<Function> {
    value.as_function().cloned().ok_or_else(|| wrong_type(value, what, "a function"))
}

pub(super) fn table<'a>(value: &'a Value, what: &str) -> Result<&'a Table> {
    value.as_table().ok_or_else(|| wrong_type(value, what, "a table"))
}

/// Reads each of at most `most` entries of a list. Revision 1 stopped at a gap, and ignored entries with names.
pub(super) fn list<T>(
    lua: &Lua,
    value: &Value,
    what: &str,
    most: usize,
    mut read: impl FnMut(&Value) -> Result<T>,
) -> Result<Vec<T>> {
    let table = table(value, what)?;
    let entries = table.sequence_values().take(most).map(|entry| read(&entry?)).collect::<Result<Vec<_>>>()?;
    if state(lua).options.revision < Revision::SECOND {
        return Ok(entries);
    }
    match table.pairs::<Value, Value>().nth(entries.len()) {
        None => Ok(entries),
        Some(_) if entries.len() == most => Err(Error::runtime(format!("{what} may hold at most {most} entries"))),
        Some(_) => Err(Error::runtime(format!("{what} must be a plain list, with no names and no gaps"))),
    }
}

/// A copy of one of the API's own objects.
pub(super) fn object<T: Clone + 'static>(value: &Value, what: &str, wanted: &str) -> Result<T> {
    let object = value.as_userdata().and_then(|object| object.borrow::<T>().ok());
    object.map(|object| object.clone()).ok_or_else(|| wrong_type(value, what, wanted))
}

#[inline]
pub(super) fn color(value: &Value, what: &str) -> Result<Color> {
    match value {
        Value::String(_) => Ok(Color::parse(&text(value, what)?)?),
        Value::Integer(_) | Value::Number(_) => Ok(Color::from_packed(within(value, what, 0.0..=16_777_215.0)? as u32)),
        _ => Err(wrong_type(value, what, "a name, \"#rrggbb\" or the result of hsv()")),
    }
}

/// One of `choices`, by name, in either letter case.
pub(super) fn choice<T: Copy>(value: &Value, what: &str, choices: &[(&str, T)]) -> Result<T> {
    let name = text(value, what)?;
    let found = choices.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    found
        .map(|(_, value)| *value)
        .ok_or_else(|| Error::runtime(unknown(what, &name, choices.iter().map(|(known, _)| *known))))
}

/// The name of one of the game's things of this `kind`.
pub(super) fn name(lua: &Lua, value: &Value, what: &str, kind: &str) -> Result<Name> {
    let text = text(value, what)?;
    Ok(state(lua).library.listed(kind, &text).unwrap_or_else(|| Name::new(&text))?)
}

pub(super) fn optional<T>(
    value: &Value,
    what: &str,
    read: impl FnOnce(&Value, &str) -> Result<T>,
) -> Result<Option<T>> {
    if value.is_nil() { Ok(None) } else { read(value, what).map(Some) }
}

/// Calls `named` with each field of an options table, and `listed` with each entry that has no name.
/// A field that is in none of the lists `known` is an error.
pub(super) fn entries(
    options: &Value,
    known: &[&[&'static str]],
    mut named: impl FnMut(&'static str, &Value) -> Result<()>,
    mut listed: impl FnMut(usize, &Value) -> Result<()>,
) -> Result<()> {
    let names = || known.iter().copied().flatten().copied();
    let refuse = |name: &[u8]| {
        let name = &*String::from_utf8_lossy(name);
        Error::runtime(match FORMATIONS.iter().find(|(formation, _)| *formation == name) {
            Some((_, example)) if names().any(|known| known == "aim") => {
                format!("\"{name}\" is a formation, so it has no name and =; write {example}")
            }
            _ => unknown("field", name, names()),
        })
    };
    table(options, "the options")?.for_each(|key: Key, value: Value| match &key {
        Key::Name(key) => {
            // Most differ in their first letter, which spares a call of `memcmp`.
            let name = names().find(|name| name.bytes().eq(key.iter().copied()));
            named(name.ok_or_else(|| refuse(key))?, &value)
        }
        Key::Other(Value::Integer(index @ 1..)) => listed(*index as usize - 1, &value),
        Key::Other(Value::String(key)) => Err(refuse(&key.as_bytes())),
        Key::Other(key) => Err(wrong_type(key, "a field's name", "a string")),
    })
}

/// [`entries`] for a table in which everything has a name.
pub(super) fn fields(
    options: &Value,
    known: &[&'static str],
    named: impl FnMut(&'static str, &Value) -> Result<()>,
) -> Result<()> {
    entries(options, &[known], named, |_, _| {
        Err(Error::runtime(format!("each field here needs a name: {}", known.join(", "))))
    })
}
