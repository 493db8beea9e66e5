//! Carries keys and gamepads to the screen.

use std::rc::Rc;

use tamayoke_sim::Input;

use super::stack::Stack;
use crate::{
    controls::{Action, Caps, Control, Held, PadEvent, Pads},
    hub::Hub,
};

pub struct Inputs {
    hub: Rc<Hub>,
    held: Held,
    pads: Pads,
    /// Whether a gamepad was pressed later than any key.
    on_pad: bool,
}

impl Inputs {
    pub fn new(hub: Rc<Hub>) -> Self {
        Self { hub, held: Held::default(), pads: Pads::default(), on_pad: false }
    }

    /// `control` has gone down or up. Returns whether the screen heard of it.
    pub fn change(&mut self, screen: &mut Stack, control: Control, down: bool) -> bool {
        if !down {
            self.held.release(control);
            screen.release(control);
            return false;
        }
        self.on_pad = !control.is_key();
        if screen.capture(control) {
            return true;
        }
        let action = self.hub.settings.get().controls.action(control);
        let Some(action) = action.filter(|&action| self.held.press(control, action)) else { return false };
        if action == Action::Fullscreen {
            self.toggle_fullscreen();
        } else if !screen.is_moving() {
            self.held.forget_taps();
        }
        screen.press(action);
        true
    }

    /// Pad `id` reports `event`. Pads also report to a window that the player is `away` from, which must not act.
    pub fn pad(&mut self, screen: &mut Stack, id: usize, event: PadEvent, away: bool) -> bool {
        let (dead_zone, mut heard) = (self.hub.settings.get().dead_zone.share(), false);
        for (control, down) in self.pads.hear(id, event, dead_zone) {
            heard |= self.change(screen, control, down && !away);
        }
        if matches!(event, PadEvent::Unplugged) && self.on_pad && self.pads.is_in_use(id) {
            self.hub.notices.show("The gamepad was unplugged.".into());
            self.on_pad = false;
            self.look_away(screen);
            return true;
        }
        heard
    }

    pub fn toggle_fullscreen(&self) {
        let wanted = !self.hub.settings.get().fullscreen;
        self.hub.settings.change(move |settings| settings.fullscreen = wanted);
    }

    pub fn look_away(&mut self, screen: &mut Stack) {
        self.held.release_all();
        screen.look_away();
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        self.held.take()
    }

    /// What legends are to call the keys.
    pub fn caps(&self) -> Caps {
        Caps::new(&self.hub.settings.get().controls, !self.on_pad)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{controls::Button, home::Home, menu, sound::Sound};

    /// Works the whole game with a pad, and no window.
    struct Player<'a> {
        inputs: Inputs,
        screen: Stack<'a>,
    }

    impl Player<'_> {
        fn send(&mut self, event: PadEvent, ticks: u32) -> String {
            self.inputs.pad(&mut self.screen, 3, event, false);
            (0..ticks).for_each(|_| self.screen.tick(self.inputs.take()));
            self.screen.drawn();
            self.screen.title()
        }

        fn tap(&mut self, buttons: &[Button]) -> String {
            for &button in buttons {
                self.send(PadEvent::Button(button, true), 1);
                self.send(PadEvent::Button(button, false), 20);
            }
            self.screen.title()
        }
    }

    fn with_player(test: impl FnOnce(&mut Player, &Hub)) {
        let folder = tempfile::tempdir().unwrap();
        let hub = Rc::new(Hub::new(Ok(Home::at(folder.path())), Sound::default()));
        let mut title = menu::title(&hub);
        test(&mut Player { inputs: Inputs::new(Rc::clone(&hub)), screen: Stack::new(&mut title) }, &hub);
    }

    #[test]
    fn a_pad_starts_the_game_and_unplugging_it_pauses() {
        with_player(|player, _| {
            assert_eq!(player.tap(&[Button::A]), "Difficulty (Normal)");
            assert_eq!(player.send(PadEvent::Lean(1, 0.2), 1), "Difficulty (Normal)");
            assert_eq!(player.send(PadEvent::Lean(1, 0.9), 1), "Difficulty (Hard)");
            assert!(player.tap(&[Button::A, Button::A]).ends_with("(playing)"));
            assert!(player.inputs.take().down);
            assert!(player.send(PadEvent::Unplugged, 1).ends_with("(paused)"));
            assert_eq!(player.inputs.take(), Input::default());
            assert!(player.tap(&[Button::Start]).ends_with("(playing)"));
        });
    }

    #[test]
    fn a_pad_reaches_and_leaves_every_screen() {
        with_player(|player, _| {
            let mut visited = 0;
            while player.screen.title() != "Title (Quit)" {
                let before = player.screen.title();
                assert!(!player.tap(&[Button::A]).starts_with("Title"), "{before}");
                assert_eq!(player.tap(&[Button::Select]), before);
                player.tap(&[Button::Down]);
                visited += 1;
            }
            player.tap(&[Button::A]);
            assert!(visited >= 10 && player.screen.is_done());
        });
    }

    #[test]
    fn a_pad_rebinds_its_own_buttons() {
        with_player(|player, hub| {
            assert!(player.tap(&[Button::Up, Button::Up, Button::A, Button::A]).starts_with("Controls"));
            player.tap(&[Button::Down; 4]);
            assert_eq!(player.tap(&[Button::A, Button::LT]), "Controls (Focus: ShiftLeft  ·  Pad LT)");
            assert_eq!(hub.settings.get().controls.action(Control::Pad(Button::RB)), None);
            player.send(PadEvent::Button(Button::LT, true), 0);
            assert!(player.inputs.take().focus);
        });
    }
}
