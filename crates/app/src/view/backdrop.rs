//! The game's shaders: one behind the playfield, and one around it.

use std::collections::HashMap;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, uvec2, vec2};
use tamayoke_render::{Camera, Rect};

use super::layout::Layout;
use super::pass::{begin_pass, clip};
use crate::pack::media::Media;

/// A kept backdrop is repainted over this many frames. It moves slowly enough for the seams not to show.
const BANDS: u32 = 5;

/// Which backdrop, and how it stands.
#[derive(Debug, Clone, Copy)]
pub struct Sky<'a> {
    pub seconds: f32,
    /// From 0 to 1 as a spell card begins.
    pub card: f32,
    pub name: &'a str,
    /// 1, or less as one backdrop fades into the next.
    pub light: f32,
}

/// `Scene` in the shader.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Uniforms {
    field: [f32; 4],
    view: [f32; 4],
    origin: [f32; 2],
    time: f32,
    card: f32,
    pixel: f32,
    unit: f32,
    light: f32,
    padding: f32,
}

/// A whole backdrop, kept from frame to frame.
struct Kept {
    view: wgpu::TextureView,
    layout: Layout,
    /// The band of the backdrop that was painted last.
    band: u32,
}

pub struct Backdrop {
    kept: Option<Kept>,
    /// The shader's, and whether it differs from the last frame's.
    view: ([f32; 4], bool),
    /// The one on show.
    name: String,
    /// Each is built when it is first shown, which keeps start-up short. None where there is no shader that works.
    pipelines: HashMap<String, Option<wgpu::RenderPipeline>>,
    surround: Option<wgpu::RenderPipeline>,
    builder: Builder,
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl Backdrop {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat, media: Arc<Media>) -> Self {
        let label = Some("backdrop");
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
        let builder = Builder { device: device.clone(), layout, format, media };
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
        let surround = builder.build("surround", "around_field");
        let (name, view) = Default::default();
        Self { kept: None, view, name, pipelines: HashMap::new(), surround, builder, uniforms, bindings }
    }

    /// `origin` is the field's corner in the texture that it is drawn into.
    pub fn prepare(&mut self, queue: &wgpu::Queue, layout: &Layout, origin: Vec2, sky: Sky, camera: &Camera) {
        if self.name != sky.name {
            (self.name, self.kept) = (sky.name.into(), None);
            self.pipelines.entry(sky.name.into()).or_insert_with(|| self.builder.build(sky.name, "behind_field"));
        }
        let (min, size) = (layout.field.origin, layout.field.size);
        let (turn, pan) =
            (Vec2::from_angle(camera.rotation) / camera.zoom, (camera.center - camera.size / 2.0) / camera.size.y);
        let view = [turn.x, turn.y, pan.x, pan.y];
        self.view = (view, view != self.view.0);
        let uniforms = Uniforms {
            view,
            field: [min.x, min.y, size.x, size.y],
            origin: origin.into(),
            time: sky.seconds,
            card: sky.card,
            pixel: 1.0 / size.y,
            unit: layout.unit / size.y,
            light: sky.light,
            padding: 0.0,
        };
        queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
    }

    /// Covers the pass's scissor rectangle with the backdrop.
    pub fn render_field(&self, pass: &mut wgpu::RenderPass) {
        if let Some(Some(pipeline)) = self.pipelines.get(&self.name) {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(0..3, 0..1);
        }
    }

    /// Covers all of the picture but the playfield.
    pub fn render_surround(&self, pass: &mut wgpu::RenderPass, layout: &Layout, picture: UVec2) {
        let Some(pipeline) = &self.surround else { return };
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        let (min, max, end) = (layout.field.origin, layout.field.origin + layout.field.size, picture.as_vec2());
        let strips = [
            (Vec2::ZERO, vec2(min.x, end.y)),
            (vec2(max.x, 0.0), end),
            (vec2(min.x, 0.0), vec2(max.x, min.y)),
            (vec2(min.x, max.y), vec2(max.x, end.y)),
        ];
        for (from, to) in strips {
            clip(pass, from, to);
            pass.draw(0..3, 0..1);
        }
    }

    /// Covers `target` from a kept picture, of which only one band of the backdrop is painted anew.
    /// Returns false if `target` takes no copy.
    pub fn copy(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        layout: &Layout,
    ) -> bool {
        let target = target.texture();
        if !target.usage().contains(wgpu::TextureUsages::COPY_DST) {
            return false;
        }
        let kept =
            self.kept.take().filter(|kept| kept.layout == *layout && kept.view.texture().size() == target.size());
        let (view, band) = match kept {
            Some(kept) => (kept.view, (!self.view.1).then_some((kept.band + 1) % BANDS)),
            None => (sheet_for(device, target), None),
        };
        let mut pass = begin_pass(encoder, &view, band.is_some());
        let Rect { origin, size } = layout.field;
        let row = |band: u32| origin.y + (size.y * band as f32 / BANDS as f32).round();
        if band.is_none() {
            self.render_surround(&mut pass, layout, uvec2(target.width(), target.height()));
        }
        let [top, bottom] = band.map_or([0, BANDS], |band| [band, band + 1]).map(row);
        clip(&mut pass, origin.with_y(top), vec2(origin.x + size.x, bottom));
        self.render_field(&mut pass);
        drop(pass);
        encoder.copy_texture_to_texture(view.texture().as_image_copy(), target.as_image_copy(), target.size());
        self.kept = Some(Kept { view, layout: *layout, band: band.unwrap_or(0) });
        true
    }
}

struct Builder {
    device: wgpu::Device,
    layout: wgpu::PipelineLayout,
    format: wgpu::TextureFormat,
    media: Arc<Media>,
}

impl Builder {
    fn build(&self, name: &str, entry_point: &str) -> Option<wgpu::RenderPipeline> {
        let ((file, source), label) = (self.media.shader(name)?, Some("backdrop"));
        // A driver may refuse what is valid, and that is no reason to end the game.
        let scopes =
            [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal].map(|kind| self.device.push_error_scope(kind));
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = &self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let pipeline = self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("cover_picture"),
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(entry_point),
                compilation_options: Default::default(),
                targets: &[Some(self.format.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        });
        let error = scopes.into_iter().rev().fold(None, |first, scope| pollster::block_on(scope.pop()).or(first));
        file.reported(error.map_or(Ok(pipeline), |error| Err(anyhow::anyhow!("{}: {error}", file.display()))))
    }
}

fn sheet_for(device: &wgpu::Device, target: &wgpu::Texture) -> wgpu::TextureView {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: Some("backdrop"),
        size: target.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: target.format().remove_srgb_suffix(),
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}
