use tamayoke_sim::{Game, Input, Options, Outcome};

use crate::support::*;

fn start_with(main: &str, next: &str) -> tamayoke_sim::Result<Game> {
    try_start(main, &[("next.luau", next.as_bytes())], Options { invincible: true, ..Options::default() })
}

#[test]
fn the_world_and_the_value_carry_over_and_tasks_and_variables_do_not() {
    let main = "setup { lives = 7 } left = 1 paddle {}
        every(1, function() fire { speed = 0 } end)
        wait(2)
        proceedTo('./next', { gauge = 0.5, names = { 'a', 'b' }, [true] = false })";
    let next = "return function(carried)
        assert(carried.gauge == 0.5 and table.concat(carried.names) == 'ab' and carried[true] == false)
        assert(frame() == 3 and status().lives == 7 and not pcall(function() return left end))
        wait(5)
        assert(bulletCount() == 3)
        erase()
    end";
    let mut game = start_with(main, next).unwrap();
    hold(&mut game, Input::default(), 300);
    assert_eq!((game.outcome(), game.world().field.paddles.len()), (Outcome::Cleared, 0));
}

#[test]
fn a_game_can_be_copied_just_where_it_proceeds_and_the_copy_plays_on_alike() {
    let next = "every(2, function() fire { angle = random(0, 360), motion = motion:wait(9):scatter(90) } end)";
    let mut game = start_with("require('./next') wait(20) proceedTo('./next')", next).unwrap();
    let mut copies = Vec::new();
    for _ in 0..60 {
        copies.extend(game.checkpoint());
        game.tick(Input::default()).unwrap();
    }
    let [copy] = &mut copies[..] else { panic!("{} copies", copies.len()) };
    hold(copy, Input::default(), 40);
    assert_eq!((copy.ticks(), copy.world().hash()), (60, game.world().hash()));

    let mut still = game.still();
    assert!(still.tick(Input::default()).is_err() && still.checkpoint().is_none());
    assert_eq!(still.world().hash(), game.world().hash());
}

#[test]
fn what_cannot_be_carried_is_refused_at_its_line() {
    for (call, message) in [
        ("proceedTo('./next', { print })", "must be numbers, strings, booleans and tables, not function"),
        ("local loop = {} loop[1] = loop proceedTo('./next', loop)", "nested 16 deep"),
        ("proceedTo('./next', table.create(20000, 0))", "10000 values"),
        ("proceedTo('./next', setmetatable({}, {}))", "metatable"),
        ("proceedTo('./next') proceedTo('./next')", "already"),
        ("proceedTo('./missing')", "missing.luau"),
    ] {
        let error = start_with(&format!("\n{call}"), "").err().unwrap();
        assert!(error.message.contains(message) && error.line == Some(2), "{error}");
    }
}

#[test]
fn a_fault_in_the_next_file_names_that_file() {
    for next in ["\n\nfire {{", "\n\nerror('no')"] {
        let error = start_with("proceedTo('./next')", next).unwrap().tick(Input::default()).unwrap_err();
        assert_eq!((error.file.as_deref(), error.line), (Some("next.luau"), Some(3)), "{error}");
    }
}
