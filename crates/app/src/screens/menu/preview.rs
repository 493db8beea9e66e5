//! The field beside a menu. It plays a few seconds of whatever is under the cursor, and then rests.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::vec2;
use tamayoke_sim::{Difficulty, Game, Input, Manner, NoFiles, Outcome, Pilot, Pong, Rules, Script, Steer, World};

use crate::pack;
use crate::pack::palette::Ink;
use crate::pack::ships;
use crate::pack::source::{Source, StartOptions};
use crate::playthrough::{Driver, Effects, Playthrough};
use crate::save::replays;
use crate::ui::hud;
use crate::ui::hud::clock;
use crate::view::{Face, Layout, Overlay, Scene, Surroundings, Type, ramp};

const PREVIEW_TICKS: u32 = 240;
const DEMO_TICKS: u32 = 1200;
/// The demo moves on from a card this crowded, so that the title stays light.
const DEMO_CROWD: usize = 5000;
const FADE_TICKS: f32 = 14.0;
/// How long one tick may spend on skipping a subject's quiet opening.
const SKIP_BUDGET: Duration = Duration::from_millis(8);
/// The frame of a lesson on which its bomb goes off, or the ship climbs for its items.
const LESSON_CLIMAX: u32 = 300;

/// What the field shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subject {
    /// The backdrop, and nothing in it.
    #[default]
    Empty,
    /// The pilot plays the first stage and its cards, for as long as the player is there.
    Demo,
    /// A built-in or a file, from this frame on.
    Pattern(PathBuf, StartOptions, u32),
    /// The pilot plays the scene of this name in `lessons.luau`.
    Lesson(&'static str, StartOptions),
    Replay(PathBuf),
    /// The computer plays itself, in a storm or not.
    Pong(bool),
}

enum Shown {
    Still(Box<World>),
    Pong(Box<Pong>),
    Game(Box<Playthrough>),
}

pub struct Preview {
    subject: Subject,
    shown: Shown,
    /// For what has none of its own.
    effects: Effects,
    /// The frame to skip to, before the fade.
    from: u32,
    /// The frame at which a replay ends.
    until: u32,
    /// Ticks on show.
    age: u32,
    /// Whether the player has left the window.
    is_resting: bool,
    caption: String,
    error: Option<String>,
    /// How many parts the demo has played.
    demos: usize,
}

impl Default for Preview {
    fn default() -> Self {
        let mut world = World::new(Rules::default(), 0);
        world.player.state = tamayoke_sim::PlayerState::Down(0);
        Self {
            subject: Subject::Empty,
            shown: Shown::Still(world.into()),
            effects: Effects::default(),
            from: 0,
            until: u32::MAX,
            age: 0,
            is_resting: false,
            caption: String::new(),
            error: None,
            demos: 0,
        }
    }
}

impl Preview {
    /// Shows `subject`, unless it does already.
    pub fn ask_for(&mut self, subject: &Subject) {
        self.is_resting = false;
        if self.subject != *subject {
            self.load(subject.clone());
        }
    }

    /// Stands still until it is next asked for something.
    pub fn rest(&mut self) {
        self.is_resting = true;
    }

    pub fn is_moving(&self) -> bool {
        let length = if self.subject == Subject::Demo { u32::MAX } else { PREVIEW_TICKS };
        let fading = !(FADE_TICKS..DEMO_TICKS as f32 - FADE_TICKS).contains(&(self.age as f32));
        let wanted = !self.is_resting && self.age < length && self.subject != Subject::Empty;
        self.error.is_none() && (fading || wanted)
    }

    fn load(&mut self, subject: Subject) {
        *self = Self { subject, demos: self.demos + 1, is_resting: self.is_resting, ..Self::default() };
        match self.start() {
            Ok(Some(shown)) => self.shown = shown,
            Ok(None) => {}
            Err(error) => self.error = Some(format!("{error:#}")),
        }
    }

    fn start(&mut self) -> Result<Option<Shown>> {
        let (game, driver) = match &self.subject {
            Subject::Empty => return Ok(None),
            &Subject::Pong(storm) => return Ok(Some(Shown::Pong(Pong::new(storm, 0)?.into()))),
            Subject::Demo => {
                // Later stages are for the player to find.
                let stage = &pack::current().manifest.stages[0];
                let cards = Vec::from_iter([stage].into_iter().chain(&stage.cards));
                let ship = ships::all().get((self.demos - 1) % ships::all().len()).cloned();
                let settings = StartOptions {
                    difficulty: Some(Difficulty::Hard),
                    ship,
                    power: Some(1),
                    ..StartOptions::default()
                };
                (self.from, self.caption) = (150, "DEMO".into());
                (Source::Listed(cards[(self.demos - 1) % cards.len()]).start(settings.unattended())?, Driver::Pilot)
            }
            Subject::Pattern(name, settings, from) => {
                self.from = *from;
                (Source::find(name)?.start(settings.unattended())?, Driver::Track)
            }
            Subject::Lesson(name, settings) => {
                let source = pack::current().read("@game/lessons.luau").context("the lessons are not built in")?;
                let settings = StartOptions { params: vec![("lesson".into(), (*name).into())], ..settings.clone() };
                self.from = 100;
                (
                    Game::new(Rc::new(Script::new("lessons.luau", &source, NoFiles)), settings.unattended())?,
                    Driver::Player,
                )
            }
            Subject::Replay(path) => {
                let replay = replays::open(path)?;
                let (summary, length) = (replay.summary(), clock(replay.frames()));
                let ending = if summary.outcome == Outcome::Cleared { " · CLEAR" } else { "" };
                self.caption =
                    format!("{length} · SCORE {} · MISSES {}{ending}", hud::grouped(summary.score), summary.misses);
                self.from = replay.frames().saturating_sub(PREVIEW_TICKS).min(600);
                self.until = replay.frames();
                return Ok(Some(Shown::Game(Playthrough::of_replay(replay.start()?, replay.into()).into())));
            }
        };
        let mut playthrough = Playthrough::new(game, "");
        (playthrough.driver, playthrough.pilot) =
            (driver, Pilot::new(Manner { shoot: true, margin: 3.0, ..Manner::default() }));
        Ok(Some(Shown::Game(playthrough.into())))
    }

