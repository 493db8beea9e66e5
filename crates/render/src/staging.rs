//! A ring of mapped buffers, so that a large upload neither allocates nor waits for the GPU.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::Error;
use crate::gpu::Gpu;

/// Past this many uploads in flight the CPU waits, so that memory stays bounded.
const MOST_IN_FLIGHT: usize = 3;

#[derive(Debug)]
struct Upload {
    buffer: wgpu::Buffer,
    submission: wgpu::SubmissionIndex,
    mapped_again: Arc<AtomicBool>,
}

impl Upload {
    fn is_reusable(&self) -> bool {
        self.mapped_again.load(Ordering::Acquire)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Staging {
    oldest_first: VecDeque<Upload>,
}

impl Staging {
    /// Lets `fill` write `bytes` bytes, and submits their copy to the start of `target`.
    pub fn upload(
        &mut self,
        gpu: &Gpu,
        target: &wgpu::Buffer,
        bytes: u64,
        fill: impl FnOnce(wgpu::WriteOnly<[u8]>),
    ) -> Result<(), Error> {
        let usage = wgpu::BufferUsages::MAP_WRITE | wgpu::BufferUsages::COPY_SRC;
        let reused = self.reclaim(gpu)?.filter(|buffer| buffer.size() >= bytes);
        let buffer = reused.unwrap_or_else(|| gpu.buffer(target.size(), usage));
        fill(buffer.get_mapped_range_mut(..bytes).map_err(Error::transfer)?.slice(..));
        buffer.unmap();

        let submission = gpu.submit(|encoder| encoder.copy_buffer_to_buffer(&buffer, 0, target, 0, bytes));
        let mapped_again = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&mapped_again);
        buffer.map_async(wgpu::MapMode::Write, .., move |result| {
            flag.store(result.is_ok(), Ordering::Release);
        });
        self.oldest_first.push_back(Upload { buffer, submission, mapped_again });
        Ok(())
    }

    /// Takes the oldest buffer if the GPU is done with it.
    fn reclaim(&mut self, gpu: &Gpu) -> Result<Option<wgpu::Buffer>, Error> {
        let Some(oldest) = self.oldest_first.front() else { return Ok(None) };
        if !oldest.is_reusable() {
            if self.oldest_first.len() < MOST_IN_FLIGHT {
                return Ok(None);
            }
            gpu.wait(oldest.submission.clone())?;
        }
        Ok(self.oldest_first.pop_front().filter(Upload::is_reusable).map(|upload| upload.buffer))
    }
}
