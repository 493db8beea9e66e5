//! The numbers of each built-in pattern.

use tamayoke_sim::{Angle, Bullet, Form, Game, Input, Outcome, Shape, Target, Vec2, vec2};

use crate::support::*;

const CENTRE: Vec2 = vec2(192.0, 224.0);

fn game_at(name: &str, params: &str, frame: u32) -> Game {
    let mut game = built_in(name, params, true);
    hold(&mut game, Input::default(), frame);
    game
}

fn at(name: &str, params: &str, frame: u32) -> Vec<Bullet> {
    game_at(name, params, frame).world().field.bullets()
}

/// The bullets in each of the frames from 0 to `last`.
fn film(name: &str, params: &str, last: u32) -> Vec<Vec<Bullet>> {
    let mut game = game_at(name, params, 0);
    let frame = |_| {
        let bullets = game.world().field.bullets();
        hold(&mut game, Input::default(), 1);
        bullets
    };
    (0..=last).map(frame).collect()
}

fn newborn(bullets: &[Bullet]) -> Vec<Bullet> {
    bullets.iter().filter(|bullet| bullet.age == 0).copied().collect()
}

/// The turn from one heading to another, from -180 to 180 in hundredths.
fn turn(from: Angle, to: Angle) -> f64 {
    (f64::from((to - from).0 as i32) * 36_000.0 / 2_f64.powi(32)).round() / 100.0
}

fn bends(chain: &[Bullet]) -> Vec<f64> {
    chain.windows(2).map(|pair| turn(pair[1].heading, pair[0].heading)).collect()
}

#[test]
fn line_and_swirl_fire_each_choice_of_ways_from_the_centre() {
    let choices: [(_, &[f64]); 5] = [
        ("down", &[90.0]),
        ("vertical", &[90.0, 270.0]),
        ("horizontal", &[0.0, 180.0]),
        ("four", &[90.0, 180.0, 270.0, 0.0]),
        ("eight", &[90.0, 135.0, 180.0, 225.0, 270.0, 315.0, 0.0, 45.0]),
    ];
    for name in ["line", "swirl"] {
        for (ways, headings) in choices {
            let volley = at(name, &format!("ways={ways} speed=5"), 1);
            assert_headings(&volley, headings);
            assert!(volley.iter().all(|bullet| bullet.position == CENTRE && bullet.speed == 5.0));
        }
    }
}

#[test]
fn eight_ways_make_a_round_or_a_square_front_which_scales_stretch() {
    let square = [(1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0)];
    for name in ["line", "swirl"] {
        let front = |params| at(name, &format!("ways=eight speed=4 interval=99 {params}"), 11);
        assert!(front("front=round").iter().all(|bullet| (bullet.position.distance(CENTRE) - 40.0).abs() < 0.01));
        let stretched = front("front=square scaleX=2 scaleY=0.5");
        assert_eq!(stretched.len(), 8);
        for (bullet, (x, y)) in stretched.iter().zip(square) {
            assert_near(bullet.position - CENTRE, 80.0 * x as f32, 20.0 * y as f32);
        }
    }
}

#[test]
fn swirl_advances_a_step_a_shot_and_its_bullets_fly_straight() {
    for (params, headings) in [("", [90.0, 91.0, 92.0]), ("step=-12.5", [90.0, 77.5, 65.0])] {
        let shots = at("swirl", &format!("ways=down {params}"), 12);
        assert_headings(&shots, &headings);
        for shot in shots {
            assert_near(shot.position - shot.heading.direction() * 2.0 * shot.age as f32, CENTRE.x, CENTRE.y);
        }
    }
}

#[test]
fn an_odd_fan_points_at_the_player_and_an_even_one_to_either_side() {
    let offsets = |frame| -> Vec<f64> {
        newborn(&at("aimed", "", frame)).iter().map(|it| turn(Angle::of(PLAYER - it.position), it.heading)).collect()
    };
    assert_eq!(offsets(1), [-24.0, -12.0, 0.0, 12.0, 24.0]);
    assert_eq!(offsets(16), [-30.0, -18.0, -6.0, 6.0, 18.0, 30.0]);
}

#[test]
fn seventy_seven_is_all_sevens() {
    let film = film("seventy-seven", "", 200);
    let births = film.iter().enumerate().flat_map(|(frame, all)| newborn(all).into_iter().map(move |it| (frame, it)));
    let (frames, bullets): (Vec<_>, Vec<_>) = births.unzip();
    assert_eq!(frames, [1, 8, 15, 22, 29, 36, 43]);
    assert_headings(&bullets, &[77.0; 7]);
    assert!(bullets.iter().all(|it| (it.position, it.speed, it.look.size) == (vec2(7.0, 7.0), 7.0, 14.0)));
    assert_near(film[11][0].position, 22.747, 75.206);
    assert_eq!(game_at("seventy-seven", "", 200).outcome(), Outcome::Cleared);
}

