//! Listening to real gamepads.

use gilrs::{Axis, Event, EventType, Gilrs};

use super::control::Button;
use super::pad::PadEvent;

/// Gives `report` each pad's events until it returns false. A thread waits for them, so a still window can sleep.
pub fn listen(report: impl Fn(usize, PadEvent) -> bool + Send + 'static) {
    std::thread::spawn(move || {
        let mut gilrs = match Gilrs::new() {
            Ok(gilrs) => gilrs,
            Err(error) => return crate::platform::console::tell(format!("warning: gamepads will not work: {error}")),
        };
        loop {
            let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
            let heard = translate(event, |button| gilrs.gamepad(id).button_code(button).is_some());
            if !heard.into_iter().all(|heard| report(id.into(), heard)) {
                return;
            }
        }
    });
}

/// `has` says whether the pad has a button mapped.
fn translate(event: EventType, has: impl Fn(gilrs::Button) -> bool) -> Vec<PadEvent> {
    match event {
        EventType::ButtonChanged(changed, value, _) => half_axes(changed, value, &has).into_iter().flatten().collect(),
        EventType::ButtonPressed(changed, _) | EventType::ButtonReleased(changed, _)
            if half_axes(changed, 0.5, &has).is_some() =>
        {
            Vec::new()
        }
        _ => translate_plainly(event).into_iter().collect(),
    }
}

/// Both directions of a D-pad whose `changed` one is half of an axis, as in `dpup:-a1,dpdown:+a1`.
///
/// gilrs drops the signs, and gives the whole axis, from 0 to 1, to whichever direction is listed last. That
/// leaves the other without a mapping. In every such mapping, up and left are the negative halves.
fn half_axes(changed: gilrs::Button, value: f32, has: impl Fn(gilrs::Button) -> bool) -> Option<[PadEvent; 2]> {
    use gilrs::Button::*;
    let pairs = [[DPadUp, DPadDown], [DPadLeft, DPadRight]];
    let [low, high] = pairs.into_iter().find(|pair| pair.contains(&changed) && has(pair[0]) != has(pair[1]))?;
    Some([PadEvent::Button(button(low)?, value < 0.25), PadEvent::Button(button(high)?, value > 0.75)])
}

fn translate_plainly(event: EventType) -> Option<PadEvent> {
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

#[cfg(test)]
mod tests {
    use gilrs::Button::{DPadDown, DPadRight, DPadUp, South};

    use super::*;
    use crate::platform::controls::{Control, Pads};

    #[test]
    fn a_d_pad_on_half_axes_moves_the_way_that_it_is_pressed() {
        // gilrs makes codes for real devices only.
        let code: gilrs::ev::Code =
            ["{\"kind\":3,\"code\":1}", "{\"kind\":\"Axis\",\"index\":1}", "{\"page\":1,\"usage\":49}"]
                .into_iter()
                .find_map(|code| serde_json::from_str(code).ok())
                .unwrap();
        let hear = |mapped: &[gilrs::Button], events: &[EventType]| {
            let (mut pads, has) = (Pads::default(), |button| mapped.contains(&button));
            let heard = events.iter().flat_map(|&event| translate(event, has));
            heard.flat_map(|event| pads.hear(0, event, 0.3)).collect::<Vec<_>>()
        };
        let [up, down, left] = [Button::Up, Button::Down, Button::Left].map(Control::Pad);
        let (pressed, released) = (EventType::ButtonPressed(DPadUp, code), EventType::ButtonReleased(DPadUp, code));
        let at = |button, value| EventType::ButtonChanged(button, value, code);
        let events = [pressed, at(DPadUp, 1.0), released, at(DPadUp, 0.5), at(DPadUp, 0.0), at(DPadRight, 0.0)];
        assert_eq!(hear(&[DPadUp, DPadRight], &events), [(down, true), (down, false), (up, true), (left, true)]);
        let events = [pressed, at(DPadUp, 1.0), released, at(DPadUp, 0.0), at(South, 0.0)];
        assert_eq!(hear(&[DPadUp, DPadDown], &events), [(up, true), (up, false)]);
    }
}
