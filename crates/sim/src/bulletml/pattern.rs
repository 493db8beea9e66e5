//! A BulletML file as something to play.

use std::sync::Arc;

use glam::Vec2;

use super::script::Script;
use super::{Context, EmitterId, compile};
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
pub struct BulletMl(Arc<Script>);

/// Where and how an emitter runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Launch {
    /// Where it starts.
    pub position: Vec2,
    /// The value of `$rank`.
    pub rank: f64,
    /// The value of `$rand`, if that is not to come from the seed.
    pub rand: Option<f64>,
    /// The file number that its bullets give as their [`Source`](crate::Source).
    pub file: u32,
}

impl BulletMl {
    /// Compiles the contents of a file, in whatever encoding it declares. `file` names it in errors.
    pub fn compile(file: &str, bytes: &[u8]) -> Result<Self> {
        Ok(Self(Arc::new(Script { source: bytes.into(), ..compile::compile(file, bytes)? })))
    }

    /// Adds one emitter to `field`, which first acts in the next tick and runs on by itself.
    pub fn launch(&self, field: &mut Field, Launch { position, rank, rand, file }: Launch) -> Result<EmitterId> {
        field.add_emitter(Context { script: Arc::clone(&self.0), rank, rand, file }, position)
    }
}

impl Pattern for BulletMl {
    fn start(&self, world: &mut World, options: &Options) -> Result<Box<dyn Director>> {
        let launch = Launch { position: world.field.size() * HOME, rank: options.rank, rand: options.rand, file: 0 };
        let emitter = Some(self.launch(&mut world.field, launch)?);
        Ok(Box::new(Host {
            pattern: self.clone(),
            again: options.looping.then_some(launch),
            emitter,
            fired: 0,
            quiet: 0,
        }))
    }

    fn bundle(&self) -> Option<Bundle> {
        Some(Bundle::bulletml(&self.0.file, &self.0.source))
    }
}

struct Host {
    pattern: BulletMl,
    /// How it starts again, if it does.
    again: Option<Launch>,
    /// `None` once it has ended.
    emitter: Option<EmitterId>,
    /// How many bullets had been fired a tick ago.
    fired: u64,
    /// Ticks since the last of them.
    quiet: u32,
}

impl Director for Host {
    fn direct(&mut self, world: &mut World) -> Result<Progress> {
        let field = &mut world.field;
        self.quiet = if field.fired() == self.fired { self.quiet.saturating_add(1) } else { 0 };
        self.fired = field.fired();
        self.emitter.take_if(|emitter| !field.is_emitting(*emitter));
        if self.emitter.is_none() {
            let Some(launch) = self.again else { return Ok(Progress::Finished) };
            if self.quiet >= LULL {
                (self.emitter, self.quiet) = (Some(self.pattern.launch(field, launch)?), 0);
            }
        }
        Ok(Progress::Running)
    }

    fn file_name(&self, _file: u32) -> Option<String> {
        Some(self.pattern.0.file.clone())
    }
}
