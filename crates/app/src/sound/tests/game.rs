use tamayoke_sim::{Event, Music, Outcome, Pong, Rules, Steer, World, vec2};

use crate::sound::{Cue, Track, ear::Ear, mixer::Wishes};

fn take_cues(wishes: &mut Wishes) -> Vec<Cue> {
    Cue::ALL.iter().copied().filter(|&cue| wishes.cues[cue as usize].take().is_some()).collect()
}

#[test]
fn a_thousand_events_are_one_cue_from_where_they_happened() {
    let (mut world, mut wishes) = (World::new(Rules::default(), 0), Wishes::default());
    world.events = vec![Event::Graze { position: vec2(0.0, 9.0) }; 1000];
    Ear::default().hear(&world, Outcome::Playing, &mut wishes);
    assert_eq!(wishes.cues[Cue::Graze as usize], Some(-0.6));
    assert_eq!(take_cues(&mut wishes), [Cue::Graze]);
}

#[test]
fn a_lost_game_sounds_once_and_a_retry_brings_the_music_back() {
    let (mut world, mut ear, mut wishes) = (World::new(Rules::default(), 0), Ear::default(), Wishes::default());
    (world.events, world.music) = (vec![Event::Miss { position: vec2(9.0, 9.0) }], Some(Music::Boss));
    ear.hear(&world, Outcome::GameOver, &mut wishes);
    assert_eq!((take_cues(&mut wishes), wishes.track), (vec![Cue::GameOver, Cue::Miss], None));
    wishes.track = Some(Track::Ending);
    ear.hear(&world, Outcome::GameOver, &mut wishes);
    assert_eq!((take_cues(&mut wishes), wishes.track), (vec![], Some(Track::Ending)));
    ear.hear(&world, Outcome::Playing, &mut wishes);
    assert_eq!(wishes.track, Some(Track::Boss));
}

#[test]
fn pong_sounds_its_paddles_walls_each_score_and_the_win() {
    let (mut pong, mut ear, mut wishes) = (Pong::new(false, 1).unwrap(), Ear::default(), Wishes::default());
    let mut cues = Vec::new();
    while pong.winner().is_none() {
        let right = if pong.world().frame() < 2000 { Steer::Computer } else { Steer::To(0.0) };
        pong.tick([Steer::Computer, right]).unwrap();
        ear.hear_pong(&pong, &mut wishes);
        cues.extend(take_cues(&mut wishes));
    }
    assert_eq!(wishes.track, Some(Track::Ending));
    let count = |wanted| cues.iter().filter(|&&cue| cue == wanted).count();
    assert!(count(Cue::Paddle) > 0 && count(Cue::Wall) > 0, "{cues:?}");
    assert_eq!((count(Cue::Score), count(Cue::Clear)), (pong.scores().iter().sum::<u32>() as usize, 1));
}
