//! Keeps a [`Mixer`] playing on the default device, through that device's coming and going.

use std::{
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use kira::{
    AudioManager, AudioManagerSettings, Frame,
    backend::cpal::{
        CpalBackend, CpalBackendSettings,
        cpal::{self, traits::HostTrait},
    },
    info::Info,
    sound::{Sound, SoundData},
};

use super::{Mixer, library, mixer::Wishes};

/// A device that asks for nothing in this time has gone. A missing one is looked for this often.
const PATIENCE: Duration = Duration::from_secs(2);

/// Returns at once: opening a device can take seconds.
pub fn keep_open(wishes: Weak<Mutex<Wishes>>) {
    thread::spawn(move || {
        library::load();
        while wishes.strong_count() > 0 {
            hush_alsa();
            play_while_it_works(&wishes);
            thread::sleep(PATIENCE);
        }
    });
}

fn play_while_it_works(wishes: &Weak<Mutex<Wishes>>) {
    let pulse = Arc::new(AtomicBool::new(true));
    let Some(mut manager) = open(Feed { wishes: wishes.clone(), mixer: None, pulse: pulse.clone() }) else { return };
    let backend = manager.backend_mut();
    // Errors are discarded only when they come in a flood, as from a sound server that has died.
    while pulse.swap(false, Ordering::Relaxed)
        && wishes.strong_count() > 0
        && backend.num_stream_errors_discarded() == Some(0)
    {
        while backend.pop_error().is_some() {}
        thread::sleep(PATIENCE);
    }
}

/// Keeps ALSA from printing, on this thread, its screenfuls about a card that is missing.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

fn open(feed: Feed) -> Option<AudioManager> {
    // Unless given a device, kira keeps reopening the default one to see whether it changed. ALSA's never does.
    let device = if cfg!(target_os = "linux") { cpal::default_host().default_output_device() } else { None };
    let backend_settings = CpalBackendSettings { device, ..Default::default() };
    let mut manager =
        AudioManager::<CpalBackend>::new(AudioManagerSettings { backend_settings, ..Default::default() }).ok()?;
    manager.play(feed).ok()?;
    Some(manager)
}

/// The whole mix, as one endless sound.
struct Feed {
    wishes: Weak<Mutex<Wishes>>,
    mixer: Option<Mixer>,
    /// Set whenever the device asks for more.
    pulse: Arc<AtomicBool>,
}

impl SoundData for Feed {
    type Error = ();
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), ()> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Feed {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        self.pulse.store(true, Ordering::Relaxed);
        let rate = dt.recip().round() as f32;
        self.mixer.take_if(|mixer| mixer.rate() != rate);
        let mixer = self.mixer.get_or_insert_with(|| {
            hush_alsa();
            Mixer::new(self.wishes.clone(), rate)
        });
        for (frame, [left, right]) in out.iter_mut().zip(mixer) {
            *frame = Frame { left, right };
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
