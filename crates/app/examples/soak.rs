//! Plays for over an hour of game time in a real window, and prints the memory in use after each round.
//!
//! A round opens every row of every menu, and then has the pilot play the whole game. `scripts/bench soak` runs it.

use std::{collections::VecDeque, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use tamayoke::{
    menu,
    play::Play,
    source::{Settings, Source},
    window::{Action, Canvas, Display, Screen, Stack},
};
use tamayoke_sim::{Difficulty, Game, Input, Manner, Outcome, Pilot, TICKS_PER_SECOND};
use winit::{dpi::PhysicalSize, event::WindowEvent, window::Window};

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
            if key != Action::Quit || !self.menus.title().starts_with("Title") {
                self.menus.press(key);
            }
            (0..TICKS_A_FRAME / 4).for_each(|_| self.menus.tick(Input::default()));
            return Ok(());
        }
        for _ in 0..TICKS_A_FRAME {
            let input = self.pilot.input(self.twin.world());
            self.twin.tick(input)?;
            self.play.tick(input);
        }
        self.ticks += TICKS_A_FRAME;
        if self.twin.outcome() != Outcome::Playing {
            ensure!(self.play.title().ends_with("(clear)"), "the pilot did not clear: {}", self.play.title());
            self.play.press(Action::Retry);
            (self.twin, self.keys, self.round) = ((self.start_twin)(), tour(), self.round + 1);
            println!("| {} | {} | {} |", self.round, self.ticks / TICKS_PER_SECOND / 60, resident_megabytes()?);
        }
        Ok(())
    }
}

impl Screen for Soak<'_> {
    fn title(&self) -> String {
        if self.keys.is_empty() { self.play.title() } else { self.menus.title() }
    }

    fn is_moving(&self) -> bool {
        true
    }

    fn is_done(&self) -> bool {
        self.round == ROUNDS
    }

    fn press(&mut self, _: Action) {}

    fn event(&mut self, window: &Arc<Window>, event: &WindowEvent) -> bool {
        if matches!(event, WindowEvent::Resized(size) if size.width > 640) {
            let _ = window.request_inner_size(PhysicalSize::new(640, 360));
        }
        self.menus.event(window, event)
    }

    fn look_away(&mut self) {}

    fn tick(&mut self, _: Input) {}

    fn draw(&mut self, canvas: Canvas) -> Result<()> {
        if self.keys.is_empty() {
            self.play.draw(canvas)?;
        } else {
            self.menus.draw(canvas)?;
        }
        self.advance()?;
        self.menus.drawn();
        Ok(())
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
    let settings = Settings { seed: Some(1), difficulty: Some(Difficulty::Normal), ..Settings::default() };
    let start_twin = || source.start(settings.attended()).expect("the game starts");
    let mut title = menu::title(display.hub());
    let mut soak = Soak {
        menus: Stack::new(&mut title),
        keys: tour(),
        play: Play::new(display.hub(), source.clone(), settings.clone(), false),
        twin: start_twin(),
        pilot: Pilot::new(Manner { shoot: true, bomb: true, ..Manner::default() }),
        start_twin: &start_twin,
        round: 0,
        ticks: 0,
    };
    println!("\n| Round | Minutes played | Resident MiB |\n|--:|--:|--:|");
    display.show(&mut soak)
}
