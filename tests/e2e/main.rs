//! Runs the `tamayoke` binary as its users do.

mod animation;
mod autoplay;
mod bulletml;
mod check;
#[cfg(target_os = "linux")]
mod desktop;
mod export;
mod golden;
#[cfg(target_os = "linux")]
mod lab;
#[cfg(target_os = "linux")]
mod layers;
mod lost_work;
#[cfg(target_os = "linux")]
mod media;
mod menus;
#[cfg(target_os = "linux")]
mod mishaps;
mod packs;
mod replay;
mod stress;
mod structure;
mod support;
mod trace;
#[cfg(target_os = "linux")]
mod viewer;
#[cfg(target_os = "linux")]
mod window;
