//! The list of chunks, kept in id order: where a new bullet goes, and where an old one is.

use std::ops::Range;

use super::chunk::Chunk;
use super::columns::CAPACITY;

#[derive(Default)]
pub(crate) struct Store {
    /// None is empty after a tick, and ids ascend through them.
    pub chunks: Vec<Box<Chunk>>,
    /// Empty chunks, so that a steady tick allocates nothing.
    spare: Vec<Box<Chunk>>,
    pub live: usize,
    pub next_id: u64,
}

impl Clone for Store {
    fn clone(&self) -> Self {
        Self { chunks: self.chunks.clone(), spare: Vec::new(), ..*self }
    }
}

impl Store {
    /// The chunk for the next bullet.
    #[inline]
    pub fn tail(&mut self) -> &mut Chunk {
        if self.chunks.last().is_none_or(|chunk| chunk.len() == CAPACITY) {
            self.chunks.push(self.spare.pop().unwrap_or_else(Chunk::new));
        }
        let last = self.chunks.len() - 1;
        &mut self.chunks[last]
    }

    /// Merges neighbours that fit in one, retires empty chunks and counts the living.
    pub fn tidy(&mut self) {
        let mut kept: usize = 0;
        self.live = 0;
        for index in 0..self.chunks.len() {
            let (earlier, rest) = self.chunks.split_at_mut(index);
            let chunk = &mut rest[0];
            self.live += chunk.live;
            match kept.checked_sub(1).map(|last| &mut earlier[last]) {
                _ if chunk.live == 0 => chunk.squeeze(),
                Some(last) if last.live + chunk.live <= CAPACITY => last.absorb(chunk),
                _ => {
                    self.chunks.swap(kept, index);
                    kept += 1;
                }
            }
        }
        self.spare.extend(self.chunks.drain(kept..));
        // After a flood, memory goes back a little each tick.
        let wanted = 8 + self.chunks.len();
        self.spare.truncate(wanted.max(self.spare.len().saturating_sub(8)));
    }

    /// The indices of the chunks that may hold some of `ids`.
    pub fn locate(&self, ids: Range<u64>) -> Range<usize> {
        let last_id = |chunk: &Chunk| chunk.bodies.last().map_or(0, |body| body.id);
        let start = self.chunks.partition_point(|chunk| last_id(chunk) < ids.start);
        let spanned = self.chunks[start..].partition_point(|chunk| last_id(chunk) + 1 < ids.end);
        start..self.chunks.len().min(start + spanned + 1)
    }
}

impl Chunk {
    /// The slots, dead or alive, whose bullets are among `ids`.
    pub fn slots_of(&self, ids: &Range<u64>) -> Range<usize> {
        let start = self.bodies.partition_point(|body| body.id < ids.start);
        let most = (self.len() - start).min((ids.end - ids.start) as usize);
        start..start + self.bodies[start..start + most].partition_point(|body| body.id < ids.end)
    }
}
