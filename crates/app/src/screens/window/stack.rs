//! Screens that open over one another, with a fade between them.

use std::rc::Rc;

use crate::screens::open::{Change, follow};
use crate::screens::screen::{Event, Screen, Status};
use crate::screens::services::Services;
use crate::sound::Cue;

const FADE_OUT_TICKS: f32 = 6.0;
const FADE_IN_TICKS: f32 = 10.0;

/// The open screens. Events go to the top one, and the routes that it asks for are followed.
pub struct Stack<'a> {
    services: Rc<Services>,
    first: &'a mut dyn Screen,
    above: Vec<Box<dyn Screen>>,
    /// The change to make once the picture is dark.
    pending: Option<Change>,
    fade: f32,
    has_exited: bool,
}

impl<'a> Stack<'a> {
    /// Starts on `first`, fading in.
    pub fn new(services: &Rc<Services>, first: &'a mut dyn Screen) -> Self {
        let services = Rc::clone(services);
        let mut stack = Self { services, first, above: Vec::new(), pending: None, fade: 1.0, has_exited: false };
        stack.send(Event::Shown);
        stack
    }

    /// The screen on view.
    pub fn top(&self) -> &dyn Screen {
        self.above.last().map_or(&*self.first, Box::as_ref)
    }

    /// Its status, which is moving during a fade too.
    pub fn status(&self) -> Status {
        let status = self.top().status();
        Status { is_moving: status.is_moving || self.pending.is_some() || self.fade > 0.0, ..status }
    }

    /// How dark the picture is, from 0 to 1.
    pub fn fade(&self) -> f32 {
        self.fade
    }

    /// Whether the window should close.
    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    /// Passes `event` to the screens that it is for.
    pub fn send(&mut self, event: Event) {
        match event {
            Event::DeviceLost | Event::Closing => {
                self.above.iter_mut().rev().for_each(|screen| _ = screen.handle(event));
                self.first.handle(event);
                return;
            }
            Event::Tick(_) if self.pending.is_some() => {
                return self.fade = (self.fade + FADE_OUT_TICKS.recip()).min(1.0);
            }
            Event::Tick(_) => {
                self.fade = (self.fade - FADE_IN_TICKS.recip()).max(0.0);
                if !self.top().status().is_moving {
                    return;
                }
            }
            Event::Repeat(..) if self.pending.is_some() => return,
            Event::Press(_) | Event::FocusLost | Event::CloseRequested => self.skip_fade(),
            _ => {}
        }
        let route = self.above.last_mut().map_or(&mut *self.first, |top| top.as_mut()).handle(event);
        match route.filter(|_| self.pending.is_none()).map(|route| follow(route, &self.services)) {
            Some(Ok(Change::Back)) if self.above.is_empty() => self.has_exited = true,
            Some(Ok(change)) => self.pending = Some(change),
            Some(Err(error)) => {
                self.services.notices.tell(format!("{error:#}"));
                self.services.sound.play(Cue::MenuRefuse);
            }
            None => {}
        }
    }

    /// A frame has been drawn. Screens change between frames, so that each hears of its own from the start.
    pub fn drawn(&mut self) {
        if self.fade == 1.0 {
            self.skip_fade();
        }
    }

    /// Makes the pending change at once. A quick hand does not wait, and its key is meant for the next screen.
    pub fn skip_fade(&mut self) {
        let (kept, opened) = match self.pending.take() {
            None => return,
            Some(Change::Exit) => return self.has_exited = true,
            Some(Change::Open(screen)) => (self.above.len(), Some(screen)),
            Some(Change::Begin(screen)) => (0, Some(screen)),
            Some(Change::Back) => (self.above.len() - 1, None),
        };
        self.above.drain(kept..).rev().for_each(|mut screen| _ = screen.handle(Event::Closing));
        self.above.extend(opened);
        self.send(Event::Shown);
    }
}
