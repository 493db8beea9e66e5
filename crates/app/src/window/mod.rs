//! The window: events in, fixed ticks, frames out. What it shows is up to a [`Screen`].

mod clock;
mod keyboard;
mod shell;
mod surface;

use std::sync::Arc;

use anyhow::{Result, anyhow};
use glam::Vec2;
use tamayoke_sim::Input;
use winit::{event::WindowEvent, event_loop::EventLoop, keyboard::KeyCode, window::Window};

pub use self::keyboard::Action;
use crate::draw::Painter;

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

    /// Whether the window should close.
    fn is_done(&self) -> bool;

    /// Answers a key press at once, between ticks.
    fn press(&mut self, action: Action);

    /// The mouse has moved to `pixel`.
    fn point(&mut self, _pixel: Vec2) {}

    /// A physical key has gone down or up, for a screen on which two players share the keyboard.
    fn key(&mut self, _code: KeyCode, _down: bool) {}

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
pub struct Display(EventLoop<()>);

impl Display {
    /// Connects, or says what to do if there is no desktop.
    pub fn open() -> Result<Self> {
        // winit's own message is a source path and a line number.
        EventLoop::new().map(Self).map_err(|_| {
            anyhow!(
                "no display was found. Run this on a desktop, with DISPLAY or WAYLAND_DISPLAY set; \
                 `export`, `trace` and `stress --headless` need none"
            )
        })
    }

    /// Shows `screen` in a window until that is closed.
    pub fn show(self, screen: &mut dyn Screen) -> Result<()> {
        let mut shell = shell::Shell::new(screen, self.0.owned_display_handle());
        self.0.run_app(&mut shell)?;
        shell.outcome
    }
}
