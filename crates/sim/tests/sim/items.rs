//! Items, power, extends, continues, ships and stages.

use std::sync::Arc;

use tamayoke_sim::{Event, Game, Input, ItemKind, Options, Outcome, Ship, ShotLook};

use crate::support::*;

fn rest(game: &mut Game, frames: u32) -> Vec<Event> {
    press(game, Input::default(), frames)
}

fn press(game: &mut Game, input: Input, frames: u32) -> Vec<Event> {
    let tick = |_| game.tick(input).map(|()| game.world().events.clone()).unwrap();
    (0..frames).flat_map(tick).collect()
}

#[test]
fn items_give_power_lives_and_bombs() {
    let mut game = start("setup { power = 1 } dropItems { y = 380, power = 26, life = 1, bomb = 2 } collectItems()");
    let events = rest(&mut game, 100);
    let player = &game.world().player;
    assert_eq!((player.power, player.lives, player.bombs, game.outcome()), (204, 4, 5, Outcome::Cleared));
    assert!(events.contains(&Event::PowerUp { level: 2 }) && events.contains(&Event::Extend));
}

#[test]
fn a_point_item_is_worth_more_the_higher_it_is_caught() {
    let worth = |y: u32| {
        let mut game =
            start(&format!("setup {{ player = {{ y = {y} }} }} dropItems {{ y = {y}, point = 1 }} wait(99)"));
        rest(&mut game, 1);
        game.world().score
    };
    assert_eq!([60, 128, 288, 432].map(worth), [10_000, 10_000, 6_000, 2_400]);
}

#[test]
fn only_a_player_above_the_collection_line_draws_in_far_items() {
    for (y, points) in [(127, 5), (129, 0)] {
        let mut game = start(&format!("setup {{ player = {{ y = {y} }} }} dropItems {{ x = 9, point = 5 }} wait(999)"));
        rest(&mut game, 400);
        assert_eq!((game.world().stats.points, game.world().items.len()), (points, 0));
    }
}

#[test]
fn an_enemy_drops_its_items_only_when_shot_down() {
    let game = run("enemy { drops = { power = 2 } }:defeat() enemy { drops = { life = 1 } }:remove()", 0);
    assert_eq!(game.world().items.iter().map(|item| item.kind).collect::<Vec<_>>(), [ItemKind::Power; 2]);
}

#[test]
fn a_flood_of_erased_bullets_makes_few_sparks_and_all_of_its_score() {
    let mut game = run("fire { ring(200000, 50), speed = 0 } wait(1) erase()", 1);
    assert!((1_000..=1_024).contains(&game.world().items.len()) && game.world().events.len() <= 2_048);
    rest(&mut game, 100);
    assert_eq!((game.world().score, game.outcome()), (2_000_000, Outcome::Cleared));
}

#[test]
fn each_extend_is_won_once() {
    let mut game = start("setup { extends = { 30000, 10000, 90000 } } dropItems { point = 4 } collectItems()");
    rest(&mut game, 200);
    assert_eq!((game.world().score, game.world().player.lives), (40_000, 5));
}

#[test]
fn a_miss_costs_power_and_a_continue_marks_the_score() {
    let mut game = start(
        "setup { lives = 1, continues = 2 }
        every(1, function() local x, y = player() fire { x = x, y = y, speed = 0, warmup = 0 } end)",
    );
    let carry_on = Input { carry_on: true, ..Input::default() };
    for used in 1..=2 {
        while game.outcome() == Outcome::Playing {
            rest(&mut game, 1);
        }
        let dropped = game.world().items.iter().filter(|item| item.kind == ItemKind::Power).count();
        assert_eq!((game.world().player.power, dropped), (350, 6));
        assert!(press(&mut game, carry_on, 5).contains(&Event::Continue));
        assert_eq!((game.outcome(), game.world().score % 10), (Outcome::Playing, used));
    }
    rest(&mut game, 400);
    press(&mut game, carry_on, 1);
    assert_eq!(game.outcome(), Outcome::GameOver);
}

