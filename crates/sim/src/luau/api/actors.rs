//! The player, enemies, bosses and paddles.

use mlua::{AnyUserData, Error, Lua, Result, UserData, UserDataFields, Value};

use super::flow::{self, Task};
use super::place::{Place, point};
use super::{Class, Scope, follow, stage};
use crate::luau::owner::Subject;
use crate::luau::{args, state, tasks};
use crate::{Angle, Enemy, EnemyId, Follower, Paddle, Revision, TICKS_PER_SECOND};

const MAX_PADDLES: usize = 1_000;
/// The fields of an enemy that `set` takes too.
const CHANGEABLE: &[&str] = &["radius", "color", "figure", "drops", "damageRate", "shootable", "touchable"];

pub(super) fn install(globals: &Scope, internal: &Scope) -> Result<()> {
    globals.define("player", |lua, ()| Ok(<(f32, f32)>::from(state(lua).world.player.position)))?;
    globals.define("angleToPlayer", |lua, (x, y): (Value, Value)| {
        let from = if x.is_nil() && y.is_nil() { Place::default().resolve(lua)? } else { point(&x, &y)? };
        Ok(Angle::of(state(lua).world.player.position - from).degrees())
    })?;
    globals.define("enemy", |lua, (options, body): (Value, Value)| add_enemy(lua, &options, &body, false))?;
    globals.define("boss", |lua, (options, body): (Value, Value)| add_enemy(lua, &options, &body, true))?;
    globals.define("paddle", add_paddle)?;
    internal.define("beginPhase", begin_phase)?;
    internal.define("phaseRuns", |lua, task: Value| {
        Ok(args::object::<Task>(&task, "the phase", "a task")?.0.position(&state(lua).world).is_some())
    })
}

fn add_enemy(lua: &Lua, options: &Value, body: &Value, boss: bool) -> Result<AnyUserData> {
    let mut place = Place::default();
    let mut enemy = Enemy::new(glam::Vec2::ZERO, if boss { 0.0 } else { 12.0 });
    (enemy.boss, enemy.radius) = (boss, if boss { 30.0 } else { enemy.radius });
    let own: &[&str] = if boss { &["x", "y", "name", "phases"] } else { &["x", "y", "health"] };
    args::fields(options, &[own, CHANGEABLE].concat(), |name, value| {
        match name {
            "name" => enemy.name = args::label(value, name)?,
            "phases" => enemy.phases_left = args::whole(lua, value, name, 0.0..=99.0)? as u32,
            "health" => enemy.health = health(value, name)?,
            "x" | "y" => place.read(name, value)?,
            _ => change(lua, &mut enemy, name, value)?,
        }
        Ok(())
    })?;
    let (position, body) = (place.resolve(lua)?, args::optional(body, "the enemy's task", args::function)?);
    (enemy.position, enemy.previous, enemy.max_health) = (position, position, enemy.health);
    enemy.of_phase = !boss && state(lua).is_in_phase();
    let id = state(lua).world.add_enemy(enemy)?;
    if let Some(body) = body {
        let owner = state(lua).tasks.current.unrelated(Subject::Enemy(id));
        tasks::spawn(lua, body, owner, Some(enemy_object(lua, id)?))?;
    }
    enemy_object(lua, id)
}

fn change(lua: &Lua, enemy: &mut Enemy, name: &str, value: &Value) -> Result<()> {
    match name {
        "radius" => enemy.radius = args::size(value, name)?,
        "color" => enemy.color = args::color(value, name)?,
        "figure" => enemy.figure = args::name(lua, value, name, name)?,
        "drops" => enemy.drops = stage::read_drops(value, name)?,
        "damageRate" => enemy.damage_rate = args::extent(value, name)?,
        "shootable" => enemy.shootable = args::flag(value, name)?,
        _ => enemy.touchable = args::flag(value, name)?,
    }
    Ok(())
}

/// From revision 4 on there is one object for each enemy, so that it can be a table's key.
pub(super) fn enemy_object(lua: &Lua, id: EnemyId) -> Result<AnyUserData> {
    if let Some(known) = state(lua).enemies.get(&id) {
        return Ok(known.clone());
    }
    let (object, state) = (lua.create_userdata(id)?, &mut *state(lua));
    if state.options.revision >= Revision::FOURTH {
        state.enemies.insert(id, object.clone());
    }
    Ok(object)
}

fn health(value: &Value, what: &str) -> Result<f32> {
    Ok(args::within(value, what, 0.001..=1e6)? as f32)
}

fn begin_phase(lua: &Lua, (boss, options, body): (Value, Value, Value)) -> Result<Task> {
    let boss = args::object::<EnemyId>(&boss, "phase's first argument", "a boss")?;
    let (mut title, mut life, mut ticks) = (String::new(), 600.0, 60 * TICKS_PER_SECOND);
    let mut survival = false;
    args::fields(&options, &["name", "health", "frames", "survival"], |name, value| {
        match name {
            "name" => title = args::label(value, name)?,
            "health" => life = health(value, name)?,
            "survival" => survival = args::flag(value, name)?,
            _ => ticks = args::frames(value, name)?,
        }
        Ok(())
    })?;
    state(lua).close_ended_phase();
    state(lua).world.start_phase(boss, title, if survival { 0.0 } else { life }, ticks)?;
    state(lua).tasks.phases_begun += 1;
    let number = state(lua).tasks.phases_begun;
    let task = flow::spawn_child(lua, &body, Some(Subject::Enemy(boss)), Some(number))?;
    state(lua).tasks.phase = Some(task.0.clone());
    Ok(task)
}

