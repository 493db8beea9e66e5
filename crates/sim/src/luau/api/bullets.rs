//! Firing, erasing and selecting.

use glam::Vec2;
use mlua::{AnyUserData, Error, Lua, Result, Value, Variadic};

use super::place::{Area, Place};
use super::volley::{self, COMMON, FLIGHT, PICTURE, TRAITS};
use super::{Scope, handles};
use crate::luau::owner::Subject;
use crate::luau::sandbox::{CALL_COST, charge};
use crate::luau::{args, state, tasks};
use crate::{Aim, Beam, Event, Filter, Handle, Laser, Revision, Selection, Shape, Volley};

const DEFAULT_LASER_LENGTH: f32 = 160.0;

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("fire", fire)?;
    globals.define("laser", laser)?;
    globals.define("beam", beam)?;
    globals.define("erase", erase)?;
    globals.define("bulletCount", |lua, ()| Ok(state(lua).world.field.len()))
}

fn fire(lua: &Lua, options: Value) -> Result<Handle> {
    let (mut place, mut task) = (Place::default(), None);
    let known = [Place::FIELDS, COMMON, FLIGHT, PICTURE, &["task"], TRAITS];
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
    let known = [Place::FIELDS, COMMON, &["width", "length"], own[0], own[1], &TRAITS[..3]];
    let volley = volley::read(lua, options, &known, (Aim::Fixed, Shape::GLOW), |name, value| match name {
        "x" | "y" => place.read(name, value),
        _ => extra(name, value),
    })?;
    charge(lua, CALL_COST)?;
    Ok((place.resolve(lua)?, volley))
}

fn laser(lua: &Lua, options: Value) -> Result<Variadic<Selection>> {
    let (mut length, mut segments) = (None, None);
    let (origin, mut volley) = read_laser(lua, &options, [FLIGHT, &["segments"]], |name, value| match name {
        "length" => args::size(value, name).map(|value| length = Some(value)),
        _ => args::count(value, name).map(|value| segments = Some(value)),
    })?;
    if length.is_some() && segments.is_some() && volley.motion.steers() {
        return Err(Error::runtime(
            "a laser with a motion lays one segment a frame, so give length or segments, not both",
        ));
    }
    state(lua).world.announce(Event::Laser);
    let (handle, length) = (numbered(lua, &mut volley), length.unwrap_or(DEFAULT_LASER_LENGTH));
    state(lua).world.field.fire_laser(origin, &volley, Laser { length, segments })?;
    Ok(handle)
}

fn beam(lua: &Lua, options: Value) -> Result<Variadic<Selection>> {
    let across = state(lua).world.rules().size.length();
    let mut beam = Beam { length: across, warn: 60, hold: 60, sweep: 0.0 };
    let (origin, mut volley) = read_laser(lua, &options, [&["warn", "hold", "sweep"], &[]], |name, value| {
        match name {
            "length" => beam.length = args::size(value, name)?,
            "warn" => beam.warn = args::frames(value, name)?,
            "hold" => beam.hold = args::frames(value, name)?,
            _ => beam.sweep = args::degrees(value, name)?,
        }
        Ok(())
    })?;
    state(lua).world.announce(Event::Beam { warn: beam.warn });
    let handle = numbered(lua, &mut volley);
    state(lua).world.field.fire_beam(origin, &volley, beam)?;
    Ok(handle)
}

fn erase(lua: &Lua, options: Value) -> Result<usize> {
    let area = args::optional(&options, "the area", |options, _| {
        let mut area = Area::default();
        args::fields(options, Area::FIELDS, |name, value| area.read(name, value))?;
        area.resolve(lua)
    })?;
    let live = state(lua).world.field.len() as u64;
    charge(lua, CALL_COST + live / 64)?;
    Ok(state(lua).world.erase(area))
}

pub(super) fn select(lua: &Lua, options: Value) -> Result<AnyUserData> {
    let (mut area, mut tag, mut sturdy, mut near, mut reach) = (Area::default(), None, None, None, None);
    if !options.is_nil() {
        args::fields(
            &options,
            &[Area::FIELDS, &["tag", "sturdy", "near", "reach"]].concat(),
            |name, value| match name {
                "tag" => volley::read_tag(lua, value).map(|value| tag = Some(value)),
                "sturdy" => args::flag(value, name).map(|value| sturdy = Some(value)),
                "near" => handles::read(value, name).map(|value| near = Some(value)),
                "reach" => args::extent(value, name).map(|value| reach = Some(value)),
                _ => area.read(name, value),
            },
        )?;
    }
    if near.is_some() != reach.is_some() {
        return Err(Error::runtime("give both near and reach, or neither"));
    }
    let (area, live) = (area.given(lua)?, state(lua).world.field.len() as u64);
    charge(lua, CALL_COST + if near.is_some() { 4 * live } else { live / 2 })?;
    let found = state(lua).world.field.select(Filter { area, tag, sturdy, near: near.as_ref().zip(reach) });
    let bytes = if let Selection::Ids(ids) = &found { size_of_val(&**ids) } else { 0 };
    let object = lua.create_userdata(found)?;
    // The ids live outside Luau's heap; this ballast makes them count toward its limit.
    object.set_user_value(lua.create_buffer_with_capacity(bytes)?)?;
    Ok(object)
}

/// A handle for the lasers of `volley`, under the revisions that have one.
fn numbered(lua: &Lua, volley: &mut Volley) -> Variadic<Selection> {
    let world = &mut state(lua).world;
    (world.revision() >= Revision::FOURTH).then(|| world.field.number_lasers(volley)).into_iter().collect()
}
