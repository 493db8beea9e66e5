//! Finds a graphics adapter and opens it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};

const NO_ADAPTER: &str = "no graphics adapter was found. Install your GPU's driver, or a software one \
    (on Debian and Ubuntu: `sudo apt install mesa-vulkan-drivers`). \
    `trace`, `list` and `stress --sim-only` need none";

/// An open graphics device.
#[derive(Debug, Clone)]
pub struct Gpu {
    /// The adapter that the device belongs to.
    pub adapter: wgpu::Adapter,
    /// Creates resources.
    pub device: wgpu::Device,
    /// Runs commands.
    pub queue: wgpu::Queue,
    lost: Arc<AtomicBool>,
    /// The first error since the last [`Gpu::check`].
    error: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    /// Opens the best adapter, for drawing offscreen.
    pub fn headless() -> Result<Self> {
        Self::open(&Self::instance(wgpu::InstanceDescriptor::new_without_display_handle_from_env()), None)
    }

    /// Nothing here draws indirectly, and on OpenGL 3.3 the shader that checks such draws loses the device.
    pub fn instance(mut descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
        descriptor.flags -= wgpu::InstanceFlags::VALIDATION_INDIRECT_CALL;
        wgpu::Instance::new(descriptor)
    }

    /// Opens the best adapter that can draw to `surface`.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self> {
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        };
        let best = pollster::block_on(instance.request_adapter(&options)).context(NO_ADAPTER)?;
        Self::on(best).or_else(|error| {
            // A card has an adapter for each graphics API, and its driver may be broken in only one.
            let mut others = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
            others.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
            others.sort_by_key(|adapter| adapter.get_info().device_type == wgpu::DeviceType::Cpu);
            let Some(gpu) = others.into_iter().find_map(|adapter| Self::on(adapter).ok()) else { return Err(error) };
            crate::platform::console::tell(format!(
                "warning: drawing with {} on {}: {error:#}",
                gpu.name(),
                gpu.adapter.get_info().backend
            ));
            Ok(gpu)
        })
    }

    fn on(adapter: wgpu::Adapter) -> Result<Self> {
        // The adapter's own limits: the defaults stop short of big windows and of ten million sprites.
        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .with_context(|| format!("could not open {}; updating its driver may help", adapter.get_info().name))?;
        let lost = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&lost);
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        // Without a handler, wgpu panics.
        let error = Arc::<Mutex<Option<String>>>::default();
        let first = Arc::clone(&error);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            first.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_with(|| error.to_string());
        }));
        Ok(Self { adapter, device, queue, lost, error })
    }

    /// Opens the best adapter that can draw to `window`, with the surface to draw on.
    pub fn for_window(
        instance: &wgpu::Instance,
        window: impl Into<wgpu::SurfaceTarget<'static>>,
    ) -> Result<(Self, wgpu::Surface<'static>)> {
        let surface = instance.create_surface(window).context(NO_ADAPTER)?;
        Ok((Self::open(instance, Some(&surface))?, surface))
    }

    /// The adapter's name.
    pub fn name(&self) -> String {
        self.adapter.get_info().name
    }

    /// Whether the CPU does the drawing.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// Whether the device has gone, so that everything made with it must be made again.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Ordering::Relaxed)
    }

    /// Fails if the device has refused anything since the last call.
    pub fn check(&self) -> Result<()> {
        let error = self.error.lock().unwrap_or_else(PoisonError::into_inner).take();
        error.map_or(Ok(()), |error| Err(anyhow!("{} reported an error: {}", self.name(), error.trim())))
    }

    /// After a failure: whether a lost device is the cause. That is only reported once it is idle.
    pub fn turns_out_lost(&self) -> bool {
        self.finish().is_err() || self.is_lost()
    }

    /// Blocks until everything submitted has been drawn.
    pub fn finish(&self) -> Result<()> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).context("the GPU stopped answering")?;
        Ok(())
    }
}
