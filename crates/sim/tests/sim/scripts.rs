//! Tasks, parameters, files and the sandbox. A failed `assert` in a script fails its test.

use std::cell::RefCell;
use std::rc::Rc;

use tamayoke_sim::{Game, Input, NoFiles, Options, Outcome, Script};

use crate::support::*;

/// Runs a script that must reach its end.
fn check(source: &str) {
    assert_eq!(run(&format!("{source}\nerase()"), 300).outcome(), Outcome::Cleared);
}

fn printed(source: &str, options: Options, frames: u32) -> String {
    let lines = Rc::new(RefCell::new(Vec::new()));
    let sink = Rc::clone(&lines);
    let script = Script::new("test.luau", source.as_bytes(), NoFiles)
        .on_print(move |line| sink.borrow_mut().push(line.replace('\t', ":")));
    hold(&mut Game::new(Rc::new(script), options).unwrap(), Input::default(), frames);
    lines.take().join(" ")
}

#[test]
fn tasks_run_in_the_order_they_began() {
    let source = "spawn(function() print('a', frame()) wait(2) print('a', frame()) end)
        spawn(function() wait() print('b', frame()) wait(0) print('b') wait(0.2) print('b', frame()) end)
        print('main') wait(2) print('main', frame())";
    assert_eq!(printed(source, Options::default(), 5), "main a:0 b:1 b main:2 a:2 b:2");
}

#[test]
fn a_task_takes_arguments() {
    let source = "spawn(function(a, b, c) wait(2) print(a, b, c, frame()) end, 'x', nil, atan2(-3, 0))";
    assert_eq!(printed(source, Options::default(), 5), "x:nil:-90:2");
}

#[test]
fn stopping_a_task_stops_what_it_spawned() {
    let source = "during(5, function() spawn(function() every(2, function(round) print(round, frame()) end) end) end) print('end', frame())";
    assert_eq!(printed(source, Options::default(), 20), "1:0 2:2 3:4 end:5");
}

#[test]
fn a_task_can_spawn_its_successor_for_ever() {
    let game = run("local function again() for _ = 1, 100 do end wait(1) spawn(again) end again()", 100_000);
    assert_eq!(game.outcome(), Outcome::Playing);
}

#[test]
fn a_bullets_task_fires_from_it_and_ends_with_it() {
    let source = "fire { x = 300, y = 50, angle = 0, speed = 30, task = function(me) every(2, function() print((me:position())) fire { speed = 0 } end) end }";
    assert_eq!(printed(source, Options::default(), 20), "300 360");
    assert_eq!(bullets(source, 20).iter().map(|bullet| bullet.position.x).collect::<Vec<_>>(), [300.0, 360.0]);
}

#[test]
fn handles_change_one_bullet_or_a_volley() {
    check(
        "local all = fire { ring(4), x = 100, y = 100, angle = 0, speed = 1 }
        wait(10)
        all:steer(motion:speed(0))
        all:get(1):remove()
        all:get(3):place(7, 8)
        wait(10)
        assert(all:count() == 3 and not all:get(1):alive() and all:get(1):position() == nil)
        assert(select(2, all:position()) == 110 and all:angle() == 90 and all:speed() == 0)
        assert(all:get(3):position() == 7 and bulletCount() == 3)",
    );
}

#[test]
fn randomness_follows_the_seed_alone() {
    let source = "print(random(0, 1), math.random(), math.random(6), math.random(-3, 3))";
    let draw = |seed| printed(source, Options { seed, ..Options::default() }, 0);
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
    check("local seen = {} for _ = 1, 200 do seen[math.random(3)] = true end assert(#seen == 3 and seen[0] == nil)");
}

#[test]
fn difficulty_interpolates() {
    let at = |rank| printed("print(rank, ranked(10, 20), ranked(0, 1, 5))", Options { rank, ..Options::default() }, 0);
    assert_eq!([0.0, 0.75, 1.0].map(at), ["0:10:0", "0.75:17.5:3", "1:20:5"]);
}

#[test]
fn parameters_take_values_as_people_type_them() {
    let source = "print(param('n', 3, { min = 1, max = 9, whole = true }), param('way', 'up', { 'up', 'down' }), param('on', false))";
    let with = |params: &[(&str, &str)]| Options {
        params: params.iter().map(|&(k, v)| (k.into(), v.into())).collect(),
        ..Options::default()
    };
    assert_eq!(printed(source, with(&[]), 0), "3:up:false");
    assert_eq!(printed(source, with(&[("n", "1"), ("N", " 7 "), ("way", "DOWN"), ("on", "Yes")]), 0), "7:down:true");
    for (name, value, message) in [
        ("n", "10", "test.luau:1: parameter \"n\": \"10\" is not a whole number from 1 to 9"),
        ("n", "2.5", "test.luau:1: parameter \"n\": \"2.5\" is not a whole number from 1 to 9"),
        ("way", "dwon", "test.luau:1: parameter \"way\": unknown choice \"dwon\"; did you mean \"down\"?"),
        ("wya", "up", "unknown parameter \"wya\"; did you mean \"way\"?"),
    ] {
        assert_eq!(try_start(source, &[], with(&[(name, value)])).err().unwrap().to_string(), message);
    }
}

