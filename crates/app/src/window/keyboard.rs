//! Physical keys, and what they ask for.

use tamayoke_sim::Input;
use winit::keyboard::KeyCode;

/// Something that the player can ask for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Move left.
    Left,
    /// Move right.
    Right,
    /// Move up.
    Up,
    /// Move down.
    Down,
    /// Move slowly and show the hitbox.
    Focus,
    /// Shoot.
    Shot,
    /// Bomb.
    Bomb,
    /// Pause, or carry on.
    Pause,
    /// Take the choice that the screen offers.
    Confirm,
    /// Start again.
    Retry,
    /// Close the window.
    Quit,
    /// Enter or leave full screen.
    Fullscreen,
    /// Double the stress test's bullets.
    More,
    /// Halve the stress test's bullets.
    Fewer,
    /// Go to the stress test's next scene.
    NextScene,
}

/// Keys are named by their place on a US keyboard, so every layout has them in the same place.
const BINDINGS: &[(Action, &[KeyCode])] = {
    use KeyCode::*;
    &[
        (Action::Left, &[ArrowLeft, KeyA]),
        (Action::Right, &[ArrowRight, KeyD]),
        (Action::Up, &[ArrowUp, KeyW]),
        (Action::Down, &[ArrowDown, KeyS]),
        (Action::Focus, &[ShiftLeft, ShiftRight]),
        (Action::Shot, &[KeyZ]),
        (Action::Bomb, &[KeyX]),
        (Action::Pause, &[Escape, KeyP]),
        (Action::Confirm, &[Enter, NumpadEnter]),
        (Action::Retry, &[KeyR]),
        (Action::Quit, &[KeyQ]),
        (Action::Fullscreen, &[F11]),
        (Action::More, &[Equal, NumpadAdd, PageUp]),
        (Action::Fewer, &[Minus, NumpadSubtract, PageDown]),
        (Action::NextScene, &[Tab]),
    ]
};

/// Turns presses and releases into one [`Input`] a tick.
#[derive(Debug, Default)]
pub struct Keyboard {
    /// Oldest first. A key stays until a tick has seen it, so that no tap is too short.
    keys: Vec<Key>,
}

#[derive(Debug)]
struct Key {
    code: KeyCode,
    action: Action,
    down: bool,
    seen: bool,
}

impl Keyboard {
    /// Notes a press, and returns what it asks for unless the key was already down.
    pub fn press(&mut self, code: KeyCode) -> Option<Action> {
        let &(action, _) = BINDINGS.iter().find(|(_, codes)| codes.contains(&code))?;
        if self.keys.iter().any(|key| key.code == code && key.down) {
            return None;
        }
        self.keys.retain(|key| key.code != code);
        self.keys.push(Key { code, action, down: true, seen: false });
        Some(action)
    }

    /// Notes a release.
    pub fn release(&mut self, code: KeyCode) {
        self.keys.iter_mut().filter(|key| key.code == code).for_each(|key| key.down = false);
        self.keys.retain(|key| key.down || !key.seen);
    }

    /// Releases every key, since a window without focus hears of no release.
    pub fn release_all(&mut self) {
        self.keys.clear();
    }

    /// Drops the taps that no tick has seen, so that those made during a pause do nothing.
    pub fn forget_taps(&mut self) {
        self.keys.retain(|key| key.down);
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
            carry_on: false,
        };
        self.forget_taps();
        self.keys.iter_mut().for_each(|key| key.seen = true);
        input
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;

    fn holding(codes: &[KeyCode]) -> Keyboard {
        let mut keyboard = Keyboard::default();
        codes.iter().for_each(|&code| assert!(keyboard.press(code).is_some()));
        keyboard
    }

    #[test]
    fn a_tap_between_two_ticks_lasts_one_tick() {
        let mut keyboard = holding(&[KeyX]);
        keyboard.release(KeyX);
        assert_eq!([keyboard.take().bomb, keyboard.take().bomb], [true, false]);
    }

    #[test]
    fn a_held_key_ends_with_its_release() {
        let mut keyboard = holding(&[KeyZ]);
        assert!(keyboard.take().shoot && keyboard.take().shoot);
        assert_eq!(keyboard.press(KeyZ), None);
        keyboard.release(KeyZ);
        assert_eq!(keyboard.take(), Input::default());
    }

    #[test]
    fn the_later_of_two_opposite_keys_wins_until_it_is_released() {
        let mut keyboard = holding(&[ArrowLeft, KeyD]);
        assert_eq!(keyboard.take(), Input { right: true, ..Input::default() });
        keyboard.release(KeyD);
        assert_eq!(keyboard.take(), Input { left: true, ..Input::default() });
    }

    #[test]
    fn releasing_one_of_two_keys_for_an_action_keeps_it() {
        let mut keyboard = holding(&[ShiftLeft, ShiftRight]);
        keyboard.take();
        keyboard.release(ShiftLeft);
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
        keyboard.release(KeyX);
        keyboard.forget_taps();
        assert_eq!(keyboard.take(), Input { down: true, ..Input::default() });
    }
}
