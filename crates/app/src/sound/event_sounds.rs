//! Turns what happened in a tick into cues and music.

use tamayoke_sim::{Event, ItemKind, Name, Outcome, Pong, Sound, Vec2, World};

use super::cue::Cue;
use super::mixer::{Requests, Scripted};

/// How far to one side the edge of the playfield sounds.
const WIDTH: f32 = 0.6;

/// A ball that turns round this near the top or the bottom has struck it.
const NEAR_WALL: f32 = 20.0;

#[derive(Default)]
pub struct EventSounds {
    /// The last frame heard, as a game that has ended keeps showing its last events.
    frame: Option<u32>,
    ended: bool,
    /// How far Pong's ball last moved down.
    fall: f32,
}

impl EventSounds {
    pub fn hear(&mut self, world: &World, outcome: Outcome, requests: &mut Requests) {
        self.hear_events(world, cue_for, requests);
        self.follow(outcome, world.music.as_ref().map_or("usual", Name::name), requests);
    }

    pub fn hear_pong(&mut self, pong: &Pong, requests: &mut Requests) {
        let world = pong.world();
        self.hear_events(world, pong_cue_for, requests);
        // A storm's thousands of balls are at the walls all the time.
        if world.field.len() == 1 {
            world.field.for_each(|ball| {
                let turned = std::mem::replace(&mut self.fall, ball.moved.y) * ball.moved.y < 0.0;
                if turned && ball.position.y.min(world.rules().size.y - ball.position.y) < NEAR_WALL {
                    requests.cue(Cue::Wall, pan(world, ball.position));
                }
            });
        }
        self.follow(pong.winner().map_or(Outcome::Playing, |_| Outcome::Cleared), "pong", requests);
    }

    fn hear_events(&mut self, world: &World, cue_for: fn(&Event) -> Option<Placed>, requests: &mut Requests) {
        if self.frame.replace(world.frame()) != Some(world.frame()) {
            for (cue, position) in world.events.iter().filter_map(cue_for) {
                requests.cue(cue, position.map_or(0.0, |position| pan(world, position)));
            }
            for &Sound { name, x, volume, pitch } in &world.show.sounds {
                let pan = x.map_or(0.0, |x| pan(world, Vec2::new(x, 0.0)).clamp(-1.0, 1.0));
                requests.script(Scripted { name, pan, volume, semitones: pitch });
            }
        }
    }

    /// Plays `track` while the game goes on, and a jingle as it ends. After that the music is the screen's to choose.
    fn follow(&mut self, outcome: Outcome, track: &str, requests: &mut Requests) {
        let had_ended = std::mem::replace(&mut self.ended, outcome != Outcome::Playing);
        if !self.ended {
            requests.track = Name::new(track).ok();
        } else if !had_ended {
            let cleared = outcome == Outcome::Cleared;
            requests.track = Name::new("ending").ok().filter(|_| cleared);
            requests.cue(if cleared { Cue::Clear } else { Cue::GameOver }, 0.0);
        }
    }
}

fn pan(world: &World, position: Vec2) -> f32 {
    (2.0 * position.x / world.rules().size.x - 1.0) * WIDTH
}

/// A cue, and where it sounds from if not from the middle.
type Placed = (Cue, Option<Vec2>);

fn pong_cue_for(event: &Event) -> Option<Placed> {
    match *event {
        Event::Firework { position, .. } => Some((Cue::Score, Some(position))),
        _ => cue_for(event),
    }
}

fn cue_for(event: &Event) -> Option<Placed> {
    Some(match *event {
        Event::Graze { position } => (Cue::Graze, Some(position)),
        Event::Hit { .. } => (Cue::Hit, None),
        Event::Miss { .. } | Event::Restart { .. } => (Cue::Miss, None),
        Event::Bomb { .. } => (Cue::Bomb, None),
        Event::Shot => (Cue::Shot, None),
        Event::Strike { position } => (Cue::Strike, Some(position)),
        Event::Erased { position, .. } => (Cue::Erase, Some(position)),
        Event::EnemyDown { position, boss: false, .. } => (Cue::EnemyDown, Some(position)),
        Event::EnemyDown { boss: true, .. } => (Cue::BossDown, None),
        Event::PhaseStart => (Cue::PhaseStart, None),
        Event::PhaseEnd { position, .. } => (Cue::PhaseEnd, Some(position)),
        Event::CardCaptured { .. } => (Cue::Capture, None),
        Event::CardFailed { .. } => (Cue::CardFailed, None),
        Event::Countdown { seconds: ..=3 } => (Cue::LastSeconds, None),
        Event::Countdown { .. } => (Cue::Countdown, None),
        Event::Fire { count: 0 } => return None,
        Event::Fire { count: ..24 } => (Cue::Fire, None),
        Event::Fire { .. } => (Cue::Volley, None),
        Event::Laser => (Cue::Laser, None),
        Event::Beam { .. } => (Cue::Beam, None),
        Event::Item { kind: ItemKind::Life | ItemKind::Bomb, .. } => (Cue::Prize, None),
        Event::Item { kind: ItemKind::Spark, position, .. } => (Cue::Spark, Some(position)),
        Event::Item { position, .. } => (Cue::Item, Some(position)),
        Event::PowerUp { .. } => (Cue::PowerUp, None),
        Event::Extend | Event::Continue => (Cue::Extend, None),
        Event::Rebound { position } => (Cue::Paddle, Some(position)),
        Event::Firework { position, .. } => (Cue::Firework, Some(position)),
        Event::StageStart { .. } => (Cue::StageStart, None),
        Event::StageClear { .. } => (Cue::Clear, None),
    })
}
