//! The pattern that is open: its last good version, at a frame, and what is wrong with the newest.

use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::Vec2;
use tamayoke_sim::{Error, Game, Input, NoFiles, Options, Param, ParamKind, Pattern, Result, Script, World};

use super::lookahead::{Lookahead, Printed, hear, note};
use crate::pack::source::Source;
use crate::playthrough::{Driver, Playthrough, SLICE, Track};

/// A minute.
const USUAL_LENGTH: u32 = 3600;
/// The lookahead's share of a frame while the pattern plays.
const SPARE_TIME: Duration = Duration::from_millis(4);

pub struct Workspace {
    pub source: Source,
    /// Call [`Workspace::restart`] after a change.
    pub options: Options,
    /// The parameters as they are set.
    pub params: Vec<Param>,
    /// The frame at which the timeline ends.
    pub length: u32,
    /// The last good version.
    pub shown: Playthrough,
    pub lookahead: Lookahead,
    /// Counts the versions of the pattern that have come on view, so that results about an older one can be told apart.
    pub version: u32,
    /// How long the latest seek spent simulating.
    pub seek_time: Option<Duration>,
    /// The newest version that could be read.
    pub pattern: Rc<dyn Pattern>,
    /// Its parameters as it declares them.
    defaults: Vec<Param>,
    /// Why the newest version could not be read. No change of settings mends that.
    unreadable: Option<Error>,
    error: Option<Error>,
    /// A new version, which replaces the one on view if it reaches the same frame.
    trial: Option<Playthrough>,
    /// Whether that differs in more than its track.
    is_new_version: bool,
    /// How long the seek under way has spent simulating.
    seeking_for: Option<Duration>,
    printed: Printed,
}

impl Workspace {
    /// Opens `source` at frame 0. If it is broken, the field is empty and [`Workspace::error`] says why.
    pub fn open(source: Source, options: Options) -> Self {
        let pattern: Rc<dyn Pattern> = Rc::new(Script::new("", b"", NoFiles));
        let blank = Game::new(Rc::clone(&pattern), Options::default()).expect("an empty script starts");
        let mut workspace = Self {
            shown: Playthrough::new(blank, &source.name()),
            source,
            options,
            params: Vec::new(),
            length: USUAL_LENGTH,
            lookahead: Lookahead::default(),
            version: 0,
            seek_time: None,
            pattern,
            defaults: Vec::new(),
            unreadable: None,
            error: None,
            trial: None,
            is_new_version: false,
            seeking_for: None,
            printed: Printed::default(),
        };
        workspace.reload();
        workspace
    }

    pub fn world(&self) -> &World {
        self.shown.game().world()
    }

    /// What is wrong with the newest version, at whatever frame of the timeline.
    pub fn error(&self) -> Option<&Error> {
        self.unreadable.as_ref().or(self.error.as_ref()).or(self.lookahead.error.as_ref().map(|(_, error)| error))
    }

    /// Whether what is on view is an earlier version than the one with the error.
    pub fn is_showing_last_good(&self) -> bool {
        (self.unreadable.is_some() || self.error.is_some()) && self.version > 0
    }

    /// Reads the pattern again, and winds it to the same frame.
    pub fn reload(&mut self) {
        self.unreadable = self.read().err();
        if self.unreadable.is_none() {
            self.restart();
        }
    }

    fn read(&mut self) -> Result<()> {
        let printed = Rc::clone(&self.printed);
        let loaded = self.source.load_printing(move |line| hear(&printed, line));
        self.pattern =
            loaded.map_err(|error| error.downcast().unwrap_or_else(|error| Error::new(format!("{error:#}"))))?;
        let plain = Game::new(Rc::clone(&self.pattern), Options { params: Vec::new(), ..self.options.clone() })?;
        // An author who edits a declaration wants to see that, not what a slider was left at.
        for old in std::mem::replace(&mut self.defaults, plain.world().params.clone()) {
            if !self.defaults.contains(&old) {
                self.options.params.retain(|(name, _)| !name.eq_ignore_ascii_case(&old.name));
            }
        }
        Ok(())
    }

    /// Starts the pattern with the present options, and winds it to the same frame.
    pub fn restart(&mut self) {
        self.is_new_version = true;
        self.fly(self.newest().track().clone());
    }

