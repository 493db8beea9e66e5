//! Carries keys and gamepads to the screen.

use std::rc::Rc;

use super::stack::Stack;
use crate::platform::controls::{Action, Caps, Control, Held, PadEvent, Pads};
use crate::screens::screen::Event;
use crate::screens::services::Services;

pub struct Inputs {
    services: Rc<Services>,
    held: Held,
    pads: Pads,
    /// Whether a gamepad was pressed later than any key.
    on_pad: bool,
    /// Whether the next frame is to be saved.
    pub wants_screenshot: bool,
}

impl Inputs {
    pub fn new(services: Rc<Services>) -> Self {
        Self { services, held: Held::default(), pads: Pads::default(), on_pad: false, wants_screenshot: false }
    }

    /// `control` has gone down or up. Returns whether the screen heard of it.
    pub fn change(&mut self, screen: &mut Stack, control: Control, down: bool) -> bool {
        if !down {
            self.held.release(control);
            screen.send(Event::Control(control, false));
            return false;
        }
        self.on_pad = !control.is_key();
        screen.skip_fade();
        let status = screen.status();
        if (status.captures)(control) {
            screen.send(Event::Control(control, true));
            return true;
        }
        let action = self.services.settings.get().controls.action(control);
        let Some(action) = action.filter(|&action| self.held.press(control, action)) else { return false };
        self.wants_screenshot |= action == Action::Screenshot;
        if action == Action::Fullscreen {
            self.toggle_fullscreen();
        } else if !status.is_moving {
            self.held.forget_taps();
        }
        screen.send(Event::Press(action));
        true
    }

    /// Pad `id` reports `event`. Pads also report to a window that the player is `away` from, which must not act.
    pub fn pad(&mut self, screen: &mut Stack, id: usize, event: PadEvent, away: bool) -> bool {
        let (dead_zone, mut heard) = (self.services.settings.get().dead_zone.share(), false);
        for (control, down) in self.pads.hear(id, event, dead_zone) {
            heard |= self.change(screen, control, down && !away);
        }
        if matches!(event, PadEvent::Unplugged) && self.on_pad && self.pads.is_in_use(id) {
            self.services.notices.show("The gamepad was unplugged.".into());
            self.on_pad = false;
            self.focus_lost(screen);
            return true;
        }
        heard
    }

    pub fn toggle_fullscreen(&self) {
        let wanted = !self.services.settings.get().fullscreen;
        self.services.settings.change(move |settings| settings.fullscreen = wanted);
    }

    pub fn focus_lost(&mut self, screen: &mut Stack) {
        self.held.release_all();
        screen.send(Event::FocusLost);
    }

    /// Whether the screen or a held direction needs ticks.
    pub fn needs_ticks(&self, screen: &Stack) -> bool {
        screen.status().is_moving || self.held.direction().is_some()
    }

    /// Lets a tick pass.
    pub fn tick(&mut self, screen: &mut Stack) {
        if let Some((action, Some(ticks))) = self.held.direction() {
            screen.send(Event::Repeat(action, ticks));
        }
        screen.send(Event::Tick(self.held.take()));
    }

    /// What legends are to call the keys.
    pub fn caps(&self) -> Caps {
        Caps::new(&self.services.settings.get().controls, !self.on_pad)
    }
}

#[cfg(test)]
mod tests {
    use tamayoke_sim::Input;

    use super::*;
    use crate::platform::controls::Button;
    use crate::platform::home::Home;
    use crate::screens::menu;
    use crate::screens::route::Menu;
    use crate::sound::Sound;

    /// Works the whole game with a pad, and no window.
    struct Player<'a> {
        inputs: Inputs,
        screen: Stack<'a>,
    }

    impl Player<'_> {
        fn send(&mut self, event: PadEvent, ticks: u32) -> String {
            self.inputs.pad(&mut self.screen, 3, event, false);
            (0..ticks).for_each(|_| self.inputs.tick(&mut self.screen));
            self.screen.drawn();
            self.screen.status().title
        }

        fn tap(&mut self, buttons: &[Button]) -> String {
            for &button in buttons {
                self.send(PadEvent::Button(button, true), 1);
                self.send(PadEvent::Button(button, false), 20);
            }
            self.screen.status().title
        }
    }

    fn with_player(test: impl FnOnce(&mut Player, &Services)) {
        let folder = tempfile::tempdir().unwrap();
        let services = Rc::new(Services::new(Ok(Home::at(folder.path())), Sound::default()));
        let mut title = menu::open(&services, Menu::Title);
        test(
            &mut Player { inputs: Inputs::new(Rc::clone(&services)), screen: Stack::new(&services, &mut title) },
            &services,
        );
    }

    #[test]
    fn a_pad_starts_the_game_and_unplugging_it_pauses() {
        with_player(|player, _| {
            assert_eq!(player.tap(&[Button::A]), "Difficulty (Normal)");
            assert_eq!(player.send(PadEvent::Lean(1, 0.2), 1), "Difficulty (Normal)");
            assert_eq!(player.send(PadEvent::Lean(1, 0.9), 1), "Difficulty (Hard)");
            assert!(player.tap(&[Button::A, Button::A]).ends_with("(playing)"));
            assert!(player.inputs.held.take().down);
            assert!(player.send(PadEvent::Unplugged, 1).ends_with("(paused)"));
            assert_eq!(player.inputs.held.take(), Input::default());
            assert!(player.tap(&[Button::Start]).ends_with("(playing)"));
        });
    }

    #[test]
    fn a_held_direction_repeats_until_it_is_released() {
        with_player(|player, _| {
            assert_eq!(player.send(PadEvent::Button(Button::Down, true), 20), "Title (Practice)");
            assert_eq!(player.send(PadEvent::Lean(0, 0.0), 10), "Title (Library)");
            assert_eq!(player.send(PadEvent::Button(Button::Down, false), 60), "Title (Library)");
        });
    }

    #[test]
    fn a_pad_reaches_and_leaves_every_screen() {
        with_player(|player, _| {
            let mut visited = 0;
            while player.screen.status().title != "Title (Quit)" {
                let before = player.screen.status().title;
                assert!(!player.tap(&[Button::A]).starts_with("Title"), "{before}");
                assert_eq!(player.tap(&[Button::Select]), before);
                player.tap(&[Button::Down]);
                visited += 1;
            }
            player.tap(&[Button::A]);
            assert!(visited == 6 && player.screen.has_exited());
        });
    }

    #[test]
    fn a_pad_rebinds_its_own_buttons() {
        with_player(|player, services| {
            assert!(player.tap(&[Button::Up, Button::Up, Button::A, Button::A]).starts_with("Controls"));
            player.tap(&[Button::Down; 4]);
            assert_eq!(player.tap(&[Button::A, Button::LT]), "Controls (Focus: ShiftLeft  ·  Pad LT)");
            assert_eq!(services.settings.get().controls.action(Control::Pad(Button::RB)), None);
            player.send(PadEvent::Button(Button::LT, true), 0);
            assert!(player.inputs.held.take().focus);
        });
    }
}
