//! The player, enemies and endings.

use tamayoke_sim::{Event, Input, Outcome, PlayerState};

use crate::support::*;

const REST: Input = Input {
    left: false,
    right: false,
    up: false,
    down: false,
    focus: false,
    shoot: false,
    bomb: false,
    special: false,
    carry_on: false,
};
const SHOOT: Input = Input { shoot: true, ..REST };
const BOMB: Input = Input { bomb: true, ..REST };
const AMBUSH: &str = "every(1, function() local x, y = player() fire { x = x, y = y, speed = 0, warmup = 0, motion = motion:wait(1):vanish() } end)";

#[test]
fn the_player_moves_at_one_speed_in_eight_directions_and_stays_inside() {
    let after = |input, frames| {
        let mut game = start("wait(1000)");
        hold(&mut game, input, frames);
        game.world().player.position
    };
    assert_near(after(Input { left: true, ..REST }, 10), 147.0, 400.0);
    assert_near(after(Input { right: true, up: true, ..REST }, 10), 223.82, 368.18);
    assert_near(after(Input { up: true, focus: true, ..REST }, 10), 192.0, 380.0);
    assert_near(after(Input { left: true, right: true, ..REST }, 10), 192.0, 400.0);
    assert_near(after(Input { left: true, down: true, ..REST }, 200), 8.0, 440.0);
}

#[test]
fn a_bomb_saves_the_player_for_twelve_ticks_after_a_hit() {
    for (delay, lives, bombs) in [(11, 3, 2), (12, 2, 3)] {
        let mut game = start(AMBUSH);
        hold(&mut game, REST, 1 + delay);
        hold(&mut game, BOMB, 100);
        assert_eq!((game.world().player.lives, game.world().player.bombs), (lives, bombs));
    }
}

#[test]
fn three_misses_end_the_game_with_a_shield_between_them() {
    let mut game = start(AMBUSH);
    let mut misses = Vec::new();
    while game.outcome() == Outcome::Playing {
        hold(&mut game, REST, 1);
        misses.extend(game.world().events.iter().filter(|it| matches!(it, Event::Miss { .. })).map(|_| game.ticks()));
    }
    assert_eq!((game.outcome(), misses), (Outcome::GameOver, vec![13, 305, 597]));
    hold(&mut game, REST, 100);
    assert_eq!(game.world().player.state, PlayerState::Down(0));
}

#[test]
fn grazes_score_once_each() {
    let mut game = start("fire { line(2, 30), x = 192, y = 300 }");
    hold(&mut game, REST, 100);
    assert_eq!((game.world().player.grazes, game.world().score, game.outcome()), (2, 100, Outcome::Cleared));
}

#[test]
fn a_hit_can_restart_the_pattern_with_new_random_numbers() {
    let mut game =
        start("setup { onHit = 'restart' } fire { y = 390, speed = 1, warmup = 0 } fire { angle = random(0, 360) }");
    let first = game.world().field.bullets()[1].heading;
    hold(&mut game, REST, 5);
    assert_eq!((game.world().frame(), game.ticks(), game.world().player.misses), (0, 5, 1));
    assert_ne!(game.world().field.bullets()[1].heading, first);
}

#[test]
fn an_enemy_falls_to_shots_and_its_tasks_end_with_it() {
    let mut game = start(
        "enemy({ y = 200, health = 8 }, function() every(1, function() fire { angle = -90, speed = 50 } end) end)",
    );
    hold(&mut game, REST, 30);
    assert_eq!(game.outcome(), Outcome::Playing);
    hold(&mut game, SHOOT, 40);
    assert_eq!((game.outcome(), game.world().score), (Outcome::Cleared, 880));
}

#[test]
fn an_enemy_glides_hurts_on_touch_and_leaves_beyond_the_edge() {
    let mut game = start("local it = enemy { x = 192, y = 0 } it:move(192, 500, 50)");
    hold(&mut game, REST, 25);
    assert_near(game.world().enemies()[0].position, 192.0, 250.0);
    hold(&mut game, REST, 25);
    assert_eq!((game.world().enemies().len(), game.world().player.misses), (0, 1));
}

#[test]
fn a_phase_ends_by_damage_or_time_and_takes_its_bullets_and_tasks_along() {
    let source = "local it = boss { phases = 2 }
        phase(it, { name = 'Card', health = 20, frames = 600 }, function() every(1, function() fire { angle = 0, speed = 0 } end) end)
        phase(it, { frames = 100 }, function() end)
        it:defeat()";
    let ends = |input| {
        let (mut game, mut ends) = (start(source), Vec::new());
        while game.outcome() == Outcome::Playing {
            hold(&mut game, if ends.is_empty() { input } else { REST }, 1);
            if let Some(Event::PhaseEnd { bonus, .. }) =
                game.world().events.iter().find(|it| matches!(it, Event::PhaseEnd { .. }))
            {
                ends.push((game.ticks(), *bonus, game.world().field.len()));
            }
        }
        ends
    };
    assert_eq!(ends(REST), [(600, 0, 0), (700, 0, 0)]);
    assert_eq!(ends(Input { focus: true, ..SHOOT }), [(35, 156_500, 0), (135, 0, 0)]);
}
