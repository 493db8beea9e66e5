//! What has been found wrong with media, which are read only as they are needed.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};

use crate::platform::console;

/// A script could ask for missing letters without end.
const MOST: usize = 200;

/// Each message is handed out once, however often it is reported.
#[derive(Default)]
pub struct Reports(Mutex<State>);

#[derive(Default)]
struct State {
    known: BTreeSet<String>,
    /// Each with whether it is a fault.
    new: Vec<(String, bool)>,
}

impl Reports {
    /// Notes a damaged file or a wrong name.
    pub fn fault(&self, error: anyhow::Error) {
        self.add(format!("{error:#}").trim_end().into(), true);
    }

    /// Notes something that has a fair stand-in.
    pub fn warn(&self, message: String) {
        self.add(message, false);
    }

    /// The messages since the last call.
    pub fn take(&self) -> Vec<String> {
        self.lock().new.drain(..).map(|(message, _)| message).collect()
    }

    /// Prints the warnings since the last call, and fails with the faults.
    pub fn settle(&self) -> Result<()> {
        let (faults, warnings): (Vec<_>, Vec<_>) = self.lock().new.drain(..).partition(|(_, is_fault)| *is_fault);
        warnings.iter().for_each(|(message, _)| console::tell(format!("warning: {message}")));
        if !faults.is_empty() {
            bail!("{}", Vec::from_iter(faults.into_iter().map(|(message, _)| message)).join("\n"));
        }
        Ok(())
    }

    fn add(&self, message: String, is_fault: bool) {
        let mut state = self.lock();
        let has_room = state.known.len() < MOST * (1 + usize::from(is_fault));
        if has_room && state.known.insert(message.clone()) {
            state.new.push((message, is_fault));
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
