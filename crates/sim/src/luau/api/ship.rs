//! Describing a ship.

use std::rc::Rc;

use mlua::{Error, Lua, Result, Value};

use super::Scope;
use super::listen::listen;
use crate::luau::owner::Subject;
use crate::luau::{args, state, tasks};
use crate::{Angle, BombKind, Game, Gun, NoFiles, Options, Revision, Script, Ship, Topic};

const MAX_GUNS: usize = 64;

impl Ship {
    /// The ship that a script declares with `ship { … }`. Errors call the script `name`.
    pub fn from_luau(name: &str, source: &[u8]) -> crate::Result<Self> {
        Self::from_luau_under(name, source, Revision::CURRENT)
    }

    pub(crate) fn from_luau_under(name: &str, source: &[u8], revision: Revision) -> crate::Result<Self> {
        let script = Script { is_ship: true, ..Script::new(name, source, NoFiles) };
        let game = Game::new(Rc::new(script), Options { revision, ..Options::default() })?;
        let ship = Self::clone(&game.world().ship);
        if ship.name.is_empty() {
            return Err(crate::Error::new("it declares no ship, as in ship { name = \"Swift\" }").at(name, None));
        }
        Ok(Self { source: source.into(), ..ship })
    }
}

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("ship", declare)
}

fn declare(lua: &Lua, options: Value) -> Result<()> {
    let (mut ship, mut task, mut bomb) = (Ship::default(), None, None);
    args::fields(
        &options,
        &["name", "summary", "hull", "pace", "focusPace", "bomb", "guns", "task"],
        |name, value| {
            match name {
                "name" => ship.name = args::label(value, name)?,
                "summary" => ship.summary = args::label(value, name)?,
                "hull" => ship.hull = args::name(lua, value, name, "figure")?,
                "task" => task = Some(args::function(value, name)?),
                "bomb" if value.is_function() => (ship.bomb, bomb) = (BombKind::Own, value.as_function().cloned()),
                "bomb" => ship.bomb = args::choice(value, name, &BombKind::NAMED[..BombKind::Own as usize])?,
                "guns" => ship.guns = args::list(lua, value, name, MAX_GUNS, |gun| read_gun(lua, gun))?,
                _ => ship.paces[usize::from(name == "focusPace")] = args::within(value, name, 0.1..=10.0)? as f32,
            }
            Ok(())
        },
    )?;
    ship.is_scripted = task.is_some() || bomb.is_some();
    let current = Rc::clone(&state(lua).tasks.current);
    if current.subject == Subject::Player {
        // The ship's own file is running in the game, for its functions alone. The pattern may have overruled it.
        if state(lua).world.ship.source.is_empty() {
            return Ok(());
        }
    } else if state(lua).world.frame() > 0 {
        return Err(Error::runtime("ship must come before the first wait"));
    } else {
        state(lua).world.ship = ship.into();
    }
    if !state(lua).is_ship {
        let owner = || current.unrelated(Subject::Player);
        task.map_or(Ok(()), |task| tasks::spawn(lua, task, owner(), None))?;
        state(lua).world.runs_own_bomb = bomb.is_some();
        bomb.map_or(Ok(()), |bomb| listen(lua, owner(), Topic::Bomb, bomb))?;
    }
    Ok(())
}

fn read_gun(lua: &Lua, options: &Value) -> Result<Gun> {
    const FIELDS: &[&str] = &[
        "from",
        "to",
        "x",
        "y",
        "tilt",
        "focusX",
        "focusY",
        "focusTilt",
        "every",
        "speed",
        "damage",
        "homing",
        "shape",
    ];
    let (mut gun, mut focused, mut focus_tilt) = (Gun::default(), [None; 2], None);
    args::fields(options, FIELDS, |name, value| {
        match name {
            "from" | "to" => gun.levels[usize::from(name == "to")] = args::whole(lua, value, name, 1.0..=4.0)? as u32,
            "x" | "y" => gun.offsets[0][usize::from(name == "y")] = args::number(value, name)?,
            "focusX" | "focusY" => focused[usize::from(name == "focusY")] = Some(args::number(value, name)?),
            "tilt" => gun.tilts[0] = Angle::from_degrees(args::degrees(value, name)?),
            "focusTilt" => focus_tilt = Some(Angle::from_degrees(args::degrees(value, name)?)),
            "every" => gun.every = args::whole(lua, value, name, 1.0..=100.0)? as u32,
            "speed" => gun.speed = args::within(value, name, 1.0..=100.0)? as f32,
            "damage" => gun.damage = args::extent(value, name)?,
            "homing" => gun.homing = Angle::from_degrees(args::within(value, name, 0.0..=90.0)?),
            _ => gun.shape = args::name(lua, value, name, "figure")?,
        }
        Ok(())
    })?;
    gun.offsets[1] = [0, 1].map(|axis| focused[axis].unwrap_or(gun.offsets[0][axis])).into();
    gun.tilts[1] = focus_tilt.unwrap_or(gun.tilts[0]);
    Ok(gun)
}
