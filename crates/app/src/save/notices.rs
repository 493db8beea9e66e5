//! Messages that the window shows for a while, over any screen.

use std::cell::RefCell;
use std::time::{Duration, Instant};

const LIFE: Duration = Duration::from_secs(8);

/// The messages on show.
#[derive(Debug, Default)]
pub struct Notices(RefCell<Vec<(String, Option<Instant>)>>);

impl Notices {
    /// Shows `message`, and writes it to standard error.
    pub fn tell(&self, message: String) {
        crate::platform::console::tell(format!("warning: {message}"));
        self.show(message);
    }

    /// Shows `message`.
    pub fn show(&self, message: String) {
        let mut all = self.0.borrow_mut();
        all.retain(|(known, _)| *known != message);
        all.push((message, None));
    }

    /// Takes them all down.
    pub fn clear(&self) {
        self.0.take();
    }

    /// Those to draw now. Each one's time runs from the first frame that shows it.
    pub fn current(&self) -> Vec<String> {
        let mut all = self.0.borrow_mut();
        all.retain_mut(|(_, since)| since.get_or_insert_with(Instant::now).elapsed() < LIFE);
        all.iter().map(|(message, _)| message.clone()).collect()
    }
}
