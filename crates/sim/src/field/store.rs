//! The list of chunks, kept in id order: where a new bullet goes, and where an old one is.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::chunk::Chunk;
use super::columns::{CAPACITY, Group};
use super::timers::Timers;

#[derive(Default)]
pub(crate) struct Store {
    /// None is empty after a tick, and ids ascend through them.
    pub chunks: Vec<Box<Chunk>>,
    /// Chunks in which all are dead, so that a steady tick allocates nothing. Each is wiped when it is next
    /// needed, or erasing a million bullets would take a frame.
    spare: Vec<Box<Chunk>>,
    spare_rooms: Vec<ProgramRoom>,
    pub live: usize,
    pub next_id: u64,
    /// Scripts mostly go through bullets in order, so the next one is likely in this chunk too.
    last_located: AtomicUsize,
}

impl Clone for Store {
    fn clone(&self) -> Self {
        Self {
            chunks: self.chunks.clone(),
            spare: Vec::new(),
            spare_rooms: Vec::new(),
            last_located: AtomicUsize::new(0),
            ..*self
        }
    }
}

impl Store {
    /// The chunk for the next bullet.
    #[inline]
    pub fn tail(&mut self) -> &mut Chunk {
        if self.chunks.last().is_none_or(|chunk| chunk.len() == CAPACITY) {
            self.grow();
        }
        let last = self.chunks.len() - 1;
        &mut self.chunks[last]
    }

    #[cold]
    fn grow(&mut self) {
        let mut chunk = self.spare.pop().unwrap_or_else(Chunk::new);
        chunk.squeeze();
        ProgramRoom::lend(&mut self.spare_rooms, &mut chunk);
        self.chunks.push(chunk);
    }

    /// Merges neighbours that fit in one, retires empty chunks and counts the living.
    pub fn tidy(&mut self) {
        let mut kept: usize = 0;
        // A share of the field a tick, so that thinning all of it at once is no hitch.
        let mut movable = CAPACITY * (4 + self.chunks.len() / 32);
        self.live = 0;
        for index in 0..self.chunks.len() {
            let (earlier, rest) = self.chunks.split_at_mut(index);
            let chunk = &mut rest[0];
            self.live += chunk.live;
            match kept.checked_sub(1).map(|last| &mut earlier[last]) {
                _ if chunk.live == 0 => {}
                Some(last) if last.live + chunk.live <= CAPACITY && chunk.live <= movable => {
                    movable -= chunk.live;
                    if !chunk.timers.is_idle() {
                        ProgramRoom::lend(&mut self.spare_rooms, last);
                    }
                    last.absorb(chunk);
                }
                _ => {
                    self.chunks.swap(kept, index);
                    kept += 1;
                }
            }
        }
        // The last chunk may yet be given a program.
        for chunk in &mut self.chunks[..kept.saturating_sub(1)] {
            if chunk.timers.has_room() && chunk.timers.is_idle() {
                self.spare_rooms.push(ProgramRoom::default().traded(chunk));
            }
        }
        self.spare.extend(self.chunks.drain(kept..));
        // After a flood, memory goes back a little each tick.
        let wanted = 8 + self.chunks.len();
        self.spare.truncate(wanted.max(self.spare.len().saturating_sub(8)));
        self.spare_rooms.truncate(wanted.max(self.spare_rooms.len().saturating_sub(8)));
    }

    /// The indices of the chunks that may hold some of `ids`.
    pub fn locate(&self, ids: Range<u64>) -> Range<usize> {
        let hint = self.last_located.load(Relaxed);
        if self.chunks.get(hint).is_some_and(|chunk| chunk.ids().start <= ids.start && ids.end <= chunk.ids().end) {
            return hint..hint + 1;
        }
        let start = self.chunks.partition_point(|chunk| chunk.ids().end <= ids.start);
        let spanned = self.chunks[start..].partition_point(|chunk| chunk.ids().end < ids.end);
        self.last_located.store(start, Relaxed);
        start..self.chunks.len().min(start + spanned + 1)
    }
}

/// What a chunk needs only while its bullets run programs, which is half of its size. It passes from chunk to chunk.
#[derive(Default)]
struct ProgramRoom {
    timers: Timers,
    turn: Group<u32, 1>,
    pace: Group<f32, 2>,
}

impl ProgramRoom {
    /// Trades with `chunk`, which must have no alarms, all that the chunk is not using.
    fn traded(mut self, chunk: &mut Chunk) -> Self {
        std::mem::swap(&mut self.timers, &mut chunk.timers);
        self.turn.swap_if_unused(&mut chunk.turn);
        self.pace.swap_if_unused(&mut chunk.pace);
        self
    }

    fn lend(spare: &mut Vec<Self>, chunk: &mut Chunk) {
        if !chunk.timers.has_room()
            && chunk.timers.is_idle()
            && let Some(room) = spare.pop()
        {
            room.traded(chunk);
        }
    }
}

impl Chunk {
    /// From its first id to just past its last.
    fn ids(&self) -> Range<u64> {
        self.bodies.first().zip(self.bodies.last()).map_or(0..0, |(first, last)| first.id..last.id + 1)
    }

    /// The slots, dead or alive, whose bullets are among `ids`.
    pub fn slots_of(&self, ids: &Range<u64>) -> Range<usize> {
        let (held, len) = (self.ids(), self.len() as u64);
        // Ids rise by at least one a slot, which leaves few slots to search unless many are missing.
        let slot_of = |id: u64| {
            let low = len.saturating_sub(held.end.saturating_sub(id)) as usize;
            let high = len.min(id.saturating_sub(held.start)) as usize;
            low + self.bodies[low..high].partition_point(|body| body.id < id)
        };
        slot_of(ids.start)..slot_of(ids.end)
    }
}
