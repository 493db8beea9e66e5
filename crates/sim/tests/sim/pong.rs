//! Pong's numbers.

use tamayoke_sim::{Bullet, Event, Handle, Motion, Pong, Random, Steer, Vec2, vec2};

use crate::support::*;

const STILL: [Steer; 2] = [Steer::Push(0.0); 2];
const AWAY: [Steer; 2] = [Steer::To(0.0); 2];

fn ball(pong: &Pong) -> Bullet {
    let [ball] = pong.world().field.bullets()[..] else { panic!("there is not one ball") };
    ball
}

fn with_ball(position: Vec2, degrees: f64) -> Pong {
    let mut pong = Pong::new(false, 0).unwrap();
    let field = &mut pong.world_mut().field;
    field.place(Handle::single(0), position);
    field.steer(Handle::single(0), &Motion::new().face(degrees)).unwrap();
    pong
}

fn play(pong: &mut Pong, steers: [Steer; 2], ticks: u32) {
    (0..ticks).for_each(|_| pong.tick(steers).unwrap());
}

#[test]
fn the_court_is_laid_out_and_the_first_serve_goes_left() {
    let mut pong = Pong::new(false, 0).unwrap();
    assert_eq!((pong.world().rules().size, ball(&pong).position), (vec2(800.0, 400.0), vec2(400.0, 200.0)));
    let paddles = pong.world().field.paddles[..2].iter().map(|it| (it.position, it.thickness, it.length));
    assert!(paddles.eq([(vec2(30.0, 200.0), 10.0, 100.0), (vec2(770.0, 200.0), 10.0, 100.0)]));
    play(&mut pong, [Steer::To(-50.0), Steer::Push(1.0)], 30);
    assert_eq!((ball(&pong).position, ball(&pong).hit_radius), (vec2(100.0, 200.0), 5.0));
    let paddles = &pong.world().field.paddles;
    assert_eq!([paddles[0].position, paddles[1].position], [vec2(30.0, 50.0), vec2(770.0, 350.0)]);
}

#[test]
fn a_return_is_a_reflection_plus_a_third_of_the_offset() {
    let cases = [
        (vec2(40.0, 200.0), 160.0, 20.0),
        (vec2(40.0, 230.0), 180.0, 10.0),
        (vec2(40.0, 170.0), 160.0, 10.0),
        (vec2(760.0, 200.0), 20.0, 160.0),
        (vec2(760.0, 230.0), 0.0, 170.0),
        (vec2(760.0, 155.0), 0.0, 195.0),
        (vec2(40.0, 245.0), 115.0, 70.0),
    ];
    for (position, coming, going) in cases {
        let mut pong = with_ball(position, coming);
        play(&mut pong, STILL, 1);
        assert_headings(&[ball(&pong)], &[going]);
        assert!(matches!(pong.world().events[..], [Event::Rebound { .. }]));
    }
}

#[test]
fn the_ball_turns_where_its_edge_meets_the_top_and_the_bottom() {
    for (y, coming, then_y, going) in [(7.0, 330.0, 8.0, 30.0), (393.0, 30.0, 392.0, 330.0)] {
        let mut pong = with_ball(vec2(400.0, y), coming);
        play(&mut pong, STILL, 1);
        assert_near(ball(&pong).position, 408.66, then_y);
        assert_headings(&[ball(&pong)], &[going]);
    }
}

#[test]
fn a_ball_past_an_end_scores_and_is_served_the_other_way_until_eleven() {
    let mut pong = Pong::new(false, 0).unwrap();
    play(&mut pong, AWAY, 41);
    assert_eq!((pong.scores(), ball(&pong).position, ball(&pong).heading.degrees()), ([0, 1], vec2(400.0, 200.0), 0.0));
    play(&mut pong, AWAY, 41);
    assert_eq!((pong.scores(), ball(&pong).heading.degrees()), ([1, 1], 180.0));
    play(&mut pong, AWAY, 2_000);
    assert_eq!((pong.scores(), pong.winner(), pong.world().field.len()), ([10, 11], Some(1), 0));
}

#[test]
fn wild_paddles_never_let_the_ball_through_hold_it_or_send_it_vertical() {
    let (mut pong, mut random, mut returns) = (Pong::new(false, 0).unwrap(), Random::new(7), 0);
    for _ in 0..50_000 {
        let y = ball(&pong).position.y;
        pong.tick([(); 2].map(|()| Steer::To(y + random.range(-44.0, 44.0) as f32))).unwrap();
        let Bullet { position, heading, speed, .. } = ball(&pong);
        assert!(speed == 10.0 && heading.direction().x.abs() > 0.34, "{}", heading.degrees());
        assert!((30.0..=770.0).contains(&position.x) && (0.0..=400.0).contains(&position.y), "{position}");
        returns += pong.world().events.len();
    }
    assert!(returns > 50_000 / 220, "{returns}");
}

#[test]
fn the_computer_beats_an_idle_player_and_can_be_beaten() {
    let mut pong = Pong::new(false, 1).unwrap();
    play(&mut pong, [Steer::Push(0.0), Steer::Computer], 30_000);
    assert_eq!(pong.winner(), Some(1));
    let mut pong = Pong::new(false, 1).unwrap();
    while pong.winner().is_none() && pong.world().frame() < 100_000 {
        let ball = ball(&pong);
        let steepening = ball.position.y - 40.0 * ball.heading.direction().y.signum();
        pong.tick([Steer::To(steepening), Steer::Computer]).unwrap();
    }
    assert_eq!(pong.winner(), Some(0));
}

#[test]
fn a_storm_keeps_its_three_thousand_balls_until_a_side_wins() {
    let mut pong = Pong::new(true, 0).unwrap();
    play(&mut pong, [Steer::Computer; 2], 300);
    while pong.winner().is_none() {
        assert_eq!(pong.world().field.len(), 3_000);
        play(&mut pong, [Steer::Computer; 2], 1);
    }
    assert_eq!(pong.scores().into_iter().max(), Some(11_000));
}
