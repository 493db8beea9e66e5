//! What wins a capture, and what ends with a phase or a task.

use tamayoke_sim::{Input, Options};

use crate::support::*;

const CARD: &str = "{ name = 'Card', survival = true, frames = 60 }";
const HIT: &str = "local x, y = player() fire { x = x, y = y, speed = 0, warmup = 0 }";

/// Captures and misses, with the bomb key pressed in frame `bomb`.
fn result(source: &str, bomb: u32) -> (usize, u32) {
    let mut game = start(source);
    (1..400).for_each(|frame| game.tick(Input { bomb: frame == bomb, ..Input::default() }).unwrap());
    (game.world().stats.captures(), game.world().player.misses)
}

#[test]
fn a_hit_in_any_frame_of_a_card_costs_the_capture() {
    for frames in [0, 47, 48, 54, 59] {
        let source = format!("phase(boss {{}}, {CARD}, function() wait({frames}) {HIT} end)");
        assert_eq!([result(&source, 0), result(&source, frames + 8)], [(0, 1), (0, 0)], "{frames}");
    }
    assert_eq!(result(&format!("phase(boss {{}}, {CARD}, function() end) {HIT}"), 0), (1, 1));
}

#[test]
fn a_bomb_costs_the_capture_of_any_card_that_it_runs_into() {
    for (kind, lasts) in [("wave", 70), ("paddle", 210)] {
        let after =
            |pause| format!("ship {{ bomb = '{kind}' }} wait({pause}) phase(boss {{}}, {CARD}, function() end)");
        assert_eq!([5, lasts - 1, lasts].map(|pause| result(&after(pause), 1).0), [0, 0, 1], "{kind}");
    }
}

#[test]
fn a_lost_game_captures_nothing() {
    assert_eq!(result(&format!("setup {{ lives = 1 }} {HIT} wait(30) phase(boss {{}}, {CARD}, print)"), 0), (0, 1));
}

#[test]
fn what_a_phase_made_ends_with_it_however_it_ends() {
    for ending in ["", "foe:defeat()", "foe:remove()"] {
        let source = format!(
            "local foe = boss {{}}
            local function familiar() enemy({{ x = 50 }}, function() every(1, function() fire {{}} end) end) end
            enemy {{ x = 1 }} paddle {{ x = 1 }}
            spawn(function() wait(5) enemy {{ x = 2 }} wait(25) {ending} end)
            phase(foe, {{ frames = 30 }}, function()
                familiar() paddle {{}}
                enemy({{}}, familiar)
                foe:spawn(familiar)
                fire {{ task = familiar }}
            end)
            foe:remove() erase()"
        );
        assert_eq!(run(&source, 29).world().enemies().len(), 8);
        let game = run(&source, 35);
        let (world, enemies) = (game.world(), game.world().enemies().iter().map(|enemy| enemy.position.x));
        assert_eq!(
            (enemies.collect(), world.field.paddles.len(), world.field.len()),
            (vec![1.0, 2.0], 1, 0),
            "{ending}"
        );
    }
}

#[test]
fn a_task_of_any_generation_stops_with_its_ancestors_and_no_others() {
    let source = "local tasks, alive = {}, {}
        local function generation(number)
            if number < 300 then tasks[number + 1] = spawn(generation, number + 1) end
            while number % 2 == 0 do alive[number] = frame() wait() end
        end
        tasks[1] = spawn(generation, 1)
        for _, number in { 299, 200, 201, 66, 65, 1 } do
            tasks[number] = tasks[number] or wait() or tasks[number]
            tasks[number]:stop()
            wait(2)
            local count = 0
            for _, seen in alive do count += if seen >= frame() - 1 then 1 else 0 end
            fire { angle = count, speed = 0 }
        end";
    assert_headings(&bullets(source, 20), &[149.0, 99.0, 99.0, 32.0, 32.0, 0.0]);
}

#[test]
fn a_task_can_spawn_its_successor_for_ever_and_still_be_stopped() {
    let source = "local count = 0
        local function again() count += 1 if count % 5000 == 0 then wait() end spawn(again) end
        during(40, again)
        local stopped = count wait(3) assert(count == stopped and count >= 200000) fire {}";
    assert_eq!(bullets(source, 44).len(), 1);
}

#[test]
fn tasks_that_have_ended_do_not_count_toward_the_limit() {
    for source in [
        "every(1, function() fire { ring(30000), motion = motion:wait(1):vanish(), task = function() wait(999) end } end)",
        "every(3, function() during(1, function() for _ = 1, 55000 do spawn(wait, 999) end end) end)",
    ] {
        let mut game = try_start(source, &[], Options::default()).unwrap();
        assert_eq!((0..12).try_for_each(|_| game.tick(Input::default())), Ok(()), "{source}");
    }
}
