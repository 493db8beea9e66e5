//! Changing bullets, lasers and enemies after they have appeared.

use crate::support::*;

#[test]
fn a_selection_takes_by_area_tag_and_nearness_and_includes_children() {
    passes(
        "fire { line(10, 20), y = 100, speed = 0, tag = 'row' }
        fire { y = 300, speed = 0, motion = motion:split { ring(5), speed = 0, tag = 'child', sturdy = true } }
        wait(2)
        assert(bullets():count() == 15 and bullets { tag = 'child' }:count() == 5)
        assert(bullets { tag = 'other' }:count() == 0 and bullets { sturdy = false }:count() == 10)
        local middle = bullets { x = 192, y = 100, radius = 15 }
        assert(middle:count() == 2 and bullets { near = middle, reach = 21 }:count() == 2)
        assert(bullets():erase() == 10 and erase { radius = 999 } == 0 and erase() == 5)",
    );
}

#[test]
fn nearness_agrees_with_measuring_every_pair() {
    passes(
        "for _ = 1, 30 do
            local reach, some = random(0, 60), fire { spread(20, 360, 3), speed = 4, margin = 999 }
            local rest = fire { spread(200, 360, 5), x = random(0, 384), speed = 3, margin = 999 }
            wait(random(1, 40))
            local xs, ys = some:positions()
            local restXs, restYs = rest:positions()
            local count = 0
            for i, x in restXs do
                for j in xs do
                    if (x - xs[j]) ^ 2 + (restYs[i] - ys[j]) ^ 2 <= reach ^ 2 then count += 1 break end
                end
            end
            assert(bullets { near = some, reach = reach }:count() == count)
            bullets():remove()
        end",
    );
}

#[test]
fn a_pause_only_delays_any_motion() {
    let motions = [
        "turn(2)",
        "gravity(0.01, 0.02)",
        "orbit(2, 150, 150)",
        "wave(40, 30)",
        "ease(0.2, 30):wait(5):speed(2)",
        "home(2, 40)",
        "accelerate(0.05, 3):bounce()",
        "wait(25):split { ring(3) }",
    ];
    for (fire, motion) in ["fire", "laser"].into_iter().flat_map(|fire| motions.map(|motion| (fire, motion))) {
        let start = format!("{fire} {{ ring(3), speed = 1.5, margin = 500, motion = motion:{motion} }} wait(20)");
        let start = start.replace("laser {", "laser { segments = 10,");
        let paused = bullets(&format!("{start} local all = bullets() all:pause() wait(17) all:resume()"), 77);
        let plain = bullets(&start, 60);
        assert!(!plain.is_empty() && paused.len() == plain.len(), "{fire} {motion}");
        for (paused, plain) in paused.iter().zip(plain) {
            assert!(paused.position.distance(plain.position) < 0.02, "{fire} {motion}: {paused:?} {plain:?}");
        }
    }
}

#[test]
fn a_look_keeps_the_motion_and_coasting_keeps_the_true_velocity() {
    passes(
        "local ball = fire { angle = 0, speed = 1, motion = motion:gravity(0, 0.1):wait(30):vanish() }
        wait(10)
        ball:apply(motion:look { color = 'blue' }:coast())
        local x, y = ball:velocity()
        assert(math.abs(x - 1) < 0.01 and math.abs(y - 1) < 0.11, y)
        ball:apply(motion:scaleSpeed(2))
        wait(5)
        local _, later = ball:velocity()
        assert(math.abs(later - 2 * y) < 0.01)
        wait(20)
        assert(not ball:alive() and ball:position() == nil)",
    );
}

#[test]
fn a_shape_turns_scales_and_moves_whole() {
    let script = "fire { x = 110, y = 100, angle = 0, speed = 0 }
        :transform { x = 100, y = 100, rotate = 90, scale = 3, moveX = 5 }";
    let found = bullets(script, 1);
    assert_near(found[0].position, 105.0, 130.0);
    assert_headings(&found, &[90.0]);
}

#[test]
fn a_beam_rides_on_an_enemy_and_fades_with_it() {
    passes(
        "local bearer = enemy { x = 100, y = 50 }
        local ray = beam { x = 100, y = 50, warn = 0, hold = 500 }
        ray:follow(bearer)
        bearer:move(200, 50, 20)
        wait(25)
        for _, x in ray:positions() do assert(math.abs(x - 200) < 0.01) end
        bearer:remove()
        wait(20)
        assert(not ray:alive())",
    );
}

#[test]
fn a_steered_lasers_body_follows_its_head() {
    let script = "local ray = laser { x = 50, y = 50, angle = 0, speed = 4, length = 120, motion = motion:turn(0.001) }
        wait(20) ray:steer(motion:face(90))";
    let found = bullets(script, 35);
    let corner = found.iter().map(|link| link.position.x).fold(0.0, f32::max);
    assert!(found.iter().any(|link| link.position.y > 100.0) && found.iter().any(|link| link.position.x < 90.0));
    assert!(found.iter().all(|link| link.position.y < 50.5 || corner - link.position.x < 0.5), "{found:?}");
}

#[test]
fn a_chain_runs_along_a_laser_and_stops_at_a_gap_or_a_sturdy_bullet() {
    passes(
        "local kit = require('@game/kit')
        beam { x = 0, y = 50, angle = 0, length = 200, warn = 0, hold = 9999 }
        local segments = bulletCount()
        fire { x = 205, y = 50, speed = 0, sturdy = true }
        fire { x = 300, y = 50, speed = 0 }
        local seen = 0
        local count, generations = kit.chain {
            from = bullets { x = 0, y = 50, radius = 5 }, reach = 10, frames = 1,
            each = function(burning) seen += burning:count() end,
        }
        assert(count == segments and seen == count and generations > 10 and bulletCount() == 2)",
    );
}

#[test]
fn harmless_bullets_and_untouchable_enemies_pass_through_the_player() {
    for (thing, misses) in [
        ("fire { aim = true, speed = 6, harmless = true }", 0),
        ("fire { aim = true, speed = 6 }", 1),
        ("enemy { x = 192, y = 400, touchable = false }", 0),
        ("enemy { x = 192, y = 400 }", 1),
    ] {
        let mut game = start(&format!("{thing} wait(999)"));
        hold(&mut game, Default::default(), 120);
        assert_eq!(game.world().player.misses, misses, "{thing}");
    }
}

#[test]
fn armour_and_followers() {
    passes(
        "local chief = enemy { x = 100, y = 100, health = 100, damageRate = 0.5 }
        local ghost = enemy { x = 120, y = 100, health = 100, shootable = false }
        ghost:follow(chief)
        assert(damage { amount = 20 } == 1 and chief:health() == 90 and ghost:health() == 100)
        chief:set { damageRate = 2 }
        chief:hurt(10)
        chief:move(150, 130, 10)
        wait(12)
        local x, y = ghost:position()
        assert(chief:health() == 70 and math.abs(x - 170) < 0.01 and math.abs(y - 130) < 0.01)
        chief:defeat()
        wait(2)
        assert(not ghost:alive())",
    );
}

#[test]
fn handles_of_one_bullet_are_equal() {
    passes(
        "local two = fire { line(2, 100), speed = 0 }
        local x, y = two:position()
        assert(two:get(1) == two:get(1) and two:get(1) ~= two:get(2))
        assert(bullets { x = x, y = y, radius = 1 } == two:get(1) and bullets() == two)",
    );
}
