//! The stress test in a window, with a ship to fly through it.

mod graph;

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::ValueEnum;
use tamayoke_sim::{Input, MAX_BULLETS, Options};

use self::graph::{Graph, Readout, Sample};
use super::dialog::{Choice, Dialog, Stakes};
use super::route::Route;
use super::screen::{Canvas, Event, Screen, Status};
use super::services::Services;
use crate::pack::source::StartOptions;
use crate::platform::controls::Action;
use crate::playthrough::{Driver, Playthrough};
use crate::tools::stress::limit::{Limit, Search, Step, Trial};
use crate::tools::stress::scene::{Load, MAX_COPIES, Scene, Subject, USUAL_BULLETS};
use crate::ui::hud;
use crate::view::{self, Surroundings};

/// A scene that is still filling may run extra ticks for this long each frame.
const FILL_BUDGET: Duration = Duration::from_millis(12);
/// The share of a frame that the search lets the timed parts take. The rest is for showing it.
const TIMED_SHARE: f64 = 0.9;

/// A [`Screen`] that shows a [`Subject`], and how long its frames take.
pub struct StressScreen {
    services: Rc<Services>,
    subject: Subject,
    options: Options,
    playthrough: Playthrough,
    dialog: Dialog,
    graph: Graph,
    /// The search for the limit, while it runs.
    search: Option<Search>,
    /// What it found, until the count or the scene changes.
    limit: Option<Limit>,
    /// How long the latest tick took, until its frame has been drawn.
    ticked: Option<Duration>,
    /// How long that frame took to upload and to draw.
    drawn: Cell<Option<[Duration; 2]>>,
    error: Option<anyhow::Error>,
}

impl StressScreen {
    /// Starts `subject`, and if asked the search for its limit.
    pub fn new(services: &Rc<Services>, subject: Subject, options: Options, finds_limit: bool) -> Result<Self> {
        Ok(Self {
            services: Rc::clone(services),
            playthrough: start(&subject, &options)?,
            subject,
            options,
            dialog: Dialog::default(),
            graph: Graph::default(),
            search: finds_limit.then(Search::default),
            limit: None,
            ticked: None,
            drawn: Cell::default(),
            error: None,
        })
    }

    /// The usual scene.
    pub fn usual(services: &Rc<Services>) -> Result<Self> {
        let load = Load { scene: Scene::Showcase, bullets: USUAL_BULLETS, size: None };
        Self::new(services, Subject::Scene(load), StartOptions::default().unattended(), false)
    }

    /// The limit, if it has been found; or the error that is on view.
    pub fn close(self) -> Result<Option<Limit>> {
        self.error.map_or(Ok(self.limit), Err)
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        self.error = work(self).err();
        if self.error.is_some() {
            self.dialog = Dialog::new([Choice::Retry, Choice::Quit]);
        }
    }

    fn restart(&mut self) -> Result<()> {
        let position = self.playthrough.game().world().player.position;
        self.playthrough = start(&self.subject, &self.options)?;
        self.playthrough.drag(position);
        (self.graph, self.dialog) = (Graph::default(), Dialog::default());
        Ok(())
    }

    /// Starts again with what the player has asked for.
    fn start_over(&mut self) {
        (self.search, self.limit) = (None, None);
        self.attempt(Self::restart);
    }

    fn press(&mut self, action: Action) {
        match (&mut self.subject, action) {
            (Subject::Scene(load), Action::More) => load.bullets = (load.bullets * 2).min(MAX_BULLETS),
            (Subject::Scene(load), Action::Fewer) => load.bullets = load.bullets.div_ceil(2),
            (Subject::Scene(load), Action::NextScene) => {
                let mut later = Scene::value_variants().iter().skip_while(|&&scene| scene != load.scene);
                load.scene = *later.nth(1).unwrap_or(&Scene::Showcase);
            }
            (Subject::Scene(_), Action::Confirm) => return (self.search, self.limit) = (Some(Search::default()), None),
            (Subject::Pattern(.., count), Action::More) => *count = (*count * 2).min(MAX_COPIES),
            (Subject::Pattern(.., count), Action::Fewer) => *count = count.div_ceil(2),
            _ => return,
        }
        self.start_over();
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
        u64::from(self.playthrough.frame()) < self.subject.fill_ticks()
    }

