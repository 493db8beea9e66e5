//! `autoplay` and `check` on the built-in game as it is today.

use serde_json::Value;
use tamayoke::pack;

use crate::replay::verify;
use crate::support::{Folder, exited};

fn json(folder: &Folder, args: &str) -> Value {
    let args: Vec<_> = args.split(' ').chain(["--json"]).collect();
    let output = folder.tamayoke(&args).output().unwrap();
    assert!(output.status.success(), "{args:?}: {output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn parts(report: &Value) -> impl Iterator<Item = &Value> {
    report["parts"].as_array().unwrap().iter()
}

#[test]
fn the_pilot_clears_todays_stages_and_the_parts_add_up() {
    let folder = Folder::new();
    let report = json(&folder, "autoplay game --difficulty normal --replay run.replay");
    assert_eq!(report["cleared"], true, "{report}");
    let replay = verify(&folder, "run.replay");
    for figure in ["score", "frames"] {
        let sum: u64 = parts(&report).map(|part| part[figure].as_u64().unwrap()).sum();
        assert!(report[figure] == sum && replay[figure] == sum, "{report}");
    }
    for (number, stage) in (1..).zip(&pack::current().manifest.stages) {
        let of_kind = |kind| parts(&report).filter(move |part| part["stage"] == number && part["kind"] == kind);
        let cards: Vec<_> = of_kind("card").map(|part| part["name"].as_str().unwrap()).collect();
        let listed =
            Vec::from_iter(stage.cards.iter().map(|card| &card.title).filter(|title| cards.contains(&title.as_str())));
        assert!(cards == listed && cards.len() + 1 == stage.cards.len(), "only one is kept for Hard: {cards:?}");
        let waves: u64 = of_kind("waves").map(|part| part["frames"].as_u64().unwrap()).sum();
        assert!(waves >= 100 * 60, "{} has {waves} frames of waves", stage.name);
        assert!(of_kind("attack").count() > 0, "{report}");
    }
}

#[test]
fn every_card_has_a_way_through_on_normal() {
    let folder = Folder::new();
    for card in pack::current().cards() {
        assert_eq!(json(&folder, &format!("check {} --difficulty normal", card.name))["dodged"], true);
    }
}

#[test]
fn bold_outscores_careful_and_reckless_is_hit_and_bombs() {
    let (folder, stage) = (Folder::new(), &pack::current().manifest.stages[0].name);
    let [careful, bold, reckless] =
        ["careful", "Bold", "reckless"].map(|style| json(&folder, &format!("autoplay {stage} --style {style}")));
    assert!(careful["cleared"] == true && bold["cleared"] == true, "{careful} {bold}");
    assert!(bold["score"].as_u64() > careful["score"].as_u64(), "{careful} {bold}");
    assert!(reckless["misses"].as_u64() > Some(0) && reckless["bombs"].as_u64() > Some(0), "{reckless}");
}

#[test]
fn the_pilot_clears_the_extra_with_the_laser_and_every_plain_attack_by_itself() {
    let folder = Folder::new();
    assert_eq!(json(&folder, "autoplay extra --difficulty normal --ship sparkler")["cleared"], true);
    let attacks = Vec::from_iter(pack::entries().filter(|entry| entry.kind == pack::Kind::Attack));
    assert!(attacks.len() >= 15);
    for attack in attacks {
        let report = json(&folder, &format!("autoplay {} --difficulty easy", attack.name));
        assert!(report["cleared"] == true && parts(&report).any(|part| part["kind"] == "attack"), "{report}");
    }
}

#[test]
fn an_endless_pattern_is_left_after_five_minutes() {
    let folder = Folder::new();
    folder.write("sky.luau", "while true do wait(60) end");
    let (text, _) = exited(0, folder.tamayoke(&["autoplay", "sky.luau"]).output().unwrap());
    assert!(text.contains("after 5:00"), "{text}");
    assert_eq!(json(&folder, "autoplay sky.luau --frames 7")["frames"], 7);
}
