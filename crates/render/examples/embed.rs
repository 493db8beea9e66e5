//! Sprites in the pass of a program that draws its own 3D geometry, with a depth attachment.

mod shell;

use std::f32::consts::TAU;

use glam::{Mat3, Vec3, Vec3Swizzles, vec3};
use shell::{Example, Frame, Gpu, Result};
use tamayoke_render::{Atlas, Batch, Camera, Image, Renderer, Sprite, TargetFormat, Vec2, View};

const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const GEM_SHADER: &str = "
struct Vertex { @builtin(position) clip: vec4f, @location(0) color: vec3f }
@vertex fn vertex(@location(0) at: vec3f, @location(1) color: vec3f) -> Vertex {
    return Vertex(vec4f(at, 1.0), color);
}
@fragment fn fragment(in: Vertex) -> @location(0) vec4f { return vec4f(in.color, 1.0); }
";

/// The program's own geometry: an octahedron, lit and projected on the CPU.
struct Gem {
    pipeline: wgpu::RenderPipeline,
    vertices: wgpu::Buffer,
}

type Faces = [[[Vec3; 2]; 3]; 8];

impl Gem {
    fn new(Gpu { device, format, .. }: &Gpu) -> Self {
        let source = wgpu::ShaderSource::Wgsl(GEM_SHADER.into());
        let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<[Vec3; 2]>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3],
                })],
            },
            primitive: Default::default(),
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Less),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some((*format).into())],
            }),
            multiview_mask: None,
            cache: None,
        });
        let vertices = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of::<Faces>() as u64,
            usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        Self { pipeline, vertices }
    }

    fn prepare(&self, queue: &wgpu::Queue, frame: &Frame) {
        let turn = Mat3::from_rotation_x(-0.3) * Mat3::from_rotation_y(frame.time * 0.6);
        let scale = frame.size.min_element() as f32 / frame.size.as_vec2() * 0.5;
        let faces: Faces = std::array::from_fn(|face| {
            let signs = Vec3::from([1, 2, 4].map(|bit| if face & bit == 0 { 1.0 } else { -1.0 }));
            let light = (turn * signs).dot(vec3(-0.3, 0.3, -0.4)).max(0.0);
            [Vec3::X, Vec3::Y * 1.4, Vec3::Z].map(|axis| {
                let point = turn * (axis * signs);
                let clip = (point.xy() * scale).extend(0.5 + point.z * 0.25);
                [clip, vec3(0.08, 0.15, 0.3) + vec3(0.3, 0.6, 0.7) * light]
            })
        });
        queue.write_buffer(&self.vertices, 0, bytemuck::bytes_of(&faces));
    }

    fn render(&self, pass: &mut wgpu::RenderPass) {
        pass.set_pipeline(&self.pipeline);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.draw(0..24, 0..1);
    }
}

struct Embed {
    gem: Gem,
    depth: Option<wgpu::TextureView>,
    renderer: Renderer,
    atlas: Atlas,
    view: View,
    behind: Batch,
    in_front: Batch,
}

/// The half of a tilted ring of sparks that starts at the angle `from`.
fn half_ring(from: f32, time: f32) -> Vec<Sprite> {
    let spark = |index: u16| {
        let angle = from + (f32::from(index) + time.fract()) * TAU / 64.0;
        let place = Vec2::from_angle(-0.25).rotate(Vec2::new(angle.cos(), angle.sin() * 0.25));
        let glow = Sprite::new(Image::GLOW, Vec2::splat(0.06 + 0.02 * angle.sin()));
        glow.at(place * 0.45 + 0.5).tint([255, 140, 30]).additive(0.7)
    };
    (0..32).map(spark).collect()
}

fn depth_texture(device: &wgpu::Device, size: wgpu::Extent3d) -> wgpu::TextureView {
    let texture = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: DEPTH,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    });
    texture.create_view(&Default::default())
}

impl Example for Embed {
    fn new(gpu: &Gpu) -> Result<Self> {
        let Gpu { device, queue, format } = gpu;
        let target = TargetFormat { color: *format, depth: Some(DEPTH), samples: 1 };
        Ok(Self {
            gem: Gem::new(gpu),
            depth: None,
            renderer: Renderer::new(device, target)?,
            atlas: Atlas::new(device, queue),
            view: View::new(device, queue),
            behind: Batch::new(device, queue),
            in_front: Batch::new(device, queue),
        })
    }

    fn title(&self) -> String {
        "Sprites, a mesh and more sprites in one pass".into()
    }

    fn draw(&mut self, gpu: &Gpu, frame: &mut Frame) -> Result {
        self.gem.prepare(&gpu.queue, frame);
        self.view.prepare(&Camera::new(Vec2::ONE, frame.size));
        self.behind.prepare(&half_ring(TAU / 2.0, frame.time))?;
        self.in_front.prepare(&half_ring(0.0, frame.time))?;

        let size = frame.target.texture().size();
        self.depth.take_if(|depth| depth.texture().size() != size);
        let depth = self.depth.get_or_insert_with(|| depth_texture(&gpu.device, size));
        let mut pass = frame.begin_pass(Some(depth));
        self.renderer.render(&mut pass, &self.atlas, &self.view, &self.behind);
        self.gem.render(&mut pass);
        self.renderer.render(&mut pass, &self.atlas, &self.view, &self.in_front);
        Ok(())
    }
}

fn main() -> Result {
    shell::run::<Embed>()
}
