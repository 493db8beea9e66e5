//! Levels side by side in one rectangle, since each write to the texture has a cost of its own.

use std::cmp::Reverse;

use glam::{UVec2, uvec2};

use super::Picture;
use super::levels::Level;

/// Levels with more texels than this have a block each, which packs more tightly.
const LARGEST_SHARED: u32 = 128 * 64;

/// Where levels lie in a rectangle of the texture.
pub(super) struct Block {
    pub size: UVec2,
    /// With the corner of each one's frame.
    pub levels: Vec<(Level, UVec2)>,
}

/// Sorts `levels` into blocks, each with its texels. Even, narrowed and flattened levels each keep to their own.
pub(super) fn pack(levels: Vec<(Level, Picture)>) -> Vec<(Block, Vec<[u8; 4]>)> {
    let (mut groups, mut shared) = (Vec::new(), [Vec::new(), Vec::new(), Vec::new()]);
    for (level, picture) in levels {
        if level.size.element_product() > LARGEST_SHARED {
            groups.push(vec![(level, picture)]);
        } else {
            let shape = if level.is_even { 0 } else { 1 + usize::from(level.halvings.x > level.halvings.y) };
            shared[shape].push((level, picture));
        }
    }
    groups.into_iter().chain(shared).filter(|group| !group.is_empty()).map(in_columns).collect()
}

/// Widest first, in columns as high as the highest.
fn in_columns(mut levels: Vec<(Level, Picture)>) -> (Block, Vec<[u8; 4]>) {
    levels.sort_by_key(|(level, _)| Reverse(level.framed_size().x));
    let height = levels.iter().map(|(level, _)| level.framed_size().y).max().unwrap_or_default();
    let (mut block, mut next) = (Block { size: uvec2(0, height), levels: Vec::new() }, uvec2(0, height));
    for (level, _) in &levels {
        let size = level.framed_size();
        if next.y + size.y > height {
            next = uvec2(block.size.x, 0);
            block.size.x += size.x;
        }
        block.levels.push((*level, next));
        next.y += size.y;
    }
    let mut texels = vec![[0; 4]; block.size.element_product() as usize];
    for ((level, corner), (_, picture)) in block.levels.iter().zip(levels) {
        let rows = texels.chunks_mut(block.size.x as usize).skip(corner.y as usize);
        picture.write_framed(level.margin(), level.is_round, rows.map(|row| &mut row[corner.x as usize..]));
    }
    (block, texels)
}
