//! Times whole frames through the public API: upload, draw and wait for the GPU.
//!
//! Usage: cargo bench -p tamayoke-render [-- SIZE [COUNT...]]

use std::time::{Duration, Instant};

use rayon::prelude::*;
use tamayoke_render::*;

const TARGET: UVec2 = uvec2(1280, 720);
const SPRITES_PER_TASK: usize = 1024;
const WARM_UP_FRAMES: u32 = 4;
const LEAST_FRAMES: u32 = 5;
const LEAST_TIME: Duration = Duration::from_secs(2);

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;
type Upload = fn(&mut Batch, &[Sprite]) -> std::result::Result<(), Error>;

const UPLOADS: [(&str, Upload); 3] =
    [("slice", Batch::prepare), ("parallel", upload_in_parallel), ("unchanged", |_, _| Ok(()))];

fn upload_in_parallel(batch: &mut Batch, sprites: &[Sprite]) -> std::result::Result<(), Error> {
    batch.prepare_with(sprites.len(), |mut writer| {
        let runs = sprites.chunks(SPRITES_PER_TASK).map(|run| (writer.split_off(run.len()), run));
        let runs = Vec::from_iter(runs).into_par_iter();
        runs.for_each(|(mut writer, run)| writer.extend(run.iter().copied()));
    })
}

fn soft_orb() -> Vec<u8> {
    let texel = |index: u32| {
        let distance = (uvec2(index % 16, index / 16).as_vec2() - 7.5).length() / 8.0;
        [255, 255, 255, ((1.0 - distance) * 255.0) as u8]
    };
    (0..16 * 16).flat_map(texel).collect()
}

fn scatter(template: Sprite, count: u32) -> Vec<Sprite> {
    let mut random = fastrand::Rng::with_seed(1);
    let place = |_| {
        let position = vec2(random.f32(), random.f32()) * TARGET.as_vec2();
        template.at(position).heading(random.u32(..)).tint([(); 3].map(|()| random.u8(..)))
    };
    (0..count).map(place).collect()
}

/// The mean wall time of `frame` once it is warm, until the GPU has finished.
fn frame_ms(device: &wgpu::Device, mut frame: impl FnMut() -> Result<wgpu::SubmissionIndex>) -> Result<f64> {
    let wait = |submission_index| device.poll(wgpu::PollType::Wait { submission_index, timeout: None });
    let mut run = |least_frames, least_time| {
        let (start, mut frames, mut previous) = (Instant::now(), 0, None);
        while frames < least_frames || start.elapsed() < least_time {
            // Waiting for the frame before lets the CPU and the GPU overlap.
            if let Some(previous) = previous.replace(frame()?) {
                wait(Some(previous))?;
            }
            frames += 1;
        }
        wait(None)?;
        Result::Ok((start.elapsed() / frames).as_secs_f64() * 1e3)
    };
    run(WARM_UP_FRAMES, Duration::ZERO)?;
    run(LEAST_FRAMES, LEAST_TIME)
}

fn main() -> Result {
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let numbers: Vec<u32> = arguments.map(|word| word.parse()).collect::<std::result::Result<_, _>>()?;
    let (size, counts) = numbers.split_first().unwrap_or((&8, &[]));
    let counts = if counts.is_empty() { &[1_000, 100_000, 1_000_000] } else { counts };

    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let power_preference = wgpu::PowerPreference::HighPerformance;
    let options = wgpu::RequestAdapterOptions { power_preference, ..Default::default() };
    let adapter = pollster::block_on(instance.request_adapter(&options))?;
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;

    let target = Offscreen::new(&device, &queue, TARGET, Offscreen::FORMAT)?;
    let renderer = Renderer::new(&device, Offscreen::FORMAT)?;
    let mut atlas = Atlas::new(&device, &queue);
    let orb = atlas.add(uvec2(16, 16), &soft_orb())?;
    let mut view = View::new(&device, &queue);
    view.prepare(&Camera::pixels(TARGET));

    println!("{size} px additive sprites at {TARGET} on {}", adapter.get_info().name);
    println!("{:>9} {:>10} {:>10}", "sprites", "upload", "frame ms");
    for &count in counts {
        let sprites = scatter(Sprite::new(orb, Vec2::splat(*size as f32)).additive(1.0), count);
        let mut batch = Batch::new(&device, &queue);
        for (name, upload) in UPLOADS {
            let frame_ms = frame_ms(&device, || {
                upload(&mut batch, &sprites)?;
                Ok(target.draw(wgpu::Color::BLACK, |pass| renderer.render(pass, &atlas, &view, &batch)))
            })?;
            println!("{count:>9} {name:>10} {frame_ms:>10.3}");
        }
    }

    let mut bloom = Bloom::new(&device, &queue, Offscreen::FORMAT)?;
    let bloomed = Offscreen::new(&device, &queue, TARGET, Offscreen::FORMAT)?;
    let bloom_ms = frame_ms(&device, || {
        let mut encoder = device.create_command_encoder(&Default::default());
        bloom.prepare(&mut encoder, &target);
        queue.submit([encoder.finish()]);
        Ok(bloomed.draw(wgpu::Color::BLACK, |pass| bloom.render(pass)))
    })?;
    println!("bloom takes {bloom_ms:.3} ms");
    Ok(())
}
