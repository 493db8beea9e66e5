//! GIF files: one palette for the whole clip, so that nothing flickers, and only what changed in each picture.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::film::Clip;

/// Delays are hundredths of a second, and browsers play a delay of one as ten.
pub const MAX_FPS: u16 = 50;
/// How many pictures the palette is chosen from.
const SAMPLES: u32 = 16;
/// The index that lets the picture before show through; the others are colours.
const CLEAR: u8 = 255;
/// A pixel is left alone until a channel has drifted by more than this since it was painted.
const DRIFT: u8 = 6;
/// Added to each channel by place. Being fixed, it breaks up the sky's bands without shimmering.
const DITHER: [[i8; 4]; 4] = [[-3, 3, -1, 1], [2, -2, 0, 0], [-1, 1, -3, 3], [0, 0, 2, -2]];

pub(super) fn write(mut clip: Clip, file: &mut dyn Write) -> Result<()> {
    let mut palette = Palette::choose(&mut clip)?;
    let (width, height, fps) = (clip.size.x as u16, clip.size.y as u16, u64::from(clip.fps));
    let mut encoder = Encoder::new(file, width, height, &palette.colours.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // The true colour of each pixel when it was last painted, and the index that it got.
    let mut painted = vec![([0_u8; 3], CLEAR); clip.size.element_product() as usize];
    clip.play(|index, rgba| {
        let pixels = rgba.as_chunks::<4>().0.iter().zip(&mut painted).enumerate();
        let indices = pixels.map(|(place, (&[red, green, blue, _], (old, shown)))| {
            let colour = [red, green, blue];
            if *shown != CLEAR && colour.iter().zip(*old).all(|(new, old)| new.abs_diff(old) <= DRIFT) {
                return CLEAR;
            }
            let nudge = DITHER[place / usize::from(width) % 4][place % usize::from(width) % 4];
            let nearest = palette.nearest(colour.map(|channel| channel.saturating_add_signed(nudge)));
            *old = colour;
            if std::mem::replace(shown, nearest) == nearest { CLEAR } else { nearest }
        });
        let mut frame = Frame::from_indexed_pixels(width, height, indices.collect::<Vec<_>>(), Some(CLEAR));
        // Rounding the running time, not each delay, keeps the speed right at any rate.
        let starts_at = |index: u32| (u64::from(index) * 100 + fps / 2) / fps;
        (frame.delay, frame.dispose) = ((starts_at(index + 1) - starts_at(index)) as u16, DisposalMethod::Keep);
        Ok(encoder.write_frame(&frame)?)
    })?;
    encoder.into_inner()?;
    Ok(())
}

struct Palette {
    colours: NeuQuant,
    /// For each 24-bit colour, one more than its nearest index, or 0 until that has been looked up.
    known: Vec<u8>,
}

impl Palette {
    fn choose(clip: &mut Clip) -> Result<Self> {
        let (mut counts, samples) = (BTreeMap::<[u8; 3], u64>::new(), SAMPLES.min(clip.count));
        for sample in 1..=samples {
            let rgba = clip.picture((u64::from(clip.count - 1) * u64::from(sample) / u64::from(samples)) as u32)?;
            for &[red, green, blue, _] in rgba.as_chunks().0 {
                *counts.entry([red, green, blue].map(|channel| (channel & !3) + 1)).or_default() += 1;
            }
        }
        // By area the night would take nearly every colour, and leave the bullets dull.
        let weighted = counts.iter().flat_map(|(&[red, green, blue], &count)| {
            std::iter::repeat_n([red, green, blue, 255], (count as f64).powf(0.6) as usize)
        });
        let mut pixels: Vec<[u8; 4]> = weighted.collect();
        fastrand::Rng::with_seed(0).shuffle(&mut pixels);
        Ok(Self { colours: NeuQuant::new(1, CLEAR.into(), pixels.as_flattened()), known: vec![0; 1 << 24] })
    }

    fn nearest(&mut self, [red, green, blue]: [u8; 3]) -> u8 {
        let known = &mut self.known[u32::from_be_bytes([0, red, green, blue]) as usize];
        if *known == 0 {
            *known = self.colours.index_of(&[red, green, blue, 255]) as u8 + 1;
        }
        *known - 1
    }
}
