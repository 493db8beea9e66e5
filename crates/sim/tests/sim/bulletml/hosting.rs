//! BulletML in a game: sameness, looks, restarts, and running from Luau.

use std::collections::HashSet;

use tamayoke_sim::{Color, Handle, Motion, Outcome, Simd, Tuning};

use super::*;
use crate::support::{assert_near, rest, try_start};

/// Thousands of bullets that turn, brake, fall, split and vanish at random.
fn storm() -> BulletMl {
    let turning = change("changeDirection", &direction("relative", "90*$rand"), "20");
    let falling = fire("", &action(&change("accel", "<vertical>3*$rand</vertical>", "30")));
    let life = turning + &wait("$rand*40") + &change("changeSpeed", &speed("absolute", "0"), "9") + &wait("12");
    let seed = fire(&direction("absolute", "360*$rand"), &action(&(life + &falling + "<vanish/>")));
    compile(document(&top(&repeat("999", &(repeat("40", &(seed + &fire("", ""))) + &wait("1")))))).unwrap()
}

#[test]
fn only_the_seed_changes_the_result() {
    let hash = |seed, simd, bullets_per_job| {
        let options = Options { seed, tuning: Tuning { simd, bullets_per_job }, ..Options::default() };
        play(storm(), options, 120).world().hash()
    };
    let expected = hash(1, Simd::baseline(), usize::MAX);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for simd in [Some(Simd::best()), Simd::avx2()].into_iter().flatten() {
        assert_eq!(pool.install(|| hash(1, simd, 500)), expected);
    }
    assert_ne!(hash(2, Simd::baseline(), usize::MAX), expected);
}

#[test]
fn a_cloned_field_runs_on_by_itself() {
    let mut game = play(storm(), Options::default(), 50);
    let mut copy = game.world().field.clone();
    hold(&mut game, Input::default(), 50);
    rest(&mut copy, 50);
    assert_eq!((copy.hash(), copy.fired()), (game.world().field.hash(), game.world().field.fired()));
}

