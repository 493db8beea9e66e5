//! What a window shows. Screens name one another only through a [`route::Route`].

mod dialog;
pub mod lab;
pub mod menu;
mod open;
pub mod play;
pub mod pong;
pub mod replay;
pub mod route;
pub mod screen;
pub mod services;
pub mod stress;
pub mod window;
