//! Each kind of faulty script stops with its file, line and cause.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tamayoke_sim::{Error, Input, Options};

use crate::support::*;

fn play(source: &str, frames: u32) -> Result<(), Error> {
    let files: [(_, &[u8]); 3] = [
        ("broken.luau", b"\n\nlocal = 1"),
        ("loop.luau", b"require('loop')"),
        ("late.luau", b"return function()\nfire { speed = {} } end"),
    ];
    let mut game = try_start(source, &files, Options { invincible: true, ..Options::default() })?;
    (0..frames).try_for_each(|_| game.tick(Input::default()))
}

/// Each script is run on line 2.
#[track_caller]
fn refused(cases: &[(&str, &str)]) {
    let outcome = |source: &str| play(&format!("-- first line\n{source}"), 200).map_err(|error| error.to_string());
    let expected =
        |message: &str| if message.contains(".luau:") { message.into() } else { format!("test.luau:2: {message}") };
    let wrong: Vec<_> = cases
        .iter()
        .map(|(source, message)| (source, outcome(source), expected(message)))
        .filter(|(_, found, wanted)| found.as_ref().err() != Some(wanted))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn syntax_and_run_time_errors() {
    refused(&[
        ("fire {", "Expected identifier when parsing expression, got <eof>"),
        ("wait(5) local none = nil print(none.x)", "attempt to index nil with 'x'"),
        ("spawn(function() wait(9) error('mine') end)", "mine"),
        ("error('#7:1: elsewhere', 0)", "elsewhere"),
        ("local function deep() return 1 + deep() end deep()", "stack overflow"),
        (
            "require('broken')",
            "broken.luau:3: Expected identifier when parsing variable name, got '='\n  from test.luau:2",
        ),
        ("require('late')()", "late.luau:2: speed must be a number, not table\n  from test.luau:2"),
        ("require('loop')", "loop.luau:1: \"loop\" is required while it is still loading\n  from test.luau:2"),
        ("every(5)", "the body must be a function, not nil"),
        ("wait(1) setup { lives = 1 }", "setup must come before the first wait, bullet and paddle"),
    ]);
}

#[test]
fn misspellings_get_a_suggestion() {
    refused(&[
        ("fire { sped = 3 }", "unknown field \"sped\"; did you mean \"speed\"?"),
        ("fire { colour = 'red' }", "unknown field \"colour\"; did you mean \"color\"?"),
        ("fire { shape = 'kunia' }", "unknown shape \"kunia\"; did you mean \"kunai\"?"),
        ("fire { color = 'gray' }", "unknown colour \"gray\"; did you mean \"grey\"?"),
        ("fier {}", "unknown name \"fier\"; did you mean \"fire\"?"),
        ("yield()", "there is no \"yield\"; use wait() and spawn()"),
        ("os.time()", "there is no \"os\"; a pattern cannot reach files or the clock"),
        ("motion:trun(1)", "unknown method \"trun\"; did you mean \"turn\"?"),
        ("motion.turn(1)", "write :turn(…) with a colon, not a dot"),
        ("fire { ring }", "an entry without a name must be a formation, such as ring(12), not function"),
    ]);
}

#[test]
fn numbers_that_make_no_sense() {
    refused(&[
        ("fire { speed = 0 / 0 }", "speed must be a finite number, not NaN"),
        ("fire { x = math.huge }", "x must be a finite number, not inf"),
        ("motion:turn(-1 / 0)", "the rate must be a finite number, not -inf"),
        ("fire { speed = 1e300 }", "speed must be from -1000000 to 1000000, not 1e300"),
        ("wait(-1)", "a wait must be from 0 to 1000000000, not -1"),
        ("fire { ring('8') }", "ring's count must be a number, not string"),
        ("laser { speed = 0 }", "a flying laser needs a speed above 0; use a beam for one that stands"),
        ("laser { segments = 5000 }", "a laser has 1 to 2000 segments, and this one needs 5000"),
    ]);
}

#[test]
fn lists_that_would_lose_an_entry() {
    refused(&[
        ("param('a', 'b', table.create(101, 'b'))", "the list of choices may hold at most 100 entries"),
        ("setup { extends = { 5, nil, 9 } }", "extends must be a plain list, with no names and no gaps"),
        ("motion:bounce(1, { left = true })", "sides must be a plain list, with no names and no gaps"),
        ("ship { guns = { x = 5 } }", "guns must be a plain list, with no names and no gaps"),
    ]);
}

#[test]
fn the_kits_mistakes_are_the_callers() {
    let unknown = |name: &str, known: &str| format!("unknown field \"{name}\"; the choices are {known}");
    let attack = "attack, boss, drops, health, seconds, survival, title, x, y";
    let character = "backdrop, color, figure, music, name";
    refused(&[
        ("require('@game/kit').card { helth = 5 }", &unknown("helth", attack)),
        ("require('@game/kit').attack { attack = print, second = 5 }", &unknown("second", attack)),
        ("require('@game/kit').attack { attack = print }", "seconds must be a number, not nil"),
        ("require('@game/kit').card { attack = print, boss = { colour = 1 } }", &unknown("colour", character)),
        (
            "require('@game/kit').card { attack = print, drops = { lives = 1 } }",
            &unknown("lives", "bomb, life, point, power"),
        ),
        ("require('@game/kit').fight({ nmae = 'A' }, {})", &unknown("nmae", character)),
        (
            "require('@game/kit').stage { musik = 1 }",
            &unknown("musik", "backdrop, music, number, play, subtitle, title"),
        ),
    ]);
}

#[test]
fn files_outside_the_folder() {
    refused(&[
        ("require('../secret')", "\"../secret.luau\" is outside the pattern's folder"),
        ("require('lib/../../secret')", "\"lib/../../secret.luau\" is outside the pattern's folder"),
        ("image('/a.png')", "\"/a.png\" is outside the pattern's folder"),
        ("image('C:\\\\a.png')", "\"C:\\a.png\" is outside the pattern's folder"),
        ("require('absent')", "cannot read \"absent.luau\": entity not found"),
    ]);
}

#[test]
fn loops_that_never_wait() {
    let endless = "this frame never ends; does a loop here never wait()?";
    let slow = "this frame has spent over 4 seconds on large tables or strings";
    refused(&[
        ("while true do end", endless),
        ("while true do pcall(function() while true do end end) end", endless),
        ("while true do wait(0) end", endless),
        ("local list = {} while true do table.insert(list, 1, 0) end", slow),
        ("motion:loop(motion:rotate(1))", "this motion loop never waits; put a wait inside it"),
    ]);
}

#[test]
fn runaway_growth() {
    let crowded = "this takes the field past its limit of 10 million bullets";
    refused(&[
        ("fire { ring(1e5), ring(1e5) }", crowded),
        (
            "local m = motion for _ = 1, 9 do m = motion:wait(1):split { ring(30), motion = m } end fire { motion = m }",
            crowded,
        ),
        (
            "local m = motion while true do m = motion:split { motion = m } end",
            "bullets fire one another for more than 64 generations",
        ),
        (
            "local function fork() spawn(fork) spawn(fork) wait(999) end fork()",
            "there are more than 100000 tasks at once",
        ),
        (
            "local all = {} while true do table.insert(all, table.create(1e5, 0)) wait(0) end",
            "the script uses more than 256 MiB of memory",
        ),
        ("local text = 'x' while true do text ..= text end", "the script uses more than 256 MiB of memory"),
    ]);
}

#[test]
fn a_failed_game_keeps_its_error_and_stands_still() {
    let mut game = start("fire {} wait(2) error('late')");
    let errors: Vec<_> = (0..4).map(|_| game.tick(Input::default()).err().map(|error| error.message)).collect();
    assert_eq!(errors, [None, Some("late".into()), Some("late".into()), Some("late".into())]);
    assert_eq!(game.world().frame(), 2);
}

fn any_value() -> impl Strategy<Value = &'static str> {
    let values = "nil 0 1 -1 0.5 2 7 1e-30 999 1e6 -1e6 1e18 0/0 true 'red' '' {} print motion ring(3) motion:wait(2)";
    prop::sample::select(values.split(' ').collect::<Vec<_>>())
}

