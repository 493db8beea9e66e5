//! The menus, the options and the saved data, in the real window.

use std::fs;

use glam::uvec2;
use tamayoke::pack;
use tamayoke::save::replays;

use crate::desktop::{Desktop, Window};
use crate::support::{Folder, Picture, exited};

/// Moves the cursor down to the row that starts with `label`.
#[track_caller]
fn point_at(window: &mut Window, label: &str) {
    for _ in 0..40 {
        let before = window.title();
        if before.contains(&format!("({label}")) {
            return;
        }
        window.send("key", "Down");
        window.until("the cursor moves", |window| window.title() != before);
    }
    panic!("there is no row {label}");
}

/// Chooses the row `label`, and waits for a title that holds `words`.
#[track_caller]
fn open(window: &mut Window, label: &str, words: &str) {
    point_at(window, label);
    window.press_for("Return", words);
}

#[test]
fn every_screen_is_reached_drawn_and_left() {
    let desktop = Desktop::new();
    fs::create_dir(desktop.folder.path("patterns")).unwrap();
    desktop.folder.write("patterns/My first.LUAU", "wait(5)");
    let mut window = desktop.launch(&[]);
    window.until("the name shows", |window| window.screen().white_centre(uvec2(90, 140), uvec2(530, 210)).is_some());

    open(&mut window, "Tools", "Tools (Gallery)");
    open(&mut window, "Gallery", "Gallery (My first: yours)");
    window.press_for("z", "My first (clear)");
    window.press_for("q", "Gallery (");
    window.press_for("x", "Tools (Gallery)");
    open(&mut window, "Pong", "Pong (Against the computer)");
    window.press_for("z", "computer, 0 to");
    window.press_for("Escape", "paused");
    window.press_for("q", "Pong (Against the computer)");
    window.press_for("x", "Tools (Pong)");
    open(&mut window, "Stress test", "stress: showcase, 100,000");
    window.press_for("q", "Tools (Stress test)");
    open(&mut window, "Lab", "in the lab (playing)");
    window.press_for("q", "Tools (Lab)");
    window.press_for("x", "Title (Tools)");

    open(&mut window, "Library", "Library (High scores)");
    open(&mut window, "Replays", "Replays (My-first-0001: Firefly · 0)");
    window.press_for("z", "replay (ended");
    window.press_for("q", "Replays (");
    window.press_for("Escape", "Library (Replays)");
    for label in ["Music room", "Credits", "High scores"] {
        open(&mut window, label, &format!("{label} ("));
        window.press_for("x", &format!("Library ({label})"));
    }
    window.press_for("x", "Title (Library)");

    let pages = [("Options", "Options"), ("Start", "Difficulty"), ("Practice", "Practice")];
    for (label, heading) in pages.into_iter().chain([("How to play", "How to play")]) {
        open(&mut window, label, &format!("{heading} ("));
        window.until("its heading shows, alone", |window| {
            let white = |top, bottom| window.screen().white_centre(uvec2(120, top), uvec2(400, bottom)).is_some();
            white(56, 84) && !white(164, 170)
        });
        window.press_for("x", &format!("Title ({label})"));
    }
    window.press_for("Escape", "Title (Quit)");
    let (_, messages) = exited(0, window.quit());
    assert!(!messages.contains("error"), "{messages}");
}

#[test]
fn a_slowed_game_leaves_a_marked_score_beside_a_mistaken_one_and_quitting_it_asks_first() {
    let desktop = Desktop::new();
    desktop.folder.write("settings.toml", "\u{feff}game-speed = 90\r\nauto-fire = true\r\n");
    desktop.folder.write("scores.toml", "[[scores]]\npionts = 5\n");
    let mut window = desktop.launch(&[]);
    window.press_for("z", "Difficulty (Normal)");
    open(&mut window, "Hard", "Ship (Firefly)");
    let score = |window: &Window| window.screen().white_centre(uvec2(1000, 70), uvec2(1170, 104));
    window.press_for("z", "(playing)");
    window.until("the game is on show", |window| {
        window.screen().white_centre(uvec2(1178, 70), uvec2(1202, 104)).is_some() && score(window).is_none()
    });
    window.until("the score has a second digit", |window| score(window).is_some());
    window.press_for("Escape", "(paused)");
    for key in ["q", "r"] {
        window.press_for(key, "(end this run?)");
        window.press_for("Escape", "(playing)");
        window.press_for("Escape", "(paused)");
    }
    window.press_for("q", "(end this run?)");
    window.press_for("q", "Title (Start)");
    open(&mut window, "Library", "Library (");
    open(&mut window, "High scores", "High scores (Hard)");
    window.press_for("x", "Library (");
    window.press_for("x", "Title (");
    let (_, messages) = exited(0, window.quit());
    assert!(messages.contains("scores.toml:2:"), "{messages}");
    let scores = desktop.folder.read("scores.toml");
    assert!(scores.contains("pionts = 5") && scores.matches("speed = 90").count() == 1, "{scores}");
}

