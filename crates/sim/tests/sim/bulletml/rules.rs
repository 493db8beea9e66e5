//! What each element means, above all where the specification is silent.

use super::*;
use crate::support::assert_near;

const SHOT: &str = "<fire><bullet/></fire>";

/// In BulletML's own degrees.
fn directions(bullets: &[Bullet]) -> Vec<f64> {
    bullets.iter().map(|bullet| ((bullet.heading.degrees() + 90.0) * 100.0).round() / 100.0 % 360.0).collect()
}

fn speeds(bullets: &[Bullet]) -> Vec<f32> {
    bullets.iter().map(|bullet| (bullet.speed * 1000.0).round() / 1000.0).collect()
}

/// The frame in which each was fired, given the frame that it is now.
fn births(bullets: &[Bullet], now: u32) -> Vec<u32> {
    bullets.iter().map(|bullet| now - bullet.age).collect()
}

/// One bullet, fired in frame 1 at speed 1, in each frame from 2 to `last`.
fn life(degrees: &str, actions: &str, last: u32) -> Vec<Bullet> {
    (2..=last).map(|frame| bullets(&fire(&direction("absolute", degrees), actions), frame)[0]).collect()
}

#[test]
fn a_shot_stands_for_a_frame_then_flies_at_the_player() {
    assert_near(bullets(SHOT, 1)[0].position, 192.0, 112.0);
    assert_near(bullets(SHOT, 11)[0].position, 192.0, 122.0);
}

#[test]
fn a_bullet_goes_64_units_outside_the_field() {
    let left = fire(&direction("absolute", "270"), "");
    assert_near(bullets(&left, 257)[0].position, -64.0, 112.0);
    assert_eq!(bullets(&left, 258), []);
}

#[test]
fn waits_truncate_and_carry_nothing_over() {
    let commands = ["2.9", "0.9", "-3", "(0.7+0.1)*10", "0"].map(|frames| SHOT.to_owned() + &wait(frames)).concat();
    assert_eq!(births(&bullets(&commands, 20), 20), [1, 3, 3, 3, 10]);
}

#[test]
fn a_repeat_truncates_and_runs_at_least_once() {
    let counts = ["2.9", "3", "1", "0.5", "0", "-1"].map(|times| bullets(&repeat(times, SHOT), 1).len());
    assert_eq!(counts, [2, 3, 1, 1, 1, 1]);
    assert_eq!(bullets(&repeat("3", &repeat("4", SHOT)), 1).len(), 12);
}

