//! All that is made again when the device or the surface is lost.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use anyhow::Result;
use glam::UVec2;
use winit::window::Window;

use crate::platform::surface::{Acquired, Surface};
use crate::view::Painter;

pub struct Graphics {
    pub painter: Painter,
    /// Frames left of those in which the driver is still compiling, which say nothing of its speed.
    pub warming: u32,
    /// The window's size when the latest frame was acquired.
    pub size_asked: UVec2,
    /// Acquired, and not yet presented.
    frame: Option<wgpu::SurfaceTexture>,
    surface: Surface,
    surface_lost: bool,
}

impl Graphics {
    pub fn open(instance: &wgpu::Instance, window: &Arc<Window>) -> Result<Self> {
        let (gpu, surface) = Surface::open(instance, window)?;
        let painter = Painter::new(&gpu, surface.format())?;
        Ok(Self { painter, warming: 4, size_asked: UVec2::ZERO, frame: None, surface, surface_lost: false })
    }

    pub fn is_lost(&self) -> bool {
        self.surface_lost || self.painter.gpu().is_lost()
    }

    /// Waits for the next frame of a window that is `size` pixels, and returns whether there is one.
    pub fn acquire(&mut self, size: UVec2, vsync: bool) -> Result<bool> {
        self.size_asked = size;
        match self.surface.acquire(self.painter.gpu(), size, vsync)? {
            Acquired::Frame(frame) => self.frame = Some(frame),
            Acquired::Later => {}
            Acquired::Lost => self.surface_lost = true,
        }
        Ok(self.frame.is_some())
    }

    /// The frame to draw, if one has been acquired.
    pub fn target(&self) -> Option<wgpu::TextureView> {
        let view = wgpu::TextureViewDescriptor { format: Some(self.surface.format()), ..Default::default() };
        Some(self.frame.as_ref()?.texture.create_view(&view))
    }

    pub fn present(&mut self) {
        if let Some(frame) = self.frame.take() {
            self.painter.gpu().queue.present(frame);
        }
    }
}

impl Drop for Graphics {
    /// wgpu 30 can neither present nor discard a frame whose device is lost, and then panics when its
    /// surface is dropped. Only a frame dropped while unwinding is released without asking the device.
    fn drop(&mut self) {
        if let Some(frame) = self.frame.take_if(|_| self.painter.gpu().is_lost()) {
            let _ = catch_unwind(AssertUnwindSafe(move || {
                let _frame = frame;
                resume_unwind(Box::new(()))
            }));
        }
    }
}
