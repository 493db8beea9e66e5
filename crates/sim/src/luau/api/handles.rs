//! The handles that change bullets after they are fired. A volley's and a selection's have the same methods.

use glam::Vec2;
use mlua::{Error, Lua, Result, UserData, UserDataFields, Value};

use super::arrange::arrange;
use super::place::{Place, point};
use super::{Class, follow};
use crate::luau::sandbox::{CALL_COST, charge};
use crate::luau::{args, state};
use crate::{Angle, Bullet, Field, Follower, Handle, Motion, Revision, Selection, Transform};

impl UserData for Handle {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        methods::<Self>().finish(fields);
    }
}

impl UserData for Selection {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        methods::<Self>().finish(fields);
    }
}

/// Either kind of handle.
pub(super) fn read(value: &Value, what: &str) -> Result<Selection> {
    let volley = args::object::<Handle>(value, what, "").map(Selection::Volley);
    volley.or_else(|_| args::object(value, what, "a handle of bullets"))
}

/// Whether two handles stand for the same bullets.
pub(super) fn are_equal(lua: &Lua, (a, b): (Value, Value)) -> Result<bool> {
    let [a, b] = [read(&a, "each")?, read(&b, "each")?];
    Ok(a == b || with(lua, a, |field, a| field.handles(&a))? == with(lua, b, |field, b| field.handles(&b))?)
}

/// Works on `bullets`, at a cost that grows with them.
#[inline]
fn with<R>(lua: &Lua, bullets: impl Into<Selection>, work: impl FnOnce(&mut Field, Selection) -> R) -> Result<R> {
    let bullets = bullets.into();
    let cost = match &bullets {
        Selection::Volley(handle) => handle.count,
        Selection::Ids(ids) => ids.len() as u64,
        Selection::Lasers(_) => state(lua).world.field.len() as u64 / 4,
    };
    charge(lua, CALL_COST + cost)?;
    Ok(work(&mut state(lua).world.field, bullets))
}

#[inline]
pub(super) fn first(lua: &Lua, bullets: impl Into<Selection>) -> Result<Option<Bullet>> {
    match bullets.into() {
        Selection::Volley(handle) => Ok(state(lua).world.field.find(handle).next()),
        bullets => with(lua, bullets, |field, bullets| field.first(&bullets)),
    }
}

fn living(field: &Field, bullets: &Selection) -> impl Iterator<Item = Bullet> {
    field.handles(bullets).into_iter().flat_map(|handle| field.find(handle))
}

fn get(lua: &Lua, bullets: Selection, index: &Value) -> Result<Handle> {
    let pick = |count: u64| args::whole(lua, index, "the index", 1.0..=count as f64).map(|index| index - 1);
    Ok(Handle::single(match bullets {
        Selection::Volley(handle) => handle.first + pick(handle.count)?,
        Selection::Ids(ids) => ids[pick(ids.len() as u64)? as usize],
        lasers => {
            let ids = with(lua, lasers, |field, lasers| Vec::from_iter(living(field, &lasers).map(|it| it.id)))?;
            ids[pick(ids.len() as u64)? as usize]
        }
    }))
}

fn read_transform(lua: &Lua, options: &Value) -> Result<Transform> {
    let (mut place, mut transform) = (Place::default(), Transform::shift(Vec2::ZERO));
    args::fields(options, &["x", "y", "rotate", "scale", "moveX", "moveY"], |name, value| {
        match name {
            "rotate" => transform.turn = Angle::from_degrees(args::degrees(value, name)?),
            "scale" => transform.scale = args::extent(value, name)?,
            "moveX" | "moveY" => transform.shift[usize::from(name == "moveY")] = args::number(value, name)?,
            _ => place.read(name, value)?,
        }
        Ok(())
    })?;
    Ok(Transform { centre: place.resolve(lua)?, ..transform })
}

fn methods<T: Clone + Into<Selection> + 'static>() -> Class {
    let motion = |value: &Value| args::object::<Motion>(value, "the argument", "a motion, as in motion:aim()");
    Class::default()
        .method("alive", |lua, bullets: T, _| match bullets.into() {
            Selection::Volley(handle) => Ok(first(lua, handle)?.is_some()),
            bullets => with(lua, bullets, |field, bullets| field.holds(&bullets)),
        })
        .method("count", |lua, bullets: T, _| with(lua, bullets, |field, bullets| living(field, &bullets).count()))
        .method("position", |lua, bullets: T, _| {
            Ok(first(lua, bullets)?.map(|bullet| (bullet.position.x, bullet.position.y)).unzip())
        })
        .method("angle", |lua, bullets: T, _| Ok(first(lua, bullets)?.map(|bullet| bullet.heading.degrees())))
        .method("speed", |lua, bullets: T, _| Ok(first(lua, bullets)?.map(|bullet| bullet.speed)))
        .method("get", |lua, bullets: T, [index, ..]| get(lua, bullets.into(), index))
        .method("steer", move |lua, bullets: T, [steps, ..]| {
            let motion = motion(steps)?;
            Ok(with(lua, bullets, |field, bullets| field.steer(bullets, &motion))??)
        })
        .method("place", |lua, bullets: T, [x, y, _]| {
            let position = point(x, y)?;
            with(lua, bullets, |field, bullets| field.place(bullets, position))
        })
        .method("remove", |lua, bullets: T, _| with(lua, bullets, |field, bullets| field.remove(bullets)))
        .since(Revision::THIRD)
        .method("arrange", |lua, bullets: T, [options, ..]| arrange(lua, bullets.into(), options))
        .since(Revision::FOURTH)
        .method("velocity", |lua, bullets: T, _| {
            let velocity = first(lua, bullets)?.and_then(|bullet| state(lua).world.field.velocity(bullet.id));
            Ok(velocity.map(<(f32, f32)>::from).unzip())
        })
        .method("positions", |lua, bullets: T, _| {
            with(lua, bullets, |field, bullets| -> (Vec<f32>, Vec<f32>) {
                living(field, &bullets).map(|bullet| (bullet.position.x, bullet.position.y)).unzip()
            })
        })
        .method("apply", move |lua, bullets: T, [steps, ..]| match motion(steps)? {
            motion if motion.waits() => Err(Error::runtime("apply takes only steps that take no time; use :steer")),
            motion => Ok(with(lua, bullets, |field, bullets| field.apply(&bullets, &motion))??),
        })
        .method("pause", |lua, bullets: T, _| with(lua, bullets, |field, bullets| field.pause(&bullets, true)))
        .method("resume", |lua, bullets: T, _| with(lua, bullets, |field, bullets| field.pause(&bullets, false)))
        .method("transform", |lua, bullets: T, [options, ..]| {
            let transform = read_transform(lua, options)?;
            with(lua, bullets, |field, bullets| field.transform(&bullets, transform))
        })
        .method("follow", |lua, bullets: T, [leader, ..]| follow::start(lua, Follower::Bullets(bullets.into()), leader))
        .method("erase", |lua, bullets: T, _| {
            let bullets = with(lua, bullets, |_, bullets| bullets)?;
            Ok(state(lua).world.erase_selected(&bullets))
        })
}
