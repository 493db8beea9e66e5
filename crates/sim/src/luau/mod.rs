//! Patterns written in Luau: a sandbox, a scheduler of coroutines, and the pattern API.

mod api;
mod args;
mod budget;
mod faults;
mod files;
mod image;
mod key;
mod owner;
mod portable;
mod sandbox;
mod stack;
mod tasks;

use std::rc::Rc;

use mlua::{AppDataRefMut, Lua};

pub use files::{Files, NoFiles};

use self::files::Library;
use self::portable::KeyNumbers;
use crate::replay::Picture;
use crate::{Bundle, Director, Options, Pattern, Progress, Result, Rules, World};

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
        let state = State {
            world: World::new(Rules::default(), 0),
            options: options.clone(),
            library: Rc::clone(&self.library),
            print: Rc::clone(&self.print),
            tasks: tasks::Tasks::default(),
            paddles: Vec::new(),
            images: Vec::new(),
        };
        let mut keys = KeyNumbers::default();
        let sandbox = keys.during(|| sandbox::Sandbox::new(state, self.is_ship))?;
        let mut host = Host { sandbox, library: Rc::clone(&self.library), keys };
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
}

/// No script code runs while this is held, so it is never held twice.
fn state(lua: &Lua) -> AppDataRefMut<'_, State> {
    lua.app_data_mut().expect("a sandbox is made with its state")
}

struct Host {
    sandbox: sandbox::Sandbox,
    library: Rc<Library>,
    keys: KeyNumbers,
}

impl Director for Host {
    fn direct(&mut self, world: &mut World) -> Result<Progress> {
        std::mem::swap(world, &mut state(&self.sandbox.lua).world);
        let progress = self.keys.during(|| tasks::run_frame(&self.sandbox));
        std::mem::swap(world, &mut state(&self.sandbox.lua).world);
        progress
    }

    fn file_name(&self, file: u32) -> Option<String> {
        self.library.name(file)
    }
}

impl From<crate::Error> for mlua::Error {
    fn from(error: crate::Error) -> Self {
        Self::external(error)
    }
}
