//! Replays that pin the rules. They carry their own scripts, so editing a stage leaves them alone.

use std::path::{Path, PathBuf};

use tamayoke::replay;
use tamayoke_sim::{Outcome, Simd, Tuning};

/// Too long to be played on every level.
const WHOLE_GAME: &str = "whole-game.replay";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden")
}

#[test]
fn the_pilot_clears_all_five_stages_without_a_continue() {
    let game = replay::open(&folder().join(WHOLE_GAME)).unwrap().verify().unwrap();
    assert_eq!((game.outcome(), game.world().stats.stages, game.world().stats.continues), (Outcome::Cleared, 5, 0));
}

#[test]
fn the_golden_replays_agree_on_every_simd_level_and_thread_count() {
    let files = folder().read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|file| !file.ends_with(WHOLE_GAME)).collect();
    assert!(!files.is_empty());
    let levels = [(Some(Simd::baseline()), 1), (Simd::avx2(), 2), (Some(Simd::best()), 3)];
    for (simd, threads) in levels.into_iter().filter_map(|(simd, threads)| Some((simd?, threads))) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for file in &files {
            let verified = replay::open(file).and_then(|mut replay| {
                replay.options.tuning = Tuning { simd, bullets_per_job: 1 };
                Ok(pool.install(|| replay.verify().map(drop))?)
            });
            if let Err(error) = verified {
                let (file, simd) = (file.display(), simd.name());
                panic!("{file} on {simd}: {error:#}\nIf the rules were meant to change, run scripts/golden.");
            }
        }
    }
}
