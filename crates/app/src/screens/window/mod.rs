//! The window: events in, fixed ticks, frames out. What it shows is up to a [`Screen`].

mod graphics;
mod inputs;
mod placement;
mod screenshot;
mod shell;
mod stack;

use std::rc::Rc;

use anyhow::Result;
use winit::event_loop::EventLoop;

pub use self::stack::Stack;
use super::screen::Screen;
use super::services::Services;
use crate::pack;
use crate::platform::wake::Waker;
use crate::platform::{desktop, interrupt};
use crate::sound::Sound;

/// A connection to the desktop. A process can make only one.
pub struct Display {
    events: EventLoop<shell::Call>,
    services: Rc<Services>,
}

impl Display {
    /// Connects, or says what to do if there is no desktop.
    pub fn open() -> Result<Self> {
        let events = desktop::connect()?;
        pack::current().media().preload_in_background();
        let (mut services, caller) = (Services::new(crate::save::home(), Sound::open()), events.create_proxy());
        services.waker = Waker::new(move || _ = caller.send_event(shell::Call::Wake));
        Ok(Self { events, services: services.into() })
    }

    /// The settings, scores and sound that its screens share.
    pub fn services(&self) -> &Rc<Services> {
        &self.services
    }

    /// Shows `screen` in a window until that is closed.
    pub fn show(self, screen: &mut dyn Screen) -> Result<()> {
        #[cfg(feature = "gamepad")]
        {
            let caller = self.events.create_proxy();
            crate::platform::controls::listen(move |id, event| caller.send_event(shell::Call::Pad(id, event)).is_ok());
        }
        // Closing the window saves the run.
        let caller = self.events.create_proxy();
        interrupt::on_first(move || _ = caller.send_event(shell::Call::Close))?;
        let mut shell = shell::Shell::new(screen, self.services, self.events.owned_display_handle());
        let ran = self.events.run_app(&mut shell);
        shell.close().and(ran.map_err(Into::into))
    }
}
