//! Playing in the real window.

use glam::{Vec2, uvec2};
use tamayoke::save::replays;
use tamayoke_sim::Replay;

use crate::desktop::{Desktop, Window};
use crate::support::{Folder, exited, refused};

const EMPTY_SKY: &str = "while true do wait(60) end";

/// Where the ship is, on a field that holds nothing else white.
fn ship(window: &Window) -> Vec2 {
    window.screen().white_centre(uvec2(350, 22), uvec2(929, 698)).unwrap_or(Vec2::NAN)
}

fn playing<'a>(desktop: &'a Desktop, script: &str) -> Window<'a> {
    desktop.folder.write("test.luau", script);
    desktop.launch(&["play", "test.luau"])
}

#[test]
fn keys_fly_the_ship_bomb_pause_and_quit() {
    let desktop = Desktop::new();
    let mut window = playing(&desktop, EMPTY_SKY);
    window.until("the ship is at its start", |window| ship(window).distance(Vec2::new(639.5, 624.0)) < 10.0);
    window.send("keydown", "Left");
    window.until("the ship is at the left wall", |window| ship(window).x < 375.0);
    window.send("keyup", "Left");
    window.send("key", "q");
    window.send("key", "x");
    window.send("keydown", "w");
    window.until("the ship is in the top left corner", |window| ship(window).distance(Vec2::new(360.0, 32.0)) < 15.0);
    window.send("keyup", "w");
    window.send("key", "Escape");
    window.until_titled("(paused)");
    let (result, _) = exited(0, window.quit());
    assert!(result.starts_with("paused") && result.ends_with("lives 3, bombs 2\n"), "{result}");
}

#[test]
fn z_shoots_and_x_bombs_on_other_layouts() {
    // By its X keycode, the key in the place of Z; on QWERTZ, the one that is marked Z too.
    for (layout, shot) in [("de", "52"), ("de", "29"), ("fr", "52"), ("jp", "52")] {
        let desktop = Desktop::new();
        desktop.client("setxkbmap", &[layout]);
        let mut window = playing(&desktop, "enemy { x = 192, y = 100, health = 5 }");
        window.until("the ship shows", |window| ship(window).is_finite());
        window.send("key", "53");
        window.send("keydown", shot);
        window.until_titled("(clear)");
        window.send("keyup", shot);
        window.send("key", "Return");
        window.until_titled("(playing)");
        let run = replays::open(&desktop.folder.path("replays/test-0001.replay")).unwrap().verify().unwrap();
        assert_eq!((run.world().stats.bombs, run.world().stats.enemies), (1, 1), "{layout}");
        window.send("keydown", shot);
        window.until_titled("(clear)");
        let (result, _) = exited(0, window.quit());
        assert!(result.starts_with("clear") && !result.contains("score 0,"), "{result}");
    }
}

#[test]
fn losing_the_last_life_ends_the_game() {
    let desktop = Desktop::new();
    let mut window = playing(&desktop, "setup { lives = 1 } fire { x = 192, y = 300, aim = true, speed = 4 }");
    window.until_titled("(game over)");
    let (result, _) = exited(0, window.quit());
    assert!(result.contains("misses 1, lives 0"), "{result}");
}

#[test]
fn hiding_the_window_pauses_and_releases_the_keys() {
    let desktop = Desktop::new();
    let mut window = playing(&desktop, EMPTY_SKY);
    window.send("keydown", "Left");
    window.until("the ship is at the left wall", |window| ship(window).x < 375.0);
    window.manage("windowunmap", &[]);
    window.until_titled("(paused)");
    window.send("keyup", "Left");
    window.manage("windowmap", &[]);
    window.manage("windowfocus", &[]);
    window.send("key", "Return");
    window.until_titled("(playing)");
    window.send("keydown", "Right");
    window.until("the ship is at the right wall", |window| ship(window).x > 905.0);
    // Were Left still thought to be down, it would take over again here.
    window.send("keyup", "Right");
    window.send("keydown", "Up");
    window.until("the ship is at the top", |window| ship(window).y < 45.0);
    assert!(ship(&window).x > 905.0);
}

#[test]
fn the_picture_follows_a_storm_of_resizes() {
    let desktop = Desktop::new();
    let mut window = playing(&desktop, EMPTY_SKY);
    for [width, height] in [["1", "1"], ["3000", "2"], ["37", "700"], ["1279", "719"], ["2", "2000"], ["640", "360"]] {
        window.manage("windowsize", &[width, height]);
    }
    window.until("the ship is at its start, at half the size", |window| {
        let ship = window.screen().white_centre(uvec2(176, 12), uvec2(463, 348));
        ship.is_some_and(|ship| ship.distance(Vec2::new(320.0, 312.0)) < 6.0)
    });
}

