//! One running game: where its input comes from, its recording, and seeking. It needs no GPU.

mod course;
mod effects;
mod moment;
mod pace;
mod seeker;
pub(crate) mod sparks;
#[cfg(test)]
mod tests;
mod track;

use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::Vec2;
use tamayoke_sim::{Error, Game, Input, Landmark, Manner, Outcome, Pilot, Replay, Result};

use self::course::Course;
pub use self::effects::Effects;
use self::moment::Moment;
pub use self::pace::Pace;
use self::seeker::Seeker;
pub use self::track::Track;

/// How long a window may spend seeking between two of its frames,
pub const SLICE: Duration = Duration::from_millis(50);
/// and how long on work that nobody is waiting for.
const SPARE_TIME: Duration = Duration::from_millis(6);
/// After this many ticks, an ending's fireworks are over and nothing more moves.
pub const FINALE_TICKS: u32 = 300;

/// Who flies the ship in the next frame. All but the track write over what it had from there on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// It does as it did before, or rests.
    Track,
    /// The buttons that [`Playthrough::tick`] is given.
    Player,
    /// [`Playthrough::pilot`].
    Pilot,
}

/// A [`Game`] with its sparks, which can be drawn at any time and taken to any frame.
pub struct Playthrough {
    /// Who flies the ship.
    pub driver: Driver,
    /// The one that [`Driver::Pilot`] means.
    pub pilot: Pilot,
    name: String,
    course: Course,
    seeker: Seeker,
    is_recorded: bool,
    /// Runs through a replay of several stages ahead of the viewer, to find their checkpoints.
    scout: Option<Moment>,
}

impl Playthrough {
    /// `game`, at its start and on an empty track. `name` stands in for a title if the pattern has none.
    pub fn new(game: Game, name: &str) -> Self {
        Self::at(Course::new(&game), Moment::new(game), name)
    }

    /// The same for a game of `replay`, which it follows and is compared with.
    pub fn of_replay(game: Game, replay: Rc<Replay>) -> Self {
        let mut playthrough = Self::new(game, &replay.name).on_track(Track::of(replay.inputs().into()));
        playthrough.course.replay = Some(replay);
        playthrough
    }

    fn at(course: Course, shown: Moment, name: &str) -> Self {
        let (pilot, seeker) = (Pilot::new(Manner { shoot: true, ..Manner::default() }), Seeker::new(shown));
        Self { driver: Driver::Track, pilot, name: name.into(), course, seeker, is_recorded: false, scout: None }
    }

    /// Gives one that is at its start this track.
    pub fn on_track(mut self, track: Track) -> Self {
        track.place(&mut self.seeker.shown.game);
        self.course.track = track;
        self
    }

    /// Has a clear greeted with fireworks, and a lost game stand still while its sparks die down.
    pub fn with_ending(mut self) -> Self {
        self.course.has_ending = true;
        self
    }

    /// Hands it to a player, and records it. It must be at its start, or a [branch](Self::branch) of a replay.
    pub fn played(mut self) -> Self {
        self.seeker.shown.game = self.seeker.shown.game.recorded();
        Self { driver: Driver::Player, is_recorded: true, ..self.with_ending() }
    }

    /// Another, at the same frame and on the same track, that goes its own way.
    pub fn branch(&self) -> Self {
        let mut branch = Self::at(self.course.clone(), self.seeker.shown.still(), &self.name);
        branch.seek(self.goal());
        branch
    }

    /// Another, at its start and on the same track.
    pub fn again(&self) -> Result<Self> {
        Ok(Self::at(self.course.clone(), self.course.open_before(0)?, &self.name))
    }

    /// The game in the frame on view.
    pub fn game(&self) -> &Game {
        &self.seeker.shown.game
    }

    /// Its sparks.
    pub fn effects(&self) -> &Effects {
        &self.seeker.shown.effects
    }

