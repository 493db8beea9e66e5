use rayon::prelude::*;
use tamayoke_render::*;

use crate::rig::*;

/// Enough sprites to go through the ring of mapped buffers.
const MANY: usize = 180_000;

/// One pixel's worth of sprite. Counting from 0, they fill the target and then start over.
fn pixel(index: usize, tint: [u8; 3]) -> Sprite {
    square(1.0, tint).at(vec2((index % 64) as f32, (index / 64 % 64) as f32) + 0.5)
}

#[test]
fn runs_written_on_several_threads_keep_their_order() {
    on_each_backend(|rig| {
        let runs = [(4096, RED), (0, WHITE), (9000, GREEN), (7384, BLUE), (1000, RED)];
        let tail = [pixel(0, WHITE)];
        let count = runs.iter().map(|run| run.0).sum::<usize>() + tail.len();
        let fill = |mut writer: SpriteWriter| {
            runs.map(|(length, tint)| (writer.split_off(length), tint))
                .into_par_iter()
                .for_each(|(mut run, tint)| run.extend((0..run.remaining()).map(|index| pixel(index, tint))));
            writer.extend_from_slice(&tail);
        };
        rig.batch.prepare_with(count, fill).unwrap();
        let picture = rig.redraw();
        for (index, at) in points(SIZE).enumerate() {
            let expected = [WHITE, RED, BLUE][usize::from(index > 0) + usize::from(index >= 1000)];
            picture.expect(at.x, at.y, expected);
        }
        assert_eq!(rig.renderer.take_draw_calls(), 1);
    });
}

#[test]
fn frames_in_flight_each_show_their_own_sprites_as_the_batch_grows_and_shrinks() {
    on_each_backend(|rig| {
        let view = rig.view(&rig.camera);
        let counts = [1, MANY, MANY + 1, MANY + 2, MANY + 3, 4096, MANY * 7 / 4, MANY, 0, 700];
        let targets = counts.map(|count| {
            // Each frame's last sprite marks it; blank ones are quick to draw.
            let mut sprites = vec![Sprite::default(); count.saturating_sub(1)];
            sprites.extend((count > 0).then(|| pixel(count, RED)));
            rig.batch.prepare(&sprites).unwrap();
            let target = rig.offscreen(Offscreen::FORMAT);
            target.draw(wgpu::Color::BLACK, |pass| {
                rig.renderer.render(pass, &rig.atlas, &view, &rig.batch);
            });
            target
        });
        for (count, target) in counts.into_iter().zip(&targets) {
            let lit = Picture::of(target).lit().map(|(at, _)| (at.y * 64 + at.x) as usize).collect::<Vec<_>>();
            assert_eq!(lit, Vec::from_iter((count > 0).then_some(count % 4096)));
        }
    });
}

#[test]
fn slots_left_unwritten_do_not_show_an_earlier_frame() {
    on_each_backend(|rig| {
        for count in [100, MANY] {
            for _ in 0..4 {
                rig.batch.prepare(&vec![pixel(500, WHITE); count]).unwrap();
            }
            let fill = |mut writer: SpriteWriter| writer.split_off(10).push(pixel(0, RED));
            rig.batch.prepare_with(count, fill).unwrap();
            assert_eq!(rig.redraw().bounds(), Some([0, 0, 1, 1]));
        }
    });
}

#[test]
#[should_panic = "more sprites were written than were asked for"]
fn writing_past_the_end_is_caught() {
    on_each_backend(|rig| {
        let fill = |mut writer: SpriteWriter| writer.extend([Sprite::default(); 3]);
        rig.batch.prepare_with(2, fill).unwrap();
    });
}

#[test]
fn a_batch_is_drawn_again_without_being_prepared_again() {
    on_each_backend(|rig| {
        rig.draw(&[square(4.0, WHITE)]);
        rig.camera.center.x += 10.0;
        assert_eq!(rig.redraw().bounds(), Some([20, 30, 24, 34]));
    });
}

#[test]
fn no_sprites_make_no_draw() {
    on_each_backend(|rig| {
        assert_eq!(rig.redraw().bounds(), None);
        assert_eq!(rig.draw(&[]).bounds(), None);
        assert_eq!(rig.renderer.take_draw_calls(), 0);
    });
}

#[test]
fn a_batch_fills_the_largest_buffer_and_refuses_more() {
    on_each_backend(|rig| {
        let limit = LARGEST_BUFFER as usize / 24;
        let last_only = |mut writer: SpriteWriter| {
            writer.split_off(limit - 1);
            writer.push(square(4.0, WHITE));
        };
        rig.batch.prepare_with(limit, last_only).unwrap();
        for count in [limit + 1, usize::MAX] {
            let refused = rig.batch.prepare_with(count, |_| panic!("there is nothing to fill"));
            assert_eq!(refused, Err(Error::TooManySprites { count, limit }));
        }
        assert_eq!(rig.redraw().bounds(), Some([30, 30, 34, 34]));
    });
}

#[test]
fn of_two_lists_in_one_submission_only_the_last_shows() {
    on_each_backend(|rig| {
        let view = rig.view(&rig.camera);
        for (first, last) in [(10, 12), (10, 500), (500, 10), (10, MANY), (MANY, 10), (10, 0)] {
            let (mut batch, target) = (Batch::new(&rig.device, &rig.queue), rig.offscreen(Offscreen::FORMAT));
            target.draw(wgpu::Color::BLACK, |pass| {
                for (count, index) in [(first, 0), (last, 1)] {
                    batch.prepare(&vec![pixel(index, WHITE); count]).unwrap();
                    rig.renderer.render(pass, &rig.atlas, &view, &batch);
                }
            });
            assert_eq!(Picture::of(&target).bounds(), (last > 0).then_some([1, 0, 2, 1]), "{first} then {last}");
        }
    });
}
