//! The keys and buttons that are down.

use tamayoke_sim::Input;

use super::action::Action;
use super::control::Control;

/// A direction that is held for this many ticks repeats.
const REPEAT_AFTER: u32 = 22;

/// Turns presses and releases into one [`Input`] a tick.
#[derive(Debug, Default)]
pub struct Held {
    /// Oldest first. A key stays until a tick has seen it, so that no tap is too short.
    keys: Vec<Key>,
}

#[derive(Debug)]
struct Key {
    control: Control,
    action: Action,
    down: bool,
    /// How many ticks have seen it.
    ticks: u32,
}

impl Held {
    /// Notes a press that asks for `action`, and returns whether it is new.
    pub fn press(&mut self, control: Control, action: Action) -> bool {
        if self.keys.iter().any(|key| key.control == control && key.down) {
            return false;
        }
        self.keys.retain(|key| key.control != control);
        self.keys.push(Key { control, action, down: true, ticks: 0 });
        true
    }

    /// Notes a release.
    pub fn release(&mut self, control: Control) {
        self.keys.iter_mut().filter(|key| key.control == control).for_each(|key| key.down = false);
        self.keys.retain(|key| key.down || key.ticks == 0);
    }

    /// Releases every key, since a window without focus hears of no release.
    pub fn release_all(&mut self) {
        self.keys.clear();
    }

    /// Drops the taps that no tick has seen, so that those made during a pause do nothing.
    pub fn forget_taps(&mut self) {
        self.keys.retain(|key| key.down);
    }

    /// The latest key, if it is a direction that is still down; and for how many ticks it has been repeating, once it is.
    pub fn direction(&self) -> Option<(Action, Option<u32>)> {
        let is_direction = |key: &&Key| matches!(key.action, Action::Left | Action::Right | Action::Up | Action::Down);
        let key = self.keys.last().filter(|key| key.down).filter(is_direction)?;
        Some((key.action, key.ticks.checked_sub(REPEAT_AFTER)))
    }

    /// The input for the next tick. Of two opposite keys, the later one wins.
    pub fn take(&mut self) -> Input {
        let latest = |action| self.keys.iter().rposition(|key| key.action == action);
        let wins = |action, opposite| latest(action) > latest(opposite);
        let input = Input {
            left: wins(Action::Left, Action::Right),
            right: wins(Action::Right, Action::Left),
            up: wins(Action::Up, Action::Down),
            down: wins(Action::Down, Action::Up),
            focus: latest(Action::Focus).is_some(),
            shoot: latest(Action::Shot).is_some(),
            bomb: latest(Action::Bomb).is_some(),
            special: latest(Action::Special).is_some(),
            carry_on: false,
        };
        self.forget_taps();
        self.keys.iter_mut().for_each(|key| key.ticks = key.ticks.saturating_add(1));
        input
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode::{self, *};

    use super::*;
    use crate::platform::controls::Bindings;

    fn holding(codes: &[KeyCode]) -> Held {
        let mut keyboard = Held::default();
        for key in codes.iter().copied().map(Control::Key) {
            assert!(keyboard.press(key, Bindings::default().action(key).unwrap()));
        }
        keyboard
    }

    #[test]
    fn a_tap_between_two_ticks_lasts_one_tick() {
        let mut keyboard = holding(&[KeyX]);
        keyboard.release(Control::Key(KeyX));
        assert_eq!([keyboard.take().bomb, keyboard.take().bomb], [true, false]);
    }

    #[test]
    fn a_held_key_ends_with_its_release() {
        let mut keyboard = holding(&[KeyZ]);
        assert!(keyboard.take().shoot && keyboard.take().shoot);
        assert!(!keyboard.press(Control::Key(KeyZ), Action::Shot));
        keyboard.release(Control::Key(KeyZ));
        assert_eq!(keyboard.take(), Input::default());
    }

    #[test]
    fn the_later_of_two_opposite_keys_wins_until_it_is_released() {
        let mut keyboard = holding(&[ArrowLeft, KeyD]);
        assert_eq!(keyboard.take(), Input { right: true, ..Input::default() });
        keyboard.release(Control::Key(KeyD));
        assert_eq!(keyboard.take(), Input { left: true, ..Input::default() });
    }

    #[test]
    fn releasing_one_of_two_keys_for_an_action_keeps_it() {
        let mut keyboard = holding(&[ShiftLeft, ShiftRight]);
        keyboard.take();
        keyboard.release(Control::Key(ShiftLeft));
        assert!(keyboard.take().focus);
    }

    #[test]
    fn losing_focus_releases_everything() {
        let mut keyboard = holding(&[ArrowUp, KeyZ]);
        keyboard.release_all();
        assert_eq!(keyboard.take(), Input::default());
    }

    #[test]
    fn a_pause_forgets_taps_and_keeps_held_keys() {
        let mut keyboard = holding(&[KeyX, KeyS]);
        keyboard.release(Control::Key(KeyX));
        keyboard.forget_taps();
        assert_eq!(keyboard.take(), Input { down: true, ..Input::default() });
    }
}
