//! Playing a pattern, a card, a stage or the whole game in the window.

mod hit_review;
mod overlay;
mod recorder;
mod run;
mod screen;

use std::rc::Rc;

use anyhow::Result;
use tamayoke_sim::{Input, Outcome, PlayerState, TICKS_PER_SECOND};

use self::hit_review::HitReview;
use self::run::Run;
use super::dialog::{Choice, Dialog};
use super::route::{Route, Start};
use super::services::Services;
use crate::pack::source::Source;
use crate::platform::console;
use crate::playthrough::FINALE_TICKS;

/// How long the player gets to take the scene in, after a rewind or on taking over.
const READY_TICKS: u32 = TICKS_PER_SECOND;

enum State {
    Flying,
    Paused,
    /// This choice would end a run that counts, so it is offered once more.
    Asking(Choice),
    Hit(Box<HitReview>),
    /// Once it has reached its frame, it waits this many more ticks.
    Ready(u32),
    Continue,
    Over,
    Failed(String),
}

/// A [`Screen`](super::screen::Screen) that plays one try after another.
pub struct Play {
    services: Rc<Services>,
    start: Start,
    /// None if the pattern could not start.
    run: Option<Run>,
    state: State,
    dialog: Dialog,
    /// The bomb key also closes menus, so after one it counts only once it has been let go.
    bomb_ready: bool,
    has_failed: bool,
}

impl Play {
    /// Starts the first try.
    pub fn new(services: &Rc<Services>, start: Start) -> Self {
        let (services, state, dialog) = (Rc::clone(services), State::Flying, Dialog::default());
        let mut play = Self { services, start, run: None, state, dialog, bomb_ready: false, has_failed: false };
        play.attempt(Self::retry);
        play
    }

    /// Whether any try has had an error.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// How the latest try stands, in a line.
    pub fn summary(&self) -> Option<String> {
        let world = self.run.as_ref()?.game().world();
        let (state, frame, score, player) = (self.state_name(), world.frame(), world.score, &world.player);
        let (grazes, misses, lives, bombs) = (player.grazes, player.misses, player.lives, player.bombs);
        Some(format!(
            "{state} at frame {frame}: score {score}, graze {grazes}, misses {misses}, lives {lives}, bombs {bombs}"
        ))
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = work(self) {
            console::tell(format!("error: {error:#}"));
            self.has_failed = true;
            self.enter(State::Failed(format!("{error:#}")));
        }
    }

    fn enter(&mut self, state: State) {
        use Choice::*;
        (self.state, self.bomb_ready) = (state, false);
        match (&self.state, &mut self.run) {
            (State::Continue, Some(run)) => run.enter_score(&self.services),
            (State::Over | State::Failed(_), Some(run)) => run.save(&self.services),
            _ => {}
        }
        let offered = |choice: &Choice| match choice {
            Rewind => self.can_rewind(),
            Watch => self.run.as_ref().is_some_and(|run| run.replay.is_some()),
            _ => true,
        };
        self.dialog = match self.state {
            State::Flying | State::Ready(_) => Dialog::default(),
            State::Paused => Dialog::new([CarryOn, Rewind, Retry, Options, Quit].into_iter().filter(offered)),
            State::Asking(choice) => Dialog::new([CarryOn, choice]),
            State::Failed(_) => Dialog::new([Retry, Quit]),
            State::Hit(_) => Dialog::unasked([Rewind, Retry, CarryOn, Quit].into_iter().filter(offered)),
            State::Continue => Dialog::unasked([Continue, GiveUp]),
            State::Over => Dialog::unasked([Retry, Rewind, Watch, Quit].into_iter().filter(offered)),
        };
    }

    fn is_practice(&self) -> bool {
        !matches!(self.start, Start::Pattern(..))
    }

    /// Whether its scripts are files that can be edited.
    fn is_author(&self) -> bool {
        matches!(&self.start, Start::Pattern(source, _) | Start::Practice(source, _) if source.main_file().is_some())
    }

