//! Video, by piping pictures to ffmpeg.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};

use super::film::Clip;

/// A kind of file, with the encoders that builds of ffmpeg have for it, best first. Each takes its quality in its
/// own way, and ignores the others'. `{}` stands for a number of bits a second.
pub struct Container {
    options: &'static str,
    encoders: &'static [(&'static str, &'static str)],
}

pub const MP4: Container = Container {
    options: "-movflags +faststart -f mp4",
    encoders: &[("libx264", "-crf 18"), ("libopenh264", "-b:v {}"), ("mpeg4", "-q:v 2")],
};
pub const WEBM: Container = Container {
    options: "-f webm",
    encoders: &[
        ("libvpx-vp9", "-crf 28 -b:v 0 -cpu-used 4"),
        ("libvpx", "-crf 8 -b:v {}"),
        ("libsvtav1", "-crf 28"),
        ("libaom-av1", "-crf 28 -b:v 0 -cpu-used 8"),
    ],
};
/// A screen full of bullets needs about this many bits for each pixel of each picture.
const BITS_PER_PIXEL: f64 = 0.3;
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

impl Container {
    /// ffmpeg's options for the best encoder that it has.
    fn options(&self, clip: &Clip) -> Result<String> {
        let list = Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).output().map_err(|error| {
            anyhow!("video needs ffmpeg, which could not be started ({error}). Install it, or export a .gif or .apng")
        })?;
        let list = String::from_utf8_lossy(&list.stdout);
        let has = |name: &str| list.lines().any(|line| line.split_whitespace().nth(1) == Some(name));
        let (name, quality) = self.encoders.iter().find(|(name, _)| has(name)).with_context(|| {
            let names: Vec<_> = self.encoders.iter().map(|(name, _)| *name).collect();
            format!("this ffmpeg has none of the encoders {}", names.join(", "))
        })?;
        let rate = f64::from(clip.size.element_product()) * f64::from(clip.fps) * BITS_PER_PIXEL;
        Ok(format!("-c:v {name} {} {}", quality.replace("{}", &format!("{:.0}", rate.max(1e5))), self.options))
    }
}

pub(super) fn write(clip: Clip, container: &Container, file: &mut dyn Write) -> Result<()> {
    let options = container.options(&clip)?;
    let path = std::path::absolute(std::env::temp_dir().join(format!("tamayoke-{:016x}", fastrand::u64(..))))?;
    File::create_new(&path).with_context(|| format!("could not make {}", path.display()))?;
    let scratch = Scratch(path);
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba"]);
    command.args(["-video_size", &format!("{}x{}", clip.size.x, clip.size.y), "-framerate", &clip.fps.to_string()]);
    command.args(["-i", "pipe:0", "-vf", FILTERS]).args(options.split(' ')).arg(&scratch.0);
    let mut ffmpeg = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().context("ffmpeg did not start")?;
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
