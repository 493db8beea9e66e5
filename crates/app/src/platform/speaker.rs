//! Keeps sound playing on the default device, through that device's coming and going.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use kira::backend::cpal::cpal::traits::HostTrait;
use kira::backend::cpal::cpal::{self};
use kira::backend::cpal::{CpalBackend, CpalBackendSettings};
use kira::info::Info;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame};

/// A device that asks for nothing in this time has gone. A missing one is looked for this often.
const PATIENCE: Duration = Duration::from_secs(2);

/// What is to be heard.
pub trait Source: Clone + Send + 'static {
    /// Endless left and right samples.
    type Samples: Iterator<Item = [f32; 2]> + Send;

    fn is_wanted(&self) -> bool;
    fn samples(&self, rate: f32) -> Self::Samples;
}

/// Returns at once: opening a device can take seconds.
pub fn keep_open(source: impl Source) {
    thread::spawn(move || {
        while source.is_wanted() {
            silence_alsa();
            play_while_it_works(&source);
            thread::sleep(PATIENCE);
        }
    });
}

fn play_while_it_works(source: &impl Source) {
    let pulse = Arc::new(AtomicBool::new(true));
    let Some(mut manager) = open(Feed { source: source.clone(), playing: None, pulse: pulse.clone() }) else { return };
    let backend = manager.backend_mut();
    // Errors are discarded only when they come in a flood, as from a sound server that has died.
    while pulse.swap(false, Ordering::Relaxed) && source.is_wanted() && backend.num_stream_errors_discarded() == Some(0)
    {
        while backend.pop_error().is_some() {}
        thread::sleep(PATIENCE);
    }
}

/// Keeps ALSA from printing, on this thread, its screenfuls about a card that is missing.
fn silence_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

fn open(feed: Feed<impl Source>) -> Option<AudioManager> {
    // Unless given a device, kira keeps reopening the default one to see whether it changed. ALSA's never does.
    let device = if cfg!(target_os = "linux") { cpal::default_host().default_output_device() } else { None };
    let backend_settings = CpalBackendSettings { device, ..Default::default() };
    let mut manager =
        AudioManager::<CpalBackend>::new(AudioManagerSettings { backend_settings, ..Default::default() }).ok()?;
    manager.play(feed).ok()?;
    Some(manager)
}

/// The whole mix, as one endless sound.
struct Feed<S: Source> {
    source: S,
    /// The samples, and their rate.
    playing: Option<(S::Samples, f32)>,
    /// Set whenever the device asks for more.
    pulse: Arc<AtomicBool>,
}

impl<S: Source> SoundData for Feed<S> {
    type Error = ();
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), ()> {
        Ok((Box::new(self), ()))
    }
}

impl<S: Source> Sound for Feed<S> {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.pulse.store(true, Ordering::Relaxed);
        let rate = dt.recip().round() as f32;
        self.playing.take_if(|(_, known)| *known != rate);
        let (samples, _) = self.playing.get_or_insert_with(|| {
            silence_alsa();
            (self.source.samples(rate), rate)
        });
        for (frame, [left, right]) in out.iter_mut().zip(samples) {
            *frame = Frame { left, right };
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
