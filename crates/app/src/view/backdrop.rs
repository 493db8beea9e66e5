//! The night behind the playfield and the cloth around it.

use std::collections::HashMap;

use bytemuck::{Pod, Zeroable};
use glam::{UVec2, Vec2, uvec2, vec2};
use tamayoke_render::Rect;
use tamayoke_sim::Backdrop as Place;

use super::layout::Layout;
use super::pass::{begin_pass, clip};

/// A kept night is repainted over this many frames. It moves slowly enough for the seams not to show.
const BANDS: u32 = 5;

/// The mood of the sky.
#[derive(Debug, Clone, Copy)]
pub struct Sky {
    pub seconds: f32,
    /// From 0 to 1 as a spell card darkens it.
    pub spell: f32,
    pub place: Place,
    /// 1, or less as one place fades into the next.
    pub light: f32,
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
    light: f32,
    padding: [f32; 2],
}

/// A whole backdrop, kept from frame to frame.
struct Kept {
    view: wgpu::TextureView,
    layout: Layout,
    /// The band of the night that was painted last.
    band: u32,
}

pub struct Backdrop {
    kept: Option<Kept>,
    place: Place,
    /// Each place is built when it is first shown, which keeps start-up short.
    nights: HashMap<Place, wgpu::RenderPipeline>,
    build: Box<dyn Fn(&str) -> wgpu::RenderPipeline>,
    cloth: wgpu::RenderPipeline,
    uniforms: wgpu::Buffer,
    bindings: wgpu::BindGroup,
}

impl Backdrop {
    pub fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let label = Some("backdrop");
        let source = wgpu::ShaderSource::Wgsl(tamayoke_shaders::BACKDROP.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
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
        let builder = device.clone();
        let build = Box::new(move |entry_point: &str| {
            builder.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label,
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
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
        });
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
        Self {
            kept: None,
            place: Place::default(),
            nights: HashMap::new(),
            cloth: build("cloth"),
            build,
            uniforms,
            bindings,
        }
    }

    pub fn prepare(&mut self, queue: &wgpu::Queue, layout: &Layout, night_origin: Vec2, sky: Sky) {
        if std::mem::replace(&mut self.place, sky.place) != sky.place {
            self.kept = None;
        }
        self.nights.entry(sky.place).or_insert_with(|| (self.build)(sky.place.name()));
        let (min, size) = (layout.field.origin, layout.field.size);
        let uniforms = Uniforms {
            field: [min.x, min.y, size.x, size.y],
            night_origin: night_origin.into(),
            time: sky.seconds,
            unit: layout.unit,
            spell: sky.spell,
            light: sky.light,
            padding: [0.0; 2],
        };
        queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));
    }

    /// Covers the pass's scissor rectangle with the night.
    pub fn render_night(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.nights[&self.place]);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..3, 0..1);
    }

    /// Covers all of the picture but the playfield.
    pub fn render_cloth(&self, pass: &mut wgpu::RenderPass, layout: &Layout, picture: UVec2) {
        pass.set_pipeline(&self.cloth);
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

    /// Covers `target` from a kept picture, of which only one band of the night is painted anew.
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
            Some(kept) => (kept.view, Some((kept.band + 1) % BANDS)),
            None => (sheet_for(device, target), None),
        };
        let mut pass = begin_pass(encoder, &view, band.is_some());
        let Rect { origin, size } = layout.field;
        let row = |band: u32| origin.y + (size.y * band as f32 / BANDS as f32).round();
        if band.is_none() {
            self.render_cloth(&mut pass, layout, uvec2(target.width(), target.height()));
        }
        let [top, bottom] = band.map_or([0, BANDS], |band| [band, band + 1]).map(row);
        clip(&mut pass, origin.with_y(top), vec2(origin.x + size.x, bottom));
        self.render_night(&mut pass);
        drop(pass);
        encoder.copy_texture_to_texture(view.texture().as_image_copy(), target.as_image_copy(), target.size());
        self.kept = Some(Kept { view, layout: *layout, band: band.unwrap_or(0) });
        true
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
