use tamayoke_render::*;

use crate::rig::*;

#[test]
fn overlapping_additive_sprites_sum() {
    on_each_backend(|rig| {
        let sprites = [square(20.0, [100, 20, 200]), square(10.0, [50, 60, 200])];
        let picture = rig.draw(&sprites.map(|sprite| sprite.additive(1.0)));
        picture.expect(32, 32, [150, 80, 255]);
        picture.expect(24, 32, [100, 20, 200]);
    });
}

#[test]
fn solid_and_additive_sprites_stack_in_order_in_one_draw() {
    on_each_backend(|rig| {
        let glow = square(20.0, GREEN).additive(1.0);
        let picture = rig.draw(&[square(40.0, BLUE), square(30.0, RED), glow, square(10.0, BLUE)]);
        for (x, color) in [(10, BLACK), (14, BLUE), (19, RED), (24, [255, 255, 0]), (32, BLUE)] {
            picture.expect(x, 32, color);
        }
        assert_eq!(rig.renderer.take_draw_calls(), 1);
    });
}

#[test]
fn opacity_and_additive_mix_independently() {
    on_each_backend(|rig| {
        for (opacity, additive, expected) in [
            (0.0, 0.0, [200, 0, 0]),
            (0.5, 0.0, [100, 50, 0]),
            (1.0, 0.25, [50, 100, 0]),
            (0.5, 0.5, [150, 50, 0]),
            (0.5, 1.0, [200, 50, 0]),
            (7.0, -3.0, [0, 100, 0]),
        ] {
            let top = square(10.0, [0, 100, 0]).opacity(opacity).additive(additive);
            rig.draw(&[square(10.0, [200, 0, 0]), top]).expect(32, 32, expected);
        }
    });
}

#[test]
fn a_tint_multiplies_a_plain_image() {
    on_each_backend(|rig| {
        let image = rig.image(UVec2::ONE, |_| [200, 100, 50, 128]);
        rig.draw(&[square(10.0, [255, 128, 0]).image(image)]).expect(32, 32, [100, 25, 0]);
    });
}

#[test]
fn a_tintable_image_keeps_its_white_core_and_dark_rim() {
    on_each_backend(|rig| {
        let body_core_rim_clear = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 0, 255], [0; 4]];
        let image = rig.atlas.add_tintable(uvec2(4, 1), body_core_rim_clear.as_flattened()).unwrap();
        let bullet = Sprite::new(image, vec2(4.0, 2.0)).at(MIDDLE).tint([0, 80, 200]);
        for (sprite, expected) in [
            (bullet, [[0, 80, 200], WHITE, BLACK, [100, 0, 0]]),
            (bullet.opacity(0.5), [[50, 40, 100], [178, 128, 128], [50, 0, 0], [100, 0, 0]]),
            (bullet.additive(1.0), [[100, 80, 200], WHITE, [100, 0, 0], [100, 0, 0]]),
        ] {
            let picture = rig.draw(&[square(20.0, [100, 0, 0]), sprite]);
            (30..).zip(expected).for_each(|(x, color)| picture.expect(x, 32, color));
        }
    });
}
