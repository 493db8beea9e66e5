//! Replays that pin the rules. They carry their own scripts, so editing a stage leaves them alone.

use std::path::{Path, PathBuf};

use glam::uvec2;
use tamayoke::draw::{Painter, Setting, Show};
use tamayoke::{gpu::Gpu, replay};
use tamayoke_render::Offscreen;
use tamayoke_sim::{Input, Outcome, Simd, Tuning};

/// Too long to be played on every level.
const WHOLE_GAME: &str = "whole-game.replay";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden")
}

fn short_replays() -> Vec<PathBuf> {
    let files = folder().read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|file| !file.ends_with(WHOLE_GAME)).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn the_pilot_clears_all_five_stages_without_a_continue() {
    let game = replay::open(&folder().join(WHOLE_GAME)).unwrap().verify().unwrap();
    assert_eq!((game.outcome(), game.world().stats.stages, game.world().stats.continues), (Outcome::Cleared, 5, 0));
}

#[test]
fn the_golden_replays_agree_on_every_simd_level_and_thread_count() {
    let files = short_replays();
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
                panic!("{file} on {simd}: {error:#}");
            }
        }
    }
}

#[test]
fn they_agree_from_scripts_saved_with_crlf_after_a_retry_and_whichever_frames_are_drawn() {
    let gpu = Gpu::headless().unwrap();
    let target = Offscreen::new(&gpu.device, &gpu.queue, uvec2(64, 64), Offscreen::FORMAT).unwrap();
    let (mut painter, mut random) = (Painter::new(&gpu, Offscreen::FORMAT).unwrap(), fastrand::Rng::with_seed(1));
    for file in short_replays() {
        let mut replay = replay::open(&file).unwrap();
        for source in replay.bundle.files.iter_mut().map(|(_, source)| source).chain([&mut replay.bundle.source]) {
            *source = format!("\u{feff}{}", str::from_utf8(source).unwrap().replace('\n', "\r\n")).into();
        }
        let mut first_try = Show::new(replay.start().unwrap(), "");
        (0..400).for_each(|_| first_try.tick(Input { shoot: true, left: true, ..Input::default() }).unwrap());
        let mut show = first_try.again().unwrap();
        for &input in replay.inputs() {
            show.follow(input).unwrap();
            if random.u8(..100) == 0 {
                painter.draw(target.view(), &show.scene(random.f32(), Setting::Plain), |_, _| {}).unwrap();
            }
            assert_eq!(replay.compare(show.game()).map_err(|error| error.to_string()), Ok(()), "{file:?}");
        }
    }
}
