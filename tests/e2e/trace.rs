//! `trace` and `list`, and how the command line finds a pattern.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Folder, exited, refused};

#[test]
fn trace_prints_the_chosen_frames_of_a_player_who_cannot_be_hit() {
    let folder = Folder::new();
    folder.write(
        "my 弾.LUAU",
        "print('aside') fire { y = 390, speed = param('speed', 1, { min = 0, max = 9 }), warmup = 0 }",
    );
    let args = ["trace", "my 弾.LUAU", "--frames", "45", "--every", "20", "--set", "Speed = 2.5"];
    let (out, error) = exited(0, folder.tamayoke(&args).output().unwrap());
    assert_eq!(out, "{\"frame\":20,\"bullets\":[[192.0,440.0]]}\n{\"frame\":40,\"bullets\":[]}\n");
    assert_eq!(error, "aside\n");
}

#[test]
fn frames_before_an_error_are_still_printed() {
    let folder = Folder::new();
    folder.write("late.luau", "wait(2)\nfire { sped = 1 }");
    let (out, error) = exited(1, folder.tamayoke(&["trace", "late.luau", "--frames", "9"]).output().unwrap());
    assert_eq!(out, "{\"frame\":1,\"bullets\":[]}\n");
    assert_eq!(error, "error: late.luau:2: unknown field \"sped\"; did you mean \"speed\"?\n");
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let folder = Folder::new();
    let mut child = folder.tamayoke(&["trace", "swirl", "--frames", "100000"]).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn what_is_no_pattern_is_named() {
    let folder = Folder::new();
    folder.write("notes.txt", "");
    for (pattern, cause) in
        [("absent.luau", "cannot read absent.luau"), ("notes.txt", "is not a pattern"), ("swril", "\"swirl\"")]
    {
        refused(&mut folder.tamayoke(&["trace", pattern, "--frames", "1"]), &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_a_script_out_of_its_folder() {
    let (folder, elsewhere) = (Folder::new(), Folder::new());
    elsewhere.write("secret.luau", "return 1");
    std::os::unix::fs::symlink(elsewhere.path("secret.luau"), folder.path("link.luau")).unwrap();
    folder.write("nosy.luau", "require('link')");
    refused(
        &mut folder.tamayoke(&["trace", "nosy.luau", "--frames", "1"]),
        &["nosy.luau:1", "outside the pattern's folder"],
    );
}

#[test]
fn list_gives_names_and_kinds() {
    let listed: Value =
        serde_json::from_str(&exited(0, Folder::new().tamayoke(&["list", "--json"]).output().unwrap()).0).unwrap();
    let kind =
        |name: &str| listed.as_array().unwrap().iter().find(|entry| entry["name"] == name).unwrap()["kind"].clone();
    assert_eq!(["rings", "boss-peony", "boss"].map(kind), ["pattern", "spell", "stage"]);
}
