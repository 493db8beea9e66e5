//! The atlas's texture, and the space in it below the table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use glam::{UVec2, uvec2};
use guillotiere::{Allocation, AtlasAllocator, size2};

use super::{Image, table};
use crate::Error;
use crate::gpu::{self, Gpu};

const FIRST_SIZE: UVec2 = uvec2(table::SIZE.x, 256);
/// The table keeps places in 15 bits.
const LONGEST_SIDE: u32 = 32_768;
/// Past this, spares are not worth the memory and the time of a larger texture.
const LONGEST_FOR_SPARES: u32 = 4096;
/// Packing afresh a texture that is fuller than this would soon have to be done again.
const FULLEST: f64 = 0.7;

/// A rectangle that an image needs.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Request {
    pub size: UVec2,
    /// The image can do without it, when room is short.
    pub is_spare: bool,
}

/// An image's requests, and the room that each was given.
type Rooms = Vec<(Request, Option<Allocation>)>;

pub(super) struct Sheet {
    pub view: wgpu::TextureView,
    pub longest_side: u32,
    space: AtlasAllocator,
    rooms: BTreeMap<u16, Rooms>,
}

impl Sheet {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            view: texture(gpu, FIRST_SIZE),
            longest_side: gpu.device.limits().max_texture_dimension_2d.min(LONGEST_SIDE),
            space: AtlasAllocator::new(below_table(FIRST_SIZE)),
            rooms: BTreeMap::new(),
        }
    }

    pub fn size(&self) -> UVec2 {
        gpu::size_of_view(&self.view)
    }

    /// The top-left corner of each of `image`'s requests that has room.
    pub fn corners(&self, image: Image) -> impl Iterator<Item = Option<UVec2>> {
        self.rooms[&image.0].iter().map(|(_, room)| room.as_ref().map(corner))
    }

    pub fn free(&mut self, image: Image) {
        let freed = self.rooms.remove(&image.0).into_iter().flatten().filter_map(|(_, room)| room);
        freed.for_each(|room| self.space.deallocate(room.id));
    }

    /// Gives `image` room in place of what it had, or else changes nothing. Returns whether the texture is a new one,
    /// in which the other images have moved.
    pub fn allocate(&mut self, gpu: &Gpu, image: Image, requests: &[Request]) -> Result<bool, Error> {
        if self.rooms.get(&image.0).is_some_and(|old| old.iter().map(|(request, _)| request).eq(requests)) {
            return Ok(false);
        }
        let largest = UVec2::splat(self.longest_side);
        let needed = requests.iter().fold(UVec2::ZERO, |needed, request| needed.max(request.size));
        let first = (needed + uvec2(0, table::SIZE.y)).map(u32::next_power_of_two).max(self.size()).min(largest);
        // One side at a time, since clearing the new texture holds up a frame.
        let doubled = |&size: &UVec2| (size * if size.x > size.y { uvec2(1, 2) } else { uvec2(2, 1) }).min(largest);
        let sizes = std::iter::successors(Some(first), |size| (*size != largest).then(|| doubled(size)));
        for with_spares in [true, false] {
            if self.extend(image, requests, with_spares).is_some() {
                return Ok(false);
            }
            let most = if with_spares { self.size().max(UVec2::splat(LONGEST_FOR_SPARES)) } else { largest };
            let mut sizes = sizes.clone().take_while(|size| size.cmple(most).all());
            if sizes.any(|size| self.repack(gpu, size, image, requests, with_spares).is_some()) {
                return Ok(true);
            }
        }
        Err(Error::AtlasFull)
    }

    /// Fits `requests` in around the other images.
    fn extend(&mut self, image: Image, requests: &[Request], with_spares: bool) -> Option<()> {
        let mut rooms = unplaced(requests);
        place(&mut self.space, rooms.iter_mut().filter(|(request, _)| with_spares || !request.is_spare).collect())?;
        self.free(image);
        self.rooms.insert(image.0, rooms);
        Some(())
    }

    /// Packs all images afresh into a texture of `size`, which closes the holes between them.
    fn repack(&mut self, gpu: &Gpu, size: UVec2, image: Image, requests: &[Request], with_spares: bool) -> Option<()> {
        let mut rooms = self.rooms.clone();
        rooms.insert(image.0, unplaced(requests));
        let mut wanted = Vec::new();
        for (&number, own) in &mut rooms {
            for room in own {
                // Another image's spare that has been dropped has no texels left to move.
                if (room.1.take().is_some() || number == image.0) && (with_spares || !room.0.is_spare) {
                    wanted.push(room);
                }
            }
        }
        let area = |size: UVec2| size.as_dvec2().element_product();
        let filled = wanted.iter().map(|(request, _)| area(request.size)).sum::<f64>() / area(size);
        if filled > FULLEST && (with_spares || size.min_element() < self.longest_side) {
            return None;
        }
        let mut space = AtlasAllocator::new(below_table(size));
        place(&mut space, wanted)?;

        let others = rooms.iter().filter(|&(&number, _)| number != image.0);
        let pairs = others.flat_map(|(number, new)| self.rooms[number].iter().zip(new));
        let moves =
            pairs.filter_map(|((request, from), (_, to))| Some((corner(&(*from)?), corner(&(*to)?), request.size)));
        self.replace_texture(gpu, size, Vec::from_iter(moves.chain([(UVec2::ZERO, UVec2::ZERO, table::SIZE)])));
        (self.space, self.rooms) = (space, rooms);
        Some(())
    }

    /// Each of `moves` is the old corner, the new corner and the size of a rectangle to keep.
    fn replace_texture(&mut self, gpu: &Gpu, size: UVec2, moves: impl IntoIterator<Item = (UVec2, UVec2, UVec2)>) {
        let old = std::mem::replace(&mut self.view, texture(gpu, size));
        gpu.submit(|encoder| {
            for (from, to, size) in moves {
                encoder.copy_texture_to_texture(
                    gpu::texels_at(&old, from),
                    gpu::texels_at(&self.view, to),
                    gpu::extent(size),
                );
            }
        });
    }
}

fn texture(gpu: &Gpu, size: UVec2) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
    gpu.texture(size, wgpu::TextureFormat::Rgba8Unorm, usage)
}

fn below_table(size: UVec2) -> guillotiere::Size {
    size2(size.x as i32, (size.y - table::SIZE.y) as i32)
}

fn corner(room: &Allocation) -> UVec2 {
    uvec2(room.rectangle.min.x as u32, room.rectangle.min.y as u32 + table::SIZE.y)
}

fn unplaced(requests: &[Request]) -> Rooms {
    requests.iter().map(|&request| (request, None)).collect()
}

/// Finds room for all of `rooms`, largest first, or for none.
fn place(space: &mut AtlasAllocator, mut rooms: Vec<&mut (Request, Option<Allocation>)>) -> Option<()> {
    rooms.sort_by_key(|(request, _)| Reverse(request.size.element_product()));
    let found =
        rooms.iter().map_while(|(request, _)| space.allocate(size2(request.size.x as i32, request.size.y as i32)));
    let found: Vec<_> = found.collect();
    if found.len() < rooms.len() {
        found.iter().rev().for_each(|room| space.deallocate(room.id));
        return None;
    }
    rooms.into_iter().zip(found).for_each(|((_, room), found)| *room = Some(found));
    Some(())
}
