//! The sprites of everything on the playfield but bullets.

use glam::{Vec2, Vec3, vec2};
use tamayoke_render::{Camera, Rect, Sprite};
use tamayoke_sim::{Bomb, Enemy, ItemKind, Layer, Paddle, PlayerState, ShotLook, TICKS_PER_SECOND};

use super::art::{Art, Pose, channels, ramp};
use super::bullets::BulletSprites;
use super::layout::Surroundings;
use super::letters::Letters;
use super::options::PictureOptions;
use super::props::Props;
use super::scene::Scene;
use crate::pack::colour;
use crate::pack::palette::Ink;
use crate::playthrough::sparks::{Kind, Spark};

/// The ship's figure, in widths of the player.
const SHIP_SCALE: f32 = 2.2;
const SHOT_SIZE: f32 = 20.0;
/// A gun further than this from the ship's centre flies beside it.
const HULL_REACH: f32 = 18.0;

/// Adds one scene's figures to a list of sprites.
pub struct WorldSprites<'a> {
    pub art: &'a mut Art,
    pub letters: &'a mut Letters,
    pub camera: Camera,
    pub bullets: &'a BulletSprites,
    pub scene: &'a Scene<'a>,
    pub options: PictureOptions,
    pub sprites: &'a mut Vec<Sprite>,
}

