//! Reaching any frame. A running script cannot be copied, so going back means playing again from a checkpoint.
//!
//! Steps back would each take that long. So on the way to one, stills are kept of the frames before it, and while
//! those are shown, spare time goes into the stills before them.

use std::collections::BTreeMap;
use std::time::Instant;

use tamayoke_sim::{Result, TICKS_PER_SECOND};

use super::course::Course;
use super::moment::Moment;

/// The most stills that one run keeps, and the most bullets in them together.
const MOST_STILLS: u32 = 2 * TICKS_PER_SECOND;
const STILL_BULLETS: usize = 1_500_000;

pub(super) struct Seeker {
    /// What is on view. It stays until its replacement has reached the goal.
    pub shown: Moment,
    goal: u32,
    /// Whether the latest seek was a short way back.
    is_stepping_back: bool,
    /// On its way to the goal.
    runner: Option<Moment>,
    /// On its way to the frame before the first still.
    filler: Option<(Moment, u32)>,
    /// What was on view before the stills were, to play on from.
    parked: Option<Moment>,
    stills: BTreeMap<u32, Moment>,
}

impl Seeker {
    pub fn new(shown: Moment) -> Self {
        let (goal, stills) = (shown.frame(), BTreeMap::new());
        Self { shown, goal, is_stepping_back: false, runner: None, filler: None, parked: None, stills }
    }

    pub fn goal(&self) -> u32 {
        self.goal
    }

    pub fn seek(&mut self, frame: u32) {
        if frame != self.goal {
            self.is_stepping_back = frame < self.goal && self.goal - frame <= TICKS_PER_SECOND;
            self.goal = frame;
            let reach = stills_of(&self.shown);
            self.stills.retain(|&kept, _| kept + 2 * MOST_STILLS >= frame && kept <= frame.saturating_add(reach));
        }
    }

    /// How far it has got, until it is there. With `needs_game`, a still is not enough.
    pub fn progress(&self, needs_game: bool) -> Option<u32> {
        let has_arrived = self.shown.frame() == self.goal && !(needs_game && self.shown.is_still);
        (!has_arrived).then(|| self.runner.as_ref().unwrap_or(&self.shown).frame())
    }

    /// The track has changed after the frame on view, which is now the goal.
    pub fn forget_others(&mut self) {
        (self.goal, self.is_stepping_back) = (self.shown.frame(), false);
        (self.runner, self.filler, self.parked) = (None, None, None);
        self.stills.clear();
    }

    /// Works toward the goal until `deadline`. After an error it rests at the frame on view.
    pub fn wind(&mut self, course: &mut Course, needs_game: bool, deadline: Instant) -> Result<()> {
        self.try_wind(course, needs_game, deadline).inspect_err(|_| self.forget_others())
    }

    fn try_wind(&mut self, course: &mut Course, needs_game: bool, deadline: Instant) -> Result<()> {
        let goal = self.goal;
        if self.progress(needs_game).is_none() {
            return Ok(());
        }
        if let Some(still) = self.stills.get(&goal).filter(|_| !needs_game && !self.shown.leads_to(goal)) {
            let was_shown = std::mem::replace(&mut self.shown, still.still());
            self.parked = Some(was_shown).filter(|moment| !moment.is_still).or(self.parked.take());
            return Ok(());
        }
        let filler = self.filler.take().map(|(filler, _)| filler);
        let others = [self.runner.take(), filler, self.parked.take_if(|parked| parked.leads_to(goal))];
        let start = course.start_before(goal);
        let is_useful = |moment: &Moment| moment.leads_to(goal) && moment.frame() >= start;
        let nearest = others.into_iter().flatten().filter(is_useful).max_by_key(Moment::frame);
        if !is_useful(&self.shown) || nearest.as_ref().is_some_and(|nearest| nearest.frame() > self.shown.frame()) {
            self.runner = Some(nearest.map_or_else(|| course.open_before(goal), Ok)?);
        }
        let stills = self.is_stepping_back.then_some(&mut self.stills).filter(|_| !needs_game);
        if run(course, self.runner.as_mut().unwrap_or(&mut self.shown), goal, stills, deadline)?
            && let Some(runner) = self.runner.take()
        {
            self.shown = runner;
        }
        Ok(())
    }

    /// The last frame of the stills that more steps back will soon need, if any.
    pub fn gap(&self) -> Option<u32> {
        let first = self.stills.first_key_value().map(|(&first, _)| first);
        let is_near = |first: &u32| self.goal.saturating_sub(*first) < stills_of(&self.shown);
        let gap = self
            .filler
            .as_ref()
            .map(|&(_, last)| last)
            .or(first.filter(is_near).and_then(|first| first.checked_sub(1)));
        gap.filter(|_| self.is_stepping_back)
    }

    /// Works on those stills until `deadline`.
    pub fn fill(&mut self, course: &mut Course, deadline: Instant) -> Result<()> {
        let Some(last) = self.gap() else { return Ok(()) };
        let mut filler = self.filler.take().map_or_else(|| course.open_before(last), |(filler, _)| Ok(filler))?;
        if !run(course, &mut filler, last, Some(&mut self.stills), deadline)? {
            self.filler = Some((filler, last));
        }
        Ok(())
    }
}

/// How many stills like `moment` one run keeps.
fn stills_of(moment: &Moment) -> u32 {
    ((STILL_BULLETS / moment.game.world().field.len().max(1)) as u32).min(MOST_STILLS)
}

/// Plays `moment` on, for at least a tick, and returns whether it has reached `goal` by `deadline`.
pub(super) fn run(
    course: &mut Course,
    moment: &mut Moment,
    goal: u32,
    mut stills: Option<&mut BTreeMap<u32, Moment>>,
    deadline: Instant,
) -> Result<bool> {
    let first = moment.frame();
    loop {
        let frame = moment.frame();
        if let Some(stills) = stills.as_mut().filter(|_| goal - frame < stills_of(moment).max(1)) {
            stills.insert(frame, moment.still());
        }
        if frame == goal || frame > first && Instant::now() >= deadline {
            return Ok(frame == goal);
        }
        course.step(moment)?;
    }
}
