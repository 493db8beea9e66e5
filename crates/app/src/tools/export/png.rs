//! PNG files, still and animated.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use glam::UVec2;

use super::film::Clip;
use crate::platform::files::write_output;

/// Writes opaque `rgba` pixels. The file is replaced whole or not at all.
pub fn write_png(path: &Path, size: UVec2, rgba: &[u8]) -> Result<()> {
    write_output(path, |file| encode_png(file, size, rgba))
}

/// The same into any `file`.
pub fn encode_png(file: &mut dyn Write, size: UVec2, rgba: &[u8]) -> Result<()> {
    let mut writer = encoder(file, size).write_header()?;
    writer.write_image_data(&rgb(rgba))?;
    Ok(writer.finish()?)
}

pub(super) fn write_animated(clip: Clip, file: &mut dyn Write) -> Result<()> {
    let mut encoder = encoder(file, clip.size);
    encoder.set_compression(png::Compression::Fast);
    encoder.set_animated(clip.count, 0)?;
    encoder.set_frame_delay(1, clip.fps)?;
    let mut writer = encoder.write_header()?;
    clip.play(|_, rgba| Ok(writer.write_image_data(&rgb(rgba))?))?;
    Ok(writer.finish()?)
}

fn encoder(file: &mut dyn Write, size: UVec2) -> png::Encoder<'_, &mut dyn Write> {
    let mut encoder = png::Encoder::new(file, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    encoder
}

fn rgb(rgba: &[u8]) -> Vec<u8> {
    rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
}
