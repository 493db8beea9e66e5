//! What lies over every screen: the fade, and messages.

use glam::{Vec2, vec2};
use tamayoke_render::Rect;

use super::fonts::Face;
use super::overlay::{Overlay, Type};
use crate::pack::palette::Ink;

const TEXT: Type = Type::new(Face::Upright, 17.0, Ink::Text);
const PADDING: f32 = 16.0;
const MOST_LINES: usize = 5;

/// Darkens a picture of `size` HUD units by `fade`, and adds `messages` from its top down.
pub fn notices(overlay: &mut Overlay, size: Vec2, fade: f32, messages: &[String]) {
    if fade > 0.0 {
        overlay.fill(Rect { origin: Vec2::ZERO, size }, Ink::Shade, fade);
    }
    let (width, mut top) = ((size.x - 80.0).min(820.0), 30.0);
    for message in messages {
        let lines = overlay.line_count(message, width, TEXT).min(MOST_LINES);
        let card = vec2(width, TEXT.leading() * lines as f32) + vec2(2.0 * PADDING, PADDING);
        let card = Rect { origin: vec2((size.x - card.x) / 2.0, top), size: card };
        overlay.fill(card, Ink::Panel, 0.97);
        overlay.outline(card, 1.0, Ink::Light, 0.9);
        overlay.prose(message, card.origin + vec2(PADDING, 25.0), width, lines, TEXT);
        top += card.size.y + 10.0;
    }
}
