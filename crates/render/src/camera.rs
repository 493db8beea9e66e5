//! The mapping between the world and the target's pixels.

use glam::{Affine2, Mat2, UVec2, Vec2};

/// A rectangle of the target, in pixels from its top-left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top-left corner.
    pub origin: Vec2,
    /// The width and height.
    pub size: Vec2,
}

impl Rect {
    /// The middle of the rectangle.
    pub fn center(&self) -> Vec2 {
        self.origin + self.size / 2.0
    }
}

/// Shows a part of the world, as large as fits and undistorted, in a part of the target.
/// In both, x runs right and y runs down.
///
/// ```
/// use tamayoke_render::{Camera, uvec2, vec2};
///
/// let camera = Camera::new(vec2(400.0, 300.0), uvec2(1000, 600));
/// assert_eq!(camera.viewport().origin, vec2(100.0, 0.0));
/// assert_eq!(camera.screen_to_world(vec2(900.0, 600.0)), vec2(400.0, 300.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world point in the middle of the viewport.
    pub center: Vec2,
    /// How much of the world is in view at zoom 1. Its shape is the viewport's.
    pub size: Vec2,
    /// The magnification; 2 shows half as much of the world each way.
    pub zoom: f32,
    /// The camera's clockwise turn in radians. The world seems to turn the other way.
    pub rotation: f32,
    /// The part of the target that the viewport is fitted into.
    pub area: Rect,
    /// The size in pixels of the texture that is drawn to.
    pub target: UVec2,
}

impl Camera {
    /// Shows the world from the origin to `size`, letterboxed in a `target` of so many pixels.
    pub fn new(size: Vec2, target: UVec2) -> Self {
        let area = Rect { origin: Vec2::ZERO, size: target.as_vec2() };
        Self { center: size / 2.0, size, zoom: 1.0, rotation: 0.0, area, target }
    }

    /// A camera whose world units are the target's pixels.
    pub fn pixels(target: UVec2) -> Self {
        Self::new(target.as_vec2(), target)
    }

    /// Fits the picture into `area` and not into the whole target.
    #[must_use]
    pub fn within(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// The letterboxed rectangle that sprites are drawn in and clipped to.
    pub fn viewport(&self) -> Rect {
        let size = self.size * self.fit();
        Rect { origin: self.area.center() - size / 2.0, size }
    }

    /// How many pixels one world unit spans.
    pub fn scale(&self) -> f32 {
        self.fit() * self.zoom
    }

    /// The pixel at which a world point shows.
    pub fn world_to_screen(&self, point: Vec2) -> Vec2 {
        self.offset_to_screen().transform_point2(point - self.center)
    }

    /// The world point that shows at a pixel, such as the cursor's.
    pub fn screen_to_world(&self, pixel: Vec2) -> Vec2 {
        self.center + Mat2::from_angle(self.rotation) * (pixel - self.area.center()) / self.scale()
    }

    /// Takes a world offset from `center` to a pixel.
    pub(crate) fn offset_to_screen(&self) -> Affine2 {
        let scale = Vec2::splat(self.scale());
        Affine2::from_scale_angle_translation(scale, -self.rotation, self.area.center())
    }

    fn fit(&self) -> f32 {
        let fit = (self.area.size / self.size).min_element();
        if fit.is_finite() { fit.max(0.0) } else { 0.0 }
    }
}
