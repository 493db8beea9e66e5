//! Recorded sound, which can be played while it is still being decoded.

use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use glam::Vec2;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use crate::pack::media::FileOptions;

/// Frames in a chunk.
const CHUNK: usize = 1 << 15;
const MOST_RATE: u32 = 192_000;
/// Twenty minutes at 48,000 a second, which take 220 MiB.
const MOST_MUSIC_FRAMES: usize = 20 * 60 * 48_000;
/// One minute.
const MOST_EFFECT_FRAMES: usize = MOST_MUSIC_FRAMES / 20;

type Chunk = Box<[[i16; 2]]>;

pub struct Recording {
    /// Frames a second.
    pub rate: f64,
    chunks: Box<[OnceLock<Chunk>]>,
    /// In frames, once all is decoded.
    length: OnceLock<usize>,
    /// The frames that repeat, in music.
    looped: Option<(usize, usize)>,
}

impl Recording {
    /// Gives `begin` the recording as soon as its rate is known, and then decodes it, for as long as anyone holds it.
    pub fn decode(bytes: Vec<u8>, options: &FileOptions, is_music: bool, begin: impl FnOnce(Arc<Self>)) -> Result<()> {
        const UNREADABLE: &str = "it is not Ogg Vorbis, WAV, MP3 or FLAC that can be read";
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
        let probe = symphonia::default::get_probe();
        let mut file =
            probe.probe(&Default::default(), stream, Default::default(), Default::default()).context(UNREADABLE)?;
        let track = file.default_track(TrackType::Audio).cloned().context(UNREADABLE)?;
        let facts = track.codec_params.as_ref().and_then(|facts| facts.audio()).context(UNREADABLE)?;
        let mut decoder =
            symphonia::default::get_codecs().make_audio_decoder(facts, &Default::default()).context(UNREADABLE)?;
        let rate = facts.sample_rate.filter(|rate| (1..=MOST_RATE).contains(rate));
        let rate = f64::from(rate.with_context(|| format!("a sound has at most {MOST_RATE} samples a second"))?);
        let most = if is_music { MOST_MUSIC_FRAMES } else { MOST_EFFECT_FRAMES };
        let check_length = |frames: u64| {
            ensure!(frames <= most as u64, "it lasts longer than {:.0} seconds", most as f64 / rate);
            Ok(())
        };
        check_length(track.num_frames.unwrap_or(0))?;
        let [start, end] = [options.loop_start.unwrap_or(0.0), options.loop_end.unwrap_or(f64::INFINITY)];
        let looped = ((start * rate).round() as usize, (end * rate).round() as usize);
        ensure!(start >= 0.0 && looped.0 < looped.1, "loop-start must be from 0, and less than loop-end");
        let chunks = (0..=most / CHUNK).map(|_| OnceLock::new()).collect();
        let recording = Arc::new(Self { rate, chunks, length: OnceLock::new(), looped: is_music.then_some(looped) });
        begin(Arc::clone(&recording));

        let (mut samples, mut frames, mut stored) = (Vec::<i16>::new(), Vec::new(), 0);
        let mut decode_all = || {
            while let Some(packet) = file.next_packet().context("it is damaged or cut short")? {
                if Arc::strong_count(&recording) == 1 {
                    return Ok(false);
                }
                let sound = match (packet.track_id == track.id).then(|| decoder.decode(&packet)) {
                    // An MP3 that was cut from a longer one starts with such packets.
                    None | Some(Err(Error::DecodeError(_))) => continue,
                    Some(sound) => sound.context("it is damaged")?,
                };
                let channels = sound.spec().channels().count();
                ensure!((1..=2).contains(&channels), "it has {channels} channels, and must be mono or stereo");
                sound.copy_to_vec_interleaved(&mut samples);
                frames.extend(samples.chunks_exact(channels).map(|frame| [frame[0], frame[channels - 1]]));
                check_length((stored + frames.len()) as u64)?;
                while frames.len() >= CHUNK {
                    _ = recording.chunks[stored / CHUNK].set(frames.drain(..CHUNK).collect());
                    stored += CHUNK;
                }
            }
            Ok(true)
        };
        let finished = decode_all();
        // What came before a fault still plays.
        let length = (stored + frames.len()).min(most);
        _ = (recording.chunks[stored / CHUNK].set(frames.into()), recording.length.set(length));
        if finished? {
            let seconds = length as f64 / rate;
            ensure!(length > 0, "it holds no sound");
            ensure!(
                start < seconds && !(seconds + 0.1..f64::INFINITY).contains(&end),
                "its loop goes past its end, at {seconds:.3} seconds"
            );
        }
        Ok(())
    }

    /// Where playing has got to at `position`, which may lie past a loop's end. None once it is over.
    pub fn wrapped(&self, position: f64) -> Option<f64> {
        let length = self.length.get().copied().unwrap_or(usize::MAX);
        let Some((start, end)) = self.looped.filter(|(start, _)| *start < length) else {
            return (position < length as f64).then_some(position);
        };
        let (start, end) = (start as f64, end.min(length) as f64);
        Some(if position < end { position } else { start + (position - start) % (end - start) })
    }

    /// Whether the frames up to a little past `position` are decoded.
    pub fn is_ready(&self, position: f64) -> bool {
        self.length.get().is_some()
            || self.chunks.get(position as usize / CHUNK + 1).is_some_and(|it| it.get().is_some())
    }

    /// Left and right at `position`, from a curve through the four nearest frames.
    pub fn at(&self, position: f64) -> Vec2 {
        let [a, b, c, d] = [-1.0, 0.0, 1.0, 2.0].map(|step| {
            let index = self.wrapped(position.floor() + step).map(|index| index as usize);
            let frame = index.and_then(|index| self.chunks.get(index / CHUNK)?.get()?.get(index % CHUNK));
            frame.map_or(Vec2::ZERO, |frame| Vec2::from(frame.map(f32::from)) / 32_768.0)
        });
        let t = position.fract() as f32;
        b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
    }
}
