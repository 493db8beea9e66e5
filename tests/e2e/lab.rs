//! The lab, in the real window.

use std::fs;

use glam::{Vec2, uvec2};

use crate::desktop::{Desktop, Window};
use crate::support::{Folder, Picture, exited, refused};

const SLIDER_Y: u32 = 207;
const PNG_BUTTON: [u32; 2] = [1029, 167];
/// The colour of a chosen button.
const CHOSEN: [u8; 3] = [112, 84, 40];

/// Where the field's units land in the window.
fn on_screen(x: f32, y: f32) -> [u32; 2] {
    [640.0 + (x - 192.0) * 554.0 / 448.0, 10.0 + y * 554.0 / 448.0].map(|pixels| pixels as u32)
}

fn title(window: &Window) -> String {
    window.manage("getwindowname", &[])
}

/// On a busy machine a whole drag can fall between two frames, so it is repeated until it has worked.
#[track_caller]
fn drag_until(window: &mut Window, from: [u32; 2], to: [u32; 2], worked: impl Fn(&Window) -> bool) {
    window.until("the pointer has had its effect", |window| {
        window.drag(from, to);
        worked(window)
    });
}

/// Opens `script`, paused at frame 60.
fn opened<'a>(desktop: &'a Desktop, script: &str) -> Window<'a> {
    desktop.folder.write("test.luau", script);
    let mut window = desktop.launch(&["lab", "test.luau"]);
    ["space", "Home", "shift+Right"].into_iter().for_each(|key| window.send("key", key));
    window.until("it is at frame 60", |window| title(window).contains("frame 60,"));
    window
}

#[test]
fn saving_reloads_at_the_same_frame_and_an_error_keeps_the_last_good_version() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.folder.path("lib")).unwrap();
    desktop.folder.write("lib/count.luau", "return 5");
    let script = "fire { ring(require('./lib/count')), speed = 0.5 }";
    let mut window = opened(&desktop, script);
    window.until_titled("(frame 60, 5 bullets)");
    desktop.folder.write("test.luau", "fire { ring( }");
    window.until_titled("(error, frame 60, 5 bullets)");
    desktop.folder.write("test.new", format!("{script} fire {{ speed = 0 }}"));
    fs::rename(desktop.folder.path("test.new"), desktop.folder.path("test.luau")).unwrap();
    window.until_titled("(frame 60, 6 bullets)");
    desktop.folder.write("lib/count.luau", "return 9");
    window.until_titled("(frame 60, 10 bullets)");
    exited(0, window.quit());
}

#[test]
fn the_pointer_scrubs_sets_a_parameter_picks_a_bullet_and_drags_the_ship() {
    let desktop = Desktop::new();
    let script = "local count = param('count', 1, { min = 1, max = 7, whole = true })
        fire { ring(count), x = 100, y = 100, speed = 0 }";
    let mut window = opened(&desktop, script);
    drag_until(&mut window, [640, 650], [640, 650], |window| title(window).ends_with("(frame 1800, 1 bullets)"));
    drag_until(&mut window, [120, SLIDER_Y], [203, SLIDER_Y], |window| title(window).ends_with(" 7 bullets)"));

    let figures = |window: &Window| window.screen().white_centre(uvec2(1130, 28), uvec2(1270, 60));
    assert_eq!(figures(&window), None);
    drag_until(&mut window, on_screen(100.0, 100.0), on_screen(100.0, 100.0), |window| figures(window).is_some());

    let goal = on_screen(300.0, 250.0);
    drag_until(&mut window, on_screen(192.0, 400.0), goal, |window| {
        let ship = window.screen().white_centre(uvec2(600, 200), uvec2(870, 560));
        ship.is_some_and(|ship| ship.distance(Vec2::new(goal[0] as f32, goal[1] as f32)) < 10.0)
    });
    exited(0, window.quit());
}

#[test]
fn it_checks_exports_starts_a_new_pattern_and_opens_a_built_in() {
    let desktop = Desktop::new();
    desktop.folder.write("pattern.luau", "-- somebody's work");
    let mut window = opened(&desktop, "fire { fan(3, 20), aim = true, speed = 2 }");
    drag_until(&mut window, PNG_BUTTON, PNG_BUTTON, |window| window.screen().at(1015, 167) == CHOSEN);
    window.send("key", "c");
    window.until_titled("(dodged, frame 60, 3 bullets)");
    window.send("key", "e");
    window.until("the picture is written", |_| desktop.folder.path("test.png").exists());
    assert_eq!(Picture::open(&desktop.folder.path("test.png")).size, uvec2(768, 896));

    window.send("key", "n");
    window.until_titled("pattern-2 in the lab (playing)");
    assert_eq!(fs::read(desktop.folder.path("pattern.luau")).unwrap(), b"-- somebody's work");
    window.send("key", "o");
    window.until("the picker is open", |window| window.screen().at(5, 5) != [20, 18, 34]);
    window.send("type", "rings");
    window.send("key", "Return");
    window.until_titled("rings in the lab (playing)");
}

#[test]
fn the_keys_and_then_the_pilot_fly_the_ship() {
    let desktop = Desktop::new();
    let mut window = opened(&desktop, "enemy { x = 340, y = 60, health = 99999 }");
    let ship_x = |window: &Window| window.screen().white_centre(uvec2(403, 300), uvec2(877, 563)).map(|ship| ship.x);
    window.send("key", "f");
    window.send("keydown", "Left");
    window.until("the ship is at the left wall", |window| ship_x(window).is_some_and(|x| x < 425.0));
    window.send("keyup", "Left");
    window.send("key", "g");
    window.until("the pilot is under the enemy", |window| ship_x(window).is_some_and(|x| x > 760.0));
    exited(0, window.quit());
}

#[test]
fn a_file_that_is_not_there_is_refused_without_a_window() {
    refused(&mut Folder::new().tamayoke(&["lab", "missing.luau"]), &["cannot read missing.luau"]);
}
