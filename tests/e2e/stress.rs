//! `stress` without a window.

use serde_json::Value;
use tamayoke::pack::source::StartOptions;
use tamayoke::tools::stress::scene::{Load, Scene};
use tamayoke_sim::Input;

use crate::support::{Folder, exited, refused};

fn report(args: &str) -> Value {
    let args: Vec<&str> = ["stress", "--json"].into_iter().chain(args.split(' ')).collect();
    serde_json::from_str(&exited(0, Folder::new().tamayoke(&args).output().unwrap()).0).unwrap()
}

#[test]
fn every_scene_holds_its_count_in_one_draw_call() {
    for scene in ["showcase", "standard", "lasers", "churn", "scripted"] {
        let report = report(&format!("--scene {scene} --bullets 20k --frames 2 --size 4"));
        assert!((18_000..22_000).contains(&report["bullets"].as_u64().unwrap()), "{report}");
        assert_eq!((&report["frames"], &report["draw_calls"]), (&2.into(), &1.into()));
        for figure in ["frame_ms", "frame_ms_p99", "sim_ms", "ns_per_bullet_step"] {
            assert!(report[figure].as_f64().unwrap() > 0.0, "{report}");
        }
    }
}

#[test]
fn the_showcase_holds_exactly_its_count() {
    for bullets in [1, 777, 10_000, 123_457] {
        let load = Load { scene: Scene::Showcase, bullets, size: None };
        let mut game = load.start_full(StartOptions::default().unattended()).unwrap();
        for _ in 0..400 {
            assert_eq!(game.world().field.len(), bullets);
            game.tick(Input::default()).unwrap();
        }
    }
}

#[test]
fn packing_alone_opens_no_adapter_and_changes_no_result() {
    let [packed, simulated] =
        ["--pack-only", "--sim-only"].map(|only| report(&format!("{only} --bullets 50k --frames 3")));
    assert_eq!((&packed["adapter"], &packed["hash"]), (&"none".into(), &simulated["hash"]));
    assert!(packed["upload_ms"].as_f64().unwrap() > 0.0 && simulated["upload_ms"] == 0.0, "{packed} {simulated}");
}

/// Whatever the machine, it cannot draw many bullets that each cover half the picture.
#[test]
fn the_search_for_the_limit_reports_a_count_and_its_cause() {
    let report = report("--find-limit --bullets 20 --size 512");
    let most = report["most_bullets"].as_u64().unwrap();
    assert!(most < 1_000_000 && (most == 0 || report["bullets"] == most), "{report}");
    assert!(["upload", "drawing"].contains(&report["limited_by"].as_str().unwrap()), "{report}");
}

#[test]
fn the_hash_follows_the_seed_and_not_the_threads_or_the_instruction_set() {
    let hash = |args: &str| report(&format!("--sim-only --bullets 150,000 --frames 5 {args}"))["hash"].clone();
    assert_eq!(hash("--threads 1 --simd baseline"), hash("--threads 3 --simd auto"));
    assert_ne!(hash("--seed 1"), hash("--seed 2"));
}

#[test]
fn copies_of_a_pattern_share_one_field() {
    let bullets =
        |copies| report(&format!("--sim-only --pattern rings --frames 40 --copies {copies}"))["bullets"].clone();
    assert_eq!((bullets(1), bullets(50)), (22.into(), 1_100.into()));
}

#[test]
fn warm_up_frames_run_untimed_and_a_held_shot_key_counts() {
    let run = |args: &str| report(&format!("--pattern boss {args}"));
    let (warmed, whole) = (run("--scenery --warm-up 3 --frames 1"), run("--sim-only --frames 4"));
    assert_eq!((&warmed["frames"], &warmed["hash"]), (&1.into(), &whole["hash"]));
    assert_ne!(run("--sim-only --frames 4 --shoot")["hash"], whole["hash"]);
}

#[test]
fn a_count_past_the_limit_and_an_unknown_pattern_are_refused() {
    let folder = Folder::new();
    let (_, error) = exited(2, folder.tamayoke(&["stress", "--bullets", "10000001"]).output().unwrap());
    assert!(error.contains("1 to 10 million bullets"), "{error}");
    refused(&mut folder.tamayoke(&["stress", "--pattern", "rigns"]), &["did you mean \"rings\""]);
}

/// Storage grows when the count passes its highest so far, so the scenes first run well past filling.
#[test]
fn a_steady_tick_allocates_nothing() {
    for scene in [Scene::Standard, Scene::Lasers, Scene::Churn] {
        let mut game =
            Load { scene, bullets: 20_000, size: None }.start_full(StartOptions::default().unattended()).unwrap();
        let mut run = |ticks| (0..ticks).for_each(|_| game.tick(Input::default()).unwrap());
        run(3_000);
        assert_eq!(allocation_counter::measure(|| run(300)).count_total, 0, "{scene:?}");
    }
}

#[test]
fn a_copy_can_place_a_paddle_that_another_has_cleared_away() {
    let folder = Folder::new();
    folder.write(
        "bar.luau",
        "local bar = paddle {} wait(2) bar:place(9, 9) bar:face(5) clearField() bar:remove() wait(9)",
    );
    let args = ["stress", "--sim-only", "--pattern", "bar.luau", "--copies", "2", "--frames", "6"];
    exited(0, folder.tamayoke(&args).output().unwrap());
}
