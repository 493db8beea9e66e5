//! The short menu that interrupts a game, and the rules for pausing, retrying and quitting that all games share.

use glam::vec2;

use super::route::{Menu, Route};
use super::screen::{Event, Pointer};
use crate::pack::palette::Ink;
use crate::platform::controls::Action;
use crate::sound::{Cue, Sound};
use crate::ui::hud;
use crate::ui::list::{Cursor, Line, MenuCommand, Place};
use crate::view::{Layout, Overlay};

/// A dialog that the player did not ask for ignores the game's own keys for this long, as they are still being pressed.
const GUARD_TICKS: u32 = 30;
const WIDTH: f32 = 270.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Pause,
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

impl Choice {
    /// Where it leads, if that is the same from every screen.
    pub fn route(self) -> Option<Route> {
        match self {
            Self::Options => Some(Route::Menu(Menu::Options)),
            Self::Quit => Some(Route::Back),
            Self::Close => Some(Route::Exit),
            _ => None,
        }
    }

    fn label(self) -> &'static str {
        match self {
            Self::Pause => "Pause",
            Self::CarryOn => "Carry on",
            Self::Continue => "Continue",
            Self::GiveUp => "End the game",
            Self::Rewind => "Rewind five seconds",
            Self::Retry => "Start again",
            Self::Watch => "Watch the replay",
            Self::Options => "Options",
            Self::Quit | Self::Close => "Quit",
        }
    }
}

/// What a slip of the hand could cost. R and Q lie beside W and A.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stakes {
    Nothing,
    /// Q does nothing.
    Try,
    /// R only pauses, too.
    Score,
}

/// What `action` asks for where no dialog is open.
pub fn shortcut(action: Action, stakes: Stakes) -> Option<Choice> {
    match (action, stakes) {
        (Action::Pause, _) | (Action::Retry, Stakes::Score) => Some(Choice::Pause),
        (Action::Retry, _) => Some(Choice::Retry),
        (Action::Quit, Stakes::Nothing) => Some(Choice::Quit),
        _ => None,
    }
}

/// The default is closed.
#[derive(Default)]
pub struct Dialog {
    choices: Vec<Choice>,
    cursor: Cursor,
    /// Ticks left of [`GUARD_TICKS`].
    guard: u32,
}

impl Dialog {
    pub fn new(choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { choices: choices.into_iter().collect(), ..Self::default() }
    }

    /// One that the game has opened by itself.
    pub fn unasked(choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { guard: GUARD_TICKS, ..Self::new(choices) }
    }

    /// The usual pause.
    pub fn paused() -> Self {
        Self::new([Choice::CarryOn, Choice::Retry, Choice::Options, Choice::Quit])
    }

    pub fn is_open(&self) -> bool {
        !self.choices.is_empty()
    }

    /// Whether the game waits beneath it.
    pub fn is_pause(&self) -> bool {
        self.choices.contains(&Choice::CarryOn)
    }

    pub fn needs_ticks(&self) -> bool {
        self.guard > 0
    }

    /// The choice that `event` makes, if any. `stakes` are those of the game while this is closed.
    pub fn handle(&mut self, event: Event, stakes: Stakes, sound: &Sound) -> Option<Choice> {
        let command = match event {
            Event::FocusLost if !self.is_open() => return Some(Choice::Pause),
            Event::Press(action) if !self.is_open() => return shortcut(action, stakes),
            _ if !self.is_open() => None,
            Event::Tick(_) => {
                self.guard = self.guard.saturating_sub(1);
                None
            }
            Event::Press(action @ (Action::Retry | Action::Quit)) => {
                let would_waste_a_continue = self.guard > 0 && self.choices.contains(&Choice::Continue);
                return shortcut(action, Stakes::Nothing).filter(|_| !would_waste_a_continue);
            }
            Event::Press(action) if self.guard == 0 || action == Action::Confirm => {
                self.cursor.press(action, self.choices.len(), sound)
            }
            Event::Pointer(Pointer { at, click, .. }) => {
                let row = self.cursor.point(at, self.choices.len(), sound);
                row.and((click == Some(true)).then_some(MenuCommand::Choose))
            }
            Event::Repeat(action, ticks) => self.cursor.repeat(action, ticks, self.choices.len(), sound),
            _ => None,
        };
        match command? {
            MenuCommand::Choose => {
                sound.play(Cue::MenuConfirm);
                return Some(self.choices[self.cursor.index]);
            }
            MenuCommand::Back if self.is_pause() => return Some(Choice::CarryOn),
            MenuCommand::Back => self.cursor.index = self.choices.len() - 1,
            MenuCommand::Adjust(_) => {}
        }
        None
    }

    /// Draws its choices down the middle of the field, from `top`.
    pub fn draw(&self, overlay: &mut Overlay, layout: &Layout, top: f32, opacity: f32) {
        let lines: Vec<Line> = self.choices.iter().map(|choice| choice.label().into()).collect();
        let at = vec2(layout.field_in_units().center().x - WIDTH / 2.0, top);
        let place = Place { at, width: WIDTH, pitch: 35.0, most_rows: lines.len() };
        place.draw(overlay, lines.iter(), &self.cursor, opacity);
    }

    /// The same, under the heading of a pause.
    pub fn draw_paused(&self, overlay: &mut Overlay, layout: &Layout) {
        let top = hud::heading(overlay, layout, ("Paused", Ink::Text), 110.0, 0.78, 1.0).y + 6.0;
        self.draw(overlay, layout, top, 1.0);
    }
}
