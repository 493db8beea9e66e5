//! The pattern on the bench: its last good version, wound to a frame, and what is wrong with the newest.

use std::rc::Rc;
use std::time::{Duration, Instant};

use glam::Vec2;
use tamayoke_sim::{Error, Game, Input, NoFiles, Options, Param, ParamKind, Pattern, Result, Script, World};

use super::flight::Flight;
use super::survey::{Printed, Survey, hear, note};
use crate::draw::Show;
use crate::reel::{Reel, SLICE, frame_of};
use crate::source::Source;

/// A minute.
const USUAL_LENGTH: u32 = 3600;
/// The survey's share of a frame while the pattern plays.
const SPARE_TIME: Duration = Duration::from_millis(4);

pub struct Bench {
    pub source: Source,
    /// Call [`Bench::restart`] after a change.
    pub options: Options,
    /// The parameters as they are set.
    pub params: Vec<Param>,
    /// The frame at which the timeline ends.
    pub length: u32,
    pub reel: Reel,
    pub flight: Flight,
    pub survey: Survey,
    /// Counts the versions that have come on view, so that results about an older one can be told apart.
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
    /// Whether the reel is winding a new version, or only seeking in the old.
    on_trial: bool,
    /// The same for the seek under way, so far.
    seeking_for: Option<Duration>,
    printed: Printed,
}

impl Bench {
    /// Opens `source` at frame 0. If it is broken, the field is empty and [`Bench::error`] says why.
    pub fn open(source: Source, options: Options) -> Self {
        let pattern: Rc<dyn Pattern> = Rc::new(Script::new("", b"", NoFiles));
        let blank = Game::new(Rc::clone(&pattern), Options::default()).expect("an empty script starts");
        let mut bench = Self {
            reel: Reel::new(Show::new(blank, &source.name())),
            source,
            options,
            params: Vec::new(),
            length: USUAL_LENGTH,
            flight: Flight::default(),
            survey: Survey::default(),
            version: 0,
            seek_time: None,
            pattern,
            defaults: Vec::new(),
            unreadable: None,
            error: None,
            on_trial: false,
            seeking_for: None,
            printed: Printed::default(),
        };
        bench.reload();
        bench
    }

    pub fn world(&self) -> &World {
        self.reel.show().game().world()
    }

