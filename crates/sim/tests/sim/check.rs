use std::ops::ControlFlow;
use std::rc::Rc;

use tamayoke_sim::check::{self, Ending, Report, Settings, Task};
use tamayoke_sim::{Event, Game, Input, PlayerState};

use crate::support::*;

pub fn check_game(game: &Game, settings: Settings) -> Report {
    check::run(Rc::clone(game.pattern()), game.options(), &settings, |_| ControlFlow::Continue(())).unwrap().unwrap()
}

pub fn lasting(frames: u32) -> Settings {
    Settings { frames: Some(frames), ..Settings::default() }
}

/// Checks that there is a way, and that a mortal player who follows it is never touched.
#[track_caller]
fn dodged(source: &str, settings: Settings) -> Report {
    let mut game = start(source);
    let report = check_game(&game, settings);
    assert!(report.dodged(), "{:?}", report.ending);
    for (&input, &place) in report.inputs.iter().zip(&report.path[1..]) {
        game.tick(input).unwrap();
        let player = &game.world().player;
        assert_eq!((player.state, player.misses, player.position, input.bomb), (PlayerState::Flying, 0, place, false));
    }
    report
}

/// A wall across the field, with a door of this width at x = 300.
fn wall(door: f32) -> String {
    format!(
        "for x = 0, 400, 4 do for side = -1, 1, 2 do
            fire {{ x = 300 + side * ({door} / 2 + 4 + x), y = 250, angle = 90, speed = 3, hitbox = 4, warmup = 0 }}
        end end"
    )
}

#[test]
fn a_narrow_door_is_found_and_measured() {
    let report = dodged(&wall(7.0), Settings::default());
    let (gap, at) = report.narrowest.unwrap();
    // The ship's hitbox is 4 across, which leaves 1.5 on each side.
    assert!(gap > 0.0 && gap <= 1.5 && (at.position.x - 300.0).abs() < 4.0, "{gap} {at:?}");
    assert_eq!(report.ending, Ending::Cleared);
    assert!(report.movement.distance > 100.0);
}

#[test]
fn no_way_is_found_through_a_solid_wall_of_any_kind() {
    let fast = "fire { line(100, 4), y = -5, angle = 90, speed = 60, warmup = 0 }";
    let beam = "beam { x = 0, y = 0, angle = 0, length = 700, warn = 5, hold = 60, sweep = 2 }";
    for source in [&wall(3.5), fast, beam] {
        let report = check_game(&start(source), Settings { retries: 2, ..Settings::default() });
        assert!(matches!(report.ending, Ending::Stopped(at) if at.frame == report.frames()), "{source}");
    }
}

#[test]
fn it_goes_back_for_what_the_pilot_could_not_foresee() {
    // All but the top-left corner fills at once, further from the start than any look ahead reaches.
    let source = "wait(150) for y = 0, 448, 32 do for x = 0, 384, 32 do
        if x + y > 140 then fire { x = x, y = y, speed = 0, hitbox = 24, warmup = 0 } end
    end end";
    assert!(!check_game(&start(source), Settings { retries: 0, ..lasting(170) }).dodged());
    assert!(dodged(source, lasting(170)).path[170].element_sum() < 140.0);
}

#[test]
fn homing_bullets_lasers_beams_and_bodies_are_all_dodged() {
    for source in [
        "every(25, function() fire { fan(3, 50), speed = 3, motion = motion:home(2, 70) } end)",
        "every(40, function() laser { fan(5, 15), aim = true, speed = 6, length = 150 } end)",
        "every(50, function() laser { fan(3, 30), aim = true, speed = 5, motion = motion:turn(0.01, 30) } end)",
        "every(60, function() beam { fan(3, 30), aim = true, warn = 25, hold = 30, sweep = 0.3 } end)",
        "every(30, function() local x, y = player() enemy({ x = x, y = 0, radius = 60 }):move(x, 600, 60) end)",
    ] {
        let mut resting = start(source);
        hold(&mut resting, Input::default(), 200);
        assert!(resting.world().player.misses > 0, "{source}");
        dodged(source, lasting(200));
    }
}

#[test]
fn any_field_and_any_speed_will_do() {
    for (width, height, speed) in [(64, 2000, 4.5), (4000, 4000, 40.0), (384, 448, 0.4)] {
        let source = format!(
            "setup {{ width = {width}, height = {height}, player = {{ speed = {speed} }} }}
            every(40, function() local x, y = player() fire {{ x = x, y = y - 150, aim = true, speed = 3 }} end)"
        );
        assert!(dodged(&source, lasting(150)).movement.distance > 0.0);
    }
}

#[test]
fn standing_still_is_tried_against_bullets_that_aim() {
    let spots = |ways| {
        let source = format!("every(15, function() fire {{ fan({ways}, 20), aim = true, speed = 9, warmup = 0 }} end)");
        dodged(&source, lasting(80)).still
    };
    // Most of the map is clean either way, but only an even fan spares a resting ship.
    assert_eq!(spots(2).spots[0], PLAYER);
    let odd = spots(3);
    assert!(odd.spots.is_empty() && odd.tried > 90, "{odd:?}");
}

#[test]
fn a_spawn_on_the_ship_is_traced_to_its_line_unless_it_warns() {
    let source = "wait(10) local x, y = player()
        fire { x = x, y = y, speed = 0, warmup = 40 }
        fire { ring(3), x = x, y = y, speed = 0, warmup = 8 }";
    let [ambush] = &dodged(source, lasting(60)).ambushes[..] else { panic!("there should be one") };
    assert_eq!((ambush.line, ambush.bullets, ambush.warning, ambush.first.frame), (3, 3, 8, 10));
    assert_eq!(ambush.file.as_deref(), Some("test.luau"));
}

#[test]
fn a_spawn_on_the_ship_is_found_even_if_the_way_through_avoids_it() {
    let source = "wait(60) fire { x = 192, y = 400, speed = 0, hitbox = 60, warmup = 0 }";
    assert_eq!(dodged(source, lasting(90)).ambushes.len(), 1);
}

#[test]
fn the_usual_length_is_a_minute_or_until_a_card_times_out() {
    let hurry = Settings { retries: 0, ..Settings::default() };
    let endless = dodged("wait(1e6)", hurry);
    assert_eq!((endless.ending, endless.frames()), (Ending::Survived, 3_600));
    let card = "local b = boss {} phase(b, { frames = 3700 }, function() end) b:remove()";
    let report = dodged(card, hurry);
    assert_eq!((report.ending, report.frames()), (Ending::Cleared, 3_700));
    let mut game = start(card);
    report.inputs.iter().for_each(|&input| game.tick(input).unwrap());
    assert!(game.world().events.iter().any(|event| matches!(event, Event::PhaseEnd { .. })));
}

#[test]
fn it_repeats_itself_and_can_be_cancelled_in_any_task() {
    let game = start("every(20, function() fire { fan(5, 12), aim = true, speed = 5 } end)");
    assert_eq!(check_game(&game, lasting(90)), check_game(&game, lasting(90)));
    for task in [Task::Search, Task::Measure, Task::StandStill, Task::Estimate] {
        let watch = |status: check::Status| {
            assert!(status.done <= status.total);
            if status.task == task { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert_eq!(check::run(Rc::clone(game.pattern()), game.options(), &lasting(90), watch), Ok(None));
    }
}
