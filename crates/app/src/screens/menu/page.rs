//! A menu: a column of rows, beside a field that shows the one under the cursor.

use std::rc::Rc;

use anyhow::Result;
use glam::{Vec2, vec2};
use winit::event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent};

use super::preview::Preview;
use super::row::{Row, RowAction};
use crate::pack;
use crate::pack::palette::Ink;
use crate::platform::controls::{Action, Bindings, Control};
use crate::screens::route::{Menu, Route};
use crate::screens::screen::{Canvas, Event, Pointer, Screen, Status};
use crate::screens::services::Services;
use crate::sound::Cue;
use crate::ui::hud;
use crate::ui::list::{Cursor, MenuCommand, Place};
use crate::view::{COLUMN, Face, Overlay, Type};

const NOTE: Type = Type::new(Face::Italic, 18.0, Ink::Accent);
/// The most rows that show at once.
const MOST_ROWS: usize = 13;
/// A touchpad scrolls a row in this many.
const WHEEL_PIXELS: f32 = 40.0;
const FACT_PITCH: f32 = 36.0;

type Build = Box<dyn Fn(&Services) -> Vec<Row>>;

/// Where a page stands among the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The first one.
    Title,
    /// One that is reached from the title.
    Inner,
    /// One that may lie over a paused game, and so leaves the music alone.
    Aside,
}

/// One menu.
pub struct Page {
    services: Rc<Services>,
    heading: &'static str,
    kind: Kind,
    /// Makes the rows, of which there is at least one. It runs again whenever they may have changed.
    build: Build,
    rows: Vec<Row>,
    cursor: Cursor,
    preview: Preview,
    /// The action that the next key or button is for.
    listening: Option<Action>,
    /// The rows that the wheel has turned by, short of a whole one.
    wheel: f32,
}

impl Page {
    pub(super) fn new(
        services: &Rc<Services>,
        heading: &'static str,
        kind: Kind,
        build: impl Fn(&Services) -> Vec<Row> + 'static,
    ) -> Self {
        let mut page = Self {
            services: Rc::clone(services),
            heading,
            kind,
            build: Box::new(build),
            rows: Vec::new(),
            cursor: Cursor::default(),
            preview: Preview::default(),
            listening: None,
            wheel: 0.0,
        };
        page.refresh();
        page
    }

    /// The same, with the cursor on row `index`.
    pub(super) fn at(mut self, index: usize) -> Self {
        self.cursor.index = index;
        self.refresh();
        self
    }

    fn row(&self) -> &Row {
        &self.rows[self.cursor.index]
    }

    fn refresh(&mut self) {
        let old = std::mem::replace(&mut self.rows, (self.build)(&self.services));
        // New replays are listed first, which moves the row that the cursor was on.
        let label = old.get(self.cursor.index).map(|row| &row.line.label).filter(|_| old.len() != self.rows.len());
        let moved = self.rows.iter().position(|row| Some(&row.line.label) == label);
        self.cursor.index = moved.unwrap_or(self.cursor.index.min(self.rows.len() - 1));
        self.preview.ask_for(&self.rows[self.cursor.index].subject);
    }

    fn obey(&mut self, command: Option<MenuCommand>) -> Option<Route> {
        self.preview.ask_for(&self.rows[self.cursor.index].subject);
        let (command, mut route) = (command?, None);
        match (command, &self.rows[self.cursor.index].action) {
            // One press too many must not close the game, so this only points at Quit.
            (MenuCommand::Back, _) if self.kind == Kind::Title => self.cursor.index = self.rows.len() - 1,
            (MenuCommand::Back, _) => route = Some(Route::Back),
            (MenuCommand::Choose, RowAction::Choose(choose)) => match choose(&self.services) {
                Ok(chosen) => route = chosen,
                Err(error) => {
                    self.services.notices.tell(format!("{error:#}"));
                    self.services.sound.play(Cue::MenuRefuse);
                    return None;
                }
            },
            (MenuCommand::Choose, &RowAction::Rebind(action)) => self.listening = Some(action),
            (MenuCommand::Choose, RowAction::Adjust(adjust)) => adjust(&self.services, 1),
            (MenuCommand::Adjust(step), RowAction::Adjust(adjust)) => adjust(&self.services, step),
            _ => return None,
        }
        self.refresh();
        if self.listening.is_some() {
            self.rows[self.cursor.index].line.value = "press a key or button".into();
        }
        self.services.sound.play(match command {
            MenuCommand::Choose => Cue::MenuConfirm,
            MenuCommand::Adjust(_) => Cue::MenuMove,
            MenuCommand::Back => Cue::MenuBack,
        });
        route
    }

