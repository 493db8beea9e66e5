//! The pictures of sparks.

use glam::{Vec2, vec2};
use tamayoke_render::Sprite;

use super::art::Art;
use crate::playthrough::sparks::{Kind, Spark};

/// The sprite at `age`, from 0 at birth to 1 at death.
pub(super) fn sprite(spark: &Spark, art: &Art, age: f32) -> Sprite {
    let (at, left) = (spark.position(age), 1.0 - age);
    let square = |image, size| Sprite::new(image, Vec2::splat(size));
    let sprite = match spark.kind {
        Kind::Streak => {
            let tail = at - spark.position((age - 0.2).max(0.0));
            let size = vec2(tail.length() + 2.0 * spark.size, spark.size);
            let sprite = Sprite::new(art.streak, size).rotation(tail.to_angle());
            return sprite.at(at - tail / 2.0).tint(spark.colour).opacity(1.0 - age * age).additive(1.0);
        }
        Kind::Twinkle => square(art.sparkle, spark.size * (age * 6.0).min(1.0) * left.sqrt()).opacity(0.85),
        Kind::Flash => square(art.haze, spark.size).opacity(0.7 * left * left),
        Kind::Ring => square(art.wave, spark.size * (1.0 - left.powi(3))).opacity(0.8 * left),
    };
    sprite.at(at).tint(spark.colour).additive(1.0)
}
