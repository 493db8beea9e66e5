//! Saving a picture of what the window shows.

use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::uvec2;
use tamayoke_render::Offscreen;

use crate::screens::screen::{Canvas, Screen};
use crate::screens::services::Services;
use crate::tools::export::encode_png;

const FOLDER: &str = "screenshots";

/// Draws `screen` again, since a window cannot be read back everywhere, and saves that.
pub fn save(screen: &dyn Screen, canvas: Canvas, services: &Services) -> Result<PathBuf> {
    let (gpu, format, window) = (canvas.painter.gpu(), canvas.painter.format(), canvas.target.texture());
    let copy = Offscreen::new(&gpu.device, &gpu.queue, uvec2(window.width(), window.height()), format)?;
    screen.draw(Canvas { target: copy.view(), ..canvas })?;
    let (mut pixels, mut png) = (copy.read()?, Vec::new());
    if format == wgpu::TextureFormat::Bgra8Unorm {
        pixels.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.swap(0, 2));
    }
    encode_png(&mut png, copy.size(), &pixels)?;
    services.home().context("there is no data folder")?.add(FOLDER, "screenshot", "png", &png)
}
