use std::cell::Cell;

use glam::vec2;
use tamayoke_sim::{Files, Options, Script};

use super::*;

/// Stages of 700 frames, each of which prints as it starts.
const STAGE: &str = "return function(number)
    print(number)
    beginStage { number = number }
    every(3, function() fire { ring(5), aim = true, angle = random(0, 90), speed = 6 } end)
    wait(699)
    proceedTo('./stage', number + 1)
end";

struct Stages;

impl Files for Stages {
    fn read(&self, _: &str) -> std::io::Result<Vec<u8>> {
        Ok(STAGE.into())
    }
}

/// A game of those stages, and a count of how many times any of its kind has started one.
fn game() -> (Game, Rc<Cell<u32>>) {
    let starts = Rc::new(Cell::new(0));
    let counter = Rc::clone(&starts);
    let script =
        Script::new("game.luau", b"require('./stage')(1)", Stages).on_print(move |_| counter.update(|n| n + 1));
    (Game::new(Rc::new(script), Options { invincible: true, ..Options::default() }).unwrap(), starts)
}

fn input(frame: u32) -> Input {
    Input { left: frame % 90 < 40, right: frame % 90 > 50, shoot: true, ..Input::default() }
}

fn reach(playthrough: &mut Playthrough, frame: u32) -> u64 {
    playthrough.seek(frame);
    while playthrough.seeking().is_some() {
        playthrough.wind(Duration::ZERO).unwrap();
    }
    assert_eq!(playthrough.frame(), frame);
    playthrough.game().world().hash()
}

/// A replay of 3,000 frames, and the hash of each.
fn recording() -> (Rc<Replay>, Vec<u64>) {
    let mut game = game().0.recorded();
    let mut hashes = vec![game.world().hash()];
    for frame in 0..3_000 {
        game.tick(input(frame)).unwrap();
        hashes.push(game.world().hash());
    }
    (Replay::of(&game, "test").unwrap().into(), hashes)
}

#[test]
fn a_frame_is_the_same_however_it_is_reached() {
    let (replay, hashes) = recording();
    let (mut playthrough, mut random) = (Playthrough::of_replay(game().0, replay), fastrand::Rng::with_seed(1));
    for _ in 0..600 {
        let step = [-1, -1, -1, 1, 1, -50, 100, random.i32(-3_000..3_000)][random.usize(..8)];
        let frame = playthrough.goal().saturating_add_signed(step).min(3_000);
        match random.u8(..4) {
            // A seek that is overtaken by the next.
            0 => {
                playthrough.seek(frame);
                playthrough.wind(Duration::ZERO).unwrap();
            }
            1 => playthrough.work().unwrap(),
            _ => assert_eq!(reach(&mut playthrough, frame), hashes[frame as usize], "{frame}"),
        }
    }
    assert_eq!(playthrough.desync(), None);
}

#[test]
fn seeking_starts_at_the_stage_and_steps_back_share_their_runs() {
    let ((game, starts), (replay, hashes)) = (game(), recording());
    let mut playthrough = Playthrough::of_replay(game, replay);
    while playthrough.is_busy() {
        playthrough.work().unwrap();
    }
    starts.set(0);
    reach(&mut playthrough, 2_700);
    assert_eq!(starts.take(), 1);
    for frame in (2_200..2_700).rev() {
        playthrough.seek(frame);
        playthrough.wind(Duration::ZERO).unwrap();
        assert!(frame == 2_699 || playthrough.seeking().is_none(), "{frame} had to be waited for");
        while playthrough.is_busy() {
            playthrough.work().unwrap();
        }
        assert_eq!(playthrough.game().world().hash(), hashes[frame as usize]);
    }
    assert!(starts.get() <= 7, "{} runs", starts.get());
}

#[test]
fn a_rewound_run_and_a_run_taken_over_leave_replays_that_verify() {
    let mut played = Playthrough::new(game().0, "test").played();
    (0..1_600).for_each(|frame| played.tick(input(frame)).unwrap());
    reach(&mut played, 1_300);

    let mut watched = Playthrough::of_replay(game().0, recording().0);
    [1_302, 1_301, 1_300].into_iter().for_each(|frame| _ = reach(&mut watched, frame));
    let mut taken_over = watched.branch().played();
    reach(&mut taken_over, 1_300);

    let [played, taken_over] = [played, taken_over].map(|mut playthrough| {
        (0..300).for_each(|_| playthrough.tick(Input { up: true, ..Input::default() }).unwrap());
        let hash = playthrough.game().world().hash();
        reach(&mut playthrough, 1_500);
        assert_eq!(reach(&mut playthrough.branch(), 1_600), hash, "a checkpoint of the old course was kept");
        let replay = Replay::of(playthrough.game(), "test").unwrap();
        assert_eq!(replay.verify().unwrap().ticks(), 1_500);
        replay.encode().unwrap()
    });
    assert_eq!(played, taken_over);
}

#[test]
fn dragging_the_ship_in_a_still_changes_what_follows() {
    let mut playthrough = Playthrough::new(game().0, "test");
    let [before, ..] = [60, 50, 49, 48].map(|frame| reach(&mut playthrough, frame));
    playthrough.drag(vec2(30.0, 300.0));
    let after = reach(&mut playthrough, 60);
    assert_ne!(after, before);
    assert_eq!(reach(&mut playthrough.again().unwrap(), 60), after);
}

#[test]
fn a_replay_that_differs_names_its_first_such_frame() {
    let mut game = game().0;
    game.world_mut().score += 1;
    let mut playthrough = Playthrough::of_replay(game, recording().0);
    reach(&mut playthrough, 100);
    assert!(playthrough.desync().unwrap().message.contains("frame 1 "));
}
