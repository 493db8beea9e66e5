//! Firing, erasing, and the handles that change bullets later.

use glam::Vec2;
use mlua::{Error, Lua, Result, UserData, UserDataFields, Value};

use super::arrange::arrange;
use super::volley::{self, COMMON, FLIGHT, PICTURE};
use super::{Class, Scope};
use crate::luau::owner::Subject;
use crate::luau::sandbox::charge;
use crate::luau::{args, state, tasks};
use crate::{Aim, Angle, Beam, Bullet, Ellipse, Event, Handle, Laser, Motion, Revision, Shape, Volley};

/// What a call costs in the script's budget: about the loop rounds that take as long.
const CALL_COST: u64 = 25;
const DEFAULT_LASER_LENGTH: f32 = 160.0;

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

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("fire", fire)?;
    globals.define("laser", laser)?;
    globals.define("beam", beam)?;
    globals.define("erase", erase)?;
    globals.define("bulletCount", |lua, ()| Ok(state(lua).world.field.len()))
}

fn fire(lua: &Lua, options: Value) -> Result<Handle> {
    let (mut place, mut task) = (Place::default(), None);
    let known = [Place::FIELDS, COMMON, FLIGHT, PICTURE, &["task"]];
    let volley = volley::read(lua, &options, &known, (Aim::Fixed, Shape::ORB), |name, value| match name {
        "task" => args::function(value, name).map(|body| task = Some(body)),
        _ => place.read(name, value),
    })?;
    let origin = place.resolve(lua)?;
    let handle = state(lua).world.field.fire(origin, &volley)?;
    charge(lua, CALL_COST + handle.count)?;
    if let Some(body) = task {
        for id in handle.first..handle.first + handle.count {
            let bullet = lua.create_userdata(Handle::single(id))?;
            let owner = state(lua).tasks.current.unrelated(Subject::Bullet(id));
            tasks::spawn(lua, body.clone(), owner, Some(bullet))?;
        }
    }
    Ok(handle)
}

/// Reads what lasers and beams share, and the fields `own` through `extra`.
fn read_laser(
    lua: &Lua,
    options: &Value,
    own: [&[&'static str]; 2],
    mut extra: impl FnMut(&'static str, &Value) -> Result<()>,
) -> Result<(Vec2, Volley)> {
    let mut place = Place::default();
    let known = [Place::FIELDS, COMMON, &["width", "length"], own[0], own[1]];
    let volley = volley::read(lua, options, &known, (Aim::Fixed, Shape::GLOW), |name, value| match name {
        "x" | "y" => place.read(name, value),
        _ => extra(name, value),
    })?;
    charge(lua, CALL_COST)?;
    Ok((place.resolve(lua)?, volley))
}

fn laser(lua: &Lua, options: Value) -> Result<()> {
    let (mut length, mut segments) = (None, None);
    let (origin, volley) = read_laser(lua, &options, [FLIGHT, &["segments"]], |name, value| match name {
        "length" => args::size(value, name).map(|value| length = Some(value)),
        _ => args::count(value, name).map(|value| segments = Some(value)),
    })?;
    if length.is_some() && segments.is_some() && !volley.motion.is_empty() {
        return Err(Error::runtime(
            "a laser with a motion lays one segment a frame, so give length or segments, not both",
        ));
    }
    state(lua).world.announce(Event::Laser);
    Ok(state(lua).world.field.fire_laser(
        origin,
        &volley,
        Laser { length: length.unwrap_or(DEFAULT_LASER_LENGTH), segments },
    )?)
}

fn beam(lua: &Lua, options: Value) -> Result<()> {
    let across = state(lua).world.rules().size.length();
    let mut beam = Beam { length: across, warn: 60, hold: 60, sweep: 0.0 };
    let (origin, volley) = read_laser(lua, &options, [&["warn", "hold", "sweep"], &[]], |name, value| {
        match name {
            "length" => beam.length = args::size(value, name)?,
            "warn" => beam.warn = args::frames(value, name)?,
            "hold" => beam.hold = args::frames(value, name)?,
            _ => beam.sweep = args::degrees(value, name)?,
        }
        Ok(())
    })?;
    state(lua).world.announce(Event::Beam { warn: beam.warn });
    Ok(state(lua).world.field.fire_beam(origin, &volley, beam)?)
}

fn erase(lua: &Lua, options: Value) -> Result<usize> {
    let area = args::optional(&options, "the area", |options, _| {
        let (mut place, mut angle, mut radius, mut radii) = (Place::default(), Angle(0), None, [None; 2]);
        args::fields(options, &["x", "y", "radius", "radiusX", "radiusY", "angle"], |name, value| {
            match name {
                "radius" => radius = Some(args::extent(value, name)?),
                "radiusX" | "radiusY" => radii[usize::from(name == "radiusY")] = Some(args::extent(value, name)?),
                "angle" => angle = Angle::from_degrees(args::degrees(value, name)?),
                _ => place.read(name, value)?,
            }
            Ok(())
        })?;
        let radii = radii[0].or(radius).zip(radii[1].or(radius));
        let radii = radii.ok_or_else(|| Error::runtime("an area needs a radius, or radiusX and radiusY"))?;
        Ok(Ellipse { centre: place.resolve(lua)?, radii: radii.into(), angle })
    })?;
    let live = state(lua).world.field.len() as u64;
    charge(lua, CALL_COST + live / 64)?;
    Ok(state(lua).world.erase(area))
}

fn first_alive(lua: &Lua, handle: Handle) -> Option<Bullet> {
    state(lua).world.field.find(handle).next()
}

/// Changes the field, at a cost that grows with the handle.
fn edit<R>(lua: &Lua, handle: Handle, change: impl FnOnce(&mut crate::Field) -> R) -> Result<R> {
    charge(lua, CALL_COST + handle.count)?;
    Ok(change(&mut state(lua).world.field))
}

impl UserData for Handle {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        Class::default()
            .method("alive", |lua, handle: Self, _| Ok(first_alive(lua, handle).is_some()))
            .method("count", |lua, handle: Self, _| edit(lua, handle, |field| field.find(handle).count()))
            .method("position", |lua, handle: Self, _| {
                Ok(first_alive(lua, handle).map(|bullet| (bullet.position.x, bullet.position.y)).unzip())
            })
            .method("angle", |lua, handle: Self, _| Ok(first_alive(lua, handle).map(|bullet| bullet.heading.degrees())))
            .method("speed", |lua, handle: Self, _| Ok(first_alive(lua, handle).map(|bullet| bullet.speed)))
            .method("get", |lua, handle: Self, [index, ..]| {
                let index = args::whole(lua, index, "the index", 1.0..=handle.count as f64)?;
                Ok(Self::single(handle.first + index - 1))
            })
            .method("steer", |lua, handle: Self, [motion, ..]| {
                let motion = args::object::<Motion>(motion, "steer's argument", "a motion, as in motion:aim()")?;
                Ok(edit(lua, handle, |field| field.steer(handle, &motion))??)
            })
            .method("place", |lua, handle: Self, [x, y, _]| {
                let position = point(x, y)?;
                edit(lua, handle, |field| field.place(handle, position))
            })
            .method("remove", |lua, handle: Self, _| edit(lua, handle, |field| field.remove(handle)))
            .method("arrange", |lua, handle: Self, [options, ..]| arrange(lua, handle, options))
            .since(Revision::THIRD)
            .finish(fields);
    }
}
