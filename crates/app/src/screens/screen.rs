//! What every screen hears, and what it answers with.

use std::sync::Arc;

use anyhow::Result;
use glam::{UVec2, Vec2};
use tamayoke_sim::Input;
use winit::event::WindowEvent;
use winit::window::Window;

use super::route::Route;
use crate::platform::controls::{Action, Control};
use crate::platform::gpu::Gpu;
use crate::view::Painter;

/// What a window shows.
pub trait Screen {
    /// Hears `event`, and may ask to go elsewhere. Nothing else changes it.
    fn handle(&mut self, event: Event) -> Option<Route>;

    /// How it stands.
    fn status(&self) -> Status;

    /// Draws a frame.
    fn draw(&self, canvas: Canvas) -> Result<()>;
}

/// Something that the top screen hears.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// It has come on top, for the first time or again.
    Shown,
    /// A sixtieth of a second has passed while it is [moving](Status::is_moving), with these buttons held.
    Tick(Input),
    /// A frame is about to be drawn in this window, on this GPU and in this format. A slow frame has several ticks,
    /// so work that takes what time it can get belongs here.
    Frame(&'a Arc<Window>, &'a Gpu, wgpu::TextureFormat),
    /// A key or button has gone down.
    Press(Action),
    /// The latest direction is still down, this many ticks after it began to repeat.
    Repeat(Action, u32),
    /// A key or button that it [captures](Status::captures) has gone down, or any has come up.
    Control(Control, bool),
    /// The mouse has moved, or its button has.
    Pointer(Pointer),
    /// Any of the window's own events, for a toolkit that reads them itself.
    Window(&'a Arc<Window>, &'a WindowEvent),
    /// The player has left: the window lost its focus or was hidden.
    FocusLost,
    /// The player wants the window closed, and it [asks first](Status::asks_before_closing).
    CloseRequested,
    /// Some systems open no other device until all that was made with the lost one has been dropped. Every screen
    /// hears this.
    DeviceLost,
    /// It is closing, by itself or with the window: the last chance to save.
    Closing,
}

/// Where the mouse is.
#[derive(Clone, Copy)]
pub struct Pointer {
    /// In pixels.
    pub at: Vec2,
    /// The window's size.
    pub picture: UVec2,
    /// Whether its button has just gone down or up.
    pub click: Option<bool>,
}

/// What the window needs to know of a screen.
pub struct Status {
    /// The window's title, after the game's name.
    pub title: String,
    /// Whether time passes. If not, the window sleeps until a key is pressed or it must be redrawn.
    pub is_moving: bool,
    /// How fast it passes, as a share of the usual.
    pub speed: f32,
    /// Whether the music is held.
    pub is_paused: bool,
    /// Picks the keys and buttons that it takes as they are, without their usual meanings.
    pub captures: fn(Control) -> bool,
    /// Whether closing the window is for it to decide.
    pub asks_before_closing: bool,
}

impl Status {
    /// That of a screen that asks for nothing special.
    pub fn new(title: String, is_moving: bool) -> Self {
        Self { title, is_moving, speed: 1.0, is_paused: false, captures: |_| false, asks_before_closing: false }
    }
}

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
