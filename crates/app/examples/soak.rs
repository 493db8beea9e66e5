//! Plays for over an hour of game time in a real window, and prints the memory in use after each round.
//!
//! A round opens every row of every menu, and then has the pilot play the whole game. `scripts/bench soak` runs it.

use std::collections::VecDeque;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use tamayoke::pack::source::{Source, StartOptions};
use tamayoke::platform::controls::Action;
use tamayoke::screens::menu;
use tamayoke::screens::play::Play;
use tamayoke::screens::route::{Menu, Route, Start};
use tamayoke::screens::screen::{Canvas, Event, Screen, Status};
use tamayoke::screens::window::{Display, Stack};
use tamayoke_sim::{Difficulty, Game, Input, Manner, Outcome, Pilot, TICKS_PER_SECOND};
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: u32 = 4;
/// Far more than a player gets, or software drawing would take the whole hour.
const TICKS_A_FRAME: u32 = 100;
/// Those of the title screen, but for Quit.
const TITLE_ROWS: usize = 10;
const INNER_ROWS: usize = 8;

struct Soak<'a> {
    menus: Stack<'a>,
    /// One is pressed each frame.
    keys: VecDeque<Action>,
    play: Play,
    /// The same game as is played, for the pilot to look at.
    twin: Game,
    pilot: Pilot,
    start_twin: &'a dyn Fn() -> Game,
    round: u32,
    ticks: u32,
}

/// Goes into each row of the title, down the rows inside, and into the one that it ends on.
fn tour() -> VecDeque<Action> {
    let visit = [&[Action::Confirm][..], &[Action::Down; INNER_ROWS], &[Action::Confirm; 3], &[Action::Pause]].concat();
    [&visit[..], &[Action::Quit; 4], &[Action::Down]]
        .concat()
        .repeat(TITLE_ROWS)
        .into_iter()
        .chain([Action::Down])
        .collect()
}

impl Soak<'_> {
    fn advance(&mut self) -> Result<()> {
        if let Some(key) = self.keys.pop_front() {
            // Once back at the title, the keys that lead there would close it.
            if key != Action::Quit || !self.menus.status().title.starts_with("Title") {
                self.menus.send(Event::Press(key));
            }
            (0..TICKS_A_FRAME / 4).for_each(|_| self.menus.send(Event::Tick(Input::default())));
            return Ok(());
        }
        for _ in 0..TICKS_A_FRAME {
            let input = self.pilot.input(self.twin.world());
            self.twin.tick(input)?;
            self.play.handle(Event::Tick(input));
        }
        self.ticks += TICKS_A_FRAME;
        if self.twin.outcome() != Outcome::Playing {
            ensure!(
                self.play.status().title.ends_with("(clear)"),
                "the pilot did not clear: {}",
                self.play.status().title
            );
            self.play.handle(Event::Press(Action::Retry));
            (self.twin, self.keys, self.round) = ((self.start_twin)(), tour(), self.round + 1);
            println!("| {} | {} | {} |", self.round, self.ticks / TICKS_PER_SECOND / 60, resident_megabytes()?);
        }
        Ok(())
    }
}

impl Screen for Soak<'_> {
    fn handle(&mut self, event: Event) -> Option<Route> {
        match event {
            Event::Window(window, WindowEvent::Resized(size)) if size.width > 640 => {
                let _ = window.request_inner_size(PhysicalSize::new(640, 360));
            }
            Event::Frame(..) => {
                self.menus.drawn();
                self.advance().expect("the round goes as planned");
                self.menus.send(event);
            }
            _ => {}
        }
        (self.round == ROUNDS).then_some(Route::Exit)
    }

    fn status(&self) -> Status {
        Status::new("soak".into(), true)
    }

    fn draw(&self, canvas: Canvas) -> Result<()> {
        if self.keys.is_empty() { self.play.draw(canvas) } else { self.menus.top().draw(canvas) }
    }
}

fn resident_megabytes() -> Result<u64> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
    Ok(kilobytes.trim().trim_end_matches(" kB").parse::<u64>()? / 1024)
}

fn main() -> Result<()> {
    let display = Display::open()?;
    let source = Source::find(Path::new("game"))?;
    let settings = StartOptions { seed: Some(1), difficulty: Some(Difficulty::Normal), ..StartOptions::default() };
    let start_twin = || source.start(settings.attended()).expect("the game starts");
    let mut title = menu::open(display.services(), Menu::Title);
    let mut soak = Soak {
        menus: Stack::new(display.services(), &mut title),
        keys: tour(),
        play: Play::new(display.services(), Start::Pattern(source.clone(), settings.clone())),
        twin: start_twin(),
        pilot: Pilot::new(Manner { shoot: true, bomb: true, ..Manner::default() }),
        start_twin: &start_twin,
        round: 0,
        ticks: 0,
    };
    println!("\n| Round | Minutes played | Resident MiB |\n|--:|--:|--:|");
    display.show(&mut soak)
}
