//! What the stress test runs: scenes that hold a chosen number of bullets, or copies of a pattern.

use std::rc::Rc;

use anyhow::Result;
use glam::{Vec2, vec2};
use tamayoke_sim::{
    self as sim, Angle, Color, Director, Game, Input, Laser, Look, Motion, NoFiles, Options, Pattern, Progress, Random,
    Rules, Script, Shape, Style, Volley, World,
};

use crate::ui::hud::grouped;

/// The size of every scene's field, and of the picture that it is timed on.
pub const FIELD: Vec2 = vec2(1280.0, 720.0);

/// The count of a scene, unless told.
pub const USUAL_BULLETS: usize = 100_000;
/// The most copies of a pattern that run at once.
pub const MAX_COPIES: u32 = 10_000;
const USUAL_SIZE: f32 = 8.0;
const LASER_SEGMENTS: u32 = 100;
const LASER_SPEED: f32 = 3.0;
/// Measured: how long a laser's segment stays on the field, on average.
const SEGMENT_LIFE: f64 = 160.0;
const CHURN_LIFE: f64 = 100.0;
/// The mean speed at which a bullet from anywhere takes [`CHURN_LIFE`] ticks to leave.
const CHURN_SPEED: f64 = 4.8;

/// A way of keeping the field full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scene {
    /// Spirals, flowers and lasers, whose bullets grow finer as there are more
    Showcase,
    /// Scattered bullets that wrap at the edges; every second one turns
    Standard,
    /// The segments of curved 100-segment lasers
    Lasers,
    /// Bullets that live about 100 ticks, so that 1% are born and culled every tick
    Churn,
    /// Bullets fired by Luau tasks, which curve, stop, aim and split
    Scripted,
}

/// A scene, and how heavy it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Load {
    /// What the bullets do.
    pub scene: Scene,
    /// About how many are alive once it has filled.
    pub bullets: usize,
    /// How wide each is, if not the scene's own choice.
    pub size: Option<f32>,
}

impl Scene {
    /// Its name on the command line.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How many ticks it takes to fill.
    pub fn fill_ticks(self) -> u32 {
        match self {
            Self::Standard => 0,
            Self::Showcase => 360,
            Self::Churn => 400,
            Self::Lasers | Self::Scripted => 600,
        }
    }
}

impl Load {
    /// Starts the scene, which then fills as it ticks.
    pub fn start(self, mut options: Options) -> Result<Game> {
        let (script, bullets) = match self.scene {
            Scene::Showcase => (tamayoke_assets::SHOWCASE_SCENE, self.bullets),
            // The count wavers, and must not pass the limit when asked to reach it.
            Scene::Scripted => (tamayoke_assets::SCRIPTED_SCENE, self.bullets.min(sim::MAX_BULLETS / 100 * 95)),
            _ => return Ok(Game::new(Rc::new(self), options)?),
        };
        options.params.push(("bullets".into(), bullets.to_string()));
        options.params.extend(self.size.map(|size| ("size".into(), size.to_string())));
        Ok(Game::new(Rc::new(Script::new(&format!("{}.luau", self.scene.name()), script, NoFiles)), options)?)
    }

    /// Starts the scene and ticks it until it has filled.
    pub fn start_full(self, options: Options) -> Result<Game> {
        let mut game = self.start(options)?;
        (0..self.scene.fill_ticks()).try_for_each(|_| game.tick(Input::default()))?;
        Ok(game)
    }
}

impl Pattern for Load {
    fn start(&self, world: &mut World, _: &Options) -> sim::Result<Box<dyn Director>> {
        let rules = Rules { title: self.scene.name(), start: vec2(640.0, 640.0), ..Rules::with_size(FIELD) };
        world.set_rules(rules);
        let style = Style {
            warm_up: 0,
            ..Style::new(Look { size: self.size.unwrap_or(USUAL_SIZE), ..Look::new(Shape::GLOW, Color::WHITE) })
        };
        // Each of these turns on a circle too wide for the field, so whatever takes it leaves.
        let curves = (0..16).map(|index| Motion::new().turn((f64::from(index) - 7.5) * 0.05)).collect();
        let mut feeder = Feeder { load: *self, volley: Volley { style, ..Volley::default() }, curves, owed: 0.0 };
        feeder.direct(world)?;
        Ok(Box::new(feeder))
    }
}

struct Feeder {
    load: Load,
    volley: Volley,
    curves: Vec<Motion>,
    /// Bullets or lasers that are due but not yet whole.
    owed: f64,
}

