//! The event loop behind a [`Screen`].

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use glam::{UVec2, Vec2};
use tamayoke_sim::Image;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, MouseButton, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, OwnedDisplayHandle};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};
use winit::window::{Icon, Window, WindowId};

use super::graphics::Graphics;
use super::inputs::Inputs;
use super::placement::Placement;
use super::screenshot;
use super::stack::Stack;
use crate::pack;
use crate::platform::clock::{Clock, FrameRate, TICK_RATE};
use crate::platform::controls::{Control, PadEvent};
use crate::platform::desktop;
use crate::screens::screen::{Canvas, Event, Pointer, Screen, Status};
use crate::screens::services::Services;

/// Below this many frames a second, a software adapter draws less detail.
const SLOW: f32 = 57.0;
/// How long to leave a surface that had no frame to give.
const RETRY: Duration = Duration::from_millis(15);

/// What other threads tell the window.
pub enum Call {
    #[cfg_attr(not(feature = "gamepad"), expect(dead_code))]
    Pad(usize, PadEvent),
    Wake,
    Close,
}

pub struct Shell<'a> {
    screen: Stack<'a>,
    services: Rc<Services>,
    instance: wgpu::Instance,
    graphics: Option<Graphics>,
    window: Option<Arc<Window>>,
    title: String,
    inputs: Inputs,
    clock: Clock,
    rate: FrameRate,
    /// None until the window has first had the focus.
    focused: Option<bool>,
    placement: Placement,
    modifiers: ModifiersState,
    pointer: Option<Vec2>,
    occluded: bool,
    /// When to draw next, if before the next event.
    next_frame: Option<Instant>,
    outcome: Result<()>,
}

impl<'a> Shell<'a> {
    pub fn new(screen: &'a mut dyn Screen, services: Rc<Services>, display: OwnedDisplayHandle) -> Self {
        Self {
            screen: Stack::new(&services, screen),
            instance: crate::platform::gpu::Gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle_from_env(
                Box::new(display),
            )),
            graphics: None,
            window: None,
            title: String::new(),
            inputs: Inputs::new(Rc::clone(&services)),
            placement: Placement::new(&services),
            services,
            clock: Clock::default(),
            rate: FrameRate::default(),
            focused: None,
            modifiers: ModifiersState::empty(),
            pointer: None,
            occluded: false,
            next_frame: None,
            outcome: Ok(()),
        }
    }

    /// How the window fared.
    pub fn close(self) -> Result<()> {
        self.outcome
    }

    fn key(&mut self, event: &KeyEvent) {
        let (PhysicalKey::Code(code), down) = (event.physical_key, event.state.is_pressed()) else { return };
        if down && self.modifiers.alt_key() && matches!(code, KeyCode::Enter | KeyCode::NumpadEnter) {
            if !event.repeat {
                self.inputs.toggle_fullscreen();
            }
        } else if !event.repeat && self.inputs.change(&mut self.screen, Control::Key(code), down) {
            self.wake();
        }
    }

    fn point(&mut self, window: &Window, click: Option<bool>) {
        let picture = <[u32; 2]>::from(window.inner_size()).into();
        self.screen.send(Event::Pointer(Pointer { at: self.pointer.unwrap_or_default(), picture, click }));
        self.wake();
    }

    fn focus_lost(&mut self) {
        self.inputs.focus_lost(&mut self.screen);
        self.wake();
    }

    fn pause_for_drag(&mut self) {
        if desktop::STOPS_WHILE_DRAGGING && self.graphics.as_ref().is_some_and(|graphics| graphics.warming == 0) {
            self.focus_lost();
        }
    }

    fn wake(&mut self) {
        self.next_frame.get_or_insert_with(Instant::now);
    }

    fn frame(&mut self, window: &Arc<Window>) -> Result<()> {
        let (due, size) = (self.next_frame.take(), UVec2::from(<[u32; 2]>::from(window.inner_size())));
        let minimised = self.focused == Some(false) && window.is_minimized() == Some(true);
        if size.min_element() == 0 || self.occluded || minimised {
            // A window that has yet to appear has not been left.
            if self.graphics.is_some() {
                self.screen.send(Event::FocusLost);
            }
            self.clock.rest();
            return Ok(());
        }
        if self.graphics.take_if(|graphics| graphics.is_lost()).is_some() {
            self.screen.send(Event::DeviceLost);
        }
        let graphics = match &mut self.graphics {
            Some(graphics) => graphics,
            None => self.graphics.insert(Graphics::open(&self.instance, window)?),
        };
        let settings = self.services.settings.get().clone();
        let Some(target) = graphics.target() else {
            // Acquiring waits for the display. Going round the event loop after it hears the keys pressed meanwhile.
            let acquired = graphics.acquire(size, settings.vsync)?;
            let now = Instant::now();
            self.next_frame = Some(if acquired { due.unwrap_or(now).min(now) } else { now + RETRY });
            return Ok(());
        };
        let Graphics { painter, warming, .. } = graphics;

        let now = Instant::now();
        if self.inputs.needs_ticks(&self.screen) {
            self.clock.slowed = 1.0 - f64::from(self.screen.status().speed);
            for _ in 0..self.clock.advance(now) {
                self.inputs.tick(&mut self.screen);
            }
            *warming = warming.saturating_sub(1);
            if *warming > 0 {
                self.rate.rest();
            }
            self.rate.count(now);
        }
        self.screen.send(Event::Frame(window, painter.gpu(), target.texture().format().remove_srgb_suffix()));
        let frame_rate = self.rate.per_second();
        let software = painter.gpu().is_software();
        if software && frame_rate.is_some_and(|rate| rate < SLOW) {
            painter.is_low_detail = true;
        }
        (painter.options, painter.caps) = ((&settings).into(), self.inputs.caps());
        (painter.fade, painter.notices) = (self.screen.fade(), self.services.notices.current());
        let drawn = self.screen.top().draw(Canvas { painter, target: &target, blend: self.clock.blend(), frame_rate });
        if painter.gpu().is_lost() || (drawn.is_err() && painter.gpu().turns_out_lost()) {
            self.next_frame = Some(now + RETRY);
            return Ok(());
        }
        drawn?;
        if std::mem::take(&mut self.inputs.wants_screenshot) {
            let canvas = Canvas { painter, target: &target, blend: self.clock.blend(), frame_rate };
            match screenshot::save(self.screen.top(), canvas, &self.services) {
                Ok(path) => self.services.notices.show(format!("Saved {}", path.display())),
                Err(error) => self.services.notices.tell(format!("The screenshot was not saved: {error:#}")),
            }
            self.next_frame = Some(now);
        }
        self.screen.drawn();
        window.pre_present_notify();
        graphics.present();
        // The window may have changed size since this frame was acquired.
        if graphics.size_asked != size {
            self.next_frame = Some(now);
        }

        if self.inputs.needs_ticks(&self.screen) {
            // A software swap chain never waits for the display, so the loop has to.
            let period = Duration::from_secs_f64(if software { TICK_RATE.recip() } else { 0.0 });
            let on_time = due.filter(|due| *due <= now && now < *due + 2 * period);
            self.next_frame = Some(on_time.unwrap_or(now) + period);
        } else {
            self.clock.rest();
            self.rate.rest();
        }
        Ok(())
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, result: Result<()>) {
        if result.is_err() {
            self.outcome = result;
            events.exit();
        }
    }
}