#[test]
fn require_reads_beside_the_requiring_file_once() {
    let files: [(_, &[u8]); 2] = [("lib/a.luau", b"fire {} return require('../b') + 1"), ("b.luau", b"return 4")];
    let game =
        try_start("fire { ring(require('./lib/a') + require('lib\\\\a.luau')) }", &files, Options::default()).unwrap();
    let fired = game.world().field.bullets();
    assert_eq!(fired.len(), 11);
    assert_eq!([0, 1].map(|index| game.file_name(fired[index].source).unwrap()), ["lib/a.luau", "test.luau"]);
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let source = "-- 花火\nlocal text = [[a\nb]]\n\nfire { ring(#text) }\n";
    let utf16: Vec<u8> = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows, pasted) = (format!("\u{feff}{}", source.replace('\n', "\r\n")), source.replace(' ', "\u{a0}"));
    let padded = source.replace("]]", "]]\0");
    for saved in [windows.as_bytes(), pasted.as_bytes(), padded.as_bytes(), &utf16] {
        assert_eq!(try_start(saved, &[], Options::default()).unwrap().world().field.bullets(), bullets(source, 0));
    }
}

#[test]
fn nothing_outside_the_api_can_be_reached() {
    check(
        "for _, name in { 'io', 'os', 'debug', 'loadstring', 'load', 'dofile', 'getfenv', 'setfenv', 'coroutine', 'package', 'collectgarbage' } do
            assert(not pcall(function() return _G[name] end), name)
        end
        assert(not pcall(function() math.sin = print end) and not pcall(function() getmetatable('').__index = {} end))",
    );
}

#[test]
fn math_does_not_use_the_platforms_library() {
    // Libraries differ in the last digit of a few results in a hundred, and a fused `%` in most.
    let cases: [(_, fn(_) -> _); 5] = [
        ("math.sin(x) + math.exp(-x / 500)", |x| libm::sin(x) + libm::exp(-x / 500.0)),
        ("x ^ 1.7", |x| libm::pow(x, 1.7)),
        ("1.01 ^ x", |x| libm::pow(1.01, x)),
        ("math.log(x) + math.atan2(x, 7)", |x| libm::log(x) + libm::atan2(x, 7.0)),
        ("x % 0.1", |x| x - (x / 0.1).floor() * 0.1),
    ];
    for (formula, expected) in cases {
        let source = format!("for x = 1, 1000 do print(string.format('%.17g', {formula})) end");
        let found: Vec<f64> =
            printed(&source, Options::default(), 0).split(' ').map(|word| word.parse().unwrap()).collect();
        assert_eq!(found, (1..=1000).map(f64::from).map(expected).collect::<Vec<_>>(), "{formula}");
    }
    check("assert(math.pow(2, 10) == 1024 and math.log(8, 2) == 3 and math.abs(cos(780) - 0.5) < 1e-15)");
}

