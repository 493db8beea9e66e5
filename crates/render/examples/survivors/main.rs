//! A small whole game in one draw: tiles, animated pixel art, text and 50,000 projectiles.

mod art;
mod game;
#[path = "../shell/mod.rs"]
mod shell;

use std::collections::HashSet;

use art::Art;
use game::{Game, HEARTS};
use shell::{Example, Frame, Gpu, Result};
use tamayoke_render::{Atlas, Batch, Camera, Image, Renderer, Sprite, Vec2, View, vec2};
use winit::event::WindowEvent;
use winit::keyboard::{KeyCode, PhysicalKey};

/// In pixels of the art.
const SIGHT: Vec2 = vec2(426.0, 240.0);
const TILE: f32 = 16.0;
const FEET: Vec2 = vec2(0.5, 1.0);
const TICK: f32 = 1.0 / 60.0;

struct Survivors {
    renderer: Renderer,
    atlas: Atlas,
    view: View,
    batch: Batch,
    art: Art,
    game: Game,
    keys: HashSet<KeyCode>,
    /// The time up to which the game has run.
    played: f32,
    sprites: Vec<Sprite>,
}

impl Survivors {
    fn steering(&self) -> Vec2 {
        use KeyCode::*;
        let held = |keys: [KeyCode; 2]| f32::from(keys.iter().any(|key| self.keys.contains(key)));
        vec2(held([ArrowRight, KeyD]) - held([ArrowLeft, KeyA]), held([ArrowDown, KeyS]) - held([ArrowUp, KeyW]))
    }

    fn add_ground(&mut self) {
        let [first, last] = [-0.5, 0.5].map(|side| ((self.game.hero + side * SIGHT) / TILE).floor().as_ivec2());
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let kind = fastrand::Rng::with_seed((x as u64) << 32 ^ y as u32 as u64).usize(..40);
            let tile = Sprite::new(*self.art.tiles.get(kind).unwrap_or(&self.art.tiles[0]), Vec2::splat(TILE));
            self.sprites.push(tile.pivot(Vec2::ZERO).at(vec2(x as f32, y as f32) * TILE));
        }
        let lamplight = Sprite::new(Image::GLOW, Vec2::splat(330.0)).tint([255, 150, 40]).opacity(0.16);
        self.sprites.push(lamplight.additive(1.0).at(self.game.hero));
    }

    fn add_figures(&mut self) {
        let (game, art) = (&self.game, &self.art);
        let figure = |frames: &[Image], step: u32, place: Vec2, facing: f32| {
            Sprite::new(frames[step as usize % frames.len()], vec2(12.0 * facing.signum(), 12.0)).pivot(FEET).at(place)
        };
        let mut figures = Vec::from_iter(game.slimes.iter().map(|slime| {
            figure(&art.slime, slime.age / 14, slime.place, game.hero.x - slime.place.x)
                .tint(slime.tint)
                .flash(slime.flash)
        }));
        let blink = f32::from(game.shield / 4 % 2 == 1);
        figures.push(figure(&art.hero, game.steps / 8, game.hero, game.facing).flash(blink));
        figures.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        self.sprites.append(&mut figures);
    }

    fn add_sparks(&mut self) {
        let spark = Sprite::new(Image::GLOW, Vec2::splat(2.4)).opacity(0.4).additive(1.0);
        self.sprites.extend(self.game.sparks.iter().map(|own| spark.at(own.place).tint(own.tint)));
    }

    /// Writes `text` with `pivot` of it at `place` on the screen.
    fn add_text(&mut self, text: &str, place: Vec2, pivot: f32, scale: f32) {
        let start = self.game.hero + place - vec2(pivot * 4.0 * scale * text.len() as f32, 0.0);
        for (offset, tint) in [(scale, [10, 10, 24]), (0.0, [255, 240, 200])] {
            for (index, letter) in text.chars().enumerate() {
                let glyph = self.art.letter(letter).map(|image| Sprite::new(image, vec2(4.0, 5.0) * scale).tint(tint));
                let corner = start + offset + vec2(4.0 * scale * index as f32, 0.0);
                self.sprites.extend(glyph.map(|glyph| glyph.pivot(Vec2::ZERO).at(corner)));
            }
        }
    }

    fn add_hud(&mut self) {
        let (corner, seconds) = (SIGHT / 2.0 - 8.0, self.game.ticks / 60);
        let dusk = Sprite::new(Image::WHITE, SIGHT).tint([6, 6, 16]).opacity(0.7).at(self.game.hero);
        self.sprites.extend((self.game.hearts == 0).then_some(dusk));
        for index in 0..HEARTS {
            let heart = Sprite::new(self.art.heart, vec2(14.0, 12.0)).pivot(Vec2::ZERO);
            let place = self.game.hero - corner + vec2(16.0 * index as f32, 0.0);
            self.sprites.push(heart.at(place).opacity(if index < self.game.hearts { 1.0 } else { 0.2 }));
        }
        self.add_text(&format!("{}:{:02}", seconds / 60, seconds % 60), vec2(0.0, -corner.y), 0.5, 2.0);
        self.add_text(&format!("SLAIN {}", self.game.score), vec2(corner.x, -corner.y), 1.0, 2.0);
        if self.game.hearts == 0 {
            self.add_text("OVERRUN", vec2(0.0, -60.0), 0.5, 5.0);
            self.add_text("PRESS SPACE", vec2(0.0, 30.0), 0.5, 2.0);
        } else if seconds < 4 {
            self.add_text("USE ARROWS", vec2(0.0, corner.y - 14.0), 0.5, 2.0);
        }
    }
}

impl Example for Survivors {
    fn new(Gpu { device, queue, format }: &Gpu) -> Result<Self> {
        let mut atlas = Atlas::new(device, queue);
        Ok(Self {
            renderer: Renderer::new(device, *format)?,
            art: Art::new(&mut atlas)?,
            atlas,
            view: View::new(device, queue),
            batch: Batch::new(device, queue),
            game: Game::new(),
            keys: HashSet::new(),
            played: 0.0,
            sprites: Vec::new(),
        })
    }

    fn title(&self) -> String {
        format!("Survivors: {} sparks, all in one draw with the rest", self.game.sparks.len())
    }

    fn event(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput { event, .. } => {
                let PhysicalKey::Code(key) = event.physical_key else { return };
                _ = if event.state.is_pressed() { self.keys.insert(key) } else { self.keys.remove(&key) };
                if key == KeyCode::Space && self.game.hearts == 0 {
                    self.game = Game::new();
                }
            }
            WindowEvent::Focused(false) => self.keys.clear(),
            _ => {}
        }
    }

    fn draw(&mut self, _: &Gpu, frame: &mut Frame) -> Result {
        // After a stall it slows down, and does not jump ahead.
        self.played = self.played.max(frame.time - 6.0 * TICK);
        while self.played < frame.time {
            self.game.tick(self.steering());
            self.played += TICK;
        }
        self.sprites.clear();
        self.add_ground();
        self.add_sparks();
        self.add_figures();
        self.add_hud();
        self.batch.prepare(&self.sprites)?;
        self.view.prepare(&Camera { center: self.game.hero, ..Camera::new(SIGHT, frame.size) });
        self.renderer.render(&mut frame.begin_pass(None), &self.atlas, &self.view, &self.batch);
        Ok(())
    }
}

fn main() -> Result {
    shell::run::<Survivors>()
}
