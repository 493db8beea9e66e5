//! Reading places and areas, which start from the running task's owner.

use glam::Vec2;
use mlua::{Error, Lua, Result, Value};

use crate::luau::{args, state};
use crate::{Angle, Ellipse};

/// An `x` and a `y` that may each be left out.
#[derive(Clone, Copy, Default)]
pub(super) struct Place([Option<f32>; 2]);

impl Place {
    pub const FIELDS: &[&str] = &["x", "y"];

    pub fn read(&mut self, name: &str, value: &Value) -> Result<()> {
        self.0[usize::from(name == "y")] = Some(args::number(value, name)?);
        Ok(())
    }

    /// What was left out is the running task's own position.
    pub fn resolve(self, lua: &Lua) -> Result<Vec2> {
        if let [Some(x), Some(y)] = self.0 {
            return Ok(Vec2::new(x, y));
        }
        let origin =
            state(lua).origin().ok_or_else(|| Error::runtime("this task's owner has gone, so give x and y"))?;
        Ok(Vec2::new(self.0[0].unwrap_or(origin.x), self.0[1].unwrap_or(origin.y)))
    }
}

pub(super) fn point(x: &Value, y: &Value) -> Result<Vec2> {
    Ok(Vec2::new(args::number(x, "x")?, args::number(y, "y")?))
}

/// The fields of a circle or an ellipse.
#[derive(Clone, Copy, Default)]
pub(super) struct Area {
    place: Place,
    angle: Angle,
    radius: Option<f32>,
    radii: [Option<f32>; 2],
    is_given: bool,
}

impl Area {
    pub const FIELDS: &[&str] = &["x", "y", "radius", "radiusX", "radiusY", "angle"];

    pub fn read(&mut self, name: &str, value: &Value) -> Result<()> {
        match name {
            "radius" => self.radius = Some(args::extent(value, name)?),
            "radiusX" | "radiusY" => self.radii[usize::from(name == "radiusY")] = Some(args::extent(value, name)?),
            "angle" => self.angle = Angle::from_degrees(args::degrees(value, name)?),
            _ => self.place.read(name, value)?,
        }
        self.is_given = true;
        Ok(())
    }

    /// The area, if any of its fields was given.
    pub fn given(self, lua: &Lua) -> Result<Option<Ellipse>> {
        self.is_given.then(|| self.resolve(lua)).transpose()
    }

    pub fn resolve(self, lua: &Lua) -> Result<Ellipse> {
        let radii = self.radii[0].or(self.radius).zip(self.radii[1].or(self.radius));
        let radii = radii.ok_or_else(|| Error::runtime("an area needs a radius, or radiusX and radiusY"))?;
        Ok(Ellipse { centre: self.place.resolve(lua)?, radii: radii.into(), angle: self.angle })
    }
}
