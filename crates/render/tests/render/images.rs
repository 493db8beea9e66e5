use std::f32::consts::FRAC_PI_2;

use tamayoke_render::*;

use crate::rig::*;

#[test]
fn crisp_and_smooth_images_share_a_draw() {
    on_each_backend(|rig| {
        let (size, color) = (uvec2(4, 4), |at: UVec2| if (at.x + at.y).is_multiple_of(2) { RED } else { BLUE });
        let rgba = pixels(size, |at| opaque(color(at)));
        let crisp = rig.atlas.add_with(size, &rgba, ImageStyle::CRISP).unwrap();
        let smooth = rig.atlas.add(size, &rgba).unwrap();
        for side in [4.0, 8.0, 13.0, 32.0] {
            let sprite = square(side, WHITE).pivot(Vec2::ZERO);
            let picture = rig.draw(&[sprite.image(crisp).at(Vec2::ZERO), sprite.image(smooth)]);
            for at in points(UVec2::splat(side as u32)) {
                picture.expect(at.x, at.y, color(((at.as_vec2() + 0.5) * 4.0 / side).as_uvec2()));
            }
            let is_mixed = |(_, color): (UVec2, [u8; 3])| color[0].min(color[2]) > 40;
            assert_eq!(picture.lit().any(is_mixed), side > 4.0);
        }
        // Drawn small, it is its mean and does not sparkle.
        rig.draw(&[square(1.0, WHITE).image(crisp).at(MIDDLE + 0.3)]).expect(32, 32, [128, 0, 128]);
    });
}

#[test]
fn the_cells_of_a_sheet_come_row_by_row_and_do_not_bleed() {
    on_each_backend(|rig| {
        let (size, cell, colors) = (uvec2(24, 10), uvec2(8, 5), [RED, GREEN, BLUE, WHITE, [9, 99, 199], RED]);
        let rgba = pixels(size, |at| opaque(colors[(at.y / 5 * 3 + at.x / 8) as usize]));
        for style in [ImageStyle::default(), ImageStyle::CRISP] {
            let cells = rig.atlas.add_sheet(size, &rgba, cell, style).unwrap();
            assert_eq!(cells.len(), 6);
            for ((image, color), side) in cells.into_iter().zip(colors).zip([2.0, 40.0].into_iter().cycle()) {
                let picture = rig.draw(&[square(side, WHITE).image(image).rotation(0.3)]);
                picture.expect(32, 32, color);
                picture.lit().for_each(|(at, _)| picture.expect(at.x, at.y, color));
            }
        }
        let cell = uvec2(7, 5);
        assert_eq!(rig.atlas.add_sheet(size, &rgba, cell, ImageStyle::CRISP), Err(Error::UnevenSheet { size, cell }));
        assert!(matches!(rig.atlas.add_sheet(size, &rgba, UVec2::ZERO, ImageStyle::CRISP), Err(Error::BadSize { .. })));
    });
}

#[test]
fn a_sprite_is_placed_turned_and_mirrored_about_its_pivot() {
    on_each_backend(|rig| {
        let bar = Sprite::new(Image::WHITE, vec2(20.0, 4.0)).at(MIDDLE);
        for (sprite, bounds) in [
            (bar.pivot(Vec2::ZERO), [32, 32, 52, 36]),
            (bar.pivot(Vec2::ONE).additive(1.0).flash(1.0), [12, 28, 32, 32]),
            (bar.pivot(vec2(-0.5, 0.5)), [42, 30, 62, 34]),
            (bar.pivot(vec2(0.0, 0.5)).rotation(FRAC_PI_2), [30, 32, 34, 52]),
            (bar.pivot(vec2(0.25, 0.5)).size(vec2(-20.0, 4.0)), [17, 30, 37, 34]),
        ] {
            assert_eq!(rig.draw(&[sprite]).bounds(), Some(bounds), "{sprite:?}");
        }
    });
}

#[test]
fn a_flash_whitens_the_silhouette_alone() {
    on_each_backend(|rig| {
        let (size, rgba) = (uvec2(2, 1), [100, 0, 0, 255, 0, 0, 0, 0]);
        for tintable in [false, true] {
            let image = rig.atlas.add_with(size, &rgba, ImageStyle { crisp: true, tintable }).unwrap();
            for (flash, opacity, color) in
                [(0.0, 1.0, [100, 0, 0]), (1.0 / 3.0, 1.0, [152, 85, 85]), (1.0, 1.0, WHITE), (1.0, 0.2, [51, 51, 255])]
            {
                let sprites = [square(64.0, BLUE), square(20.0, RED).image(image).flash(flash).opacity(opacity)];
                let picture = rig.draw(&sprites);
                picture.expect(25, 32, color);
                picture.expect(38, 32, BLUE);
                if opacity == 1.0 {
                    Picture::of(&rig.draw_in(wgpu::TextureFormat::Rgba8UnormSrgb, &sprites)).expect(25, 32, color);
                }
            }
        }
    });
}

#[test]
fn a_squashed_image_is_averaged_along_that_side_alone() {
    on_each_backend(|rig| {
        let core = |at: UVec2| opaque(if (3..5).contains(&at.y) { WHITE } else { BLACK });
        let (lying, standing) =
            (rig.image(uvec2(256, 8), core), rig.image(uvec2(8, 256), |at| core(uvec2(at.y, at.x))));
        for turned in [false, true] {
            let mut across = |size: Vec2| {
                let sprite = if turned {
                    Sprite::new(standing, vec2(size.y, size.x)).heading(1 << 30)
                } else {
                    Sprite::new(lying, size)
                };
                let picture = rig.draw(&[sprite.at(MIDDLE)]);
                Vec::from_iter((28..36).map(|y| picture.at(32, y)[0] / 4))
            };
            assert_eq!(across(vec2(256.0, 2.0)), [0, 0, 0, 16, 16, 0, 0, 0]);
            for length in [8.0, 32.0, 64.0] {
                assert_eq!(across(vec2(length, 8.0)), [0, 0, 0, 63, 63, 0, 0, 0]);
            }
        }
    });
}

#[test]
fn tiles_of_any_size_leave_no_gaps_as_the_camera_moves() {
    on_each_backend(|rig| {
        let mut random = fastrand::Rng::with_seed(5);
        for side in [16.1, 3.3, 7.77, 16.0] {
            let tiles = points(UVec2::splat(30)).map(|at| square(side, WHITE).at(at.as_vec2() * side));
            rig.batch.prepare(&Vec::from_iter(tiles)).unwrap();
            for _ in 0..30 {
                // An edge is put within a hair of a line of pixel centres, where a gap would show.
                let zoom = 1.0 + 5.0 * random.f32();
                let center = Vec2::splat(14.5 * side) + (0.5 + 0.01 * (vec2(random.f32(), random.f32()) - 0.5)) / zoom;
                rig.camera = Camera { center, zoom, ..rig.camera };
                assert_eq!(rig.redraw().lit().count(), 64 * 64, "{side} {:?}", rig.camera);
            }
        }
    });
}
