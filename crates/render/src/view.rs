//! A camera on the GPU.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, UVec2, Vec2, vec2};

use crate::gpu::{self, Gpu};
use crate::{Camera, Rect};

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Uniform {
    axes: [f32; 4],
    center: Vec2,
    clip_center: Vec2,
    pixels_per_unit: f32,
    padding: [f32; 3],
}

/// A [`Camera`] uploaded for drawing. Use one for each camera that a frame needs.
#[derive(Debug)]
pub struct View {
    queue: wgpu::Queue,
    buffer: wgpu::Buffer,
    camera: Camera,
    pub(crate) bindings: wgpu::BindGroup,
}

impl View {
    /// A view through which nothing shows until it is prepared.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let gpu = Gpu::new(device, queue);
        let buffer = gpu.uniform::<Uniform>();
        let bindings = gpu.bind(&Self::layout(device), &[buffer.as_entire_binding()]);
        Self { queue: gpu.queue, buffer, camera: Camera::pixels(UVec2::ZERO), bindings }
    }

    /// Uploads `camera` if it changed. Like [`wgpu::Queue::write_buffer`], this takes effect for
    /// the whole of the next submission.
    pub fn prepare(&mut self, camera: &Camera) {
        if self.camera == *camera {
            return;
        }
        self.camera = *camera;
        let Some(viewport) = self.viewport() else { return };
        let screen_to_clip =
            Affine2::from_scale(vec2(2.0, -2.0) / viewport.size) * Affine2::from_translation(-viewport.center());
        let to_clip = screen_to_clip * camera.offset_to_screen();
        let uniform = Uniform {
            axes: to_clip.matrix2.to_cols_array(),
            center: camera.center,
            clip_center: to_clip.translation,
            pixels_per_unit: camera.scale().abs(),
            padding: [0.0; 3],
        };
        self.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&uniform));
    }

    /// The camera that was last prepared.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// The whole pixels to draw in, if there are any.
    pub(crate) fn viewport(&self) -> Option<Rect> {
        let viewport = self.camera.viewport();
        let snap = |point: Vec2| point.round().as_uvec2().min(self.camera.target);
        let origin = snap(viewport.origin);
        let size = snap(viewport.origin + viewport.size).saturating_sub(origin);
        (size.min_element() > 0).then_some(Rect { origin: origin.as_vec2(), size: size.as_vec2() })
    }

    pub(crate) fn layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
        gpu::bind_layout(device, &[gpu::UNIFORM])
    }
}