#[test]
fn a_key_that_is_rebound_in_a_pause_works_at_once_and_in_the_next_game() {
    let desktop = Desktop::new();
    desktop.folder.write("target.luau", "enemy { x = 192, y = 300, health = 5 }");
    for rebinds in [true, false] {
        let mut window = desktop.launch(&["play", "target.luau"]);
        if rebinds {
            window.press_for("Escape", "(paused)");
            ["Up", "Up"].into_iter().for_each(|key| window.send("key", key));
            window.press_for("Return", "Options (Controls)");
            window.press_for("Return", "Controls (");
            open(&mut window, "Shot", "press a key");
            window.press_for("space", "Shot: Space");
            window.press_for("Escape", "Options (");
            window.press_for("Escape", "(paused)");
            window.press_for("Escape", "(playing)");
        }
        window.send("keydown", "space");
        window.until_titled("(clear)");
        window.send("keyup", "space");
        exited(0, window.quit());
    }
    assert!(desktop.folder.read("settings.toml").contains("shot = [\"Space\", \"Pad A\"]"));
}

#[test]
fn practice_freezes_on_a_hit_and_counts_each_try() {
    let desktop = Desktop::new();
    desktop.folder.write("settings.toml", "difficulty = 'lunatic'");
    let card = pack::current().cards().next().unwrap().title.as_str();
    let mut window = desktop.launch(&[]);
    open(&mut window, "Practice", "Practice (");
    open(&mut window, "Card 1", &format!("{card} (playing)"));
    window.until_titled("(hit)");
    window.press_for("r", "(playing)");
    window.until_titled("(hit)");
    window.press_for("BackSpace", "(get ready)");
    window.until_titled("(hit)");
    window.press_for("q", &format!("Practice ({card}: 0 / 2)"));
}

#[test]
fn an_endless_practice_starts_again_at_each_miss() {
    let desktop = Desktop::new();
    desktop.folder.write("settings.toml", "difficulty = 'lunatic'\nretry-on-hit = true\nendless-boss = true");
    let mut window = desktop.launch(&[]);
    open(&mut window, "Practice", "Practice (");
    open(&mut window, "Card 1", "(playing)");
    let tried = || fs::read_to_string(desktop.folder.path("scores.toml")).unwrap_or_default();
    window.until("it has started again", |_| tried().contains("tries = 2"));
    let replay = fs::read_dir(desktop.folder.path("replays")).unwrap().map(|file| file.unwrap().path());
    let replay =
        replays::open(&replay.filter(|path| path.to_string_lossy().ends_with("1.replay")).min().unwrap()).unwrap();
    assert!(replay.start().unwrap().world().phase.as_ref().unwrap().survival);
}

#[test]
fn a_clear_from_the_first_release_opens_the_extra_and_keeps_its_own_table() {
    for (scores, extra) in
        [("", "Extra: Closed"), (include_str!("../../crates/app/src/save/samples/scores.toml"), "Extra: A")]
    {
        let desktop = Desktop::new();
        desktop.folder.write("scores.toml", scores);
        let mut window = desktop.launch(&[]);
        window.press_for("z", "Difficulty (");
        point_at(&mut window, extra);
        if !scores.is_empty() {
            window.press_for("z", "Ship (");
            window.press_for("z", "Gates (playing)");
            window.press_for("Escape", "(paused)");
            window.press_for("q", "Title (");
            open(&mut window, "Library", "Library (");
            open(&mut window, "High scores", "High scores (");
            point_at(&mut window, "Normal, earlier edition");
        }
    }
}

#[test]
fn the_mouse_works_the_menus_and_a_key_saves_a_picture() {
    let desktop = Desktop::new();
    let mut window = desktop.launch(&[]);
    window.until("the name shows", |window| window.screen().white_centre(uvec2(90, 140), uvec2(530, 210)).is_some());
    window.send("key", "F12");
    let picture = desktop.folder.path("screenshots/screenshot-0001.png");
    window.until("the picture is saved", |_| picture.exists());
    assert!(Picture::open(&picture).white_centre(uvec2(90, 140), uvec2(530, 210)).is_some());
    window.drag([300, 555], [300, 555]);
    window.until_titled("Options (Controls)");
    window.drag([400, 266], [400, 266]);
    window.until_titled("Options (Music: 70%)");
    window.press_for("Up", "Options (Game speed");
    window.send("mousedown", "4");
    window.until_titled("Options (Auto-fire: Off)");
    window.send("click", "3");
    window.until_titled("Title (Options)");
    let settings = desktop.folder.read("settings.toml");
    assert!(settings.contains("music-volume = 70"), "{settings}");
}

#[test]
fn a_rewind_takes_a_miss_back() {
    let desktop = Desktop::new();
    desktop.folder.write("late.luau", "setup { lives = 1 } wait(400) fire { y = 400, speed = 0, warmup = 0 }");
    let mut window = desktop.launch(&["play", "late.luau"]);
    window.until_titled("(game over)");
    window.press_for("BackSpace", "(get ready)");
    window.press_for("Escape", "(paused)");
    let (result, _) = exited(0, window.quit());
    let frame: u32 = result.split([' ', ':']).nth(3).unwrap().parse().unwrap();
    assert!((100..400).contains(&frame) && result.contains("misses 0, lives 1"), "{result}");
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "zsh", "Fish", "powershell", "elvish"] {
        let (script, _) = exited(0, Folder::new().tamayoke(&["completions", shell]).output().unwrap());
        assert!(script.contains("stress") && script.contains("difficulty"), "{shell}");
    }
}