    pub fn tick(&mut self) {
        if !self.is_moving() {
            return;
        }
        let started = Instant::now();
        loop {
            match self.step() {
                Ok(true) => break self.age += 1,
                Ok(false) if started.elapsed() < SKIP_BUDGET => {}
                Ok(false) => break,
                Err(error) => return self.error = Some(error.to_string()),
            }
        }
        if let (Subject::Demo, Shown::Game(playthrough)) = (&self.subject, &self.shown) {
            if playthrough.game().outcome() != Outcome::Playing || playthrough.game().world().field.len() > DEMO_CROWD {
                // One that has yet to be seen needs no fade.
                self.age = if self.age == 0 { DEMO_TICKS } else { self.age.max(DEMO_TICKS - FADE_TICKS as u32) };
            }
            if self.age >= DEMO_TICKS {
                self.load(Subject::Demo);
            }
        }
    }

    /// Runs one tick, and returns whether it is one to show.
    fn step(&mut self) -> tamayoke_sim::Result<bool> {
        let playthrough = match &mut self.shown {
            Shown::Still(_) => return Ok(true),
            Shown::Pong(pong) => {
                pong.tick([Steer::Computer; 2])?;
                self.effects.tick(pong.world());
                return Ok(true);
            }
            Shown::Game(playthrough) if playthrough.frame() >= self.until => return Ok(true),
            Shown::Game(playthrough) => playthrough,
        };
        let (frame, mut input) = (playthrough.frame(), Input::default());
        // A lesson is the pilot's flying, with some keys changed.
        if playthrough.driver == Driver::Player {
            input = playthrough.pilot_input();
        }
        match self.subject {
            Subject::Lesson("focus", _) => input.focus = true,
            Subject::Lesson("bomb", _) => input.bomb = frame == LESSON_CLIMAX,
            Subject::Lesson("items", _) => {
                input = Input { up: frame + 40 > LESSON_CLIMAX && frame < LESSON_CLIMAX + 24, ..Input::default() }
            }
            _ => {}
        }
        playthrough.tick(input)?;
        Ok(frame >= self.from)
    }

    pub fn scene(&self, blend: f32) -> Scene<'_> {
        let blend = if self.is_moving() { blend } else { 1.0 };
        match &self.shown {
            Shown::Still(world) => Scene::new(world, &self.effects, Surroundings::Menu),
            Shown::Pong(pong) => Scene { blend, ..Scene::new(pong.world(), &self.effects, Surroundings::Menu) },
            Shown::Game(playthrough) => Scene::of(playthrough, blend, Surroundings::Menu),
        }
    }

    pub fn hud(&self, overlay: &mut Overlay, layout: &Layout) {
        let field = layout.field_in_units();
        if let (Shown::Game(playthrough), false) = (&self.shown, self.subject == Subject::Demo) {
            hud::field(overlay, layout, playthrough);
        }
        if let Shown::Pong(pong) = &self.shown {
            for (share, score) in [0.25, 0.75].into_iter().zip(pong.scores()) {
                let at = field.origin + vec2(field.size.x * share, -24.0);
                overlay.text(&hud::grouped(score.into()), at, Type::new(Face::Upright, 46.0, Ink::Text).centred());
            }
            hud::rule(overlay, field.origin + vec2(field.size.x / 2.0, -38.0), 160.0, 1.0);
        }
        let foot = field.origin + field.size - 12.0;
        overlay.fitted(&self.caption, foot, field.size.x - 24.0, hud::LABEL.right().edged());
        if let Some(error) = &self.error {
            overlay.fill(field, Ink::Shade, 0.85);
            let corner = field.origin + vec2(28.0, 60.0);
            overlay.text("This cannot be played", corner, Type::new(Face::Italic, 28.0, Ink::Danger));
            overlay.paragraph(
                error,
                hud::rect(corner + vec2(0.0, 20.0), field.size - vec2(56.0, 110.0)),
                15.0,
                Ink::Text,
            );
        } else {
            let (age, end) = (self.age as f32, DEMO_TICKS as f32);
            let dark = ramp(FADE_TICKS, 0.0, age).max(ramp(end - FADE_TICKS, end, age));
            if dark > 0.0 {
                overlay.fill(field, Ink::Shade, dark);
            }
        }
        hud::frame(overlay, field);
    }
}
