//! One key or button, and its name in the settings.

use std::fmt;

use serde::de::value::StrDeserializer;
use serde::de::{self};
use serde::{Deserialize, Serialize};
use tamayoke_sim::unknown;
use winit::keyboard::KeyCode;

use super::action::Action;

/// A button, named for its place on an Xbox pad. `LS` and `RS` are the sticks' clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is a button")]
pub enum Button {
    A,
    B,
    X,
    Y,
    LB,
    RB,
    LT,
    RT,
    LS,
    RS,
    Select,
    Start,
    Left,
    Right,
    Up,
    Down,
}

impl Button {
    pub(super) const ALL: [Self; 16] = {
        use Button::*;
        [A, B, X, Y, LB, RB, LT, RT, LS, RS, Select, Start, Left, Right, Up, Down]
    };
}

/// Something that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Control {
    /// A key, known by its place on a US keyboard, so that every layout has it in the same place.
    Key(KeyCode),
    /// A gamepad's button.
    Pad(Button),
    /// A gamepad's left stick, leaning in one of the four directions.
    Stick(Action),
}

impl Control {
    /// Whether it is on the keyboard.
    pub fn is_key(self) -> bool {
        matches!(self, Self::Key(_))
    }

    fn all() -> impl Iterator<Item = Self> {
        let key = |name| KeyCode::deserialize(StrDeserializer::<Variants>::new(name));
        // winit lists its keys nowhere but in what it says to an unknown one.
        let names = key("").err().map_or(&[][..], |variants| variants.0);
        names.iter().filter_map(move |name| key(name).ok()).map(Self::Key).chain(Button::ALL.map(Self::Pad))
    }
}

impl fmt::Display for Control {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Key(code) => {
                let name = format!("{code:?}");
                out.write_str(
                    ["Key", "Digit", "Arrow"].iter().find_map(|kind| name.strip_prefix(kind)).unwrap_or(&name),
                )
            }
            Self::Pad(button) => write!(out, "Pad {button:?}"),
            Self::Stick(_) => out.write_str("Stick"),
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.to_string()
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    /// Letter case and spaces do not matter, and a key also answers to its full name, such as `KeyZ`.
    fn try_from(text: String) -> Result<Self, String> {
        let plain = |name: &str| name.replace(' ', "").to_lowercase();
        let wanted = plain(&text);
        let answers = |control: &Self| {
            plain(&control.to_string()) == wanted
                || matches!(control, Self::Key(code) if plain(&format!("{code:?}")) == wanted)
        };
        Self::all().find(answers).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(String::from).collect();
            unknown("key", &text, names.iter().map(String::as_str))
        })
    }
}

/// An error that keeps the names of an enum's variants.
#[derive(Debug)]
struct Variants(&'static [&'static str]);

impl fmt::Display for Variants {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "expected one of {:?}", self.0)
    }
}

impl std::error::Error for Variants {}

impl de::Error for Variants {
    fn custom<T>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, expected: &'static [&'static str]) -> Self {
        Self(expected)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_button_is_found_by_its_name() {
        assert!(Control::all().count() > 150);
        Control::all().for_each(|control| assert_eq!(Control::try_from(control.to_string()), Ok(control)));
    }
}
