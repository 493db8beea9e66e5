//! Degrees, difficulty, and randomness from the game's own stream.

use mlua::{Error, Lua, MultiValue, Result, Value};

use super::Scope;
use crate::luau::{args, state};
use crate::{Color, Random};

pub(super) fn install(globals: &Scope) -> Result<()> {
    let math = Scope { lua: globals.lua, table: globals.table.get("math")? };
    math.define("random", whole_random)?;
    math.define("randomseed", |lua, seed: Value| {
        state(lua).world.random = Random::new(args::finite(&seed, "the seed")?.to_bits());
        Ok(())
    })?;

    globals.define("sin", |_, angle: Value| radians(&angle).map(libm::sin))?;
    globals.define("cos", |_, angle: Value| radians(&angle).map(libm::cos))?;
    globals.define("atan2", |_, (y, x): (Value, Value)| {
        Ok(libm::atan2(args::finite(&y, "y")?, args::finite(&x, "x")?).to_degrees())
    })?;
    globals.define("random", |lua, (low, high): (Value, Value)| {
        let (low, high) = (args::finite(&low, "random's low end")?, args::finite(&high, "random's high end")?);
        Ok(state(lua).world.random.range(low, high))
    })?;
    globals.define("hsv", |_, (hue, saturation, value): (Value, Value, Value)| {
        let share = |value, what| args::optional(value, what, |value, what| args::within(value, what, 0.0..=1.0));
        let (saturation, value) =
            (share(&saturation, "saturation")?.unwrap_or(0.8), share(&value, "value")?.unwrap_or(1.0));
        Ok(Color::from_hsv(args::degrees(&hue, "hue")?, saturation, value).packed())
    })?;
    globals.table.set("rank", state(globals.lua).options.rank)?;
    globals.define("ranked", ranked)
}

fn radians(degrees: &Value) -> Result<f64> {
    Ok((args::degrees(degrees, "the angle")? % 360.0).to_radians())
}

/// `math.random` as Luau defines it, on the game's own stream.
fn whole_random(lua: &Lua, (first, second): (Value, Value)) -> Result<f64> {
    let bound =
        |value| args::optional(value, "a bound of math.random", args::finite).map(|bound| bound.map(f64::trunc));
    let (low, high) = match (bound(&first)?, bound(&second)?) {
        (None, _) => return Ok(state(lua).world.random.unit()),
        (Some(high), None) => (1.0, high),
        (Some(low), Some(high)) => (low, high),
    };
    if low > high {
        return Err(Error::runtime(format!("math.random has no whole number from {low} to {high} to choose")));
    }
    Ok(state(lua).world.random.range(low, high + 1.0).floor().min(high))
}

/// The value at the game's rank on the line through `values`, which are spread evenly from rank 0 to 1.
fn ranked(lua: &Lua, values: MultiValue) -> Result<f64> {
    if values.len() < 2 {
        return Err(Error::runtime("ranked needs at least two values: the easiest and the hardest"));
    }
    let place = state(lua).options.rank.clamp(0.0, 1.0) * (values.len() - 1) as f64;
    let index = (place as usize).min(values.len() - 2);
    let value = |index: usize| args::finite(&values[index], "each of ranked's values");
    (0..values.len()).try_for_each(|index| value(index).map(drop))?;
    let share = place - index as f64;
    Ok(if share == 1.0 { value(index + 1)? } else { value(index)? + (value(index + 1)? - value(index)?) * share })
}
