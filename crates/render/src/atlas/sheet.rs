//! The atlas's texture, and the space in it.

use glam::{UVec2, uvec2};
use guillotiere::{AtlasAllocator, size2};

use crate::Error;
use crate::gpu::{self, Gpu};

const FIRST_SIDE: u32 = 512;
/// The allocator keeps areas in an `i32`.
const LONGEST_SIDE: u32 = 32_768;

pub(super) struct Sheet {
    pub view: wgpu::TextureView,
    pub longest_side: u32,
    space: AtlasAllocator,
}

impl Sheet {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            view: texture(gpu, UVec2::splat(FIRST_SIDE)),
            longest_side: gpu.device.limits().max_texture_dimension_2d.min(LONGEST_SIDE),
            space: AtlasAllocator::new(size2(FIRST_SIDE as i32, FIRST_SIDE as i32)),
        }
    }

    /// Finds a top-left corner for each of `sizes`, growing as needed, or else changes nothing.
    pub fn allocate(&mut self, gpu: &Gpu, sizes: &[UVec2]) -> Result<Vec<UVec2>, Error> {
        if let Some(corners) = allocate_all(&mut self.space, sizes) {
            return Ok(corners);
        }
        let mut size = self.size();
        while size.y < self.longest_side {
            // One side at a time, since clearing the new texture holds up a frame.
            size =
                (size * if size.x > size.y { uvec2(1, 2) } else { uvec2(2, 1) }).min(UVec2::splat(self.longest_side));
            // One step from the present size leaves the new room in larger pieces than several do.
            let mut space = self.space.clone();
            space.grow(size2(size.x as i32, size.y as i32));
            if let Some(corners) = allocate_all(&mut space, sizes) {
                self.space = space;
                self.grow_texture(gpu, size);
                return Ok(corners);
            }
        }
        Err(Error::AtlasFull)
    }

    fn grow_texture(&mut self, gpu: &Gpu, size: UVec2) {
        let old = std::mem::replace(&mut self.view, texture(gpu, size));
        let (from, to) = (old.texture(), self.view.texture());
        gpu.submit(|encoder| {
            encoder.copy_texture_to_texture(from.as_image_copy(), to.as_image_copy(), from.size());
        });
    }

    pub fn size(&self) -> UVec2 {
        gpu::size_of_view(&self.view)
    }
}

fn texture(gpu: &Gpu, size: UVec2) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
    gpu.texture(size, wgpu::TextureFormat::Rgba8Unorm, usage)
}

fn allocate_all(space: &mut AtlasAllocator, sizes: &[UVec2]) -> Option<Vec<UVec2>> {
    let allocate = |size: &UVec2| space.allocate(size2(size.x as i32, size.y as i32));
    let found: Vec<_> = sizes.iter().map_while(allocate).collect();
    if found.len() < sizes.len() {
        found.iter().rev().for_each(|allocation| space.deallocate(allocation.id));
        return None;
    }
    let corners = found.iter().map(|allocation| allocation.rectangle.min);
    Some(corners.map(|corner| uvec2(corner.x as u32, corner.y as u32)).collect())
}
