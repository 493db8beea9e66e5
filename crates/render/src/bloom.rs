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

impl Level {
    fn draw(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.as_source, &[]);
        pass.draw(0..3, 0..1);
    }
}

/// Everything that depends on the scene's texture.
#[derive(Debug)]
struct Chain {
    scene: Level,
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
    copy: wgpu::RenderPipeline,
    add: wgpu::RenderPipeline,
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
        let source = gpu::bind_layout(device, &[gpu::TEXTURE, gpu::SAMPLER, gpu::UNIFORM]);
        let pipeline = |fragment, target, blend| {
            gpu::Pipeline { module, fragment, constants: &[], groups: &[Some(&source)], buffers: &[], target, blend }
                .create(device)
        };
        let blur = |fragment, blend| pipeline(fragment, target.color.into(), blend);
        Ok(Self {
            threshold: 0.4,
            intensity: 1.5,
            format: target.color,
            sampler: gpu.bilinear_sampler(),
            settings: gpu.uniform::<[f32; 4]>(),
            extract: blur("extract", None),
            shrink: blur("shrink", None),
            enlarge: blur("enlarge", Some(wgpu::BlendState::ALPHA_BLENDING)),
            copy: pipeline("copy", target, None),
            add: pipeline("add", target, Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING)),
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
            from.draw(&mut gpu::begin_pass(encoder, &to.view, load), pipeline)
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
        for (pipeline, source) in [(&self.copy, &chain.scene), (&self.add, &chain.levels[0])] {
            source.draw(pass, pipeline);
        }
    }

    fn chain_for(&self, scene: &Offscreen) -> Chain {
        let source_layout = self.copy.get_bind_group_layout(0);
        let level = |view: wgpu::TextureView| {
            let resources = [TextureView(&view), Sampler(&self.sampler), self.settings.as_entire_binding()];
            Level { as_source: self.gpu.bind(&source_layout, &resources), view }
        };
        let levels = (0..LEVELS).map(|index| {
            let size = scene.size().map(|side| side.div_ceil(FIRST_SHRINK << index));
            let usage = wgpu::TextureUsages::RENDER_ATTACHMENT;
            level(self.gpu.texture(size, self.format, usage))
        });
        Chain { scene: level(scene.view().clone()), levels: levels.collect() }
    }
}
