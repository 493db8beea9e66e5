//! Screens that open over one another, with a fade between them.

use std::ops::{Deref, DerefMut};

use tamayoke_sim::Input;

use super::{Action, Screen};
use crate::controls::Control;

const FADE_OUT_TICKS: f32 = 6.0;
const FADE_IN_TICKS: f32 = 10.0;

/// A change of screen.
pub enum Route {
    /// To this screen, and back here when it is done.
    Open(Box<dyn Screen>),
    /// To this screen, and back to the first one when it is done.
    Begin(Box<dyn Screen>),
    /// Back to the screen beneath.
    Back,
    /// Out of the window.
    Exit,
}

/// Stands for its top screen, except in the methods that it has itself.
pub struct Stack<'a> {
    first: &'a mut (dyn Screen + 'a),
    above: Vec<Box<dyn Screen>>,
    /// The change to make once the picture is dark.
    pending: Option<Route>,
    veil: f32,
    has_exited: bool,
}

impl<'a> Stack<'a> {
    /// Starts on `first`, fading in.
    pub fn new(first: &'a mut (dyn Screen + 'a)) -> Self {
        Self { first, above: Vec::new(), pending: None, veil: 1.0, has_exited: false }
    }

    /// How dark the picture is, from 0 to 1.
    pub fn veil(&self) -> f32 {
        self.veil
    }

    /// Whether a fade or the top screen needs ticks.
    pub fn is_moving(&self) -> bool {
        self.pending.is_some() || self.veil > 0.0 || (**self).is_moving()
    }

    /// Whether the window should close.
    pub fn is_done(&self) -> bool {
        self.has_exited || self.first.is_done()
    }

    /// As [`Screen::drop_graphics`], for every screen.
    pub fn drop_graphics(&mut self) {
        self.first.drop_graphics();
        self.above.iter_mut().for_each(|screen| screen.drop_graphics());
    }

    /// As [`Screen::capture`].
    pub fn capture(&mut self, control: Control) -> bool {
        // A quick hand does not wait for the fade, and its key is meant for the next screen.
        self.arrive();
        (**self).capture(control)
    }

    /// As [`Screen::press`].
    pub fn press(&mut self, action: Action) {
        (**self).press(action);
        self.follow();
    }

    /// As [`Screen::look_away`].
    pub fn look_away(&mut self) {
        self.arrive();
        (**self).look_away();
    }

    /// Advances the fade, or else the top screen.
    pub fn tick(&mut self, input: Input) {
        if self.pending.is_some() {
            self.veil = (self.veil + FADE_OUT_TICKS.recip()).min(1.0);
            return;
        }
        self.veil = (self.veil - FADE_IN_TICKS.recip()).max(0.0);
        if (**self).is_moving() {
            (**self).tick(input);
        }
        self.follow();
    }

    /// Closes every screen.
    pub fn leave(&mut self) {
        self.close_down_to(0);
        self.first.leave();
    }

    /// A frame has been drawn. Screens change between frames, so that each hears of its own from the start.
    pub fn drawn(&mut self) {
        if self.veil == 1.0 {
            self.arrive();
        }
        self.follow();
    }

    /// Starts on the change that the top screen asks for, if any.
    fn follow(&mut self) {
        if self.pending.is_none() {
            self.pending = self.route().or((!self.above.is_empty() && (**self).is_done()).then_some(Route::Back));
        }
    }

    fn arrive(&mut self) {
        match self.pending.take() {
            Some(Route::Open(screen)) => self.above.push(screen),
            Some(Route::Begin(screen)) => {
                self.close_down_to(0);
                self.above.push(screen);
            }
            Some(Route::Back) => {
                self.close_down_to(self.above.len().saturating_sub(1));
                self.come_back();
            }
            Some(Route::Exit) => self.has_exited = true,
            None => {}
        }
    }

    fn close_down_to(&mut self, count: usize) {
        self.above.drain(count..).rev().for_each(|mut screen| screen.leave());
    }
}

impl<'a> Deref for Stack<'a> {
    type Target = dyn Screen + 'a;

    fn deref(&self) -> &Self::Target {
        match self.above.last() {
            Some(top) => &**top,
            None => &*self.first,
        }
    }
}

impl DerefMut for Stack<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self.above.last_mut() {
            Some(top) => &mut **top,
            None => &mut *self.first,
        }
    }
}