    /// What the ship does.
    pub fn track(&self) -> &Track {
        &self.course.track
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What to call the pattern.
    pub fn title(&self) -> &str {
        let title = &self.game().world().rules().title;
        if title.is_empty() { &self.name } else { title }
    }

    /// Ticks since the game was cleared or lost.
    pub fn finale(&self) -> u32 {
        self.seeker.shown.finale
    }

    /// What was wrong with the first frame that has differed from its replay.
    pub fn desync(&self) -> Option<&Error> {
        self.course.desync.as_ref()
    }

    /// The frame of the latest error.
    pub fn failed_at(&self) -> u32 {
        self.course.failed_at
    }

    /// The frame on view.
    pub fn frame(&self) -> u32 {
        self.seeker.shown.frame()
    }

    /// The frame that it is seeking, or else is at.
    pub fn goal(&self) -> u32 {
        self.seeker.goal()
    }

    /// The frame that seeking has reached, until it is done.
    pub fn seeking(&self) -> Option<u32> {
        self.seeker.progress(self.driver != Driver::Track)
    }

    /// Sets the frame for [`Self::wind`] to reach.
    pub fn seek(&mut self, frame: u32) {
        // Recording takes longer than playing, so seeking leaves it out and takes it from here afterwards.
        if self.is_recorded && self.seeking().is_none() {
            self.course.replay = Replay::of(self.game(), &self.name).ok().map(Rc::new);
        }
        self.seeker.seek(frame);
    }

    /// Seeks for about `time` at most. After an error it rests at the frame on view.
    pub fn wind(&mut self, time: Duration) -> Result<()> {
        let was_seeking = self.seeking().is_some();
        self.seeker.wind(&mut self.course, self.driver != Driver::Track, Instant::now() + time)?;
        if self.is_recorded && was_seeking && self.seeking().is_none() {
            self.course.replay.iter().for_each(|replay| replay.record_on(&mut self.seeker.shown.game));
        }
        Ok(())
    }

    /// Whether [`Self::work`] has more to do.
    pub fn is_busy(&self) -> bool {
        self.seeking().or(self.seeker.gap()).or(self.unscouted()).is_some()
    }

    /// Does one window frame's share of seeking, or else of making later seeks quick.
    pub fn work(&mut self) -> Result<()> {
        let deadline = Instant::now() + SPARE_TIME;
        self.wind(SLICE)?;
        if self.seeking().is_some() || Instant::now() >= deadline {
            Ok(())
        } else if self.seeker.gap().is_some() {
            self.seeker.fill(&mut self.course, deadline).inspect_err(|_| self.seeker.forget_others())
        } else {
            self.scout(deadline);
            Ok(())
        }
    }

    /// The end of a replay of several stages, until some run has got there.
    fn unscouted(&self) -> Option<u32> {
        let replay = self.course.replay.as_ref().filter(|_| !self.is_recorded && self.course.desync.is_none())?;
        let has_stages =
            || replay.landmarks().iter().filter(|(_, mark)| matches!(mark, Landmark::Stage(_))).count() > 1;
        Some(replay.frames()).filter(|&end| self.course.compared < end && has_stages())
    }

    fn scout(&mut self, deadline: Instant) {
        let (scout, Some(end)) = (self.scout.take(), self.unscouted()) else { return };
        let course = &mut self.course;
        let scout = scout.filter(|scout| scout.frame() >= course.start_before(end));
        let scouted = scout.map_or_else(|| course.open_before(end), Ok).and_then(|mut scout| {
            seeker::run(course, &mut scout, end, None, deadline).map(|is_done| (!is_done).then_some(scout))
        });
        self.scout = scouted.map_err(|error| course.desync = Some(error)).unwrap_or_default();
    }

    /// Goes on by a frame, in which a player holds `held`. It does nothing while it is seeking, and on a track it
    /// may have to seek.
    pub fn tick(&mut self, held: Input) -> Result<()> {
        if self.seeking().is_some() {
            return Ok(());
        }
        let Moment { game, effects, finale, .. } = &mut self.seeker.shown;
        let outcome = if self.course.has_ending { game.outcome() } else { Outcome::Playing };
        let input = match self.driver {
            Driver::Track => {
                self.seeker.seek(self.frame() + 1);
                return self.wind(SLICE);
            }
            _ if outcome == Outcome::GameOver && !held.carry_on => {
                effects.drift(game.world());
                *finale += 1;
                return Ok(());
            }
            _ if outcome == Outcome::Cleared => Input::default(),
            Driver::Player => held,
            Driver::Pilot => self.pilot_input(),
        };
        self.course.track.steer(self.frame(), input);
        self.course.forget_after(self.frame());
        let stepped = self.course.step(&mut self.seeker.shown);
        self.seeker.forget_others();
        stepped
    }

    /// What the pilot would hold in the next frame. Ask once a frame.
    pub fn pilot_input(&mut self) -> Input {
        self.pilot.input(self.seeker.shown.game.world())
    }

    /// Puts the ship at `position` in the frame on view, and forgets all that it did later.
    pub fn drag(&mut self, position: Vec2) {
        self.course.track.drag(self.frame(), position);
        self.course.forget_after(self.frame().saturating_sub(1));
        self.course.track.place(&mut self.seeker.shown.game);
        self.seeker.forget_others();
    }
}
