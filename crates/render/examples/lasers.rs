//! Curved lasers and sparks in one draw, with bloom.

mod shell;

use std::f32::consts::TAU;

use shell::{Example, Frame, Gpu, Result};
use tamayoke_render::{Atlas, Batch, Bloom, Camera, Image, Laser, Offscreen, Renderer, Sprite, Vec2, View, vec2};
use winit::event::WindowEvent;

const GLOW: f32 = 2.5;
const ARMS: u32 = 18;
const TINTS: [[u8; 3]; 3] = [[255, 40, 110], [40, 140, 255], [150, 60, 255]];

struct Lasers {
    renderer: Renderer,
    atlas: Atlas,
    view: View,
    batch: Batch,
    laser: Laser,
    bloom: Bloom,
    scene: Option<Offscreen>,
}

impl Lasers {
    fn sprites(&self, time: f32) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for (arm, tint) in (0..ARMS).zip(TINTS.into_iter().cycle()) {
            let along = |reach: f32, lead: f32| {
                let sway = (reach * 7.0 - time * 1.5).sin() * 0.3;
                let angle = (arm as f32 + lead) * TAU / ARMS as f32 + reach + sway + time * 0.1;
                Vec2::from_angle(angle) * (70.0 + 680.0 * reach)
            };
            let points = Vec::from_iter((0..=120).map(|step| along(step as f32 / 120.0, 0.0)));
            let width = [16.0, 10.0, 6.0][arm as usize % 3];
            sprites.extend(self.laser.polyline(&points, width).map(|node| node.tint(tint)));
            sprites.extend((0..24).map(|step| {
                let reach = (step as f32 / 24.0 + time * 0.05).fract();
                let spark = Sprite::new(Image::GLOW, Vec2::splat(8.0 + 26.0 * reach));
                spark.at(along(reach, 0.5)).tint([255, 170, 50]).additive(1.0)
            }));
        }
        sprites
    }
}

impl Example for Lasers {
    fn new(Gpu { device, queue, format }: &Gpu) -> Result<Self> {
        let mut atlas = Atlas::new(device, queue);
        let mut bloom = Bloom::new(device, queue, *format)?;
        bloom.intensity = GLOW;
        Ok(Self {
            renderer: Renderer::new(device, *format)?,
            laser: Laser::new(&mut atlas)?,
            atlas,
            view: View::new(device, queue),
            batch: Batch::new(device, queue),
            bloom,
            scene: None,
        })
    }

    fn title(&self) -> String {
        format!("{} sprites in one draw; hold a mouse button to see no bloom", self.batch.len())
    }

    fn event(&mut self, event: &WindowEvent) {
        if let WindowEvent::MouseInput { state, .. } = event {
            self.bloom.intensity = if state.is_pressed() { 0.0 } else { GLOW };
        }
    }

    fn draw(&mut self, gpu: &Gpu, frame: &mut Frame) -> Result {
        self.batch.prepare(&self.sprites(frame.time))?;
        let camera = Camera::new(vec2(1280.0, 720.0), frame.size);
        self.view.prepare(&Camera { center: Vec2::ZERO, ..camera });

        let scene = match self.scene.take() {
            Some(scene) if scene.size() == frame.size => scene,
            _ => Offscreen::new(&gpu.device, &gpu.queue, frame.size, gpu.format)?,
        };
        scene.draw(wgpu::Color::BLACK, |pass| {
            self.renderer.render(pass, &self.atlas, &self.view, &self.batch);
        });
        self.bloom.prepare(frame.encoder, self.scene.insert(scene));
        self.bloom.render(&mut frame.begin_pass(None));
        Ok(())
    }
}

fn main() -> Result {
    shell::run::<Lasers>()
}
