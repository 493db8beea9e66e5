//! The draw call.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::{Atlas, Batch, Error, Rect, Sprite, TargetFormat, View, gpu};

/// Draws batches into passes of one [`TargetFormat`]. Atlases, views and batches belong to no
/// renderer, so one for a window and one for screenshots can share them.
#[derive(Debug)]
pub struct Renderer {
    /// For an atlas without crisp images, which spares each fragment some work, and for one with.
    pipelines: [wgpu::RenderPipeline; 2],
    draw_calls: AtomicU32,
}

impl Renderer {
    /// Builds the pipeline.
    ///
    /// # Errors
    /// [`Error::UnsupportedTarget`] if the device cannot blend into `target`.
    pub fn new(device: &wgpu::Device, target: impl Into<TargetFormat>) -> Result<Self, Error> {
        let target = target.into().checked(device)?;
        let module = &gpu::shader(device, &shader_for(device.adapter_info().backend));
        let pipelines = [0.0, 1.0].map(|has_crisp| {
            gpu::Pipeline {
                module,
                constants: &[("HAS_CRISP", has_crisp)],
                fragment: if target.is_linear() { "fragment_linear" } else { "fragment_encoded" },
                groups: &[Some(&Atlas::layout(device)), Some(&View::layout(device))],
                buffers: &[Some(Sprite::LAYOUT)],
                target,
                // With an alpha of 0 this blend only adds, so solid and glowing sprites share a draw.
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            }
            .create(device)
        });
        Ok(Self { pipelines, draw_calls: AtomicU32::new(0) })
    }

    /// Records one draw of all of `batch`, in order, or none if the batch or the view is empty.
    ///
    /// It sets the pass's pipeline, bind groups 0 and 1 and vertex buffer 0, and leaves the viewport
    /// covering the whole target. It keeps to the pass's scissor rectangle.
    /// The camera's `target` must be the attachment's size.
    pub fn render(&self, pass: &mut wgpu::RenderPass, atlas: &Atlas, view: &View, batch: &Batch) {
        let (Some(Rect { origin, size }), Some(sprites)) = (view.viewport(), batch.vertices()) else {
            return;
        };
        pass.set_pipeline(&self.pipelines[usize::from(atlas.has_crisp)]);
        pass.set_bind_group(0, &atlas.bindings, &[]);
        pass.set_bind_group(1, &view.bindings, &[]);
        pass.set_vertex_buffer(0, sprites);
        pass.set_viewport(origin.x, origin.y, size.x, size.y, 0.0, 1.0);
        pass.draw(0..4, 0..batch.len() as u32);
        self.draw_calls.fetch_add(1, Ordering::Relaxed);
        let target = view.camera().target.as_vec2();
        pass.set_viewport(0.0, 0.0, target.x, target.y, 0.0, 1.0);
    }

    /// How many draws were recorded since this was last called.
    pub fn take_draw_calls(&self) -> u32 {
        self.draw_calls.swap(0, Ordering::Relaxed)
    }
}

/// Flat sprites need no perspective division in each fragment, but GLES cannot leave it out.
fn shader_for(backend: wgpu::Backend) -> String {
    let may_be_gles = matches!(backend, wgpu::Backend::Gl | wgpu::Backend::BrowserWebGpu);
    let interpolation = if may_be_gles { "perspective" } else { "linear" };
    tamayoke_shaders::SPRITE.replace("@interpolate(perspective", &format!("@interpolate({interpolation}"))
}
