//! BulletML files on the command line.

use crate::support::{Folder, exited, refused};

const SHOT: &str = r#"<bulletml><action label="top"><fire><speed>4*$rand</speed><bullet/></fire></action></bulletml>"#;

#[test]
fn trace_runs_a_file_once_with_rand_pinned() {
    let folder = Folder::new();
    folder.write("一 発.XML", SHOT);
    let args = ["trace", "一 発.XML", "--frames", "200", "--every", "200", "--rand", "0.25"];
    let (out, _) = exited(0, folder.tamayoke(&args).output().unwrap());
    assert_eq!(out.trim(), r#"{"frame":200,"bullets":[[192.0,311.0]]}"#);
}

#[test]
fn a_file_without_a_top_action_is_refused() {
    let folder = Folder::new();
    folder.write("shot.xml", SHOT.replace("top", "main"));
    refused(&mut folder.tamayoke(&["play", "shot.xml"]), &["shot.xml:1", "no top action", "\"main\""]);
}
