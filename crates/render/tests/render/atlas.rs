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
        assert!(rig.atlas.size().y > first_size.y);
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

#[test]
fn an_empty_atlas_takes_images_nearly_as_large_as_the_largest_texture() {
    // These are 7680 × 1080 and 6000 × 6000 against the usual limit, at a quarter of the size.
    for size in [uvec2(1920, 270), uvec2(1500, 1500), uvec2(270, 1920), uvec2(1900, 1900)] {
        on_each_backend_with(wgpu::Limits::downlevel_webgl2_defaults(), |rig| {
            let image = rig.image(size, |at| opaque(if at.x < size.x / 2 { RED } else { BLUE }));
            for scale in [0.03, 0.1, 0.3, 1.0] {
                let picture = rig.draw(&[Sprite::new(image, size.as_vec2() * scale).at(MIDDLE)]);
                picture.expect(29, 32, RED);
                picture.expect(34, 32, BLUE);
            }
        });
    }
}

#[test]
fn levels_for_squashed_sprites_never_cost_an_image_its_room() {
    on_each_backend(|rig| {
        let (size, color) = (UVec2::splat(128), |index: usize| [index as u8, 9, 200]);
        let images = Vec::from_iter((0..).map_while(|index| rig.atlas.add(size, &filled(size, color(index))).ok()));
        // With all its levels an image takes four times its area, and under 60 would fill the texture.
        assert!(images.len() > 150, "{}", images.len());
        let column = |(index, &image)| {
            Sprite::new(image, vec2(1.0, 16.0)).at(vec2((index % 64) as f32 + 0.5, (index / 64 * 16 + 8) as f32))
        };
        let picture = rig.draw(&Vec::from_iter(images.iter().enumerate().map(column)));
        (0..images.len()).for_each(|index| picture.expect(index as u32 % 64, index as u32 / 64 * 16 + 8, color(index)));
    });
}

#[test]
fn loading_and_dropping_levels_stays_flat_and_keeps_the_images_that_stay() {
    on_each_backend(|rig| {
        let (mut random, mut kept, mut largest) = (fastrand::Rng::with_seed(2), Vec::new(), 0);
        for level in 0..60 {
            let mut add = |color| {
                let size = uvec2(random.u32(1..300), random.u32(1..300));
                rig.atlas.add(size, &filled(size, color)).unwrap()
            };
            let own = [(); 4].map(|()| add(RED));
            kept.push(rig.image(UVec2::splat(3), |_| [0, level, 255, 255]));
            own.into_iter().for_each(|image| rig.atlas.remove(image).unwrap());
            rig.queue.submit([]);
            largest = largest.max(rig.atlas.size().element_product());
        }
        assert!(largest <= 2048 * 1024, "{largest}");
        let dots = (0..).zip(kept).map(|(x, image)| square(1.0, WHITE).image(image).at(vec2(x as f32 + 0.5, 0.5)));
        let picture = rig.draw(&Vec::from_iter(dots));
        (0..60).for_each(|x| picture.expect(x, 0, [0, x as u8, 255]));
    });
}

#[test]
fn an_updated_image_shows_in_a_batch_as_it_stands_and_takes_no_more_room() {
    on_each_backend(|rig| {
        let image = rig.image(UVec2::splat(60), |_| [255; 4]);
        let first_size = rig.atlas.size();
        rig.draw(&[square(10.0, WHITE).image(image)]).expect(32, 32, WHITE);
        for frame in 0..100 {
            let size = UVec2::splat(60 + frame / 2 % 3);
            rig.atlas.update(image, size, &filled(size, [frame as u8, 0, 99])).unwrap();
            rig.redraw().expect(32, 32, [frame as u8, 0, 99]);
        }
        assert_eq!(rig.atlas.size(), first_size);
        let size = UVec2::splat(2046);
        assert_eq!(rig.atlas.update(image, size, &filled(size, RED)), Err(Error::AtlasFull));
        rig.redraw().expect(32, 32, [99, 0, 99]);
    });
}

#[test]
fn an_image_that_is_removed_or_of_another_atlas_is_magenta_and_cannot_be_changed() {
    on_each_backend(|rig| {
        let foreign = Atlas::new(&rig.device, &rig.queue).add(UVec2::ONE, &opaque(RED)).unwrap();
        let removed = rig.image(UVec2::ONE, |_| opaque(GREEN));
        rig.atlas.remove(removed).unwrap();
        rig.image(UVec2::ONE, |_| opaque(BLUE));
        for image in [foreign, removed] {
            let picture = rig.draw(&[square(64.0, WHITE).image(image)]);
            points(SIZE).for_each(|at| picture.expect(at.x, at.y, [255, 0, 255]));
        }
        for image in [foreign, removed, Image::WHITE, Image::GLOW] {
            assert_eq!(rig.atlas.update(image, UVec2::ONE, &[0; 4]), Err(Error::UnknownImage));
            assert_eq!(rig.atlas.remove(image), Err(Error::UnknownImage));
        }
    });
}
