use tamayoke_sim::{Angle, Formation, Handle, MAX_BULLETS, Motion, Style, Target, Vec2, Volley, vec2};

use crate::support::*;

fn lethal(angle: f64, speed: f32) -> Volley {
    let usual = Volley::default();
    Volley { angle: Angle::from_degrees(angle), speed, style: Style { warm_up: 0, ..usual.style }, ..usual }
}

#[test]
fn a_bullet_stands_in_the_tick_it_is_fired_and_moves_in_the_next() {
    let mut field = empty_field();
    field.fire(vec2(10.0, 20.0), &lethal(0.0, 3.0)).unwrap();
    assert_eq!((field.bullets()[0].position, field.bullets()[0].moved), (vec2(10.0, 20.0), Vec2::ZERO));
    rest(&mut field, 1);
    assert_eq!((field.bullets()[0].position, field.bullets()[0].moved), (vec2(13.0, 20.0), vec2(3.0, 0.0)));
}

#[test]
fn a_fast_bullet_does_not_tunnel() {
    let mut field = empty_field();
    field.fire(vec2(192.0, 0.0), &lethal(90.0, 5_000.0)).unwrap();
    assert_eq!(field.tick(Target::at(PLAYER)).unwrap().hit, Some(0));
    assert!(field.is_empty());
}

#[test]
fn a_fast_player_does_not_tunnel() {
    let mut field = empty_field();
    field.fire(vec2(200.0, 200.0), &lethal(0.0, 0.0)).unwrap();
    let dash = |y| Target { to: vec2(380.0, y), ..Target::at(vec2(5.0, y)) };
    assert_eq!(field.tick(dash(206.0)).unwrap().hit, None);
    assert_eq!(field.tick(dash(205.0)).unwrap().hit, Some(0));
}

#[test]
fn a_bullet_is_harmless_while_it_flashes_in_and_grazes_once() {
    let mut field = empty_field();
    field.fire(PLAYER, &Volley { speed: 0.0, ..Volley::default() }).unwrap();
    let ticks: Vec<_> = (0..13)
        .map(|_| field.tick(Target::at(PLAYER)).map(|it| (it.hit.is_some(), it.grazes.len())).unwrap())
        .collect();
    assert_eq!(ticks[..11], [(false, 0); 11]);
    assert_eq!(ticks[11..], [(true, 1), (true, 0)]);
}

#[test]
fn birth_wrapping_and_edits_leave_the_drawn_move_as_it_was_flown() {
    let mut field = empty_field();
    let handle =
        field.fire(vec2(383.0, 50.0), &Volley { motion: Motion::new().wrap(None), ..lethal(0.0, 4.0) }).unwrap();
    assert_eq!(field.bullets()[0].moved, vec2(0.0, 0.0));
    rest(&mut field, 1);
    field.steer(handle, &Motion::new().face(90.0).speed(9.0)).unwrap();
    assert_eq!((field.bullets()[0].position, field.bullets()[0].moved), (vec2(3.0, 50.0), vec2(4.0, 0.0)));
    rest(&mut field, 1);
    assert_eq!(field.bullets()[0].moved, vec2(0.0, 9.0));
}

#[test]
fn a_handle_finds_its_bullets_after_compaction() {
    let mut field = empty_field();
    let rings: Vec<Handle> = (0..9)
        .map(|_| {
            field
                .fire(SIZE / 2.0, &Volley { speed: 0.1, ..Volley::of([Formation::Ring { count: 700, radius: 0.0 }]) })
                .unwrap()
        })
        .collect();
    rings.iter().step_by(2).for_each(|ring| field.remove(*ring));
    rest(&mut field, 2);
    let counts: Vec<usize> = rings.iter().map(|ring| field.find(*ring).count()).collect();
    assert_eq!(counts, [0, 700, 0, 700, 0, 700, 0, 700, 0]);
    assert_eq!(field.find(Handle::single(2_100)).next().unwrap().id, 2_100);
    assert_eq!(field.find(Handle { first: 0, count: u64::MAX }).count(), 2_800);
}

#[test]
fn a_clone_runs_on_by_itself() {
    let mut field = empty_field();
    let motion =
        Motion::new().wait(5).scatter(90.0).split(Volley::of([Formation::Ring { count: 4, radius: 0.0 }])).unwrap();
    field.fire(SIZE / 2.0, &Volley { motion, ..Volley::default() }).unwrap();
    let mut clone = field.clone();
    rest(&mut clone, 10);
    assert_eq!((field.len(), clone.len()), (1, 4));
    rest(&mut field, 10);
    assert_eq!(field.hash(), clone.hash());
}

#[test]
fn the_field_holds_ten_million_bullets_and_refuses_one_more() {
    let mut field = empty_field();
    field.fire(SIZE / 2.0, &Volley::of([Formation::Ring { count: MAX_BULLETS as u32, radius: 0.0 }])).unwrap();
    rest(&mut field, 1);
    let error = field.fire(SIZE / 2.0, &Volley::default()).unwrap_err();
    assert_eq!(error.to_string(), "this takes the field past its limit of 10 million bullets");
    assert_eq!(field.len(), 10_000_000);
}

#[test]
fn a_number_that_is_not_finite_is_refused() {
    let error = empty_field().fire(vec2(f32::NAN, 0.0), &Volley::default()).unwrap_err();
    assert_eq!(error.to_string(), "a bullet's position and speed must be finite");
}
