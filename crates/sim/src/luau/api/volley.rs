//! Formations, and reading the table that describes a volley.

use glam::Vec2;
use mlua::{Error, Lua, Result, UserData, Value};

use super::Scope;
use crate::luau::{args, faults, state};
use crate::{Aim, Angle, Color, Formation, Image, Look, Motion, Name, Restyle, Shape, Style, Traits, Volley};

/// The fields that bullets, lasers and beams all have.
pub(super) const COMMON: &[&str] = &["angle", "color", "aim", "opacity", "hitbox", "offset"];
/// Those of anything that flies.
pub(super) const FLIGHT: &[&str] = &["speed", "motion", "margin", "warmup", "scaleX", "scaleY"];
/// Those of a bullet's picture.
pub(super) const PICTURE: &[&str] = &["shape", "size", "glow"];

const MAX_NAMED_SHAPES: usize = 4_096;
const MAX_TAGS: usize = 1_000;

/// Those of its traits. Lasers have the first three.
pub(super) const TRAITS: &[&str] = &["tag", "sturdy", "harmless", "rotation", "spin"];

impl UserData for Formation {}

/// What `image` returns.
#[derive(Clone, Copy)]
pub(super) struct Picture(pub Shape);

impl UserData for Picture {}

pub(super) fn install(globals: &Scope) -> Result<()> {
    use args::{count, degrees, number, optional};
    globals.define("ring", |_, (shots, radius): (Value, Value)| {
        Ok(Formation::Ring {
            count: count(&shots, "ring's count")?,
            radius: optional(&radius, "ring's radius", number)?.unwrap_or(0.0),
        })
    })?;
    globals.define("fan", |_, (shots, gap): (Value, Value)| {
        Ok(Formation::Fan { count: count(&shots, "fan's count")?, gap: degrees(&gap, "fan's gap")? })
    })?;
    globals.define("stack", |_, (shots, step): (Value, Value)| {
        Ok(Formation::Stack { count: count(&shots, "stack's count")?, step: number(&step, "stack's step")? })
    })?;
    globals.define("line", |_, (shots, gap): (Value, Value)| {
        Ok(Formation::Line { count: count(&shots, "line's count")?, gap: number(&gap, "line's gap")? })
    })?;
    globals.define("polygon", |_, (sides, per_side): (Value, Value)| {
        let sides = (args::within(&sides, "polygon's sides", 2.0..=1_000.0)? + 0.5) as u32;
        Ok(Formation::Polygon { sides, per_side: count(&per_side, "polygon's count a side")? })
    })?;
    globals.define("rose", |_, (petals, shots, depth): (Value, Value, Value)| {
        let depth =
            optional(&depth, "rose's depth", |value, what| args::within(value, what, 0.0..=1.0))?.unwrap_or(0.5) as f32;
        Ok(Formation::Rose { petals: count(&petals, "rose's petals")?, count: count(&shots, "rose's count")?, depth })
    })?;
    globals.define("spread", |_, (shots, arc, jitter): (Value, Value, Value)| {
        let jitter = optional(&jitter, "spread's jitter", number)?.unwrap_or(0.0);
        Ok(Formation::Spread { count: count(&shots, "spread's count")?, arc: degrees(&arc, "spread's arc")?, jitter })
    })
}

/// A built-in shape, or one of the game's pictures.
fn named_shape(lua: &Lua, text: &str) -> Result<Shape> {
    if let Some(shape) = Shape::find(text) {
        return Ok(shape);
    }
    let state = &mut *state(lua);
    let images = &mut state.world.images;
    let mut index = images.iter().position(|image| image.name.is_some_and(|name| name.name() == text));
    if index.is_none() {
        let Some(name) = state.library.listed("shape", text).transpose()? else { return Ok(Shape::parse(text)?) };
        index = images.iter().position(|image| image.name == Some(name));
        if index.is_none() && images.len() >= MAX_NAMED_SHAPES {
            return Err(Error::runtime(format!("a pattern fires at most {MAX_NAMED_SHAPES} pictures")));
        }
        images.extend(index.is_none().then(|| Image { width: 1, height: 1, rgba: [255; 4].into(), name: Some(name) }));
    }
    Ok(Shape::image(index.unwrap_or(images.len() - 1) as u16))
}

/// The number of the tag that `value` names.
pub(super) fn read_tag(lua: &Lua, value: &Value) -> Result<u16> {
    let (name, tags) = (Name::new(&args::text(value, "tag")?)?, &mut state(lua).world.tags);
    let index = tags.iter().position(|known| *known == name).unwrap_or(tags.len());
    if index == MAX_TAGS {
        return Err(Error::runtime(format!("a game has at most {MAX_TAGS} tags")));
    }
    tags.extend((index == tags.len()).then_some(name));
    Ok(index as u16 + 1)
}

