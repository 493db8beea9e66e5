//! Every image in one texture.

mod block;
mod image;
mod levels;
mod picture;
mod sheet;
mod table;

use std::collections::HashMap;
use std::fmt;

use glam::{UVec2, Vec2, uvec2};
use wgpu::BindingResource::{Sampler, TextureView};

use crate::Error;
use crate::gpu::{self, Gpu};
use block::Block;
pub use image::{Image, ImageStyle};
use levels::GUTTER;
pub(crate) use picture::{Picture, centered};
use sheet::{Request, Sheet};

/// How an image is drawn, with what only this crate can ask for.
#[derive(Clone, Copy)]
pub(crate) struct Kind {
    pub style: ImageStyle,
    /// It is a piece of a line that runs along x, and is never drawn too thin for the pixels to follow.
    pub is_stroke: bool,
}

impl From<ImageStyle> for Kind {
    fn from(style: ImageStyle) -> Self {
        Self { style, is_stroke: false }
    }
}

struct Stored {
    kind: Kind,
    /// The size that the shader chooses a level by.
    halving_size: UVec2,
    blocks: Vec<Block>,
}

/// The images that sprites can show. Add, update and remove them at any time: it grows up to the device's
/// largest texture, makes their mip levels and reuses their room.
///
/// Like [`wgpu::Queue::write_texture`], a change may take effect for the whole of the next submission.
pub struct Atlas {
    gpu: Gpu,
    sheet: Sheet,
    images: HashMap<Image, Stored>,
    /// Handles are given out in turn, so that one which has been removed stays unknown for as long as can be.
    latest: Image,
    sampler: wgpu::Sampler,
    /// Whether it has ever held a crisp image.
    pub(crate) has_crisp: bool,
    pub(crate) bindings: wgpu::BindGroup,
}

