//! The window: events in, fixed ticks, frames out. What it shows is up to a [`Screen`].

mod clock;
mod graphics;
mod inputs;
mod placement;
mod shell;
mod stack;
mod surface;

use std::{rc::Rc, sync::Arc};

use anyhow::{Result, anyhow};
use glam::Vec2;
use tamayoke_sim::Input;
use winit::{event::WindowEvent, event_loop::EventLoop, window::Window};

pub use self::stack::{Route, Stack};
pub use crate::controls::Action;
use crate::{controls::Control, draw::Painter, home::Home, hub::Hub, interrupt, sound::Sound, wake::Waker};

/// One frame for a [`Screen`] to draw.
pub struct Canvas<'a> {
    /// Draws it. After a lost device this is a new one.
    pub painter: &'a mut Painter,
    /// Receives it.
    pub target: &'a wgpu::TextureView,
    /// How far it lies from the tick before (0) to the latest tick (1).
    pub blend: f32,
    /// Frames a second, once that is known.
    pub frame_rate: Option<f32>,
}

/// What a window shows.
pub trait Screen {
    /// The window's title, after the game's name.
    fn title(&self) -> String;

    /// Whether time passes. If not, the window sleeps until a key is pressed or it must be redrawn.
    fn is_moving(&self) -> bool;

    /// How fast time passes, as a share of the usual.
    fn speed(&self) -> f32 {
        1.0
    }

    /// Whether it should close, and with it the window if it is the first.
    fn is_done(&self) -> bool;

    /// Answers a key press at once, between ticks.
    fn press(&mut self, action: Action);

    /// Hears a key or button before it is given a meaning. Returning true keeps it from having one.
    fn capture(&mut self, _control: Control) -> bool {
        false
    }

    /// Takes the change of screen that it asks for, if any.
    fn route(&mut self) -> Option<Route> {
        None
    }

    /// The screen above it has closed.
    fn come_back(&mut self) {}

    /// It is closing, by itself or with the window: the last chance to save.
    fn leave(&mut self) {}

    /// The device is lost. Some systems open no other until all that was made with it has been dropped.
    fn drop_graphics(&mut self) {}

    /// The mouse has moved to `pixel`.
    fn point(&mut self, _pixel: Vec2) {}

    /// A key or button has come up, for a screen that has captured it.
    fn release(&mut self, _control: Control) {}

    /// Hears every event first, for the pointer and for typing. Returning true keeps it from the window.
    fn event(&mut self, _window: &Arc<Window>, _event: &WindowEvent) -> bool {
        false
    }

    /// The player has left: the window lost its focus or was hidden.
    fn look_away(&mut self);

    /// Advances by a sixtieth of a second.
    fn tick(&mut self, input: Input);

    /// Draws a frame.
    fn draw(&mut self, canvas: Canvas) -> Result<()>;
}

/// A connection to the desktop. A process can make only one.
pub struct Display {
    events: EventLoop<shell::Call>,
    hub: Rc<Hub>,
}

impl Display {
    /// Connects, or says what to do if there is no desktop.
    pub fn open() -> Result<Self> {
        #[cfg(windows)]
        crate::console::close_if_own();
        let mut events = EventLoop::with_user_event();
        // Wayland obeys this too. Tests do not run on the main thread.
        #[cfg(target_os = "linux")]
        winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut events, true);
        // winit's own message is a source path and a line number.
        let events = events.build().map_err(|_| {
            anyhow!(
                "no display was found. Run this on a desktop, with DISPLAY or WAYLAND_DISPLAY set; \
                 `export`, `trace` and `stress --headless` need none"
            )
        })?;
        let (mut hub, caller) = (Hub::new(Home::find(), Sound::open()), events.create_proxy());
        hub.waker = Waker::new(move || _ = caller.send_event(shell::Call::Wake));
        Ok(Self { events, hub: hub.into() })
    }

    /// The settings, scores and sound that its screens share.
    pub fn hub(&self) -> &Rc<Hub> {
        &self.hub
    }

    /// Shows `screen` in a window until that is closed.
    pub fn show(self, screen: &mut dyn Screen) -> Result<()> {
        #[cfg(feature = "gamepad")]
        {
            let caller = self.events.create_proxy();
            crate::controls::listen(move |id, event| caller.send_event(shell::Call::Pad(id, event)).is_ok());
        }
        // Closing the window saves the run.
        let caller = self.events.create_proxy();
        interrupt::on_first(move || _ = caller.send_event(shell::Call::Close))?;
        let mut shell = shell::Shell::new(screen, self.hub, self.events.owned_display_handle());
        let ran = self.events.run_app(&mut shell);
        shell.close().and(ran.map_err(Into::into))
    }
}
