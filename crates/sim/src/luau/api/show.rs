//! Sprites, meters, the view and sounds.

use mlua::{Error, Lua, Result, UserData, UserDataFields, Value};

use super::place::Place;
use super::{Class, Scope, follow};
use crate::luau::sandbox::{CALL_COST, charge};
use crate::luau::{args, state};
use crate::{Align, Ease, Eased, Follower, Font, Layer, Meter, Prop, Sound};

const FIELDS: &[&str] = &[
    "figure", "text", "x", "y", "size", "width", "height", "angle", "color", "opacity", "glow", "layer", "align",
    "font",
];
const MOST_LETTERS: usize = 1_000;
const FIGURE_SIZE: f32 = 32.0;
const TEXT_SIZE: f32 = 14.0;
const LARGEST: f32 = 10_000.0;

#[derive(Clone, Copy)]
pub(super) struct SpriteId(pub u64);

/// When a change starts, how long it takes, and how it goes.
#[derive(Clone, Copy)]
struct Timing(u32, u32, Ease);

impl Timing {
    fn read(lua: &Lua, ticks: &Value, ease: &Value) -> Result<Self> {
        let ease = args::optional(ease, "ease", |value, what| args::choice(value, what, Ease::NAMED))?;
        let ticks = args::optional(ticks, "frames", args::frames)?.unwrap_or(0);
        Ok(Self(state(lua).world.frame(), ticks, ease.unwrap_or_default()))
    }

    fn go(self, value: &mut Eased, to: impl Into<f64>) {
        value.go(to.into() as f32, self.0, self.1, self.2);
    }
}

pub(super) fn install(globals: &Scope) -> Result<()> {
    globals.define("sprite", add_sprite)?;
    globals.define("meter", meter)?;
    globals.define("view", view)?;
    globals.define("sound", sound)
}

fn add_sprite(lua: &Lua, options: Value) -> Result<SpriteId> {
    let table = args::table(&options, "the options")?;
    let [has_figure, has_text] = ["figure", "text"].map(|name| table.raw_get(name).is_ok_and(|it: Value| !it.is_nil()));
    if has_figure == has_text {
        return Err(Error::runtime("a sprite needs a figure or a text"));
    }
    let mut place = Place::default();
    for name in Place::FIELDS {
        args::optional(&table.raw_get(*name)?, name, |value, name| place.read(name, value))?;
    }
    let (position, born) = (place.resolve(lua)?.to_array().map(Eased::from), state(lua).world.frame());
    let size = if has_text { [LARGEST, TEXT_SIZE] } else { [FIGURE_SIZE; 2] }.map(Eased::from);
    let (color, opacity, of_phase) = ([255.0.into(); 3], 1.0.into(), state(lua).is_in_phase());
    let mut prop =
        Prop { position, size, color, opacity, born, of_phase, text: has_text.then(|| "".into()), ..Prop::default() };
    change(lua, &mut prop, &options, Timing(born, 0, Ease::Linear))?;
    Ok(SpriteId(state(lua).world.show.add(prop)?))
}

fn change(lua: &Lua, prop: &mut Prop, options: &Value, timing: Timing) -> Result<()> {
    let (mut size, mut sides) = (None, [None; 2]);
    let length = |value: &Value, name| args::within(value, name, (-LARGEST).into()..=LARGEST.into());
    charge(lua, CALL_COST)?;
    args::fields(options, FIELDS, |name, value| {
        match name {
            "figure" | "text" if (name == "text") != prop.text.is_some() => {
                return Err(Error::runtime("a sprite cannot change between a figure and a text"));
            }
            "figure" => prop.figure = args::name(lua, value, name, name)?,
            "text" => match args::text(value, name)? {
                text if text.chars().count() <= MOST_LETTERS => prop.text = Some((*text).into()),
                _ => return Err(Error::runtime(format!("text is longer than {MOST_LETTERS} characters"))),
            },
            "x" | "y" => timing.go(&mut prop.position[usize::from(name == "y")], args::number(value, name)?),
            "size" => size = Some(length(value, name)?),
            "width" | "height" => sides[usize::from(name == "height")] = Some(length(value, name)?),
            "angle" => timing.go(&mut prop.angle, args::degrees(value, name)?),
            "color" => prop.color.iter_mut().zip(args::color(value, name)?.0).for_each(|(it, to)| timing.go(it, to)),
            "opacity" => timing.go(&mut prop.opacity, args::within(value, name, 0.0..=1.0)?),
            "glow" => timing.go(&mut prop.glow, args::within(value, name, 0.0..=1.0)?),
            "layer" => prop.layer = args::choice(value, name, Layer::NAMED)?,
            "align" => prop.align = args::choice(value, name, Align::NAMED)?,
            _ => prop.font = args::choice(value, name, Font::NAMED)?,
        }
        Ok(())
    })?;
    let sides = [sides[0].or(size.filter(|_| prop.text.is_none())), sides[1].or(size)];
    prop.size.iter_mut().zip(sides).for_each(|(side, to)| to.into_iter().for_each(|to| timing.go(side, to)));
    Ok(())
}