    fn rebind(&mut self, control: Control) {
        let binds = self.listening.take().filter(|_| Bindings::can_bind(control));
        if let Some(action) = binds {
            self.services.settings.change(move |settings| settings.controls.bind(action, control));
        }
        self.services.sound.play(if binds.is_some() { Cue::MenuConfirm } else { Cue::MenuBack });
        self.refresh();
    }

    fn column(&self, overlay: &mut Overlay, corner: Vec2) {
        let (at, pitch) = if self.kind == Kind::Title {
            masthead(overlay, corner);
            (vec2(70.0, 296.0), 50.0)
        } else {
            overlay.text(self.heading, corner + vec2(38.0, 62.0), Type::new(Face::Italic, 46.0, Ink::Text));
            overlay.icon("menu-ornament", corner + vec2(COLUMN - 40.0, 34.0), 64.0, Ink::Danger, 1.0);
            hud::rule(overlay, corner + vec2(COLUMN / 2.0, 88.0), COLUMN + 40.0, 1.0);
            match self.rows.len() {
                ..=4 => (vec2(0.0, 158.0), 58.0),
                5..=8 => (vec2(0.0, 136.0), 41.0),
                _ => (vec2(0.0, 126.0), 32.0),
            }
        };
        let place = Place { at: corner + at, width: COLUMN - 2.0 * at.x, pitch, most_rows: MOST_ROWS };
        place.draw(overlay, self.rows.iter().map(|row| &row.line), &self.cursor, 1.0);

        let middle = |y| corner + vec2(COLUMN / 2.0, y);
        if self.kind == Kind::Title {
            overlay.fitted(&self.row().note, middle(640.0), COLUMN, NOTE.centred());
        } else {
            let last_row = at.y + pitch * (self.rows.len().min(MOST_ROWS) as f32 - 1.0);
            self.footing(overlay, corner, last_row + 0.75 * pitch);
        }
        hud::hints(overlay, middle(676.0), &self.hints());
    }

    /// Fills the column from `top` down with the chosen row's note, and its facts at the foot.
    fn footing(&self, overlay: &mut Overlay, corner: Vec2, top: f32) {
        let (row, width) = (self.row(), COLUMN - 40.0);
        let end = 650.0 - FACT_PITCH * row.facts.len() as f32;
        let style = if end - top > 130.0 { Type::new(Face::Italic, 21.0, Ink::Accent) } else { NOTE };
        let lines = ((end - top - 12.0) / style.leading()) as usize;
        hud::rule(overlay, corner + vec2(COLUMN / 2.0, top), COLUMN + 40.0, 0.6);
        overlay.prose(&row.note, corner + vec2(20.0, top + 8.0 + style.leading()), width, lines, style);
        for (index, (label, figure)) in row.facts.iter().enumerate() {
            let at = corner + vec2(20.0, end + 8.0 + FACT_PITCH * index as f32);
            overlay.fill(hud::rect(at + vec2(0.0, 11.0), vec2(width, 1.0)), Ink::Accent, 0.16);
            hud::row(overlay, at, width, label, figure, 1.0);
        }
    }

    fn hints(&self) -> Vec<(&'static [&'static str], &'static str)> {
        let action: Option<(&[&str], _)> = match self.row().action {
            _ if self.listening.is_some() => return vec![(&["Esc"], "cancel")],
            RowAction::Nothing => None,
            RowAction::Adjust(_) => Some((&["Left", "Right"], "change")),
            RowAction::Choose(_) | RowAction::Rebind(_) => Some((&["Z", "Enter"], "choose")),
        };
        let back: Option<(&[&str], _)> = (self.kind != Kind::Title).then_some((&["X"], "back"));
        [Some((&["Up", "Down"][..], "move")), action, back].into_iter().flatten().collect()
    }
}