#[test]
fn options_choose_the_ship_and_the_stock_and_power_adds_guns() {
    let ship =
        Ship::from_luau("ship.luau", b"ship { name = 'Swift', pace = 2, guns = { {}, { from = 3 }, { to = 1 } } }");
    let ship = Some(Arc::new(ship.unwrap()));
    for (power, shots) in [(1, 2), (2, 1), (3, 2)] {
        let options =
            Options { ship: ship.clone(), power: Some(power), lives: Some(7), bombs: Some(0), ..Options::default() };
        let mut game = try_start("setup { lives = 2 } wait(99)", &[], options).unwrap();
        hold(&mut game, Input { shoot: true, left: true, ..Input::default() }, 1);
        let (world, player) = (game.world(), &game.world().player);
        assert_eq!((world.shots.len(), player.position.x, player.lives, player.bombs), (shots, 183.0, 7, 0));
    }
    let error = Ship::from_luau("ship.luau", b"").unwrap_err().to_string();
    assert!(error.starts_with("ship.luau: it declares no ship"), "{error}");
}

#[test]
fn the_paddle_bomb_returns_bullets_with_a_swing_and_they_hurt() {
    let mut game = start(
        "ship { bomb = 'paddle' } enemy { x = 260, y = 100, health = 10 }
        fire { x = 222, y = 340, speed = 4 } fire { x = 300, y = 340, speed = 1 }",
    );
    hold(&mut game, Input { bomb: true, ..Input::default() }, 6);
    let [shot] = game.world().shots[..] else { panic!("{:?}", game.world().shots) };
    assert!(matches!(shot.look, ShotLook::Returned(_)) && (shot.heading.degrees() - 280.0).abs() < 0.01);
    rest(&mut game, 60);
    assert_eq!((game.world().enemies()[0].health, game.world().field.len()), (6.0, 1));
}

#[test]
fn cards_are_counted_down_and_recorded_by_name() {
    let mut game = start(
        "local it = boss {}
        phase(it, { name = 'Slow', frames = 130 }, function() end)
        phase(it, { name = 'Long', frames = 50, survival = true }, function() end)",
    );
    let events = rest(&mut game, 200);
    let told =
        |it: &Event| matches!(it, Event::Countdown { .. } | Event::CardFailed { .. } | Event::CardCaptured { .. });
    let [two, one] = [2, 1].map(|seconds| Event::Countdown { seconds });
    assert_eq!(
        events.into_iter().filter(told).collect::<Vec<_>>(),
        [two, one, Event::CardFailed { card: 0 }, Event::CardCaptured { card: 1, bonus: 105_000 }]
    );
    let cards: Vec<_> = game.world().stats.cards.iter().map(|card| (&*card.name, card.captured)).collect();
    assert_eq!(cards, [("Slow", false), ("Long", true)]);
}

#[test]
fn a_laser_is_announced_once_however_long_it_takes_to_lay() {
    let mut game = start("wait(1) laser { segments = 30, motion = motion:turn(1) }");
    assert_eq!(rest(&mut game, 40), [Event::Laser, Event::Fire { count: 30 }]);
}

#[test]
fn a_returned_function_is_played_and_clearing_a_stage_empties_the_field() {
    let mut game = start(
        "return function()
            wait(1) beginStage { number = 2, title = 'Market' } scenery { backdrop = 'market', music = 'stage2' }
            boss {} enemy { health = 1 } paddle {} fire {} wait(1) clearStage(1234)
        end",
    );
    let events = rest(&mut game, 100);
    assert!(events.contains(&Event::StageStart { number: 2 }) && events.contains(&Event::StageClear { bonus: 1_230 }));
    let world = game.world();
    assert_eq!((world.backdrop.name(), world.stage.as_ref().unwrap().title.as_str()), ("market", "Market"));
    assert_eq!((game.outcome(), world.score, world.field.paddles.len()), (Outcome::Cleared, 1_340, 0));
}
