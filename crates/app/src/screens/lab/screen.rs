//! What the lab takes from its window, and draws in it.

use std::cell::RefCell;
use std::sync::Arc;

use anyhow::{Context, Result};
use winit::event::WindowEvent;
use winit::window::Window;

use super::gui::Gui;
use super::{Lab, ui};
use crate::pack::source::Source;
use crate::platform::controls::Control;
use crate::platform::gpu::Gpu;
use crate::screens::dialog::{Choice, Stakes, shortcut};
use crate::screens::route::Route;
use crate::screens::screen::{Canvas, Event, Screen, Status};
use crate::ui::hud;
use crate::view::{Scene, Surroundings};

impl Lab {
    /// Runs the panels, whose buttons act as they are laid out.
    fn lay_out(&mut self, window: &Arc<Window>, gpu: &Gpu, format: wgpu::TextureFormat) {
        let mut gui = self.gui.take().map_or_else(|| Gui::new(gpu, window, format), RefCell::into_inner);
        gui.run(|ui, texture| ui::show(ui, self, texture));
        self.gui = Some(gui.into());
    }
}

impl Screen for Lab {
    fn handle(&mut self, event: Event) -> Option<Route> {
        match event {
            Event::Press(action) => {
                match shortcut(action, if self.is_flying() { Stakes::Try } else { Stakes::Nothing })? {
                    Choice::Pause => self.playing = false,
                    choice => return choice.route(),
                }
            }
            Event::Tick(input) => self.tick(input),
            Event::Frame(window, gpu, format) => {
                self.update();
                self.lay_out(window, gpu, format);
            }
            Event::Window(window, WindowEvent::DroppedFile(path)) => {
                self.view.picker = None;
                self.open(Source::File(path.clone()));
                window.request_redraw();
            }
            Event::Window(_, event) => self.gui.as_mut()?.get_mut().hear(event),
            // The author is in their editor, and wants to see the pattern play on.
            Event::FocusLost => self.playing &= !self.is_flying(),
            Event::DeviceLost | Event::Closing => self.gui = None,
            _ => {}
        }
        None
    }

    fn status(&self) -> Status {
        let gui = self.gui.as_ref().map(RefCell::borrow);
        let is_moving =
            self.is_running() || self.workspace.is_busy() || gui.as_ref().is_none_or(|gui| gui.is_animating);
        Status {
            captures: if gui.is_some_and(|gui| gui.is_typing()) { Control::is_key } else { |_| false },
            ..Status::new(format!("{} in the lab ({})", self.workspace.source.name(), self.state()), is_moving)
        }
    }

    fn draw(&self, Canvas { painter, target, blend, .. }: Canvas) -> Result<()> {
        let mut gui = self.gui.as_ref().context("the lab was drawn before it was laid out")?.borrow_mut();
        if let Some(stage) = gui.stage()? {
            // Overlays are drawn at whole frames, and must not trail their bullets.
            let blend = if self.is_running() && !self.view.has_overlay() { self.pace.blend(blend) } else { 1.0 };
            let shown = &self.workspace.shown;
            let scene = Scene { is_marked: self.view.is_marked(), ..Scene::of(shown, blend, Surroundings::Field) };
            painter.draw(stage, &scene, |overlay, layout| hud::field(overlay, layout, shown))?;
        }
        gui.render(target);
        Ok(())
    }
}
