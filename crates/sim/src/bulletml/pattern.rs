//! A BulletML file as something to play.

use std::sync::Arc;

use glam::Vec2;

use super::script::Script;
use super::{EmitterId, Show, compile};
use crate::{Bundle, Director, Field, Options, Pattern, Progress, Result, World};

/// Where the emitter starts, as a share of the field's size.
const HOME: Vec2 = Vec2::new(0.5, 0.25);
/// A pattern has finished once its emitter has, and its bullets have fired nothing for this many ticks.
const LULL: u32 = 75;

/// A compiled BulletML file, cheap to clone.
///
/// ```
/// use std::rc::Rc;
/// use tamayoke_sim::{BulletMl, Game, Input, Options, vec2};
///
/// let xml = r#"<bulletml><action label="top"><fire><speed>2</speed><bullet/></fire></action></bulletml>"#;
/// let mut game = Game::new(Rc::new(BulletMl::compile("shot.xml", xml.as_bytes())?), Options::default())?;
/// game.tick(Input::default())?;
/// game.tick(Input::default())?;
/// assert_eq!(game.world().field.bullets()[0].position, vec2(192.0, 114.0));
/// # Ok::<(), tamayoke_sim::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BulletMl {
    script: Arc<Script>,
    rand: Option<f64>,
    looping: bool,
}

impl BulletMl {
    /// Compiles the contents of a file, in whatever encoding it declares. `file` names it in errors.
    pub fn compile(file: &str, bytes: &[u8]) -> Result<Self> {
        Ok(Self {
            script: Arc::new(Script { source: bytes.into(), ..compile::compile(file, bytes)? }),
            rand: None,
            looping: false,
        })
    }

    /// Pins `$rand` to a value; `None`, the default, leaves it to the seed.
    pub fn with_rand(self, rand: Option<f64>) -> Self {
        Self { rand, ..self }
    }

    /// As a [`Pattern`], starts again whenever it has finished.
    pub fn looping(self) -> Self {
        Self { looping: true, ..self }
    }

    /// Adds one emitter to `field`, which first acts in the next tick and runs on by itself.
    ///
    /// `file` is the number that its bullets give as their [`Source`](crate::Source).
    pub fn launch(&self, field: &mut Field, position: Vec2, rank: f64, file: u32) -> Result<EmitterId> {
        field.add_emitter(Show { script: Arc::clone(&self.script), rank, rand: self.rand, file }, position)
    }
}

impl Pattern for BulletMl {
    fn start(&self, world: &mut World, options: &Options) -> Result<Box<dyn Director>> {
        let mut host = Host { pattern: self.clone(), rank: options.rank, emitter: None, fired: 0, quiet: 0 };
        host.launch(&mut world.field)?;
        Ok(Box::new(host))
    }

    fn bundle(&self) -> Option<Bundle> {
        Some(Bundle::bulletml(&self.script.file, &self.script.source))
    }
}

struct Host {
    pattern: BulletMl,
    rank: f64,
    /// `None` once it has ended.
    emitter: Option<EmitterId>,
    /// How many bullets had been fired a tick ago.
    fired: u64,
    /// Ticks since the last of them.
    quiet: u32,
}

impl Host {
    fn launch(&mut self, field: &mut Field) -> Result<()> {
        self.emitter = Some(self.pattern.launch(field, field.size() * HOME, self.rank, 0)?);
        self.quiet = 0;
        Ok(())
    }
}

impl Director for Host {
    fn direct(&mut self, world: &mut World) -> Result<Progress> {
        let field = &mut world.field;
        self.quiet = if field.fired() == self.fired { self.quiet.saturating_add(1) } else { 0 };
        self.fired = field.fired();
        self.emitter.take_if(|emitter| !field.is_emitting(*emitter));
        if self.emitter.is_none() {
            if !self.pattern.looping {
                return Ok(Progress::Finished);
            } else if self.quiet >= LULL {
                self.launch(field)?;
            }
        }
        Ok(Progress::Running)
    }

    fn file_name(&self, _file: u32) -> Option<String> {
        Some(self.pattern.script.file.clone())
    }
}
