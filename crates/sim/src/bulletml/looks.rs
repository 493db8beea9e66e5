//! BulletML says nothing of looks, so these are chosen to tell a pattern's bullets apart.

use std::collections::HashMap;

use roxmltree::Node;

use super::compile::label;
use super::script::{GENERATIONS, MARGIN};
use crate::hash::StateHash;
use crate::{Color, Look, Shape, Source, Style};

/// Neighbours contrast, and still look well together.
const PALETTE: [&str; 9] = ["cyan", "pink", "gold", "violet", "teal", "orange", "blue", "red", "lime"];
/// Steps through the palette from one generation to the next.
const GENERATION_STRIDE: usize = 4;

/// What a bullet does, which its shape hints at.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Plain,
    Steering,
    Firing,
}

impl Role {
    fn of(bullet: Node) -> Self {
        let has = |names: &[&str]| bullet.descendants().any(|node| names.contains(&node.tag_name().name()));
        if has(&["fire", "fireRef", "actionRef"]) {
            Self::Firing
        } else if has(&["changeDirection", "changeSpeed", "accel"]) {
            Self::Steering
        } else {
            Self::Plain
        }
    }

    /// Names and sizes. They are small, as BulletML patterns are dense.
    fn shapes(self) -> &'static [(&'static str, f32)] {
        match self {
            Self::Plain => &[("rice", 14.0), ("orb", 11.0), ("crystal", 15.0), ("petal", 14.0)],
            Self::Steering => &[("kunai", 16.0), ("arrow", 15.0), ("talisman", 14.0)],
            Self::Firing => &[("ring", 16.0), ("star", 18.0), ("orb", 16.0)],
        }
    }
}

/// Hands out looks for one file.
pub(super) struct Looks<'a> {
    /// Where this file starts in the palette and the shapes, so that files differ too.
    offset: usize,
    kinds: HashMap<(&'a str, Role), usize>,
}

impl<'a> Looks<'a> {
    pub fn new(labels: impl Iterator<Item = &'a str>) -> Self {
        let mut hash = StateHash::default();
        labels.flat_map(str::bytes).for_each(|byte| hash.word(byte));
        Self { offset: usize::from(hash.finish() as u16), kinds: HashMap::new() }
    }

    /// A bullet without a label goes by the nearest one around it, so a fan written shot by shot matches.
    pub fn dress(&mut self, bullet: Node<'a, '_>, line: u32) -> [Style; GENERATIONS] {
        let (name, role) = (bullet.ancestors().find_map(label).unwrap_or_default(), Role::of(bullet));
        let unused = self.offset + self.kinds.len();
        let kind = *self.kinds.entry((name, role)).or_insert(unused);
        let (shape, size) = role.shapes()[kind % role.shapes().len()];
        let shape = Shape::parse(shape).unwrap_or(Shape::ORB);
        let named = named_color(name);
        std::array::from_fn(|generation| {
            let turn = || Color::parse(PALETTE[(kind + generation * GENERATION_STRIDE) % PALETTE.len()]).ok();
            let style = Style::new(Look { size, ..Look::new(shape, named.or_else(turn).unwrap_or(Color::WHITE)) });
            // A bullet often steers by replacing itself, which must not keep it harmless.
            let warm_up = if generation == 0 { style.warm_up } else { 0 };
            Style { margin: MARGIN, warm_up, source: Source { file: 0, line }, ..style }
        })
    }
}

/// The colour that a label such as `blueSeed` starts with.
fn named_color(label: &str) -> Option<Color> {
    let starts = |name: &str| label.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    Color::NAMED.into_iter().find_map(|(name, color)| starts(name).then_some(color))
}