impl WorldSprites<'_> {
    /// The layers of the backdrop `name`, at `light` from 0 to 1.
    pub fn backdrop(&mut self, name: &str, light: f32) {
        let size = self.scene.world.rules().size;
        let turn = Vec2::from_angle(self.camera.rotation).abs();
        let seen = (size * turn.x + vec2(size.y, size.x) * turn.y) / self.camera.zoom;
        let area = Rect { origin: self.camera.center - seen / 2.0, size: seen };
        let pose = Pose { area, shade: Vec3::splat(light), ..self.pose(size / 2.0, size.x, Ink::Text, 0) };
        self.art.draw_backdrop(name, &pose, self.sprites);
    }

    /// All that bullets are drawn over, back to front.
    pub fn beneath_bullets(&mut self) {
        let Scene { world, effects, blend, .. } = *self.scene;
        self.props(Layer::Backdrop);
        self.portrait();
        self.items();
        self.shots();
        world.enemies().iter().for_each(|enemy| self.enemy(enemy));
        self.props(Layer::Enemies);
        world.field.paddles.iter().for_each(|paddle| self.paddle(paddle));
        world.bomb.iter().filter(|bomb| !bomb.is_scripted).for_each(|bomb| self.bomb(bomb));
        effects.sparks.shown(blend).for_each(|(spark, age)| self.spark(spark, age));
        if self.scene.surroundings != Surroundings::Plain {
            self.ship();
        }
    }

    /// The hitbox, which no bullet may hide, and a ship that a stress test's sea would drown.
    pub fn above_bullets(&mut self) {
        self.props(Layer::Bullets);
        let (Some(at), rules) = (self.player(), self.scene.world.rules()) else { return };
        if self.scene.surroundings == Surroundings::Plain {
            let clearing = Sprite::new(self.art.image("haze"), Vec2::splat(rules.player_size * 8.0));
            self.sprites.extend([clearing.at(at).tint([0; 3]); 3]);
            self.ship();
        }
        let opacity = if self.options.hitbox { 1.0 } else { self.scene.effects.focus.at(self.scene.blend) };
        self.draw("hitbox", Pose { opacity, ..self.pose(at, 4.0 * rules.hit_radius, Ink::Danger, 0) });
    }

    fn props(&mut self, layer: Layer) {
        let Self { art, letters, sprites, camera, .. } = self;
        let pixels = Camera { zoom: 1.0, ..*camera }.scale();
        Props { art, letters, sprites, origin: Vec2::ZERO, scale: 1.0, pixels }.draw(self.scene, layer);
    }

    /// How much of a tick the picture trails the simulation by.
    fn behind(&self) -> f32 {
        1.0 - self.scene.world_blend()
    }

    /// For a thing that is `age` ticks old.
    fn pose(&self, at: Vec2, size: f32, ink: Ink, age: u32) -> Pose {
        let Scene { effects, blend, .. } = *self.scene;
        let mut pose = Pose::new(at, size, colour(ink), effects.seconds(blend));
        (pose.variables.card, pose.variables.focus) = (effects.spell.at(blend), effects.focus.at(blend));
        pose.variables.age = (age as f32 - self.behind()).max(0.0) / TICKS_PER_SECOND as f32;
        pose
    }

    fn draw(&mut self, name: &str, pose: Pose) {
        if pose.opacity > 0.01 {
            self.art.draw(name, &pose, self.sprites);
        }
    }

    fn enemy(&mut self, enemy: &Enemy) {
        let (usual, size) = match enemy.boss {
            true => ("boss", enemy.radius.max(22.0) * 2.8 * ramp(0.0, 50.0, enemy.age as f32 + 1.0 - self.behind())),
            false => ("enemy", enemy.radius * 2.6 * ramp(-4.0, 12.0, enemy.age as f32)),
        };
        let (at, moved) = (enemy.position.lerp(enemy.previous, self.behind()), enemy.position - enemy.previous);
        let mut pose = self.pose(at, size, Ink::Fixed(enemy.color.0), enemy.age);
        // So that a row of them does not move in step.
        pose.variables.t += (enemy.id.0 % 64) as f32 * 1.13;
        pose.variables.lean = (moved.x / 4.0).clamp(-1.0, 1.0);
        pose.variables.heading = (moved + vec2(0.0, 0.05)).to_angle().to_degrees();
        pose.variables.hurt = enemy.unhurt as f32 / TICKS_PER_SECOND as f32;
        // A boss is struck all the time, and would be washed out.
        pose.flash = if enemy.unhurt < 2 && !enemy.boss { 0.3 } else { 0.0 };
        self.draw(self.art.or_usual("figure", enemy.figure.name(), usual), pose);
    }

    /// A boss's portrait crosses the field as a card begins.
    fn portrait(&mut self) {
        let world = self.scene.world;
        let Some(phase) = world.phase.as_ref().filter(|phase| !phase.name.is_empty()) else { return };
        let (Some(boss), age, size) = (world.enemy(phase.enemy), phase.age as f32, world.rules().size) else { return };
        let at = size * vec2(0.68 + 0.4 * ramp(18.0, -18.0, age) - 0.001 * (age - self.behind()), 0.48);
        let pose = self.pose(at, 0.8 * size.min_element(), Ink::Fixed(boss.color.0), phase.age);
        let opacity = 0.7 * ramp(0.0, 10.0, age) * ramp(70.0, 45.0, age);
        self.draw(&format!("{}-portrait", boss.figure.or("boss")), Pose { opacity, ..pose });
    }

    fn items(&mut self) {
        for item in &self.scene.world.items {
            let (at, age) = (item.position - item.velocity * self.behind(), item.age as f32 - self.behind());
            let (name, size) = match item.kind {
                ItemKind::Power => ("power-item", 11.0),
                ItemKind::Point => ("point-item", 11.0),
                ItemKind::Life => ("life-item", 18.0),
                ItemKind::Bomb => ("bomb-item", 18.0),
                ItemKind::Spark => {
                    self.draw("spark-item", self.pose(at, 11.0, Ink::Accent, item.age));
                    continue;
                }
            };
            // One tossed above the field waits faintly at its top edge.
            let pose = self.pose(at.with_y(at.y.max(size / 2.0)), size * ramp(-6.0, 10.0, age), Ink::Text, item.age);
            let opacity = if at.y < 0.0 { 0.45 } else { 1.0 };
            self.draw(name, Pose { rotation: 6.0 * ramp(26.0, -26.0, age), opacity, ..pose });
        }
    }

    fn shots(&mut self) {
        let world = self.scene.world;
        for shot in &world.shots {
            let pose = self.pose(shot.position - shot.velocity * self.behind(), SHOT_SIZE, Ink::Player, shot.age);
            let pose = Pose { rotation: shot.velocity.to_angle(), ..pose };
            match shot.look {
                ShotLook::Fired(gun) => {
                    let name = world.ship.guns.get(gun).map_or("", |gun| gun.shape.name());
                    self.draw(self.art.or_usual("figure", name, "shot"), pose);
                }
                ShotLook::Scripted(index) => {
                    self.draw(self.art.or_usual("figure", world.shot_figures[index].name(), "shot"), pose);
                }
                ShotLook::Returned(look) => {
                    self.draw("returned-shot", pose);
                    let bullet = self.bullets.sprite(look.shape, look.size.min(28.0)).at(pose.at);
                    self.sprites
                        .push(bullet.rotation(pose.rotation).tint(colour(Ink::Player)).opacity(0.5).additive(1.0));
                }
            }
        }
    }

    fn player(&self) -> Option<Vec2> {
        let player = &self.scene.world.player;
        let at = player.position.lerp(player.previous, self.behind());
        (!matches!(player.state, PlayerState::Down(_))).then_some(at)
    }

    fn ship(&mut self) {
        let (Some(at), world) = (self.player(), self.scene.world) else { return };
        let mut pose = self.pose(at, world.rules().player_size * SHIP_SCALE, Ink::Player, world.frame());
        pose.variables.lean = self.scene.effects.bank.at(self.scene.blend);
        let (shield, focus) = (ramp(0.0, 50.0, world.player.shield as f32), pose.variables.focus);
        let working = world.ship.guns.iter().filter(|gun| world.rules().armed && gun.works_at(world.player.level()));
        for gun in working.filter(|gun| gun.offsets[0].length() > HULL_REACH) {
            let at = at + gun.offsets[0].lerp(gun.offsets[1], focus);
            self.draw(&format!("{}-gun", gun.shape.or("shot")), Pose { at, size: SHOT_SIZE, ..pose });
        }
        let is_struck = matches!(world.player.state, PlayerState::Struck(_));
        let shade = if is_struck { channels(colour(Ink::Danger)) } else { Vec3::ONE };
        let opacity = 1.0 - shield * (0.3 + 0.2 * (pose.variables.t * 12.0).sin());
        self.draw(self.art.or_usual("figure", world.ship.hull.name(), "ship"), Pose { shade, opacity, ..pose });
        self.draw("shield", Pose { size: pose.size * (1.0 + 0.35 * shield), opacity: shield, ..pose });
        self.draw("focus", Pose { opacity: focus, ..pose });
    }

    fn bomb(&mut self, bomb: &Bomb) {
        let (age, ticks) = ((bomb.age as f32 - self.behind()).max(0.0), bomb.ticks() as f32);
        let opacity = ramp(ticks, ticks - 20.0, age);
        if let Some(paddle) = bomb.paddle {
            let at = paddle.position.lerp(paddle.previous, self.behind());
            self.draw("paddle-bomb", Pose { opacity, ..self.pose(at, paddle.length, Ink::Player, bomb.age) });
            // It thins as it runs out, but keeps its length, which is what the player steers by.
            let thickness = paddle.thickness * (0.3 + 0.7 * ramp(ticks, ticks - 50.0, age));
            return self.paddle(&Paddle { thickness, ..paddle });
        }
        let is_growing = bomb.radius < self.scene.world.rules().terms.bomb_radius as f32;
        let size = 2.0 * bomb.radius * if is_growing { age / bomb.age.max(1) as f32 } else { 1.0 };
        self.draw("wave-bomb", Pose { opacity, ..self.pose(bomb.centre, size, Ink::Player, bomb.age) });
    }

    fn paddle(&mut self, paddle: &Paddle) {
        let behind = self.behind();
        let (at, angle) = (paddle.position.lerp(paddle.previous, behind), paddle.angle_at(1.0 - behind));
        let (size, [haze, bar]) =
            (vec2(paddle.length, paddle.thickness.max(3.0)), ["haze", "bar"].map(|name| self.art.image(name)));
        let part = |image, size| Sprite::new(image, size).at(at).heading(angle.0).tint(colour(Ink::Player));
        self.sprites.extend([part(haze, size * vec2(1.5, 2.0) + 24.0).opacity(0.35).additive(1.0), part(bar, size)]);
        let cap = part(bar, vec2(size.y.min(size.x / 4.0) * 0.6, size.y * 1.15)).tint(colour(Ink::Accent));
        self.sprites.extend([-0.5, 0.5].map(|end| cap.at(at + angle.direction() * size.x * end)));
    }

    /// `age` is from 0 at birth to 1 at death.
    fn spark(&mut self, spark: &Spark, age: f32) {
        let (at, left) = (spark.position(age), 1.0 - age);
        let mut square = |name, size| Sprite::new(self.art.image(name), Vec2::splat(size)).at(at);
        let sprite = match spark.kind {
            Kind::Streak => {
                let tail = at - spark.position((age - 0.2).max(0.0));
                let sprite = square("streak", 0.0).size(vec2(tail.length() + 2.0 * spark.size, spark.size));
                sprite.at(at - tail / 2.0).rotation(tail.to_angle()).opacity(1.0 - age * age)
            }
            Kind::Twinkle => square("sparkle", spark.size * (age * 6.0).min(1.0) * left.sqrt()).opacity(0.85),
            Kind::Flash => square("haze", spark.size).opacity(0.7 * left * left),
            Kind::Ring => square("wave", spark.size * (1.0 - left.powi(3))).opacity(0.8 * left),
        };
        self.sprites.push(sprite.tint(colour(spark.colour)).additive(1.0));
    }
}
