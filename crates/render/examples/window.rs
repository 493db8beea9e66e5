//! A galaxy that is uploaded once, under a camera that you move.

mod shell;

use shell::{Example, Frame, Gpu, Result};
use tamayoke_render::{Atlas, Batch, Camera, Image, Renderer, Sprite, UVec2, Vec2, View, vec2};
use winit::event::{MouseScrollDelta, WindowEvent};

const STARS: u32 = 20_000;

struct Galaxy {
    renderer: Renderer,
    atlas: Atlas,
    view: View,
    batch: Batch,
    camera: Camera,
    cursor: Vec2,
    dragging: bool,
}

fn star(index: u32) -> Sprite {
    let reach = fastrand::f32().powf(1.4);
    let arm = Vec2::from_angle((index % 3) as f32 * 2.094 + reach * 6.0);
    let scatter = Vec2::from_angle(fastrand::f32() * 7.0) * fastrand::f32().powf(1.6) * 90.0;
    let tint = [255.0 - 210.0 * reach, 130.0, 50.0 + 205.0 * reach.sqrt()];
    Sprite::new(Image::GLOW, Vec2::splat(4.0 + 22.0 * fastrand::f32().powi(12)))
        .at(arm * reach * 420.0 + scatter)
        .tint(tint.map(|channel| channel as u8))
        .opacity(0.2 + 0.5 * reach)
        .additive(1.0)
}

impl Galaxy {
    /// Pans so that the world point `grabbed` lies under the cursor.
    fn hold(&mut self, grabbed: Vec2) {
        self.camera.center += grabbed - self.camera.screen_to_world(self.cursor);
    }
}

impl Example for Galaxy {
    fn new(Gpu { device, queue, format }: &Gpu) -> Result<Self> {
        let mut batch = Batch::new(device, queue);
        batch.prepare(&Vec::from_iter((0..STARS).map(star)))?;
        Ok(Self {
            renderer: Renderer::new(device, *format)?,
            atlas: Atlas::new(device, queue),
            view: View::new(device, queue),
            batch,
            camera: Camera { center: Vec2::ZERO, ..Camera::new(vec2(1600.0, 900.0), UVec2::ONE) },
            cursor: Vec2::ZERO,
            dragging: false,
        })
    }

    fn title(&self) -> String {
        "Drag to pan, scroll to zoom".into()
    }

    fn event(&mut self, event: &WindowEvent) {
        let grabbed = self.camera.screen_to_world(self.cursor);
        match event {
            WindowEvent::MouseInput { state, .. } => self.dragging = state.is_pressed(),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = vec2(position.x as f32, position.y as f32);
                if self.dragging {
                    self.hold(grabbed);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / 40.0,
                };
                self.camera.zoom = (self.camera.zoom * 1.2_f32.powf(notches)).clamp(0.1, 100.0);
                self.hold(grabbed);
            }
            _ => {}
        }
    }

    fn draw(&mut self, _: &Gpu, frame: &mut Frame) -> Result {
        let Camera { center, size, zoom, .. } = self.camera;
        let rotation = frame.time * 0.03;
        self.camera = Camera { center, zoom, rotation, ..Camera::new(size, frame.size) };
        self.view.prepare(&self.camera);
        self.renderer.render(&mut frame.begin_pass(None), &self.atlas, &self.view, &self.batch);
        Ok(())
    }
}

fn main() -> Result {
    shell::run::<Galaxy>()
}
