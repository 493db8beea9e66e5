use std::f32::consts::{FRAC_PI_2, TAU};

use tamayoke_render::*;

use crate::rig::*;

#[test]
fn sprites_scale_turn_and_mirror() {
    on_each_backend(|rig| {
        let halves = rig.image(uvec2(2, 1), |at| [[255, 0, 0, 255], [0, 0, 255, 255]][at.x as usize]);
        let bar = Sprite::new(halves, vec2(40.0, 10.0)).at(vec2(30.0, 32.0));
        let (lying, standing) = ([10, 27, 50, 37], [25, 12, 35, 52]);
        for (sprite, bounds, (x, y)) in [
            (bar, lying, (48, 32)),
            (bar.size(vec2(-40.0, 10.0)), lying, (11, 32)),
            (bar.heading(1 << 30), standing, (30, 50)),
            (bar.heading(u32::MAX), lying, (48, 32)),
            (bar.rotation(-FRAC_PI_2), standing, (30, 13)),
            (bar.rotation(2.5 * TAU), lying, (11, 32)),
        ] {
            let picture = rig.draw(&[sprite]);
            assert_eq!(picture.bounds(), Some(bounds), "{sprite:?}");
            picture.expect(x, y, BLUE);
        }
    });
}

/// Small round sprites are drawn on triangles and others on quads. Neither may show.
#[test]
fn a_round_sprite_is_its_cone_at_every_size_and_angle() {
    on_each_backend(|rig| {
        let cone = |distance: f32| ((1.0 - distance) * 255.0).max(0.0) as u8;
        let image = rig.image(UVec2::splat(64), |at| [255, 255, 255, cone((at.as_vec2() - 31.5).length() / 32.0)]);
        rig.image(UVec2::splat(20), |_| [255; 4]);
        let mut random = fastrand::Rng::with_seed(4);
        for side in [6.0, 8.0, 11.0, 12.0, 16.0, 40.0] {
            let center = MIDDLE + vec2(random.f32(), random.f32());
            let sprite = square(side, WHITE).image(image).at(center).heading(random.u32(..));
            let picture = rig.draw(&[sprite]);
            let slope = 510.0 / side;
            for at in points(SIZE) {
                let distance = (at.as_vec2() + 0.5).distance(center);
                // Filtering rounds off the cone's foot a little, and its tip more.
                let tolerance = 2.0 + slope * if distance < 1.0 { 0.7 } else { 0.25 };
                let level = cone(distance / side * 2.0);
                picture.expect_within(tolerance as u8, at.x, at.y, [level; 3]);
            }
            let light: f32 = picture.lit().map(|(_, color)| f32::from(color[0]) / 255.0).sum();
            let volume = TAU * side * side / 24.0;
            assert!((light / volume - 1.0).abs() < 0.04, "{light} of {volume} at {side} px");
        }
    });
}

#[test]
fn a_small_square_keeps_its_corners() {
    on_each_backend(|rig| {
        let image = rig.image(UVec2::splat(8), |_| [255; 4]);
        let picture = rig.draw(&[square(8.0, WHITE).image(image)]);
        assert_eq!(picture.lit().filter(|&(_, color)| color == WHITE).count(), 64);
    });
}

#[test]
fn a_sprite_with_no_place_or_no_size_draws_nothing() {
    on_each_backend(|rig| {
        let sprite = square(10.0, WHITE);
        let picture = rig.draw(&[
            Sprite::default(),
            sprite.size(Vec2::ZERO),
            sprite.size(Vec2::NAN),
            sprite.at(Vec2::NAN),
            sprite.at(Vec2::INFINITY),
        ]);
        assert_eq!(picture.bounds(), None);
    });
}