#[test]
fn aim_and_relative_differ_for_a_bullet_that_faces_away() {
    let shots = [direction("aim", "10"), direction("relative", "10"), "<direction>10</direction>".into(), "".into()];
    let shots = shots.map(|course| fire(&course, "")).concat();
    let parent = fire(&(direction("absolute", "90") + &speed("absolute", "4")), &action(&(wait("72") + &shots)));
    // From (480, 112) it would be off the field, so it is fired from further left.
    let drift = change("accel", "<horizontal>-1</horizontal>", "1") + &wait("101");
    let fired = bullets(&(drift + &parent), 175);
    assert_near(fired[1].position, 380.0, 112.0);
    assert_eq!(directions(&fired), [90.0, 223.14, 100.0, 223.14, 213.14]);
    assert_eq!(speeds(&fired), [4.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn relative_leaves_accel_out() {
    let shot = fire(&(direction("relative", "0") + &speed("relative", "0.5")), "");
    let pushed = action(&(change("accel", "<vertical>3</vertical>", "1") + &wait("3") + &shot));
    let fired = bullets(&fire(&direction("absolute", "90"), &pushed), 5);
    assert_eq!((directions(&fired), speeds(&fired)), (vec![90.0, 90.0], vec![1.0, 1.5]));
}

#[test]
fn a_first_sequence_ignores_its_number() {
    let fired = bullets(&repeat("3", &fire(&(direction("sequence", "10") + &speed("sequence", "0.5")), "")), 1);
    assert_eq!((directions(&fired), speeds(&fired)), (vec![180.0, 190.0, 200.0], vec![1.0, 1.5, 2.0]));
}

#[test]
fn a_bullet_overrides_its_fire_and_builds_on_it() {
    let course = direction("absolute", "40") + &speed("absolute", "3");
    let fired = bullets(&fire(&course, &(direction("sequence", "5") + &speed("absolute", "2"))), 1);
    assert_eq!((directions(&fired), speeds(&fired)), (vec![45.0], vec![2.0]));
}

#[test]
fn the_goal_of_a_change_becomes_the_previous_value() {
    let next = fire(&(direction("sequence", "5") + &speed("sequence", "1")), "");
    let after = |kind| {
        let changes =
            change("changeDirection", &direction(kind, "30"), "50") + &change("changeSpeed", &speed(kind, "3"), "50");
        let fired = bullets(&(SHOT.to_owned() + &changes + &next), 1);
        (directions(&fired)[1], speeds(&fired)[1])
    };
    assert_eq!(after("absolute"), (35.0, 4.0));
    assert_eq!(after("sequence"), (185.0, 2.0));
}

#[test]
fn a_change_shows_from_the_next_frame_and_its_term_truncates() {
    let over = |term| speeds(&life("90", &action(&change("changeSpeed", &speed("absolute", "3"), term)), 7));
    assert_eq!(over("4.9"), [1.0, 1.5, 2.0, 2.5, 3.0, 3.0]);
    for term in ["1", "0.5", "0", "-4"] {
        assert_eq!(over(term), [1.0, 3.0, 3.0, 3.0, 3.0, 3.0]);
    }
}

#[test]
fn a_sequence_change_is_per_frame_and_a_new_change_replaces_it() {
    let first = change("changeSpeed", &speed("sequence", "1"), "99");
    let actions = action(&(first + &wait("2") + &change("changeSpeed", &speed("relative", "-1"), "2")));
    assert_eq!(speeds(&life("90", &actions, 8)), [1.0, 2.0, 3.0, 2.5, 2.0, 2.0, 2.0]);
}

#[test]
fn a_turn_takes_the_shorter_way_and_then_stops() {
    let turn = |from, kind, to| {
        directions(&life(from, &action(&change("changeDirection", &direction(kind, to), "2")), 5))[1..].to_vec()
    };
    assert_eq!(turn("350", "absolute", "30"), [10.0, 30.0, 30.0]);
    assert_eq!(turn("0", "relative", "270"), [315.0, 270.0, 270.0]);
    assert_eq!(turn("0", "sequence", "135"), [135.0, 270.0, 270.0]);
    // Half turns.
    assert_eq!(turn("0", "absolute", "180"), [270.0, 180.0, 180.0]);
    assert_eq!(turn("180", "absolute", "0"), [270.0, 0.0, 0.0]);
    assert_eq!(turn("180", "absolute", "360"), [90.0, 0.0, 0.0]);
    assert_eq!(turn("180", "absolute", "720"), [90.0, 0.0, 0.0]);
}

#[test]
fn accel_sets_a_velocity_that_lasts() {
    let goals = "<horizontal>2</horizontal>".to_owned() + &typed("vertical", "sequence", "0.5");
    let moves: Vec<_> =
        life("0", &action(&change("accel", &goals, "2")), 6).iter().map(|bullet| bullet.moved).collect();
    assert_eq!(moves, [(0.0, -1.0), (1.0, -0.5), (2.0, 0.0), (2.0, 0.0), (2.0, 0.0)].map(Into::into));
}

#[test]
fn a_horizontal_file_turns_absolute_directions_and_accel() {
    let pushed = action(&change("accel", "<horizontal>2</horizontal><vertical>3</vertical>", "1"));
    let commands = fire(&direction("absolute", "90"), "") + &fire(&speed("absolute", "0"), &pushed);
    let fired = file_bullets(format!(r#"<bulletml type="horizontal">{}</bulletml>"#, top(&commands)), 4);
    assert_eq!(directions(&fired), [0.0, 180.0]);
    assert_near(fired[1].moved, 3.0, -2.0);
}

#[test]
fn several_actions_run_in_turn_with_references_last() {
    let shot = |value| fire(&speed("absolute", value), "");
    let actions = format!(r#"<actionRef label="last"/>{}{}"#, action(&shot("2")), action(&(shot("3") + &wait("5"))));
    let last = format!(r#"<action label="last">{}</action>"#, shot("4"));
    let fired = file_bullets(document(&(top(&fire("", &actions)) + &last)), 10);
    assert_eq!(speeds(&fired), [1.0, 2.0, 3.0, 4.0]);
    // The wait makes up the frame lost between the first two.
    assert_eq!(births(&fired, 10), [1, 2, 3, 7]);
}

#[test]
fn top_actions_share_the_emitter_but_not_their_previous_values() {
    let first = fire(&direction("absolute", "20"), "") + &change("changeSpeed", &speed("absolute", "2"), "1");
    let second = wait("4") + &fire(&direction("sequence", "5"), "");
    let others = format!(r#"<action label="top2">{second}</action><action label="stop">{SHOT}</action>"#);
    let fired = file_bullets(document(&(top(&first) + &others)), 5);
    assert_eq!(directions(&fired), [20.0, 180.0]);
    assert_near(fired[1].position, 192.0, 118.0);
}

#[test]
fn vanishing_lets_the_frame_finish() {
    let last_words = format!("<vanish/>{SHOT}{}{SHOT}", wait("1"));
    assert_eq!(births(&bullets(&fire("", &action(&last_words)), 9), 9), [2]);
    let other = format!(r#"<action label="top2">{}</action>"#, repeat("9", &(SHOT.to_owned() + &wait("1"))));
    assert_eq!(births(&file_bullets(document(&(top(&last_words) + &other)), 9), 9), [1, 1]);
}

#[test]
fn an_emitter_that_leaves_the_field_ends() {
    let commands = change("accel", "<horizontal>100</horizontal>", "1") + &repeat("9", &(wait("1") + SHOT));
    assert_eq!(play(compile(document(&top(&commands))).unwrap(), Options::default(), 20).world().field.fired(), 3);
}

#[test]
fn parameters_are_fixed_at_the_reference_and_inherited_in_place() {
    let shot = fire(&speed("absolute", "$1*10+$2"), "");
    let content = format!(
        r#"{}<action label="a">{shot}<fireRef label="f"/>{}{shot}</action>
        <fire label="f"><speed>$1+$2</speed><bulletRef label="b"><param>7</param></bulletRef></fire>
        <bullet label="b"><direction type="absolute">$1</direction></bullet>"#,
        top(&format!(r#"<actionRef label="a"><param>$rand</param></actionRef>{shot}"#)),
        fire(&speed("absolute", "0"), &action(&shot)),
    );
    let fired = file_bullets(document(&content), 2);
    let passed = speeds(&fired)[0];
    assert!(passed > 1.0 && passed < 11.0);
    assert_eq!(speeds(&fired), [passed, 2.0, 0.0, passed, 11.0, passed]);
    assert_eq!(directions(&fired)[1], 7.0);
}

#[test]
fn the_last_of_a_label_wins_and_kinds_do_not_clash() {
    let rest = r#"<bullet label="x"><speed>2</speed></bullet><bullet label="x"><speed>3</speed></bullet>
        <fire label="x"><bulletRef label="x"/></fire>"#;
    assert_eq!(speeds(&file_bullets(document(&(top(r#"<fireRef label="x"/>"#) + rest)), 1)), [3.0]);
}

#[test]
fn a_reference_to_a_top_or_nested_action_runs_just_that_and_returns() {
    let shot = |value| fire(&speed("absolute", value), "");
    let first = top(&format!(r#"<action label="inner">{}</action>{}"#, shot("2"), shot("3")));
    let second = format!(r#"<action label="top2"><actionRef label="top"/><actionRef label="inner"/>{SHOT}</action>"#);
    assert_eq!(speeds(&file_bullets(document(&(first + &second)), 1)), [2.0, 3.0, 2.0, 3.0, 2.0, 1.0]);
}

#[test]
fn a_recursion_that_waits_goes_on_for_ever() {
    let again = r#"<actionRef label="top"><param>$1+1</param></actionRef>"#;
    let commands = fire(&direction("absolute", "$1"), "") + &wait("1") + &repeat("2", again) + "<vanish/>";
    assert_eq!(directions(&bullets(&commands, 2_000)).last(), Some(&200.0));
}

#[test]
fn remainders_signs_and_exponents_work() {
    let commands = ["7%4", "+2", "1e1", "-(-2)", "$rank"].map(|value| fire(&speed("absolute", value), "")).concat();
    assert_eq!(speeds(&bullets(&commands, 1)), [3.0, 2.0, 10.0, 2.0, 0.5]);
}
