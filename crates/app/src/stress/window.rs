//! The stress test in a window, with a ship to fly through it.

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::ValueEnum;
use tamayoke_sim::{Game, Input, MAX_BULLETS, Options, Pattern};

use super::{
    graph::{Graph, Readout, Sample},
    limit::{Limit, Search, Step, Trial},
    scene::{Copies, Load, Scene},
};
use crate::{
    draw::{self, Effects, Setting},
    source::Settings,
    window::{Action, Canvas, Display, Screen},
};

/// The most copies of a pattern that run at once.
pub const MAX_COPIES: u32 = 10_000;
/// A scene that is still filling may run extra ticks for this long each frame.
const FILL_BUDGET: Duration = Duration::from_millis(12);

/// The share of a frame that the search lets the timed parts take. The rest is for showing it.
const TIMED_SHARE: f64 = 0.9;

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

    fn name(&self) -> String {
        match self {
            Self::Scene(load) => format!("{}, {}", load.scene.name(), draw::hud::grouped(load.bullets as u64)),
            Self::Pattern(name, _, count) => format!("{name} × {count}"),
        }
    }

    fn fill_ticks(&self) -> u64 {
        if let Self::Scene(load) = self { load.scene.fill_ticks().into() } else { 0 }
    }

    /// Returns whether `action` asks for a new start.
    fn adjust(&mut self, action: Action) -> bool {
        match (self, action) {
            (Self::Scene(load), Action::More) => load.bullets = (load.bullets * 2).min(MAX_BULLETS),
            (Self::Scene(load), Action::Fewer) => load.bullets = load.bullets.div_ceil(2),
            (Self::Scene(load), Action::NextScene) => {
                let mut later = Scene::value_variants().iter().skip_while(|&&scene| scene != load.scene);
                load.scene = *later.nth(1).unwrap_or(&Scene::Showcase);
            }
            (Self::Pattern(.., count), Action::More) => *count = (*count * 2).min(MAX_COPIES),
            (Self::Pattern(.., count), Action::Fewer) => *count = count.div_ceil(2),
            (_, action) => return action == Action::Retry,
        }
        true
    }
}

/// Shows `subject` until the window is closed.
pub fn run(display: Display, subject: Subject, options: Options, finds_limit: bool) -> Result<()> {
    let mut test = Test::new(subject, options)?;
    test.search = finds_limit.then(Search::default);
    display.show(&mut test)?;
    test.limit.inspect(|limit| crate::console::tell(limit));
    test.error.map_or(Ok(()), Err)
}

/// The usual scene, for a menu to open.
pub fn screen() -> Result<impl Screen> {
    let load = Load { scene: Scene::Showcase, bullets: super::USUAL_BULLETS, size: None };
    Test::new(Subject::Scene(load), Settings::default().unattended())
}

struct Test {
    subject: Subject,
    options: Options,
    game: Game,
    effects: Effects,
    graph: Graph,
    /// The search for the limit, while it runs.
    search: Option<Search>,
    /// What it found, until the count or the scene changes.
    limit: Option<Limit>,
    /// How long the latest tick took.
    sim: Duration,
    /// Whether a tick has run since the last frame.
    ticked: bool,
    error: Option<anyhow::Error>,
    paused: bool,
    done: bool,
}

impl Test {
    fn new(subject: Subject, options: Options) -> Result<Self> {
        Ok(Self {
            game: subject.start(&options)?,
            subject,
            options,
            effects: Effects::default(),
            graph: Graph::default(),
            search: None,
            limit: None,
            sim: Duration::ZERO,
            ticked: false,
            error: None,
            paused: false,
            done: false,
        })
    }

    fn restart(&mut self) -> Result<()> {
        let position = self.game.world().player.position;
        self.game = self.subject.start(&self.options)?;
        let player = &mut self.game.world_mut().player;
        (player.position, player.previous) = (position, position);
        (self.graph, self.paused) = (Graph::default(), false);
        Ok(())
    }

