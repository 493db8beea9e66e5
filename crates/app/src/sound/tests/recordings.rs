use std::process::Command;

use super::{RATE, peak, play, strength};
use crate::pack::media::FileOptions;
use crate::sound::player::Source;
use crate::sound::recording::Recording;

/// A second of 400 Hz and then one of 1,000 Hz on the left, at half of full scale, as ffmpeg writes it.
fn encoded(extension: &str, rate: u32, seconds: u32) -> Vec<u8> {
    let file = tempfile::Builder::new().suffix(&format!(".{extension}")).tempfile().unwrap();
    let tones = format!("aevalsrc='sin(2*PI*t*if(lt(t,1),400,1000))/2|0':s={rate}:d={seconds}");
    let mut ffmpeg = Command::new("ffmpeg");
    assert!(
        ffmpeg.args(["-y", "-v", "error", "-f", "lavfi", "-i", &tones]).arg(file.path()).status().unwrap().success()
    );
    std::fs::read(file.path()).unwrap()
}

fn decode(bytes: Vec<u8>, looped: [Option<f64>; 2], is_music: bool) -> anyhow::Result<Source> {
    let (mut options, mut recording) = (FileOptions::default(), None);
    [options.loop_start, options.loop_end] = looped;
    Recording::decode(bytes, &options, is_music, |begun| recording = Some(begun))?;
    Ok(Source::Recording(recording.unwrap()))
}

#[test]
fn every_format_plays_in_tune_and_loops_without_a_seam() {
    for (extension, rate) in [("ogg", 44_100), ("wav", 32_000), ("mp3", 48_000), ("flac", 96_000)] {
        let (bytes, second) = (encoded(extension, rate, 2), RATE as usize);
        let whole = play(decode(bytes.clone(), [None; 2], true).unwrap(), 4);
        for (frames, hertz) in whole.chunks(second).zip([400.0, 1000.0, 400.0, 1000.0]) {
            assert!((strength(frames, hertz) + 6.0).abs() < 0.6, "{extension}: {} dB", strength(frames, hertz));
            assert!(frames.iter().all(|[_, right]| right.abs() < 0.02), "{extension}");
        }
        // A gap or a slip of one frame would put the turns out of step, and the tone would cancel itself.
        let looped = play(decode(bytes.clone(), [Some(1.25), Some(1.5)], true).unwrap(), 5);
        assert!((strength(&looped[second..], 1000.0) + 6.0).abs() < 0.6, "{extension}");
        assert!(peak(&play(decode(bytes, [None; 2], false).unwrap(), 3)[2 * second + 99..]) < -90.0, "{extension}");
    }
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let cause = |bytes, looped, is_music| format!("{:#}", decode(bytes, looped, is_music).err().unwrap());
    let short = encoded("flac", 8_000, 2);
    assert!(cause(b"RIFF, but no more".into(), [None; 2], true).contains("not Ogg Vorbis, WAV, MP3 or FLAC"));
    assert!(cause(short.clone(), [Some(1.0), Some(0.5)], true).contains("less than loop-end"));
    assert!(cause(short.clone(), [None, Some(3.0)], true).contains("past its end, at 2.000 seconds"));
    assert!(cause(encoded("flac", 96_000, 31), [None; 2], false).contains("longer than 30 seconds"));
}