    /// The same, with `track` in place of all that the ship does.
    pub fn fly(&mut self, track: Track) {
        match Game::new(Rc::clone(&self.pattern), self.options.clone()) {
            Ok(game) => {
                self.params.clone_from(&game.world().params);
                let mut trial = Playthrough::new(game, &self.source.name()).on_track(track);
                trial.seek(self.goal());
                (self.error, self.trial, self.seeking_for) = (None, Some(trial), Some(Duration::ZERO));
            }
            Err(error) => self.error = Some(error),
        }
    }

    /// Gives `param` its value.
    pub fn set(&mut self, Param { name, kind }: Param) {
        let value = match kind {
            ParamKind::Number { value, .. } => value.to_string(),
            ParamKind::Choice { value, .. } => value,
            ParamKind::Switch { value } => value.to_string(),
        };
        self.options.params.retain(|(known, _)| !known.eq_ignore_ascii_case(&name));
        self.options.params.push((name, value));
        self.restart();
    }

    /// The last frame that can be shown.
    pub fn end(&self) -> u32 {
        self.lookahead.error.as_ref().map_or(self.length, |(frame, _)| self.length.min(frame.saturating_sub(1)))
    }

    fn newest(&self) -> &Playthrough {
        self.trial.as_ref().unwrap_or(&self.shown)
    }

    /// The frame that it is seeking, or else is at.
    pub fn goal(&self) -> u32 {
        self.newest().goal()
    }

    /// The frame that seeking has reached, until it is done.
    pub fn seeking(&self) -> Option<u32> {
        self.newest().seeking().or(self.trial.as_ref().map(Playthrough::frame))
    }

    pub fn seek(&mut self, frame: u32) {
        let frame = frame.min(self.end());
        if frame != self.goal() {
            self.trial.as_mut().unwrap_or(&mut self.shown).seek(frame);
            self.seeking_for = Some(Duration::ZERO);
        }
    }

    /// Plays one frame, flown by `driver`. The player holds `held`.
    pub fn advance(&mut self, driver: Driver, held: Input) {
        let (frame, started) = (self.shown.frame(), Instant::now());
        self.shown.driver = driver;
        if let Err(error) = self.shown.tick(held) {
            self.lookahead.error = Some((self.shown.failed_at(), error));
        } else if driver != Driver::Track && self.shown.frame() > frame {
            note(&mut self.lookahead.samples, &self.shown, started.elapsed());
            self.lookahead.restart();
        }
    }

    /// Puts the ship at `position` in the frame on view.
    pub fn drag(&mut self, position: Vec2) {
        if self.seeking().is_none() {
            self.shown.drag(position);
            self.lookahead.restart();
        }
    }

    /// Whether [`Workspace::work`] has more to do.
    pub fn is_busy(&self) -> bool {
        self.trial.is_some() || self.shown.is_busy() || self.lookahead.is_busy(self.length)
    }

