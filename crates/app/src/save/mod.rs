//! Settings, scores, capture history, the window's size and replays, kept in the data folder.

mod by_name;
mod folder;
mod merge;
mod notices;
mod preferences;
mod reading;
mod records;
pub mod replays;
mod saved;
#[cfg(test)]
mod tests;
mod window;

pub use self::folder::home;
pub use self::notices::Notices;
pub use self::preferences::{Bounded, Preferences};
pub use self::records::{Records, Score, Tally, date};
pub use self::saved::{Format, Saved};
pub use self::window::WindowSize;
