//! Waking the window from other threads.

use std::sync::{Arc, OnceLock, Weak};

use winit::window::Window;

/// Asks for a frame, once there is a window. It does not keep that open.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Weak<Window>>>);

impl Waker {
    pub fn attach(&self, window: &Arc<Window>) {
        self.0.get_or_init(|| Arc::downgrade(window));
    }

    pub fn window(&self) -> Option<Arc<Window>> {
        self.0.get()?.upgrade()
    }

    pub fn wake(&self) {
        if let Some(window) = self.window() {
            window.request_redraw();
        }
    }
}
