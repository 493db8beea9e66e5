//! The kind of pass that is drawn into.

use wgpu::{Features, TextureFormat, TextureFormatFeatureFlags};

use crate::Error;

/// The attachments of the passes that will be drawn into. A bare [`TextureFormat`] converts to
/// one with no depth and no multisampling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetFormat {
    /// The colour attachment's format.
    pub color: TextureFormat,
    /// The depth or stencil attachment's format, if there is one. It is neither read nor written.
    pub depth: Option<TextureFormat>,
    /// Samples a pixel; 1 turns multisampling off.
    pub samples: u32,
}

impl From<TextureFormat> for TargetFormat {
    fn from(color: TextureFormat) -> Self {
        Self { color, depth: None, samples: 1 }
    }
}

impl TargetFormat {
    /// Whether a shader must write linear light, as opposed to sRGB-encoded values.
    pub(crate) fn is_linear(self) -> bool {
        use TextureFormat::*;
        self.color.is_srgb()
            || matches!(self.color, R16Float | Rg16Float | Rgba16Float | Rg11b10Ufloat)
            || matches!(self.color, R32Float | Rg32Float | Rgba32Float)
    }

    pub(crate) fn checked(self, device: &wgpu::Device) -> Result<Self, Error> {
        let features = device.features();
        // With this feature the adapter may allow more than is guaranteed; only the caller knows.
        let extended = features.contains(Features::TEXTURE_ADAPTER_SPECIFIC_FORMAT_FEATURES);
        let attaches = |format: TextureFormat, needs| {
            let can = format.guaranteed_format_features(features);
            let guaranteed = can.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT)
                && can.flags.contains(needs)
                && can.flags.sample_count_supported(self.samples);
            features.contains(format.required_features()) && (guaranteed || extended)
        };
        let is_color = matches!(self.color.sample_type(None, None), Some(wgpu::TextureSampleType::Float { .. }));
        let depth_attaches = self
            .depth
            .is_none_or(|depth| depth.is_depth_stencil_format() && attaches(depth, TextureFormatFeatureFlags::empty()));
        if is_color && attaches(self.color, TextureFormatFeatureFlags::BLENDABLE) && depth_attaches {
            Ok(self)
        } else {
            Err(Error::UnsupportedTarget(self))
        }
    }
}
