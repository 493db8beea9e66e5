//! Video, by piping pictures to ffmpeg.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};

use super::film::Clip;

/// The codec is left to ffmpeg, since builds differ in which they have.
pub const MP4: &[&str] = &["-crf", "18", "-movflags", "+faststart", "-f", "mp4"];
pub const WEBM: &[&str] = &["-crf", "28", "-b:v", "0", "-cpu-used", "4", "-f", "webm"];
/// Players want even sides and 4:2:0, and guess at colours that are not labelled.
const FILTERS: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";

/// A video's index is written last, so ffmpeg needs a real file. It never sees the user's name for it.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

pub(super) fn write(clip: Clip, container: &[&str], file: &mut dyn Write) -> Result<()> {
    let path = std::path::absolute(std::env::temp_dir().join(format!("tamayoke-{:016x}", fastrand::u64(..))))?;
    File::create_new(&path).with_context(|| format!("could not make {}", path.display()))?;
    let scratch = Scratch(path);
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba"]);
    command.args(["-video_size", &format!("{}x{}", clip.size.x, clip.size.y), "-framerate", &clip.fps.to_string()]);
    command.args(["-i", "pipe:0", "-vf", FILTERS]).args(container).arg(&scratch.0);
    let mut ffmpeg = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().map_err(|error| {
        anyhow!("video needs ffmpeg, which could not be started ({error}). Install it, or export a .gif or .apng")
    })?;
    let mut pipe = ffmpeg.stdin.take().context("ffmpeg has no input")?;
    // Not an io::Error: a broken pipe would be taken for the reader of standard output having gone.
    let played = clip.play(|_, rgba| pipe.write_all(rgba).map_err(|_| anyhow!("ffmpeg stopped early")));
    drop(pipe);
    let status = ffmpeg.wait()?;
    played?;
    ensure!(status.success(), "ffmpeg failed ({status})");
    io::copy(&mut File::open(&scratch.0)?, file)?;
    Ok(())
}
