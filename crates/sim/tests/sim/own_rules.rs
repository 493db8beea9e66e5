//! What a game can set, hear and show.

use tamayoke_sim::{Input, Options, Replay, Ship};

use crate::support::*;

#[test]
fn a_phases_rules_and_sprites_end_with_it_and_it_says_how_it_ended() {
    passes(
        "local foe, shown = boss {}, nil
        rules { windX = 0.5 }
        local ending = phase(foe, { name = 'A', frames = 10 }, function()
            rules { windX = -2 }
            shown = sprite { text = 'a' }
        end)
        local x = player()
        wait(10)
        assert(ending == 'timeout' and x < 180 and player() == x + 5 and not shown:alive())
        rules { captureScore = 500, timeScore = 0 }
        local ending, bonus = phase(foe, { name = 'B', health = 5 }, function() wait(5) foe:hurt(9) end)
        assert(ending == 'captured' and bonus == 500 and status().captures == 1)",
    );
}

#[test]
fn each_event_comes_once_with_what_it_happened_to() {
    let script = "local heard = {}
        local shot, foe = fire { aim = true, speed = 6 }, enemy { x = 20, y = 20 }
        for _, name in { 'graze', 'hit', 'miss', 'bomb', 'item', 'defeat' } do
            on(name, function(event)
                local what = event.item or (event.bullet == shot and 'shot') or (event.enemy == foe and 'foe')
                if what ~= 'power' and what ~= 'spark' then table.insert(heard, what and `{name} {what}` or name) end
            end)
        end
        wait(200) foe:defeat() dropItems { point = 1 } collectItems() wait(200)
        caption(table.concat(heard, ', '))";
    let mut game = start(script);
    hold(&mut game, Input::default(), 390);
    hold(&mut game, Input { bomb: true, ..Input::default() }, 11);
    assert_eq!(game.world().caption.as_ref().unwrap().text, "graze shot, hit shot, miss, defeat foe, item point, bomb");
}

#[test]
fn gifts_keep_within_their_limits() {
    passes(
        "wait() give { score = 70, lives = -9, bombs = 2, power = -1.5, shield = 30 }
        local now = status()
        assert(now.score == 70 and now.lives == 1 and now.bombs == 5 and now.power == 2.5 and now.shield == 30)
        movePlayer(-50, 100)
        assert(player() == 8)",
    );
}

#[test]
fn a_disarmed_and_halted_player_can_do_nothing() {
    let mut game = start("rules { pace = 0, canShoot = false, canBomb = false } wait(99)");
    hold(&mut game, Input { left: true, shoot: true, bomb: true, ..Input::default() }, 20);
    let world = game.world();
    assert_eq!((world.player.position, world.shots.len(), world.player.bombs), (PLAYER, 0, 3));
}

#[test]
fn a_ships_own_task_and_bomb_run_in_a_game_and_in_its_replay() {
    let ship = b"ship { name = 'Own', guns = {},
        bomb = function() give { score = 7000 } end,
        task = function() every(1, function() if select(2, button('special')) then shoot { damage = 5 } end end) end }";
    let options = Options { ship: Some(Ship::from_luau("own.luau", ship).unwrap().into()), ..Options::default() };
    let script = "enemy { x = 192, health = 99 } fire { x = 192, y = 350, speed = 0 } wait(999)";
    let mut game = try_start(script, &[], options).unwrap().recorded();
    hold(&mut game, Input { special: true, bomb: true, ..Input::default() }, 60);
    let world = game.world();
    assert_eq!((world.score, world.enemies()[0].health, world.field.len()), (7010, 94.0, 1));
    let replay = Replay::decode(&Replay::of(&game, "test").unwrap().encode().unwrap()).unwrap();
    assert_eq!(replay.verify().unwrap().world().score, 7010);
}

#[test]
fn a_sprite_eases_follows_and_fades() {
    let script = "local foe = enemy { x = 50, y = 50 }
        local tag = sprite { text = 'a', x = 0, y = 0 }
        tag:set({ x = 100 }, 20, 'linear')
        tag:follow(foe)
        foe:move(50, 80, 5)
        wait(15) tag:remove(5)";
    assert_eq!(run(script, 10).world().show.props[0].position.map(|it| it.at(10, 0.0).round()), [50.0, 30.0]);
    assert!(run(script, 22).world().show.props.is_empty());
}

#[test]
fn dialogue_waits_for_a_press_and_can_be_skipped() {
    let script = "local who = { name = 'A' }
        require('@game/kit').dialogue { { by = who, text = 'Hi' }, { by = who, text = 'Hé' } } caption('done')";
    let is_over_after = |input: Input, presses: u32| {
        let mut game = start(script);
        for _ in 0..presses {
            hold(&mut game, Input::default(), 20);
            hold(&mut game, input, 30);
        }
        assert_eq!(game.world().shots.is_empty(), game.world().caption.is_none() || !input.shoot);
        game.world().caption.is_some()
    };
    let (shoot, special) = (Input { shoot: true, ..Input::default() }, Input { special: true, ..Input::default() });
    let tries = [(Input::default(), 2), (shoot, 1), (shoot, 2), (special, 1)];
    assert_eq!(tries.map(|(input, presses)| is_over_after(input, presses)), [false, false, true, true]);
}

#[test]
fn a_mistake_says_what_to_write() {
    for (source, words) in [
        ("task(print)", "spawn"),
        ("fire { ring = 10 }", "ring(10)"),
        ("fire({}).angle = 10", ":apply(motion:face("),
        ("enemy({}).x = 10", ":move(x, y)"),
        ("rank = 1", "rank cannot be assigned"),
        ("fire({}):apply(motion:wait(5))", ":steer"),
        ("bullets { reach = 5 }", "near and reach"),
        ("rules { pace = -1 }", "pace"),
        ("sprite {}", "a figure or a text"),
        ("for index = 1, 4 do meter(`{index}`, {}) end", "more than 3 meters"),
    ] {
        let error = try_start(source, &[], Options::default()).err().unwrap();
        assert!(error.message.contains(words) && error.line == Some(1), "{source}: {error}");
    }
}

#[test]
fn an_error_is_traced_through_the_authors_files_and_never_to_the_kit_alone() {
    let files = [("lib.lua", &b"return function()\nfire { speed = 'x' }\nend"[..])];
    let error = try_start("local lib = require('./lib')\n\nlib()", &files, Options::default()).err().unwrap();
    assert_eq!(
        (error.file.as_deref(), error.line, &error.trace[..]),
        (Some("lib.lua"), Some(2), &["test.luau:3".into()][..])
    );

    let card =
        "\nreturn require('@game/kit').card { title = 'A', boss = { color = 'nope' }, seconds = 1, attack = print }";
    let error = try_start(card, &[], Options::default()).err().unwrap();
    assert_eq!((error.file.as_deref(), error.line), (Some("test.luau"), Some(2)), "{error}");
}
