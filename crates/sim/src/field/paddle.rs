//! Paddles: when a bullet meets one, and how it leaves. Pong and the paddle bomb share this.

use glam::{Vec2, Vec2Swizzles};

use super::leg::{Leg, between};
use crate::Angle;
use crate::hash::StateHash;

/// A swinging paddle sends nothing further than this from straight out, so nothing runs along it.
const STEEPEST_DEGREES: f64 = 70.0;
/// A turn is taken in steps no larger than this,
const STEP_RADIANS: f32 = 0.01;
/// in each of which a bullet's path, as the paddle sees it, strays no further than this from straight.
const STRAY: f32 = 0.01;
/// A bullet that rounding left this far inside a paddle is on its surface.
const TOLERANCE: f32 = 0.005;
/// Even a point and a line keep this far apart, so that rounding never changes the side.
const LEAST_GAP: f32 = 0.05;

/// A bar that reflects, on both faces and both ends, bullets that bounce off [`Sides::PADDLES`](crate::Sides::PADDLES).
///
/// In each tick it moves evenly from where it was to where it has been set, and turns the short way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paddle {
    /// Its middle. Set this to move it.
    pub position: Vec2,
    /// Its middle when bullets last moved.
    pub previous: Vec2,
    /// The direction it lies along. Set this to turn it.
    pub angle: Angle,
    /// That direction when bullets last moved.
    pub previous_angle: Angle,
    /// From end to end.
    pub length: f32,
    /// From face to face.
    pub thickness: f32,
    /// The degrees by which a bullet is turned toward an end, for each unit that it struck off centre.
    pub swing: f32,
    /// The number by which a script finds it again; 0 for one that no script made.
    pub tag: u64,
}

/// A bullet meeting a paddle.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    /// How far along the bullet's leg.
    pub share: f32,
    /// Up to this share of the leg, the paddle turns too little to matter.
    pub steady_until: f32,
    /// Where the bullet is then.
    pub position: Vec2,
    /// Straight out of the surface.
    pub outward: Angle,
    /// How far off centre it struck a face, clockwise of `outward`; `None` on an end.
    pub offset: Option<f32>,
    /// `outward` in the paddle's own frame, where x is along it.
    normal: Vec2,
}

impl Paddle {
    /// A paddle at rest, 10 thick, with Pong's swing of a third of a degree a unit.
    pub fn swinging(position: Vec2, angle: Angle, length: f32) -> Self {
        let (previous, previous_angle) = (position, angle);
        Self { position, previous, angle, previous_angle, length, thickness: 10.0, swing: 1.0 / 3.0, tag: 0 }
    }

    /// The direction it lies along, `time` of the way through the tick.
    pub fn angle_at(&self, time: f32) -> Angle {
        self.previous_angle + Angle((f64::from(self.turn()) * f64::from(time)) as i32 as u32)
    }

    /// How far from its middle, in x and y, a bullet that touched it can now be, given bounds on radius and speed.
    #[inline]
    pub(super) fn sweep(&self, radius: f32, speed: f32) -> Vec2 {
        let (along, half) = (self.angle.direction().abs(), self.half(radius));
        let turned = half.element_sum() * self.radians_turned().min(2.0);
        along * half.x + along.yx() * half.y + turned + (self.position - self.previous).abs() + speed
    }

    /// Where a bullet of `radius` on `leg` first meets it. Without `ends`, one that comes in at an end meets a face.
    #[inline]
    pub(super) fn touch(&self, leg: Leg, radius: f32, ends: bool) -> Option<Touch> {
        let moved = (self.position - self.previous).abs() + (leg.to - leg.from).abs();
        let is_near = (leg.to - self.position).abs().cmple(moved + self.half(radius).element_sum()).all();
        if is_near { self.touch_exactly(leg, radius, ends) } else { None }
    }

