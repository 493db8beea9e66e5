//! Every image in one texture.

mod picture;
mod regions;
mod sheet;

use std::fmt;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2};
use wgpu::BindingResource::{Sampler, TextureView};

use crate::Error;
use crate::gpu::{self, Gpu};
pub(crate) use picture::Picture;
use regions::{Plan, Regions};
use sheet::Sheet;

/// The texels around an image that a bilinear sample at its edge reaches.
const GUTTER: u32 = 1;

/// An image in an [`Atlas`]. It stays valid as the atlas grows.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
pub struct Image(pub(crate) u16);

impl Image {
    /// A white rectangle, which every atlas has.
    pub const WHITE: Self = Self(0);
    /// A soft, round, tintable light with a white core, which every atlas has.
    pub const GLOW: Self = Self(1);
}

/// The images that sprites can show. Add them at any time: it grows up to the device's largest
/// texture, and makes their mip levels.
pub struct Atlas {
    gpu: Gpu,
    sheet: Sheet,
    regions: Regions,
    sampler: wgpu::Sampler,
    pub(crate) bindings: wgpu::BindGroup,
}

impl Atlas {
    /// An atlas that holds [`Image::WHITE`] and [`Image::GLOW`].
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = Gpu::new(device, queue);
        let (sheet, regions) = (Sheet::new(&gpu), Regions::new(&gpu));
        let sampler = gpu.bilinear_sampler();
        let bindings = bind(&gpu, &sheet, &sampler, &regions);
        let mut atlas = Self { gpu, sheet, regions, sampler, bindings };
        let white = Picture::from_fn(UVec2::ONE, |_| [1.0; 4]);
        for (picture, tintable) in [(white, false), (Picture::from_fn(UVec2::splat(64), glow), true)] {
            atlas.insert(&picture.into_levels(), tintable).expect("an empty atlas has room");
        }
        atlas
    }

    /// Adds an image as a PNG holds it: sRGB, straight alpha, four bytes a pixel, top row first.
    /// A sprite's tint multiplies it.
    ///
    /// # Errors
    /// [`Error::BadSize`], [`Error::WrongByteCount`] or [`Error::AtlasFull`]. The atlas is unchanged.
    pub fn add(&mut self, size: UVec2, rgba: &[u8]) -> Result<Image, Error> {
        self.insert(&self.levels_of(size, rgba)?, false)
    }

    /// Adds an image that can be drawn in any colour and keep its highlights. A pixel shows
    /// `red × tint + green × white` with its alpha as coverage; blue is unused. So paint the body
    /// red, the core green and the rim black.
    ///
    /// # Errors
    /// As [`add`](Self::add).
    pub fn add_tintable(&mut self, size: UVec2, rgba: &[u8]) -> Result<Image, Error> {
        self.insert(&self.levels_of(size, rgba)?, true)
    }

    /// The size of the texture in pixels.
    pub fn size(&self) -> UVec2 {
        self.sheet.size()
    }

    fn levels_of(&self, size: UVec2, rgba: &[u8]) -> Result<Vec<Picture>, Error> {
        Error::check_size(size, self.sheet.longest_side - 2 * GUTTER)?;
        if rgba.len() as u64 != 4 * size.as_u64vec2().element_product() {
            return Err(Error::WrongByteCount { size, bytes: rgba.len() });
        }
        Ok(Picture::from_straight_rgba(size, rgba).into_levels())
    }

    pub(crate) fn insert(&mut self, levels: &[Picture], tintable: bool) -> Result<Image, Error> {
        let image = Image(self.regions.len().try_into().map_err(|_| Error::AtlasFull)?);
        let plan = Plan::new(levels);
        let margin = |index: usize| {
            let overhang = levels[index].size.max_element().div_ceil(2);
            GUTTER + if plan.has_triangle(index) { overhang } else { 0 }
        };
        let sizes: Vec<_> = (0..levels.len()).map(|index| levels[index].size + 2 * margin(index)).collect();
        let corners = self.sheet.allocate(&self.gpu, &sizes)?;

        let mut places = Vec::new();
        for (index, level) in levels.iter().enumerate() {
            let texels = level.framed(margin(index), plan.has_triangle(index));
            let bytes = texels.as_flattened();
            self.gpu.write_texture(&self.sheet.view, corners[index], sizes[index], bytes);
            places.push((corners[index] + margin(index), level.size));
        }
        self.regions.push(&self.gpu, plan.regions(&places, tintable), self.sheet.size());
        self.bindings = bind(&self.gpu, &self.sheet, &self.sampler, &self.regions);
        Ok(image)
    }

    pub(crate) fn layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
        gpu::bind_layout(device, &[gpu::texture_slot(true), gpu::SAMPLER, gpu::texture_slot(false)])
    }
}

impl fmt::Debug for Atlas {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (size, images) = (self.size(), self.regions.len());
        formatter.debug_struct("Atlas").field("size", &size).field("images", &images).finish()
    }
}

fn bind(gpu: &Gpu, sheet: &Sheet, sampler: &wgpu::Sampler, regions: &Regions) -> wgpu::BindGroup {
    let resources = [TextureView(&sheet.view), Sampler(sampler), TextureView(&regions.view)];
    gpu.bind(&Atlas::layout(&gpu.device), &resources)
}

fn glow(point: Vec2) -> [f32; 4] {
    let coverage = (1.0 - point.length_squared()).max(0.0).powi(3);
    let white = (-12.0 * point.length_squared()).exp();
    [1.0 - white, white, 0.0, 1.0].map(|channel| channel * coverage)
}
