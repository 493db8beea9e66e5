//! A device for each back end, and a picture to ask questions of.

use std::sync::{LazyLock, Mutex, PoisonError};

use tamayoke_render::*;
use wgpu::{Backends, Limits};

pub const SIZE: UVec2 = uvec2(64, 64);
pub const MIDDLE: Vec2 = vec2(32.0, 32.0);
pub const BLACK: [u8; 3] = [0; 3];
pub const WHITE: [u8; 3] = [255; 3];
pub const RED: [u8; 3] = [255, 0, 0];
pub const GREEN: [u8; 3] = [0, 255, 0];
pub const BLUE: [u8; 3] = [0, 0, 255];

/// Small enough for a test to reach.
pub const LARGEST_BUFFER: u64 = 8 << 20;

pub struct Rig {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub renderer: Renderer,
    pub atlas: Atlas,
    pub batch: Batch,
    pub camera: Camera,
}

fn adapter(backends: Backends) -> wgpu::Adapter {
    let defaults = wgpu::InstanceDescriptor::new_without_display_handle();
    // Nothing here draws indirectly, and on OpenGL 3.3 the shader that checks such draws loses the device.
    let flags = defaults.flags - wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags, ..defaults });
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()));
    adapter.expect("a driver; on Debian, mesa-vulkan-drivers, libegl1 and libgl1-mesa-dri")
}

/// Runs `test` on the platform's main back end and, on Linux, on GL too, under WebGL2's limits.
/// `WGPU_BACKEND` names one to use instead.
pub fn on_each_backend(test: impl Fn(&mut Rig)) {
    on_each_backend_with(Limits { max_buffer_size: LARGEST_BUFFER, ..Limits::downlevel_webgl2_defaults() }, test);
}

/// The same under other limits.
pub fn on_each_backend_with(limits: Limits, test: impl Fn(&mut Rig)) {
    // Tests take turns because wgpu panics when it has to wait long for a GL context.
    static ADAPTERS: LazyLock<Mutex<Vec<wgpu::Adapter>>> = LazyLock::new(|| {
        let gl = cfg!(target_os = "linux").then_some(Backends::GL);
        let usual = || [Backends::PRIMARY].into_iter().chain(gl).collect();
        Mutex::new(Backends::from_env().map_or_else(usual, |chosen| vec![chosen]).into_iter().map(adapter).collect())
    });
    for adapter in &*ADAPTERS.lock().unwrap_or_else(PoisonError::into_inner) {
        println!("on {:?}", adapter.get_info());
        let descriptor = wgpu::DeviceDescriptor { required_limits: limits.clone(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
        test(&mut Rig {
            renderer: Renderer::new(&device, Offscreen::FORMAT).unwrap(),
            atlas: Atlas::new(&device, &queue),
            batch: Batch::new(&device, &queue),
            camera: Camera::pixels(SIZE),
            device,
            queue,
        });
    }
}

impl Rig {
    pub fn offscreen(&self, format: wgpu::TextureFormat) -> Offscreen {
        Offscreen::new(&self.device, &self.queue, self.camera.target, format).unwrap()
    }

    pub fn view(&self, camera: &Camera) -> View {
        let mut view = View::new(&self.device, &self.queue);
        view.prepare(camera);
        view
    }

    /// What `record` draws on black.
    pub fn capture(&self, record: impl FnOnce(&mut wgpu::RenderPass)) -> Picture {
        let target = self.offscreen(Offscreen::FORMAT);
        target.draw(wgpu::Color::BLACK, record);
        Picture::of(&target)
    }

    /// Draws the batch as it stands.
    pub fn redraw(&self) -> Picture {
        let view = self.view(&self.camera);
        self.capture(|pass| self.renderer.render(pass, &self.atlas, &view, &self.batch))
    }

    pub fn draw(&mut self, sprites: &[Sprite]) -> Picture {
        self.batch.prepare(sprites).unwrap();
        self.redraw()
    }

    pub fn draw_in(&mut self, format: wgpu::TextureFormat, sprites: &[Sprite]) -> Offscreen {
        self.batch.prepare(sprites).unwrap();
        let (target, view) = (self.offscreen(format), self.view(&self.camera));
        let renderer = Renderer::new(&self.device, format).unwrap();
        target.draw(wgpu::Color::BLACK, |pass| renderer.render(pass, &self.atlas, &view, &self.batch));
        target
    }

    pub fn image(&mut self, size: UVec2, paint: impl Fn(UVec2) -> [u8; 4]) -> Image {
        self.atlas.add(size, &pixels(size, paint)).unwrap()
    }
}

pub fn pixels(size: UVec2, paint: impl Fn(UVec2) -> [u8; 4]) -> Vec<u8> {
    points(size).flat_map(paint).collect()
}

pub fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, 255]
}

pub fn filled(size: UVec2, color: [u8; 3]) -> Vec<u8> {
    opaque(color).repeat(size.element_product() as usize)
}

pub fn points(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.element_product()).map(move |index| uvec2(index % size.x, index / size.x))
}

pub fn square(side: f32, tint: [u8; 3]) -> Sprite {
    Sprite::new(Image::WHITE, Vec2::splat(side)).at(MIDDLE).tint(tint)
}

pub struct Picture {
    size: UVec2,
    bytes: Vec<u8>,
}

impl Picture {
    pub fn of(target: &Offscreen) -> Self {
        Self { size: target.size(), bytes: target.read().unwrap() }
    }

    pub fn at(&self, x: u32, y: u32) -> [u8; 3] {
        *self.bytes[4 * (y * self.size.x + x) as usize..].first_chunk().unwrap()
    }

    /// The pixels that are not black.
    pub fn lit(&self) -> impl Iterator<Item = (UVec2, [u8; 3])> {
        points(self.size).map(|at| (at, self.at(at.x, at.y))).filter(|&(_, color)| color != BLACK)
    }

    /// The left, top, right and bottom edges of all that is lit.
    pub fn bounds(&self) -> Option<[u32; 4]> {
        let first = self.lit().map(|(at, _)| at).reduce(UVec2::min)?;
        let last = self.lit().map(|(at, _)| at).reduce(UVec2::max)?;
        Some([first.x, first.y, last.x + 1, last.y + 1])
    }

    #[track_caller]
    pub fn expect(&self, x: u32, y: u32, expected: [u8; 3]) {
        self.expect_within(1, x, y, expected);
    }

    #[track_caller]
    pub fn expect_within(&self, tolerance: u8, x: u32, y: u32, expected: [u8; 3]) {
        let found = self.at(x, y);
        let is_close = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= tolerance);
        assert!(is_close, "({x}, {y}) is {found:?}, not {expected:?}");
    }
}
