//! Keys and gamepads, and what they ask for.

mod action;
mod bindings;
mod caps;
mod control;
#[cfg(feature = "gamepad")]
mod gamepads;
mod held;
mod pad;

pub use self::action::Action;
pub use self::bindings::Bindings;
pub use self::caps::Caps;
pub use self::control::{Button, Control};
#[cfg(feature = "gamepad")]
pub use self::gamepads::listen;
pub use self::held::Held;
pub use self::pad::{PadEvent, Pads};
