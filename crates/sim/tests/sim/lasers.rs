use tamayoke_sim::{Form, Input, Target, vec2};

use crate::support::*;

const CURVED: &str = "laser { x = 60, y = 60, angle = 0, speed = 4, segments = 60, motion = motion:turn(1.5) }";

#[test]
fn a_straight_laser_has_its_length_and_segments() {
    for segments in [3, 50, 500] {
        let chain =
            bullets(&format!("laser {{ x = 100, y = 10, speed = 5, length = 150, segments = {segments} }}"), 40);
        assert_eq!(chain.len(), segments);
        let half = 75.0 / segments as f32;
        assert_near(chain[0].position, 100.0, 210.0 - half);
        assert_near(chain[segments - 1].position, 100.0, 60.0 + half);
    }
}

#[test]
fn a_laser_tapers_at_both_ends() {
    let widths: Vec<f32> = bullets(CURVED, 70).iter().map(|segment| segment.look.size).collect();
    assert!(widths[0] < 6.0 && widths[0] == widths[59] && widths[30] == 16.0, "{widths:?}");
}

#[test]
fn a_homing_lasers_body_retraces_its_head_while_the_player_moves() {
    let mut game = start(
        "laser { x = 50, y = 50, angle = 0, speed = 3, segments = 40, motion = motion:scatter(60):home(3, 200) }",
    );
    let mut head = vec![game.world().field.bullets()[0].position];
    for frame in 0..80 {
        hold(&mut game, Input { left: frame % 30 < 20, right: frame % 30 >= 20, ..Input::default() }, 1);
        head.insert(0, game.world().field.bullets()[0].position);
    }
    let body: Vec<_> = game.world().field.bullets().iter().map(|segment| segment.position).collect();
    assert_eq!(body, head[..40]);
}

#[test]
fn nothing_slips_between_segments() {
    let thin_and_fast = [
        "laser { x = 20, y = 200, angle = -20, speed = 15, segments = 20, width = 1, warmup = 0, motion = motion:turn(2) }",
        "laser { x = 20, y = 200, angle = 0, speed = 15, length = 300, segments = 3, width = 1, warmup = 0 }",
        "beam { x = 20, y = 200, angle = 0, width = 1, warn = 0, sweep = 0.1 }",
    ];
    for source in thin_and_fast {
        let field = run(source, 19).world().field.clone();
        for step in 0..500 {
            let x = 50.0 + step as f32 * 0.5;
            let crossing = Target { from: vec2(x, 120.0), to: vec2(x, 280.0), hit_radius: 0.0, graze_radius: 0.0 };
            assert!(field.clone().tick(crossing).unwrap().hit.is_some(), "{source} has a gap at {x}");
        }
    }
}

#[test]
fn an_ellipse_cuts_a_laser_and_both_ends_fly_on_unchanged() {
    let cut = format!("{CURVED} wait(70) erase {{ x = 190, y = 130, radiusX = 60, radiusY = 20, angle = 0 }}");
    let (whole, pieces) = (bullets(CURVED, 85), bullets(&cut, 85));
    let gaps = pieces.windows(2).filter(|pair| pair[1].id != pair[0].id + 1).count();
    assert_eq!((gaps, pieces[0].id, pieces[pieces.len() - 1].id), (1, 0, 59));
    assert!(pieces.iter().all(|piece| piece.position == whole[piece.id as usize].position));
}

#[test]
fn a_bomb_erases_only_the_segments_inside_it() {
    let source = "laser { x = 0, y = 260, angle = 0, speed = 384, length = 384, segments = 96 }";
    let slow = "beam { x = 0, y = 260, angle = 0, length = 384, warn = 500 }";
    assert_eq!(bullets(source, 1).len(), 96);
    let mut game = start(slow);
    hold(&mut game, Input { bomb: true, ..Input::default() }, 80);
    let expected: Vec<_> =
        bullets(slow, 0).iter().map(|it| it.position).filter(|it| it.distance(PLAYER) >= 160.0).collect();
    assert_eq!(game.world().field.bullets().iter().map(|it| it.position).collect::<Vec<_>>(), expected);
    assert_eq!(expected.len(), 58);
}

#[test]
fn a_beam_warns_then_kills_then_goes() {
    let mut field = run("beam { x = 192, y = 100, warn = 30, hold = 20 }", 0).world().field.clone();
    assert!(field.bullets().iter().all(|segment| segment.form == Form::Beam));
    let lethal: Vec<u32> = (1..=70).filter(|_| field.tick(Target::at(PLAYER)).unwrap().hit.is_some()).collect();
    assert_eq!(lethal, (31..=50).collect::<Vec<_>>());
    assert!(field.is_empty());
}

#[test]
fn a_sweeping_beam_stays_straight() {
    let beam = bullets("beam { x = 192, y = 100, angle = 0, length = 400, warn = 10, hold = 100, sweep = 1 }", 100);
    assert!(beam.iter().all(|segment| (segment.position.x - 192.0).abs() < 0.02));
    assert_near(beam[99].position, 192.0, 498.0);
}
