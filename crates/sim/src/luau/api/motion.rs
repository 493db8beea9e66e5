//! Building motion programs: each method returns a new motion with one more step.

use glam::Vec2;
use mlua::{AnyUserData, Error, Lua, Result, UserData, UserDataFields, Value};

use super::volley::{self, COMMON, FLIGHT, PICTURE, TRAITS};
use super::{Class, Scope, place};
use crate::luau::args::{self, count, degrees, extent, frames, number, optional};
use crate::luau::sandbox::charge;
use crate::luau::state;
use crate::{Aim, Color, Motion, Restyle, Revision, Shape, Sides, Traits, Volley};

const MAX_STEPS: usize = 1_000;
/// About what a step holds on to, a volley included.
const STEP_BYTES: usize = 64;
const DEFAULT_TERMINAL_SPEED: f32 = 6.0;
const SIDES: [(&str, Sides); 7] = [
    ("left", Sides::LEFT),
    ("right", Sides::RIGHT),
    ("top", Sides::TOP),
    ("bottom", Sides::BOTTOM),
    ("paddles", Sides::PADDLES),
    ("all", Sides::ALL),
    ("none", Sides::NONE),
];

type Extend = fn(&Lua, Motion, &[Value; 3]) -> Result<Motion>;

const STEPS: [(&str, Extend); 22] = [
    ("wait", |_, motion, [ticks, ..]| Ok(motion.wait(frames(ticks, "frames")?))),
    ("speed", |_, motion, [speed, ..]| Ok(motion.speed(number(speed, "speed")?))),
    ("accelerate", |_, motion, [rate, goal, _]| {
        Ok(motion.accelerate(number(rate, "the rate")?, number(goal, "the speed to reach")?))
    }),
    ("ease", |_, motion, [goal, ticks, _]| Ok(motion.ease(number(goal, "speed")?, frames(ticks, "frames")?))),
    ("brake", |_, motion, [ticks, ..]| Ok(motion.ease(0.0, frames(ticks, "frames")?))),
    ("face", |_, motion, [angle, ..]| Ok(motion.face(degrees(angle, "the angle")?))),
    ("rotate", |_, motion, [angle, ..]| Ok(motion.rotate(degrees(angle, "the angle")?))),
    ("scatter", |_, motion, [arc, ..]| Ok(motion.scatter(degrees(arc, "the arc")?))),
    ("aim", |_, motion, [offset, ..]| Ok(motion.aim(optional(offset, "the offset", degrees)?.unwrap_or(0.0)))),
    ("home", |lua, motion, [rate, ticks, _]| {
        let (rate, count) = (degrees(rate, "the rate")?, short_count(ticks, "frames")?);
        // Revision 1 rounded a short time down to none.
        let rounds_up = state(lua).options.revision >= Revision::SECOND;
        Ok(motion.home(rate, if rounds_up { frames(ticks, "frames")? as u16 } else { count }))
    }),
    ("turn", |_, motion, [rate, ticks, _]| {
        let turning = motion.turn(degrees(rate, "the rate")?);
        Ok(match optional(ticks, "frames", frames)? {
            Some(ticks) => turning.wait(ticks).turn(0.0),
            None => turning,
        })
    }),
    ("wave", |_, motion, [swing, period, _]| {
        Ok(motion
            .wave(args::within(swing, "the swing", -179.0..=179.0)?, args::within(period, "the period", 2.0..=1e6)?))
    }),
    ("gravity", |_, motion, [x, y, terminal]| {
        let terminal = optional(terminal, "the terminal speed", extent)?.unwrap_or(DEFAULT_TERMINAL_SPEED);
        Ok(motion.gravity(place::point(x, y)?, terminal))
    }),
    ("orbit", |_, motion, [rate, x, y]| {
        let centre: Option<Vec2> = if x.is_nil() && y.is_nil() { None } else { Some(place::point(x, y)?) };
        Ok(motion.orbit(degrees(rate, "the rate")?, centre))
    }),
    ("look", |lua, motion, [options, ..]| {
        let (mut restyle, mut traits) = (Restyle::default(), Traits::default());
        let known = ["shape", "size", "color", "opacity", "glow", "hitbox"];
        args::fields(options, &[&known, TRAITS].concat(), |name, value| {
            volley::read_look(lua, &mut restyle, name, value)?;
            volley::read_trait(lua, &mut traits, name, value).map(drop)
        })?;
        // A user's picture shows as it was drawn, not tinted by the colour that the bullet had.
        let untinted = restyle.shape.filter(|shape| shape.index() >= Shape::BUILT_IN).map(|_| Color::WHITE);
        restyle.color = restyle.color.or(untinted);
        Ok(motion.restyle(restyle).mark(traits))
    }),
    ("wrap", |_, motion, [times, ..]| Ok(motion.wrap(optional(times, "times", count)?))),
    ("bounce", |lua, motion, [times, sides, _]| {
        let sides = optional(sides, "sides", |sides, what| read_sides(lua, sides, what))?;
        Ok(motion.bounce(sides.unwrap_or(Sides::ALL), optional(times, "times", count)?))
    }),
    ("fire", |lua, motion, [options, ..]| Ok(motion.fire(read_children(lua, options)?)?)),
    ("split", |lua, motion, [options, ..]| Ok(motion.split(read_children(lua, options)?)?)),
    ("expire", |_, motion, [ticks, ..]| Ok(motion.wait(optional(ticks, "frames", frames)?.unwrap_or(0)).fade())),
    ("vanish", |_, motion, _| Ok(motion.vanish())),
    ("loop", |_, motion, [body, times, _]| {
        let body = args::object::<Motion>(body, "the loop's body", "a motion")?;
        Ok(motion.repeat(optional(times, "times", short_count)?, &body)?)
    }),
];

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.table.set("motion", Motion::new())
}

impl UserData for Motion {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        let mut class = Class::default();
        for (name, extend) in STEPS {
            class = class.method(name, move |lua, motion, arguments| keep(lua, extend(lua, motion, arguments)?));
        }
        class
            .since(Revision::FOURTH)
            .method("scaleSpeed", |lua, motion: Self, [factor, ..]| {
                keep(lua, motion.scale_speed(number(factor, "the factor")?))
            })
            .method("coast", |lua, motion: Self, _| keep(lua, motion.coast()))
            .finish(fields);
    }
}

fn keep(lua: &Lua, motion: Motion) -> Result<AnyUserData> {
    let steps = motion.len();
    if steps > MAX_STEPS {
        return Err(Error::runtime(format!("a motion has at most {MAX_STEPS} steps; use :loop to repeat some")));
    }
    charge(lua, 10 + steps as u64)?;
    let object = lua.create_userdata(motion)?;
    if steps > 8 {
        // The steps live outside Luau's heap; this ballast makes them count toward its limit.
        object.set_user_value(lua.create_buffer_with_capacity(steps * STEP_BYTES)?)?;
    }
    Ok(object)
}

fn short_count(value: &Value, what: &str) -> Result<u16> {
    Ok((args::within(value, what, 0.0..=u16::MAX.into())? + 0.5) as u16)
}

fn read_sides(lua: &Lua, value: &Value, what: &str) -> Result<Sides> {
    let sides = args::list(lua, value, what, usize::MAX, |name| args::choice(name, "side", &SIDES))?;
    Ok(sides.into_iter().fold(Sides::NONE, |sides, side| sides | side))
}

fn read_children(lua: &Lua, options: &Value) -> Result<Volley> {
    volley::read(lua, options, &[COMMON, FLIGHT, PICTURE, TRAITS], (Aim::Parent, Shape::ORB), |_, _| Ok(()))
}