fn any_call() -> impl Strategy<Value = String> {
    let words = |text: &'static str| prop::sample::select(text.split(' ').collect::<Vec<_>>());
    let arguments = || prop::collection::vec(any_value(), 0..4).prop_map(|values| values.join(", "));
    let key = words(
        "x y angle speed size width length segments motion hitbox margin offset scaleX radius sweep warn health thickness",
    );
    let table = prop::collection::vec((key, any_value()), 0..3)
        .prop_map(|pairs| pairs.iter().map(|(k, v)| format!("{k} = {v},")).collect::<String>());
    let step = words(
        "wait speed accelerate ease brake scatter aim home turn wave gravity orbit wrap bounce split expire loop look",
    );
    prop_oneof![
        (words("fire laser beam erase enemy boss paddle setup"), table)
            .prop_map(|(name, table)| format!("{name} {{ {table} }}")),
        (words("fire laser"), step, arguments())
            .prop_map(|(name, step, args)| format!("{name} {{ motion = motion:{step}({args}) }}")),
        (words("fan stack line polygon rose spread"), arguments())
            .prop_map(|(name, args)| format!("fire {{ {name}({args}) }}")),
        (words("random ranked hsv param image every during phase wait math.random"), arguments())
            .prop_map(|(name, args)| format!("{name}({args})")),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_arguments_give_finite_bullets_or_an_error_with_its_line(call in any_call()) {
        match try_start(&call, &[], Options::default()).and_then(|mut game| (0..4).try_for_each(|_| game.tick(Input::default())).map(|()| game)) {
            Ok(game) => game.world().field.for_each(|bullet| assert!(bullet.position.is_finite() && bullet.look.size.is_finite())),
            Err(error) => prop_assert!(error.to_string().starts_with("test.luau:1: "), "{}", error),
        }
    }
}
