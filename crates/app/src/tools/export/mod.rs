//! Writing a pattern or a replay to a picture, an animation or a video.

mod film;
mod gif;
mod png;
mod video;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail, ensure};
use glam::{UVec2, uvec2};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tamayoke_sim::{Options, Replay, TICKS_PER_SECOND};

use self::film::Film;
pub use self::png::{encode_png, write_png};
use crate::pack::source::{Source, StartOptions};
use crate::platform::files::{refuse_output, write_output};
use crate::platform::interrupt;
use crate::playthrough::Playthrough;
use crate::save::replays;

/// The longest side of an export, in pixels.
const LONGEST_SIDE: u32 = 8192;
/// How much of a pattern is exported unless told.
const USUAL_FRAMES: u32 = 180;

/// What to export, and where.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Export {
    /// The file to write: .png, .gif or .apng, or .mp4 or .webm if ffmpeg is installed
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The frame of a .png, or the last of an animation, at 60 a second [default: 180, or a replay's last]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(Replay::MAX_FRAMES)))]
    pub frames: Option<u32>,
    /// The first frame of an animation [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub from: Option<u32>,
    /// Pictures a second; the game's speed stays the same [default: 60, or 50 for a .gif]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=240))]
    pub fps: Option<u16>,
    /// The size in pixels [default: 1280x720, or 800x450 for a .gif or .apng]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    pub size: Option<UVec2>,
    /// Leave out the panels beside the playfield, and crop the picture to it
    #[arg(long)]
    pub field_only: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Png,
    Gif,
    Apng,
    Mp4,
    Webm,
}

impl Export {
    /// Exports a replay, or a pattern with nobody at the keys, with a progress bar on a terminal.
    pub fn run(mut self, subject: &Path, settings: &StartOptions) -> Result<()> {
        static INTERRUPTED: AtomicBool = AtomicBool::new(false);
        interrupt::on_first(|| INTERRUPTED.store(true, Relaxed))?;
        let is_wanted = &|| !INTERRUPTED.load(Relaxed);
        let style = ProgressStyle::with_template("{bar:40.yellow} {pos}/{len} pictures, {eta} left")?;
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let progress = &mut |done: u32, all: u32| {
            bar.set_length(all.into());
            bar.set_position(done.into());
        };
        let subject = &if replays::is_replay(subject) { replays::find(subject) } else { subject.into() };
        let source = Source::find(subject)?;
        if !matches!(source, Source::File(_)) || !replays::is_replay(subject) {
            let options = Options { looping: true, ..settings.unattended() };
            let playthrough = Playthrough::new(source.start(options)?, &source.name()).with_ending();
            return self.write(playthrough, progress, is_wanted);
        }
        ensure!(
            *settings == StartOptions::default(),
            "a replay has its own settings; leave out --seed, --rank and the like"
        );
        let replay = replays::open(subject)?;
        if self.frames.is_some_and(|frames| frames > replay.frames()) {
            crate::platform::console::tell(format!(
                "warning: the replay ends at frame {}, and so does the export",
                replay.frames()
            ));
        }
        self.frames = Some(self.frames.unwrap_or(u32::MAX).min(replay.frames()));
        self.write(Playthrough::of_replay(replay.start()?, replay.into()), progress, is_wanted)
    }

    /// Exports `playthrough`, which is at its start, for as long as that `is_wanted`. The file is replaced whole or not at all.
    ///
    /// `progress` hears how many pictures are done, out of how many.
    pub fn write(
        &self,
        playthrough: Playthrough,
        progress: &mut dyn FnMut(u32, u32),
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<()> {
        // Stopping by way of an error removes whatever has been written so far.
        let go_on = &|| if is_wanted() { Ok(()) } else { bail!("the export was interrupted") };
        let progress = &mut |done, all| {
            progress(done, all);
            go_on()
        };
        let (format, last) = (self.format()?, self.frames.unwrap_or(USUAL_FRAMES));
        let is_small = matches!(format, Format::Gif | Format::Apng);
        let size = self.size.unwrap_or(if is_small { uvec2(800, 450) } else { uvec2(1280, 720) });
        let path = &self.output;
        refuse_output(path)?;
        if format == Format::Png {
            let mut film = Film::new(playthrough, go_on, size, self.field_only)?;
            let pixels = film.picture(last.into())?;
            return write_png(path, film.size(), &pixels);
        }
        let first = self.from.unwrap_or(1);
        ensure!(first <= last, "there is nothing to export from frame {first} to frame {last}");
        let fps = self.fps.unwrap_or(if format == Format::Gif { gif::MAX_FPS } else { TICKS_PER_SECOND as u16 });
        ensure!(format != Format::Gif || fps <= gif::MAX_FPS, "a GIF plays at most {} pictures a second", gif::MAX_FPS);
        let clip = Film::new(playthrough, go_on, size, self.field_only)?.clip(first..=last, fps, progress);
        write_output(path, |file| match format {
            Format::Gif => gif::write(clip, file),
            Format::Mp4 => video::write(clip, &video::MP4, file),
            Format::Webm => video::write(clip, &video::WEBM, file),
            Format::Png | Format::Apng => png::write_animated(clip, file),
        })
    }

    fn format(&self) -> Result<Format> {
        Ok(match self.output.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("png") => Format::Png,
            Some("gif") => Format::Gif,
            Some("apng") => Format::Apng,
            Some("mp4") => Format::Mp4,
            Some("webm") => Format::Webm,
            _ => bail!(
                "cannot export to {}: the file's name must end in .png, .gif, .apng, .mp4 or .webm",
                self.output.display()
            ),
        })
    }
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected a width and a height from 1 to {LONGEST_SIDE}, as in 1920x1080"))
}
