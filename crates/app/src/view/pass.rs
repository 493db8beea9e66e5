//! Starting and clipping render passes.

use glam::Vec2;

/// A pass over `view`, which starts black unless what it holds is to be kept.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    keep: bool,
) -> wgpu::RenderPass<'a> {
    let load = if keep { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() })
}

/// Keeps drawing to the whole pixels from `min` up to `max`.
pub fn clip(pass: &mut wgpu::RenderPass, min: Vec2, max: Vec2) {
    let (corner, size) = (min.as_uvec2(), (max - min).as_uvec2());
    pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
}
