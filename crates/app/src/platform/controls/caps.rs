//! What the legends call the player's keys and buttons.

use super::action::Action;
use super::bindings::Bindings;
use super::control::Control;

/// Legends name the usual keys. These are the actions that they mean by them.
const MEANT: [(&str, Action); 14] = [
    ("Shift", Action::Focus),
    ("Z", Action::Shot),
    ("X", Action::Bomb),
    ("C", Action::Special),
    ("R", Action::Retry),
    ("Backspace", Action::Rewind),
    ("Esc", Action::Pause),
    ("Enter", Action::Confirm),
    ("Q", Action::Quit),
    ("Tab", Action::NextScene),
    ("+", Action::More),
    ("−", Action::Fewer),
    ("PgUp", Action::More),
    ("PgDn", Action::Fewer),
];
/// So many of those can be rebound. The rest change only for a gamepad.
const REBOUND: usize = 6;

/// Turns the name of a usual key into that of the one that now does its work. The default changes none.
#[derive(Clone, Debug, Default)]
pub struct Caps(Vec<(&'static str, Option<String>)>);

impl Caps {
    /// For a player on the keyboard, or else on a gamepad.
    pub fn new(bindings: &Bindings, keys: bool) -> Self {
        let nth = |action, index: usize| bindings.controls(action, keys).get(index).copied().map(short);
        let cross = |index| {
            let names = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| nth(action, index));
            let names: Vec<String> = names.into_iter().collect::<Option<_>>()?;
            Some(match names.concat() {
                all if all == "UpLeftDownRight" => if keys { "Arrows" } else { "D-pad" }.into(),
                all if all.len() == 4 => all,
                _ => names.join(" "),
            })
        };
        // A second set is worth its room only if it is short.
        let second = if keys { cross(1).filter(|names| !names.contains(' ')) } else { Some("Stick".into()) };
        let changed = MEANT.iter().take(if keys { REBOUND } else { MEANT.len() });
        let changed = changed.map(|&(usual, action)| (usual, nth(action, 0)));
        Self(changed.chain([("Arrows", cross(0)), ("WASD", second)]).collect())
    }

    /// What to show for `usual`, if anything.
    pub fn name(&self, usual: &str) -> Option<String> {
        self.0.iter().find(|(known, _)| *known == usual).map_or_else(|| Some(usual.into()), |(_, name)| name.clone())
    }
}

fn short(control: Control) -> String {
    let name = control.to_string();
    let sideless = ["Shift", "Control", "Alt"].into_iter().find(|modifier| name.starts_with(modifier));
    sideless.unwrap_or(name.trim_start_matches("Pad ")).into()
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn legends_follow_the_bindings_and_the_device() {
        let names = |bindings: &Bindings, keys| {
            let caps = Caps::new(bindings, keys);
            ["Arrows", "WASD", "Shift", "Z", "Esc"].map(|usual| caps.name(usual).unwrap_or_default()).join(",")
        };
        let mut bindings = Bindings::default();
        assert_eq!(names(&bindings, true), "Arrows,WASD,Shift,Z,Esc");
        assert_eq!(names(&bindings, false), "D-pad,Stick,RB,A,Start");
        bindings.bind(Action::Shot, Control::Key(KeyCode::KeyA));
        assert_eq!(names(&bindings, true), "Arrows,,Shift,A,Esc");
    }
}