    /// What is wrong with the newest version, at whatever frame of the timeline.
    pub fn error(&self) -> Option<&Error> {
        self.unreadable.as_ref().or(self.error.as_ref()).or(self.survey.error.as_ref().map(|(_, error)| error))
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
        match Game::new(Rc::clone(&self.pattern), self.options.clone()) {
            Ok(game) => {
                self.params.clone_from(&game.world().params);
                self.reel.replace(Show::new(game, &self.source.name()));
                (self.error, self.on_trial, self.seeking_for) = (None, true, Some(Duration::ZERO));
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
        self.survey.error.as_ref().map_or(self.length, |(frame, _)| self.length.min(frame.saturating_sub(1)))
    }

    pub fn seek(&mut self, frame: u32) {
        if frame.min(self.end()) != self.reel.goal() {
            self.reel.seek(frame.min(self.end()));
            self.seeking_for = Some(Duration::ZERO);
        }
    }

    /// Plays one frame: with `input` from now on, or else as the ship flew before.
    pub fn advance(&mut self, input: Option<Input>) {
        let frame = self.reel.frame();
        if let Some(input) = input {
            self.flight.steer(frame, input);
        }
        self.reel.seek(frame + 1);
        let started = Instant::now();
        self.wind();
        if input.is_some() && self.reel.frame() > frame {
            note(&mut self.survey.samples, self.reel.show(), started.elapsed());
            self.survey.restart();
        }
    }

    /// Puts the ship at `position` in the frame on view.
    pub fn drag(&mut self, position: Vec2) {
        if self.reel.winding().is_none() {
            self.flight.drag(self.reel.show_mut(), position);
            self.survey.restart();
        }
    }

    /// Replaces all that the ship does.
    pub fn fly(&mut self, flight: Flight) {
        self.flight = flight;
        self.survey.restart();
        match self.reel.show().again() {
            Ok(show) if !self.on_trial => self.reel.replace(show),
            _ => self.restart(),
        }
    }

    /// Whether [`Bench::work`] has more to do.
    pub fn is_busy(&self) -> bool {
        self.reel.winding().is_some() || self.survey.is_busy(self.length)
    }

    /// Does a frame's share of seeking, and then of the survey unless the ship is being steered.
    pub fn work(&mut self, playing: bool, steering: bool) {
        self.wind();
        if self.reel.winding().is_none() && !steering {
            let slice = if playing { SPARE_TIME } else { SLICE };
            self.survey.run(slice, self.length, self.reel.show(), &self.flight, &self.printed);
        }
    }

    fn wind(&mut self) {
        let (started, mut frame) = (Instant::now(), 0);
        let wound = self.reel.wind(SLICE, |show| {
            frame = frame_of(show) + 1;
            // The survey has logged this already, or will.
            self.printed.take();
            self.flight.step(show)
        });
        self.seeking_for = self.seeking_for.map(|spent| spent + started.elapsed());
        if self.reel.winding().is_some() {
            return;
        }
        self.seek_time = self.seeking_for.take().or(self.seek_time);
        match (wound, std::mem::take(&mut self.on_trial)) {
            (Ok(()), true) => {
                self.version += 1;
                self.survey.restart();
            }
            (Err(error), true) => self.error = Some(error),
            (Err(error), false) => self.survey.error = Some((frame, error)),
            (Ok(()), false) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use tempfile::TempDir;

    use super::*;

    const RING: &str = "local count = param('count', 8, { min = 1, max = 99 })\nfire { ring(count), speed = 0 }";

    fn settle(bench: &mut Bench) {
        while bench.is_busy() {
            bench.work(false, false);
        }
    }

    fn save(folder: &TempDir, bench: &mut Bench, source: &str) {
        std::fs::write(folder.path().join("test.luau"), source).unwrap();
        bench.reload();
        settle(bench);
    }

    fn open_at(frame: u32, source: &str) -> (TempDir, Bench) {
        let folder = TempDir::new().unwrap();
        let options = Options { invincible: true, ..Options::default() };
        let mut bench = Bench::open(Source::File(folder.path().join("test.luau")), options);
        bench.length = 200;
        bench.seek(frame);
        save(&folder, &mut bench, source);
        (folder, bench)
    }

    fn view(bench: &Bench) -> (u32, usize, Option<u32>) {
        (bench.reel.frame(), bench.world().field.len(), bench.error().and_then(|error| error.line))
    }

    #[test]
    fn an_error_before_the_frame_on_view_leaves_the_last_good_version() {
        let (folder, mut bench) = open_at(50, RING);
        for broken in ["\n\nfire {{", "fire { ring(2) }\nwait(20)\nerror('no')"] {
            save(&folder, &mut bench, broken);
            assert_eq!(view(&bench), (50, 8, Some(3)));
        }
        save(&folder, &mut bench, "fire { ring(3), speed = 0 }");
        assert_eq!(view(&bench), (50, 3, None));
    }

    #[test]
    fn a_later_error_is_found_ahead_and_ends_the_timeline() {
        let (_folder, mut bench) = open_at(10, "wait(7) print('fuse') wait(93)\nerror('no')");
        assert_eq!((view(&bench), &bench.survey.log[..]), ((10, 0, Some(2)), &[(7, "fuse".into())][..]));
        bench.seek(150);
        settle(&mut bench);
        assert_eq!(bench.reel.frame(), 99);
    }

    #[test]
    fn seeking_into_an_error_ahead_of_the_survey_finds_its_frame() {
        let (_folder, mut bench) = open_at(0, "wait(300) error('no')");
        bench.length = 400;
        bench.seek(350);
        settle(&mut bench);
        assert_eq!(bench.end(), 299);
    }

    #[test]
    fn a_change_of_seed_does_not_hide_that_the_file_cannot_be_read() {
        let (folder, mut bench) = open_at(5, RING);
        std::fs::remove_file(folder.path().join("test.luau")).unwrap();
        bench.reload();
        bench.options.seed += 1;
        bench.restart();
        assert!(bench.error().unwrap().message.contains("test.luau"));
    }

    #[test]
    fn a_slider_holds_through_a_reload_until_its_declaration_changes() {
        let (folder, mut bench) = open_at(5, RING);
        bench.set(Param {
            name: "count".into(),
            kind: ParamKind::Number { value: 30.0, min: 1.0, max: 99.0, whole: false },
        });
        save(&folder, &mut bench, &format!("{RING} fire {{ speed = 0 }}"));
        assert_eq!(view(&bench), (5, 31, None));
        save(&folder, &mut bench, &RING.replace("99", "20"));
        assert_eq!(view(&bench), (5, 8, None));
    }

    #[test]
    fn a_flown_and_dragged_ship_does_the_same_after_winding_back() {
        let (_folder, mut bench) = open_at(0, "every(4, function() fire { aim = true } end)");
        bench.drag(vec2(300.0, 300.0));
        (0..20).for_each(|_| bench.advance(Some(Input { left: true, ..Input::default() })));
        assert_eq!(bench.world().player.position, vec2(210.0, 300.0));
        bench.drag(vec2(50.0, 60.0));
        (0..20).for_each(|_| bench.advance(None));
        let hash = bench.world().hash();
        for frame in [3, 40] {
            bench.seek(frame);
            settle(&mut bench);
        }
        assert_eq!(bench.world().hash(), hash);
    }
}
