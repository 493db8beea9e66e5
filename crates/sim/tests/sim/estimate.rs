//! The estimate of difficulty.

use tamayoke_sim::check::{Estimate, Settings};
use tamayoke_sim::{Game, Options};

use crate::check::{check_game, lasting};
use crate::support::*;

const RINGS: &str = "every(15, function() fire { ring(30), angle = random(0, 360), speed = 3 } end)";

fn of_game(game: &Game) -> Estimate {
    check_game(game, Settings { retries: 0, ..lasting(600) }).difficulty
}

fn score(source: &str) -> f32 {
    of_game(&start(source)).score
}

#[test]
fn it_runs_from_nothing_to_a_hit_every_second() {
    assert_eq!(score("wait(30)"), 0.0);
    let everywhere = of_game(&start("fire { y = 224, speed = 0, hitbox = 400, warmup = 0 }"));
    assert_eq!((everywhere.score, everywhere.misses_per_minute), (10.0, 60.0));
}

#[test]
fn it_rises_with_density_and_with_speed() {
    for (ways, speed) in [("ranked(15, 60)", "3"), ("30", "ranked(3, 9)")] {
        let source =
            format!("every(15, function() fire {{ ring({ways}), angle = random(0, 360), speed = {speed} }} end)");
        let scores = [0.0, 0.5, 1.0]
            .map(|rank| of_game(&try_start(&source, &[], Options { rank, ..Options::default() }).unwrap()).score);
        assert!(scores[0] + 0.2 < scores[1] && scores[1] + 0.2 < scores[2], "{scores:?}");
    }
}

#[test]
fn what_is_far_off_changes_nothing() {
    for far in [
        "beam { stack(9, 0), x = 0, y = 10, angle = 0, warn = 0, hold = 9999 }",
        "fire { line(300, 1), y = 5, speed = 0 }",
    ] {
        assert_eq!(score(&format!("{far} {RINGS}")), score(RINGS), "{far}");
    }
}

#[test]
fn added_danger_raises_it() {
    let alone = score(RINGS);
    for more in [
        "every(30, function() fire { fan(3, 10), aim = true, speed = 6 } end)",
        "every(90, function() beam { aim = true, warn = 20, hold = 30 } end)",
        "every(40, function() laser { fan(5, 20), aim = true, speed = 4 } end)",
        "for x = 150, 234, 84 do beam { x = x, y = 0, warn = 0, hold = 9999 } end",
    ] {
        let both = score(&format!("{RINGS} {more}"));
        assert!(both > alone, "{alone} fell to {both} with {more}");
    }
}

#[test]
fn barring_a_way_that_leads_nowhere_good_does_not_lower_it() {
    let spiral = "every(10, function(n) fire { ring(24), angle = n * 5, speed = 3, motion = motion:turn(1, 50) } end)";
    let (open, barred) = (score(spiral), score(&format!("{spiral} beam {{ x = 0, y = 300, angle = 0, hold = 9999 }}")));
    assert!(barred > open - 0.1, "{open} fell to {barred}");
}

#[test]
fn it_is_the_same_on_any_number_of_threads_even_if_a_seed_reads_another_file_or_fails() {
    let source = format!("local n = random(0, 3) // 1 require(`./{{n}}`) {RINGS} wait(90) assert(n ~= 2)");
    let files: [(_, &[u8]); 3] = [("0.luau", b"return 0"), ("1.luau", b"return 1"), ("2.luau", b"return 2")];
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| of_game(&try_start(&source, &files, Options::default()).unwrap()))
    };
    assert_eq!(on(1), on(4));
}

#[test]
fn a_warning_shorter_than_a_reaction_is_no_help() {
    let beams = |warn| score(&format!("every(20, function() beam {{ aim = true, warn = {warn}, hold = 10 }} end)"));
    let (sudden, fair) = (beams(8), beams(45));
    assert!(sudden > 8.0 && fair < sudden - 3.0, "{sudden} {fair}");
    assert!(of_game(&built_in("seventy-seven", "", false)).score < 4.0);
}