/// Reads `name` into `traits` if it is one of their fields, and says whether it was.
pub(super) fn read_trait(lua: &Lua, traits: &mut Traits, name: &str, value: &Value) -> Result<bool> {
    match name {
        "tag" => traits.tag = Some(read_tag(lua, value)?),
        "sturdy" => traits.sturdy = Some(args::flag(value, name)?),
        "harmless" => traits.harmless = Some(args::flag(value, name)?),
        "rotation" if value.as_boolean() == Some(false) => traits.rotation = Some(None),
        "rotation" => traits.rotation = Some(Some(Angle::from_degrees(args::degrees(value, name)?))),
        "spin" => traits.spin = Some(Angle::from_degrees(args::degrees(value, name)?)),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Reads `name` into `restyle` if it is one of the fields of a look, and says whether it was.
pub(super) fn read_look(lua: &Lua, restyle: &mut Restyle, name: &str, value: &Value) -> Result<bool> {
    match name {
        "shape" if value.is_string() => restyle.shape = Some(named_shape(lua, &args::text(value, name)?)?),
        "shape" => restyle.shape = Some(args::object::<Picture>(value, name, "a name or the result of image()")?.0),
        "size" | "width" => restyle.size = Some(args::size(value, name)?),
        "color" => restyle.color = Some(args::color(value, name)?),
        "opacity" => restyle.opacity = Some(args::share(value, name)?),
        "glow" => restyle.glow = Some(args::share(value, name)?),
        "hitbox" => restyle.hit_radius = Some(args::extent(value, name)?),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Reads a volley whose fields are among `known`, and hands those that no volley has to `extra`.
/// `aim` and `shape` are what it has if it gives none.
pub(super) fn read(
    lua: &Lua,
    options: &Value,
    known: &[&[&'static str]],
    (mut aim, shape): (Aim, Shape),
    mut extra: impl FnMut(&'static str, &Value) -> Result<()>,
) -> Result<Volley> {
    let mut volley = Volley::default();
    let (mut restyle, mut formations) = (Restyle::default(), [None; 6]);
    let mut traits = Traits::default();
    let (mut angle, mut margin, mut warm_up, mut stretch) = (None, None, None, Vec2::ONE);
    let named = |name, value: &Value| {
        match name {
            "angle" => angle = Some(Angle::from_degrees(args::degrees(value, name)?)),
            "speed" => volley.speed = args::number(value, name)?,
            "aim" => aim = if args::flag(value, name)? { Aim::Player } else { Aim::Fixed },
            "motion" => volley.motion = args::object::<Motion>(value, name, "a motion, as in motion:turn(1)")?,
            "offset" => volley.offset = args::number(value, name)?,
            "margin" => margin = Some(args::extent(value, name)?),
            "warmup" => warm_up = Some(args::frames(value, name)?),
            "scaleX" => stretch.x = args::number(value, name)?,
            "scaleY" => stretch.y = args::number(value, name)?,
            _ if read_look(lua, &mut restyle, name, value)? || read_trait(lua, &mut traits, name, value)? => {}
            _ => extra(name, value)?,
        }
        Ok(())
    };
    args::entries(options, known, named, |index, value| {
        let place = formations.get_mut(index).ok_or_else(|| Error::runtime("a volley nests at most 6 formations"))?;
        *place = Some(args::object::<Formation>(value, "an entry without a name", "a formation, such as ring(12)")?);
        Ok(())
    })?;

    let shape = restyle.shape.unwrap_or(shape);
    let natural_color = if shape.index() < Shape::BUILT_IN { Look::default().color } else { Color::WHITE };
    let usual = Look::new(shape, restyle.color.unwrap_or(natural_color));
    let (size, opacity) = (restyle.size.unwrap_or(usual.size), restyle.opacity.unwrap_or(usual.opacity));
    let usual = Style::new(Look { size, opacity, glow: restyle.glow.unwrap_or(usual.glow), ..usual });
    volley.style = Style {
        look: usual.look,
        hit_radius: restyle.hit_radius.unwrap_or(usual.hit_radius),
        margin: margin.unwrap_or(usual.margin),
        warm_up: warm_up.unwrap_or(usual.warm_up),
        source: faults::caller(lua),
    };
    if traits != Traits::default() {
        volley.motion = Motion::new().mark(traits).then(&volley.motion);
    }
    volley.formations.extend(formations.into_iter().flatten());
    volley.angle = angle.unwrap_or(if aim == Aim::Fixed { Angle::DOWN } else { Angle(0) });
    (volley.aim, volley.stretch) = (aim, stretch);
    Ok(volley)
}
