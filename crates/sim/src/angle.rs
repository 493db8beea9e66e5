//! Headings as wrapping fractions of a turn, with a sine that is the same on every processor.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use glam::Vec2;

pub(crate) const QUARTER_TURN: u32 = 1 << 30;
pub(crate) const HALF_TURN: u32 = 1 << 31;
const UNITS_PER_DEGREE: f64 = (1_u64 << 32) as f64 / 360.0;

/// A direction in 2⁻³² of a turn: 0 points right, and angles grow clockwise (y is down).
///
/// Sums wrap, so turning is exact however long it goes on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(pub u32);

impl Angle {
    /// Straight down the screen.
    pub const DOWN: Self = Self(QUARTER_TURN);

    /// The nearest angle to any number of degrees.
    #[inline]
    pub fn from_degrees(degrees: f64) -> Self {
        let units = degrees * UNITS_PER_DEGREE;
        Self((units + 0.5_f64.copysign(units)) as i64 as u32)
    }

    /// The direction of `vector`; 0 for the zero vector.
    pub fn of(vector: Vec2) -> Self {
        // Adding zero turns -0 into 0, which `atan2` would tell apart.
        Self::from_degrees(libm::atan2(f64::from(vector.y) + 0.0, f64::from(vector.x) + 0.0).to_degrees())
    }

    /// [`Self::of`] to within a thousandth of a degree, which is enough for drawing, in a form that vectorises.
    #[inline(always)]
    pub(crate) fn roughly_of(vector: Vec2) -> Self {
        let (x, y) = (vector.x.abs(), vector.y.abs());
        let slope = if x < y { x / y } else { y / x };
        let square = slope * slope;
        // An odd polynomial fitted to the arctangent, in turns.
        let turns = slope
            * ((((0.003_317_68 * square + -0.013_553_09) * square + 0.028_673_25) * square + -0.052_569_84) * square
                + 0.159_133_67);
        // From 1 to 2, a float's fraction is a fixed-point number.
        let octant = (turns + 1.0).to_bits() << 9;
        let quadrant = if x < y { QUARTER_TURN.wrapping_sub(octant) } else { octant };
        let half = if vector.x < 0.0 { HALF_TURN.wrapping_sub(quadrant) } else { quadrant };
        Self(if vector.y < 0.0 { half.wrapping_neg() } else { half })
    }

    /// `part` out of `parts` equal steps of a turn.
    pub fn fraction(part: u32, parts: u32) -> Self {
        Self(((u64::from(part) << 32) / u64::from(parts.max(1))) as u32)
    }

    /// Degrees, from 0 up to 360.
    pub fn degrees(self) -> f64 {
        f64::from(self.0) / UNITS_PER_DEGREE
    }

    /// The unit vector `(cos, sin)`: within 10⁻⁶, and exact at right angles.
    #[inline]
    pub fn direction(self) -> Vec2 {
        let (cos, sin) = half_turn_cos_sin((self.0 << 1) as i32 as f32);
        let flip = self.0.wrapping_add(QUARTER_TURN) & HALF_TURN;
        Vec2::new(f32::from_bits(cos.to_bits() ^ flip), f32::from_bits(sin.to_bits() ^ flip))
    }

    /// This angle turned the short way toward `goal`, by no more than `most`.
    pub fn toward(self, goal: Self, most: Self) -> Self {
        let most = most.0.min(HALF_TURN - 1) as i32;
        self + Self(((goal - self).0 as i32).clamp(-most, most) as u32)
    }

    /// This heading after a bounce off a wall that lies along `wall`.
    pub fn reflected(self, wall: Self) -> Self {
        wall + wall - self
    }
}

/// Cosine and sine of an angle from -90° to 90°, given as -2³¹ to 2³¹, for scalars and vectors alike.
///
/// Minimax fits, factored around `t² - 1` so that both ends and the middle are exact.
#[inline(always)]
pub(crate) fn half_turn_cos_sin<T>(doubled_units: T) -> (T, T)
where
    T: Copy + Mul<T, Output = T> + Mul<f32, Output = T> + Add<f32, Output = T>,
{
    let t = doubled_units * (1.0 / HALF_TURN as f32);
    let square = t * t;
    let edge = square + -1.0;
    let cos = edge * (((square * 0.000_858_199_5 + -0.019_953_232) * square + 0.233_698_7) * square + -1.0);
    let sin = t * (edge * ((square * -0.004_322_587_5 + 0.075_095_765) * square + -0.570_790_35) + 1.0);
    (cos, sin)
}

impl Add for Angle {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl AddAssign for Angle {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Angle {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn directions_are_within_a_millionth() {
        for units in (0..=u32::MAX).step_by(40_009) {
            let (sin, cos) = Angle(units).degrees().to_radians().sin_cos();
            let error = Angle(units).direction().as_dvec2() - glam::dvec2(cos, sin);
            assert!(error.abs().max_element() < 1e-6, "{units}: {error}");
        }
    }

    #[test]
    fn rough_angles_are_within_a_thousandth_of_a_degree() {
        for angle in (0..=u32::MAX).step_by(400_009).map(Angle) {
            for length in [1e-9, 3.0, 1e6] {
                let error = (Angle::roughly_of(angle.direction() * length) - angle).0.cast_signed().unsigned_abs();
                assert!(Angle(error).degrees() < 1e-3, "{angle:?}");
            }
        }
    }

    #[test]
    fn right_angles_are_exact() {
        for (degrees, direction) in [(0.0, Vec2::X), (90.0, Vec2::Y), (180.0, Vec2::NEG_X), (-90.0, Vec2::NEG_Y)] {
            assert_eq!(Angle::from_degrees(degrees).direction(), direction);
            assert_eq!(Angle::of(direction), Angle::from_degrees(degrees));
        }
    }

    #[test]
    fn turning_takes_the_short_way() {
        let [from, goal, most] = [350.0, 20.0, 15.0].map(Angle::from_degrees);
        assert!((from.toward(goal, most).degrees() - 5.0).abs() < 1e-6);
        assert_eq!(from.toward(goal, most + most + most), goal);
    }
}