    fn tick(&mut self, input: Input) -> Result<()> {
        if let Some([upload, gpu]) = self.drawn.take()
            && let Some(tick) = self.ticked.take()
        {
            self.graph.record(Sample([tick, upload, gpu].map(|time| time.as_secs_f32() * 1e3)), !self.is_filling());
        }
        // Catching up would make a slow frame slower, and the graph would no longer show one tick.
        if self.ticked.is_some() && (self.graph.is_over_budget() || self.is_filling()) {
            return Ok(());
        }
        self.search_on()?;
        let start = Instant::now();
        self.playthrough.tick(input)?;
        self.ticked = Some(start.elapsed());
        // On a slow adapter, it takes as long as the drawing does.
        let budget = FILL_BUDGET.max(self.graph.latest());
        while self.is_filling() && start.elapsed() < budget {
            self.playthrough.tick(Input::default())?;
        }
        Ok(())
    }
}

fn start(subject: &Subject, options: &Options) -> Result<Playthrough> {
    let mut playthrough = Playthrough::new(subject.start(options)?, "");
    playthrough.driver = Driver::Player;
    Ok(playthrough)
}

impl Screen for StressScreen {
    fn handle(&mut self, event: Event) -> Option<Route> {
        match (self.dialog.handle(event, Stakes::Nothing, &self.services.sound), event) {
            (Some(Choice::Pause), _) => self.dialog = Dialog::paused(),
            (Some(Choice::CarryOn), _) => self.dialog = Dialog::default(),
            (Some(Choice::Retry), _) => self.start_over(),
            (Some(choice), _) => return choice.route(),
            (_, Event::Press(action)) => self.press(action),
            (_, Event::Tick(input)) => self.attempt(|screen| screen.tick(input)),
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let (is_paused, found) = (self.dialog.is_pause(), if self.limit.is_some() { " (the limit)" } else { "" });
        let title = format!("stress: {}{found}{}", self.subject.name(), if is_paused { " (paused)" } else { "" });
        Status { is_paused, ..Status::new(title, !self.dialog.is_open()) }
    }

    fn draw(&self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        let (threads, simd) = (rayon::current_num_threads(), self.options.tuning.simd.name());
        let readout = Readout {
            name: self.subject.name(),
            state: match self.search {
                Some(_) => "searching",
                None if self.is_filling() => "filling",
                None => "",
            },
            bullets: self.playthrough.game().world().field.len(),
            frame_rate,
            machine: format!("{threads} threads, {simd}, {} draw call", painter.draw_calls()),
            adapter: painter.gpu().name(),
            limit: self.limit,
            has_scenes: matches!(self.subject, Subject::Scene(_)),
        };
        // When a frame is a tick, the latest tick is the moment to show.
        let blend = if self.graph.is_over_budget() { 1.0 } else { blend };
        let start = Instant::now();
        painter.draw(target, &view::Scene::of(&self.playthrough, blend, Surroundings::Plain), |overlay, layout| {
            if let Some(error) = &self.error {
                let top = hud::failure(overlay, layout, &format!("{error:#}")).y;
                self.dialog.draw(overlay, layout, top, 1.0);
            } else if self.dialog.is_pause() {
                self.dialog.draw_paused(overlay, layout);
            }
            self.graph.draw(overlay, &readout);
        })?;
        let upload = start.elapsed();
        painter.gpu().finish()?;
        self.drawn.set(Some([upload, start.elapsed() - upload]));
        Ok(())
    }
}
