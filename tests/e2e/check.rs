//! `check`: its verdicts, its proof and its map.

use serde_json::Value;

use crate::support::*;

const AIMED: &str = "print('noise') every(20, function() fire { fan(5, 12), aim = true, speed = 4 } end)";
const WALL: &str = "fire { line(60, 7), y = 300, angle = 90, speed = 4, size = 20 }";

fn json(folder: &Folder, code: i32, args: &[&str]) -> Value {
    let (out, error) = exited(code, folder.tamayoke(args).arg("--json").output().unwrap());
    assert!(!error.contains("noise"), "{error}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_way_through_comes_with_a_replay_that_verifies_and_a_map() {
    let folder = Folder::new();
    folder.write("aimed.luau", AIMED);
    let args = ["check", "aimed.luau", "--frames", "300", "--replay", "proof.replay", "--map", "map.png"];
    let report = json(&folder, 0, &args);
    assert_eq!((&report["dodged"], &report["frames"]), (&true.into(), &300.into()));
    assert!(report["narrowest_gap"].as_f64().unwrap() > 0.0 && report["difficulty"].as_f64().unwrap() > 0.0);

    let proof = json(&folder, 0, &["replay", "proof.replay", "--verify"]);
    assert_eq!((&proof["misses"], &proof["frames"]), (&0.into(), &300.into()));

    // The field is drawn at twice its size from (28, 96). Every bullet passes under the emitter, and none above.
    let map = Picture::open(&folder.path("map.png"));
    let red = |x: u32, y: u32| map.at(28 + 2 * x, 96 + 2 * y)[0];
    assert!(red(192, 160) > 120 && red(192, 40) < 30, "{} {}", red(192, 160), red(192, 40));
}

#[test]
fn a_wall_exits_with_3_and_says_where_it_stopped() {
    let folder = Folder::new();
    folder.write("wall.luau", WALL);
    let report = json(&folder, 3, &["check", "wall.luau", "--retries", "2"]);
    assert_eq!(report["dodged"], false);
    assert!(report["stopped"]["y"].as_f64().unwrap() > 420.0, "{report}");
    let (out, _) = exited(3, folder.tamayoke(&["check", "wall.luau", "--retries", "0"]).output().unwrap());
    assert!(out.contains("no way found; stopped in frame"), "{out}");
}

#[test]
fn slips_are_refused_before_anything_is_written() {
    let folder = Folder::new();
    folder.write("aimed.luau", AIMED);
    folder.write("broken.luau", "wait(30)\nfire { sped = 2 }");
    refused(&mut folder.tamayoke(&["check", "aimed.luau", "--replay", "aimed.luau"]), &["aimed.luau", "pattern's"]);
    refused(&mut folder.tamayoke(&["check", "aimed.luau", "--map", "map.jpg"]), &["map.jpg", ".png"]);
    refused(&mut folder.tamayoke(&["check", "aimed.luau", "--map", "none/map.png"]), &["no such folder"]);
    refused(&mut folder.tamayoke(&["check", "broken.luau"]), &["broken.luau:2", "speed"]);
    exited(2, folder.tamayoke(&["check", "aimed.luau", "--frames", "0"]).output().unwrap());
    assert_eq!(std::fs::read_to_string(folder.path("aimed.luau")).unwrap(), AIMED);
}
