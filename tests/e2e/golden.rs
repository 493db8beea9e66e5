//! Replays that pin the rules. They carry their own scripts, so editing a stage leaves them alone.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use glam::uvec2;
use tamayoke::platform::gpu::Gpu;
use tamayoke::playthrough::Playthrough;
use tamayoke::save::replays;
use tamayoke::view::{Painter, Scene, Surroundings};
use tamayoke_render::Offscreen;
use tamayoke_sim::{Input, Outcome, Revision, Simd, Tuning};

/// Too long to be played on every level.
const WHOLE_GAME: &str = "whole-game.replay";

/// Those of the whole game, or else the rest.
fn replays(whole_game: bool) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/golden");
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.to_string_lossy().ends_with(WHOLE_GAME) == whole_game).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn each_revision_has_its_own_and_none_has_been_recorded_again() {
    let mut revisions = BTreeSet::new();
    for file in [replays(true), replays(false)].concat() {
        let name = file.file_name().unwrap().to_string_lossy();
        let named = name.strip_prefix('r').and_then(|rest| rest.split_once('-')?.0.parse().ok()).unwrap_or(1);
        assert_eq!(replays::open(&file).unwrap().options.revision.number(), named, "{name}");
        revisions.insert(named);
    }
    assert_eq!(revisions, (1..=Revision::CURRENT.number()).collect());
}

#[test]
fn those_of_the_whole_game_clear_all_five_stages_without_a_continue() {
    for file in replays(true) {
        let game = replays::open(&file).unwrap().verify().unwrap();
        let stats = &game.world().stats;
        assert_eq!((game.outcome(), stats.stages, stats.continues), (Outcome::Cleared, 5, 0), "{file:?}");
    }
}

#[test]
fn the_golden_replays_agree_on_every_simd_level_and_thread_count() {
    let files = replays(false);
    let levels = [(Some(Simd::baseline()), 1), (Simd::avx2(), 2), (Some(Simd::best()), 3)];
    for (simd, threads) in levels.into_iter().filter_map(|(simd, threads)| Some((simd?, threads))) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        for file in &files {
            let verified = replays::open(file).and_then(|mut replay| {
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
    for file in replays(false) {
        let mut replay = replays::open(&file).unwrap();
        for source in replay.bundle.files.iter_mut().map(|(_, source)| source).chain([&mut replay.bundle.source]) {
            // Pictures are not text.
            if let Ok(text) = str::from_utf8(source) {
                *source = format!("\u{feff}{}", text.replace('\n', "\r\n")).into();
            }
        }
        let mut first_try = replay.start().unwrap();
        (0..400).for_each(|_| first_try.tick(Input { shoot: true, left: true, ..Input::default() }).unwrap());
        let frames = replay.frames();
        let mut playthrough = Playthrough::of_replay(first_try.again().unwrap(), replay.into());
        for _ in 0..frames {
            playthrough.tick(Input::default()).unwrap();
            if random.u8(..100) == 0 {
                painter
                    .draw(target.view(), &Scene::of(&playthrough, random.f32(), Surroundings::Plain), |_, _| {})
                    .unwrap();
            }
        }
        assert_eq!((playthrough.frame(), playthrough.desync()), (frames, None), "{file:?}");
    }
}