impl SpriteId {
    fn with<R>(self, lua: &Lua, work: impl FnOnce(&mut Prop) -> R) -> Option<R> {
        let world = &mut state(lua).world;
        let now = world.frame();
        world.show.prop(self.0, now).map(work)
    }
}

impl UserData for SpriteId {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        Class::default()
            .method("alive", |lua, id: Self, _| Ok(id.with(lua, |_| ()).is_some()))
            .method("set", |lua, id: Self, [options, ticks, ease]| {
                let Some(mut changed) = id.with(lua, |prop| prop.clone()) else { return Ok(()) };
                change(lua, &mut changed, options, Timing::read(lua, ticks, ease)?)?;
                id.with(lua, |prop| *prop = changed);
                Ok(())
            })
            .method("follow", |lua, id: Self, [leader, ..]| follow::start(lua, Follower::Prop(id.0), leader))
            .method("remove", |lua, id: Self, [ticks, ..]| {
                let timing = Timing::read(lua, ticks, &Value::Nil)?;
                id.with(lua, |prop| {
                    timing.go(&mut prop.opacity, 0);
                    prop.ends = Some(timing.0.saturating_add(timing.1));
                });
                Ok(())
            })
            .finish(fields);
    }
}

fn meter(lua: &Lua, (label, options): (Value, Value)) -> Result<()> {
    let mut meter = Meter { label: args::label(&label, "the label")?, ..Meter::default() };
    args::fields(&options, &["fill", "text"], |name, value| match name {
        "fill" => args::number(value, name).map(|fill| meter.fill = Some(fill.clamp(0.0, 1.0))),
        _ => args::label(value, name).map(|text| meter.text = text),
    })?;
    Ok(state(lua).world.show.set_meter(meter)?)
}

fn view(lua: &Lua, (options, ticks, ease): (Value, Value, Value)) -> Result<()> {
    let (timing, mut view) = (Timing::read(lua, &ticks, &ease)?, state(lua).world.show.view);
    let middle = state(lua).world.rules().size / 2.0;
    args::fields(&options, &["x", "y", "angle", "zoom", "shake"], |name, value| {
        match (name, usize::from(name == "y")) {
            ("angle", _) => timing.go(&mut view.angle, args::degrees(value, name)?),
            ("zoom", _) => timing.go(&mut view.zoom, args::within(value, name, 0.1..=10.0)?),
            ("shake", _) => timing.go(&mut view.shake, args::within(value, name, 0.0..=100.0)?),
            (_, axis) => timing.go(&mut view.pan[axis], args::number(value, name)? - middle[axis]),
        }
        Ok(())
    })?;
    view.of_phase |= state(lua).is_in_phase();
    state(lua).world.show.view = view;
    Ok(())
}

fn sound(lua: &Lua, (name, options): (Value, Value)) -> Result<()> {
    let mut sound = Sound { name: args::name(lua, &name, "the sound", "sound")?, x: None, volume: 1.0, pitch: 0.0 };
    if !options.is_nil() {
        args::fields(&options, &["x", "volume", "pitch"], |name, value| {
            match name {
                "x" => sound.x = Some(args::number(value, name)?),
                "volume" => sound.volume = args::within(value, name, 0.0..=1.0)? as f32,
                _ => sound.pitch = args::within(value, name, -24.0..=24.0)? as f32,
            }
            Ok(())
        })?;
    }
    charge(lua, CALL_COST)?;
    state(lua).world.show.play(sound);
    Ok(())
}
