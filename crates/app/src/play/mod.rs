//! Playing a pattern, a card, a stage or the whole game in the window.

mod curtain;
mod inquest;
mod run;

use std::{io::Write, process::ExitCode, rc::Rc, sync::Arc};

use anyhow::Result;
use tamayoke_sim::{Input, Outcome, Rules, TICKS_PER_SECOND, World};
use winit::{event::WindowEvent, window::Window};

use self::{inquest::Inquest, run::Run};
use crate::{
    draw::{Effects, Scene, Setting, hud},
    hub::Hub,
    menu::{
        self,
        list::{Cursor, Wish},
    },
    replay::{self, Viewer},
    sound::Cue,
    source::{Settings, Source},
    window::{Action, Canvas, Display, Route, Screen},
};

/// A menu that the player did not ask for ignores the game's own keys for this long, as they are still being pressed.
const GUARD_TICKS: u32 = 30;

/// Plays `source` until the window is closed.
///
/// A pattern's error goes to standard error and the window, which stays open, and fails the exit
/// code. How the last try stood goes to standard output.
pub fn run(source: Source, settings: Settings, out: &mut impl Write) -> Result<ExitCode> {
    let display = Display::open()?;
    let mut play = Play::new(display.hub(), source, settings, false);
    display.show(&mut play)?;
    if let Some(run) = &play.run {
        let (world, player) = (run.game().world(), &run.game().world().player);
        writeln!(
            out,
            "{} at frame {}: score {}, graze {}, misses {}, lives {}, bombs {}",
            play.state_name(),
            world.frame(),
            world.score,
            player.grazes,
            player.misses,
            player.lives,
            player.bombs
        )?;
    }
    Ok(if play.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

enum State {
    Flying,
    Paused,
    /// This choice would end a run that counts, so it is offered once more.
    Asking(Choice),
    Hit(Box<Inquest>),
    /// Once it has wound back, it waits this many more ticks for the player to take the scene in.
    Rewinding(u32),
    Continue,
    Over,
    Failed(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    CarryOn,
    Continue,
    GiveUp,
    Rewind,
    Retry,
    Watch,
    Options,
    Quit,
    /// Quit, and close the window.
    Close,
}

/// A [`Screen`] that plays one try after another.
pub struct Play {
    hub: Rc<Hub>,
    source: Source,
    settings: Settings,
    practice: bool,
    /// None if the pattern could not start.
    run: Option<Run>,
    state: State,
    cursor: Cursor,
    /// Ticks left of [`GUARD_TICKS`].
    guard: u32,
    /// The bomb key also closes menus, so after one it counts only once it has been let go.
    bomb_ready: bool,
    /// Whether any try has had an error.
    failed: bool,
    route: Option<Route>,
    done: bool,
}

impl Play {
    /// Starts the first try. In `practice`, a hit may freeze the game.
    pub fn new(hub: &Rc<Hub>, source: Source, settings: Settings, practice: bool) -> Self {
        let mut play = Self {
            hub: Rc::clone(hub),
            source,
            settings,
            practice,
            run: None,
            state: State::Flying,
            cursor: Cursor::default(),
            guard: 0,
            bomb_ready: false,
            failed: false,
            route: None,
            done: false,
        };
        play.attempt(|play| play.take(Choice::Retry));
        play
    }

    fn attempt(&mut self, deed: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = deed(self) {
            crate::console::tell(format!("error: {error:#}"));
            self.failed = true;
            self.enter(State::Failed(format!("{error:#}")));
        }
    }

    fn enter(&mut self, state: State) {
        self.hub.sound.pause(matches!(state, State::Paused | State::Asking(_) | State::Hit(_) | State::Failed(_)));
        self.guard = if matches!(state, State::Hit(_) | State::Continue | State::Over) { GUARD_TICKS } else { 0 };
        (self.state, self.cursor, self.bomb_ready) = (state, Cursor::default(), false);
        match (&self.state, &mut self.run) {
            (State::Continue, Some(run)) => run.enter_score(&self.hub),
            (State::Over | State::Failed(_), Some(run)) => run.save(&self.hub),
            _ => {}
        }
    }

    /// A run that counts for the high scores cannot be taken back.
    fn can_rewind(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.table.is_none()) && !matches!(self.state, State::Failed(_))
    }

    fn choices(&self) -> Vec<Choice> {
        use Choice::*;
        let all: &[Choice] = match self.state {
            State::Flying | State::Rewinding(_) | State::Failed(_) => &[],
            State::Paused => &[CarryOn, Rewind, Retry, Options, Quit],
            State::Asking(choice) => &[CarryOn, choice],
            State::Hit(_) => &[Rewind, Retry, CarryOn, Quit],
            State::Continue => &[Continue, GiveUp],
            State::Over => &[Retry, Rewind, Watch, Quit],
        };
        let offered = |choice: &Choice| match choice {
            Rewind => self.can_rewind(),
            Watch => self.run.as_ref().is_some_and(|run| run.replay.is_some()),
            _ => true,
        };
        all.iter().copied().filter(offered).collect()
    }

    /// Whether `choice` would end a run that counts for the high scores, and has yet to be confirmed.
    fn must_ask(&self, choice: Choice) -> bool {
        let under_way = match self.state {
            State::Flying | State::Paused => true,
            State::Asking(asked) => asked != choice,
            _ => false,
        };
        let is_scored = self.run.as_ref().is_some_and(|run| run.table.is_some());
        under_way && is_scored && matches!(choice, Choice::Retry | Choice::Quit | Choice::Close)
    }

    fn take(&mut self, choice: Choice) -> Result<()> {
        if self.must_ask(choice) {
            self.enter(State::Asking(choice));
            return Ok(());
        }
        match (choice, &mut self.run) {
            (Choice::Close, _) => self.route = Some(Route::Exit),
            (Choice::Retry, _) => {
                self.leave();
                self.run = None;
                self.run = Some(Run::start(&self.source, &self.settings)?);
                self.enter(State::Flying);
            }
            (Choice::Quit, _) | (_, None) => self.done = true,
            (Choice::CarryOn, Some(run)) if run.is_winding() => self.enter(State::Rewinding(TICKS_PER_SECOND)),
            (Choice::CarryOn, _) => self.enter(State::Flying),
            (Choice::GiveUp, _) => self.enter(State::Over),
            (Choice::Options, _) => self.route = Some(Route::Open(Box::new(menu::options(&self.hub)))),
            (Choice::Continue, Some(run)) => {
                run.carry_on();
                run.tick(Input::default(), run.speed)?;
                self.enter(State::Flying);
            }
            (Choice::Rewind, Some(run)) => {
                run.rewind(&self.hub)?;
                self.enter(State::Rewinding(TICKS_PER_SECOND));
            }
            (Choice::Watch, Some(run)) => {
                match run.replay.as_ref().map(|path| Viewer::new(replay::open(path)?, 0, &self.hub)).transpose() {
                    Ok(viewer) => self.route = viewer.map(|viewer| Route::Open(Box::new(viewer))),
                    Err(error) => self.hub.notices.tell(format!("{error:#}")),
                }
            }
        }
        Ok(())
    }

    /// The choice that `action` makes, if it makes one.
    fn choice_for(&mut self, action: Action) -> Option<Choice> {
        let flying = matches!(self.state, State::Flying | State::Rewinding(_));
        match action {
            // R and Q lie beside W and A, so a slip of the hand must not end a run.
            Action::Retry | Action::Quit if self.guard > 0 && matches!(self.state, State::Continue) => {}
            Action::Retry if !flying || self.can_rewind() => return Some(Choice::Retry),
            Action::Quit if !flying => return Some(Choice::Quit),
            Action::Rewind if self.can_rewind() => return Some(Choice::Rewind),
            Action::Pause | Action::Retry if flying => self.look_away(),
            Action::Confirm if matches!(self.state, State::Failed(_)) => return Some(Choice::Retry),
            Action::Pause if matches!(self.state, State::Failed(_)) => return Some(Choice::Quit),
            _ => {}
        }
        let choices = self.choices();
        if flying || choices.is_empty() || self.guard > 0 && action != Action::Confirm {
            return None;
        }
        match self.cursor.press(action, choices.len(), &self.hub.sound)? {
            Wish::Choose => {
                self.hub.sound.play(Cue::MenuConfirm);
                return Some(choices[self.cursor.index]);
            }
            Wish::Back if choices.contains(&Choice::CarryOn) => return Some(Choice::CarryOn),
            Wish::Back => self.cursor.index = choices.len() - 1,
            Wish::Adjust(_) => {}
        }
        None
    }

    fn advance(&mut self, input: Input) -> Result<()> {
        let Some(run) = &mut self.run else { return Ok(()) };
        match &mut self.state {
            State::Flying => return self.fly(input),
            State::Rewinding(_) if run.is_winding() => {}
            State::Rewinding(0) => self.enter(State::Flying),
            State::Rewinding(ready) => *ready -= 1,
            State::Continue | State::Over if !run.show().is_over() => run.tick(Input::default(), run.speed)?,
            _ => {}
        }
        Ok(())
    }

    fn fly(&mut self, mut input: Input) -> Result<()> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let saved = self.hub.settings.get();
        let (speed, freezes) = (saved.game_speed.get(), self.practice && saved.freeze_on_hit);
        input.shoot ^= saved.auto_fire;
        drop(saved);
        self.bomb_ready |= !input.bomb;
        input.bomb &= self.bomb_ready;
        run.tick(input, speed)?;
        run.save_as_it_goes(&self.hub);
        self.hub.sound.hear(run.game());
        match run.game().outcome() {
            Outcome::GameOver if run.game().world().can_continue() => self.enter(State::Continue),
            Outcome::GameOver | Outcome::Cleared => self.enter(State::Over),
            Outcome::Playing if freezes => {
                if let Some(inquest) = Inquest::open(run)? {
                    self.enter(State::Hit(inquest.into()));
                }
            }
            Outcome::Playing => {}
        }
        Ok(())
    }

    /// Re-simulating goes by frames and not by ticks, of which a slow frame has several.
    fn resimulate(&mut self) -> Result<()> {
        match (&mut self.state, &mut self.run) {
            (State::Hit(inquest), _) => inquest.trace()?,
            (State::Rewinding(_) | State::Paused, Some(run)) if run.is_winding() => run.wind()?,
            _ => {}
        }
        Ok(())
    }

    fn state_name(&self) -> &'static str {
        match self.state {
            State::Flying => "playing",
            State::Paused => "paused",
            State::Asking(_) => "end this run?",
            State::Hit(_) => "hit",
            State::Rewinding(_) => "rewinding",
            State::Continue => "continue?",
            State::Over if self.run.as_ref().is_some_and(|run| run.game().outcome() == Outcome::Cleared) => "clear",
            State::Over => "game over",
            State::Failed(_) => "error",
        }
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        let name = self.run.as_ref().map_or_else(|| self.source.name(), |run| run.show().title().into());
        format!("{name} ({})", self.state_name())
    }

    fn is_moving(&self) -> bool {
        let busy = match &self.state {
            State::Flying | State::Rewinding(_) => true,
            State::Hit(inquest) => inquest.is_tracing(),
            State::Continue | State::Over => self.run.as_ref().is_some_and(|run| !run.show().is_over()),
            State::Paused => self.run.as_ref().is_some_and(Run::is_winding),
            State::Asking(_) | State::Failed(_) => false,
        };
        busy || self.guard > 0 || self.cursor.is_held()
    }

    fn speed(&self) -> f32 {
        if matches!(self.state, State::Flying) { self.hub.settings.get().game_speed.share() } else { 1.0 }
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        if let Some(choice) = self.choice_for(action) {
            self.attempt(|play| play.take(choice));
        }
    }

    fn look_away(&mut self) {
        if matches!(self.state, State::Flying | State::Rewinding(_)) {
            self.enter(State::Paused);
        }
    }

    fn event(&mut self, window: &Arc<Window>, event: &WindowEvent) -> bool {
        let asks = *event == WindowEvent::CloseRequested && self.must_ask(Choice::Close);
        if asks {
            self.enter(State::Asking(Choice::Close));
            window.request_redraw();
        }
        asks
    }

    fn route(&mut self) -> Option<Route> {
        self.route.take()
    }

    fn come_back(&mut self) {
        match self.state {
            State::Paused => self.hub.sound.pause(true),
            _ => self.hub.sound.music(None),
        }
    }

    fn leave(&mut self) {
        if let Some(run) = &mut self.run {
            run.save(&self.hub);
        }
    }

    fn tick(&mut self, input: Input) {
        self.guard = self.guard.saturating_sub(1);
        if let Some(again) = self.cursor.repeat(input) {
            self.press(again);
        }
        self.attempt(|play| play.advance(input));
    }

    fn draw(&mut self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        self.attempt(Self::resimulate);
        let name = self.source.name();
        let empty;
        let moves = matches!(self.state, State::Flying | State::Continue | State::Over);
        let scene = match &self.run {
            Some(run) => run.show().scene(if moves { blend } else { 1.0 }, Setting::Panels),
            None => {
                empty = (World::new(Rules::default(), 0), Effects::default());
                Scene::new(&empty.0, &empty.1, Setting::Panels)
            }
        };
        // Marks are drawn where things truly are, so the field must not be caught in a shake.
        painter.comfort.shake *= f32::from(moves);
        painter.draw(target, &scene, |overlay, layout| {
            hud::panels(
                overlay,
                layout,
                scene.world,
                self.run.as_ref().map_or(&name, |run| run.show().title()),
                frame_rate,
            );
            if let Some(run) = &self.run {
                if matches!(self.state, State::Flying | State::Rewinding(_)) {
                    run.show().field_hud(overlay, layout);
                }
                self.terms(overlay, layout, run);
                self.curtain(overlay, layout, run);
            }
            if let State::Failed(message) = &self.state {
                hud::failure(overlay, layout, message);
            }
        })?;
        Ok(())
    }
}
