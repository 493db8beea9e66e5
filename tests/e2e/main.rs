//! Runs the `tamayoke` binary as its users do.

#[cfg(target_os = "linux")]
mod desktop;
mod export;
mod structure;
mod support;
#[cfg(target_os = "linux")]
mod window;
