//! The window's swap chain, kept valid through resizes and losses.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use glam::{UVec2, uvec2};
use wgpu::CurrentSurfaceTexture as Current;
use winit::window::Window;

use crate::platform::gpu::Gpu;

/// About a second of tries.
const MOST_FAILURES: u32 = 60;

/// What asking for a frame gave.
pub enum Acquired {
    Frame(wgpu::SurfaceTexture),
    /// Nothing this time; ask again shortly.
    Later,
    /// The surface is gone and must be made again.
    Lost,
}

pub struct Surface {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    stale: bool,
    /// How many times in a row configuring has failed.
    failures: u32,
}

impl Surface {
    /// Opens a device that can draw to `window`.
    pub fn open(instance: &wgpu::Instance, window: &Arc<Window>) -> Result<(Gpu, Self)> {
        let (gpu, surface) = Gpu::for_window(instance, Arc::clone(window))?;
        let mut config = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .with_context(|| format!("{} cannot draw to this display", gpu.name()))?;
        // Colours are blended as they are stored, which is also the fastest kind of target.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let offered = surface.get_capabilities(&gpu.adapter);
        // A software adapter copies the backdrop in. On a real one, allowing that can turn compression off.
        if gpu.is_software() {
            config.usage |= offered.usages & wgpu::TextureUsages::COPY_DST;
        }
        config.desired_maximum_frame_latency = 1;
        match plain.into_iter().find(|format| offered.formats.contains(format)) {
            Some(format) => config.format = format,
            None => config.view_formats.push(config.format.remove_srgb_suffix()),
        }
        Ok((gpu, Self { surface, config, stale: true, failures: 0 }))
    }

    /// The format that frames are viewed in.
    pub fn format(&self) -> wgpu::TextureFormat {
        self.config.format.remove_srgb_suffix()
    }

    /// The next frame of a window that is `size` pixels, which must not be zero.
    pub fn acquire(&mut self, gpu: &Gpu, size: UVec2, vsync: bool) -> Result<Acquired> {
        // `AutoVsync` may tear when a frame is late.
        let mode = if vsync { wgpu::PresentMode::Fifo } else { wgpu::PresentMode::AutoNoVsync };
        self.stale |= std::mem::replace(&mut self.config.present_mode, mode) != mode;
        let size = size.min(UVec2::splat(gpu.device.limits().max_texture_dimension_2d));
        if self.stale || size != uvec2(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&gpu.device, &self.config);
            // The window may have changed again meanwhile, so only a failure that lasts is an error.
            if let Err(error) = gpu.check() {
                (self.stale, self.failures) = (true, self.failures + 1);
                return match gpu.turns_out_lost() {
                    true => Ok(Acquired::Lost),
                    false if self.failures < MOST_FAILURES => Ok(Acquired::Later),
                    false => Err(error.context("the window could not be set up for drawing")),
                };
            }
            self.failures = 0;
        }
        let current = self.surface.get_current_texture();
        self.stale = matches!(current, Current::Suboptimal(_) | Current::Outdated);
        Ok(match current {
            Current::Success(frame) | Current::Suboptimal(frame) => Acquired::Frame(frame),
            Current::Timeout | Current::Occluded | Current::Outdated => Acquired::Later,
            Current::Lost => Acquired::Lost,
            Current::Validation if gpu.turns_out_lost() => Acquired::Lost,
            Current::Validation => bail!("{} refused to draw to the window", gpu.name()),
        })
    }
}
