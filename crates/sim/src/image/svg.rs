//! Drawing an SVG file.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use crate::{Error, Result};

/// An icon is often 24 pixels across, which would be a blur.
const LEAST_SIDE: f32 = 128.0;
const MOST_BYTES: usize = 4 << 20;

/// Whether `bytes` start as XML does, and as no other picture does.
pub(super) fn is_svg(bytes: &[u8]) -> bool {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start().starts_with(b"<")
}

/// Its size and pixels. `check` may refuse the size before anything is drawn.
pub(super) fn draw(bytes: &[u8], check: fn(u32, u32) -> Result<()>) -> Result<(u32, u32, Vec<u8>)> {
    if bytes.len() > MOST_BYTES {
        return Err(Error::new(format!("an SVG file has at most {} MiB", MOST_BYTES >> 20)));
    }
    let unreadable = |error: &dyn std::fmt::Display| Error::new(format!("it is not SVG that can be read: {error}"));
    let text = str::from_utf8(bytes).map_err(|error| unreadable(&error))?;
    let options = resvg::usvg::roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = resvg::usvg::roxmltree::Document::parse_with_options(text.trim_start(), options);
    let document = document.map_err(|error| unreadable(&error))?;
    // These would reach for the system's fonts and files, or else be left out without a word.
    let mut tags = document.descendants().map(|node| node.tag_name().name());
    if let Some(tag) = tags.find(|tag| ["text", "image", "feImage"].contains(tag)) {
        return Err(Error::new(format!("it has <{tag}>; turn that into paths, or save the picture as PNG")));
    }
    let tree = Tree::from_xmltree(&document, &Options::default(), &Resolvers::default());
    let tree = tree.map_err(|error| unreadable(&error))?;
    let sides = [tree.size().width(), tree.size().height()];
    let scale = (LEAST_SIDE / sides[0].max(sides[1])).max(1.0);
    let [width, height] = sides.map(|side| (side * scale).round().max(1.0) as u32);
    check(width, height)?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| Error::new("it has no size"))?;
    let fit = Transform::from_scale(width as f32 / sides[0], height as f32 / sides[1]);
    resvg::render(&tree, fit, &mut pixmap.as_mut());
    Ok((width, height, pixmap.take_demultiplied()))
}