impl Director for Feeder {
    fn direct(&mut self, world: &mut World) -> sim::Result<Progress> {
        let (Load { scene, bullets, .. }, World { field, random, .. }) = (self.load, world);
        self.owed += match scene {
            Scene::Lasers => bullets as f64 / SEGMENT_LIFE / f64::from(LASER_SEGMENTS),
            Scene::Churn => bullets as f64 / CHURN_LIFE,
            _ => bullets.saturating_sub(field.len()) as f64,
        };
        let due = self.owed as usize;
        self.owed = self.owed.fract();
        // At the top of the range the count wavers about the limit, which must not end the test.
        for index in 0..due.min(field.room() / if scene == Scene::Lasers { LASER_SEGMENTS as usize } else { 1 }) {
            let origin = self.scatter(random);
            let (turns, curve) = (index % 2 == 1, random.bits() as usize % self.curves.len());
            match scene {
                Scene::Lasers => {
                    (self.volley.speed, self.volley.motion) = (LASER_SPEED, self.curves[curve].clone());
                    field.fire_laser(origin, &self.volley, Laser { length: 0.0, segments: Some(LASER_SEGMENTS) })?;
                }
                Scene::Churn => {
                    self.volley.speed = (CHURN_SPEED * random.range(0.8, 1.2)) as f32;
                    self.volley.motion = if turns { self.curves[curve].clone() } else { Motion::new() };
                    field.fire(origin, &self.volley)?;
                }
                _ => {
                    let rate = if turns { random.range(-0.02, 0.02).to_degrees() } else { 0.0 };
                    self.volley.speed = random.range(1.0, 3.0) as f32;
                    self.volley.motion = Motion::new().turn(rate).wrap(None);
                    field.fire(origin, &self.volley)?;
                }
            }
        }
        Ok(Progress::Running)
    }
}

impl Feeder {
    /// Gives the volley a random heading and tint, and returns a random place.
    fn scatter(&mut self, random: &mut Random) -> Vec2 {
        let bits = random.bits();
        self.volley.angle = Angle((bits >> 32) as u32);
        self.volley.style.look.color = Color::from_packed(bits as u32);
        vec2(random.unit() as f32, random.unit() as f32) * FIELD
    }
}

/// What is being stressed.
pub enum Subject {
    /// One of the scenes.
    Scene(Load),
    /// Copies of a pattern: its name, itself, and how many.
    Pattern(String, Rc<dyn Pattern>, u32),
}

impl Subject {
    /// Starts it, empty if it is a scene that has to fill.
    pub fn start(&self, options: &Options) -> Result<Game> {
        match self {
            Self::Scene(load) => (*load).start(options.clone()),
            Self::Pattern(_, pattern, count) => {
                Ok(Game::new(Rc::new(Copies { pattern: Rc::clone(pattern), count: *count }), options.clone())?)
            }
        }
    }

    /// What the window calls it.
    pub fn name(&self) -> String {
        match self {
            Self::Scene(load) => format!("{}, {}", load.scene.name(), grouped(load.bullets as u64)),
            Self::Pattern(name, _, count) => format!("{name} × {count}"),
        }
    }

    /// How many ticks it takes to fill.
    pub fn fill_ticks(&self) -> u64 {
        if let Self::Scene(load) = self { load.scene.fill_ticks().into() } else { 0 }
    }
}

/// A pattern run many times over on one field.
pub struct Copies {
    /// What is run.
    pub pattern: Rc<dyn Pattern>,
    /// How many times.
    pub count: u32,
}

struct AllCopies(Vec<Box<dyn Director>>);

impl Pattern for Copies {
    fn start(&self, world: &mut World, options: &Options) -> sim::Result<Box<dyn Director>> {
        let copies = (0..self.count).map(|_| {
            // Each copy declares the same ones again.
            world.params.clear();
            self.pattern.start(world, options)
        });
        Ok(Box::new(AllCopies(copies.collect::<sim::Result<_>>()?)))
    }
}

impl Director for AllCopies {
    fn direct(&mut self, world: &mut World) -> sim::Result<Progress> {
        self.0.iter_mut().try_fold(Progress::Finished, |all, copy| {
            Ok(if copy.direct(world)? == Progress::Running { Progress::Running } else { all })
        })
    }

    fn file_name(&self, file: u32) -> Option<String> {
        self.0.first()?.file_name(file)
    }
}
