//! Writing a frame of a game to a picture file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use glam::{UVec2, uvec2};
use tamayoke_render::Offscreen;
use tamayoke_sim::{Game, Input};

use crate::{
    draw::{Painter, Setting, Show},
    gpu::Gpu,
};

/// The longest side of an export, in pixels.
const LONGEST_SIDE: u32 = 8192;

/// What to export, and where.
#[derive(Debug, clap::Args)]
pub struct Export {
    /// The file to write: a .png
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// The frame to show, at 60 a second
    #[arg(long, value_name = "N", default_value_t = 180)]
    pub frames: u32,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    pub size: UVec2,
    /// Leave out the panels beside the playfield, and crop the picture to it
    #[arg(long)]
    pub field_only: bool,
}

impl Export {
    /// Plays `game` with nobody at the keys, and writes its picture.
    pub fn run(&self, game: Game, name: &str) -> Result<()> {
        let output = self.output.display();
        let is_png = self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        ensure!(is_png, "cannot export to {output}: the file's name must end in .png");
        let mut show = Show::new(game, name);
        for _ in 0..self.frames {
            show.tick(Input::default())?;
        }
        let (setting, size) = if self.field_only {
            let field = crate::draw::Layout::bare(self.size, show.game().world().rules().size).field;
            (Setting::Field, field.size.as_uvec2())
        } else {
            (Setting::Panels, self.size)
        };
        let gpu = Gpu::headless()?;
        let target = Offscreen::new(&gpu.device, &gpu.queue, size, Offscreen::FORMAT)?;
        let mut painter = Painter::new(&gpu, Offscreen::FORMAT)?;
        painter.draw(target.view(), &show.scene(1.0, setting), |overlay, layout| show.hud(overlay, layout, None))?;
        write_png(&self.output, size, &target.read()?).with_context(|| format!("could not write {output}"))
    }
}

/// Writes opaque `rgba` pixels. The file is replaced whole or not at all.
pub fn write_png(path: &Path, size: UVec2, rgba: &[u8]) -> Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
    let rgb: Vec<u8> = rgba.as_chunks().0.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    writer.finish()?;
    Ok(file.commit()?)
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected a width and a height from 1 to {LONGEST_SIDE}, as in 1920x1080"))
}
