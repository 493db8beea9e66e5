//! A user's PNG file as a bullet picture.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

use crate::{Error, Image, Result};

const MAX_SIDE: u32 = 4_096;

/// Decodes `bytes`, and makes every pixel of the colour `key` transparent.
pub(super) fn decode(bytes: &[u8], key: Option<&str>) -> Result<Image> {
    let unreadable = |error| Error::new(format!("it is not a PNG file that can be read: {error}"));
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8() | Transformations::ALPHA);
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let (width, height) = reader.info().size();
    if width.max(height) > MAX_SIDE {
        return Err(Error::new(format!("it is {width} × {height} pixels, and the most is {MAX_SIDE} a side")));
    }
    let mut data = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut data).map_err(unreadable)?;
    data.truncate(frame.buffer_size());
    if frame.color_type == ColorType::GrayscaleAlpha {
        data = data.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    let pixels = data.as_chunks_mut().0;
    if let Some(key) = key {
        super::key::clear(pixels, frame.width as usize, key.trim())?;
    }
    Ok(shrink(pixels, frame.width, frame.height))
}

/// Averages squares of pixels, weighted by alpha so that clear ones do not darken the edge.
fn shrink(pixels: &[[u8; 4]], full_width: u32, full_height: u32) -> Image {
    let factor = full_width.max(full_height).div_ceil(Image::MAX_SIDE);
    let (width, height) = (full_width.div_ceil(factor), full_height.div_ceil(factor));
    let mut sums = vec![([0_u32; 4], 0_u32); (width * height) as usize];
    for (y, row) in pixels.chunks(full_width as usize).enumerate() {
        let sums = &mut sums[y / factor as usize * width as usize..];
        for ((sum, count), run) in sums.iter_mut().zip(row.chunks(factor as usize)) {
            for &[red, green, blue, alpha] in run {
                for (sum, channel) in sum.iter_mut().zip([red, green, blue, 1]) {
                    *sum += u32::from(channel) * u32::from(alpha);
                }
            }
            *count += run.len() as u32;
        }
    }
    let average = |([red, green, blue, alpha], count): ([u32; 4], u32)| {
        [red / alpha.max(1), green / alpha.max(1), blue / alpha.max(1), alpha / count].map(|channel| channel as u8)
    };
    Image { width, height, rgba: sums.into_iter().flat_map(average).collect() }
}
