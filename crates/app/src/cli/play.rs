//! The `play` command.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use tamayoke_sim::unknown;

use crate::pack::source::{Source, StartOptions, parse_choice};
use crate::screens::play::Play;
use crate::screens::pong::PongScreen;
use crate::screens::route::{PongMode, Start};
use crate::screens::window::Display;

/// Plays `pattern` until the window is closed.
///
/// A pattern's error goes to standard error and the window, which stays open, and fails the exit
/// code. How the last try stood goes to standard output.
pub fn run(pattern: &Path, options: StartOptions, out: &mut impl Write) -> Result<ExitCode> {
    if pattern.to_string_lossy().trim().eq_ignore_ascii_case("pong") {
        return pong(&options, out).map(|()| ExitCode::SUCCESS);
    }
    let source = Source::find(pattern)?;
    // A mistyped path is the command's fault, not the pattern's, so it needs no window.
    source.load()?;
    let display = Display::open()?;
    let mut play = Play::new(display.services(), Start::Pattern(source, options));
    display.show(&mut play)?;
    play.summary().map_or(Ok(()), |summary| writeln!(out, "{summary}"))?;
    Ok(if play.has_failed() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn pong(options: &StartOptions, out: &mut impl Write) -> Result<()> {
    let mut mode = PongMode::Mouse;
    for (name, value) in &options.params {
        if !name.eq_ignore_ascii_case("mode") {
            bail!("{}", unknown("parameter", name, ["mode"]));
        }
        mode = parse_choice("mode", value, &PongMode::NAMED).map_err(anyhow::Error::msg)?;
    }
    let display = Display::open()?;
    let mut screen = PongScreen::new(display.services(), mode, options.attended().seed);
    display.show(&mut screen)?;
    let [left, right] = screen.scores();
    Ok(writeln!(out, "left {left}, right {right}")?)
}
