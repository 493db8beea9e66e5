//! A user's PNG file as a bullet picture.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

use crate::{Error, Image, Result};

const MAX_SIDE: u32 = 4_096;
/// Larger pictures are scaled down to this, which is sharp for a big bullet at 4K.
const STORED_SIDE: u32 = 256;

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
    let data = &data[..frame.buffer_size()];
    let mut pixels: Vec<[u8; 4]> = match frame.color_type {
        ColorType::GrayscaleAlpha => {
            data.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        }
        _ => data.as_chunks().0.to_vec(),
    };
    if let Some(key) = key {
        super::key::clear(&mut pixels, frame.width as usize, key.trim())?;
    }
    Ok(shrink(&pixels, frame.width, frame.height))
}

/// Averages squares of pixels, weighted by alpha so that clear ones do not darken the edge.
fn shrink(pixels: &[[u8; 4]], full_width: u32, full_height: u32) -> Image {
    let factor = full_width.max(full_height).div_ceil(STORED_SIDE);
    let (width, height) = (full_width.div_ceil(factor), full_height.div_ceil(factor));
    let mut sums = vec![([0_u32; 4], 0_u32); (width * height) as usize];
    for (index, &[red, green, blue, alpha]) in (0..).zip(pixels) {
        let (sum, count) = &mut sums[(index / full_width / factor * width + index % full_width / factor) as usize];
        for (sum, channel) in sum.iter_mut().zip([red, green, blue, 1]) {
            *sum += u32::from(channel) * u32::from(alpha);
        }
        *count += 1;
    }
    let average = |([red, green, blue, alpha], count): ([u32; 4], u32)| {
        [red / alpha.max(1), green / alpha.max(1), blue / alpha.max(1), alpha / count].map(|channel| channel as u8)
    };
    Image { width, height, rgba: sums.into_iter().flat_map(average).collect() }
}