#[test]
fn bullets_keep_their_own_actions_as_their_neighbours_go() {
    let keeper = fire(&speed("absolute", "0"), &action(&(wait("20") + &fire(&speed("absolute", "$1"), ""))));
    let gone =
        fire(&speed("absolute", "0"), &action("<wait>$1%9</wait><vanish/>")) + &fire(&speed("absolute", "99"), "");
    let calls: String = (0..900).map(|n| format!(r#"<actionRef label="set"><param>{n}</param></actionRef>"#)).collect();
    let content = top(&calls) + &format!(r#"<action label="set">{}{keeper}</action>"#, repeat("2", &gone));
    let speeds: Vec<f32> = file_bullets(document(&content), 22)[900..].iter().map(|bullet| bullet.speed).collect();
    assert_eq!(speeds, (0..900).map(|n| n as f32).collect::<Vec<_>>());
}

#[test]
fn steering_a_bullet_ends_its_actions() {
    let doomed = document(&top(&repeat("2", &fire("", &action("<wait>5</wait><vanish/>")))));
    let mut game = play(compile(doomed).unwrap(), Options::default(), 2);
    game.world_mut().field.steer(Handle::single(1), &Motion::new().wait(9).speed(3.0)).unwrap();
    hold(&mut game, Input::default(), 20);
    assert_eq!(
        game.world().field.bullets().iter().map(|bullet| (bullet.id, bullet.speed)).collect::<Vec<_>>(),
        [(1, 3.0)]
    );
}

#[test]
fn rand_can_be_pinned_and_rank_comes_from_the_options() {
    let pattern = compile(document(&top(&fire(&speed("absolute", "$rand+$rank*4"), "")))).unwrap();
    let game = play(pattern, Options { rank: 1.0, rand: Some(0.25), ..Options::default() }, 1);
    assert_eq!(game.world().field.bullets()[0].speed, 4.25);
}

#[test]
fn looks_follow_label_and_generation() {
    let shot = |label| format!(r#"<fire><bulletRef label="{label}"/></fire>"#);
    let commands = ["a", "a", "b", "redSeed"].map(shot).concat();
    let kinds =
        format!(r#"<bullet label="a"/><bullet label="b"/><bullet label="redSeed">{}</bullet>"#, action(&shot("a")));
    let looks: Vec<_> =
        file_bullets(document(&(top(&commands) + &kinds)), 2).iter().map(|bullet| bullet.look).collect();
    assert_eq!(looks[0], looks[1]);
    assert_ne!(looks[0].shape, looks[2].shape);
    assert_eq!(looks[3].color, Color::parse("red").unwrap());
    assert_eq!(HashSet::from([0, 2, 4].map(|index| looks[index].color)).len(), 3);
}

#[test]
fn a_finished_pattern_ends_the_game_or_starts_again() {
    let pattern = compile(document(&top(&(fire(&speed("absolute", "9"), "") + &wait("100"))))).unwrap();
    let after = |looping, frames| {
        let game = play(pattern.clone(), Options { looping, ..Options::default() }, frames);
        (game.outcome(), game.world().field.fired())
    };
    assert_eq!([100, 300].map(|frames| after(false, frames)), [(Outcome::Playing, 1), (Outcome::Cleared, 1)]);
    assert_eq!(after(true, 300), (Outcome::Playing, 3));
}

#[test]
fn a_restart_waits_for_bullets_that_are_still_firing() {
    let seed = fire(&speed("absolute", "0"), &action(&(repeat("10", &(wait("30") + &fire("", ""))) + "<vanish/>")));
    let fired =
        |frames| play(compile(document(&top(&seed))).unwrap(), Options { looping: true, ..Options::default() }, frames);
    assert_eq!([370, 380].map(|frames| fired(frames).world().field.fired()), [11, 12]);
}

/// Runs a script beside `drip.xml`, which fires a bullet of speed `$rank` in each of 50 frames.
fn scripted(source: &str, frames: u32) -> Result<Game> {
    let drip = document(&top(&repeat("50", &(fire(&speed("absolute", "$rank"), "") + &wait("1")))));
    let (typo, late) = (document("\n<actoin/>"), document(&top("\n\n<wait>1/0</wait>")));
    let files = [("drip.xml", drip.as_bytes()), ("typo.xml", typo.as_bytes()), ("late.xml", late.as_bytes())];
    let mut game = try_start(source, &files, Options::default())?;
    (0..frames).try_for_each(|_| game.tick(Input::default()))?;
    Ok(game)
}

#[test]
fn a_script_runs_a_file_where_and_how_it_says() {
    let source = r#"
        bulletml("drip.xml")
        bulletml("drip.xml", { x = 50, y = 60, rank = 1 })
        enemy({ x = 300, y = 30, health = 9 }, function() bulletml("drip.xml") wait(99) end)"#;
    let game = scripted(source, 1).unwrap();
    let fired = game.world().field.bullets();
    assert_eq!(fired.iter().map(|bullet| bullet.speed).collect::<Vec<_>>(), [0.5, 1.0, 0.5]);
    for (bullet, (x, y)) in fired.iter().zip([(192.0, 112.0), (50.0, 60.0), (300.0, 30.0)]) {
        assert_near(bullet.position, x, y);
    }
    assert_eq!(game.file_name(fired[0].source).as_deref(), Some("drip.xml"));
}

#[test]
fn a_file_stops_firing_with_its_owner() {
    let fired = |source| scripted(source, 80).unwrap().world().field.fired();
    assert_eq!(fired(r#"bulletml("drip.xml")"#), 50);
    assert_eq!(fired(r#"local drip = bulletml("drip.xml") wait(7) drip:stop()"#), 7);
    assert_eq!(fired(r#"during(9, function() bulletml("drip.xml") end)"#), 9);
    assert_eq!(
        fired(r#"local e = enemy({ health = 9 }, function() bulletml("drip.xml") wait(99) end) wait(5) e:remove()"#),
        5
    );
}

#[test]
fn a_script_is_not_cleared_while_its_file_waits() {
    let late = document(&top(&(wait("30") + &fire("", ""))));
    let mut game = try_start(r#"bulletml("late.xml")"#, &[("late.xml", late.as_bytes())], Options::default()).unwrap();
    hold(&mut game, Input::default(), 40);
    assert_eq!((game.outcome(), game.world().field.len()), (Outcome::Playing, 1));
}

#[test]
fn errors_name_the_file_at_fault() {
    let cases = [
        (r#"bulletml("typo.xml")"#, "typo.xml:2: in <bulletml>: unknown element \"actoin\""),
        (r#"bulletml("late.xml")"#, "late.xml:3: this expression's value is not a finite number"),
        (r#"bulletml("none.xml")"#, "test.luau:1: cannot read \"none.xml\""),
        (r#"bulletml("../drip.xml")"#, "test.luau:1: \"../drip.xml\" is outside the pattern's folder"),
        (r#"bulletml("drip.xml", { rnak = 1 })"#, "test.luau:1: unknown field \"rnak\"; did you mean \"rank\"?"),
        (r#"bulletml("drip.xml", { rank = 2 })"#, "test.luau:1: rank must be from 0 to 1"),
    ];
    for (source, expected) in cases {
        let message = scripted(source, 2).err().expect("it should fail").to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
