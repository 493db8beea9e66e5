//! The night behind the playfield and the cloth around it.

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, uvec2};

use super::layout::Layout;

/// The mood of the sky.
#[derive(Debug, Clone, Copy)]
pub struct Sky {
    pub seconds: f32,
    /// From 0 to 1 as a spell card darkens it.
    pub spell: f32,
}

/// `Scene` in the shader.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Uniforms {
    field: [f32; 4],
    night_origin: [f32; 2],
    time: f32,
    unit: f32,
    spell: f32,
    padding: [f32; 3],
}

pub struct Backdrop {
    night: wgpu::RenderPipeline,
    cloth: wgpu::RenderPipeline,
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl Backdrop {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let label = Some("backdrop");
        let source = wgpu::ShaderSource::Wgsl(tamayoke_shaders::BACKDROP.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let entry = wgpu::BindGroupLayoutEntry {
            binding: 0,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty: wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let group = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &[entry] });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label,
            bind_group_layouts: &[Some(&group)],
            immediate_size: 0,
        });
        let pipeline = |entry_point| {
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label,
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(entry_point),
                    compilation_options: Default::default(),
                    targets: &[Some(format.into())],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let uniforms = device.create_buffer(&wgpu::BufferDescriptor {
            label,
            size: size_of::<Uniforms>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label,
            layout: &group,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: uniforms.as_entire_binding() }],
        });
        Self { night: pipeline("night"), cloth: pipeline("cloth"), uniforms, bindings }
    }

    pub fn prepare(&self, queue: &wgpu::Queue, layout: &Layout, night_origin: Vec2, sky: Sky) {
        let (min, size) = (layout.field.origin, layout.field.size);
        let uniforms = Uniforms {
            field: [min.x, min.y, size.x, size.y],
            night_origin: night_origin.into(),
            time: sky.seconds,
            unit: layout.unit,
            spell: sky.spell,
            padding: [0.0; 3],
        };
        queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
    }

    /// Covers the pass's scissor rectangle with the night.
    pub fn render_night(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.night);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }

    /// Covers all of the picture but the playfield.
    pub fn render_cloth(&self, pass: &mut wgpu::RenderPass, layout: &Layout, picture: UVec2) {
        pass.set_pipeline(&self.cloth);
        pass.set_bind_group(0, &self.bindings, &[]);
        let (min, max) = (layout.field.origin, layout.field.origin + layout.field.size);
        let (min, max) = (min.as_uvec2(), max.as_uvec2());
        let strips = [
            (UVec2::ZERO, uvec2(min.x, picture.y)),
            (uvec2(max.x, 0), picture),
            (uvec2(min.x, 0), uvec2(max.x, min.y)),
            (uvec2(min.x, max.y), uvec2(max.x, picture.y)),
        ];
        for (from, to) in strips {
            pass.set_scissor_rect(from.x, from.y, to.x - from.x, to.y - from.y);
            pass.draw(0..3, 0..1);
        }
    }
}
