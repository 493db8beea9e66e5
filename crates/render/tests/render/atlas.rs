use tamayoke_render::*;

use crate::rig::*;

#[test]
fn images_survive_the_atlas_growing() {
    on_each_backend(|rig| {
        let first_size = rig.atlas.size();
        let color = |index: u32| [index as u8, 255 - index as u8, (index * 37) as u8];
        let sprites = Vec::from_iter(points(uvec2(16, 16)).zip(0..).map(|(cell, index)| {
            let [r, g, b] = color(index);
            let image = rig.image(uvec2(20 + index % 41, 50 - index % 23), |_| [r, g, b, 255]);
            Sprite::new(image, Vec2::splat(4.0)).at(cell.as_vec2() * 4.0 + 2.0)
        }));
        assert!(rig.atlas.size().x > first_size.x);
        let picture = rig.draw(&sprites);
        for at in points(SIZE) {
            picture.expect(at.x, at.y, color(at.y / 4 * 16 + at.x / 4));
        }
    });
}

#[test]
fn neighbours_do_not_bleed_at_any_scale() {
    on_each_backend(|rig| {
        let images =
            [[0, 255, 0, 255], [255, 0, 0, 255], [0, 0, 255, 255]].map(|color| rig.image(uvec2(37, 21), |_| color));
        for side in [1.5, 2.3, 5.0, 9.0, 17.0, 44.0] {
            let picture = rig.draw(&[square(side, WHITE).image(images[1]).rotation(0.5)]);
            assert!(picture.bounds().is_some());
            picture.lit().for_each(|(at, _)| picture.expect(at.x, at.y, RED));
        }
    });
}

#[test]
fn the_colour_of_clear_texels_leaves_no_fringe() {
    on_each_backend(|rig| {
        let image = rig.image(UVec2::splat(15), |at| if at.x % 5 < 3 { [255; 4] } else { [0, 90, 0, 0] });
        for side in [3.0, 7.0, 50.0] {
            let picture = rig.draw(&[square(64.0, WHITE), square(side, WHITE).image(image)]);
            points(SIZE).for_each(|at| picture.expect(at.x, at.y, WHITE));
        }
    });
}

#[test]
fn a_fine_pattern_drawn_small_is_its_average_and_drawn_whole_is_exact() {
    on_each_backend(|rig| {
        let stripe = |at: UVec2| if at.x.is_multiple_of(4) { [255; 4] } else { [0, 0, 0, 255] };
        let image = rig.image(SIZE, stripe);
        let small = rig.draw(&[square(7.0, WHITE).image(image).at(MIDDLE + 0.3)]);
        (29..35).for_each(|x| small.expect(x, 32, [64; 3]));
        let whole = rig.draw(&[square(64.0, WHITE).image(image)]);
        points(SIZE).for_each(|at| whole.expect(at.x, at.y, [stripe(at)[0]; 3]));
    });
}

#[test]
fn a_full_atlas_refuses_an_image_and_stays_usable() {
    on_each_backend(|rig| {
        let size = UVec2::splat(1100);
        let large = rig.image(size, |_| [255, 0, 0, 255]);
        assert_eq!(rig.atlas.add(size, &vec![255; 1100 * 1100 * 4]), Err(Error::AtlasFull));
        let small = rig.image(UVec2::splat(30), |_| [0, 0, 255, 255]);
        let picture = rig.draw(&[square(40.0, WHITE).image(large), square(10.0, WHITE).image(small)]);
        picture.expect(20, 32, RED);
        picture.expect(32, 32, BLUE);
    });
}

#[test]
fn a_malformed_image_is_refused() {
    on_each_backend(|rig| {
        for size in [uvec2(0, 5), uvec2(2047, 1), UVec2::MAX] {
            assert_eq!(rig.atlas.add(size, &[]), Err(Error::BadSize { size, limit: 2046 }));
        }
        let size = uvec2(2, 2);
        assert_eq!(rig.atlas.add(size, &[0; 12]), Err(Error::WrongByteCount { size, bytes: 12 }));
    });
}

#[test]
fn the_last_of_65_536_images_is_drawn_and_one_more_is_refused() {
    on_each_backend(|rig| {
        // Two images are built in.
        for index in 2..65_535 {
            rig.image(UVec2::ONE, |_| [255; 4]);
            if index % 256 == 0 {
                rig.queue.submit([]);
            }
        }
        let last = rig.image(UVec2::ONE, |_| [0, 255, 0, 255]);
        assert_eq!(rig.atlas.add(UVec2::ONE, &[255; 4]), Err(Error::AtlasFull));
        rig.draw(&[square(10.0, WHITE).image(last)]).expect(32, 32, GREEN);
    });
}
