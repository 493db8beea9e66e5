//! Running egui in the game's window, with the game's picture as one of its textures.

use std::sync::Arc;

use anyhow::Result;
use egui::{FullOutput, TextureId, Ui, ViewportId};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use glam::UVec2;
use tamayoke_render::Offscreen;
use winit::event::WindowEvent;
use winit::window::Window;

use crate::platform::gpu::Gpu;
use crate::view::begin_pass;

/// All of this is made again after a lost device.
pub struct Gui {
    gpu: Gpu,
    window: Arc<Window>,
    format: wgpu::TextureFormat,
    state: egui_winit::State,
    renderer: Renderer,
    /// What the game is drawn in, the size that the latest layout has room for, and egui's name for it.
    stage: Option<Offscreen>,
    stage_size: Option<UVec2>,
    stage_id: TextureId,
    /// The latest layout, until it has been drawn.
    output: FullOutput,
    /// Whether something is animating, or waiting to.
    pub is_animating: bool,
}

impl Gui {
    pub fn new(gpu: &Gpu, window: &Arc<Window>, format: wgpu::TextureFormat) -> Self {
        let (context, scale) = (egui::Context::default(), window.scale_factor() as f32);
        super::ui::theme::apply(&context);
        let side = gpu.device.limits().max_texture_dimension_2d as usize;
        Self {
            gpu: gpu.clone(),
            window: Arc::clone(window),
            format,
            state: egui_winit::State::new(context, ViewportId::ROOT, window, Some(scale), None, Some(side)),
            renderer: Renderer::new(&gpu.device, format, RendererOptions::default()),
            stage: None,
            stage_size: None,
            // The first that a renderer gives out.
            stage_id: TextureId::User(0),
            output: FullOutput::default(),
            is_animating: false,
        }
    }

    pub fn hear(&mut self, event: &WindowEvent) {
        if self.state.on_window_event(&self.window, event).repaint && *event != WindowEvent::RedrawRequested {
            self.window.request_redraw();
        }
    }

    /// Whether the keys are for a text field, and not for the ship.
    pub fn is_typing(&self) -> bool {
        self.state.egui_ctx().egui_wants_keyboard_input()
    }

    /// Lays out a frame, for [`Gui::render`]. `build` returns the size of the game's picture, if it has room for one.
    pub fn run(&mut self, mut build: impl FnMut(&mut Ui, TextureId) -> Option<UVec2>) {
        let input = self.state.take_egui_input(&self.window);
        // A click in one panel changes others that were laid out before it.
        let has_news = !input.events.is_empty();
        let mut output = self.state.egui_ctx().run_ui(input, |ui| self.stage_size = build(ui, self.stage_id));
        self.state.handle_platform_output(&self.window, std::mem::take(&mut output.platform_output));
        self.is_animating =
            has_news || output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() < 2);
        self.output = output;
    }

    /// The texture to draw the game in, if there is room for it.
    pub fn stage(&mut self) -> Result<Option<&wgpu::TextureView>> {
        let (Gpu { device, queue, .. }, Some(size)) = (&self.gpu, self.stage_size) else { return Ok(None) };
        let size = size.clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
        if self.stage.as_ref().is_none_or(|stage| stage.size() != size) {
            let (stage, filter) = (Offscreen::new(device, queue, size, self.format)?, wgpu::FilterMode::Nearest);
            match self.stage {
                None => self.stage_id = self.renderer.register_native_texture(device, stage.view(), filter),
                Some(_) => {
                    self.renderer.update_egui_texture_from_wgpu_texture(device, stage.view(), filter, self.stage_id)
                }
            }
            self.stage = Some(stage);
        }
        Ok(self.stage.as_ref().map(Offscreen::view))
    }

    pub fn render(&mut self, target: &wgpu::TextureView) {
        let mut output = std::mem::take(&mut self.output);
        let Gpu { device, queue, .. } = &self.gpu;
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| self.renderer.update_texture(device, queue, id, change));
        }
        let meshes = self.state.egui_ctx().tessellate(output.shapes, output.pixels_per_point);
        let size_in_pixels = [target.texture().width(), target.texture().height()];
        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point: output.pixels_per_point };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = self.renderer.update_buffers(device, queue, &mut encoder, &meshes, &screen);
        self.renderer.render(&mut begin_pass(&mut encoder, target, false).forget_lifetime(), &meshes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        output.textures_delta.free.drain().for_each(|id| self.renderer.free_texture(&id));
    }
}

impl Drop for Gui {
    /// An input method that a text field switched on would take the game's keys.
    fn drop(&mut self) {
        self.window.set_ime_allowed(false);
    }
}