    fn is_scored(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.table.is_some())
    }

    /// A run that counts for the high scores cannot be taken back.
    fn can_rewind(&self) -> bool {
        self.run.is_some() && !self.is_scored() && !matches!(self.state, State::Failed(_))
    }

    /// Whether `choice` would end a run that counts for the high scores, and has yet to be confirmed.
    fn must_ask(&self, choice: Choice) -> bool {
        let under_way = match self.state {
            State::Flying | State::Paused => true,
            State::Asking(asked) => asked != choice,
            _ => false,
        };
        under_way && self.is_scored() && matches!(choice, Choice::Retry | Choice::Quit | Choice::Close)
    }

    fn choose(&mut self, choice: Choice) -> Option<Route> {
        match choice {
            _ if self.must_ask(choice) => self.enter(State::Asking(choice)),
            Choice::Pause => self.enter(State::Paused),
            Choice::CarryOn => self.resume(),
            Choice::GiveUp => self.enter(State::Over),
            Choice::Retry => self.attempt(Self::retry),
            Choice::Rewind => {
                self.run.as_mut()?.rewind(&self.services);
                self.enter(State::Ready(READY_TICKS));
            }
            Choice::Continue => {
                self.enter(State::Flying);
                self.attempt(|play| Ok(play.run.as_mut().map_or(Ok(()), Run::take_continue)?));
            }
            Choice::Watch => return self.run.as_ref()?.replay.clone().map(Route::Replay),
            Choice::Options | Choice::Quit | Choice::Close => return choice.route(),
        }
        None
    }

    fn retry(&mut self) -> Result<()> {
        if let Some(mut run) = self.run.take() {
            run.save(&self.services);
        }
        self.run = Some(Run::start(&self.start)?);
        self.resume();
        Ok(())
    }

    fn resume(&mut self) {
        self.enter(if self.run.as_ref().is_some_and(Run::is_seeking) {
            State::Ready(READY_TICKS)
        } else {
            State::Flying
        });
    }

    fn tick(&mut self, input: Input) -> Result<()> {
        let Some(run) = &mut self.run else { return Ok(()) };
        match &mut self.state {
            State::Flying => return self.fly(input),
            State::Ready(_) if run.is_seeking() => {}
            State::Ready(0) => self.enter(State::Flying),
            State::Ready(left) => *left -= 1,
            State::Continue | State::Over if run.playthrough.finale() < FINALE_TICKS => {
                run.tick(Input::default(), run.speed)?
            }
            _ => {}
        }
        Ok(())
    }

    fn fly(&mut self, mut input: Input) -> Result<()> {
        let saved = self.services.settings.get();
        let (speed, freezes) =
            (saved.game_speed.get(), self.is_practice() && saved.freeze_on_hit && !saved.retry_on_hit);
        let retries = self.is_practice() && saved.retry_on_hit;
        input.shoot ^= saved.auto_fire;
        drop(saved);
        self.bomb_ready |= !input.bomb;
        input.bomb &= self.bomb_ready;
        let Some(run) = &mut self.run else { return Ok(()) };
        run.tick(input, speed)?;
        run.save_as_it_goes(&self.services);
        self.services.sound.hear(run.game());
        match run.game().outcome() {
            Outcome::GameOver if run.game().world().can_continue() => self.enter(State::Continue),
            Outcome::GameOver | Outcome::Cleared => self.enter(State::Over),
            Outcome::Playing if retries && matches!(run.game().world().player.state, PlayerState::Down(_)) => {
                self.retry()?
            }
            Outcome::Playing if freezes && let Some(review) = HitReview::open(&run.playthrough) => {
                self.enter(State::Hit(review.into()));
            }
            Outcome::Playing => {}
        }
        Ok(())
    }

    fn seek(&mut self) -> Result<()> {
        match (&mut self.state, &mut self.run) {
            (State::Hit(review), _) => Ok(review.trace()?),
            (_, Some(run)) => Ok(run.playthrough.work()?),
            (_, None) => Ok(()),
        }
    }

    fn name(&self) -> String {
        match (&self.run, &self.start) {
            (_, Start::Practice(Source::Listed(entry), _)) => entry.title.clone(),
            (Some(run), _) => run.playthrough.title().into(),
            (None, Start::Pattern(source, _) | Start::Practice(source, _)) => source.name(),
            (None, Start::TakeOver(replay)) => replay.title().into(),
        }
    }

    fn state_name(&self) -> &'static str {
        match self.state {
            State::Flying => "playing",
            State::Paused => "paused",
            State::Asking(_) => "end this run?",
            State::Hit(_) => "hit",
            State::Ready(_) => "get ready",
            State::Continue => "continue?",
            State::Over if self.run.as_ref().is_some_and(|run| run.game().outcome() == Outcome::Cleared) => "clear",
            State::Over => "game over",
            State::Failed(_) => "error",
        }
    }
}
