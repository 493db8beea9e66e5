//! Running egui in the game's window, with the game's picture as one of its textures.

use anyhow::Result;
use egui::{FullOutput, TextureId, Ui, ViewportId};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use glam::UVec2;
use tamayoke_render::Offscreen;
use winit::{event::WindowEvent, window::Window};

use crate::{draw::begin_pass, gpu::Gpu};

/// All of this is made again after a lost device.
pub struct Gui {
    gpu: Gpu,
    state: egui_winit::State,
    renderer: Renderer,
    stage: Offscreen,
    /// The texture that [`Gui::stage`] returns.
    pub stage_id: TextureId,
    /// Whether something is animating, or waiting to.
    pub is_restless: bool,
}

impl Gui {
    pub fn new(gpu: &Gpu, window: &Window, format: wgpu::TextureFormat) -> Result<Self> {
        let (context, scale) = (egui::Context::default(), window.scale_factor() as f32);
        super::ui::theme::apply(&context);
        let side = gpu.device.limits().max_texture_dimension_2d as usize;
        let state = egui_winit::State::new(context, ViewportId::ROOT, window, Some(scale), None, Some(side));
        let mut renderer = Renderer::new(&gpu.device, format, RendererOptions::default());
        let stage = Offscreen::new(&gpu.device, &gpu.queue, UVec2::ONE, format)?;
        let stage_id = renderer.register_native_texture(&gpu.device, stage.view(), wgpu::FilterMode::Nearest);
        Ok(Self { gpu: gpu.clone(), state, renderer, stage, stage_id, is_restless: false })
    }

    /// Passes `event` on, and returns whether it is typing, which is not for the ship.
    pub fn event(&mut self, window: &Window, event: &WindowEvent) -> bool {
        if self.state.on_window_event(window, event).repaint && *event != WindowEvent::RedrawRequested {
            window.request_redraw();
        }
        matches!(event, WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed())
            && self.state.egui_ctx().egui_wants_keyboard_input()
    }

    /// Lays out a frame, for [`Gui::render`].
    pub fn run(&mut self, window: &Window, build: impl FnMut(&mut Ui)) -> FullOutput {
        let input = self.state.take_egui_input(window);
        // A click in one panel changes others that were laid out before it.
        let has_news = !input.events.is_empty();
        let mut output = self.state.egui_ctx().run_ui(input, build);
        self.state.handle_platform_output(window, std::mem::take(&mut output.platform_output));
        self.is_restless =
            has_news || output.viewport_output.values().any(|viewport| viewport.repaint_delay.as_secs() < 2);
        output
    }

    /// The texture to draw the game in, made `size` pixels.
    pub fn stage(&mut self, size: UVec2) -> Result<&wgpu::TextureView> {
        let Gpu { device, queue, .. } = &self.gpu;
        let size = size.clamp(UVec2::ONE, UVec2::splat(device.limits().max_texture_dimension_2d));
        if self.stage.size() != size {
            self.stage = Offscreen::new(device, queue, size, self.stage.view().texture().format())?;
            let (view, filter) = (self.stage.view(), wgpu::FilterMode::Nearest);
            self.renderer.update_egui_texture_from_wgpu_texture(device, view, filter, self.stage_id);
        }
        Ok(self.stage.view())
    }

    pub fn render(&mut self, mut output: FullOutput, target: &wgpu::TextureView) {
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
