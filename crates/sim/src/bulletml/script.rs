//! A BulletML file in the form that runs: flat code, with every label resolved.

use super::expression::Expression;
use crate::{Error, Style};

/// Bullets further down the family than this look like the last of these generations.
pub(crate) const GENERATIONS: usize = 4;
/// Bullets and emitters go once they are this far outside the field.
pub(crate) const MARGIN: f32 = 64.0;

#[derive(Debug, Default)]
pub(crate) struct Script {
    pub file: String,
    /// The file's content, for replays.
    pub source: Vec<u8>,
    pub code: Vec<Instruction>,
    pub routines: Vec<Routine>,
    pub fires: Vec<Fire>,
    pub bullets: Vec<Bullet>,
    /// Where each top action starts in `code`.
    pub tops: Vec<u32>,
}

impl Script {
    #[cold]
    pub fn error(&self, line: u32, message: impl Into<String>) -> Error {
        Error::new(message).at(&self.file, Some(line))
    }
}

#[derive(Debug)]
pub(crate) struct Instruction {
    pub op: Op,
    pub line: u32,
}

#[derive(Debug)]
pub(crate) enum Op {
    Wait(Expression),
    Fire(Link),
    Change {
        term: Expression,
        goals: Vec<(Channel, Amount)>,
    },
    Vanish,
    /// Starts counting the rounds of a loop.
    Repeat(Expression),
    /// Goes back to this instruction while rounds remain.
    Again(u32),
    Call(Link),
    Return,
    /// Gives up the rest of the frame, between two actions of one bullet.
    Yield,
}

/// An action that can be called.
#[derive(Debug)]
pub(crate) struct Routine {
    pub entry: u32,
    /// It leads into a recursion. BulletML has no way out of one, so its callers need no remembering.
    pub endless: bool,
}

/// A use of a routine, a fire or a bullet.
#[derive(Debug)]
pub(crate) struct Link {
    pub target: usize,
    /// `None` for one written in place, which inherits the parameters around it.
    pub arguments: Option<Vec<Expression>>,
}

#[derive(Debug)]
pub(crate) struct Fire {
    pub course: Course,
    pub bullet: Link,
}

#[derive(Debug)]
pub(crate) struct Bullet {
    pub course: Course,
    /// Where its actions start, if it has any.
    pub entry: Option<u32>,
    /// By generation.
    pub styles: [Style; GENERATIONS],
}

/// What a fire or a bullet says about a shot.
#[derive(Debug)]
pub(crate) struct Course {
    pub direction: Option<Amount>,
    pub speed: Option<Amount>,
}

#[derive(Debug)]
pub(crate) struct Amount {
    pub basis: Basis,
    pub expression: Expression,
}

/// What an [`Amount`] is measured from: its `type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// One of the numbers that make up a velocity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Direction,
    Speed,
    /// What `accel` changes.
    DriftX,
    DriftY,
}
