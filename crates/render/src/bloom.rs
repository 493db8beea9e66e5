//! A glow around bright pixels.

use wgpu::BindingResource::{Sampler, TextureView};

use crate::gpu::{self, Gpu};
use crate::{Error, Offscreen, TargetFormat};

/// The scene is this many times as wide as the first level. Starting small keeps bloom cheap.
const FIRST_SHRINK: u32 = 4;
const LEVELS: u32 = 4;

#[derive(Debug)]
struct Level {
    view: wgpu::TextureView,
    as_source: wgpu::BindGroup,
}

/// Everything that depends on the scene's texture.
#[derive(Debug)]
struct Chain {
    scene: Level,
    as_scene: wgpu::BindGroup,
    levels: Vec<Level>,
}

/// Spreads light from the bright parts of an [`Offscreen`] scene.
///
/// Draw the scene, [`prepare`](Self::prepare) the glow, then [`render`](Self::render) both into
/// another pass. What is drawn after that, such as a HUD, stays crisp.
#[derive(Debug)]
pub struct Bloom {
    /// Only brightness above this glows. White is 1; the default is 0.4.
    pub threshold: f32,
    /// How much of the glow is added. The default is 1.5.
    pub intensity: f32,
    gpu: Gpu,
    format: wgpu::TextureFormat,
    sampler: wgpu::Sampler,
    settings: wgpu::Buffer,
    extract: wgpu::RenderPipeline,
    shrink: wgpu::RenderPipeline,
    enlarge: wgpu::RenderPipeline,
    composite: wgpu::RenderPipeline,
    chain: Option<Chain>,
}

impl Bloom {
    /// Builds the pipelines for passes of `target`. Scenes should have its colour format, or at
    /// least agree with it on whether they hold linear light.
    ///
    /// # Errors
    /// [`Error::UnsupportedTarget`] if the device cannot blend into `target`.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: impl Into<TargetFormat>) -> Result<Self, Error> {
        let target = target.into().checked(device)?;
        let gpu = Gpu::new(device, queue);
        let module = &gpu::shader(device, tamayoke_shaders::BLOOM);
        let source = gpu::bind_layout(device, &[gpu::texture_slot(true), gpu::SAMPLER, gpu::UNIFORM]);
        let scene = gpu::bind_layout(device, &[gpu::texture_slot(false)]);
        let both = [Some(&source), Some(&scene)];
        let pipeline = |fragment, groups, target, blend| {
            gpu::Pipeline { module, fragment, groups, buffers: &[], target, blend }.create(device)
        };
        let blur = |fragment, blend| pipeline(fragment, &both[..1], target.color.into(), blend);
        Ok(Self {
            threshold: 0.4,
            intensity: 1.5,
            format: target.color,
            sampler: gpu.bilinear_sampler(),
            settings: gpu.uniform::<[f32; 4]>(),
            extract: blur("extract", None),
            shrink: blur("shrink", None),
            enlarge: blur("enlarge", Some(wgpu::BlendState::ALPHA_BLENDING)),
            composite: pipeline("composite", &both, target, None),
            chain: None,
            gpu,
        })
    }

    /// Records the passes that blur `scene`. Call it after the scene's own pass.
    pub fn prepare(&mut self, encoder: &mut wgpu::CommandEncoder, scene: &Offscreen) {
        let settings = [self.threshold, self.intensity, 0.0, 0.0];
        self.gpu.queue.write_buffer(&self.settings, 0, bytemuck::bytes_of(&settings));
        let kept = self.chain.take().filter(|chain| chain.scene.view == *scene.view());
        let chain = kept.unwrap_or_else(|| self.chain_for(scene));

        let mut draw = |pipeline, from: &Level, to: &Level, load| {
            let mut pass = gpu::begin_pass(encoder, &to.view, load);
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &from.as_source, &[]);
            pass.draw(0..3, 0..1);
        };
        let clear = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        draw(&self.extract, &chain.scene, &chain.levels[0], clear);
        for [large, small] in chain.levels.array_windows() {
            draw(&self.shrink, large, small, clear);
        }
        for [large, small] in chain.levels.array_windows().rev() {
            draw(&self.enlarge, small, large, wgpu::LoadOp::Load);
        }
        self.chain = Some(chain);
    }

    /// Replaces the pass's viewport with the prepared scene and its glow. Set a scissor rectangle
    /// first to keep the glow inside it.
    pub fn render(&self, pass: &mut wgpu::RenderPass) {
        let Some(chain) = &self.chain else { return };
        pass.set_pipeline(&self.composite);
        pass.set_bind_group(0, &chain.levels[0].as_source, &[]);
        pass.set_bind_group(1, &chain.as_scene, &[]);
        pass.draw(0..3, 0..1);
    }

    fn chain_for(&self, scene: &Offscreen) -> Chain {
        let [source_layout, scene_layout] = [0, 1].map(|group| self.composite.get_bind_group_layout(group));
        let level = |view: wgpu::TextureView| {
            let resources = [TextureView(&view), Sampler(&self.sampler), self.settings.as_entire_binding()];
            Level { as_source: self.gpu.bind(&source_layout, &resources), view }
        };
        let levels = (0..LEVELS).map(|index| {
            let size = scene.size().map(|side| side.div_ceil(FIRST_SHRINK << index));
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            level(self.gpu.texture(size, self.format, usage))
        });
        Chain {
            scene: level(scene.view().clone()),
            as_scene: self.gpu.bind(&scene_layout, &[TextureView(scene.view())]),
            levels: levels.collect(),
        }
    }
}
