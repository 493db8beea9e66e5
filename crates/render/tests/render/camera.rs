use std::f32::consts::FRAC_PI_2;

use tamayoke_render::*;

use crate::rig::*;

#[test]
fn the_camera_pans_zooms_and_turns() {
    on_each_backend(|rig| {
        rig.camera = Camera { center: vec2(500.0, -70.0), zoom: 2.0, rotation: FRAC_PI_2, ..rig.camera };
        // Ten units to the camera's right. The camera is turned clockwise, so that shows above.
        let place = vec2(510.0, -70.0);
        let picture = rig.draw(&[Sprite::new(Image::WHITE, vec2(4.0, 2.0)).at(place)]);
        assert_eq!(picture.bounds(), Some([30, 8, 34, 16]));
        assert!(rig.camera.world_to_screen(place).abs_diff_eq(vec2(32.0, 12.0), 1e-3));
        assert!(rig.camera.screen_to_world(vec2(32.0, 12.0)).abs_diff_eq(place, 1e-3));
    });
}

#[test]
fn a_letterboxed_playfield_is_clipped_and_the_hud_after_it_is_not() {
    on_each_backend(|rig| {
        let left = Rect { origin: Vec2::ZERO, size: vec2(40.0, 64.0) };
        let field = rig.view(&Camera::new(vec2(100.0, 120.0), SIZE).within(left));
        rig.batch.prepare(&[square(1000.0, RED)]).unwrap();
        let mut hud = Batch::new(&rig.device, &rig.queue);
        hud.prepare(&[square(4.0, GREEN).at(vec2(60.0, 4.0))]).unwrap();
        let screen = rig.view(&rig.camera);

        let picture = rig.capture(|pass| {
            rig.renderer.render(pass, &rig.atlas, &field, &rig.batch);
            rig.renderer.render(pass, &rig.atlas, &screen, &hud);
        });
        assert_eq!(rig.renderer.take_draw_calls(), 2);
        for at in points(SIZE) {
            let expected = match at.into() {
                (0..40, 8..56) => RED,
                (58..62, 2..6) => GREEN,
                _ => BLACK,
            };
            picture.expect(at.x, at.y, expected);
        }
    });
}

#[test]
fn the_picture_is_the_same_far_from_the_origin() {
    on_each_backend(|rig| {
        let glow = Sprite::new(Image::GLOW, vec2(3.3, 2.1)).rotation(0.4);
        let [near, far] = [Vec2::ZERO, vec2(2e6, -3e6)].map(|center| {
            rig.camera = Camera { center, zoom: 13.7, ..rig.camera };
            Vec::from_iter(rig.draw(&[glow.at(center + vec2(0.25, -0.5))]).lit())
        });
        assert!(near.len() > 500);
        assert_eq!(near, far);
    });
}

#[test]
fn a_camera_that_sees_nothing_draws_nothing() {
    on_each_backend(|rig| {
        rig.batch.prepare(&[square(1000.0, WHITE)]).unwrap();
        let outside = Rect { origin: vec2(70.0, -90.0), size: vec2(50.0, 50.0) };
        let cameras = [
            Camera::pixels(UVec2::ZERO),
            Camera::new(Vec2::ONE, uvec2(64, 0)),
            Camera::new(Vec2::ZERO, SIZE),
            Camera::new(Vec2::NAN, SIZE),
            rig.camera.within(outside),
        ];
        let unprepared = View::new(&rig.device, &rig.queue);
        for view in cameras.iter().map(|camera| rig.view(camera)).chain([unprepared]) {
            let picture = rig.capture(|pass| rig.renderer.render(pass, &rig.atlas, &view, &rig.batch));
            assert_eq!((picture.bounds(), rig.renderer.take_draw_calls()), (None, 0));
        }
    });
}

#[test]
fn the_callers_scissor_rectangle_holds_for_every_draw() {
    on_each_backend(|rig| {
        rig.batch.prepare(&[square(1000.0, RED)]).unwrap();
        let (band, whole) = (rig.view(&Camera::new(vec2(64.0, 16.0), SIZE)), rig.view(&rig.camera));
        for (views, bounds) in [(&[&band][..], [10, 24, 30, 40]), (&[&band, &whole], [10, 5, 30, 45])] {
            let picture = rig.capture(|pass| {
                pass.set_scissor_rect(10, 5, 20, 40);
                views.iter().for_each(|view| rig.renderer.render(pass, &rig.atlas, view, &rig.batch));
            });
            assert_eq!(picture.bounds(), Some(bounds));
        }
    });
}