    /// Works in the paddle's own frame, so that a fast paddle catches bullets as surely as a still one.
    fn touch_exactly(&self, leg: Leg, radius: f32, ends: bool) -> Option<Touch> {
        let (time, turn) = (leg.end - leg.start, self.radians_turned() * (leg.end - leg.start));
        let travel = (leg.to - leg.from - (self.position - self.previous) * time).length();
        let stray = turn * (travel / 4.0 + turn * self.half(radius).x / 8.0);
        let steps = (turn / STEP_RADIANS).max((stray / STRAY).sqrt()) as u32 + 1;
        let mut before = (0.0, self.seen(leg.from, leg.start));
        (1..=steps).find_map(|step| {
            let steady_until = step as f32 / steps as f32;
            let to = self.seen(leg.place(steady_until), leg.time(steady_until));
            let (begun, from) = std::mem::replace(&mut before, (steady_until, to));
            let (part, normal) = entry([from, to], self.half(radius), ends)?;
            let share = begun + (steady_until - begun) * part;
            let (place, time) = (leg.place(share), leg.time(share));
            let outward = self.angle_at(time) + quarter_turns(normal);
            let offset = (normal.x == 0.0).then(|| between([from, to], part).dot(normal.perp()));
            let touch = Touch { share, steady_until, position: place, outward, offset, normal };
            Some(Touch {
                position: if part > 0.0 { self.push_out(&touch, place, time, radius) } else { place },
                ..touch
            })
        })
    }

    /// `point`, or else its place on the surface that was touched, if that has passed it by `time`.
    pub(super) fn push_out(&self, touch: &Touch, point: Vec2, time: f32, radius: f32) -> Vec2 {
        let depth = self.half(radius).dot(touch.normal.abs()) - self.seen(point, time).dot(touch.normal);
        point + self.angle_at(time).direction().rotate(touch.normal) * depth.max(0.0)
    }

    /// The direction in which a bullet leaves, given its `reflected` one and how far off centre it struck.
    pub(super) fn swung(&self, outward: Angle, offset: Option<f32>, reflected: Angle) -> Angle {
        let Some(offset) = offset.filter(|_| self.swing != 0.0) else { return reflected };
        let swung = reflected + Angle::from_degrees(f64::from(offset * self.swing));
        outward.toward(swung, Angle::from_degrees(STEEPEST_DEGREES))
    }

    pub(crate) fn hash(&self, hash: &mut StateHash) {
        let Self { position, previous, angle, previous_angle, length, thickness, swing, tag } = *self;
        hash.floats([position.x, position.y, previous.x, previous.y, length, thickness, swing]);
        hash.words([angle.0.into(), previous_angle.0.into(), tag]);
    }

    /// Half the length and thickness of the rectangle that the centre of a bullet of `radius` stays out of.
    #[inline]
    fn half(&self, radius: f32) -> Vec2 {
        (Vec2::new(self.length, self.thickness) / 2.0 + radius).max(Vec2::splat(LEAST_GAP))
    }

    #[inline]
    fn turn(&self) -> i32 {
        (self.angle - self.previous_angle).0 as i32
    }

    #[inline]
    fn radians_turned(&self) -> f32 {
        self.turn().unsigned_abs() as f32 * (std::f32::consts::PI / (1_u32 << 31) as f32)
    }

    /// `point` in the paddle's own frame at `time`.
    #[inline]
    fn seen(&self, point: Vec2, time: f32) -> Vec2 {
        let (along, offset) = (self.angle_at(time).direction(), point - between([self.previous, self.position], time));
        Vec2::new(along.dot(offset), along.perp_dot(offset))
    }
}

/// How far along `path` it runs into the rectangle that reaches `half` from the origin, and the way out there.
fn entry(path @ [from, to]: [Vec2; 2], half: Vec2, ends: bool) -> Option<(f32, Vec2)> {
    let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        let run = to[axis] - from[axis];
        if run == 0.0 && from[axis].abs() > half[axis] {
            return None;
        } else if run != 0.0 {
            let [near, far] = [-1.0, 1.0].map(|side| (side * half[axis].copysign(run) - from[axis]) / run);
            (enters, leaves) = (enters.max(near), leaves.min(far));
        }
    }
    if enters > leaves {
        return None;
    }
    let point = between(path, enters);
    let depth = half - point.abs();
    let axis = usize::from(!ends || depth.x > 2.0 * TOLERANCE || depth.y <= 2.0 * TOLERANCE);
    // One that is fired from the middle belongs to the side that it flies to.
    let side = if point[axis].abs() < TOLERANCE { to[axis] } else { point[axis] };
    let mut normal = Vec2::ZERO;
    normal[axis] = if side < 0.0 { -1.0 } else { 1.0 };
    (to.dot(normal) < point.dot(normal).min(half[axis] - TOLERANCE)).then_some((enters, normal))
}

/// The direction of a unit vector along an axis.
fn quarter_turns(normal: Vec2) -> Angle {
    let quarters = if normal.x == 0.0 { 2.0 - normal.y } else { 1.0 - normal.x };
    Angle(Angle::DOWN.0 * quarters as u32)
}
