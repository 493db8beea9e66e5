//! What drawing reads of a chunk's bullets, in columns, so that it can be read with vector instructions.

use glam::Vec2;

use super::columns::{Column, Group, Kept, Slots};
use crate::{Angle, Color, Look, Shape};

/// What kind of thing a bullet is, for drawing and for collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// An ordinary bullet with a round hitbox.
    Round,
    /// A segment of a curved laser. It reaches back to where it stood a tick ago, where the next one is.
    Link,
    /// A segment of a straight laser, centred on its position and lying along its heading.
    Rod,
    /// A segment of a beam: a rod that shows as a thin line while it is harmless.
    Beam,
}

impl Form {
    /// From the middle of a rod to its end; zero for other forms.
    #[inline]
    pub(crate) fn half_length(self, heading: Angle, length: f32) -> Vec2 {
        match self {
            Self::Round | Self::Link => Vec2::ZERO,
            Self::Rod | Self::Beam => heading.direction() * (length / 2.0),
        }
    }
}

/// One bullet's entry in [`Skins`].
#[derive(Clone, Copy)]
pub(crate) struct Skin {
    pub look: Look,
    pub form: Form,
    /// A rod's or a beam segment's length.
    pub length: f32,
    pub born: u32,
    /// It is lethal after this tick,
    pub harmless_until: u32,
    /// and before this one.
    pub fades_at: u32,
}

#[derive(Clone, Default)]
#[repr(C)]
pub(crate) struct Skins {
    sizes: Column<f32>,
    /// Shape, opacity and glow.
    pictures: Column<u32>,
    colors_and_forms: Column<u32>,
    born: Column<u32>,
    harmless_until: Column<u32>,
    lengths: Group<u32, 1>,
    /// Inverted, so that never is zero.
    fades_at: Group<u32, 1>,
    range: Range,
}

/// Bounds on all the skins of a chunk, by which drawing picks the least work that serves. They only widen,
/// until the chunk closes its gaps.
#[derive(Clone, Copy)]
struct Range {
    /// The bits of size, picture and form that some have, and that all have.
    some: [u32; 3],
    all: [u32; 3],
    last_harmless: u32,
    first_fade: u32,
}

impl Default for Range {
    fn default() -> Self {
        Self { some: [0; 3], all: [u32::MAX; 3], last_harmless: 0, first_fade: u32::MAX }
    }
}

impl Range {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self {
            some: std::array::from_fn(|index| self.some[index] | other.some[index]),
            all: std::array::from_fn(|index| self.all[index] & other.all[index]),
            last_harmless: self.last_harmless.max(other.last_harmless),
            first_fade: self.first_fade.min(other.first_fade),
        }
    }

    #[inline(always)]
    fn of(Skin { look, form, harmless_until, fades_at, .. }: Skin) -> Self {
        let bits = [look.size.to_bits(), picture(look), form as u32];
        Self { some: bits, all: bits, last_harmless: harmless_until, first_fade: fades_at }
    }
}

#[inline(always)]
fn picture(look: Look) -> u32 {
    u32::from(look.shape.0) | u32::from(look.opacity) << 16 | u32::from(look.glow) << 24
}

impl Skins {
    /// Where what follows the columns starts.
    pub const COLUMNS_SIZE: usize = std::mem::offset_of!(Self, lengths);

    /// Reads a slot's skin, with no branch. Once inlined, the fields that go unused cost nothing.
    #[inline(always)]
    pub fn reader(&self) -> impl Fn(usize) -> Skin + Copy {
        let (lengths, fades_at) = (self.lengths.or_zeros(), self.fades_at.or_zeros());
        #[inline(always)]
        move |slot| {
            let (picture, [red, green, blue, form]) = (self.pictures[slot], self.colors_and_forms[slot].to_le_bytes());
            Skin {
                look: Look {
                    size: self.sizes[slot],
                    shape: Shape(picture as u16),
                    color: Color([red, green, blue]),
                    opacity: (picture >> 16) as u8,
                    glow: (picture >> 24) as u8,
                },
                form: match form & 3 {
                    0 => Form::Round,
                    1 => Form::Link,
                    2 => Form::Rod,
                    _ => Form::Beam,
                },
                length: f32::from_bits(lengths[slot]),
                born: self.born[slot],
                harmless_until: self.harmless_until[slot],
                fades_at: !fades_at[slot],
            }
        }
    }

    #[inline(always)]
    pub fn get(&self, slot: usize) -> Skin {
        self.reader()(slot)
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, skin: Skin) {
        let [red, green, blue] = skin.look.color.0;
        self.sizes[slot] = skin.look.size;
        self.pictures[slot] = picture(skin.look);
        self.colors_and_forms[slot] = u32::from_le_bytes([red, green, blue, skin.form as u8]);
        self.born[slot] = skin.born;
        self.harmless_until[slot] = skin.harmless_until;
        self.lengths.set(slot, [skin.length.to_bits()]);
        self.fades_at.set(slot, [!skin.fades_at]);
        self.range = self.range.and(Range::of(skin));
    }

    /// Whether all are known to be lethal in tick `now`, and so to have moved in it.
    #[inline]
    pub fn are_lethal(&self, now: u32) -> bool {
        self.range.last_harmless < now && now < self.range.first_fade
    }

    /// Whether all are known to have one size, shape, opacity, glow and form.
    #[inline]
    pub fn are_alike(&self) -> bool {
        self.range.some == self.range.all
    }

    /// Whether all are known to have one shape.
    #[inline]
    pub fn share_a_shape(&self) -> bool {
        self.range.some[1] as u16 == self.range.all[1] as u16
    }

    /// The form that all are known to have.
    #[inline]
    pub fn shared_form(&self) -> Option<Form> {
        (self.range.some[2] == self.range.all[2]).then(|| self.get(0).form)
    }
}

impl Slots for Skins {
    fn squeeze(&mut self, kept: &Kept) {
        self.sizes.squeeze(kept);
        for column in [&mut self.pictures, &mut self.colors_and_forms, &mut self.born, &mut self.harmless_until] {
            column.squeeze(kept);
        }
        self.lengths.squeeze(kept);
        self.fades_at.squeeze(kept);
        let ranges = (0..kept.slots.len().min(self.sizes.len())).map(self.reader()).map(Range::of);
        self.range = ranges.fold(Range::default(), Range::and);
    }

    fn append(&mut self, at: usize, other: &mut Self, count: usize) {
        self.sizes.append(at, &mut other.sizes, count);
        self.pictures.append(at, &mut other.pictures, count);
        self.colors_and_forms.append(at, &mut other.colors_and_forms, count);
        self.born.append(at, &mut other.born, count);
        self.harmless_until.append(at, &mut other.harmless_until, count);
        self.lengths.append(at, &mut other.lengths, count);
        self.fades_at.append(at, &mut other.fades_at, count);
        self.range = self.range.and(std::mem::take(&mut other.range));
    }
}
