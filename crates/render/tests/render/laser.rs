use std::f32::consts::TAU;

use tamayoke_render::*;

use crate::rig::*;

const TINT: [u8; 3] = [0, 60, 200];

fn row(laser: &Laser, spacing: f32, width: f32) -> Vec<Sprite> {
    let node = |index: i16| vec2(30.3 + f32::from(index) * spacing, 32.5);
    (-50..50).map(|index| laser.node(node(index), 0, spacing, width).tint(TINT)).collect()
}

#[test]
fn a_straight_laser_is_even_with_a_white_core_at_any_spacing() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        for spacing in [1.0, 2.5, 8.0, 30.0, 100.0] {
            for width in [4.0, 12.0, 40.0] {
                let picture = rig.draw(&row(&laser, spacing, width));
                // Half a width out, the profile (1 - t²)² has t = 2/3.
                let edge = TINT.map(|channel| (f32::from(channel) * 25.0 / 81.0).round() as u8);
                for x in 0..64 {
                    picture.expect_within(5, x, 32, WHITE);
                    picture.expect_within(4, x, 32 + width as u32 / 2, edge);
                    picture.expect_within(2, x, 33 + (width * 0.75) as u32, BLACK);
                }
            }
        }
    });
}

#[test]
fn a_curved_laser_has_no_beads() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        rig.camera = Camera { center: Vec2::ZERO, ..Camera::pixels(uvec2(200, 200)) };
        let (radius, width) = (80.0, 16.0);
        for count in [500, 150, 63] {
            let nodes = Vec::from_iter((0..count).map(|index| {
                let heading = (u32::MAX / count * index).wrapping_add(1 << 30);
                let place = Vec2::from_angle(TAU * index as f32 / count as f32) * radius;
                laser.node(place, heading, TAU * radius / count as f32, width).opacity(0.8)
            }));
            let picture = rig.draw(&nodes);
            for at in points(rig.camera.target) {
                let distance = (at.as_vec2() - 99.5).length();
                let across = ((distance - radius) / (0.75 * width)).clamp(-1.0, 1.0);
                // Nodes crowd together on the inside of a curve, and spread on the outside.
                let level = 204.0 * (1.0 - across * across).powi(2) * radius / distance;
                picture.expect_within(8, at.x, at.y, [level.round() as u8; 3]);
            }
        }
    });
}

#[test]
fn a_tapering_laser_has_no_beads() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        let node = |index: i16| laser.node(vec2(f32::from(index) * 3.0, 32.5), 0, 3.0, 8.0 + f32::from(index));
        let picture = rig.draw(&Vec::from_iter((-3..26).map(|index| node(index).opacity(0.6))));
        (0..64).for_each(|x| picture.expect_within(4, x, 32, [153; 3]));
    });
}

#[test]
fn erased_nodes_leave_a_gap_and_the_rest_unchanged() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        let mut nodes = row(&laser, 3.0, 8.0);
        nodes.retain(|node| node.position.distance(MIDDLE) > 12.0);
        let picture = rig.draw(&nodes);
        (26..38).for_each(|x| picture.expect(x, 32, BLACK));
        (0..14).chain(50..64).for_each(|x| picture.expect_within(4, x, 32, WHITE));
    });
}

#[test]
fn a_polyline_is_even_however_its_points_are_spaced() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        let line = [10.0, 10.0, 10.5, 13.0, 47.0, 54.0].map(|y| vec2(20.5, y));
        let picture = rig.draw(&Vec::from_iter(laser.polyline(&line, 6.0).map(|node| node.opacity(0.6))));
        (14..50).for_each(|y| picture.expect_within(3, 20, y, [153; 3]));
        (0..6).chain(58..64).for_each(|y| picture.expect(20, y, BLACK));

        let nowhere = [&[][..], &[MIDDLE], &[MIDDLE, MIDDLE], &[MIDDLE, Vec2::NAN]];
        assert!(nowhere.iter().all(|points| laser.polyline(points, 6.0).len() == 0));
    });
}

#[test]
fn unevenly_spaced_nodes_have_no_beads() {
    on_each_backend(|rig| {
        let (laser, mut random) = (Laser::new(&mut rig.atlas).unwrap(), fastrand::Rng::with_seed(3));
        for (width, longest) in [(4.0, 20.0), (12.0, 6.0), (12.0, 30.0)] {
            let mut end = -30.0;
            let nodes = Vec::from_iter((0..100).map(|_| {
                let spacing = 1.0 + longest * random.f32().powi(2);
                end += spacing;
                laser.node(vec2(end - spacing / 2.0, 32.5), 0, spacing, width).opacity(0.6)
            }));
            let picture = rig.draw(&nodes);
            (0..64).for_each(|x| picture.expect_within(6, x, 32, [153; 3]));
        }
    });
}

#[test]
fn a_thin_laser_is_even_along_its_length_and_as_the_camera_pans() {
    on_each_backend(|rig| {
        let laser = Laser::new(&mut rig.atlas).unwrap();
        for width in [0.4, 1.0, 1.9, 3.0] {
            let line = [vec2(-10.0, 29.0), vec2(74.0, 35.0)];
            rig.batch.prepare(&Vec::from_iter(laser.polyline(&line, width))).unwrap();
            for pan in [0.0, 0.3, 0.5] {
                rig.camera.center.y = 32.0 + pan;
                let picture = rig.redraw();
                for x in 0..64 {
                    // The profile (1 - t²)² has a mean of 8/15, over one and a half widths.
                    let light: f32 = (0..64).map(|y| f32::from(picture.at(x, y)[0]) / 255.0).sum();
                    assert!((light / (0.8 * width) - 1.0).abs() < 0.06, "{light} at x = {x} for {width}");
                }
            }
        }
    });
}

#[test]
fn a_tapered_laser_narrows_evenly() {
    on_each_backend(|rig| {
        let (laser, line) = (Laser::new(&mut rig.atlas).unwrap(), [vec2(0.0, 32.5), vec2(80.0, 32.5)]);
        let picture =
            rig.draw(&Vec::from_iter(laser.tapered(&line, 20.0, |along| along).map(|node| node.opacity(0.6))));
        for x in 20..64 {
            picture.expect_within(4, x, 32, [153; 3]);
            let light: f32 = (0..64).map(|y| f32::from(picture.at(x, y)[0]) / 153.0).sum();
            assert!((light / 0.8 - (x as f32 + 0.5) / 4.0).abs() < 0.4, "{light} at x = {x}");
        }
    });
}

#[test]
fn a_laser_takes_the_callers_cross_section_and_can_be_removed() {
    on_each_backend(|rig| {
        let rails =
            |across: f32| if across < 0.0 { [1.0, 0.0, 0.0, 0.8] } else { [0.0, 0.0, 1.0, f32::from(across > 0.5)] };
        let laser = Laser::with_cross_section(&mut rig.atlas, ImageStyle::default(), rails).unwrap();
        let picture = rig.draw(&Vec::from_iter(laser.polyline(&[vec2(-20.0, 32.0), vec2(84.0, 32.0)], 16.0)));
        for (y, color) in [(18, BLACK), (25, [204, 0, 0]), (35, BLACK), (41, BLUE), (45, BLACK)] {
            (0..64).for_each(|x| picture.expect_within(3, x, y, color));
        }
        assert_eq!([laser.remove(&mut rig.atlas), laser.remove(&mut rig.atlas)], [Ok(()), Err(Error::UnknownImage)]);
    });
}
