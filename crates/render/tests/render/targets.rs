use half::f16;
use tamayoke_render::*;
use wgpu::TextureFormat;

use crate::rig::*;

#[test]
fn a_solid_sprite_has_its_colour_on_every_8_bit_target() {
    on_each_backend(|rig| {
        let image = rig.image(UVec2::ONE, |_| [255, 128, 64, 255]);
        let sprite = square(10.0, [200, 200, 40]).image(image);
        for (format, expected) in [
            (TextureFormat::Rgba8Unorm, [200, 100, 10]),
            (TextureFormat::Rgba8UnormSrgb, [200, 100, 10]),
            (TextureFormat::Bgra8Unorm, [10, 100, 200]),
        ] {
            Picture::of(&rig.draw_in(format, &[sprite])).expect(32, 32, expected);
        }
    });
}

#[test]
fn an_srgb_target_blends_in_linear_light() {
    on_each_backend(|rig| {
        // sRGB 128 is 0.216 of white. Twice that encodes as 176, and half of white as 188.
        let glow = square(10.0, [128, 0, 0]).additive(1.0);
        let sprites = [square(20.0, GREEN).opacity(0.5), glow, glow];
        let target = rig.draw_in(TextureFormat::Rgba8UnormSrgb, &sprites);
        Picture::of(&target).expect(32, 32, [176, 188, 0]);
    });
}

#[test]
fn a_float_target_holds_linear_light_past_white() {
    on_each_backend(|rig| {
        let glow = square(100.0, [255, 128, 0]).additive(1.0);
        let bytes = rig.draw_in(TextureFormat::Rgba16Float, &[glow; 3]).read().unwrap();
        for (&channel, expected) in bytes.as_chunks().0.iter().zip([3.0, 3.0 * 0.2159, 0.0, 1.0]) {
            let found = f16::from_le_bytes(channel).to_f32();
            assert!((found - expected).abs() < 0.005, "{found} is not {expected}");
        }
    });
}

fn attachment(rig: &Rig, format: TextureFormat, sample_count: u32) -> wgpu::TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: SIZE.x, height: SIZE.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    rig.device.create_texture(&descriptor).create_view(&Default::default())
}

/// Draws the batch in a pass of the caller's own, whose depth is cleared to the nearest value.
fn draw_in_own_pass(rig: &Rig, depth: Option<TextureFormat>, samples: u32) -> Picture {
    let color = Offscreen::FORMAT;
    let renderer = Renderer::new(&rig.device, TargetFormat { color, depth, samples }).unwrap();
    let target = rig.offscreen(color);
    let multisampled = (samples > 1).then(|| attachment(rig, color, samples));
    let depth = depth.map(|format| attachment(rig, format, samples));
    let view = rig.view(&rig.camera);

    let mut encoder = rig.device.create_command_encoder(&Default::default());
    let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: multisampled.as_ref().unwrap_or(target.view()),
            resolve_target: multisampled.as_ref().and(Some(target.view())),
            depth_slice: None,
            ops: Default::default(),
        })],
        depth_stencil_attachment: depth.as_ref().map(|view| {
            let depth_ops = Some(Default::default());
            wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
        }),
        ..Default::default()
    });
    renderer.render(&mut pass, &rig.atlas, &view, &rig.batch);
    drop(pass);
    rig.queue.submit([encoder.finish()]);
    Picture::of(&target)
}

#[test]
fn multisampling_softens_edges_without_bleeding() {
    on_each_backend(|rig| {
        let images =
            [[0, 255, 0, 255], [255, 0, 0, 255], [0, 255, 0, 255]].map(|color| rig.image(UVec2::splat(32), |_| color));
        // Squashed, so that a pixel's centre just past the edge is many texels past it.
        let sprite = Sprite::new(images[1], vec2(5.0, 60.0)).at(MIDDLE);
        rig.batch.prepare(&[sprite]).unwrap();
        for depth in [None, Some(TextureFormat::Depth32Float)] {
            let picture = draw_in_own_pass(rig, depth, 4);
            picture.expect(32, 32, RED);
            picture.expect(34, 32, [128, 0, 0]);
            assert!(picture.lit().all(|(_, color)| color[1] == 0));
        }
    });
}

#[test]
fn a_depth_attachment_hides_nothing_and_keeps_the_order() {
    on_each_backend(|rig| {
        rig.batch.prepare(&[square(20.0, RED), square(10.0, BLUE)]).unwrap();
        for format in [TextureFormat::Depth32Float, TextureFormat::Depth24PlusStencil8] {
            let picture = draw_in_own_pass(rig, Some(format), 1);
            picture.expect(24, 32, RED);
            picture.expect(32, 32, BLUE);
        }
    });
}

#[test]
fn a_target_that_cannot_be_blended_into_is_refused() {
    on_each_backend(|rig| {
        let plain = TargetFormat::from(Offscreen::FORMAT);
        for target in [
            TextureFormat::Rgba8Uint.into(),
            TextureFormat::Rgba32Float.into(),
            TextureFormat::Depth32Float.into(),
            TextureFormat::Bc1RgbaUnorm.into(),
            TargetFormat { samples: 0, ..plain },
            TargetFormat { samples: 3, ..plain },
            TargetFormat { depth: Some(Offscreen::FORMAT), ..plain },
        ] {
            let refusal = Some(Error::UnsupportedTarget(target));
            assert_eq!(Renderer::new(&rig.device, target).err(), refusal);
            assert_eq!(Bloom::new(&rig.device, &rig.queue, target).err(), refusal);
        }
    });
}

#[test]
fn an_offscreen_of_no_size_or_too_great_a_size_is_refused() {
    on_each_backend(|rig| {
        for size in [UVec2::ZERO, uvec2(10, 0), uvec2(2049, 1)] {
            let refused = Offscreen::new(&rig.device, &rig.queue, size, Offscreen::FORMAT);
            assert_eq!(refused.err(), Some(Error::BadSize { size, limit: 2048 }));
        }
    });
}

#[test]
fn a_target_larger_than_any_buffer_reads_back_whole() {
    on_each_backend(|rig| {
        rig.camera = Camera::pixels(uvec2(1901, 1300));
        let tall = Sprite::new(Image::WHITE, vec2(2.0, 1200.0)).at(vec2(1900.0, 700.0));
        assert_eq!(rig.draw(&[tall]).bounds(), Some([1899, 100, 1901, 1300]));
    });
}
