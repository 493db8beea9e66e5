//! A backdrop's WGSL, checked without a GPU.

use anyhow::{Context, Result, anyhow, ensure};
use wgpu::naga::valid::{Capabilities, ValidationFlags, Validator};
use wgpu::naga::{self, Span};

use super::file::File;

const MOST_BYTES: usize = 256 << 10;

/// The engine's part, then `common`, then `file`.
pub(super) fn assemble(file: &File, common: Option<&File>) -> Result<String> {
    let (mut source, mut starts) = (tamayoke_shaders::BACKDROP.to_owned(), Vec::new());
    for part in common.into_iter().chain([file]) {
        let text = String::from_utf8(part.read()?).with_context(|| part.display())?;
        ensure!(text.len() <= MOST_BYTES, "{}: a shader has at most {MOST_BYTES} bytes", part.display());
        source.push('\n');
        starts.push((source.len(), part));
        source += text.trim_start_matches('\u{feff}');
    }
    // The last place that an error points to is the most exact, and the author's if any is.
    let locate = |spans: Vec<Span>, cause: String| {
        let at = spans.iter().filter_map(|span| span.to_range()).map(|range| range.start).max().unwrap_or(0);
        match starts.iter().rfind(|(start, _)| *start <= at) {
            Some((start, part)) => {
                anyhow!("{}:{}: {cause}", part.display(), source[*start..at].matches('\n').count() + 1)
            }
            None => anyhow!("{}: it needs fn backdrop(p: vec2f) -> vec3f: {cause}", file.display()),
        }
    };
    let module = naga::front::wgsl::parse_str(&source)
        .map_err(|error| locate(error.labels().map(|label| label.0).collect(), error.message().into()))?;
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module).map_err(|error| {
        let spans = error.spans().map(|span| span.0).collect();
        locate(spans, format!("{:#}", anyhow::Error::new(error.into_inner())))
    })?;
    let bound = module.global_variables.iter().filter(|(_, variable)| variable.binding.is_some()).nth(1);
    match bound {
        Some((handle, _)) => {
            Err(locate(vec![module.global_variables.get_span(handle)], "a backdrop can bind nothing of its own".into()))
        }
        None => Ok(source),
    }
}