    /// Does a frame's share of seeking, and then of looking ahead unless the ship is being steered. `driver` is who
    /// flies it, if the pattern is playing.
    pub fn work(&mut self, driver: Option<Driver>) {
        self.shown.driver = driver.unwrap_or(Driver::Track);
        let started = Instant::now();
        let worked = self.trial.as_mut().unwrap_or(&mut self.shown).work();
        self.seeking_for = self.seeking_for.map(|spent| spent + started.elapsed());
        if self.newest().seeking().is_some() {
            return;
        }
        self.seek_time = self.seeking_for.take().or(self.seek_time);
        match (worked, self.trial.take()) {
            (Ok(()), Some(trial)) => {
                self.version += u32::from(std::mem::take(&mut self.is_new_version));
                self.shown = trial;
                self.lookahead.restart();
            }
            (Err(error), Some(_)) => self.error = Some(error),
            (Err(error), None) => self.lookahead.error = Some((self.shown.failed_at(), error)),
            (Ok(()), None) => {}
        }
        if driver.is_none_or(|driver| driver == Driver::Track) {
            let time = if driver.is_some() { SPARE_TIME } else { SLICE };
            self.lookahead.run(time, self.length, &self.shown, &self.printed);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use tempfile::TempDir;

    use super::*;

    const RING: &str = "local count = param('count', 8, { min = 1, max = 99 })\nfire { ring(count), speed = 0 }";

    fn settle(workspace: &mut Workspace) {
        while workspace.is_busy() {
            workspace.work(None);
        }
    }

    fn save(folder: &TempDir, workspace: &mut Workspace, source: &str) {
        std::fs::write(folder.path().join("test.luau"), source).unwrap();
        workspace.reload();
        settle(workspace);
    }

    fn open_at(frame: u32, source: &str) -> (TempDir, Workspace) {
        let folder = TempDir::new().unwrap();
        let options = Options { invincible: true, ..Options::default() };
        let mut workspace = Workspace::open(Source::File(folder.path().join("test.luau")), options);
        workspace.length = 200;
        workspace.seek(frame);
        save(&folder, &mut workspace, source);
        (folder, workspace)
    }

    fn view(workspace: &Workspace) -> (u32, usize, Option<u32>) {
        (workspace.shown.frame(), workspace.world().field.len(), workspace.error().and_then(|error| error.line))
    }

    #[test]
    fn an_error_before_the_frame_on_view_leaves_the_last_good_version() {
        let (folder, mut workspace) = open_at(50, RING);
        for broken in ["\n\nfire {{", "fire { ring(2) }\nwait(20)\nerror('no')"] {
            save(&folder, &mut workspace, broken);
            assert_eq!(view(&workspace), (50, 8, Some(3)));
        }
        save(&folder, &mut workspace, "fire { ring(3), speed = 0 }");
        assert_eq!(view(&workspace), (50, 3, None));
    }

    #[test]
    fn a_later_error_is_found_ahead_and_ends_the_timeline() {
        let (_folder, mut workspace) = open_at(10, "wait(7) print('fuse') wait(93)\nerror('no')");
        assert_eq!((view(&workspace), &workspace.lookahead.log[..]), ((10, 0, Some(2)), &[(7, "fuse".into())][..]));
        workspace.seek(150);
        settle(&mut workspace);
        assert_eq!(workspace.shown.frame(), 99);
    }

    #[test]
    fn seeking_into_an_error_past_the_lookahead_finds_its_frame() {
        let (_folder, mut workspace) = open_at(0, "wait(300) error('no')");
        workspace.length = 400;
        workspace.seek(350);
        settle(&mut workspace);
        assert_eq!(workspace.end(), 299);
    }

    #[test]
    fn a_change_of_seed_does_not_hide_that_the_file_cannot_be_read() {
        let (folder, mut workspace) = open_at(5, RING);
        std::fs::remove_file(folder.path().join("test.luau")).unwrap();
        workspace.reload();
        workspace.options.seed += 1;
        workspace.restart();
        assert!(workspace.error().unwrap().message.contains("test.luau"));
    }

    #[test]
    fn a_slider_holds_through_a_reload_until_its_declaration_changes() {
        let (folder, mut workspace) = open_at(5, RING);
        workspace.set(Param {
            name: "count".into(),
            kind: ParamKind::Number { value: 30.0, min: 1.0, max: 99.0, whole: false },
        });
        save(&folder, &mut workspace, &format!("{RING} fire {{ speed = 0 }}"));
        assert_eq!(view(&workspace), (5, 31, None));
        save(&folder, &mut workspace, &RING.replace("99", "20"));
        assert_eq!(view(&workspace), (5, 8, None));
    }

    #[test]
    fn a_flown_and_dragged_ship_does_the_same_after_winding_back() {
        let (_folder, mut workspace) = open_at(0, "every(4, function() fire { aim = true } end)");
        workspace.drag(vec2(300.0, 300.0));
        (0..20).for_each(|_| workspace.advance(Driver::Player, Input { left: true, ..Input::default() }));
        assert_eq!(workspace.world().player.position, vec2(210.0, 300.0));
        workspace.drag(vec2(50.0, 60.0));
        (0..20).for_each(|_| workspace.advance(Driver::Track, Input::default()));
        let hash = workspace.world().hash();
        for frame in [3, 40] {
            workspace.seek(frame);
            settle(&mut workspace);
        }
        assert_eq!(workspace.world().hash(), hash);
    }
}
