//! Playing one pattern in the window.

use std::process::ExitCode;

use anyhow::Result;
use tamayoke_sim::{Game, Input, Outcome, Rules, World};

use crate::{
    draw::{Effects, Scene, Setting, Show, hud},
    replay,
    sound::Sound,
    window::{Action, Canvas, Display, Screen},
};

/// Plays the games that `start` makes, one for each try, until the window is closed.
///
/// A pattern's error goes to standard error and the window, which stays open, and fails the exit
/// code. How the last try stood goes to standard output.
pub fn run(name: &str, start: impl FnMut() -> Result<Game>) -> Result<ExitCode> {
    let sound = Sound::open();
    let mut play =
        Play { name, start, sound, show: None, error: None, failed: false, unsaved: false, paused: false, done: false };
    play.retry();
    let shown = Display::open()?.show(&mut play);
    play.save();
    shown?;
    if let Some(show) = &play.show {
        let (world, player) = (show.game().world(), &show.game().world().player);
        println!(
            "{} at frame {}: score {}, graze {}, misses {}, lives {}, bombs {}",
            play.state(),
            world.frame(),
            world.score,
            player.grazes,
            player.misses,
            player.lives,
            player.bombs
        );
    }
    Ok(if play.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

struct Play<'a, F> {
    name: &'a str,
    start: F,
    sound: Sound,
    /// None if the pattern could not start.
    show: Option<Show>,
    error: Option<String>,
    /// Whether any try has had an error.
    failed: bool,
    /// Whether this try has frames that are in no replay yet.
    unsaved: bool,
    paused: bool,
    done: bool,
}

impl<F: FnMut() -> Result<Game>> Play<'_, F> {
    fn retry(&mut self) {
        self.save();
        (self.show, self.error, self.paused) = (None, None, false);
        match (self.start)() {
            Ok(game) => self.show = Some(Show::new(game.recorded(), self.name)),
            Err(error) => self.fail(format!("{error:#}")),
        }
    }

    fn save(&mut self) {
        if let Some(show) = self.show.as_ref().filter(|_| std::mem::take(&mut self.unsaved)) {
            replay::keep(show.game(), self.name, false);
        }
    }

    fn fail(&mut self, message: String) {
        eprintln!("error: {message}");
        (self.error, self.failed) = (Some(message), true);
    }

    /// None after an error.
    fn outcome(&self) -> Option<Outcome> {
        self.show.as_ref().filter(|_| self.error.is_none()).map(|show| show.game().outcome())
    }

    fn state(&self) -> &'static str {
        match self.outcome() {
            None => "error",
            Some(Outcome::Cleared) => "clear",
            Some(Outcome::GameOver) => "game over",
            Some(Outcome::Playing) if self.paused => "paused",
            Some(Outcome::Playing) => "playing",
        }
    }
}

impl<F: FnMut() -> Result<Game>> Screen for Play<'_, F> {
    fn title(&self) -> String {
        format!("{} ({})", self.show.as_ref().map_or(self.name, Show::title), self.state())
    }

    fn is_moving(&self) -> bool {
        !self.paused && self.error.is_none() && self.show.as_ref().is_some_and(|show| !show.is_over())
    }

    fn is_done(&self) -> bool {
        self.done
    }

    fn press(&mut self, action: Action) {
        let unfinished = self.outcome() == Some(Outcome::Playing);
        match action {
            Action::Retry => self.retry(),
            Action::Pause if unfinished => self.paused = !self.paused,
            Action::Confirm if unfinished => self.paused = false,
            Action::Confirm if self.error.is_none() && self.show.as_mut().is_some_and(Show::carry_on) => {}
            Action::Confirm => self.retry(),
            // Q lies beside W and A, so a slip of the hand must not end a run.
            Action::Quit => self.done = self.paused || !unfinished,
            _ => {}
        }
        self.sound.pause(self.paused);
    }

    fn look_away(&mut self) {
        self.paused = self.outcome() == Some(Outcome::Playing);
        self.sound.pause(self.paused);
    }

    fn tick(&mut self, input: Input) {
        self.unsaved |= self.outcome() == Some(Outcome::Playing);
        if let Some(show) = self.show.as_mut().filter(|_| self.error.is_none())
            && let Err(error) = show.tick(input)
        {
            self.fail(error.to_string());
        }
        if let Some(show) = &self.show {
            self.sound.hear(show.game());
        }
        if self.outcome() != Some(Outcome::Playing) {
            self.save();
        }
    }

    fn draw(&mut self, Canvas { painter, target, blend, frame_rate }: Canvas) -> Result<()> {
        let empty;
        let scene = match &self.show {
            Some(show) => show.scene(blend, Setting::Panels),
            None => {
                empty = (World::new(Rules::default(), 0), Effects::default());
                Scene::new(&empty.0, &empty.1, Setting::Panels)
            }
        };
        painter.draw(target, &scene, |overlay, layout| {
            match &self.show {
                Some(show) => show.hud(overlay, layout, frame_rate),
                None => hud::panels(overlay, layout, scene.world, self.name, None),
            }
            match &self.error {
                Some(message) => hud::failure(overlay, layout, message),
                None if self.paused => hud::pause(overlay, layout),
                None => {}
            }
        })?;
        Ok(())
    }
}
