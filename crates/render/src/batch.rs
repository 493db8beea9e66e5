//! Sprites on the GPU.

use crate::gpu::Gpu;
use crate::staging::Staging;
use crate::{Error, Sprite, SpriteWriter};

const STRIDE: u64 = size_of::<Sprite>() as u64;

/// Smaller uploads use the queue's own staging, which wgpu carves cheaply out of blocks that it
/// keeps, and so save the ring's extra submission.
const RING_THRESHOLD: u64 = 4 << 20;

/// A list of sprites that is drawn in one call, later ones on top.
///
/// It stays on the GPU until it is prepared again, so a batch that did not change costs no upload,
/// however the camera moves. Like [`wgpu::Queue::write_buffer`], preparing takes effect for the
/// whole of the next submission, in which nothing of the list before shows: two lists
/// in one frame need two batches.
#[derive(Debug)]
pub struct Batch {
    gpu: Gpu,
    buffer: Option<wgpu::Buffer>,
    staging: Staging,
    len: usize,
    limit: usize,
}

impl Batch {
    /// An empty batch. It grows as it needs to.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let limit = (device.limits().max_buffer_size / STRIDE).min(u32::MAX.into()) as usize;
        let gpu = Gpu::new(device, queue);
        Self { gpu, buffer: None, staging: Staging::default(), len: 0, limit }
    }

    /// Replaces the sprites with a copy of `sprites`.
    ///
    /// # Errors
    /// [`Error::TooManySprites`] past the device's largest buffer; the batch stays as it was.
    pub fn prepare(&mut self, sprites: &[Sprite]) -> Result<(), Error> {
        self.prepare_with(sprites.len(), |mut writer| writer.extend_from_slice(sprites))
    }

    /// Replaces the sprites with `count` that `fill` writes straight into upload memory, while the
    /// GPU may still be drawing the frame before.
    ///
    /// # Errors
    /// As [`prepare`](Self::prepare), in which case `fill` is not called.
    pub fn prepare_with(&mut self, count: usize, fill: impl FnOnce(SpriteWriter)) -> Result<(), Error> {
        if count > self.limit {
            return Err(Error::TooManySprites { count, limit: self.limit });
        }
        // A draw that has been recorded and not submitted still reads all of the last list's slots.
        let slots = count.max(std::mem::take(&mut self.len));
        if let Some(outgrown) = self.buffer.take_if(|buffer| buffer.size() < slots as u64 * STRIDE) {
            self.gpu.submit(|encoder| encoder.clear_buffer(&outgrown, 0, None));
        }
        let Some(bytes) = wgpu::BufferSize::new(slots as u64 * STRIDE) else {
            fill(SpriteWriter::default());
            return Ok(());
        };
        let buffer = self.buffer.get_or_insert_with(|| {
            let capacity = count.saturating_add(count / 2).min(self.limit);
            let usage = wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST;
            self.gpu.buffer(capacity as u64 * STRIDE, usage)
        });
        let fill = |memory: wgpu::WriteOnly<[u8]>| fill(SpriteWriter::new(memory).split_off(count));
        if bytes.get() < RING_THRESHOLD {
            let memory = self.gpu.queue.write_buffer_with(buffer, 0, bytes);
            fill(memory.ok_or_else(|| Error::transfer("the queue refused a write"))?.slice(..));
        } else {
            self.staging.upload(&self.gpu, buffer, bytes.get(), fill)?;
        }
        self.len = count;
        Ok(())
    }

    /// How many sprites it holds.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds no sprites.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The most sprites that one batch can hold on this device.
    pub fn limit(&self) -> usize {
        self.limit
    }

    pub(crate) fn vertices(&self) -> Option<wgpu::BufferSlice<'_>> {
        let buffer = self.buffer.as_ref().filter(|_| !self.is_empty())?;
        Some(buffer.slice(..self.len as u64 * STRIDE))
    }
}
