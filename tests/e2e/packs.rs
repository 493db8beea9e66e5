//! A game of one's own: `new`, `--game`, `pack` and `play`.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::Command;

use serde_json::Value;
use tamayoke::pack;
use tamayoke::pack::source::{Source, StartOptions};
use tamayoke_sim::{Game, Input, Outcome, Replay};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::desktop::{Desktop, wait_until};
use crate::support::{Folder, exited, refused};

pub fn run(folder: &Folder, args: &str) -> String {
    exited(0, command(folder, args).output().unwrap()).0
}

pub fn command(folder: &Folder, args: &str) -> Command {
    folder.tamayoke(&Vec::from_iter(args.split(' ')))
}

/// Copies `tests/game` to `mine`.
pub fn add_game(folder: &Folder) {
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/game");
    exited(0, Command::new("cp").args(["-r", game]).arg(folder.path("mine")).output().unwrap());
}

pub fn with_game() -> Folder {
    let folder = Folder::new();
    add_game(&folder);
    folder
}

pub fn edit(folder: &Folder, file: &str, from: &str, to: &str) {
    let text = folder.read(file);
    assert!(text.contains(from), "{from}");
    folder.write(file, text.replacen(from, to, 1));
}

fn trace(folder: &Folder, game: &str) -> String {
    run(folder, &format!("trace game --frames 400 --every 400 --game {game}"))
}

#[test]
fn a_new_game_is_listed_extended_as_its_tutorial_says_cleared_and_verified_with_its_files_gone() {
    let folder = Folder::new();
    run(&folder, "new mine");
    let listed: Value = serde_json::from_str(&run(&folder, "list --json --game mine")).unwrap();
    let names = Vec::from_iter(listed.as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap()));
    assert_eq!(names, ["game", "trench", "trench-lure", "trench-bloom", "trench-gulp"]);
    assert!(folder.path("mine/tamayoke.d.luau").exists() && folder.path("mine/.vscode/settings.json").exists());
    refused(&mut command(&folder, "new mine"), &["exists already"]);
    for pattern in pack::gallery() {
        run(&folder, &format!("trace {} --game mine --frames 300 --every 300", pattern.name));
    }

    let tutorial = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/first-game.md")).unwrap();
    let block = |kind: &str| tutorial.split("```").find_map(|block| block.strip_prefix(kind)).unwrap();
    folder.write("mine/trench/whirl.luau", block("text"));
    folder.write("mine/game.toml", folder.read("mine/game.toml") + block("toml"));
    edit(&folder, "mine/trench/stage.luau", "require(\"./gulp\")", "require('./gulp'), require('./whirl')");
    run(&folder, "check trench-whirl --game mine --difficulty lunatic");
    run(&folder, "pack mine -o mine.tamayoke");
    let played =
        run(&folder, "autoplay game --game mine.tamayoke --ship MINNOW --style bold --json --replay run.replay");
    assert_eq!(serde_json::from_str::<Value>(&played).unwrap()["cleared"], true);
    fs::remove_dir_all(folder.path("mine")).unwrap();
    fs::remove_file(folder.path("mine.tamayoke")).unwrap();
    assert!(run(&folder, "replay run.replay --verify").contains("(clear)"));
}

