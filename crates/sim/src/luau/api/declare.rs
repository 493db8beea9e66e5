//! What a pattern declares: its rules, its parameters and its pictures.

use std::sync::Arc;

use glam::Vec2;
use mlua::{Error, IntoLua, Lua, Result, Value};

use super::Scope;
use super::volley::Picture;
use crate::luau::{args, faults, sandbox, state};
use crate::{OnHit, Param, ParamKind, Revision, Rules, Shape, unknown};

const MAX_PARAMS: usize = 100;
const MAX_EXTENDS: usize = 100;
const MAX_IMAGES: usize = 256;

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("setup", setup)?;
    globals.define("param", param)?;
    globals.define("image", load_image)?;
    globals.define("field", |lua, ()| Ok(<(f32, f32)>::from(state(lua).world.rules().size)))
}

fn setup(lua: &Lua, options: Value) -> Result<()> {
    // Under revision 1, a second call undid the first.
    let adds = state(lua).options.revision >= Revision::SECOND;
    let before = if adds { state(lua).world.rules().clone() } else { Rules::default() };
    let (mut rules, mut player) = (before.clone(), Value::Nil);
    let side = |value: &Value, what| args::within(value, what, 64.0..=8_192.0).map(|side| side as f32);
    args::fields(
        &options,
        &["title", "width", "height", "lives", "bombs", "power", "continues", "extends", "armed", "onHit", "player"],
        |name, value| {
            match name {
                "title" => rules.title = args::label(value, name)?,
                "width" => rules.size.x = side(value, name)?,
                "height" => rules.size.y = side(value, name)?,
                "lives" => rules.lives = args::whole(lua, value, name, 1.0..=99.0)? as u32,
                "bombs" => rules.bombs = args::whole(lua, value, name, 0.0..=99.0)? as u32,
                "power" => rules.power = args::whole(lua, value, name, 1.0..=4.0)? as u32,
                "continues" => rules.continues = args::whole(lua, value, name, 0.0..=9.0)? as u32,
                "extends" => rules.extends = read_extends(lua, value)?,
                "armed" => rules.armed = args::flag(value, name)?,
                "onHit" => {
                    rules.on_hit = args::choice(value, name, &[("miss", OnHit::LoseLife), ("restart", OnHit::Restart)])?
                }
                _ => player = value.clone(),
            }
            Ok(())
        },
    )?;
    if rules.size != before.size {
        rules.start = Rules::with_size(rules.size).start;
    }
    if !player.is_nil() {
        read_player(&player, &mut rules)?;
    }
    let world = &mut state(lua).world;
    // So says each copy of a pattern that shares a world.
    if *world.rules() == rules {
        return Ok(());
    }
    if world.frame() > 0 || world.field.fired() > 0 || !world.field.is_empty() || !world.field.paddles.is_empty() {
        return Err(Error::runtime("setup must come before the first wait, bullet and paddle"));
    }
    world.set_rules(rules);
    Ok(())
}

fn read_extends(lua: &Lua, list: &Value) -> Result<Vec<u64>> {
    let score = |score: &Value| args::whole(lua, score, "an extend's score", 1.0..=1e15);
    let mut scores = args::list(lua, list, "extends", MAX_EXTENDS, score)?;
    scores.sort_unstable();
    Ok(scores)
}

fn read_player(options: &Value, rules: &mut Rules) -> Result<()> {
    let mut focus_speed = None;
    let Vec2 { x: width, y: height } = rules.size;
    args::fields(options, &["x", "y", "size", "speed", "focusSpeed", "hitbox", "graze"], |name, value| {
        match name {
            "x" => rules.start.x = args::within(value, name, 0.0..=width.into())? as f32,
            "y" => rules.start.y = args::within(value, name, 0.0..=height.into())? as f32,
            "size" => rules.player_size = args::size(value, name)?,
            "speed" => rules.speed = args::extent(value, name)?,
            "focusSpeed" => focus_speed = Some(args::extent(value, name)?),
            "hitbox" => rules.hit_radius = args::extent(value, name)?,
            _ => rules.graze_radius = args::extent(value, name)?,
        }
        Ok(())
    })?;
    rules.focus_speed = focus_speed.unwrap_or(rules.focus_speed.min(rules.speed));
    Ok(())
}

