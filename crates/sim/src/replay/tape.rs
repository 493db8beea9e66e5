//! What a game writes down as it runs.

use super::Replay;
use super::wire::MAX_ENTRIES;
use crate::{Event, Game, Input, Outcome, World};

/// Frames from one whole state hash to the next.
const CHECKPOINT_EVERY: usize = 60;
/// Hashing more bullets than this in every frame would slow the game, so only checkpoints do.
const MOST_HASHED: usize = 50_000;

/// How a recorded run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The score.
    pub score: u64,
    /// Lives lost, and restarts.
    pub misses: u32,
    /// Whether it was cleared, lost, or left unfinished.
    pub outcome: Outcome,
}

impl Summary {
    fn of(world: &World, outcome: Outcome) -> Self {
        Self { score: world.score, misses: world.player.misses, outcome }
    }
}

/// A moment of a run that is worth finding again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The stage with this number began.
    Stage(u32),
    /// A boss's phase began.
    Phase,
    /// A life was lost, or a hit started the pattern again.
    Miss,
}

impl Landmark {
    fn of(event: &Event) -> Option<Self> {
        match event {
            Event::StageStart { number } => Some(Self::Stage(*number)),
            Event::PhaseStart => Some(Self::Phase),
            Event::Miss { .. } | Event::Restart { .. } => Some(Self::Miss),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Tape {
    pub(super) inputs: Vec<Input>,
    /// A byte of each frame's fingerprint, to tell which frame between two checkpoints went wrong.
    pub(super) marks: Vec<u8>,
    pub(super) checkpoints: Vec<[u8; 8]>,
    pub(super) last_fingerprint: [u8; 8],
    pub(super) landmarks: Vec<(u32, Landmark)>,
    pub(super) summary: Summary,
}

impl Tape {
    pub fn new(world: &World) -> Self {
        let summary = Summary::of(world, Outcome::Playing);
        let mut tape = Self {
            inputs: Vec::new(),
            marks: Vec::new(),
            checkpoints: Vec::new(),
            last_fingerprint: [0; 8],
            landmarks: Vec::new(),
            summary,
        };
        tape.note_landmarks(world);
        tape
    }

    /// Adds the tick that has just left `world` as it is.
    pub fn note(&mut self, input: Input, world: &World, outcome: Outcome) {
        let frame = self.inputs.len() + 1;
        if frame > Replay::MAX_FRAMES as usize {
            return;
        }
        self.last_fingerprint = fingerprint(world, frame);
        self.inputs.push(input);
        self.marks.push(self.last_fingerprint[0]);
        if frame.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.last_fingerprint);
        }
        self.summary = Summary::of(world, outcome);
        self.note_landmarks(world);
    }

    /// The part of it that leads to `game`.
    pub(super) fn up_to(&self, game: &Game) -> Self {
        let frame = game.ticks() as usize;
        Self {
            inputs: self.inputs[..frame].into(),
            marks: self.marks[..frame].into(),
            checkpoints: self.checkpoints[..frame / CHECKPOINT_EVERY].into(),
            last_fingerprint: if frame == 0 { [0; 8] } else { fingerprint(game.world(), frame) },
            landmarks: self.landmarks.iter().copied().filter(|&(at, _)| at as usize <= frame).collect(),
            summary: Summary::of(game.world(), game.outcome()),
        }
    }

    fn note_landmarks(&mut self, world: &World) {
        let (frame, room) = (self.inputs.len() as u32, MAX_ENTRIES - self.landmarks.len());
        self.landmarks.extend(world.events.iter().filter_map(Landmark::of).take(room).map(|found| (frame, found)));
    }

    /// Whether `game` is as it was recorded. Outside the recording there is nothing to differ from.
    pub(super) fn agrees(&self, game: &Game) -> bool {
        let frame = game.ticks() as usize;
        if !(1..=self.inputs.len()).contains(&frame) {
            return true;
        }
        let (found, is_last) = (fingerprint(game.world(), frame), frame == self.inputs.len());
        found[0] == self.marks[frame - 1]
            && (!frame.is_multiple_of(CHECKPOINT_EVERY) || found == self.checkpoints[frame / CHECKPOINT_EVERY - 1])
            && (!is_last || (found, Summary::of(game.world(), game.outcome())) == (self.last_fingerprint, self.summary))
    }

    /// Whether there is a hash for every place that needs one.
    pub(super) fn is_whole(&self) -> bool {
        self.marks.len() == self.inputs.len() && self.checkpoints.len() == self.inputs.len() / CHECKPOINT_EVERY
    }
}

fn fingerprint(world: &World, frame: usize) -> [u8; 8] {
    let hashed = world.field.len() <= MOST_HASHED || frame.is_multiple_of(CHECKPOINT_EVERY);
    if hashed { world.hash() } else { world.hash_without_bullets() }.to_le_bytes()
}