#[test]
fn a_game_plays_alike_as_people_save_zip_and_spell_it() {
    let folder = with_game();
    let clean = trace(&folder, "mine");
    assert!(clean.contains("[["), "{clean}");
    edit(&folder, "mine/game.toml", "\"first/stage.luau\"", r"'.\First\STAGE.luau'");
    folder.write("mine/game.toml", format!("\u{feff}{}", folder.read("mine/game.toml").replace('\n', "\r\n")));
    fs::rename(folder.path("mine/first/cast.luau"), folder.path("mine/first/Cast.Luau")).unwrap();
    run(&folder, "pack mine -o mine/packed.tamayoke");

    let mut zip = ZipWriter::new(File::create(folder.path("by-hand.TAMAYOKE")).unwrap());
    let media = ["media.toml", "art/moth.svg", "art/aurora.wgsl", "music/theme.score"];
    let scripts = ["main.luau", "ship.luau", "first/stage.luau", "first/wheel.luau", "first/Cast.Luau"];
    for name in ["game.toml"].into_iter().chain(media).chain(scripts) {
        zip.start_file(format!("mine/{name}"), SimpleFileOptions::default()).unwrap();
        zip.write_all(folder.read(&format!("mine/{name}")).as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    for game in ["mine", "mine/packed.tamayoke", "by-hand.TAMAYOKE"] {
        assert_eq!(trace(&folder, game), clean, "{game}");
    }
}

#[test]
fn a_fault_in_a_game_is_named_and_nothing_outside_it_is_read() {
    for (file, from, to, words) in [
        ("game.toml", "tagline", "tagljne", &["game.toml", "line 4", "tagljne"][..]),
        ("game.toml", "\"mine\"", "'../x'", &["\"../x\" must be"]),
        ("game.toml", "\"first\"", "'Game'", &["\"game\" is taken"]),
        ("game.toml", "first/wheel", "first/weel", &["weel.luau", "no such file"]),
        ("game.toml", "\"ship.luau\"", "'../secret.luau'", &["secret.luau", "no such file"]),
        ("game.toml", "Turning", "Still", &["Still Wheel", "Turning Wheel"]),
        ("first/wheel.luau", "\"./cast\"", "'../../secret'", &["wheel.luau:4", "no such file"]),
        ("game.toml", "accent", "accnet", &["game.toml", "accnet"]),
        ("game.toml", "[colors]", "[difficulties.esay]\n[colors]", &["did you mean \"easy\""]),
        ("media.toml", "recolor", "recolour", &["media.toml", "line 3", "recolour"]),
        ("media.toml", "art/moth.svg", "art/mouth.svg", &["media.toml", "no file or folder art/mouth.svg"]),
        ("media.toml", "recolor = true", "grid = [5, 1]", &["moth.svg", "192 × 192", "5 columns"]),
        ("media.toml", "\"aurora\"", "'aurura'", &["media.toml", "did you mean \"aurora\""]),
        ("art/moth.toml", "700 * t", "700 * tt", &["moth.toml", "line 10", "unknown variable"]),
        ("art/moth.toml", "\"haze\"", "'hase'", &["moth.toml", "did you mean \"haze\""]),
        ("art/moth.svg", "</g>", "", &["moth.svg", "not SVG that can be read"]),
        ("art/moth.svg", "</g>", "<image href='../../secret.luau'/></g>", &["moth.svg", "<image>"]),
        ("art/moth.svg", "width=\"192\"", "width='90000'", &["moth.svg", "the most is 4096"]),
        ("art/aurora.wgsl", "0.2 * band", "0.2 * bend", &["aurora.wgsl:5:", "bend"]),
        ("art/aurora.wgsl", "    let ridge", "    return 1.0;\n    let ridge", &["aurora.wgsl:9:"]),
        ("art/aurora.wgsl", "fn backdrop", "fn main", &["aurora.wgsl", "needs fn backdrop"]),
        ("art/aurora.wgsl", "fn ", "@group(0) @binding(1) var s: sampler; fn ", &["aurora.wgsl:2:", "bind nothing"]),
        ("music/theme.score", "tempo 112", "tempo fast", &["theme.score:2:"]),
        ("first/cast.luau", "\"boss\"", "'bos'", &["did you mean \"boss\""]),
        ("ship.luau", "name =", "hull = 'shup', name =", &["ship.luau", "did you mean \"ship\""]),
        ("ship.luau", "name =", "nmae =", &["ship.luau:11", "nmae"]),
    ] {
        let folder = with_game();
        folder.write("secret.luau", "return {}");
        edit(&folder, &format!("mine/{file}"), from, to);
        refused(&mut command(&folder, "pack mine -o out.tamayoke"), words);
        assert!(!folder.path("out.tamayoke").exists());
    }
    let folder = with_game();
    folder.write("secret.txt", "private");
    symlink(folder.path("secret.txt"), folder.path("mine/notes.txt")).unwrap();
    refused(&mut command(&folder, "pack mine -o out.tamayoke"), &["notes.txt", "link to outside"]);
    refused(&mut command(&folder, "pack mine -o secret.txt"), &["must end in .tamayoke"]);
    refused(&mut command(&folder, "check mine"), &["--game"]);
}

#[test]
fn a_damaged_or_swollen_file_is_refused_by_name() {
    let folder = with_game();
    run(&folder, "pack mine -o good.tamayoke");
    let bytes = fs::read(folder.path("good.tamayoke")).unwrap();
    folder.write("short.tamayoke", &bytes[..bytes.len() / 2]);
    refused(&mut command(&folder, "list --game short.tamayoke"), &["short.tamayoke", "damaged"]);

    let mut flipped = bytes.clone();
    flipped[bytes.windows(9).position(|name| name == b"main.luau").unwrap() + 40] ^= 1;
    folder.write("flipped.tamayoke", flipped);
    refused(&mut command(&folder, "list --game flipped.tamayoke"), &["cannot read main.luau"]);

    // A directory entry states its unpacked size 24 bytes in.
    let mut swollen = bytes.clone();
    swollen[bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + 27] = 0x7F;
    folder.write("swollen.tamayoke", swollen);
    refused(&mut command(&folder, "list --game swollen.tamayoke"), &["more than 1024 MiB"]);
}

#[test]
fn a_standalone_executable_opens_its_own_game() {
    let folder = with_game();
    run(&folder, "pack mine --standalone -o out");
    let listed = exited(0, folder.wrap(Command::new(folder.path("out/mine"))).arg("list").output().unwrap()).0;
    assert_eq!(listed, run(&folder, "list --game mine"));
    refused(&mut command(&folder, "pack mine --standalone -o mine"), &["exists already"]);
}

#[test]
fn a_game_has_its_own_menus_and_saves_and_the_lab_reloads_it() {
    let desktop = Desktop::new();
    add_game(&desktop.folder);
    let mut window = desktop.launch(&["play", "mine"]);
    window.press_for("z", "Difficulty (Normal)");
    window.press_for("Down", "Difficulty (Hard)");
    window.press_for("z", "Ship (Spark)");
    window.press_for("z", "mine (playing)");
    window.until("its replay is saved", |_| desktop.folder.path("saves/game-mine/replays/game-0001.replay").exists());
    drop(window);
    assert!(desktop.folder.read("saves/game-mine/settings.toml").contains("hard"));
    assert!(!desktop.folder.path("settings.toml").exists() && !desktop.folder.path("replays").exists());

    let mut window = desktop.launch(&["lab", "first-wheel", "--game", "mine"]);
    window.press_for("space", "(frame");
    window.press_for("End", "frame 3600");
    window.until("the edit shows", |window| {
        desktop.folder.write("mine/first/cast.luau", "return {{");
        std::thread::sleep(std::time::Duration::from_millis(200));
        window.manage("getwindowname", &[]).contains("error")
    });
}

#[test]
fn a_game_in_the_data_folder_is_in_the_menu() {
    let desktop = Desktop::new();
    run(&desktop.folder, "new games/mine");
    let mut window = desktop.launch(&[]);
    for row in ["Practice", "How to play", "Library"] {
        window.press_for("Down", &format!("Title ({row})"));
    }
    window.press_for("z", "Library (");
    window.press_for("Up", "Library (Other games)");
    window.press_for("z", "Other games (mine)");
    window.send("key", "z");
    let command_line = format!("/proc/{}/cmdline", window.game.0.id());
    wait_until("it has become that game", || fs::read_to_string(&command_line).unwrap().ends_with("games/mine\0"));
}

#[test]
fn taking_over_from_an_unfinished_run_reaches_the_ending() {
    let last = StartOptions { params: vec![("stage".into(), "5".into())], ..StartOptions::default() };
    let begun = Source::Listed(&pack::current().whole).start(last.unattended()).unwrap().recorded();
    let replay = Replay::of(&begun, "test").unwrap();
    let script = replay.bundle.load_with(|path| pack::current().read(path).ok()).unwrap();
    let mut game = Game::new(script, replay.options.clone()).unwrap();
    while game.outcome() == Outcome::Playing {
        game.tick(Input { shoot: true, ..Input::default() }).unwrap();
    }
    assert_eq!(game.outcome(), Outcome::Cleared);
}