    /// Moves the search on, once the present count has been timed for long enough.
    fn search_on(&mut self) -> Result<()> {
        let (Some(search), Subject::Scene(load)) = (&mut self.search, &mut self.subject) else { return Ok(()) };
        let Some(Sample(parts)) = self.graph.settled() else { return Ok(()) };
        let parts_ms = parts.map(f64::from);
        load.bullets = match search.record(Trial {
            bullets: load.bullets,
            frame_ms: parts_ms.iter().sum::<f64>() / TIMED_SHARE,
            parts_ms,
        }) {
            Step::Try(bullets) => bullets,
            Step::Found(limit) => {
                (self.search, self.limit) = (None, Some(limit));
                limit.most_bullets.max(1)
            }
        };
        self.restart()
    }

    fn is_filling(&self) -> bool {
        self.game.ticks() < self.subject.fill_ticks()
    }

    fn advance(&mut self, input: Input) -> Result<()> {
        let start = Instant::now();
        self.game.tick(input)?;
        self.sim = start.elapsed();
        self.effects.tick(self.game.world());
        // On a slow adapter, it takes as long as the drawing does.
        let budget = FILL_BUDGET.max(self.graph.latest());
        while self.is_filling() && start.elapsed() < budget {
            self.game.tick(Input::default())?;
        }
        Ok(())
    }
}

impl Screen for Test {
    fn title(&self) -> String {
        let found = if self.limit.is_some() { " (the limit)" } else { "" };
        format!("stress: {}{found}{}", self.subject.name(), if self.paused { " (paused)" } else { "" })
    }

    fn is_moving(&self) -> bool {
        !self.paused && self.error.is_none()
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        match action {
            Action::Quit => self.done = true,
            Action::Bomb if self.paused => self.done = true,
            Action::Pause => self.paused = !self.paused,
            Action::Confirm if self.paused => self.paused = false,
            Action::Confirm if matches!(self.subject, Subject::Scene(_)) => {
                (self.search, self.limit, self.paused) = (Some(Search::default()), None, false);
            }
            _ if self.subject.adjust(action) => {
                (self.search, self.limit, self.error) = (None, None, self.restart().err())
            }
            _ => {}
        }
    }

    fn look_away(&mut self) {
        self.paused = true;
    }

    fn tick(&mut self, input: Input) {
        // Catching up would make a slow frame slower, and the graph would no longer show one tick.
        let behind = self.ticked && (self.graph.is_over_budget() || self.is_filling());
        if !behind && self.error.is_none() {
            self.error = self.search_on().and_then(|()| self.advance(input)).err();
            self.ticked = true;
        }
    }

    fn draw(&mut self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        let world = self.game.world();
        let readout = Readout {
            name: self.subject.name(),
            state: if self.paused {
                "paused"
            } else if self.search.is_some() {
                "searching"
            } else if self.is_filling() {
                "filling"
            } else {
                ""
            },
            bullets: world.field.len(),
            frame_rate,
            machine: format!(
                "{} threads, {}, {} draw call",
                rayon::current_num_threads(),
                self.options.tuning.simd.name(),
                painter.draw_calls()
            ),
            adapter: painter.gpu().name(),
            limit: self.limit,
            has_scenes: matches!(self.subject, Subject::Scene(_)),
        };
        // When a frame is a tick, the latest tick is the moment to show.
        let blend = if self.graph.is_over_budget() { 1.0 } else { blend };
        let scene = draw::Scene { blend, ..draw::Scene::new(world, &self.effects, Setting::Plain) };
        let start = Instant::now();
        painter.draw(target, &scene, |overlay, layout| {
            self.graph.draw(overlay, &readout);
            if let Some(error) = &self.error {
                draw::hud::failure(overlay, layout, &format!("{error:#}"));
            }
        })?;
        let upload = start.elapsed();
        painter.gpu().finish()?;
        if std::mem::take(&mut self.ticked) {
            self.graph.record(
                Sample([self.sim, upload, start.elapsed() - upload].map(|time| time.as_secs_f32() * 1e3)),
                !self.is_filling(),
            );
        }
        Ok(())
    }
}