#[test]
fn a_table_keyed_by_objects_has_the_same_order_in_every_game() {
    let source = "local set, weak = {}, setmetatable({}, { __mode = 'k' })
        for index = 1, 6000 do
            set[({ {}, enemy {}, fire {}, function() return index end })[index % 4 + 1]] = index
            weak[table.create(100)] = index
            if index % 100 == 0 then wait(1) end
        end
        for _, each in { set, weak } do
            local order = {}
            for _, index in each do table.insert(order, index) end
            assert(each == weak or #order == 6000)
            fire { angle = #order, speed = 0 }
            for place = 1, 20 do fire { angle = order[place], speed = 0 } end
        end";
    // Alive together, they have different addresses; taking turns, they must not share a count.
    let mut games = [(); 3].map(|()| run(source, 0));
    (0..62).for_each(|_| games.iter_mut().for_each(|game| hold(game, Input::default(), 1)));
    assert_eq!(games.map(|game| game.world().hash()), [run(source, 62).world().hash(); 3]);
}

#[test]
fn images_keep_their_alpha_or_lose_a_key_colour() {
    let load = |file: Vec<u8>, options: &str| {
        let game =
            try_start(format!("fire {{ shape = image('a.png', {options}) }}"), &[("a.png", &file)], Options::default());
        game.map(|game| game.world().images[0].clone()).map_err(|error| error.message)
    };
    let painted = || png(2, 1, png::ColorType::Rgb, &[255, 255, 255, 237, 28, 36]);
    for key in ["{ key = 'White' }", "{ key = 'corner' }", "{ key = '#FFFFFF' }"] {
        assert_eq!(*load(painted(), key).unwrap().rgba, [0, 0, 0, 0, 237, 28, 36, 255]);
    }
    let soft_edge = png(3, 1, png::ColorType::Rgb, &[255, 255, 255, 255, 204, 204, 255, 0, 0]);
    assert_eq!(*load(soft_edge, "{ key = 'white' }").unwrap().rgba, [0, 0, 0, 0, 255, 0, 0, 51, 255, 0, 0, 255]);
    assert_eq!(*load(png(1, 1, png::ColorType::GrayscaleAlpha, &[90, 128]), "nil").unwrap().rgba, [90, 90, 90, 128]);
    assert_eq!(
        load(painted(), "{ key = 'magenta' }").unwrap_err(),
        "image \"a.png\": no pixel is #ff00ff; its top-left one, which key = \"corner\" takes, is #ffffff"
    );
    let stripes =
        load(png(512, 2, png::ColorType::Rgb, &[[255, 255, 255, 200, 0, 0]; 512].concat()), "{ key = 'white' }")
            .unwrap();
    assert_eq!((stripes.width, stripes.height, &stripes.rgba[..4]), (256, 1, &[200, 0, 0, 127][..]));
    assert!(load(b"GIF89a....".to_vec(), "nil").unwrap_err().contains("not a picture that can be read"));
}

#[test]
fn a_bullet_that_changes_into_an_image_does_not_tint_it() {
    let file = png(1, 1, png::ColorType::Rgb, &[0, 0, 255]);
    let source = "fire { color = 'red', motion = motion:look { shape = image('a.png') } }";
    let game = try_start(source, &[("a.png", &file)], Options::default()).unwrap();
    assert_eq!(game.world().field.bullets()[0].look.color.0, [255; 3]);
}

#[test]
fn whole_numbers_are_rounded_and_any_time_is_a_frame() {
    let source = "setup { lives = 2.9, bombs = 0.5, power = 1.9, continues = 1.4, extends = { 99.6 } }
        ship { guns = { { from = 1.6, to = 3.5, every = 2.7 } } }
        beginStage { number = 1.9 } boss { phases = 2.5 }
        fire { fan(2, 20), angle = 10, speed = 0, motion = motion:home(90, 0.4) }:get(1.9):remove()";
    let game = run(source, 3);
    let (world, rules, gun) = (game.world(), game.world().rules(), game.world().ship.guns[0]);
    assert_eq!((rules.lives, rules.bombs, rules.power, rules.continues, rules.extends[0]), (3, 1, 2, 1, 100));
    assert_eq!((gun.levels, gun.every), ([2, 4], 3));
    assert_eq!((world.stage.as_ref().unwrap().number, world.enemies()[0].phases_left), (2, 3));
    assert_eq!(world.field.bullets()[0].id, 0);
    assert_headings(&world.field.bullets(), &[90.0]);
}

#[test]
fn a_second_setup_keeps_what_it_does_not_name() {
    let game = start("setup { lives = 9, player = { x = 30, speed = 3 } } setup { title = 'Two' }");
    let rules = game.world().rules();
    assert_eq!((rules.lives, rules.start.x, rules.speed, &*rules.title), (9, 30.0, 3.0, "Two"));
}

#[test]
fn a_script_in_another_encoding_is_refused_with_its_line() {
    let error = |source: &[u8], other: &[u8]| {
        try_start(source, &[("other.luau", other)], Options::default()).err().map(|error| error.to_string())
    };
    let refusal = |place: &str| Some(format!("{place}: this line is not UTF-8; save the file in that encoding"));
    assert_eq!(error(b"\ncaption('Caf\xe9')", b""), refusal("test.luau:2"));
    assert_eq!(error(b"require('other')", b"\r\n\r\n-- \x92\x65\x96\x8b"), refusal("other.luau:3"));
}

#[test]
fn a_ships_script_is_refused_whatever_would_do_nothing() {
    for call in ["spawn(print)", "every(9, print)", "wait()", "fire {}", "setup {}", "print(rank)"] {
        let error = tamayoke_sim::Ship::from_luau("a.luau", format!("ship {{ name = 'A' }}\n{call}").as_bytes());
        assert!(error.unwrap_err().to_string().starts_with("a.luau:2: a ship's script only declares"), "{call}");
    }
    assert!(tamayoke_sim::Ship::from_luau("a.luau", b"ship { name = `A{math.floor(sin(90))}` }").is_ok());
}
