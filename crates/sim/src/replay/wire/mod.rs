//! What a replay's body holds, in postcard, for each version of the format.
//!
//! A released version's structs never change, and use none of the live types. Each older version is
//! converted to the next, so only the newest meets a [`Replay`].

mod list;
mod v1;
mod v2;

use std::sync::Arc;

use serde::de::DeserializeOwned;

pub(super) use self::list::MAX_ENTRIES;
use super::bundle::{Language, Picture};
use super::format::damaged;
use super::{Bundle, Landmark, Replay, Summary, Tape};
use crate::{Error, Image, Input, Options, Outcome, Result, Revision, Ship, Tuning};

/// The version that is written.
pub(super) const VERSION: u32 = 2;

pub(super) fn write(replay: &Replay) -> Result<Vec<u8>> {
    let Replay { name, practice, options, bundle, tape } = replay.clone();
    let body = v2::Body {
        name,
        practice,
        options: write_options(options)?,
        files: v1::Files {
            language: match bundle.language {
                Language::Luau => v1::Language::Luau,
                Language::BulletMl => v1::Language::BulletMl,
            },
            name: bundle.name,
            source: bundle.source,
            others: bundle.files,
        },
        pictures: bundle.pictures.into_iter().map(write_picture).collect(),
        inputs: tape.inputs.iter().map(|&input| write_input(input)).collect(),
        checks: write_checks(tape),
    };
    let revision = replay.options.revision.number();
    postcard::to_stdvec(&(revision, body)).map_err(|error| Error::new(error.to_string()))
}

pub(super) fn read(version: u32, bytes: &[u8]) -> Result<Replay> {
    let (revision, body) = match version {
        1 => (Revision::FIRST, parse::<v1::Body>(bytes)?.into()),
        2 => {
            let (number, bytes) = postcard::take_from_bytes(bytes).map_err(|_| damaged("it is empty"))?;
            (read_revision(number)?, parse::<v2::Body>(bytes)?)
        }
        _ => return Err(damaged("its format has no version")),
    };
    let v2::Body { name, practice, options, files, pictures, inputs, checks } = body;
    let bundle = Bundle {
        language: match files.language {
            v1::Language::Luau => Language::Luau,
            v1::Language::BulletMl => Language::BulletMl,
        },
        name: files.name,
        source: files.source,
        files: files.others,
        pictures: pictures.into_iter().map(read_picture).collect::<Result<_>>()?,
    };
    let tape = read_tape(inputs.into_iter().map(read_input).collect::<Result<_>>()?, checks);
    Ok(Replay { name, practice, options: read_options(options, revision)?, bundle, tape })
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((body, [])) => Ok(body),
        _ => Err(damaged("its content is not laid out as a replay's")),
    }
}

fn read_revision(number: u32) -> Result<Revision> {
    let current = Revision::CURRENT.number();
    Revision::numbered(number).ok_or_else(|| match number {
        0 => damaged("its rules have no revision"),
        _ => Error::new(format!(
            "the replay is from a newer Tamayoke: its rules are revision {number}, and this one knows {current}"
        )),
    })
}

fn write_options(options: Options) -> Result<v1::Options> {
    let Options { seed, rank, params, ship, power, lives, bombs, invincible, rand, looping, tuning: _, revision: _ } =
        options;
    let ship = ship.filter(|ship| **ship != Ship::default()).map(|ship| ship.source.clone());
    if ship.as_ref().is_some_and(Vec::is_empty) {
        return Err(Error::new("only a ship made from a script can be recorded"));
    }
    Ok(v1::Options { seed, rank, params, ship, power, lives, bombs, invincible, rand, looping })
}

fn read_options(options: v1::Options, revision: Revision) -> Result<Options> {
    let v1::Options { seed, rank, params, ship, power, lives, bombs, invincible, rand, looping } = options;
    let (ship, tuning) = (ship.map(|source| read_ship(&source, revision)).transpose()?, Tuning::default());
    Ok(Options { seed, rank, params, ship, power, lives, bombs, invincible, rand, looping, tuning, revision })
}

