//! The options, and the page on which keys and buttons are rebound.

use std::rc::Rc;

use super::page::{Kind, Page};
use super::preview::Subject;
use super::row::{Row, RowAction};
use crate::pack::source::StartOptions;
use crate::platform::controls::{Action, Bindings, Control};
use crate::screens::route::{Menu, Route};
use crate::screens::services::Services;

fn swatches(row: Row) -> Row {
    row.showing(Subject::Lesson("colours", StartOptions::default()))
}

/// The options. Each takes effect, and is saved, as it is changed.
pub fn options(services: &Rc<Services>) -> Page {
    Page::new(services, "Options", Kind::Aside, |services| {
        let rows = [
            Row::new("Controls", "Choose other keys and buttons.").opens(Route::Menu(Menu::Controls)),
            Row::new("Stick dead zone", "How far a gamepad's stick must lean to count. Raise it if the ship drifts.")
                .slider(services, 5, |saved| &mut saved.dead_zone),
            Row::new("Auto-fire", "The ship shoots by itself, and holding the shot key stops it.")
                .switch(services, |saved| &mut saved.auto_fire),
            Row::new("Game speed", "Slows the whole game down. A score is marked with the slowest speed of its run.")
                .slider(services, 10, |saved| &mut saved.game_speed),
            Row::new("Music", "The music's volume.").slider(services, 10, |saved| &mut saved.music_volume),
            Row::new("Sound effects", "The volume of everything else.")
                .slider(services, 10, |saved| &mut saved.effects_volume),
            Row::new("Full screen", "F11 or Alt+Enter does the same at any time.")
                .switch(services, |saved| &mut saved.fullscreen),
            Row::new("Vertical sync", "Waits for the display. Without it, keys show sooner and the picture may tear.")
                .switch(services, |saved| &mut saved.vsync),
            Row::new("Always show the hitbox", "Shows the one dot that can be hit, focused or not.")
                .switch(services, |saved| &mut saved.always_show_hitbox),
            Row::new("Dim the background", "Darkens the scenery, so that bullets stand out.").slider(
                services,
                10,
                |saved| &mut saved.background_dimming,
            ),
            Row::new("Colour-blind palette", "Draws bullets in seven colours that stay apart for colour-blind eyes.")
                .switch(services, |saved| &mut saved.colour_blind_palette),
            Row::new("Screen shake", "How hard a bomb, a miss or a boss's fall shakes the field.").slider(
                services,
                10,
                |saved| &mut saved.screen_shake,
            ),
            Row::new("Show the keys", "Lists them beside the field.").switch(services, |saved| &mut saved.show_keys),
            Row::new("Show the bullet count", "Counts the live bullets and laser segments.")
                .switch(services, |saved| &mut saved.show_bullet_count),
            Row::new("Show the frame rate", "Counts the frames in each second.")
                .switch(services, |saved| &mut saved.show_frame_rate),
            Row::new("Name every card", "Practice names the cards that you have yet to meet, too.")
                .switch(services, |saved| &mut saved.name_all_cards),
        ];
        rows.map(swatches).into()
    })
}

pub fn controls(services: &Rc<Services>) -> Page {
    Page::new(services, "Controls", Kind::Aside, |services| {
        let row = |(action, controls): (Action, &[Control])| {
            let note = "Choose, then press a key or a button. Keys go by their place on a US keyboard. \
                        Esc, Enter and F11 keep their meanings.";
            let firsts = [true, false].map(|keys| controls.iter().find(|control| control.is_key() == keys));
            let names: Vec<_> = firsts.into_iter().flatten().map(Control::to_string).collect();
            Row {
                action: RowAction::Rebind(action),
                ..Row::new(&format!("{action:?}"), note).value(names.join("  ·  "))
            }
        };
        let reset = Row::new("Restore the usual ones", "Arrows or W A S D, Shift, Z, X and C.").chosen(|services| {
            services.settings.change(|saved| saved.controls = Bindings::default());
            Ok(None)
        });
        services.settings.get().controls.chosen().map(row).chain([reset]).map(swatches).collect()
    })
}
