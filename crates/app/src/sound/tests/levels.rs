use super::{RATE, decibels, level, peak, play, record, strength};
use crate::pack;
use crate::sound::mixer::CEILING;
use crate::sound::player::{Piece, Source};
use crate::sound::score::Score;
use crate::sound::voice::BLOCK;
use crate::sound::{Cue, Sound, library};

fn length(piece: &Piece) -> f64 {
    let Source::Notes(phrase) = &piece.source else { panic!("it is a recording") };
    phrase.seconds
}

fn cue_seconds(cue: Cue) -> f64 {
    length(&library::read_effects(&pack::current().media())[cue.name()])
}

#[test]
fn every_track_is_as_loud_as_the_others_and_loops_cleanly() {
    let media = pack::current().media();
    let tracks = Vec::from_iter(media.music.iter().filter(|(name, file)| **name == file.name()));
    assert!(tracks.len() >= 9);
    for (name, file) in tracks {
        let (mut seconds, sound) = (0.0, Sound::default());
        library::read_music(file, |piece| seconds = length(&piece));
        sound.music(Some(name));
        let frames = record(&mut sound.mixer(RATE), seconds + 2.0);
        let (whole, again) = frames.split_at((seconds * f64::from(RATE)) as usize);
        let offset =
            whole.as_flattened().iter().map(|&sample| f64::from(sample)).sum::<f64>() / (2 * whole.len()) as f64;
        let steps = |frames: &[[f32; 2]]| -> Vec<_> {
            frames.windows(2).map(|pair| [0, 1].map(|side| pair[1][side] - pair[0][side])).collect()
        };
        let seam = peak(&steps(&frames[whole.len() - 2 * BLOCK..whole.len() + 2 * BLOCK]));
        let (loudness, highest) = (level(whole), peak(whole));
        println!("{name:8}{seconds:5.0} s, level {loudness:.1} dB, peak {highest:.1} dB, offset {offset:.5}");

        assert!(seconds >= 60.0, "{name} lasts {seconds} s");
        assert!((-23.0..-21.0).contains(&loudness), "{name} is at {loudness} dB");
        assert!(highest < decibels(CEILING) - 1.0, "{name} leans on the limiter, at {highest} dB");
        assert!(offset.abs() < 1e-3, "{name} has an offset of {offset}");
        assert!(seam < peak(&steps(whole)), "{name}'s seam is its sharpest step");
        assert!((level(again) - level(&whole[..again.len()])).abs() < 1.5, "{name} does not start again");
        let quietest = whole.as_chunks::<{ RATE as usize / 2 }>().0.iter().map(|half| level(half)).fold(0.0, f32::min);
        assert!(quietest > -40.0, "{name} has a gap, at {quietest} dB");
    }
}

#[test]
fn every_cue_is_heard_and_then_over() {
    for &cue in Cue::ALL {
        let (name, sound) = (cue.name(), Sound::default());
        let mut mixer = sound.mixer(RATE);
        sound.play(cue);
        let highest = peak(&record(&mut mixer, cue_seconds(cue) + 0.2));
        println!("{name:14}peak {highest:.1} dB");
        assert!((-36.0..-2.0).contains(&highest), "{name} peaks at {highest} dB");
        record(&mut mixer, 5.0);
        assert!(peak(&record(&mut mixer, 0.1)) < -55.0, "{name} rings on");
    }
}

fn loop_of(text: &str, seconds: usize) -> Vec<[f32; 2]> {
    play(Source::Notes(Score::parse("test.score", text).unwrap().whole.into()), seconds)
}

#[test]
fn a_loop_sounds_exactly_like_playing_the_piece_again() {
    let piece = "tempo 253\npart b bell 0 0 C4\npart f flute 0 0 C4\nsection a\nb: . . . A4\nf: C5 E5\n";
    let (looped, repeated) = (loop_of(&format!("{piece}play a"), 2), loop_of(&format!("{piece}play a a a"), 2));
    assert!(strength(&looped[RATE as usize..][..4000], 440.0) > -20.0, "the last note rings over the seam");
    assert!(looped == repeated);
}

#[test]
fn notes_are_in_tune_and_overtones_do_not_alias() {
    // A7 is 3,520 Hz. Its fifth and seventh harmonics would fold back to 6,400 and 640 Hz.
    let frames = &loop_of("part b blip 0 0 C4\nsection a\nb: A7\nplay a", 1)[..4000];
    assert!(strength(frames, 3520.0) > strength(frames, 3530.0).max(strength(frames, 3510.0)) + 6.0);
    assert!(strength(frames, 10_560.0) > -25.0);
    assert!(strength(frames, 6400.0).max(strength(frames, 640.0)) < -80.0);
}

#[test]
fn every_cue_on_every_tick_stays_under_the_ceiling() {
    let sound = Sound::default();
    let mut mixer = sound.mixer(RATE);
    sound.music(Some("final"));
    for _ in 0..120 {
        for &cue in Cue::ALL {
            sound.play_at(cue, if cue == Cue::Bomb { f32::NAN } else { 9.0 });
        }
        assert!(peak(&record(&mut mixer, 1.0 / 60.0)) <= decibels(CEILING) + 0.001);
    }
}

#[test]
fn a_cue_is_not_repeated_before_its_bars_are_over() {
    let played = |times: usize| {
        let sound = Sound::default();
        let mut mixer = sound.mixer(RATE);
        let ticks = (0..30).flat_map(|tick| {
            if tick < times {
                sound.play(Cue::Extend);
            }
            record(&mut mixer, 1.0 / 60.0)
        });
        ticks.collect::<Vec<_>>()
    };
    assert!(played(1) == played(30) && played(1) != played(0));
}

#[test]
fn music_starts_at_once_pauses_fades_and_follows_its_volume() {
    let sound = Sound::default();
    let mut mixer = sound.mixer(RATE);
    sound.music(Some("boss"));
    assert!(level(&record(&mut mixer, 0.02)) > -30.0);
    let full = level(&record(&mut mixer, 1.38));

    sound.pause(true);
    record(&mut mixer, 3.0);
    assert!(level(&record(&mut mixer, 0.2)) < -80.0);
    sound.pause(false);
    sound.set_volumes(0.5, f32::NAN);
    sound.play(Cue::Bomb);
    assert!((full - 12.0 - level(&record(&mut mixer, 1.4))).abs() < 2.0);

    sound.music(None);
    assert!(level(&record(&mut mixer, 0.3)) > full - 18.0, "it was cut off");
    record(&mut mixer, 2.5);
    assert!(level(&record(&mut mixer, 0.2)) < -80.0);
}

#[test]
fn music_waits_for_the_clear_jingle() {
    let [alone, with_music] = [None, Some("ending")].map(|track| {
        let sound = Sound::default();
        let mut mixer = sound.mixer(RATE);
        sound.play(Cue::Clear);
        sound.music(track);
        [record(&mut mixer, cue_seconds(Cue::Clear) - 0.01), record(&mut mixer, 3.0)]
    });
    assert!(alone[0] == with_music[0] && level(&with_music[1]) > level(&alone[1]) + 6.0);
}

#[test]
fn a_new_device_takes_up_the_music_but_not_old_cues() {
    let sound = Sound::default();
    sound.play(Cue::Bomb);
    assert!(peak(&record(&mut sound.mixer(RATE), 0.1)) < -100.0);
    sound.music(Some("title"));
    let levels = [8000, RATE, 44_100, 192_000].map(|rate| level(&record(&mut sound.mixer(rate), 1.0)));
    assert!(levels.iter().all(|level| *level > -30.0 && (level - levels[0]).abs() < 1.0), "{levels:?}");
}