impl ApplicationHandler<Call> for Shell<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            let pixels = pack::current().media().picture("icon").and_then(|picture| picture.sheet.pixels());
            let icon = pixels
                .map(Image::shrunk)
                .and_then(|icon| Icon::from_rgba(icon.rgba.to_vec(), icon.width, icon.height).ok());
            let attributes = self.placement.attributes(events).with_title("Tamayoke").with_window_icon(icon);
            let window = events.create_window(attributes).context("could not open a window");
            let opened = window.map(|window| self.window = Some(Arc::new(window)));
            self.stop_on_error(events, opened);
        }
        self.wake();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(window) = self.window.clone().filter(|_| !events.exiting()) else { return };
        self.screen.send(Event::Window(&window, &event));
        match event {
            WindowEvent::CloseRequested if self.screen.status().asks_before_closing => {
                self.screen.send(Event::CloseRequested);
                self.wake();
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => events.exit(),
            WindowEvent::KeyboardInput { event, is_synthetic, .. } if !(is_synthetic && event.state.is_pressed()) => {
                self.key(&event)
            }
            WindowEvent::CursorMoved { position, .. } => {
                // The first report is only of where the mouse lay as the window opened.
                if self.pointer.replace(<[f32; 2]>::from(position).into()).is_some() {
                    self.point(&window, None);
                }
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                self.point(&window, Some(state.is_pressed()))
            }
            // Some desktops announce a new window as unfocused first, which is no reason to pause.
            WindowEvent::Focused(false) if self.focused == Some(true) => {
                self.focused = Some(false);
                self.focus_lost();
            }
            WindowEvent::Focused(true) => self.focused = Some(true),
            WindowEvent::Occluded(occluded) => {
                self.occluded = occluded;
                self.wake();
            }
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Resized(_) => {
                self.placement.resized(&window, &self.services);
                self.pause_for_drag();
                self.wake();
            }
            WindowEvent::Moved(_) => self.pause_for_drag(),
            WindowEvent::RedrawRequested => {
                let drawn = self.frame(&window);
                self.stop_on_error(events, drawn);
            }
            _ => {}
        }
    }

    fn user_event(&mut self, events: &ActiveEventLoop, call: Call) {
        match call {
            Call::Pad(id, event) => {
                if self.inputs.pad(&mut self.screen, id, event, self.focused == Some(false)) {
                    self.wake();
                }
            }
            Call::Wake => self.wake(),
            Call::Close => events.exit(),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(window) = &self.window else { return };
        if self.screen.has_exited() {
            return events.exit();
        }
        for message in pack::current().media().reports.take() {
            self.services.notices.tell(message);
            self.next_frame.get_or_insert_with(Instant::now);
        }
        let settings = self.services.settings.get();
        self.services.sound.set_volumes(settings.music_volume.share(), settings.effects_volume.share());
        self.placement.set_fullscreen(window, settings.fullscreen);
        drop(settings);
        let Status { title, is_paused, .. } = self.screen.status();
        self.services.sound.pause(is_paused);
        if title != self.title && self.graphics.is_some() {
            // A pattern or a replay names itself, and a NUL would end the program on X11.
            window.set_title(&format!("Tamayoke - {title:.300}").replace(char::is_control, " "));
            self.title = title;
        }
        events.set_control_flow(match self.next_frame {
            Some(due) if due > Instant::now() => ControlFlow::WaitUntil(due),
            Some(_) => {
                window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The screens save here because on macOS, quitting from the menu never returns from the event loop.
        self.screen.send(Event::Closing);
        self.placement.remember();
        // The surface must go while its display is still connected.
        self.graphics = None;
    }
}
