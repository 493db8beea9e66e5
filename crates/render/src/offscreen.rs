//! A target without a window.

use std::sync::mpsc;

use glam::UVec2;

use crate::gpu::{self, Gpu};
use crate::{Error, TargetFormat};

/// A texture to draw into, to sample from and to read back.
#[derive(Debug)]
pub struct Offscreen {
    gpu: Gpu,
    view: wgpu::TextureView,
}

impl Offscreen {
    /// The fastest format to draw into, whose bytes are what a PNG holds.
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    /// A target of `size` pixels.
    ///
    /// # Errors
    /// [`Error::BadSize`] or [`Error::UnsupportedTarget`].
    pub fn new(
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        size: UVec2,
        format: wgpu::TextureFormat,
    ) -> Result<Self, Error> {
        Error::check_size(size, device.limits().max_texture_dimension_2d)?;
        TargetFormat::from(format).checked(device)?;
        let gpu = Gpu::new(device, queue);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        Ok(Self { view: gpu.texture(size, format, usage), gpu })
    }

    /// The size in pixels.
    pub fn size(&self) -> UVec2 {
        gpu::size_of_view(&self.view)
    }

    /// The view to attach to a pass of your own, or to sample.
    pub fn view(&self) -> &wgpu::TextureView {
        &self.view
    }

    /// Clears the target, lets `record` draw into it and submits that, without waiting.
    pub fn draw(&self, clear: wgpu::Color, record: impl FnOnce(&mut wgpu::RenderPass)) -> wgpu::SubmissionIndex {
        let load = wgpu::LoadOp::Clear(clear);
        self.gpu.submit(|encoder| record(&mut gpu::begin_pass(encoder, &self.view, load)))
    }

    /// Waits for all that was submitted, and returns the pixels in the target's own format, top row
    /// first, with no padding.
    ///
    /// # Errors
    /// [`Error::Transfer`] if the device was lost.
    pub fn read(&self) -> Result<Vec<u8>, Error> {
        let (texture, size) = (self.view.texture(), self.size());
        let texel = texture.format().block_copy_size(None).expect("a colour format has a size");
        let row = (size.x * texel) as usize;
        let stride = (size.x * texel).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        // A large target can exceed the largest buffer, so it is read in bands.
        let band = self.gpu.device.limits().max_buffer_size / u64::from(stride);
        let band = band.clamp(1, size.y.into()) as u32;
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let buffer = self.gpu.buffer(u64::from(stride) * u64::from(band), usage);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };

        let mut pixels = Vec::with_capacity(row * size.y as usize);
        for y in (0..size.y).step_by(band as usize) {
            let rows = band.min(size.y - y);
            let copied = self.gpu.submit(|encoder| {
                encoder.copy_texture_to_buffer(
                    gpu::texels_at(&self.view, UVec2::new(0, y)),
                    wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                    gpu::extent(size.with_y(rows)),
                );
            });
            let (sender, mapped) = mpsc::channel();
            buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = sender.send(result));
            self.gpu.wait(copied)?;
            mapped.recv().map_err(Error::transfer)?.map_err(Error::transfer)?;
            let bytes = buffer.get_mapped_range(..).map_err(Error::transfer)?;
            for padded in bytes.chunks(stride as usize).take(rows as usize) {
                pixels.extend_from_slice(&padded[..row]);
            }
            drop(bytes);
            buffer.unmap();
        }
        Ok(pixels)
    }
}