#[cfg(feature = "luau")]
fn read_ship(source: &[u8], revision: Revision) -> Result<Arc<Ship>> {
    let ship = Ship::from_luau_under("ship.luau", source, revision);
    ship.map(Arc::new).map_err(|error| damaged(&format!("its ship does not load: {error}")))
}

#[cfg(not(feature = "luau"))]
fn read_ship(_: &[u8], _: Revision) -> Result<Arc<Ship>> {
    Err(Error::new("this build cannot run Luau"))
}

fn write_input(input: Input) -> u32 {
    let Input { left, right, up, down, focus, shoot, bomb, carry_on, special } = input;
    v2::pack([left, right, up, down, focus, shoot, bomb, carry_on, special])
}

fn read_input(bits: u32) -> Result<Input> {
    let [left, right, up, down, focus, shoot, bomb, carry_on, special] =
        std::array::from_fn(|bit| bits >> bit & 1 == 1);
    let input = Input { left, right, up, down, focus, shoot, bomb, carry_on, special };
    if write_input(input) == bits { Ok(input) } else { Err(damaged("it holds a button that its rules lack")) }
}

fn write_picture(Picture { path, key, image }: Picture) -> v2::Picture {
    let before = [0; 4].iter().chain(&*image.rgba);
    let differences = image.rgba.iter().zip(before).map(|(byte, before)| byte.wrapping_sub(*before)).collect();
    v2::Picture { path, key, width: image.width, height: image.height, differences }
}

fn read_picture(v2::Picture { path, key, width, height, differences }: v2::Picture) -> Result<Picture> {
    let fits = [width, height].iter().all(|side| (1..=Image::MAX_SIDE).contains(side));
    if !fits || differences.len() != 4 * (width * height) as usize {
        return Err(damaged("a picture has the wrong size"));
    }
    let mut rgba = differences;
    (4..rgba.len()).for_each(|index| rgba[index] = rgba[index].wrapping_add(rgba[index - 4]));
    Ok(Picture { path, key, image: Image { width, height, rgba: rgba.into(), name: None } })
}

fn write_checks(tape: Tape) -> v1::Checks {
    let Tape { inputs: _, marks, checkpoints, last_fingerprint, landmarks, summary } = tape;
    let landmark = |landmark| match landmark {
        Landmark::Stage(number) => v1::Landmark::Stage(number),
        Landmark::Phase => v1::Landmark::Phase,
        Landmark::Miss => v1::Landmark::Miss,
    };
    let landmarks = landmarks.into_iter().map(|(frame, found)| (frame, landmark(found))).collect();
    let outcome = match summary.outcome {
        Outcome::Playing => v1::Outcome::Playing,
        Outcome::Cleared => v1::Outcome::Cleared,
        Outcome::GameOver => v1::Outcome::GameOver,
    };
    let (score, misses) = (summary.score, summary.misses);
    v1::Checks { marks, checkpoints, last_fingerprint, landmarks, score, misses, outcome }
}

fn read_tape(inputs: Vec<Input>, checks: v1::Checks) -> Tape {
    let v1::Checks { marks, checkpoints, last_fingerprint, landmarks, score, misses, outcome } = checks;
    let landmark = |landmark| match landmark {
        v1::Landmark::Stage(number) => Landmark::Stage(number),
        v1::Landmark::Phase => Landmark::Phase,
        v1::Landmark::Miss => Landmark::Miss,
    };
    let landmarks = landmarks.into_iter().map(|(frame, found)| (frame, landmark(found))).collect();
    let outcome = match outcome {
        v1::Outcome::Playing => Outcome::Playing,
        v1::Outcome::Cleared => Outcome::Cleared,
        v1::Outcome::GameOver => Outcome::GameOver,
    };
    Tape { inputs, marks, checkpoints, last_fingerprint, landmarks, summary: Summary { score, misses, outcome } }
}
