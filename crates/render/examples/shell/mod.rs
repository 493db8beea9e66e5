//! The winit and wgpu set-up that the windowed examples share. None of it is special to sprites.

use std::sync::Arc;
use std::time::Instant;

use tamayoke_render::{UVec2, uvec2};
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub format: wgpu::TextureFormat,
}

pub struct Frame<'a> {
    pub encoder: &'a mut wgpu::CommandEncoder,
    pub target: &'a wgpu::TextureView,
    pub size: UVec2,
    /// Seconds since the window opened.
    pub time: f32,
}

impl Frame<'_> {
    /// Starts a pass that clears the window, and the depth attachment if there is one.
    pub fn begin_pass(&mut self, depth: Option<&wgpu::TextureView>) -> wgpu::RenderPass<'_> {
        let night = wgpu::Color { r: 0.02, g: 0.02, b: 0.06, a: 1.0 };
        self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: self.target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(night), ..Default::default() },
            })],
            depth_stencil_attachment: depth.map(|view| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

pub trait Example: Sized {
    fn new(gpu: &Gpu) -> Result<Self>;
    fn title(&self) -> String;
    fn event(&mut self, _event: &WindowEvent) {}
    fn draw(&mut self, gpu: &Gpu, frame: &mut Frame) -> Result;
}

pub fn run<E: Example>() -> Result {
    let mut shell = Shell::<E> { open: None, outcome: Ok(()) };
    EventLoop::new()?.run_app(&mut shell)?;
    shell.outcome
}

struct Shell<E> {
    open: Option<Open<E>>,
    outcome: Result,
}

impl<E> Shell<E> {
    fn stop_on_error(&mut self, events: &ActiveEventLoop, outcome: Result) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl<E: Example> ApplicationHandler for Shell<E> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let outcome = Open::new(events).map(|open| self.open = Some(open));
        self.stop_on_error(events, outcome);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => {
                let outcome = open.redraw();
                self.stop_on_error(events, outcome);
            }
            _ => open.example.event(&event),
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface has to go before the connection to the display does.
        self.open = None;
    }
}

struct Open<E> {
    example: E,
    gpu: Gpu,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    window: Arc<Window>,
    title: String,
    start: Instant,
}

impl<E: Example> Open<E> {
    fn new(events: &ActiveEventLoop) -> Result<Self> {
        let attributes = Window::default_attributes().with_inner_size(LogicalSize::new(1280, 720));
        let window = Arc::new(events.create_window(attributes)?);
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        let surface = instance.create_surface(Arc::clone(&window))?;
        let options = wgpu::RequestAdapterOptions { compatible_surface: Some(&surface), ..Default::default() };
        let adapter = pollster::block_on(instance.request_adapter(&options))?;
        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))?;

        let mut config = surface.get_default_config(&adapter, 1, 1).ok_or("no surface format")?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // Any format works, but a plain 8-bit one blends fastest.
        let plain = config.format.remove_srgb_suffix();
        if surface.get_capabilities(&adapter).formats.contains(&plain) {
            config.format = plain;
        }
        surface.configure(&device, &config);
        let gpu = Gpu { device, queue, format: config.format };
        let (title, start) = (String::new(), Instant::now());
        Ok(Self { example: E::new(&gpu)?, gpu, surface, config, window, title, start })
    }

    fn redraw(&mut self) -> Result {
        let size = uvec2(self.window.inner_size().width, self.window.inner_size().height);
        if size.min_element() == 0 {
            return Ok(());
        }
        self.window.request_redraw();
        if size != uvec2(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let texture = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(it) | CurrentSurfaceTexture::Suboptimal(it) => it,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(()),
            CurrentSurfaceTexture::Outdated => {
                self.surface.configure(&self.gpu.device, &self.config);
                return Ok(());
            }
            _ => return Err("the window's surface was lost".into()),
        };

        let target = &texture.texture.create_view(&Default::default());
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let time = self.start.elapsed().as_secs_f32();
        self.example.draw(&self.gpu, &mut Frame { encoder: &mut encoder, target, size, time })?;
        self.gpu.queue.submit([encoder.finish()]);
        self.gpu.queue.present(texture);

        let title = self.example.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        Ok(())
    }
}
