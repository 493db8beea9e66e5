//! Music and sound effects. They only listen: nothing here reaches the simulation.
//!
//! The game leaves its requests with a [`Sound`]. Other threads read the files, and the device's thread mixes what is
//! ready, so nothing is ever waited for.

mod cue;
mod event_sounds;
mod instrument;
mod library;
mod mixer;
mod notation;
mod player;
mod recording;
mod reverb;
mod score;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tamayoke_sim::{Game, Name, Pong};

pub use self::cue::Cue;
use self::event_sounds::EventSounds;
pub use self::library::check;
pub use self::mixer::Mixer;
use self::mixer::Requests;
use crate::pack;
use crate::pack::media::Media;

/// The game's sound. Open one, and give each screen a clone. No call waits for the device, or can fail.
///
/// The default one is connected to no device, and reads files on the caller's thread.
#[derive(Clone, Default)]
pub struct Sound {
    requests: Arc<Mutex<Requests>>,
    event_sounds: Arc<Mutex<EventSounds>>,
    /// The media and the music that have been sent for.
    asked: Arc<Mutex<(Arc<Media>, Option<Name>)>>,
    is_open: bool,
}

impl Sound {
    /// Plays on the default device, whenever there is one, until the last clone is dropped.
    pub fn open() -> Self {
        let sound = Self { is_open: true, ..Self::default() };
        sound.send_for_files();
        #[cfg(feature = "audio")]
        crate::platform::speaker::keep_open(Arc::downgrade(&sound.requests));
        sound
    }

    /// Call this after each tick. It sounds the tick's events, and plays the pattern's music until the game is
    /// cleared or lost, when that gives way to a jingle, and after a clear to the ending's. A tick that is
    /// heard twice sounds once.
    pub fn hear(&self, game: &Game) {
        lock(&self.event_sounds).hear(game.world(), game.outcome(), &mut lock(&self.requests));
        self.send_for_files();
    }

    /// The same for Pong: paddles, walls and scores, and its music until a side has won.
    pub fn hear_pong(&self, pong: &Pong) {
        lock(&self.event_sounds).hear_pong(pong, &mut lock(&self.requests));
        self.send_for_files();
    }

    /// Plays `cue`, unless it has only just been played.
    pub fn play(&self, cue: Cue) {
        self.play_at(cue, 0.0);
    }

    /// Plays `cue` from `pan`, between -1 on the left and 1 on the right.
    pub fn play_at(&self, cue: Cue, pan: f32) {
        lock(&self.requests).cue(cue, pan);
    }

    /// Fades to the music called `track`, or to silence if the game has none. What is already playing just goes on.
    pub fn music(&self, track: Option<&str>) {
        lock(&self.requests).track = track.and_then(|track| Name::new(track).ok());
        self.send_for_files();
    }

    /// Holds the music where it is, or lets it go on, and plays [`Cue::Pause`] as it stops. Cues still sound.
    pub fn pause(&self, paused: bool) {
        let mut requests = lock(&self.requests);
        if paused && !requests.paused {
            requests.cue(Cue::Pause, 0.0);
        }
        requests.paused = paused;
    }

    /// Sets the volumes, each as a slider's position from 0 to 1. They start at 1.
    pub fn set_volumes(&self, music: f32, effects: f32) {
        // Squared, a slider's steps sound about even.
        let gain = |volume: f32| if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 };
        lock(&self.requests).gains = [gain(music), gain(effects)];
    }

    /// Mixes this sound at `rate` frames a second, in place of a device.
    pub fn mixer(&self, rate: u32) -> Mixer {
        self.send_for_files();
        Mixer::new(Arc::downgrade(&self.requests), rate as f32)
    }

    /// Has the music read if its name has changed, and everything if the game's media have.
    fn send_for_files(&self) {
        let (media, track) = (pack::current().media(), lock(&self.requests).track);
        let (old_media, old_track) = std::mem::replace(&mut *lock(&self.asked), (Arc::clone(&media), track));
        let is_new = !Arc::ptr_eq(&old_media, &media);
        if is_new {
            let (requests, media) = (Arc::clone(&self.requests), Arc::clone(&media));
            self.run(move || {
                let effects = library::read_effects(&media);
                lock(&requests).pieces = Some(effects.into());
            });
        }
        if is_new || old_track != track {
            lock(&self.requests).music = None;
            let (Some(name), requests) = (track, Arc::clone(&self.requests)) else { return };
            let Some(file) = media.music.get(name.name()).cloned() else { return };
            self.run(move || {
                library::read_music(&file, |piece| {
                    let mut requests = lock(&requests);
                    if requests.track == track {
                        requests.music = Some(piece.into());
                    }
                });
            });
        }
    }

    fn run(&self, work: impl FnOnce() + Send + 'static) {
        if self.is_open { drop(std::thread::spawn(work)) } else { work() }
    }
}

#[cfg(feature = "audio")]
impl crate::platform::speaker::Source for std::sync::Weak<Mutex<Requests>> {
    type Samples = Mixer;

    fn is_wanted(&self) -> bool {
        self.strong_count() > 0
    }

    fn samples(&self, rate: f32) -> Mixer {
        Mixer::new(self.clone(), rate)
    }
}

/// A panic on the device's thread must not spread to the game.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
