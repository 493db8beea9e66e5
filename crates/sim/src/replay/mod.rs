//! Recordings of games, which play again anywhere and say when they no longer agree.

mod bundle;
mod format;
mod tape;
mod wire;

pub use self::bundle::Bundle;
#[cfg(feature = "luau")]
pub(crate) use self::bundle::Picture;
pub(crate) use self::tape::Tape;
pub use self::tape::{Landmark, Summary};
use crate::{Error, Game, Input, Options, Result};

/// One run of a pattern, with everything that it takes to run it again.
///
/// ```
/// use std::rc::Rc;
/// use tamayoke_sim::{Game, Input, NoFiles, Options, Replay, Script};
///
/// let script = Script::new("ring.luau", b"fire { ring(12) }", NoFiles);
/// let mut game = Game::new(Rc::new(script), Options::default())?.recorded();
/// game.tick(Input { left: true, ..Input::default() })?;
/// let file = Replay::of(&game, "ring")?.encode()?;
/// assert_eq!(Replay::decode(&file)?.verify()?.world().hash(), game.world().hash());
/// # Ok::<(), tamayoke_sim::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    /// What to call the pattern.
    pub name: String,
    /// The player took over from another replay, so the score is not theirs alone.
    pub practice: bool,
    /// How the game was started.
    pub options: Options,
    /// The files that the run read.
    pub bundle: Bundle,
    tape: Tape,
}

impl Replay {
    /// The most frames that a replay holds: ten hours. A longer run keeps its first ten.
    pub const MAX_FRAMES: u32 = 10 * 3600 * crate::TICKS_PER_SECOND;

    /// The run so far of a [`Game::recorded`] game.
    pub fn of(game: &Game, name: &str) -> Result<Self> {
        let tape = game.tape().ok_or_else(|| Error::new("this game was not recorded from its start"))?.clone();
        let bundle = game.pattern().bundle().ok_or_else(|| Error::new("this kind of pattern cannot be recorded"))?;
        Ok(Self { name: name.into(), practice: false, options: game.options().clone(), bundle, tape })
    }

    /// Plays `inputs` in a new `game`, and records that.
    pub fn perform(game: Game, name: &str, inputs: impl IntoIterator<Item = Input>) -> Result<Self> {
        let mut game = game.recorded();
        inputs.into_iter().try_for_each(|input| game.tick(input))?;
        Self::of(&game, name)
    }

    /// The buttons held in each frame. The next one for a game is at index [`Game::ticks`].
    pub fn inputs(&self) -> &[Input] {
        &self.tape.inputs
    }

    /// How many frames it lasts.
    pub fn frames(&self) -> u32 {
        self.inputs().len() as u32
    }

    /// How the run stood at its last frame.
    pub fn summary(&self) -> Summary {
        self.tape.summary
    }

    /// Each landmark with its frame, earliest first.
    pub fn landmarks(&self) -> &[(u32, Landmark)] {
        &self.tape.landmarks
    }

    /// Starts the same game, from the replay's own files.
    pub fn start(&self) -> Result<Game> {
        Game::new(self.bundle.load()?, self.options.clone())
    }

    /// Has `game`, which has been given this replay's first inputs, record on from there, as if it had been
    /// [recorded](Game::recorded) from its start. A game that has gone past the replay's end stays as it is.
    pub fn record_on(&self, game: &mut Game) {
        if game.ticks() <= self.frames().into() {
            game.set_tape(self.tape.up_to(game));
        }
    }

    /// Fails if `game`, which has been given this replay's inputs, is not in the recorded state.
    pub fn compare(&self, game: &Game) -> Result<()> {
        if self.tape.agrees(game) {
            return Ok(());
        }
        Err(Error::new(format!("desync: frame {} differs from the recording", game.ticks())))
    }

    /// Plays it through and returns the game as it ends, or names the first frame that differs.
    pub fn verify(&self) -> Result<Game> {
        let mut game = self.start()?;
        for &input in self.inputs() {
            game.tick(input).map_err(|error| {
                Error::new(format!("desync: frame {} fails, unlike in the recording: {error}", game.ticks()))
            })?;
            self.compare(&game)?;
        }
        Ok(game)
    }
}
