//! The `replay` command, without a window.

use std::fs;

use serde_json::Value;
use tamayoke::pack::source::Source;
use tamayoke::save::replays;
use tamayoke_sim::{Input, Options, Replay};

use crate::support::{Folder, exited, refused};

/// Records `script` with the ship flying left for `frames` frames, as `run.replay`, and removes the script.
pub fn record(folder: &Folder, script: &str, frames: usize) -> Replay {
    folder.write("gone.luau", script);
    let game = Source::File(folder.path("gone.luau")).start(Options::default()).unwrap();
    let replay = Replay::perform(game, "gone", vec![Input { left: true, ..Input::default() }; frames]).unwrap();
    replays::save(&replay, &folder.path("run.replay")).unwrap();
    fs::remove_file(folder.path("gone.luau")).unwrap();
    replay
}

pub fn verify(folder: &Folder, file: &str) -> Value {
    let (report, _) = exited(0, folder.tamayoke(&["replay", file, "--verify", "--json"]).output().unwrap());
    serde_json::from_str(&report).unwrap()
}

#[test]
fn a_replay_verifies_with_its_script_gone() {
    let folder = Folder::new();
    let hash =
        record(&folder, "wait(50) fire { x = 8, y = 380, angle = 90 } wait(999)", 120).verify().unwrap().world().hash();
    let report = verify(&folder, "run.replay");
    assert_eq!((&report["frames"], &report["misses"]), (&120.into(), &1.into()));
    assert_eq!(report["hash"], format!("{hash:016x}"));
}

#[test]
fn a_replay_in_the_data_folder_answers_to_its_name() {
    let folder = Folder::new();
    record(&folder, "wait(999)", 20);
    fs::create_dir(folder.path("replays")).unwrap();
    fs::rename(folder.path("run.replay"), folder.path("replays/run.replay")).unwrap();
    assert_eq!(verify(&folder, "run.replay")["frames"], 20);
}

#[test]
fn a_bad_replay_fails_with_its_name_and_its_fault() {
    let folder = Folder::new();
    let mut replay = record(&folder, "wait(999)", 120);
    folder.write("cut.replay", &fs::read(folder.path("run.replay")).unwrap()[..40]);
    folder.write("text.replay", "wait(999)");
    replay.bundle.source = b"wait(77) fire {} wait(999)".into();
    replays::save(&replay, &folder.path("other.replay")).unwrap();
    let faults =
        [("cut", "truncated"), ("text", "not a Tamayoke replay"), ("other", "frame 77"), ("none", "cannot read")];
    for (name, fault) in faults {
        let file = format!("{name}.replay");
        refused(&mut folder.tamayoke(&["replay", &file, "--verify"]), &[&file, fault]);
        refused(&mut folder.tamayoke(&["export", &file, "-o", "frame.png"]), &[fault]);
    }
}
