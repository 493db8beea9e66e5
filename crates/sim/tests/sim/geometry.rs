//! Walls, paddles and hits against a model that knows no algebra, and takes thousands of steps a tick.

use glam::{DVec2, dvec2};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tamayoke_sim::{Angle, Field, Formation, Motion, Paddle, Random, Sides, Style, Target, Vec2, Volley, vec2};

use crate::support::*;

const STEPS: u32 = 8_000;
const RADIUS: f32 = 3.0;

#[derive(Clone, Debug)]
struct Case {
    start: Vec2,
    degrees: f64,
    speed: f32,
    wraps: bool,
    times: u32,
    paddles: Vec<Paddle>,
    target: Target,
}

#[derive(Debug)]
struct Outcome {
    position: DVec2,
    velocity: DVec2,
    /// The least distance from the player.
    gap: f64,
    turns: u32,
}

fn bullet(degrees: f64, speed: f32, hit_radius: f32, motion: Motion) -> Volley {
    let style = Style { hit_radius, margin: 5_000.0, warm_up: 0, ..Volley::default().style };
    Volley { angle: Angle::from_degrees(degrees), speed, style, motion, ..Volley::default() }
}

/// The paddle's middle and direction at `time`.
fn pose(paddle: &Paddle, time: f64) -> (DVec2, DVec2) {
    let turn = (paddle.angle.degrees() - paddle.previous_angle.degrees() + 540.0) % 360.0 - 180.0;
    let along = DVec2::from_angle((paddle.previous_angle.degrees() + turn * time).to_radians());
    (paddle.previous.as_dvec2().lerp(paddle.position.as_dvec2(), time), along)
}

/// How deep `point` is in the paddle, and the nearest way out.
fn depth(paddle: &Paddle, point: DVec2, time: f64, radius: f64) -> (f64, DVec2) {
    let (middle, along) = pose(paddle, time);
    let ways = [(along, paddle.length), (along.perp(), paddle.thickness)].map(|(axis, size)| {
        let offset = (point - middle).dot(axis);
        (f64::from(size) / 2.0 + radius - offset.abs(), axis * offset.signum())
    });
    if ways[0].0 < ways[1].0 { ways[0] } else { ways[1] }
}

/// One tick, with paddles `padding` bigger than they are.
fn model(case: &Case, padding: f64) -> Outcome {
    let velocity = DVec2::from_angle(case.degrees.to_radians()) * f64::from(case.speed);
    let mut now = Outcome { position: case.start.as_dvec2(), velocity, gap: f64::MAX, turns: 0 };
    let size = SIZE.as_dvec2();
    for time in (1..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)) {
        let before = now.position;
        now.position += now.velocity / f64::from(STEPS);
        for (axis, wall, outward) in [(0, 0.0, -1.0), (0, size.x, 1.0), (1, 0.0, -1.0), (1, size.y, 1.0)] {
            let leaves = (before[axis] - wall) * outward <= 0.0 && (now.position[axis] - wall) * outward > 0.0;
            if leaves && now.turns < case.times {
                now.turns += 1;
                if case.wraps {
                    now.position[axis] -= size[axis] * outward;
                } else {
                    (now.position[axis], now.velocity[axis]) = (2.0 * wall - now.position[axis], -now.velocity[axis]);
                }
            }
        }
        for paddle in &case.paddles {
            let (depth, outward) = depth(paddle, now.position, time, f64::from(RADIUS) + padding);
            if depth > 0.0 {
                now.position += outward * depth;
                if now.velocity.dot(outward) < 0.0 {
                    (now.velocity, now.turns) = (now.velocity.reflect(outward), now.turns + 1);
                }
            }
        }
        now.gap = now.gap.min(now.position.distance(case.target.from.as_dvec2().lerp(case.target.to.as_dvec2(), time)));
    }
    now
}

