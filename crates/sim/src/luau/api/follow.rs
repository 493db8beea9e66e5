//! The `follow` method, which bullets, enemies and sprites share.

use mlua::{Lua, Result, Value};

use crate::luau::sandbox::{CALL_COST, charge};
use crate::luau::{args, state};
use crate::{EnemyId, Follower, Handle, Leader};

pub(super) fn start(lua: &Lua, follower: Follower, leader: &Value) -> Result<()> {
    let leader = args::optional(leader, "what it follows", |value, what| match value {
        Value::String(_) => args::choice(value, "leader", &[("player", Leader::Player)]),
        _ => args::object::<EnemyId>(value, what, "").map(Leader::Enemy).or_else(|_| {
            args::object::<Handle>(value, what, "an enemy, a bullet or \"player\"").map(|it| Leader::Bullet(it.first))
        }),
    })?;
    let followers = state(lua).world.followers() as u64;
    charge(lua, CALL_COST + followers / 8)?;
    Ok(state(lua).world.follow(follower, leader)?)
}
