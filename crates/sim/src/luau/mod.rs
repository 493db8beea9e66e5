//! Patterns written in Luau: a sandbox, a scheduler of coroutines, and the pattern API.

mod api;
mod args;
mod budget;
mod faults;
mod files;
mod handover;
mod owner;
mod portable;
mod sandbox;
mod stack;
mod tasks;

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{AnyUserData, AppDataRefMut, Lua, Table};

pub use files::{Files, NoFiles};

use self::files::Library;
use self::handover::Handover;
use self::portable::KeyNumbers;
use crate::replay::Picture;
use crate::{Bundle, Director, EnemyId, Options, Pattern, Progress, Result, Rules, World};

/// A Luau pattern. The file's own code is its first task, and starts at frame 0.
///
/// ```
/// use std::rc::Rc;
/// use tamayoke_sim::{Game, Input, NoFiles, Options, Script};
///
/// let script = Script::new("ring.luau", b"wait(1) fire { ring(12) }", NoFiles);
/// let mut game = Game::new(Rc::new(script), Options::default())?;
/// game.tick(Input::default())?;
/// assert_eq!(game.world().field.len(), 12);
/// # Ok::<(), tamayoke_sim::Error>(())
/// ```
pub struct Script {
    library: Rc<Library>,
    print: Rc<dyn Fn(&str)>,
    /// It may only declare a ship.
    is_ship: bool,
}

impl Script {
    /// A script that errors will call `name`. It can read only what `files` gives it.
    pub fn new(name: &str, source: &[u8], files: impl Files + 'static) -> Self {
        Self { library: Rc::new(Library::new(name, source, files)), print: Rc::new(|_| {}), is_ship: false }
    }

    /// Sends each line that the script prints to `print`, rather than nowhere.
    pub fn on_print(self, print: impl Fn(&str) + 'static) -> Self {
        Self { print: Rc::new(print), ..self }
    }

    /// Has `image` find these, in place of their files.
    pub(crate) fn with_pictures(self, pictures: &[Picture]) -> Self {
        self.library.carry(pictures);
        self
    }

    /// The path and content of every file that it has read so far, besides its own.
    pub fn files_read(&self) -> Vec<(String, Rc<[u8]>)> {
        self.library.files_read()
    }
}

impl Pattern for Script {
    fn start(&self, world: &mut World, options: &Options) -> Result<Box<dyn Director>> {
        let (library, print) = (Rc::clone(&self.library), Rc::clone(&self.print));
        let setup = Setup { library, print, options: options.clone(), is_ship: self.is_ship };
        let mut host = Host { setup, stage: Stage::Due(None, Vec::new()) };
        host.direct(world)?;
        Ok(Box::new(host))
    }

    fn bundle(&self) -> Option<Bundle> {
        Some(self.library.bundle())
    }
}

/// What the API's functions work on.
struct State {
    /// The game's world while scripts run, and a stand-in between ticks.
    world: World,
    options: Options,
    library: Rc<Library>,
    print: Rc<dyn Fn(&str)>,
    tasks: tasks::Tasks,
    /// The tags of the paddles that it has made, some of which may have gone.
    paddles: Vec<u64>,
    /// The path and key colour of each image that it has asked for.
    images: Vec<files::PictureName>,
    is_ship: bool,
    listeners: Vec<api::Listener>,
    /// The one object of each enemy that it has been given, some of which may have gone.
    enemies: BTreeMap<EnemyId, AnyUserData>,
    /// For each function that `traced` was given, the line of the author's that it stands for. Its keys are weak.
    traced: Option<Table>,
    /// What is to run from the next frame on, in place of every task.
    handover: Option<Handover>,
}

/// No script code runs while this is held, so it is never held twice.
fn state(lua: &Lua) -> AppDataRefMut<'_, State> {
    lua.app_data_mut().expect("a sandbox is made with its state")
}

/// What every sandbox of a game is made with.
#[derive(Clone)]
struct Setup {
    library: Rc<Library>,
    print: Rc<dyn Fn(&str)>,
    options: Options,
    is_ship: bool,
}

struct Host {
    setup: Setup,
    stage: Stage,
}

enum Stage {
    /// A sandbox is to be made, for the main file or a later one, with the images that the world has.
    Due(Option<Handover>, Vec<files::PictureName>),
    Running(sandbox::Sandbox, KeyNumbers),
}

impl Setup {
    fn open(&self, handover: Option<&Handover>, images: &[files::PictureName]) -> Result<Stage> {
        let state = State {
            world: World::new(Rules::default(), 0),
            options: self.options.clone(),
            library: Rc::clone(&self.library),
            print: Rc::clone(&self.print),
            tasks: tasks::Tasks::default(),
            paddles: Vec::new(),
            images: images.into(),
            is_ship: self.is_ship,
            listeners: Vec::new(),
            enemies: BTreeMap::new(),
            traced: None,
            handover: None,
        };
        let mut keys = KeyNumbers::default();
        Ok(Stage::Running(keys.during(|| sandbox::Sandbox::new(state, handover))?, keys))
    }
}

impl Director for Host {
    fn direct(&mut self, world: &mut World) -> Result<Progress> {
        let (sandbox, keys) = match &mut self.stage {
            Stage::Running(sandbox, keys) => (sandbox, keys),
            Stage::Due(handover, images) => {
                self.stage = self.setup.open(handover.as_ref(), images)?;
                return self.direct(world);
            }
        };
        std::mem::swap(world, &mut state(&sandbox.lua).world);
        let progress = keys.during(|| tasks::run_frame(sandbox));
        let mut state = state(&sandbox.lua);
        std::mem::swap(world, &mut state.world);
        let Some(handover) = state.handover.take().filter(|_| progress.is_ok()) else { return progress };
        // Nothing that a task would have had to end may outlast the tasks.
        state.tasks.emitters.iter().for_each(|&(_, emitter)| world.field.stop_emitter(emitter));
        world.end_phase();
        world.field.paddles.clear();
        world.show.props.clear();
        world.topics = 0;
        let due = Stage::Due(Some(handover), std::mem::take(&mut state.images));
        drop(state);
        self.stage = due;
        Ok(Progress::Running)
    }

    fn copy(&self) -> Option<Box<dyn Director>> {
        let Stage::Due(handover, images) = &self.stage else { return None };
        Some(Box::new(Self { setup: self.setup.clone(), stage: Stage::Due(handover.clone(), images.clone()) }))
    }

    fn file_name(&self, file: u32) -> Option<String> {
        self.setup.library.name(file)
    }
}

impl From<crate::Error> for mlua::Error {
    fn from(error: crate::Error) -> Self {
        Self::external(error)
    }
}
