//! The window's size, and whether it fills the screen.

use glam::{DVec2, dvec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::platform::desktop;
use crate::save::{Saved, WindowSize};
use crate::screens::services::Services;

const USUAL_SIZE: DVec2 = dvec2(1280.0, 720.0);
/// A remembered window is at least this big, so that it can be found.
const LEAST_SIZE: DVec2 = dvec2(320.0, 180.0);
/// The share of a monitor that leaves room for a title bar and a task bar. winit does not tell their sizes.
const MONITOR_SHARE: f64 = 0.85;

pub struct Placement {
    saved: Saved<WindowSize>,
    /// The size that it opened at, which is no choice of the player's.
    opened_at: [u32; 2],
    /// The latest size as an ordinary window.
    size: Option<[u32; 2]>,
    maximised: bool,
    /// Whether it was last asked to be full screen, and whether it was last seen to be.
    asked: bool,
    seen: bool,
}

impl Placement {
    pub fn new(services: &Services) -> Self {
        let saved = Saved::<WindowSize>::open(services.home().cloned(), &services.notices);
        let maximised = saved.get().maximised;
        Self { saved, opened_at: [0; 2], size: None, maximised, asked: false, seen: false }
    }

    /// A window of the size that it last had, or of what fits the monitor.
    pub fn attributes(&mut self, events: &ActiveEventLoop) -> WindowAttributes {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let monitor = monitor.filter(|monitor| monitor.size().width > 0 && monitor.size().height > 0);
        let room = monitor.as_ref().map(|it| <[f64; 2]>::from(it.size().to_logical::<f64>(it.scale_factor())).into());
        let size = fit(self.saved.get().size, room.unwrap_or(DVec2::INFINITY));
        self.opened_at = size.as_uvec2().into();
        let attributes = Window::default_attributes().with_inner_size(LogicalSize::new(size.x, size.y));
        let attributes = attributes.with_maximized(self.maximised);
        let Some((monitor, room)) = monitor.zip(room).filter(|_| desktop::IGNORES_SIZE_WHEN_PLACING) else {
            return attributes;
        };
        let corner = DVec2::from(<[f64; 2]>::from(monitor.position()));
        let corner = corner + (room - size) * dvec2(0.5, 0.25) * monitor.scale_factor();
        attributes.with_position(PhysicalPosition::new(corner.x, corner.y))
    }

    /// Notes a new size. If the desktop's own full-screen button gave it, the setting follows.
    pub fn resized(&mut self, window: &Window, services: &Services) {
        let fullscreen = desktop::is_fullscreen(window);
        if std::mem::replace(&mut self.seen, fullscreen) != fullscreen {
            services.settings.change(move |settings| settings.fullscreen = fullscreen);
        }
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        if !fullscreen && !self.asked && size.width > 0 && size.height > 0 {
            self.maximised = window.is_maximized();
            self.size = if self.maximised { self.size } else { Some(size.into()) };
        }
    }

    pub fn set_fullscreen(&mut self, window: &Window, wanted: bool) {
        if std::mem::replace(&mut self.asked, wanted) != wanted {
            window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
        }
    }

    pub fn remember(&self) {
        let (size, maximised) = (self.size.filter(|&size| size != self.opened_at), self.maximised);
        self.saved.change(move |saved| (saved.size, saved.maximised) = (size.or(saved.size), maximised));
    }
}

/// The `remembered` size if that is inside `monitor`; or else that or the usual size, scaled down to leave room.
fn fit(remembered: Option<[u32; 2]>, monitor: DVec2) -> DVec2 {
    let size = remembered.map_or(USUAL_SIZE, |size| DVec2::from(size.map(f64::from)).max(LEAST_SIZE));
    if remembered.is_some() && size.cmplt(monitor).all() {
        return size;
    }
    (size * (monitor * MONITOR_SHARE / size).min_element().min(1.0)).round().max(DVec2::ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_its_monitor() {
        let (small, large) = (dvec2(1280.0, 720.0), dvec2(1920.0, 1080.0));
        assert_eq!(
            [fit(None, large), fit(None, DVec2::INFINITY), fit(None, small)],
            [small, small, dvec2(1088.0, 612.0)]
        );
        assert_eq!(fit(Some([1900, 1000]), large), dvec2(1900.0, 1000.0));
        assert_eq!(fit(Some([900, 1000]), small), dvec2(551.0, 612.0));
        assert_eq!(fit(Some([0, 0]), small), LEAST_SIZE);
    }
}
