use std::rc::Rc;

use tamayoke_sim::{Event, Game, Name, NoFiles, Outcome, Pong, Rules, Script, Steer, World, vec2};

use super::{RATE, level, record};
use crate::sound::event_sounds::EventSounds;
use crate::sound::mixer::Requests;
use crate::sound::{Cue, Sound};

fn named(name: &str) -> Option<Name> {
    Name::new(name).ok()
}

fn take_cues(requests: &mut Requests) -> Vec<Cue> {
    Cue::ALL.iter().copied().filter(|&cue| requests.cues[cue as usize].take().is_some()).collect()
}

#[test]
fn a_thousand_events_are_one_cue_from_where_they_happened() {
    let (mut world, mut requests) = (World::new(Rules::default(), 0), Requests::default());
    world.events = vec![Event::Graze { position: vec2(0.0, 9.0) }; 1000];
    EventSounds::default().hear(&world, Outcome::Playing, &mut requests);
    assert_eq!(requests.cues[Cue::Graze as usize], Some(-0.6));
    assert_eq!(take_cues(&mut requests), [Cue::Graze]);
}

#[test]
fn a_scripts_sound_is_as_loud_as_it_asks_and_from_its_side() {
    let heard = |options: &str| {
        let source = format!("scenery {{ music = false }} sound('bomb', {{ {options} }}) wait(9)");
        let script = Rc::new(Script::new("test.luau", source.as_bytes(), NoFiles));
        let (mut game, sound) = (Game::new(script, Default::default()).unwrap(), Sound::default());
        let mut mixer = sound.mixer(RATE);
        game.tick(Default::default()).unwrap();
        sound.hear(&game);
        record(&mut mixer, 0.3)
    };
    let [full, half] = ["", "volume = 0.5"].map(|options| level(&heard(options)));
    assert!(full > -40.0 && (full - half - 6.0).abs() < 1.0, "{full} {half}");
    let [left, right] = [0, 1].map(|side| level(&Vec::from_iter(heard("x = 0").iter().map(|frame| [frame[side]; 2]))));
    assert!(left > right + 2.0, "{left} {right}");
}

#[test]
fn a_lost_game_sounds_once_and_a_retry_brings_the_music_back() {
    let (mut world, mut event_sounds, mut requests) =
        (World::new(Rules::default(), 0), EventSounds::default(), Requests::default());
    (world.events, world.music) = (vec![Event::Miss { position: vec2(9.0, 9.0) }], named("boss"));
    event_sounds.hear(&world, Outcome::GameOver, &mut requests);
    assert_eq!((take_cues(&mut requests), requests.track), (vec![Cue::GameOver, Cue::Miss], None));
    requests.track = named("ending");
    event_sounds.hear(&world, Outcome::GameOver, &mut requests);
    assert_eq!((take_cues(&mut requests), requests.track), (vec![], named("ending")));
    event_sounds.hear(&world, Outcome::Playing, &mut requests);
    assert_eq!(requests.track, named("boss"));
}

#[test]
fn pong_sounds_its_paddles_walls_each_score_and_the_win() {
    let (mut pong, mut event_sounds, mut requests) =
        (Pong::new(false, 1).unwrap(), EventSounds::default(), Requests::default());
    let mut cues = Vec::new();
    while pong.winner().is_none() {
        let right = if pong.world().frame() < 2000 { Steer::Computer } else { Steer::To(0.0) };
        pong.tick([Steer::Computer, right]).unwrap();
        event_sounds.hear_pong(&pong, &mut requests);
        cues.extend(take_cues(&mut requests));
    }
    assert_eq!(requests.track, named("ending"));
    let count = |wanted| cues.iter().filter(|&&cue| cue == wanted).count();
    assert!(count(Cue::Paddle) > 0 && count(Cue::Wall) > 0, "{cues:?}");
    assert_eq!((count(Cue::Score), count(Cue::Clear)), (pong.scores().iter().sum::<u32>() as usize, 1));
}