fn param(lua: &Lua, (name, default, limits): (Value, Value, Value)) -> Result<Value> {
    let name = args::label(&name, "a parameter's name")?;
    let mut kind = declared_kind(lua, &default, &limits)?;
    let state = &mut *state(lua);
    let params = &mut state.world.params;
    if state.world.field.now() > 0 {
        return Err(Error::runtime("param must come before the first wait"));
    } else if params.iter().any(|known| known.name.eq_ignore_ascii_case(&name)) {
        return Err(Error::runtime(format!("the parameter \"{name}\" is declared twice")));
    } else if params.len() == MAX_PARAMS {
        return Err(Error::runtime(format!("a pattern has at most {MAX_PARAMS} parameters")));
    }
    let given = state.options.params.iter().rfind(|(given, _)| given.eq_ignore_ascii_case(&name));
    let typed = given.map_or_else(|| default.to_string(), |(_, typed)| Ok(typed.clone()))?;
    assign(&mut kind, typed.trim()).map_err(|cause| Error::runtime(format!("parameter \"{name}\": {cause}")))?;
    let value = match &kind {
        ParamKind::Number { value, .. } => value.into_lua(lua),
        ParamKind::Choice { value, .. } => value.as_str().into_lua(lua),
        ParamKind::Switch { value } => value.into_lua(lua),
    };
    params.push(Param { name, kind });
    value
}

/// The kind that a default and its limits describe; its value is assigned afterwards.
fn declared_kind(lua: &Lua, default: &Value, limits: &Value) -> Result<ParamKind> {
    match default {
        Value::Boolean(_) => Ok(ParamKind::Switch { value: false }),
        Value::String(_) => {
            let choice = |choice: &Value| args::label(choice, "a choice");
            let choices = args::list(lua, limits, "the list of choices", MAX_PARAMS, choice)?;
            Ok(ParamKind::Choice { value: String::new(), choices })
        }
        Value::Integer(_) | Value::Number(_) => {
            let (mut min, mut max, mut whole) = (None, None, false);
            args::table(limits, "the range, as in { min = 1, max = 9 },")?;
            args::fields(limits, &["min", "max", "whole"], |name, value| {
                match name {
                    "min" => min = Some(args::finite(value, name)?),
                    "max" => max = Some(args::finite(value, name)?),
                    _ => whole = args::flag(value, name)?,
                }
                Ok(())
            })?;
            let (min, max) = min.zip(max).ok_or_else(|| Error::runtime("a number parameter needs both min and max"))?;
            Ok(ParamKind::Number { value: min, min, max, whole })
        }
        _ => Err(args::wrong_type(default, "a parameter's default", "a number, a string, true or false")),
    }
}

fn assign(kind: &mut ParamKind, typed: &str) -> std::result::Result<(), String> {
    match kind {
        ParamKind::Number { value, min, max, whole } => {
            let fits = |number: &f64| (*min..=*max).contains(number) && (!*whole || number.fract() == 0.0);
            let wanted = if *whole { "whole number" } else { "number" };
            *value = typed
                .parse()
                .ok()
                .filter(fits)
                .ok_or_else(|| format!("\"{typed}\" is not a {wanted} from {min} to {max}"))?;
        }
        ParamKind::Choice { value, choices } => {
            let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed));
            *value = found.ok_or_else(|| unknown("choice", typed, choices.iter().map(String::as_str)))?.clone();
        }
        ParamKind::Switch { value } => {
            *value = match typed.to_lowercase().as_str() {
                "true" | "on" | "yes" | "1" => true,
                "false" | "off" | "no" | "0" => false,
                _ => return Err(format!("\"{typed}\" is neither true nor false")),
            }
        }
    }
    Ok(())
}

fn load_image(lua: &Lua, (name, options): (Value, Value)) -> Result<Picture> {
    let (name, mut key) = (args::text(&name, "the image's name")?, None);
    if !options.is_nil() {
        args::fields(&options, &["key"], |name, value| args::label(value, name).map(|name| key = Some(name)))?;
    }
    let beside = faults::caller(lua).file;
    let state = &mut *state(lua);
    let wanted = (state.library.path(beside, &name)?, key);
    let is_new = !state.images.contains(&wanted);
    if is_new && state.images.len() == MAX_IMAGES {
        return Err(Error::runtime(format!("a pattern has at most {MAX_IMAGES} images")));
    }
    let decoded = state.library.picture(&wanted)?;
    if is_new {
        state.images.push(wanted);
        sandbox::excuse(lua);
    }
    let image = decoded.map_err(|error| Error::runtime(format!("image \"{}\": {error}", &*name)))?;
    // Copies of a pattern that share a world share its images too.
    let images = &mut state.world.images;
    let index = images.iter().position(|known| Arc::ptr_eq(&known.rgba, &image.rgba)).unwrap_or(images.len());
    images.extend((index == images.len()).then_some(image));
    Ok(Picture(Shape::image(index as u16)))
}