/// Compares a tick of each case with the model's, and returns in how many the bullet turned, and hit after that.
fn compare(cases: impl Strategy<Value = Case>, tolerance: f64) -> (u32, u32) {
    let config =
        ProptestConfig { cases: 1_200, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() };
    let counts = std::cell::Cell::new((0, 0));
    let result = TestRunner::new(config).run(&cases, |case| {
        let [less, expected, more] = [-0.3, 0.0, 0.3].map(|padding| model(&case, padding));
        // A graze of a corner can go either way.
        let agrees =
            |other: &Outcome| other.turns == expected.turns && other.position.distance(expected.position) < 3.0;
        let starts_clear = case.paddles.iter().all(|paddle| depth(paddle, case.start.as_dvec2(), 0.0, 4.0).0 < 0.0);
        if !(agrees(&less) && agrees(&more) && starts_clear) {
            return Ok(());
        }
        let (mut field, times) = (empty_field(), Some(case.times));
        let motion = if case.wraps { Motion::new().wrap(times) } else { Motion::new().bounce(Sides::ALL, times) };
        field.fire(case.start, &bullet(case.degrees, case.speed, RADIUS, motion)).unwrap();
        field.paddles.clone_from(&case.paddles);
        let hit = field.tick(case.target).unwrap().hit.is_some();
        let [found] = field.bullets()[..] else { panic!("the bullet has gone") };
        prop_assert!(found.position.as_dvec2().distance(expected.position) < tolerance, "{found:?} {expected:?}");
        let velocity = found.heading.direction() * found.speed;
        prop_assert!(velocity.as_dvec2().angle_to(expected.velocity).abs() < 0.02, "{found:?} {expected:?}");
        let room = expected.gap - f64::from(RADIUS + case.target.hit_radius);
        prop_assert!(room.abs() < tolerance || hit == (room < 0.0), "{hit} {expected:?}");
        let (turned, hits) = counts.get();
        counts.set((turned + u32::from(expected.turns > 0), hits + u32::from(expected.turns > 0 && hit)));
        Ok(())
    });
    result.unwrap();
    counts.get()
}

fn around(middle: Vec2, reach: f32) -> impl Strategy<Value = Vec2> {
    (-reach..reach, -reach..reach).prop_map(move |offset| middle + Vec2::from(offset))
}

fn player(reach: f32) -> impl Strategy<Value = Target> {
    (around(SIZE / 2.0, reach), around(Vec2::ZERO, 9.0)).prop_map(move |(from, step)| Target {
        to: from + step,
        hit_radius: reach / 6.0,
        ..Target::at(from)
    })
}

#[test]
fn wraps_and_bounces_at_any_speed_from_inside_or_out() {
    let parts = (around(SIZE / 2.0, 260.0), 0.0..360.0, 1.0..900.0_f32, any::<bool>(), 1..6_u32, player(190.0));
    let cases = parts.prop_map(|(start, degrees, speed, wraps, times, target)| Case {
        start,
        degrees,
        speed,
        wraps,
        times,
        target,
        paddles: Vec::new(),
    });
    let (turned, hits) = compare(cases, 0.2);
    assert!(turned > 600 && hits > 100, "{turned} {hits}");
}

#[test]
fn paddles_that_move_and_turn() {
    let paddle = (around(SIZE / 2.0, 30.0), around(Vec2::ZERO, 15.0), 0.0..360.0, -50.0..50.0, 20.0..200.0_f32)
        .prop_map(|(from, step, degrees, turn, length)| Paddle {
            position: from + step,
            angle: Angle::from_degrees(degrees + turn),
            thickness: length % 8.0,
            swing: 0.0,
            ..Paddle::swinging(from, Angle::from_degrees(degrees), length)
        });
    let cases = (around(SIZE / 2.0, 60.0), 0.0..360.0, 0.5..80.0_f32, paddle, player(60.0)).prop_map(
        |(start, degrees, speed, paddle, target)| Case {
            start,
            degrees,
            speed,
            wraps: false,
            times: 99,
            target,
            paddles: vec![paddle],
        },
    );
    let (turned, hits) = compare(cases, 1.0);
    assert!(turned > 150 && hits > 10, "{turned} {hits}");
}

