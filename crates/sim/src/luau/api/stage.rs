//! Stages, scenery and items.

use mlua::{Lua, Result, Value};

use super::Scope;
use super::place::Place;
use crate::luau::sandbox::charge;
use crate::luau::{args, state};
use crate::{Caption, Color, Drops, Event, Name, PlayerState, Revision, Stage};

const ITEM_FIELDS: [&str; 4] = ["power", "point", "life", "bomb"];
/// What a call that may visit every item or event costs in the script's budget.
const SWEEP_COST: u64 = 1_000;

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("beginStage", begin_stage)?;
    globals.define("clearStage", |lua, bonus: Value| {
        let bonus = args::optional(&bonus, "the bonus", args::count)?.unwrap_or(0);
        clear_field(lua, ())?;
        state(lua).world.clear_stage(bonus.into());
        Ok(())
    })?;
    globals.define("clearField", clear_field)?;
    globals.define("scenery", scenery)?;
    globals.define("caption", |lua, (text, frames): (Value, Value)| {
        let text = args::label(&text, "the caption")?;
        let frames = args::optional(&frames, "frames", args::frames)?.unwrap_or(180);
        let world = &mut state(lua).world;
        world.caption = Some(Caption { text, frames: world.frame()..world.frame().saturating_add(frames) });
        Ok(())
    })?;
    globals.define("firework", firework)?;
    globals.define("dropItems", drop_items)?;
    globals.define("collectItems", |lua, ()| {
        charge(lua, SWEEP_COST)?;
        state(lua).world.collect_items();
        Ok(())
    })?;
    globals.define("enemyCount", |lua, ()| Ok(state(lua).world.enemies().len()))?;
    globals.define("status", status)
}

fn begin_stage(lua: &Lua, options: Value) -> Result<()> {
    let mut stage = Stage::default();
    args::fields(&options, &["number", "title", "subtitle"], |name, value| {
        match name {
            "number" => stage.number = args::whole(lua, value, name, 0.0..=99.0)? as u32,
            "title" => stage.title = args::label(value, name)?,
            _ => stage.subtitle = args::label(value, name)?,
        }
        Ok(())
    })?;
    charge(lua, SWEEP_COST)?;
    state(lua).world.begin_stage(stage);
    Ok(())
}

fn clear_field(lua: &Lua, (): ()) -> Result<()> {
    let live = state(lua).world.field.len() as u64;
    charge(lua, SWEEP_COST + live / 64)?;
    state(lua).world.clear_field();
    Ok(())
}

fn scenery(lua: &Lua, options: Value) -> Result<()> {
    args::fields(&options, &["backdrop", "music"], |name, value| {
        let is_silence = name == "music" && value.as_boolean() == Some(false);
        let chosen = if is_silence { Name::default() } else { args::name(lua, value, name, name)? };
        match name {
            "backdrop" => state(lua).world.backdrop = chosen,
            _ => state(lua).world.music = Some(chosen),
        }
        Ok(())
    })
}

fn firework(lua: &Lua, options: Value) -> Result<()> {
    let (mut place, mut color, mut radius) = (Place::default(), Color::NAMED[2].1, 70.0);
    args::fields(&options, &["x", "y", "color", "radius"], |name, value| match name {
        "color" => args::color(value, name).map(|value| color = value),
        "radius" => args::within(value, name, 1.0..=400.0).map(|value| radius = value as f32),
        _ => place.read(name, value),
    })?;
    let position = place.resolve(lua)?;
    state(lua).world.announce(Event::Firework { position, color, radius });
    Ok(())
}

fn read_drop(drops: &mut Drops, name: &str, value: &Value) -> Result<()> {
    let count = (args::within(value, name, 0.0..=1_000.0)? + 0.5) as u16;
    drops.0.iter_mut().zip(ITEM_FIELDS).filter(|(_, field)| *field == name).for_each(|(slot, _)| *slot = count);
    Ok(())
}

/// Reads a table such as `{ power = 2, point = 5 }`.
pub(super) fn read_drops(options: &Value, what: &str) -> Result<Drops> {
    let mut drops = Drops::default();
    args::table(options, what)?;
    args::fields(options, &ITEM_FIELDS, |name, value| read_drop(&mut drops, name, value))?;
    Ok(drops)
}

fn drop_items(lua: &Lua, options: Value) -> Result<()> {
    let (mut place, mut drops) = (Place::default(), Drops::default());
    args::fields(&options, &[Place::FIELDS, &ITEM_FIELDS].concat(), |name, value| match name {
        "x" | "y" => place.read(name, value),
        _ => read_drop(&mut drops, name, value),
    })?;
    let position = place.resolve(lua)?;
    charge(lua, drops.0.into_iter().map(u64::from).sum())?;
    state(lua).world.drop_items(position, drops);
    Ok(())
}

fn status(lua: &Lua, (): ()) -> Result<mlua::Table> {
    let figures = {
        let world = &state(lua).world;
        let (player, stats) = (&world.player, &world.stats);
        [
            ("score", world.score as f64),
            ("power", f64::from(player.power) / 100.0),
            ("lives", player.lives.into()),
            ("bombs", player.bombs.into()),
            ("grazes", player.grazes as f64),
            ("misses", player.misses.into()),
            ("captures", stats.captures() as f64),
            ("continues", stats.continues.into()),
        ]
    };
    let status = lua.create_table_from(figures)?;
    if state(lua).options.revision >= Revision::FOURTH {
        let (shield, ship, can_shoot) = {
            let world = &state(lua).world;
            let is_armed = world.rules().armed && world.rules().terms.can_shoot != 0.0;
            (world.player.shield, world.ship.clone(), is_armed && world.player.state == PlayerState::Flying)
        };
        status.raw_set("shield", shield)?;
        status.raw_set("canShoot", can_shoot)?;
        status.raw_set("ship", ship.name.as_str())?;
    }
    Ok(status)
}
