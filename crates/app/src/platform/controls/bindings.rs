//! Which key or button asks for what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use winit::keyboard::KeyCode::*;

use super::action::Action;
use super::control::Control::{Key, Pad};
use super::control::{Button, Control};

/// What the player may rebind, as it starts out.
const USUAL: &[(Action, &[Control])] = &[
    (Action::Left, &[Key(ArrowLeft), Key(KeyA), Pad(Button::Left)]),
    (Action::Right, &[Key(ArrowRight), Key(KeyD), Pad(Button::Right)]),
    (Action::Up, &[Key(ArrowUp), Key(KeyW), Pad(Button::Up)]),
    (Action::Down, &[Key(ArrowDown), Key(KeyS), Pad(Button::Down)]),
    (Action::Focus, &[Key(ShiftLeft), Key(ShiftRight), Pad(Button::RB)]),
    (Action::Shot, &[Key(KeyZ), Pad(Button::A)]),
    (Action::Bomb, &[Key(KeyX), Pad(Button::B)]),
    (Action::Special, &[Key(KeyC), Pad(Button::LB)]),
    (Action::Pause, &[Key(KeyP), Pad(Button::Start)]),
    (Action::Retry, &[Key(KeyR), Pad(Button::Y)]),
    (Action::Rewind, &[Key(Backspace), Pad(Button::X)]),
];

/// These cannot be rebound, so that no choice can lock the player out of the menus.
const FIXED: &[(Action, &[Control])] = &[
    (Action::Pause, &[Key(Escape)]),
    (Action::Confirm, &[Key(Enter), Key(NumpadEnter)]),
    (Action::Fullscreen, &[Key(F11)]),
];

/// These work until the player binds them to something else.
const SPARE: &[(Action, &[Control])] = &[
    (Action::Left, &[Key(ArrowLeft)]),
    (Action::Right, &[Key(ArrowRight)]),
    (Action::Up, &[Key(ArrowUp)]),
    (Action::Down, &[Key(ArrowDown)]),
    // The key that is marked Z on a QWERTZ keyboard.
    (Action::Shot, &[Key(KeyY)]),
    (Action::Confirm, &[Pad(Button::LS)]),
    (Action::Quit, &[Key(KeyQ), Pad(Button::Select)]),
    (Action::Screenshot, &[Key(F12)]),
    (Action::More, &[Key(Equal), Key(NumpadAdd), Key(PageUp), Pad(Button::RT)]),
    (Action::Fewer, &[Key(Minus), Key(NumpadSubtract), Key(PageDown), Pad(Button::LT)]),
    (Action::NextScene, &[Key(Tab), Pad(Button::RS)]),
];

type Table = BTreeMap<Action, Vec<Control>>;

/// The player's keys and buttons. None of them asks for two things.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Table")]
pub struct Bindings(Table);

fn look_up(table: &[(Action, &[Control])], control: Control) -> Option<Action> {
    table.iter().find(|(_, controls)| controls.contains(&control)).map(|&(action, _)| action)
}

impl Bindings {
    /// Each action that can be rebound, with its controls.
    pub fn chosen(&self) -> impl Iterator<Item = (Action, &[Control])> {
        self.0.iter().map(|(&action, controls)| (action, &controls[..]))
    }

    /// What `control` asks for.
    pub fn action(&self, control: Control) -> Option<Action> {
        if let Control::Stick(direction) = control {
            return Some(direction);
        }
        look_up(FIXED, control).or_else(|| self.owner(control)).or_else(|| look_up(SPARE, control))
    }

    /// The keys, or the buttons, that ask for `action`, the player's own first.
    pub fn controls(&self, action: Action, keys: bool) -> Vec<Control> {
        let chosen = self.0.get(&action).map_or(&[][..], Vec::as_slice);
        let others = FIXED.iter().chain(SPARE).flat_map(|(_, controls)| *controls);
        let all = chosen.iter().chain(others.filter(|control| !chosen.contains(control))).copied();
        all.filter(|&control| control.is_key() == keys && self.action(control) == Some(action)).collect()
    }

    /// Whether `control` can be given another meaning.
    pub fn can_bind(control: Control) -> bool {
        !matches!(control, Control::Stick(_)) && look_up(FIXED, control).is_none()
    }

