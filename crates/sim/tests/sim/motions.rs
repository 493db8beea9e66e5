//! Formations and motion programs, as scripts write them.

use tamayoke_sim::{Color, Shape};

use crate::support::*;

fn one(fields: &str, frames: u32) -> tamayoke_sim::Bullet {
    let found = bullets(&format!("fire {{ x = 100, y = 100, angle = 0, {fields} }}"), frames);
    assert_eq!(found.len(), 1);
    found[0]
}

#[test]
fn formations_have_their_headings() {
    assert_headings(&bullets("fire {}", 0), &[90.0]);
    assert_headings(&bullets("fire { ring(4), angle = 10 }", 0), &[10.0, 100.0, 190.0, 280.0]);
    assert_headings(&bullets("fire { fan(3, 20), x = 92, y = 300, aim = true }", 0), &[25.0, 45.0, 65.0]);
    assert_headings(&bullets("fire { fan(2, 20), aim = true, angle = 5 }", 0), &[85.0, 105.0]);
    assert_headings(&bullets("fire { ring(2), fan(2, 10), angle = 0 }", 0), &[355.0, 5.0, 175.0, 185.0]);
    assert_headings(&bullets("fire { ring(0) }", 0), &[]);
}

#[test]
fn stacks_lines_and_roses_have_their_speeds_and_places() {
    let speeds =
        |source| bullets(source, 0).iter().map(|bullet| (bullet.speed * 100.0).round() / 100.0).collect::<Vec<_>>();
    assert_eq!(speeds("fire { stack(3, 0.5), speed = 1 }"), [1.0, 1.5, 2.0]);
    assert_eq!(speeds("fire { rose(2, 4, 0.75), speed = 4 }"), [4.0, 1.0, 4.0, 1.0]);
    assert_eq!(speeds("fire { ring(4), angle = 0, speed = 2, scaleX = 3 }"), [6.0, 2.0, 6.0, 2.0]);
    let wall = bullets("fire { line(3, 10), x = 100, y = 50, offset = 5 }", 0);
    [110.0, 100.0, 90.0].into_iter().zip(wall).for_each(|(x, bullet)| assert_near(bullet.position, x, 55.0));
}

#[test]
fn a_polygon_keeps_its_straight_sides() {
    let square = bullets("fire { polygon(4, 5), x = 200, y = 200, angle = 45, speed = math.sqrt(2) }", 50);
    assert_eq!(square.len(), 20);
    assert!(square.iter().all(|bullet| ((bullet.position - 200.0).abs().max_element() - 50.0).abs() < 0.01));
}

#[test]
fn a_spread_is_random_within_its_bounds() {
    let shots = bullets("fire { spread(500, 40, 1), speed = 3 }", 0);
    let angles = || shots.iter().map(|bullet| bullet.heading.degrees());
    assert!(
        angles().all(|angle| (70.0..=110.0).contains(&angle))
            && shots.iter().all(|shot| (2.0..=4.0).contains(&shot.speed))
    );
    assert!(angles().any(|angle| angle < 72.0) && angles().any(|angle| angle > 108.0));
}

#[test]
fn speed_changes_arrive_exactly() {
    assert_eq!(one("speed = 1, motion = motion:accelerate(0.5, 2.25)", 4).position.x, 108.0);
    let braked = one("speed = 4, motion = motion:brake(4)", 30);
    assert_eq!((braked.position.x, braked.speed), (106.0, 0.0));
}

#[test]
fn a_timed_turn_turns_that_many_times() {
    assert_headings(&[one("speed = 1, motion = motion:turn(2, 40)", 100)], &[80.0]);
    assert_headings(
        &[one("speed = 0, motion = motion:loop(motion:loop(motion:rotate(1):wait(1), 3):rotate(10), 4)", 99)],
        &[52.0],
    );
}

