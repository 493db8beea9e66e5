use tamayoke_sim::{Color, Options};

use crate::support::*;

#[test]
fn each_living_bullet_takes_the_entry_of_its_place_in_the_firing_order() {
    let bullets = bullets(
        "fire { x = 1, y = 2, speed = 0 }
        local volley, xs, colors = fire { ring(3000), speed = 0, size = 10, hitbox = 2 }, {}, {}
        for index = 1, 3000 do
            xs[index], colors[index] = index / 10, index
            if index % 3 ~= 0 then volley:get(index):remove() end
        end
        wait(20)
        volley:arrange { x = xs, y = 50, color = colors, size = 20, opacity = 0.2, angle = 90 }",
        21,
    );
    assert_near(bullets[0].position, 1.0, 2.0);
    assert_eq!(bullets.len(), 1_001);
    for (index, bullet) in (3..).step_by(3).zip(&bullets[1..]) {
        assert_near(bullet.position, index as f32 / 10.0, 50.0);
        assert_eq!(bullet.look.color, Color::from_packed(index));
        assert_eq!((bullet.look.size, bullet.hit_radius, bullet.look.opacity), (20.0, 4.0, 51));
        assert_eq!(bullet.heading.degrees(), 90.0);
    }
}

#[test]
fn what_is_left_out_stays_and_the_motion_carries_on() {
    let bullets = bullets(
        "local volley = fire { fan(2, 0), x = 9, y = 9, angle = 0, speed = 1, motion = motion:wait(10):speed(0) }
        wait(5)
        volley:arrange { color = { 'blue', '#010203' } }",
        30,
    );
    assert_near(bullets[1].position, 19.0, 9.0);
    assert_eq!([bullets[0].look.color, bullets[1].look.color], [Color::parse("blue").unwrap(), Color([1, 2, 3])]);
}

#[test]
fn a_fault_names_its_entry() {
    for (changes, message) in [
        ("size = { 1, 2 }", "size needs an entry for each of the 3 bullets fired, and has 2"),
        ("size = { 1, nil, 3 }", "size[2] "),
        ("x = { 1, 0 / 0, 3 }, y = 0", "x[2] must be a finite number"),
        ("opacity = { 0, 1, 'a' }", "opacity[3] must be a number, not string"),
        ("x = 1", "give both x and y, or neither"),
    ] {
        let source = format!("fire({{ ring(3) }}):arrange {{ {changes} }}");
        let error = try_start(source, &[], Options::default()).err().unwrap();
        assert!(error.message.starts_with(message), "{error}");
    }
}
