//! Files and runs that must outlive a slip, a kill or a reader that has gone.

use std::os::unix::fs::symlink;
use std::process::Stdio;
use std::{fs, io};

use tamayoke::save::replays;

use crate::desktop::{Desktop, wait_until};
use crate::support::{Folder, exited, refused};

/// A pipe that nobody reads.
fn closed() -> Stdio {
    io::pipe().unwrap().1.into()
}

#[test]
fn no_output_replaces_a_file_that_the_command_read_by_any_name() {
    let folder = Folder::new();
    exited(0, folder.tamayoke(&["export", "rings", "-o", "fish.png", "--size", "64x64"]).output().unwrap());
    let sprite = fs::read(folder.path("fish.png")).unwrap();
    symlink("fish.png", folder.path("link.png")).unwrap();
    symlink(".", folder.path("here")).unwrap();
    folder.write("fish.luau", "fire { shape = image('fish.png') }");
    folder.write("late.luau", "wait(20) fire { shape = image('fish.png') }");
    for output in ["fish.png", "link.png", "here/./fish.png"] {
        for (command, flag, pattern) in
            [("export", "-o", "fish.luau"), ("export", "-o", "late.luau"), ("check", "--map", "late.luau")]
        {
            let args = [command, pattern, "--frames", "30", flag, output];
            refused(&mut folder.tamayoke(&args), &[output, "a file that this command reads"]);
        }
    }
    for command in ["check", "autoplay"] {
        let args = [command, "late.luau", "--frames", "30", "--replay", "fish.png"];
        refused(&mut folder.tamayoke(&args), &["fish.png"]);
    }
    assert_eq!(fs::read(folder.path("fish.png")).unwrap(), sprite);
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let folder = Folder::new();
    folder.write("wall.luau", "print('hello') fire { line(60, 7), y = 300, angle = 90, speed = 4, size = 20 }");
    for (command, code) in [
        ("check wall.luau --retries 0", 3),
        ("check wall.luau --retries 0 --json", 3),
        ("trace wall.luau --frames 5", 0),
        ("autoplay wall.luau", 0),
        ("list", 0),
        ("check none.luau", 1),
    ] {
        let args: Vec<_> = command.split(' ').collect();
        let status = folder.tamayoke(&args).stdout(closed()).stderr(closed()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{command}");
    }
}

#[test]
fn a_run_and_its_score_outlive_a_kill_and_the_x_server_with_nobody_reading_errors() {
    for kills_server in [false, true] {
        let desktop = Desktop::new();
        desktop.folder.write("settings.toml", "auto-fire = true");
        desktop.folder.write("stderr", "");
        let game =
            desktop.tamayoke(&["play", "game", "--difficulty", "easy"]).stdout(closed()).stderr(closed()).spawn();
        let mut window = desktop.adopt(game.unwrap());
        window.until("it has a score on disk", |_| desktop.folder.path("scores.toml").exists());
        let file = desktop.folder.path("replays/game-0001.replay");
        window.until("its replay has caught up", |_| replays::open(&file).is_ok_and(|run| run.summary().score > 0));
        if kills_server { &desktop.server } else { &window.game }.signal(&["KILL"]);
        wait_until("the game has gone", || window.game.0.try_wait().unwrap().is_some());

        assert!(replays::open(&file).unwrap().verify().unwrap().world().score > 0);
        assert_eq!(desktop.folder.read("scores.toml").matches("[[scores]]").count(), 1);
    }
}