fn masthead(overlay: &mut Overlay, corner: Vec2) {
    overlay.icon("title-ornament", corner + vec2(COLUMN / 2.0, 50.0), COLUMN, Ink::Accent, 1.0);
    let middle = |y| corner + vec2(COLUMN / 2.0, y);
    overlay.stretch("haze", hud::rect(middle(160.0) - vec2(330.0, 100.0), vec2(660.0, 200.0)), Ink::Band, 0.6);
    let manifest = &pack::current().manifest;
    overlay.fitted(
        manifest.heading(),
        middle(184.0),
        COLUMN + 20.0,
        Type::new(Face::Italic, 96.0, Ink::Text).centred(),
    );
    overlay.fitted(&manifest.tagline.to_uppercase(), middle(226.0), COLUMN, hud::LABEL.centred());
    hud::rule(overlay, middle(246.0), COLUMN, 1.0);
}

impl Screen for Page {
    fn handle(&mut self, event: Event) -> Option<Route> {
        let (count, sound) = (self.rows.len(), &self.services.sound);
        match event {
            Event::Press(Action::Quit) => return Some(Route::Back),
            Event::Press(action) => {
                let command = self.cursor.press(action, count, sound);
                return self.obey(command);
            }
            Event::Repeat(action, ticks) => {
                // Only a bar slides on. A switch that was held would flicker.
                let slides = self.row().line.level.is_some();
                let command = self.cursor.repeat(action, ticks, count, sound);
                return self.obey(command.filter(|_| slides));
            }
            Event::Pointer(Pointer { at, click, .. }) if self.listening.is_none() => {
                let side = self.cursor.point(at, count, sound)?;
                let lowers = side < 0.0 && self.row().line.level.is_some();
                let command = if lowers { MenuCommand::Adjust(-1) } else { MenuCommand::Choose };
                return self.obey((click == Some(true)).then_some(command));
            }
            Event::Window(
                window,
                &WindowEvent::MouseInput { button: MouseButton::Right, state: ElementState::Pressed, .. },
            ) if self.listening.is_none() => {
                window.request_redraw();
                return self.obey(Some(MenuCommand::Back));
            }
            Event::Window(window, &WindowEvent::MouseWheel { delta, .. }) if self.listening.is_none() => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / WHEEL_PIXELS,
                };
                if self.wheel.abs() >= 1.0 {
                    let action = if std::mem::take(&mut self.wheel) > 0.0 { Action::Down } else { Action::Up };
                    window.request_redraw();
                    return self.handle(Event::Press(action));
                }
            }
            Event::Window(window, WindowEvent::Focused(true)) => {
                window.request_redraw();
                self.preview.ask_for(&self.rows[self.cursor.index].subject);
            }
            Event::Control(control, true) => self.rebind(control),
            Event::Window(window, WindowEvent::DroppedFile(path))
                if self.kind != Kind::Aside && pack::is_game(path) =>
            {
                self.services.dropped.borrow_mut().push(path.clone());
                window.request_redraw();
                return Some(Route::Menu(Menu::OtherGames));
            }
            Event::Tick(_) => self.preview.tick(),
            Event::FocusLost => self.preview.rest(),
            Event::Shown => {
                if self.kind != Kind::Aside {
                    sound.music(Some("title"));
                }
                self.refresh();
            }
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let line = &self.row().line;
        let title =
            format!("{} ({}{}{})", self.heading, line.label, if line.value.is_empty() { "" } else { ": " }, line.value);
        let captures: fn(Control) -> bool = if self.listening.is_some() { |_| true } else { |_| false };
        Status { captures, ..Status::new(title, self.preview.is_moving()) }
    }

    fn draw(&self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        painter.draw(target, &self.preview.scene(blend), |overlay, layout| {
            self.preview.hud(overlay, layout);
            if let Some(plaque) = &self.row().plaque {
                plaque(overlay, layout.field_in_units());
            }
            self.column(overlay, layout.left.unwrap_or_default());
        })?;
        Ok(())
    }
}
