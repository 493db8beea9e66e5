//! The numbers of `rings`, the smallest complete game.

use tamayoke_sim::{Game, Handle, Input, Outcome, Vec2, vec2};

use crate::support::*;

fn rings_at(frame: u32, invincible: bool) -> Game {
    let mut game = built_in("rings", "", invincible);
    hold(&mut game, Input::default(), frame);
    game
}

#[test]
fn nine_even_rings_of_forty_come_every_twenty_frames_at_random_angles() {
    let mut game = rings_at(0, true);
    let (mut frames, mut turns) = (Vec::new(), Vec::new());
    for frame in 1..=400 {
        hold(&mut game, Input::default(), 1);
        let ring: Vec<_> = game.world().field.bullets().into_iter().filter(|bullet| bullet.age == 0).collect();
        let Some(first) = ring.first() else { continue };
        frames.push(frame);
        turns.push(first.heading.0);
        assert_eq!(ring.len(), 40);
        assert!(
            ring.iter()
                .all(|it| (it.position, it.speed, it.look.size, it.warming) == (vec2(200.0, 100.0), 3.0, 10.0, 0))
        );
        assert!(ring.windows(2).all(|pair| ((pair[1].heading - pair[0].heading).degrees() - 9.0).abs() < 1e-4));
    }
    assert_eq!(frames, [20, 40, 60, 80, 100, 120, 140, 160, 180]);
    turns.dedup();
    assert_eq!(turns.len(), 9);
}

#[test]
fn a_bullet_goes_its_own_size_outside_and_the_last_one_clears_the_game() {
    let mut game = rings_at(180, true);
    assert_eq!(game.world().rules().size, vec2(400.0, 500.0));
    let stays = |place: Vec2| place.cmpge(Vec2::splat(-10.0)).all() && place.cmple(vec2(410.0, 510.0)).all();
    while !game.world().field.is_empty() {
        assert!(game.outcome() == Outcome::Playing && game.world().frame() < 335);
        let before = game.world().field.bullets();
        hold(&mut game, Input::default(), 1);
        let staying = before.iter().filter(|it| stays(it.position + it.heading.direction() * 3.0));
        assert!(staying.map(|it| it.id).eq(game.world().field.bullets().iter().map(|it| it.id)));
    }
    assert_eq!(game.outcome(), Outcome::Cleared);
}

#[test]
fn a_hit_is_nearer_than_ten_and_restarts_the_game() {
    for (distance, misses, frame, bullets) in [(9.99, 1, 0, 0), (10.01, 0, 21, 40)] {
        let mut game = rings_at(20, false);
        let bullet = game.world().field.bullets()[0];
        // Its next move passes the player at `distance`; 0.8 × (7.5 + 5) is 10.
        let ahead = bullet.heading.direction();
        let start = vec2(200.0, 400.0) + ahead.perp() * distance - ahead * 1.5;
        game.world_mut().field.place(Handle::single(bullet.id), start);
        hold(&mut game, Input::default(), 1);
        let world = game.world();
        assert_eq!((world.player.misses, world.frame(), world.field.len()), (misses, frame, bullets));
    }
}

#[test]
fn the_player_moves_four_a_frame_and_stays_wholly_inside() {
    let mut game = rings_at(0, true);
    let mut after = |input, frames| {
        hold(&mut game, input, frames);
        game.world().player.position
    };
    assert_eq!(after(Input { left: true, ..Input::default() }, 1), vec2(196.0, 400.0));
    assert_eq!(after(Input { left: true, up: true, ..Input::default() }, 200), vec2(7.5, 7.5));
    assert_eq!(after(Input { right: true, down: true, ..Input::default() }, 200), vec2(392.5, 492.5));
}