#[test]
fn a_script_error_leaves_the_window_open_for_a_retry() {
    let desktop = Desktop::new();
    let mut window = playing(&desktop, "wait(1)\nfire {");
    window.until_titled("(error)");
    desktop.folder.write("test.luau", "setup { title = 'Second' }\nwait(5)\nerror('out of sparks')");
    window.send("key", "r");
    window.until_titled("Second (error)");
    window
        .until("the message shows", |window| window.screen().white_centre(uvec2(390, 220), uvec2(890, 250)).is_some());
    let (_, errors) = exited(1, window.quit());
    assert!(errors.contains("test.luau:2:") && errors.contains("test.luau:3: out of sparks"), "{errors}");
}

#[test]
fn the_stress_keys_change_the_count_and_the_scene() {
    let desktop = Desktop::new();
    let mut window = desktop.launch(&["stress", "--bullets", "1000"]);
    window.until_titled("showcase, 1,000");
    window.send("key", "Tab");
    window.until_titled("standard, 1,000");
    window.until("bullets show", |window| {
        window.screen().pixels[1280 * 600..].iter().filter(|pixel| pixel[0] > 60).count() > 1000
    });
    for (key, title) in [("equal", "standard, 2,000"), ("Tab", "lasers, 2,000"), ("minus", "lasers, 1,000")] {
        window.send("key", key);
        window.until_titled(title);
    }
    exited(0, window.quit());
}

#[test]
fn no_display_gives_advice() {
    refused(&mut Folder::new().tamayoke(&["play", "rings"]), &["no display", "DISPLAY", "export"]);
}

#[test]
fn no_adapter_gives_advice() {
    let desktop = Desktop::new();
    for args in [&["play", "rings"][..], &["export", "rings", "-o", "rings.png"]] {
        // Linux has no Metal, so this leaves no driver to find.
        refused(desktop.tamayoke(args).env("WGPU_BACKEND", "metal"), &["no graphics adapter", "mesa-vulkan-drivers"]);
    }
}

#[test]
fn enter_takes_a_continue_which_the_replay_holds() {
    let desktop = Desktop::new();
    let script =
        "setup { lives = 1, continues = 1 } fire { y = 400, speed = 0, warmup = 0, motion = motion:expire(2) }";
    let mut window = playing(&desktop, &format!("{script} {EMPTY_SKY}"));
    window.until_titled("(continue?)");
    window.send("key", "Return");
    window.until_titled("(playing)");
    window.until("the ship is back", |window| ship(window).y > 590.0);
    window.send("key", "Escape");
    let (result, _) = exited(0, window.quit());
    assert!(result.contains("1, graze") && result.contains("lives 1"), "{result}");
    let replays = std::fs::read_dir(desktop.folder.path("replays")).unwrap().map(|file| file.unwrap().path());
    let verified = replays.map(|path| Replay::decode(&std::fs::read(path).unwrap()).unwrap().verify().unwrap());
    assert_eq!(verified.map(|game| game.world().stats.continues).max(), Some(1));
}

#[test]
fn the_mouse_moves_both_of_pongs_paddles_and_two_players_move_one_each() {
    let desktop = Desktop::new();
    let mut window = desktop.launch(&["play", "pong"]);
    let paddles_are = |window: &Window, heights: [f32; 2]| {
        let screen = window.screen();
        let middle = |x: u32| screen.white_centre(uvec2(x - 6, 100), uvec2(x + 6, 620)).unwrap_or(Vec2::NAN).y;
        (middle(152) - heights[0]).abs() < 12.0 && (middle(1128) - heights[1]).abs() < 12.0
    };
    desktop.client("xdotool", &["mousemove", "640", "300", "sleep", "0.2", "mousemove", "640", "250"]);
    window.until("both are level with the mouse", |window| paddles_are(window, [250.0; 2]));
    window.send("key", "Tab");
    window.send("key", "Tab");
    window.send("keydown", "s");
    window.send("keydown", "Up");
    window.until("they are at opposite rails", |window| paddles_are(window, [558.0, 162.0]));
    window.send("key", "Escape");
    window.until_titled("paused)");
    assert!(exited(0, window.quit()).0.starts_with("left "));
}
