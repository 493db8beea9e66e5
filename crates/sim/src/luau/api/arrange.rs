//! `handle:arrange`, which places and colours a whole volley from lists.

use glam::Vec2;
use mlua::{Error, Lua, Result, Value};

use crate::luau::sandbox::charge;
use crate::luau::{args, stack, state};
use crate::{Angle, Arrangement, Restyle, Selection};

/// One value for each bullet, one for all, or none.
struct Values<T>(Vec<T>);

impl<T: Copy> Values<T> {
    fn read(
        lua: &Lua,
        value: &Value,
        name: &str,
        count: u64,
        read: impl Fn(&Value, &str) -> Result<T>,
    ) -> Result<Self> {
        let Value::Table(list) = value else { return Ok(Self(vec![read(value, name)?])) };
        let length = list.raw_len();
        if length as u64 != count {
            return Err(Error::runtime(format!(
                "{name} needs an entry for each of the {count} bullets fired, and has {length}"
            )));
        }
        let numbers = stack::leading_numbers(lua, list)?;
        let mut values = Vec::with_capacity(length);
        for index in 0..length {
            let entry = match numbers.get(index) {
                Some(&number) => Value::Number(number),
                None => list.raw_get(index + 1)?,
            };
            // Naming the entry takes longer than reading it, so only a fault does.
            values.push(match read(&entry, name) {
                Ok(value) => value,
                Err(_) => read(&entry, &format!("{name}[{}]", index + 1))?,
            });
        }
        Ok(Self(values))
    }

    #[inline]
    fn at(&self, index: usize) -> Option<T> {
        self.0.get(index).or(self.0.first()).copied()
    }
}

pub(super) fn arrange(lua: &Lua, bullets: Selection, options: &Value) -> Result<()> {
    let [mut x, mut y, mut sizes] = [(); 3].map(|()| Values(Vec::new()));
    let (mut angles, mut colors, mut opacities) = (Values(Vec::new()), Values(Vec::new()), Values(Vec::new()));
    let count = state(lua).world.field.handles(&bullets).iter().map(|handle| handle.count).sum::<u64>();
    args::fields(options, &["x", "y", "angle", "color", "size", "opacity"], |name, value| {
        charge(lua, count / 2)?;
        match name {
            "x" => x = Values::read(lua, value, name, count, args::number)?,
            "y" => y = Values::read(lua, value, name, count, args::number)?,
            "angle" => angles = Values::read(lua, value, name, count, args::degrees)?,
            "color" => colors = Values::read(lua, value, name, count, args::color)?,
            "size" => sizes = Values::read(lua, value, name, count, args::size)?,
            _ => opacities = Values::read(lua, value, name, count, args::share)?,
        }
        Ok(())
    })?;
    if x.0.is_empty() != y.0.is_empty() && count > 0 {
        return Err(Error::runtime("give both x and y, or neither"));
    }
    charge(lua, count)?;
    state(lua).world.field.arrange(bullets, |index| Arrangement {
        position: x.at(index).zip(y.at(index)).map(Vec2::from),
        heading: angles.at(index).map(Angle::from_degrees),
        restyle: Restyle {
            color: colors.at(index),
            size: sizes.at(index),
            opacity: opacities.at(index),
            ..Restyle::default()
        },
    });
    Ok(())
}