    /// Makes `control` the one key, or the one button, for `action`.
    /// If that leaves another action without any, it gets those that `action` had.
    pub fn bind(&mut self, action: Action, control: Control) {
        let (alike, owner) = (|other: &Control| other.is_key() == control.is_key(), self.owner(control));
        let own = self.0.entry(action).or_default();
        let given_up: Vec<_> = own.extract_if(.., |other| alike(other)).collect();
        own.insert(if control.is_key() { 0 } else { own.len() }, control);
        if let Some(robbed) = owner.filter(|&owner| owner != action).and_then(|owner| self.0.get_mut(&owner)) {
            robbed.retain(|&other| other != control);
            if !robbed.iter().any(alike) {
                robbed.extend(given_up);
                robbed.sort_by_key(|other| !other.is_key());
            }
        }
    }

    fn owner(&self, control: Control) -> Option<Action> {
        self.chosen().find(|(_, controls)| controls.contains(&control)).map(|(action, _)| action)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(USUAL.iter().map(|&(action, controls)| (action, controls.into())).collect())
    }
}

impl TryFrom<Table> for Bindings {
    type Error = String;

    /// An action that `table` leaves out keeps those of its usual controls that are free. If that is no key, or
    /// no button, it gets those that the others have given up.
    fn try_from(table: Table) -> Result<Self, String> {
        let (mut bindings, mut taken) = (Self::default(), Vec::new());
        for &control in table.values().flatten() {
            if !Self::can_bind(control) {
                return Err(format!("{control} cannot be rebound"));
            } else if taken.contains(&control) {
                return Err(format!("{control} is given twice"));
            }
            taken.push(control);
        }
        let mut given_up: Vec<_> =
            table.keys().filter_map(|action| bindings.0.get(action)).flatten().copied().collect();
        given_up.retain(|control| !taken.contains(control));
        for (_, usual) in bindings.0.iter_mut().filter(|(action, _)| !table.contains_key(action)) {
            usual.retain(|control| !taken.contains(control));
            for keys in [true, false] {
                if !usual.iter().any(|control| control.is_key() == keys) {
                    usual.extend(given_up.extract_if(.., |control| control.is_key() == keys).take(1));
                }
            }
        }
        for (action, controls) in table {
            *bindings.0.get_mut(&action).ok_or_else(|| format!("{action:?} cannot be rebound"))? = controls;
        }
        Ok(bindings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn taking_another_actions_only_key_swaps_the_two() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Shot, Key(KeyX));
        let asked = [Key(KeyX), Key(KeyZ), Pad(Button::A)].map(|control| bindings.action(control));
        assert_eq!(asked, [Action::Shot, Action::Bomb, Action::Shot].map(Some));
    }

    #[test]
    fn a_file_that_takes_another_actions_only_key_swaps_the_two() {
        let bindings = Bindings::try_from(Table::from([(Action::Bomb, vec![Key(KeyC)])])).unwrap();
        assert_eq!([KeyC, KeyX].map(|key| bindings.action(Key(key))), [Action::Bomb, Action::Special].map(Some));
        let bindings = Bindings::try_from(Table::from([(Action::Shot, vec![Key(KeyX)])])).unwrap();
        assert_eq!([KeyX, KeyZ].map(|key| bindings.action(Key(key))), [Action::Shot, Action::Bomb].map(Some));
    }

    #[test]
    fn no_rebinding_leaves_an_action_without_a_key_or_a_button() {
        let (mut bindings, mut random) = (Bindings::default(), fastrand::Rng::with_seed(1));
        let pool: Vec<_> = USUAL.iter().chain(SPARE).flat_map(|(_, controls)| *controls).copied().collect();
        for _ in 0..500 {
            let (action, control) = (USUAL[random.usize(..USUAL.len())].0, pool[random.usize(..pool.len())]);
            bindings.bind(action, control);
            assert_eq!(bindings.action(control), Some(action));
            let has = |action, keys| !bindings.controls(action, keys).is_empty();
            assert!(USUAL.iter().all(|&(action, _)| has(action, true) && has(action, false)), "{bindings:?}");
            assert_eq!(Bindings::try_from(bindings.0.clone()).as_ref(), Ok(&bindings));
        }
    }
}