#[test]
fn a_wave_swings_about_its_line() {
    let along = |frames| one("speed = 2, motion = motion:wave(40, 40)", frames).position.y - 100.0;
    assert!(along(40).abs() < 0.01 && along(10) > 5.0 && (along(10) + along(30)).abs() < 0.01);
}

#[test]
fn gravity_pulls_up_to_its_terminal_speed() {
    assert_near(one("speed = 1, motion = motion:gravity(0, 0.5, 1)", 4).position, 104.0, 103.5);
}

#[test]
fn an_orbit_circles_where_the_volley_was_fired() {
    assert_near(one("speed = 0, offset = 50, motion = motion:orbit(3)", 30).position, 100.0, 150.0);
    assert_near(one("speed = 0, motion = motion:orbit(-1, 150, 100)", 180).position, 200.0, 100.0);
}

#[test]
fn aiming_and_homing_find_the_player() {
    assert_headings(&[one("speed = 2, motion = motion:wait(46):aim()", 60)], &[90.0]);
    assert_headings(&[one("speed = 0, motion = motion:home(2, 10)", 60)], &[20.0]);
}

#[test]
fn a_change_of_look_keeps_the_hitbox_fair() {
    let changed = one("motion = motion:wait(3):look { shape = 'Bubble', size = 40, color = '#102030' }", 4);
    assert_eq!((changed.look.shape, changed.look.color), (Shape::parse("bubble").unwrap(), Color([16, 32, 48])));
    assert_eq!(changed.hit_radius, 10.0);
}

#[test]
fn a_split_replaces_the_bullet_relative_to_its_heading() {
    let children =
        bullets("fire { x = 100, y = 100, angle = 30, speed = 0, motion = motion:wait(5):split { fan(2, 20) } }", 6);
    assert_headings(&children, &[20.0, 40.0]);
    assert_near(children[0].position, 100.0, 100.0);
}

#[test]
fn an_expiring_bullet_fades_harmlessly_then_goes() {
    let source = "fire { x = 192, y = 370, speed = 1, motion = motion:expire(20) }";
    assert_eq!([20, 26, 32].map(|frames| bullets(source, frames)[0].presence), [1.0, 0.5, 0.0]);
    let mut game = start(source);
    hold(&mut game, Default::default(), 60);
    assert_eq!((game.world().field.len(), game.world().player.misses), (0, 0));
}

#[test]
fn wraps_and_bounces_are_counted() {
    assert_near(one("speed = 10, motion = motion:wrap(1)", 30).position, 16.0, 100.0);
    assert_near(one("speed = 10, motion = motion:bounce(1)", 30).position, 368.0, 100.0);
    for edge in ["wrap(1)", "bounce(1)", "bounce(nil, { 'right' })"] {
        assert!(bullets(&format!("fire {{ x = 100, angle = 0, speed = 10, motion = motion:{edge} }}"), 75).is_empty());
    }
}

#[test]
fn a_paddle_reflects_with_angle_in_equal_to_angle_out() {
    let shot = |paddle: &str, speed: f32, frames| {
        bullets(
            &format!(
                "paddle {{ {paddle} }} fire {{ x = 150, y = 100, angle = 60, speed = {speed}, motion = motion:bounce() }}"
            ),
            frames,
        )
    };
    assert_headings(&shot("x = 200, y = 200", 3.0, 50), &[300.0]);
    assert_headings(&shot("x = 200, y = 200", 150.0, 1), &[300.0]);
    assert_headings(&shot("x = 200, y = 190, angle = 45", 3.0, 50), &[30.0]);
    assert_headings(&shot("x = 300, y = 200", 3.0, 50), &[60.0]);
}

#[test]
fn a_moving_paddle_catches_what_it_sweeps_over() {
    let source = "local bar = paddle { x = 100, y = 300 }
        fire { x = 100, y = 100, speed = 1, motion = motion:bounce() }
        wait(5) bar:place(100, 60)";
    let caught = bullets(source, 6);
    assert_headings(&caught, &[270.0]);
    assert!(caught[0].position.y < 60.0);
}