#[test]
fn laser_has_as_many_segments_as_asked_in_the_same_length() {
    for segments in [3, 4, 77, 500] {
        let film = film("laser", &format!("segments={segments}"), 700);
        assert!(film[60..=220].iter().all(|chain| chain.len() == segments));
        assert!(film.iter().all(|chain| chain.len() <= segments));
        let spacing = 150.0 / segments as f32;
        assert!(film[100].windows(2).all(|pair| (pair[0].position.distance(pair[1].position) - spacing).abs() < 0.01));
    }
}

#[test]
fn a_curved_laser_bends_evenly_all_along() {
    assert_eq!(at("curved-laser", "", 70).len(), 8 * 60);
    assert_eq!(bends(&at("curved-laser", "count=1", 70)), [0.9; 59]);
}

#[test]
fn curve_then_straight_stops_bending_after_its_frames() {
    let chain = at("curve-then-straight", "count=1", 69);
    assert_eq!(bends(&chain), [[0.0; 24].as_slice(), &[4.0; 45]].concat());
}

#[test]
fn a_homing_laser_finds_the_player_and_its_body_follows_its_head() {
    let film = film("homing-laser", "", 170);
    let head: Vec<Vec2> = film.iter().map(|all| all[0].position).collect();
    assert!(head.iter().any(|place| place.distance(PLAYER) < 3.0));
    let body = film[80].iter().step_by(4).map(|segment| segment.position);
    assert!(body.eq(head[21..=80].iter().rev().copied()));
}

#[test]
fn laser_cut_loses_its_middle_and_both_ends_fly_on() {
    let film = film("laser-cut", "", 170);
    assert_eq!(film[109].len(), 50);
    assert!(film[110].iter().map(|segment| segment.id).eq((0..17).chain(33..50)));
    assert_eq!(film[170].len(), 34);
    for (before, after) in film[110].iter().zip(&film[170]) {
        assert_near(after.position - before.position, 77.135, 91.925);
    }
}

#[test]
fn laser_cage_keeps_its_bullets_between_its_bars() {
    let (bullets, bars): (Vec<_>, Vec<_>) =
        at("laser-cage", "bars=12", 60).iter().partition(|it| it.form == Form::Round);
    let into_lane =
        |it: &Bullet| (turn(Angle::DOWN, Angle::of(it.position - vec2(192.0, 112.0))).round() + 15.0).rem_euclid(30.0);
    assert!(bars.len() > 500 && bars.iter().all(|bar| into_lane(bar) == 0.0));
    assert_eq!(bullets.len(), 45);
    assert!(bullets.iter().all(|bullet| (10.0..=20.0).contains(&into_lane(bullet))));
}

#[test]
fn beams_warn_then_sweep_or_strike_where_the_player_stood() {
    let first_heading = |frame| at("beam", "", frame)[0].heading;
    assert_eq!([60, 100].map(|frame| turn(first_heading(0), first_heading(frame))), [0.0, 10.0]);
    let mut field = game_at("beam", "sweep=0", 150).world().field.clone();
    let lethal = (151..300).filter(|_| field.tick(Target::at(PLAYER)).unwrap().hit.is_some());
    assert!(lethal.eq(231..=270));
}

#[test]
fn bounce_mirrors_bullets_off_walls_and_the_moving_paddle() {
    let (mut off_sides, mut off_paddle) = (0, 0);
    for [before, after] in film("bounce", "", 400).array_windows() {
        for now in after {
            let Some(then) = before.iter().find(|it| it.id == now.id && it.heading != now.heading) else { continue };
            let (way_in, way_out) = (then.heading.direction(), now.heading.direction());
            let at_side = way_in.x * way_out.x < 0.0;
            // The paddle's ends are upright, as the side walls are.
            assert!(!at_side || (now.position.x - 192.0).abs() > 189.0 || (now.position.y - 300.0).abs() < 10.0);
            let mirrored = way_in * if at_side { vec2(-1.0, 1.0) } else { vec2(1.0, -1.0) };
            assert_near(way_out * now.speed, mirrored.x * then.speed, mirrored.y * then.speed);
            off_sides += u32::from(at_side);
            off_paddle += u32::from(!at_side && (now.position.y - 300.0).abs() < 10.0);
        }
    }
    assert!(off_sides > 20 && off_paddle > 20, "{off_sides} and {off_paddle}");
    assert_near(game_at("bounce", "", 90).world().field.paddles[0].position, 302.0, 300.0);
}

#[test]
fn shapes_shows_every_shape() {
    assert!(at("shapes", "", 300).iter().map(|bullet| bullet.look.shape).eq(Shape::built_in()));
}