impl UserData for EnemyId {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        Class::default()
            .method("alive", |lua, id: Self, _| Ok(state(lua).world.enemy(id).is_some()))
            .method("health", |lua, id: Self, _| Ok(state(lua).world.enemy(id).map_or(0.0, |enemy| enemy.health)))
            .method("position", |lua, id: Self, _| {
                Ok(state(lua).world.enemy(id).map(|enemy| (enemy.position.x, enemy.position.y)).unzip())
            })
            .method("move", |lua, id: Self, [x, y, ticks]| {
                let (to, ticks) = (point(x, y)?, args::optional(ticks, "frames", args::frames)?.unwrap_or(0));
                state(lua).world.move_enemy(id, to, ticks);
                Ok(())
            })
            .method("spawn", |lua, id: Self, [body, ..]| flow::spawn_child(lua, body, Some(Subject::Enemy(id)), None))
            .method("defeat", |lua, id: Self, _| {
                state(lua).world.defeat_enemy(id);
                Ok(())
            })
            .method("remove", |lua, id: Self, _| {
                state(lua).world.remove_enemy(id);
                Ok(())
            })
            .since(Revision::FOURTH)
            .method("set", |lua, id: Self, [options, ..]| {
                let Some(mut changed) = state(lua).world.enemy(id).cloned() else { return Ok(()) };
                args::fields(options, CHANGEABLE, |name, value| change(lua, &mut changed, name, value))?;
                state(lua).world.enemy_mut(id).into_iter().for_each(|enemy| *enemy = changed.clone());
                Ok(())
            })
            .method("hurt", |lua, id: Self, [amount, ..]| {
                let amount = args::extent(amount, "the damage")?;
                state(lua).world.enemy_mut(id).map(|enemy| enemy.hurt(amount));
                Ok(())
            })
            .method("follow", |lua, id: Self, [leader, ..]| follow::start(lua, Follower::Enemy(id), leader))
            .finish(fields);
    }
}

#[derive(Clone, Copy)]
struct PaddleId(u64);

fn add_paddle(lua: &Lua, options: Value) -> Result<PaddleId> {
    let (mut place, mut angle, mut length, mut thickness) = (Place::default(), Angle(0), 80.0, 6.0);
    let mut swing = 0.0;
    args::fields(&options, &["x", "y", "angle", "length", "thickness", "swing"], |name, value| {
        match name {
            "angle" => angle = Angle::from_degrees(args::degrees(value, name)?),
            "length" => length = args::size(value, name)?,
            "swing" => swing = args::within(value, name, -10.0..=10.0)? as f32,
            "thickness" => thickness = args::extent(value, name)?,
            _ => place.read(name, value)?,
        }
        Ok(())
    })?;
    let position = place.resolve(lua)?;
    let state = &mut *state(lua);
    if state.paddles.len() == MAX_PADDLES {
        state.paddles.retain(|&tag| state.world.field.paddles.iter().any(|paddle| paddle.tag == tag));
    }
    if state.paddles.len() == MAX_PADDLES {
        return Err(Error::runtime(format!("there are more than {MAX_PADDLES} paddles at once")));
    }
    let paddle = Paddle { thickness, swing, ..Paddle::swinging(position, angle, length) };
    let tag = state.world.add_paddle(paddle, state.is_in_phase());
    state.paddles.push(tag);
    Ok(PaddleId(tag))
}

impl PaddleId {
    /// Calls `change` with the field's paddles and this one's place among them, unless it is gone.
    fn edit(self, lua: &Lua, change: impl FnOnce(&mut Vec<Paddle>, usize)) -> Result<()> {
        let paddles = &mut state(lua).world.field.paddles;
        if let Some(index) = paddles.iter().position(|paddle| paddle.tag == self.0) {
            change(paddles, index);
        }
        Ok(())
    }
}

impl UserData for PaddleId {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        Class::default()
            .method("place", |lua, id: Self, [x, y, _]| {
                let position = point(x, y)?;
                id.edit(lua, |paddles, index| paddles[index].position = position)
            })
            .method("face", |lua, id: Self, [angle, ..]| {
                let angle = Angle::from_degrees(args::degrees(angle, "the angle")?);
                id.edit(lua, |paddles, index| paddles[index].angle = angle)
            })
            .method("remove", |lua, id: Self, _| {
                id.edit(lua, |paddles, index| _ = paddles.remove(index))?;
                state(lua).paddles.retain(|&tag| tag != id.0);
                Ok(())
            })
            .finish(fields);
    }
}
