use tamayoke_sim::{Game, Manner, Outcome, Pilot};

use crate::support::*;

/// Flies until the game ends or `frames` have run, showing `watch` each frame.
fn fly(source: &str, manner: Manner, frames: u64, mut watch: impl FnMut(&Game)) -> Game {
    let (mut game, mut pilot) = (start(source), Pilot::new(manner));
    while game.ticks() < frames && game.outcome() == Outcome::Playing {
        game.tick(pilot.input(game.world())).unwrap();
        watch(&game);
    }
    game
}

#[test]
fn it_lines_up_under_enemies_only_if_it_may_shoot() {
    let source = "for _, x in { 40, 340 } do enemy { x = x, y = 100, health = 20 } end";
    let outcome = |shoot| fly(source, Manner { shoot, ..Manner::default() }, 400, |_| {}).outcome();
    assert_eq!([outcome(true), outcome(false)], [Outcome::Cleared, Outcome::Playing]);
}

#[test]
fn a_slow_reaction_is_too_late_for_a_fast_bullet_unless_it_bombs() {
    let source = "wait(30) fire { aim = true, speed = 20, warmup = 0 } wait(60)";
    let after = |reaction, bomb| {
        let game = fly(source, Manner { reaction, bomb, ..Manner::default() }, 90, |_| {});
        (game.world().player.misses, game.world().player.bombs)
    };
    assert_eq!([after(0, false), after(20, false), after(20, true)], [(0, 3), (1, 3), (0, 2)]);
}

#[test]
fn a_margin_is_kept_where_there_is_room() {
    let nearest = |margin| {
        let mut nearest = f32::MAX;
        fly("fire { aim = true, hitbox = 3 }", Manner { margin, ..Manner::default() }, 200, |game| {
            let world = game.world();
            world.field.for_each(|bullet| nearest = nearest.min(bullet.position.distance(world.player.position) - 5.0));
        });
        nearest
    };
    assert!((0.0..30.0).contains(&nearest(0.0)) && nearest(30.0) >= 30.0);
}

#[test]
fn it_flies_on_after_a_miss() {
    let source = "local x, y = player() fire { x = x, y = y, speed = 0, hitbox = 30, warmup = 0 }
        every(20, function() fire { fan(3, 15), aim = true, speed = 4 } end)";
    assert_eq!(fly(source, Manner::default(), 500, |_| {}).world().player.misses, 1);
}
