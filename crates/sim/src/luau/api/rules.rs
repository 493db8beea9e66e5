//! What a game's own rules are made of: the terms, gifts, buttons, shots and damage.

use mlua::{Error, Lua, Result, Value};

use super::Scope;
use super::place::{Area, Place, point};
use crate::luau::sandbox::{CALL_COST, charge};
use crate::luau::{args, state};
use crate::{Angle, Event, Input, Name, Player, Shot, ShotLook, Terms, World};

const MAX_SHOTS: usize = 10_000;
const MAX_SHOT_FIGURES: usize = 1_000;
type Button = fn(Input) -> bool;
const BUTTONS: [(&str, Button); 8] = [
    ("left", |input| input.left),
    ("right", |input| input.right),
    ("up", |input| input.up),
    ("down", |input| input.down),
    ("focus", |input| input.focus),
    ("shot", |input| input.shoot),
    ("bomb", |input| input.bomb),
    ("special", |input| input.special),
];

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("rules", set_terms)?;
    globals.define("give", give)?;
    globals.define("shoot", shoot)?;
    globals.define("damage", damage)?;
    globals.define("button", |lua, name: Value| {
        let (is_down, world) = (args::choice(&name, "button", &BUTTONS)?, &mut state(lua).world);
        world.show.has_special |= is_down(Input { special: true, ..Input::default() });
        Ok((is_down(world.player.input), is_down(world.player.input) && !is_down(world.previous_input)))
    })?;
    globals.define("movePlayer", |lua, (x, y): (Value, Value)| {
        let (to, world) = (point(&x, &y)?, &mut state(lua).world);
        world.player.position = world.rules().keep_inside(to);
        Ok(())
    })
}

fn set_terms(lua: &Lua, options: Value) -> Result<()> {
    let names = Vec::from_iter(Terms::NAMED.iter().map(|(name, _)| *name));
    charge(lua, CALL_COST)?;
    args::fields(&options, &names, |name, value| {
        let index = names.iter().position(|known| *known == name).unwrap_or_default();
        let value = match name {
            "canShoot" | "canBomb" => u8::from(args::flag(value, name)?).into(),
            _ if name.ends_with("Frames") || name.ends_with("Shield") || name.contains("core") => {
                args::within(value, name, Terms::NAMED[index].1.clone())?.round()
            }
            _ => args::within(value, name, Terms::NAMED[index].1.clone())
                .map(|it| if it.abs() < 1e-9 { 0.0 } else { it })?,
        };
        let state = &mut *state(lua);
        state.world.set_term(index, value, state.is_in_phase());
        Ok(())
    })
}

fn give(lua: &Lua, options: Value) -> Result<()> {
    args::fields(&options, &["score", "lives", "bombs", "power", "shield"], |name, value| {
        let (amount, world) = (args::within(value, name, -1e15..=1e15)?, &mut state(lua).world);
        let added =
            |to: u32, amount: f64, least: u32, most: u32| ((f64::from(to) + amount.round()) as u32).clamp(least, most);
        let before = world.player.clone();
        // The options of practice are laid over the player once frame 0 is over.
        if world.frame() == 0 && ["lives", "bombs", "power"].contains(&name) {
            return Err(Error::runtime(format!("before the first wait, give {name} to setup")));
        }
        match name {
            "score" => world.score = ((world.score as f64 + amount.round()) as u64).min(World::MAX_SCORE),
            // A game that is over stays over.
            "lives" if before.lives == 0 => {}
            "lives" => world.player.lives = added(before.lives, amount, 1, 99),
            "bombs" => world.player.bombs = added(before.bombs, amount, 0, 99),
            "power" => world.player.power = added(before.power, amount * 100.0, 100, Player::FULL_POWER),
            _ => world.player.shield = added(before.shield, amount, 0, 1_000_000),
        }
        if world.player.lives > before.lives {
            world.announce(Event::Extend);
        } else if world.player.level() > before.level() {
            world.announce(Event::PowerUp { level: world.player.level() });
        }
        Ok(())
    })
}

fn shoot(lua: &Lua, options: Value) -> Result<()> {
    let (mut place, mut figure, mut heading) = (Place::default(), Name::default(), Angle(0) - Angle::DOWN);
    let (mut speed, mut damage, mut homing) = (14.0, 1.0, Angle(0));
    args::fields(&options, &["x", "y", "angle", "speed", "damage", "homing", "shape"], |name, value| {
        match name {
            "angle" => heading = Angle::from_degrees(args::degrees(value, name)?),
            "speed" => speed = args::within(value, name, 1.0..=100.0)? as f32,
            "damage" => damage = args::extent(value, name)?,
            "homing" => homing = Angle::from_degrees(args::within(value, name, 0.0..=90.0)?),
            "shape" => figure = args::name(lua, value, name, "figure")?,
            _ => place.read(name, value)?,
        }
        Ok(())
    })?;
    charge(lua, CALL_COST)?;
    let (position, world) = (place.resolve(lua)?, &mut state(lua).world);
    let index = world.shot_figures.iter().position(|known| *known == figure).unwrap_or(world.shot_figures.len());
    if world.shots.len() >= MAX_SHOTS || index == MAX_SHOT_FIGURES {
        return Err(Error::runtime(format!(
            "the player has at most {MAX_SHOTS} shots at once, of {MAX_SHOT_FIGURES} shapes"
        )));
    }
    world.shot_figures.extend((index == world.shot_figures.len()).then_some(figure));
    let (velocity, look) = (heading.direction() * speed, ShotLook::Scripted(index));
    world.shots.push(Shot { position, velocity, heading, damage, homing, look, age: 0 });
    Ok(())
}

fn damage(lua: &Lua, options: Value) -> Result<usize> {
    let (mut area, mut amount) = (Area::default(), 1.0);
    args::fields(&options, &[Area::FIELDS, &["amount"]].concat(), |name, value| match name {
        "amount" => args::extent(value, name).map(|value| amount = value),
        _ => area.read(name, value),
    })?;
    let (area, enemies) = (area.given(lua)?, state(lua).world.enemies().len() as u64);
    charge(lua, CALL_COST + enemies)?;
    Ok(state(lua).world.damage(area, amount))
}
