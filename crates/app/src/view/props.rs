//! The figures and texts that a script shows with `sprite`.

use glam::{Vec2, Vec3};
use tamayoke_render::{Rect, Sprite};
use tamayoke_sim::{Align, Eased, Font, Layer, Prop, TICKS_PER_SECOND};

use super::art::{Art, Pose, channels};
use super::fonts::Face;
use super::letters::{Letters, Paint};
use super::scene::Scene;

/// Larger letters are drawn from these, magnified.
const LARGEST_LETTERS: f32 = 160.0;
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.3;

/// Adds a scene's props to a list of sprites.
pub struct Props<'a> {
    pub art: &'a mut Art,
    pub letters: &'a mut Letters,
    pub sprites: &'a mut Vec<Sprite>,
    /// Where the field's corner is in the sprites' units, and how many of those one of the field's makes.
    pub origin: Vec2,
    pub scale: f32,
    /// The pixels in one of the field's units.
    pub pixels: f32,
}

impl Props<'_> {
    pub fn draw(&mut self, scene: &Scene, layer: Layer) {
        let (now, behind) = (scene.world.frame(), 1.0 - scene.world_blend());
        let value = |eased: Eased| eased.at(now, behind);
        for prop in &scene.world.show.props {
            let opacity = value(prop.opacity);
            if prop.layer != layer || opacity < 0.004 || prop.ends.is_some_and(|ends| ends <= now) {
                continue;
            }
            let at = Vec2::from(prop.position.map(value)) - prop.carried * behind;
            let (size, colour) = (Vec2::from(prop.size.map(value)), prop.color.map(|it| value(it).round() as u8));
            let age = ((now - prop.born) as f32 - behind).max(0.0) / TICKS_PER_SECOND as f32;
            let mut pose = Pose::new(self.origin + at * self.scale, self.scale, colour, age);
            (pose.rotation, pose.opacity, pose.glow) = (value(prop.angle).to_radians(), opacity, value(prop.glow));
            pose.variables.age = age;
            let anchor = match prop.align {
                Align::Left => 0.0,
                Align::Center => 0.5,
                Align::Right => 1.0,
            };
            match &prop.text {
                Some(text) => self.text(text, prop.font, size, anchor, &pose),
                None => self.figure(prop, size, anchor, pose),
            }
        }
    }

    fn figure(&mut self, prop: &Prop, size: Vec2, anchor: f32, mut pose: Pose) {
        let name = self.art.or_usual("figure", prop.figure.name(), "");
        let (longer, media) = (size.abs().max_element(), &self.art.media);
        // A figure says for itself which of its layers take a colour.
        let is_tinted = media.figure(name).is_none() && media.picture(name).is_some_and(|it| !it.sheet.recolors());
        pose.shade = if is_tinted { channels(pose.variables.colour) } else { Vec3::ONE };
        pose.at += Vec2::from_angle(pose.rotation) * (0.5 - anchor) * size.x.abs() * self.scale;
        pose.area = Rect { origin: pose.at - size.abs() * self.scale / 2.0, size: size.abs() * self.scale };
        if longer > 0.0 {
            self.art.draw(name, &Pose { size: longer * self.scale, stretch: size / longer, ..pose }, self.sprites);
        }
    }

    /// The middle of its first line is at the pose.
    fn text(&mut self, text: &str, font: Font, size: Vec2, anchor: f32, pose: &Pose) {
        let face = match font {
            Font::Upright => Face::Upright,
            Font::Italic => Face::Italic,
            Font::Mono => Face::Mono,
        };
        // In whole pixels, so that a text that grows needs few glyphs.
        let shown = (size.y.abs() * self.pixels).round().max(1.0);
        let em = shown.min(LARGEST_LETTERS);
        let (pixel, turn) = (self.scale / self.pixels * shown / em, Vec2::from_angle(pose.rotation));
        let lines = self.letters.typesetter.lines(text, face, em, 0.0, size.x.abs() * self.scale / pixel);
        let (centre, paint) = (
            pose.at / pixel,
            Paint { colour: pose.variables.colour, opacity: pose.opacity, is_edged: pose.glow == 0.0 },
        );
        for (index, line) in lines.iter().enumerate() {
            let start = centre + Vec2::new(-anchor * line.width, em * (0.3 + LEADING * index as f32));
            self.letters.set(&mut self.art.atlas, line, start, paint, |sprite, size| {
                let sprite = sprite.at(pose.at + turn.rotate(sprite.position - centre) * pixel).size(size * pixel);
                self.sprites.push(sprite.rotation(pose.rotation).additive(pose.glow));
            });
        }
    }
}
