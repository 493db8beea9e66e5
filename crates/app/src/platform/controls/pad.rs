//! Turns what gamepads report into presses and releases. It needs no device.

use std::collections::HashMap;

use glam::Vec2;

use super::action::Action;
use super::control::{Button, Control};

/// The sine of 22.5°, which gives each of the eight directions an equal share of the circle.
const SECTOR: f32 = 0.382_683_43;
/// A direction is let go only this far below where it was taken, so that a stick on the edge does not chatter.
const SLACK: f32 = 0.8;

/// What one pad reports.
#[derive(Clone, Copy, Debug)]
pub enum PadEvent {
    /// A button has gone down or up.
    Button(Button, bool),
    /// The left stick's x (axis 0) or its downward y (axis 1) is now this, from -1 to 1.
    Lean(usize, f32),
    /// It is gone.
    Unplugged,
}

#[derive(Debug, Default)]
struct Pad {
    stick: Vec2,
    down: Vec<Control>,
}

/// All the pads, which act as one. Each is known from its first event, so any may be plugged in at any time.
#[derive(Debug, Default)]
pub struct Pads {
    pads: HashMap<usize, Pad>,
    /// The pad that was pressed last.
    in_use: Option<usize>,
}

impl Pads {
    /// The controls that go down (true) or up because of `event` on pad `id`.
    pub fn hear(&mut self, id: usize, event: PadEvent, dead_zone: f32) -> Vec<(Control, bool)> {
        let before = self.down();
        let pad = self.pads.entry(id).or_default();
        match event {
            PadEvent::Button(button, down) => pad.set(Control::Pad(button), down),
            PadEvent::Lean(axis, value) => pad.lean(axis, value, dead_zone),
            PadEvent::Unplugged => drop(self.pads.remove(&id)),
        }
        let after = self.down();
        let pressed = after.iter().filter(|control| !before.contains(control)).map(|&control| (control, true));
        let released = before.iter().filter(|control| !after.contains(control)).map(|&control| (control, false));
        let changes: Vec<_> = released.chain(pressed).collect();
        if changes.iter().any(|&(_, down)| down) {
            self.in_use = Some(id);
        }
        changes
    }

    /// Whether `id` is the pad that was pressed last.
    pub fn is_in_use(&self, id: usize) -> bool {
        self.in_use == Some(id)
    }

    fn down(&self) -> Vec<Control> {
        self.pads.values().flat_map(|pad| &pad.down).copied().collect()
    }
}

impl Pad {
    fn set(&mut self, control: Control, down: bool) {
        self.down.retain(|&other| other != control);
        self.down.extend(down.then_some(control));
    }

    fn lean(&mut self, axis: usize, value: f32, dead_zone: f32) {
        self.stick[axis] = value;
        let (Vec2 { x, y }, reach) = (self.stick, self.stick.length());
        for (direction, along) in [(Action::Left, -x), (Action::Right, x), (Action::Up, -y), (Action::Down, y)] {
            let slack = if self.down.contains(&Control::Stick(direction)) { SLACK } else { 1.0 };
            self.set(Control::Stick(direction), reach > dead_zone * slack && along > reach * SECTOR * slack);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Control::Stick;
    use super::PadEvent::{Lean, Unplugged};
    use super::*;

    #[test]
    fn a_drifting_stick_presses_nothing() {
        let mut pads = Pads::default();
        for (axis, value) in [(0, 0.2), (1, -0.2), (0, -0.21), (1, f32::NAN)] {
            assert_eq!(pads.hear(0, Lean(axis, value), 0.3), []);
        }
        assert!(!pads.is_in_use(0));
    }

    #[test]
    fn a_stick_on_the_edge_of_the_dead_zone_presses_once() {
        let mut pads = Pads::default();
        let changes = [0.31, 0.29, 0.31, 0.28, 0.1].map(|value| pads.hear(0, Lean(0, value), 0.3));
        assert_eq!(changes.concat(), [(Stick(Action::Right), true), (Stick(Action::Right), false)]);
    }

    #[test]
    fn the_eight_directions_share_the_circle() {
        let held = |degrees: f32| {
            let (mut pad, stick) = (Pad::default(), Vec2::from_angle(degrees.to_radians()));
            pad.stick = stick;
            pad.lean(0, stick.x, 0.3);
            pad.down
        };
        let [right, down, left, up] = [Action::Right, Action::Down, Action::Left, Action::Up].map(Stick);
        let expected = [vec![right], vec![right, down], vec![right, down], vec![down], vec![left, up]];
        assert_eq!([22.0, 23.0, 67.0, 68.0, 225.0].map(held), expected);
    }

    #[test]
    fn unplugging_a_pad_releases_what_only_it_held() {
        let mut pads = Pads::default();
        pads.hear(0, PadEvent::Button(Button::A, true), 0.3);
        pads.hear(7, PadEvent::Button(Button::A, true), 0.3);
        pads.hear(7, Lean(1, -1.0), 0.3);
        assert_eq!(pads.hear(7, Unplugged, 0.3), [(Stick(Action::Up), false)]);
        assert!(pads.is_in_use(7) && !pads.is_in_use(0));
        assert_eq!(pads.hear(7, Lean(0, 1.0), 0.3), [(Stick(Action::Right), true)]);
    }
}
