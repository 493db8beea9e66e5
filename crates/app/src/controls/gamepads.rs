//! Listening to real gamepads.

use gilrs::{Axis, EventType, Gilrs};

use super::{Button, PadEvent};

/// Gives `report` each pad's events until it returns false. A thread waits for them, so a still window can sleep.
pub fn listen(report: impl Fn(usize, PadEvent) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut gilrs = match Gilrs::new() {
            Ok(gilrs) => gilrs,
            Err(error) => return eprintln!("warning: gamepads will not work: {error}"),
        };
        loop {
            if let Some(event) = gilrs.next_event_blocking(None)
                && let Some(heard) = translate(event.event)
                && !report(event.id.into(), heard)
            {
                return;
            }
        }
    });
}

fn translate(event: EventType) -> Option<PadEvent> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => PadEvent::Button(button(pressed)?, true),
        EventType::ButtonReleased(released, _) => PadEvent::Button(button(released)?, false),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => PadEvent::Lean(0, value),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => PadEvent::Lean(1, -value),
        EventType::Disconnected => PadEvent::Unplugged,
        _ => return None,
    })
}

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::A,
        East => Button::B,
        West => Button::X,
        North => Button::Y,
        LeftTrigger => Button::LB,
        RightTrigger => Button::RB,
        LeftTrigger2 => Button::LT,
        RightTrigger2 => Button::RT,
        LeftThumb => Button::LS,
        RightThumb => Button::RS,
        Select => Button::Select,
        Start => Button::Start,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        _ => return None,
    })
}
