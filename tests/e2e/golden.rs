//! Replays that pin the rules. They carry their own scripts, so editing a stage leaves them alone.

use std::path::Path;

use tamayoke::replay;
use tamayoke_sim::{Simd, Tuning};

#[test]
fn the_golden_replays_agree_on_every_simd_level_and_thread_count() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden");
    let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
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
