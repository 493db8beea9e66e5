//! Draws a sunflower of glowing sprites into `offscreen.png`.
use tamayoke_render::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let instance = wgpu::Instance::default();
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
    let target = Offscreen::new(&device, &queue, uvec2(640, 640), Offscreen::FORMAT)?;
    let renderer = Renderer::new(&device, Offscreen::FORMAT)?;
    let atlas = Atlas::new(&device, &queue);
    let (mut view, mut batch) = (View::new(&device, &queue), Batch::new(&device, &queue));

    let seed = |n: f32| {
        let place = Vec2::from_angle(n * 2.39996) * n.sqrt() * 7.5 + 320.0;
        let glow = Sprite::new(Image::GLOW, Vec2::splat(10.0 + n / 80.0)).additive(1.0);
        glow.at(place).tint([255 - (n / 8.0) as u8, 90, (n / 6.0) as u8])
    };
    batch.prepare(&Vec::from_iter((0..1600).map(|n| seed(n as f32))))?;
    view.prepare(&Camera::pixels(target.size()));
    target.draw(wgpu::Color::BLACK, |pass| renderer.render(pass, &atlas, &view, &batch));

    let mut png = png::Encoder::new(std::fs::File::create("offscreen.png")?, 640, 640);
    png.set_color(png::ColorType::Rgba);
    Ok(png.write_header()?.write_image_data(&target.read()?)?)
}
