//! Recording runs and watching them, in the real window.

use std::fs;

use crate::desktop::Desktop;
use crate::replay::{record, verify};
use crate::support::exited;

#[test]
fn each_try_leaves_a_replay_of_its_own() {
    let desktop = Desktop::new();
    desktop.folder.write("test.luau", "setup { lives = 1 } fire { x = 192, y = 300, aim = true, speed = 4 }");
    let mut window = desktop.launch(&["play", "test.luau"]);
    window.until_titled("(game over)");
    window.send("key", "r");
    window.until("there is a second replay", |_| desktop.folder.path("replays/test-0002.replay").exists());
    exited(0, window.quit());
    assert_eq!(fs::read_dir(desktop.folder.path("replays")).unwrap().count(), 2);
    assert_eq!(verify(&desktop.folder, "replays/test-0001.replay")["outcome"], "game over");
}

#[test]
fn a_data_folder_that_cannot_be_written_costs_only_the_replay() {
    let desktop = Desktop::new();
    desktop.folder.write("replays", "a file where the folder should be");
    desktop.folder.write("test.luau", "wait(5)");
    let mut window = desktop.launch(&["play", "test.luau"]);
    window.until_titled("(clear)");
    let (_, warning) = exited(0, window.quit());
    assert!(warning.contains("not saved") && warning.contains("TAMAYOKE_HOME"), "{warning}");
}

#[test]
fn the_viewer_steps_scrubs_and_hands_over() {
    let desktop = Desktop::new();
    let script = "wait(9000) phase(boss { x = 192, y = 50 }, { health = 9999, frames = 99999 }, function() end)";
    record(&desktop.folder, script, 36_000);
    let mut window = desktop.launch(&["replay", "run.replay"]);
    for (key, title) in [("Up", "(playing at 2×)"), ("Down", "(playing at 1×)"), ("Down", "(playing at ½×)")] {
        window.send("key", key);
        window.until_titled(title);
    }
    window.send("key", "space");
    for (key, frame) in [("r", 0), ("Right", 1), ("Next", 9000), ("Left", 8999)] {
        window.send("key", key);
        window.until_titled(&format!("(paused at frame {frame})"));
    }
    window.drag([500, 712], [1200, 600]);
    window.until_titled("(ended at frame 36000)");
    window.send("key", "Prior");
    window.until_titled("(paused at frame 9000)");

    window.send("key", "Return");
    window.until_titled("gone (playing)");
    window.send("keydown", "Up");
    window.until("the ship has left its place", |window| {
        window.screen().white_centre((350, 580).into(), (400, 660).into()).is_none()
    });
    window.send("keyup", "Up");
    window.send("key", "Escape");
    window.send("key", "q");
    window.until_titled("(paused at frame 9000)");
    exited(0, window.quit());
    let report = verify(&desktop.folder, "replays/gone-0001.replay");
    assert!(report["practice"] == true && report["frames"].as_u64() > Some(9000), "{report}");
}
