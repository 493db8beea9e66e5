//! The command line.

mod choice;
mod list;
mod new;
mod pack;
mod play;
mod replay;
mod stress;
mod title;
mod trace;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use self::choice::Choice;
use self::pack::Package;
use self::replay::Watch;
use self::stress::Stress;
use self::trace::Trace;
use crate::pack::source::{Source, StartOptions};
use crate::pack::{Pack, choose, gallery, is_game, standalone};
use crate::platform::console;
use crate::screens::lab;
use crate::screens::window::Display;
use crate::tools::autoplay::Autoplay;
use crate::tools::check::Check;
use crate::tools::export::Export;

/// A bullet-hell game and engine. With no command, it starts the game.
#[derive(Debug, Parser)]
#[command(name = "tamayoke", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The game to look names up in: a folder with a game.toml, or a .tamayoke file [default: the built-in one]
    #[arg(long, global = true, value_name = "GAME")]
    game: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a game from its title screen; or one pattern, card or stage; or `pong` (with --set mode=mouse, computer, two or storm)
    Play(Choice),
    /// Open the pattern author's window, which reloads a pattern whenever it is saved
    Lab {
        /// A built-in's name (see `list`), or the path of a pattern file
        pattern: Option<PathBuf>,
        #[command(flatten)]
        settings: StartOptions,
    },
    /// Watch a replay, or verify it
    Replay(Watch),
    /// Look for a way through a pattern with no hit and no bomb; exits with 3 if none is found
    Check {
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        check: Check,
    },
    /// Have the pilot play a pattern to its end, and say what it scored where
    Autoplay {
        #[command(flatten)]
        choice: Choice,
        #[command(flatten)]
        autoplay: Autoplay,
    },
    /// List the patterns, stages and cards that have names, with their parameters
    List {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Fill a field with bullets, and time it
    Stress(Stress),
    /// Print where every bullet is, as one line of JSON a frame
    Trace(Trace),
    /// Write a pattern or a replay to a picture, an animation or a video
    Export {
        /// A built-in's name (see `list`), or the path of a pattern or a replay
        #[arg(value_name = "PATTERN|REPLAY")]
        subject: PathBuf,
        #[command(flatten)]
        settings: StartOptions,
        #[command(flatten)]
        export: Export,
    },
    /// Write a small working game, with the editor's type definitions
    New {
        /// A folder that is new or empty
        folder: PathBuf,
    },
    /// Put a game's folder into one file, or beside an executable of its own
    Pack(Package),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let outcome = run(Cli::parse(), &mut out);
    // What was printed before a failure still counts.
    let flushed = console::unless_closed(out.flush());
    match outcome.and_then(|code| Ok(flushed.map(|()| code)?)) {
        Ok(code) => code,
        Err(error) if error.downcast_ref().is_some_and(console::is_closed) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell_last(&error);
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    /// Makes the game that it names the current one, and then finds the ship.
    fn choose_game(&mut self) -> Result<()> {
        let named = match &self.command {
            Some(Command::Pack(package)) => Some(package.folder.clone()),
            // A name such as `game` or `boss` means the built-in, even beside a folder that is called so.
            Some(Command::Play(Choice { pattern, .. })) if self.game.is_none() && is_game(pattern) => {
                let name = pattern.to_string_lossy().to_lowercase();
                let is_listed = Pack::built_in().entries().chain(gallery()).any(|entry| entry.name == name);
                let game = (!is_listed).then(|| pattern.clone());
                self.command.take_if(|_| !is_listed);
                game
            }
            _ => None,
        };
        named.or(self.game.take()).or_else(standalone).map_or(Ok(()), |game| choose(&game))?;
        let options = match &mut self.command {
            Some(
                Command::Play(choice)
                | Command::Check { choice, .. }
                | Command::Autoplay { choice, .. }
                | Command::Trace(Trace { choice, .. }),
            ) => &mut choice.settings,
            Some(
                Command::Lab { settings, .. }
                | Command::Export { settings, .. }
                | Command::Stress(Stress { settings, .. }),
            ) => settings,
            _ => return Ok(()),
        };
        if let Err(cause) = options.find_ship() {
            Self::command()
                .error(ErrorKind::InvalidValue, format!("invalid value for '--ship <SHIP>': {cause}"))
                .exit();
        }
        Ok(())
    }
}

fn run(mut cli: Cli, out: &mut impl Write) -> Result<ExitCode> {
    cli.choose_game()?;
    match cli.command {
        None => return title::run(),
        Some(Command::New { folder }) => {
            new::write(&folder)?;
            console::tell(format!("Wrote a game to {}. `tamayoke play` and that path opens it.", folder.display()));
        }
        Some(Command::Pack(package)) => console::tell(format!("Packed {} files.", package.run()?)),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "tamayoke", &mut script);
            out.write_all(&script)?;
        }
        Some(Command::Play(choice)) => return play::run(&choice.pattern, choice.settings, out),
        Some(Command::Lab { pattern, settings }) => {
            let (source, display) = (lab::find(pattern.as_deref())?, Display::open()?);
            let mut lab = lab::Lab::new(display.services(), source, &settings);
            display.show(&mut lab)?;
        }
        Some(Command::Replay(watch)) => watch.run(out)?,
        Some(Command::Check { choice, check }) => {
            return check.run(&Source::find(&choice.pattern)?, &choice.settings, out);
        }
        Some(Command::Autoplay { choice, autoplay }) => {
            autoplay.run(&Source::find(&choice.pattern)?, &choice.settings, out)?;
        }
        Some(Command::List { json }) => list::write(json, out)?,
        Some(Command::Stress(stress)) => stress.run(out)?,
        Some(Command::Trace(trace)) => trace::run(trace, out)?,
        Some(Command::Export { subject, settings, export }) => export.run(&subject, &settings)?,
    }
    Ok(ExitCode::SUCCESS)
}
