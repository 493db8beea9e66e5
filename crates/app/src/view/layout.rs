//! Where the playfield and the panels go in a picture of any size.

use glam::{UVec2, Vec2, vec2};
use tamayoke_render::Rect;

/// The smallest picture, in HUD units, that the HUD is designed for.
const DESIGN: Vec2 = vec2(900.0, 720.0);
/// The same without panels.
const BARE_DESIGN: Vec2 = vec2(600.0, 720.0);
/// The width of a panel, in HUD units.
pub const PANEL: f32 = 230.0;
/// The width of a menu's column, in HUD units.
pub const COLUMN: f32 = 440.0;
/// The room for the field beside a menu, and all that the two need.
const MENU_FIELD: Vec2 = vec2(583.0, 680.0);
const MENU_DESIGN: Vec2 = vec2(1160.0, 720.0);
const MARGIN: f32 = 20.0;
const COURT_MARGIN: f32 = 96.0;
const GUTTER: f32 = 40.0;

/// What surrounds the bullets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surroundings {
    /// The backdrop, with room beside the field for the HUD's panels.
    Panels,
    /// The backdrop, with room left of the field for a menu.
    Menu,
    /// The backdrop, with room above and below the field.
    Court,
    /// The backdrop, with the field as large as fits.
    Field,
    /// Black and no bloom, with the field as large as fits.
    Plain,
}

/// The places of things in one picture.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Layout {
    /// Pixels to one HUD unit; 1 at 1280 × 720.
    pub unit: f32,
    /// The playfield, in whole pixels.
    pub field: Rect,
    /// The top left corner of the panel right of the field, in HUD units.
    pub right: Option<Vec2>,
    /// The same for the left panel, which only a wide picture has room for.
    pub left: Option<Vec2>,
}

impl Layout {
    /// The layout for a field of `field` units in these surroundings.
    pub fn new(surroundings: Surroundings, picture: UVec2, field: Vec2) -> Self {
        match surroundings {
            Surroundings::Panels => Self::with_panels(picture, field),
            Surroundings::Menu => Self::with_menu(picture, field),
            Surroundings::Court => Self::court(picture, field),
            Surroundings::Field | Surroundings::Plain => Self::bare(picture, field),
        }
    }

    /// A field of `field` units, as large as fits with nothing beside it.
    pub fn bare(picture: UVec2, field: Vec2) -> Self {
        let picture = picture.as_vec2();
        let size = fit(field, picture);
        let field = Rect { origin: ((picture - size) / 2.0).floor(), size };
        Self { unit: (picture / BARE_DESIGN).min_element(), field, right: None, left: None }
    }

    /// A field of `field` units with room for a line of figures above it and of keys below.
    pub fn court(picture: UVec2, field: Vec2) -> Self {
        let picture = picture.as_vec2();
        let unit = (picture / DESIGN).min_element();
        let size = fit(field, picture - vec2(2.0 * MARGIN, 2.0 * COURT_MARGIN) * unit);
        let field = Rect { origin: ((picture - size) / 2.0).floor().max(Vec2::ZERO), size };
        Self { unit, field, right: None, left: None }
    }

    /// A field of `field` units with the HUD's panels beside it.
    pub fn with_panels(picture: UVec2, field: Vec2) -> Self {
        let picture = picture.as_vec2();
        let unit = (picture / DESIGN).min_element();
        let beside = (PANEL + GUTTER) * unit;
        let size = fit(field, picture - vec2(beside, 0.0) - 2.0 * MARGIN * unit);
        let both = size.x + 2.0 * (beside + MARGIN * unit) <= picture.x;
        let min = ((picture - size - vec2(if both { 0.0 } else { beside }, 0.0)) / 2.0).floor();
        let top = (picture.y / unit - DESIGN.y) / 2.0 + MARGIN;
        Self {
            unit,
            field: Rect { origin: min.max(Vec2::ZERO), size },
            right: Some(vec2((min.x + size.x) / unit + GUTTER, top)),
            left: both.then_some(vec2(min.x / unit - GUTTER - PANEL, top)),
        }
    }

    /// A field of `field` units, with a menu's column in place of the left panel.
    pub fn with_menu(picture: UVec2, field: Vec2) -> Self {
        let picture = picture.as_vec2();
        let unit = (picture / MENU_DESIGN).min_element();
        let whole = MENU_FIELD + vec2(COLUMN + 2.0 * GUTTER, 0.0);
        let left = (picture / unit - whole) / 2.0;
        let size = fit(field, MENU_FIELD * unit);
        let origin = ((left + whole - MENU_FIELD / 2.0) * unit - size / 2.0).floor().max(Vec2::ZERO);
        Self { unit, field: Rect { origin, size }, right: None, left: Some(left) }
    }

    /// The playfield in HUD units.
    pub fn field_in_units(&self) -> Rect {
        Rect { origin: self.field.origin / self.unit, size: self.field.size / self.unit }
    }
}

fn fit(field: Vec2, room: Vec2) -> Vec2 {
    (field * (room / field).min_element()).round().max(Vec2::ONE)
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn any_field_keeps_its_shape_inside_any_picture() {
        let pictures = [(1, 1), (2, 900), (900, 2), (640, 480), (1280, 720), (720, 1280), (3840, 2160)];
        for picture in pictures.map(UVec2::from) {
            for field in [(384.0, 448.0), (800.0, 400.0), (16.0, 4000.0)].map(Vec2::from) {
                for layout in
                    [Layout::bare, Layout::court, Layout::with_panels, Layout::with_menu].map(|lay| lay(picture, field))
                {
                    let Rect { origin, size } = layout.field;
                    assert!(origin.cmpge(Vec2::ZERO).all() && size.cmpge(Vec2::ONE).all(), "{layout:?}");
                    assert!((origin + size).cmple(picture.as_vec2()).all(), "{layout:?}");
                    assert!(size.perp_dot(field).abs() <= field.element_sum(), "{layout:?}");
                    let right = layout.right.map_or(0.0, |panel| (panel.x + PANEL) * layout.unit);
                    assert!(right <= picture.x as f32 + 1.0, "{layout:?}");
                }
            }
        }
    }

    #[test]
    fn the_usual_field_is_centred_between_two_panels() {
        let layout = Layout::with_panels(uvec2(1280, 720), vec2(384.0, 448.0));
        assert_eq!(layout.field, Rect { origin: vec2(348.0, 20.0), size: vec2(583.0, 680.0) });
        assert!(layout.left.is_some());
    }
}
