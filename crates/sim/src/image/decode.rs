//! Reading a picture's file.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};

use crate::{Error, Image, Result};

impl Image {
    /// Reads a PNG file at its full size, and with the feature `pictures` also JPEG, BMP, WebP and SVG. Every pixel
    /// of the colour `key` becomes transparent.
    pub fn decode(bytes: &[u8], key: Option<&str>) -> Result<Self> {
        let (width, height, mut rgba) = match bytes {
            #[cfg(feature = "pictures")]
            _ if super::svg::is_svg(bytes) => super::svg::draw(bytes, check_size)?,
            _ => read_pixels(bytes)?,
        };
        if let Some(key) = key {
            super::key::clear(rgba.as_chunks_mut().0, width as usize, key.trim())?;
        }
        Ok(Self { width, height, rgba: rgba.into(), name: None })
    }

    /// The same at no more than [`Image::MAX_SIDE`].
    pub fn shrunk(self) -> Self {
        shrink(self.rgba.as_chunks().0, self.width, self.height)
    }
}

fn check_size(width: u32, height: u32) -> Result<()> {
    if ![width, height].iter().all(|side| (1..=Image::MAX_FILE_SIDE).contains(side)) {
        let most = Image::MAX_FILE_SIDE;
        return Err(Error::new(format!("it is {width} × {height} pixels, and the most is {most} a side")));
    }
    Ok(())
}

fn read_pixels(bytes: &[u8]) -> Result<(u32, u32, Vec<u8>)> {
    let unreadable = |error: image::ImageError| Error::new(format!("it is not a picture that can be read: {error}"));
    let reader =
        ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| unreadable(error.into()))?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    check_size(decoder.dimensions().0, decoder.dimensions().1)?;
    // A camera stores its picture on its side, and says so.
    let orientation = decoder.orientation().map_err(unreadable)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    picture.apply_orientation(orientation);
    Ok((picture.width(), picture.height(), picture.into_rgba8().into_raw()))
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
    Image { width, height, rgba: sums.into_iter().flat_map(average).collect(), name: None }
}