impl Atlas {
    /// An atlas that holds [`Image::WHITE`] and [`Image::GLOW`].
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = Gpu::new(device, queue);
        let (sheet, sampler) = (Sheet::new(&gpu), gpu.bilinear_sampler());
        gpu.write_texture(&sheet.view, UVec2::ZERO, uvec2(table::UNKNOWN.len() as u32, 1), &table::UNKNOWN);
        let (bindings, latest) = (bind(&gpu, &sheet, &sampler), Image::first_of_new_atlas());
        let mut atlas = Self { gpu, sheet, images: HashMap::new(), latest, sampler, has_crisp: false, bindings };
        for (image, picture, style) in [
            (Image::WHITE, Picture::from_fn(UVec2::ONE, |_| [1.0; 4]), ImageStyle::default()),
            (Image::GLOW, Picture::from_fn(UVec2::splat(64), glow), ImageStyle::TINTABLE),
        ] {
            atlas.store(image, picture.size, picture, style.into()).expect("an empty atlas has room");
        }
        atlas
    }

    /// Adds an image as a PNG holds it: sRGB, straight alpha, four bytes a pixel, top row first.
    /// A sprite's tint multiplies it.
    ///
    /// # Errors
    /// [`Error::BadSize`], [`Error::WrongByteCount`] or [`Error::AtlasFull`]. The atlas is unchanged.
    pub fn add(&mut self, size: UVec2, rgba: &[u8]) -> Result<Image, Error> {
        self.add_with(size, rgba, ImageStyle::default())
    }

    /// Adds an image that is [tintable](ImageStyle::tintable).
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_tintable(&mut self, size: UVec2, rgba: &[u8]) -> Result<Image, Error> {
        self.add_with(size, rgba, ImageStyle::TINTABLE)
    }

    /// Adds an image in any style.
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_with(&mut self, size: UVec2, rgba: &[u8], style: ImageStyle) -> Result<Image, Error> {
        self.check_size(size)?;
        Ok(self.insert_all(size, std::iter::once(Picture::from_straight_rgba(size, rgba)?), 1, style.into())?[0])
    }

    /// Cuts a sprite sheet into cells of `cell` pixels, and adds each as an image, row by row. No cell bleeds
    /// into its neighbours.
    ///
    /// # Errors
    /// [`Error::UnevenSheet`], or as [`add`](Self::add). No cell is added.
    pub fn add_sheet(&mut self, size: UVec2, rgba: &[u8], cell: UVec2, style: ImageStyle) -> Result<Vec<Image>, Error> {
        self.check_size(cell)?;
        if size % cell != UVec2::ZERO {
            return Err(Error::UnevenSheet { size, cell });
        }
        let sheet = Picture::from_straight_rgba(size, rgba)?;
        let cells = picture::positions(size / cell).map(|at| sheet.part(at * cell, cell));
        self.insert_all(cell, cells, (size / cell).element_product() as usize, style.into())
    }

    /// Gives `image` new pixels, of any size. It keeps its style, and sprites that show it need no new upload.
    ///
    /// # Errors
    /// [`Error::UnknownImage`], or as [`add`](Self::add). The image is unchanged.
    pub fn update(&mut self, image: Image, size: UVec2, rgba: &[u8]) -> Result<(), Error> {
        let kind = self.added(image)?.kind;
        self.check_size(size)?;
        self.store(image, size, Picture::from_straight_rgba(size, rgba)?, kind)
    }

    /// Frees `image`'s room for other images.
    ///
    /// # Errors
    /// [`Error::UnknownImage`].
    pub fn remove(&mut self, image: Image) -> Result<(), Error> {
        self.added(image)?;
        self.images.remove(&image);
        self.sheet.free(image);
        self.write_record(image, table::Entry::default());
        Ok(())
    }

    /// The size of the texture in pixels.
    pub fn size(&self) -> UVec2 {
        self.sheet.size()
    }

    fn added(&self, image: Image) -> Result<&Stored, Error> {
        self.images.get(&image).filter(|_| ![Image::WHITE, Image::GLOW].contains(&image)).ok_or(Error::UnknownImage)
    }

    fn check_size(&self, size: UVec2) -> Result<(), Error> {
        Error::check_size(size, self.sheet.longest_side - 2 * GUTTER)
    }

    /// Adds all of `pictures` or none, with handles that follow one another. `halving_size` is their size, but 1
    /// along an axis that is to have no levels.
    pub(crate) fn insert_all(
        &mut self,
        halving_size: UVec2,
        pictures: impl Iterator<Item = Picture>,
        count: usize,
        kind: Kind,
    ) -> Result<Vec<Image>, Error> {
        let mut images = self.free_handles(count)?;
        for (index, picture) in pictures.enumerate() {
            if let Err(error) = self.store(images[index], halving_size, picture, kind) {
                return images.drain(..index).try_for_each(|image| self.remove(image)).and(Err(error));
            }
            self.latest = images[index];
        }
        Ok(images)
    }

    fn free_handles(&self, count: usize) -> Result<Vec<Image>, Error> {
        let mut free = Vec::new();
        // Twice round, for a run that spans the start.
        for image in (1..=2 << u16::BITS).map(|step: u32| self.latest.plus(step as u16)) {
            if free.len() == count {
                return Ok(free);
            }
            if self.images.contains_key(&image) { free.clear() } else { free.push(image) }
        }
        Err(Error::AtlasFull)
    }

    fn store(&mut self, image: Image, halving_size: UVec2, picture: Picture, kind: Kind) -> Result<(), Error> {
        let size = picture.size;
        let is_round = !kind.is_stroke && !kind.style.crisp && picture.is_round();
        let made = levels::make(picture, levels::most_halvings(halving_size), is_round);
        let (blocks, texels): (Vec<_>, Vec<_>) = block::pack(made).into_iter().unzip();
        let requests = blocks.iter().map(|block| {
            // An image that takes most of the largest texture leaves no room beside it for its larger levels.
            let (level, _) = block.levels[0];
            let is_bulky = level.halvings != UVec2::ZERO && (size + block.size).min_element() > self.sheet.longest_side;
            Request { size: block.size, is_spare: !level.is_even || is_bulky }
        });
        let index = Request { size: table::index_size(halving_size), is_spare: false };
        let requests = Vec::from_iter([index].into_iter().chain(requests));
        let others_moved = self.sheet.allocate(&self.gpu, image, &requests)?;
        if others_moved {
            self.bindings = bind(&self.gpu, &self.sheet, &self.sampler);
        }

        for ((block, texels), corner) in blocks.iter().zip(texels).zip(self.sheet.corners(image).skip(1)) {
            corner.inspect(|&corner| self.gpu.write_texture(&self.sheet.view, corner, block.size, &texels));
        }
        self.has_crisp |= kind.style.crisp;
        self.images.insert(image, Stored { kind, halving_size, blocks });
        if others_moved {
            self.images.keys().for_each(|&image| self.write_index(image))
        } else {
            self.write_index(image)
        }
        Ok(())
    }

    fn write_index(&self, image: Image) {
        let (Stored { kind, halving_size, blocks }, mut corners) = (&self.images[&image], self.sheet.corners(image));
        let place = corners.next().flatten().expect("an index is never spare");
        let placed = blocks.iter().zip(corners).filter_map(|(block, corner)| Some((block, corner?)));
        let levels =
            placed.flat_map(|(block, corner)| block.levels.iter().map(move |&(level, at)| (level, corner + at)));
        let levels = Vec::from_iter(levels);
        let index = table::index(*halving_size, *kind, &levels);
        self.gpu.write_texture(&self.sheet.view, place, table::index_size(*halving_size), &index);
        self.write_record(image, table::record(place, *halving_size));
    }

    fn write_record(&self, image: Image, record: table::Entry) {
        self.gpu.write_texture(&self.sheet.view, table::record_place(image), uvec2(2, 1), &record);
    }

    pub(crate) fn layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
        gpu::bind_layout(device, &[gpu::TEXTURE, gpu::SAMPLER])
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (size, images) = (self.size(), self.images.len());
        formatter.debug_struct("Atlas").field("size", &size).field("images", &images).finish()
    }
}

fn bind(gpu: &Gpu, sheet: &Sheet, sampler: &wgpu::Sampler) -> wgpu::BindGroup {
    gpu.bind(&Atlas::layout(&gpu.device), &[TextureView(&sheet.view), Sampler(sampler)])
}

fn glow(point: Vec2) -> [f32; 4] {
    let coverage = (1.0 - point.length_squared()).max(0.0).powi(3);
    let white = (-12.0 * point.length_squared()).exp();
    [1.0 - white, white, 0.0, 1.0].map(|channel| channel * coverage)
}
