//! Finding the pattern that a command names, and starting games from it.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use tamayoke_assets::{BuiltIn, built_ins, shared};
use tamayoke_sim::{BulletMl, Difficulty, Files, Game, Options, Pattern, Script, Ship, unknown};

use crate::pack::ships;
use crate::platform::{console, files};

/// No script or sprite comes near this; a video picked by mistake is refused before it is read.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// How any pattern is run.
#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct StartOptions {
    /// The seed of all randomness [default: a new one for each try in a window, otherwise 0]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Difficulty, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "0..1", value_parser = parse_share)]
    pub rank: Option<f64>,
    /// Difficulty by name, in place of --rank: easy, normal, hard or lunatic
    #[arg(long, value_name = "NAME", value_parser = parse_difficulty, conflicts_with = "rank")]
    pub difficulty: Option<Difficulty>,
    /// The ship: firefly, shuttle, or the path of a ship's script [default: firefly]
    #[arg(long, value_name = "SHIP", value_parser = ships::parse)]
    pub ship: Option<Arc<Ship>>,
    /// The level of power to start with
    #[arg(long, value_name = "1..4", value_parser = clap::value_parser!(u32).range(1..=4))]
    pub power: Option<u32>,
    /// The lives to start with
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=99))]
    pub lives: Option<u32>,
    /// The bombs for each life
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=99))]
    pub bombs: Option<u32>,
    /// Set a parameter that the pattern declares; may be repeated
    #[arg(long = "set", value_name = "NAME=VALUE", value_parser = parse_assignment)]
    pub params: Vec<(String, String)>,
}

impl StartOptions {
    /// The options of a game that nobody is playing: repeatable, and with a player who cannot be hurt.
    pub fn unattended(&self) -> Options {
        let usual = Options::default();
        Options {
            seed: self.seed.unwrap_or(usual.seed),
            rank: self.rank.or(self.difficulty.map(Difficulty::rank)).unwrap_or(usual.rank),
            params: self.params.clone(),
            ship: self.ship.as_ref().or(ships::all().first()).cloned(),
            power: self.power,
            lives: self.lives,
            bombs: self.bombs,
            invincible: true,
            ..usual
        }
    }

    /// The options of one try by a player.
    pub fn attended(&self) -> Options {
        Options {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            invincible: false,
            looping: true,
            ..self.unattended()
        }
    }
}

/// Where a pattern comes from.
#[derive(Clone, Debug)]
pub enum Source {
    /// The binary itself.
    BuiltIn(BuiltIn),
    /// A user's file.
    File(PathBuf),
}

impl Source {
    /// The built-in called `pattern`, in either letter case, or else the file at that path.
    pub fn find(pattern: &Path) -> Result<Self> {
        let name = pattern.to_string_lossy();
        if let Some(built_in) = built_ins().find(|built_in| built_in.name.eq_ignore_ascii_case(name.trim())) {
            return Ok(Self::BuiltIn(built_in));
        }
        if pattern.extension().is_none() && pattern.components().count() < 2 && !pattern.exists() {
            bail!("{}", unknown("pattern", &name, built_ins().map(|built_in| built_in.name)));
        }
        Ok(Self::File(pattern.into()))
    }

    /// A short name for it.
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(built_in) => built_in.name.into(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// Reads it as it is now.
    pub fn load(&self) -> Result<Rc<dyn Pattern>> {
        self.load_printing(|line| console::tell(line))
    }

    /// Reads it as it is now, and gives `print` each line that it prints.
    pub fn load_printing(&self, print: impl Fn(&str) + 'static) -> Result<Rc<dyn Pattern>> {
        let script = match self {
            Self::BuiltIn(built_in) => Script::new(built_in.file_name, built_in.source, Embedded(*built_in)),
            Self::File(path) => {
                let name = path.display().to_string();
                let bytes = || read(path).with_context(|| format!("cannot read {name}"));
                match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                    Some("luau" | "lua") => {
                        Script::new(&name, &bytes()?, Folder(path.parent().unwrap_or(Path::new("")).into()))
                    }
                    Some("xml") => return Ok(Rc::new(BulletMl::compile(&name, &bytes()?)?)),
                    _ => bail!("{name} is not a pattern: its name must end in .luau, or in .xml for BulletML"),
                }
            }
        };
        Ok(Rc::new(script.on_print(print)))
    }

    /// Reads it and starts a game.
    pub fn start(&self, options: Options) -> Result<Game> {
        Ok(Game::new(self.load()?, options)?)
    }
}

struct Embedded(BuiltIn);

impl Files for Embedded {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        shared(path).or_else(|| self.0.read(path).map(Vec::from)).ok_or(io::ErrorKind::NotFound.into())
    }
}

struct Folder(PathBuf);

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        if path.starts_with('@') {
            return shared(path).ok_or(io::ErrorKind::NotFound.into());
        }
        // The path holds no `..`, but a link could still lead out.
        let (folder, file) = (self.0.join(".").canonicalize()?, self.0.join(path).canonicalize()?);
        if !file.starts_with(folder) {
            return Err(io::Error::other("it is a link to outside the pattern's folder"));
        }
        read(&file)
    }

    fn display(&self, path: &str) -> String {
        if path.starts_with('@') { path.into() } else { self.0.join(path).display().to_string() }
    }
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    files::read_input(path, MAX_FILE_BYTES)
}

/// Reads a number from 0 to 1.
pub fn parse_share(text: &str) -> Result<f64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|share| (0.0..=1.0).contains(share))
        .ok_or_else(|| "expected a number from 0 to 1".into())
}

pub(crate) fn parse_difficulty(text: &str) -> Result<Difficulty, String> {
    parse_choice("difficulty", text, Difficulty::NAMED)
}

/// Reads the name of one of `choices`, in either letter case.
pub(crate) fn parse_choice<T: Copy>(kind: &str, text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    found.map(|&(_, found)| found).ok_or_else(|| unknown(kind, text, choices.iter().map(|it| it.0)))
}

fn parse_assignment(text: &str) -> Result<(String, String), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE, as in speed=3")?;
    Ok((name.trim().into(), value.trim().into()))
}
