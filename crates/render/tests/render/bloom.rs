use tamayoke_render::*;

use crate::rig::*;

fn bloomed(rig: &mut Rig, bloom: &mut Bloom, sprites: &[Sprite]) -> Picture {
    let scene = rig.draw_in(Offscreen::FORMAT, sprites);
    let mut encoder = rig.device.create_command_encoder(&Default::default());
    bloom.prepare(&mut encoder, &scene);
    rig.queue.submit([encoder.finish()]);
    rig.capture(|pass| bloom.render(pass))
}

#[test]
fn bright_pixels_spread_their_own_colour_and_dim_ones_stay_as_they_are() {
    on_each_backend(|rig| {
        let mut bloom = Bloom::new(&rig.device, &rig.queue, Offscreen::FORMAT).unwrap();
        let bright = square(16.0, RED).at(vec2(32.0, 16.0));
        let dim = square(6.0, [0, 100, 0]).at(vec2(10.0, 55.0));
        let picture = bloomed(rig, &mut bloom, &[bright, dim]);
        let [near, middle, far] = [25, 32, 60].map(|y| picture.at(32, y)[0]);
        assert!(near > middle && middle > far && near > 10, "{near} {middle} {far}");
        assert!(picture.at(22, 16)[0].abs_diff(picture.at(41, 16)[0]) <= 1);
        let green = Vec::from_iter(picture.lit().filter(|(_, color)| color[1] > 0));
        assert_eq!(green.len(), 36);
        assert!(green.iter().all(|(at, color)| at.y >= 52 && color[1] == 100));
    });
}

#[test]
fn an_even_field_gains_its_excess_times_the_intensity_at_any_size() {
    on_each_backend(|rig| {
        let mut bloom = Bloom::new(&rig.device, &rig.queue, Offscreen::FORMAT).unwrap();
        (bloom.threshold, bloom.intensity) = (0.2, 0.5);
        for size in [SIZE, uvec2(1, 1), uvec2(131, 7)] {
            rig.camera = Camera::pixels(size);
            let picture = bloomed(rig, &mut bloom, &[square(1000.0, [151, 0, 0])]);
            points(size).for_each(|at| picture.expect(at.x, at.y, [201, 0, 0]));
        }
    });
}
