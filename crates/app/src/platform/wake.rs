//! Waking the window from other threads.

use std::sync::Arc;

/// Asks for a frame. The default has no window to ask.
///
/// It goes through the event loop's queue: on macOS, `request_redraw` waits for the main thread, which may be
/// waiting for the caller.
#[derive(Clone, Default)]
pub struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    /// One that calls `wake`, which must not wait.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    /// Asks, and returns at once.
    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}
