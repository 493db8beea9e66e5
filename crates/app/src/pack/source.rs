//! Finding the pattern that a command names, and starting games from it.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use tamayoke_sim::{BulletMl, Difficulty, Files, Game, Options, Pattern, Script, Ship, unknown};

use super::store::{MOST_FILE_BYTES, read_within};
use super::{Entry, current, entries, is_game, quoted, ships};
use crate::platform::{console, files};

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
    /// One of the game's ships, or the path of a ship's script [default: the game's first]
    #[arg(long = "ship", value_name = "SHIP")]
    pub ship_name: Option<String>,
    /// That ship, once it has been [found](Self::find_ship).
    #[arg(skip)]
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
    /// Looks the named ship up, which can be done only once the game is known.
    pub fn find_ship(&mut self) -> Result<(), String> {
        self.ship = self.ship_name.as_deref().map(ships::parse).transpose()?;
        Ok(())
    }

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
    /// The current game, or the gallery.
    Listed(&'static Entry),
    /// A user's file.
    File(PathBuf),
}

impl Source {
    /// What is listed as `pattern`, in either letter case, or else the file at that path.
    pub fn find(pattern: &Path) -> Result<Self> {
        let name = pattern.to_string_lossy();
        if let Some(entry) = entries().find(|entry| entry.name == name.trim().to_lowercase()) {
            return Ok(Self::Listed(entry));
        } else if is_game(pattern) {
            bail!("{name} is a whole game; give it as --game, and then `game` or a name from `list` as the pattern");
        } else if pattern.extension().is_none() && pattern.components().count() < 2 && !pattern.exists() {
            bail!("{}", unknown("pattern", &name, entries().map(|entry| entry.name.as_str())));
        }
        Ok(Self::File(pattern.into()))
    }

    /// A short name for it.
    pub fn name(&self) -> String {
        match self {
            Self::Listed(entry) => entry.name.clone(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }

    /// The file to edit it in, if there is one.
    pub fn main_file(&self) -> Option<PathBuf> {
        match self {
            Self::Listed(entry) => current().on_disk(&entry.file),
            Self::File(path) => Some(path.clone()),
        }
    }

    /// Reads it as it is now.
    pub fn load(&self) -> Result<Rc<dyn Pattern>> {
        self.load_printing(|line| console::tell(line))
    }

    /// Reads it as it is now, and gives `print` each line that it prints.
    pub fn load_printing(&self, print: impl Fn(&str) + 'static) -> Result<Rc<dyn Pattern>> {
        let script = match self {
            // Required by its full path, the script can name any other file of its game.
            Self::Listed(entry) => {
                let chosen = entry
                    .function
                    .as_deref()
                    .map(quoted)
                    .map(|name| format!("[{name}] or error('its script has no function ' .. {name})"));
                let main = format!("return require({}){}", quoted(&entry.file), chosen.unwrap_or_default());
                Script::new(&format!("@{}.luau", entry.name), main.as_bytes(), Folder(None))
            }
            Self::File(path) => {
                let name = path.display().to_string();
                let bytes = || files::read_input(path, MOST_FILE_BYTES).with_context(|| format!("cannot read {name}"));
                match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
                    Some("luau" | "lua") => {
                        Script::new(&name, &bytes()?, Folder(Some(path.parent().unwrap_or(Path::new("")).into())))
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

/// The files with an `@`, and those in a lone pattern's folder.
struct Folder(Option<PathBuf>);

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match &self.0 {
            Some(folder) if !path.starts_with('@') => read_within(folder, &folder.join(path)),
            _ => current().read(path),
        }
    }

    fn display(&self, path: &str) -> String {
        match &self.0 {
            Some(folder) if !path.starts_with('@') => folder.join(path).display().to_string(),
            _ => current().display(path),
        }
    }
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