#[test]
fn nothing_leaves_a_cage_of_paddles_however_it_is_shaken() {
    let mut random = Random::new(5);
    for (sides, thickness, radius) in [(3, 6.0, 3.0), (4, 0.0, 0.0), (7, 1.0, 8.0)] {
        let mut field = Field::new(SIZE * 4.0, PLAYER, 1);
        let (mut middle, mut tilt) = (SIZE * 2.0, Angle(0));
        let out = |tilt: Angle, side: usize| tilt + Angle::fraction(side as u32, sides as u32);
        for side in 0..sides {
            let paddle =
                Paddle::swinging(middle + out(tilt, side).direction() * 90.0, out(tilt, side) + Angle::DOWN, 400.0);
            field.paddles.push(Paddle { thickness, swing: 0.0, ..paddle });
        }
        let mut volley = bullet(1.0, 0.2, radius, Motion::new().bounce(Sides::PADDLES, None));
        volley
            .formations
            .extend([Formation::Ring { count: 25, radius: 30.0 }, Formation::Stack { count: 8, step: 17.0 }]);
        field.fire(middle, &volley).unwrap();
        for _ in 0..300 {
            middle = SIZE * 2.0 + vec2(random.unit() as f32, random.unit() as f32) * 60.0;
            tilt += Angle::from_degrees(random.range(-40.0, 40.0));
            for (side, paddle) in field.paddles.iter_mut().enumerate() {
                paddle.position = middle + out(tilt, side).direction() * 90.0;
                paddle.angle = out(tilt, side) + Angle::DOWN;
            }
            rest(&mut field, 1);
            let is_inside = |at: Vec2| (0..sides).all(|side| (at - middle).dot(out(tilt, side).direction()) < 90.0);
            assert_eq!(
                field.bullets().iter().filter(|bullet| is_inside(bullet.position)).count(),
                200,
                "{sides} sides, {} left",
                field.len()
            );
        }
    }
}

#[test]
fn a_paddle_turns_a_bullet_at_its_end_and_shields_what_is_behind_it() {
    let shot = |paddle: &str| {
        let source = format!(
            "paddle {{ {paddle} }} fire {{ x = 192, y = 360, speed = 60, warmup = 0, motion = motion:bounce() }}"
        );
        let game = run(&source, 1);
        assert_headings(&game.world().field.bullets(), &[270.0]);
        assert!(!game.world().events.iter().any(|event| matches!(event, tamayoke_sim::Event::Hit { .. })));
    };
    shot("x = 192, y = 385");
    shot("x = 192, y = 420, angle = 90");
}

#[test]
fn a_bullet_that_two_paddles_crush_goes() {
    let source = "local lid = paddle { x = 192, y = 100 } paddle { x = 192, y = 140 }
        fire { x = 192, y = 120, speed = 0, motion = motion:bounce() } wait(2) lid:place(192, 140)";
    assert_eq!([2, 3].map(|frames| bullets(source, frames).len()), [1, 0]);
}

#[test]
fn a_wrapping_bullet_comes_in_from_outside_and_takes_a_corner_as_one_edge() {
    let place =
        |fields: &str, frames| bullets(&format!("fire {{ {fields}, motion = motion:wrap(1) }}"), frames)[0].position;
    assert_near(place("x = 100, y = -10, speed = 2", 1), 100.0, -8.0);
    assert_near(place("x = 100, y = -10, speed = 2", 230), 100.0, 2.0);
    let corner = dvec2(384.0, 448.0) - 10.0;
    assert_near(place(&format!("x = {}, y = {}, angle = 45, speed = 15 * 2 ^ 0.5", corner.x, corner.y), 1), 5.0, 5.0);
}
