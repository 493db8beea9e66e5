//! Bouncing bunnies, moved and written straight into upload memory on every core.

mod shell;

use rayon::prelude::*;
use shell::{Example, Frame, Gpu, Result};
use tamayoke_render::{Atlas, Batch, Camera, Renderer, Sprite, UVec2, Vec2, View, vec2};
use winit::event::WindowEvent;

const FIELD: Vec2 = vec2(1280.0, 720.0);
const GRAVITY: f32 = 900.0;
const BUNNIES_PER_TASK: usize = 4096;

struct Bunny {
    sprite: Sprite,
    velocity: Vec2,
}

impl Bunny {
    fn hop(&mut self, seconds: f32) -> Sprite {
        let position = &mut self.sprite.position;
        *position += (self.velocity + Vec2::Y * GRAVITY * seconds / 2.0) * seconds;
        self.velocity.y += GRAVITY * seconds;
        let speed = self.velocity.abs();
        self.velocity = Vec2::select(position.cmpgt(FIELD - 16.0), -speed, self.velocity);
        if position.x < 16.0 {
            self.velocity.x = speed.x;
        }
        self.sprite.rotation(self.velocity.x * self.velocity.y * 2e-6)
    }
}

/// A tintable image: red takes the tint, green stays white and black is the outline.
fn paint_bunny(side: u32) -> Vec<u8> {
    let texel = |index: u32| {
        let point = (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 - 0.5;
        let mirrored = vec2(point.x.abs(), point.y);
        // Roughly how many texels deep a point lies in an ellipse.
        let depth = |center: Vec2, radii: Vec2| {
            (1.0 - ((mirrored - center) / radii).length()) * radii.min_element() * side as f32
        };
        let head = depth(vec2(0.0, 0.2), vec2(0.36, 0.28));
        let body = head.max(depth(vec2(0.16, -0.18), vec2(0.13, 0.3)));
        let white =
            depth(vec2(0.0, 0.32), vec2(0.16, 0.1)).max(depth(vec2(0.16, -0.2), vec2(0.04, 0.16))).clamp(0.0, 1.0);
        let eye = depth(vec2(0.14, 0.15), Vec2::splat(0.055));
        let lit = (body - 2.5).min(-eye).clamp(0.0, 1.0);
        [lit * (1.0 - white), lit * white, 0.0, body].map(|channel| (channel * 255.0) as u8)
    };
    (0..side * side).flat_map(texel).collect()
}

struct Bunnymark {
    renderer: Renderer,
    atlas: Atlas,
    view: View,
    batch: Batch,
    template: Sprite,
    bunnies: Vec<Bunny>,
    last_time: f32,
    seconds_a_frame: f32,
}

impl Bunnymark {
    fn grow_to(&mut self, count: usize) {
        self.bunnies.resize_with(count.min(self.batch.limit()), || {
            let tint = [(); 3].map(|()| fastrand::u8(110..));
            let position = vec2(fastrand::f32(), fastrand::f32()) * (FIELD - 32.0) + 16.0;
            let velocity = vec2(fastrand::f32() * 600.0 - 300.0, 0.0);
            Bunny { sprite: self.template.at(position).tint(tint), velocity }
        });
    }
}

impl Example for Bunnymark {
    fn new(Gpu { device, queue, format }: &Gpu) -> Result<Self> {
        let mut atlas = Atlas::new(device, queue);
        let image = atlas.add_tintable(UVec2::splat(64), &paint_bunny(64))?;
        let mut example = Self {
            renderer: Renderer::new(device, *format)?,
            atlas,
            view: View::new(device, queue),
            batch: Batch::new(device, queue),
            template: Sprite::new(image, Vec2::splat(32.0)),
            bunnies: Vec::new(),
            last_time: 0.0,
            seconds_a_frame: 1.0 / 60.0,
        };
        example.grow_to(1000);
        Ok(example)
    }

    fn title(&self) -> String {
        let (count, rate) = (self.bunnies.len(), self.seconds_a_frame.recip());
        format!("{count} bunnies at {rate:.0} frames a second; click to double them")
    }

    fn event(&mut self, event: &WindowEvent) {
        if matches!(event, WindowEvent::MouseInput { state, .. } if state.is_pressed()) {
            self.grow_to(self.bunnies.len() * 2);
        }
    }

    fn draw(&mut self, _: &Gpu, frame: &mut Frame) -> Result {
        let seconds = frame.time - std::mem::replace(&mut self.last_time, frame.time);
        self.seconds_a_frame += (seconds - self.seconds_a_frame) * 0.05;
        self.batch.prepare_with(self.bunnies.len(), |mut writer| {
            let tasks: Vec<_> = (self.bunnies.chunks_mut(BUNNIES_PER_TASK))
                .map(|bunnies| (writer.split_off(bunnies.len()), bunnies))
                .collect();
            tasks.into_par_iter().for_each(|(mut run, bunnies)| {
                run.extend(bunnies.iter_mut().map(|bunny| bunny.hop(seconds.min(0.05))));
            });
        })?;
        self.view.prepare(&Camera::new(FIELD, frame.size));
        self.renderer.render(&mut frame.begin_pass(None), &self.atlas, &self.view, &self.batch);
        Ok(())
    }
}

fn main() -> Result {
    shell::run::<Bunnymark>()
}
