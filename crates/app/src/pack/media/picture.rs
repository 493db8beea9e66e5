//! Pictures: a file's pixels, its cells, and the order in which they show.

use std::sync::{Arc, OnceLock};

use anyhow::{Result, ensure};
use glam::{UVec2, uvec2};
use tamayoke_sim::Image;

use super::file::File;

const MOST_CELLS: u32 = 4_096;
const USUAL_FPS: f32 = 10.0;

/// A picture's file, which is a grid of one cell or more.
pub struct Sheet {
    file: File,
    preloaded: OnceLock<Option<Image>>,
}

impl Sheet {
    /// Its columns and rows.
    pub fn grid(&self) -> UVec2 {
        self.file.options.grid.unwrap_or([1; 2]).map(u32::from).into()
    }

    /// Whether its pixels stay sharp squares.
    pub fn is_crisp(&self) -> bool {
        self.file.options.crisp == Some(true)
    }

    /// Whether it takes the colour of what it shows. Its pixels are then as a tintable image has them.
    pub fn recolors(&self) -> bool {
        self.file.options.recolor == Some(true)
    }

    /// Its pixels, unless they cannot be read.
    pub fn pixels(&self) -> Option<Image> {
        self.preloaded.get().cloned().unwrap_or_else(|| self.decode())
    }

    /// Keeps its pixels in memory, and returns how many bytes they take.
    pub fn preload(&self) -> usize {
        self.preloaded.get_or_init(|| self.decode()).as_ref().map_or(0, |image| image.rgba.len())
    }

    /// Reports what has kept it from being drawn.
    pub fn report(&self, error: impl Into<anyhow::Error>) {
        self.file.reported::<()>(Err(error.into().context(self.file.display())));
    }

    fn decode(&self) -> Option<Image> {
        self.file.load(|bytes| {
            let mut image = Image::decode(&bytes, self.file.options.key.as_deref())?;
            let (size, grid) = (uvec2(image.width, image.height), self.grid());
            ensure!(
                size % grid == UVec2::ZERO,
                "its {} × {} pixels do not divide into {} columns and {} rows",
                size.x,
                size.y,
                grid.x,
                grid.y
            );
            if self.recolors() {
                for [red, green, blue, _] in Arc::make_mut(&mut image.rgba).as_chunks_mut().0 {
                    let white = *red.min(green).min(blue);
                    (*red, *green, *blue) = (*red.max(green).max(blue) - white, white, 0);
                }
            }
            Ok(image)
        })
    }
}

/// Some cells of a sheet, which show in turn.
#[derive(Clone)]
pub struct Picture {
    /// The file that they are in.
    pub sheet: Arc<Sheet>,
    cells: Arc<[u16]>,
}

impl Picture {
    /// The whole of `file` under its own name, and each of its animations.
    pub(super) fn all_in(file: File) -> Result<Vec<(String, Self)>> {
        let sheet = Arc::new(Sheet { file, preloaded: OnceLock::new() });
        let (name, count, options) = (sheet.file.name(), sheet.grid().element_product(), &sheet.file.options);
        ensure!((1..=MOST_CELLS).contains(&count), "a grid has 1 to {MOST_CELLS} cells");
        ensure!(options.fps.is_none_or(|fps| (0.0..=240.0).contains(&fps)), "fps must be from 0 to 240");
        let mut all = vec![(name.clone(), Self { sheet: Arc::clone(&sheet), cells: (0..count as u16).collect() })];
        for (animation, cells) in options.animations.iter().flatten() {
            let fits = !cells.is_empty() && cells.iter().all(|&cell| u32::from(cell) < count);
            ensure!(fits, "the animation {animation:?} must list cells from 0 to {}", count - 1);
            let picture = Self { sheet: Arc::clone(&sheet), cells: cells[..].into() };
            all.push((format!("{name}-{}", animation.trim().to_lowercase()), picture));
        }
        Ok(all)
    }

    /// The frame that shows after `seconds`.
    pub fn frame_at(&self, seconds: f32) -> f32 {
        seconds * self.sheet.file.options.fps.unwrap_or(USUAL_FPS)
    }

    /// The sheet's cell for `frame`, which counts round and round.
    pub fn cell(&self, frame: f32) -> usize {
        self.cells[(frame.floor() as i64).rem_euclid(self.cells.len() as i64) as usize].into()
    }
}
