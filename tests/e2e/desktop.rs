//! The real window, on an X server of its own, worked by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use glam::{UVec2, uvec2};

use crate::support::{Folder, Picture};

/// Only a failure waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

const USUAL_SIZE: UVec2 = uvec2(1280, 720);

/// A process that ends with the test, even one that fails.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, names: &[&str]) {
        let kill = ["-c", "for name; do kill -$name $0; done", &self.0.id().to_string()];
        let _ = Command::new("sh").args(kill).args(names).status();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // SIGTERM lets Xvfb remove its socket, and the game save its run.
        if let Ok(None) = self.0.try_wait() {
            self.signal(&["TERM"]);
            let _ = self.0.wait();
        }
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        sleep(Duration::from_millis(40));
    }
}

/// An empty screen, with room for a window of the usual size.
pub struct Desktop {
    pub server: Process,
    display: String,
    pub folder: Folder,
}

/// The game, running on a [`Desktop`].
pub struct Window<'a> {
    desktop: &'a Desktop,
    pub game: Process,
    id: String,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = Folder::new();
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset", "-nocursor"]);
        server.arg("-fbdir").arg(folder.path("")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(server.spawn().expect("these tests need Xvfb; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { server, display: format!(":{}", number.trim()), folder }
    }

    /// The game's command, on this desktop.
    pub fn tamayoke(&self, args: &[&str]) -> Command {
        self.wrap(self.folder.tamayoke(args))
    }

    /// Has `command` run on this desktop, as the game does.
    pub fn wrap(&self, command: Command) -> Command {
        let mut command = self.folder.wrap(command);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Runs an X client, and returns what it printed.
    pub fn client(&self, program: &str, args: &[&str]) -> String {
        let output = Command::new(program).args(args).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|_| panic!("these tests need {program}; scripts/test installs it"));
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    /// Starts the game, and gives its window the focus once it has drawn.
    pub fn launch(&self, args: &[&str]) -> Window<'_> {
        self.start(&mut self.tamayoke(args))
    }

    /// The same for a command that has been changed.
    pub fn start(&self, command: &mut Command) -> Window<'_> {
        let log = |name| fs::File::create(self.folder.path(name)).unwrap();
        self.adopt(command.stdout(log("stdout")).stderr(log("stderr")).spawn().unwrap())
    }

    /// The same for a game that has been started.
    pub fn adopt(&self, game: Child) -> Window<'_> {
        let mut window = Window { desktop: self, game: Process(game), id: String::new() };
        let find = |_: &Window| self.client("xdotool", &["search", "--name", "^Tamayoke - "]);
        window.until("it has a window", |window| !find(window).is_empty());
        window.id = find(&window);
        window.manage("windowfocus", &[]);
        window
    }
}

impl Window<'_> {
    /// Runs an xdotool command such as `key`, `keydown` or `keyup`.
    pub fn send(&self, command: &str, key: &str) {
        self.desktop.client("xdotool", &[command, key]);
    }

    /// Presses the pointer's button at `from` and lets go at `to`, which is a click if they are the same.
    pub fn drag(&self, from: [u32; 2], to: [u32; 2]) {
        let [[x, y], [end_x, end_y]] = [from, to];
        let moves = format!("mousemove {x} {y} sleep 0.2 mousedown 1 sleep 0.2 mousemove {end_x} {end_y}");
        let steps = format!("{moves} sleep {} mouseup 1", if from == to { 0.0 } else { 0.5 });
        self.desktop.client("xdotool", &steps.split(' ').collect::<Vec<_>>());
    }

    /// Does what a window manager would, with an xdotool command such as `windowsize`.
    pub fn manage(&self, command: &str, args: &[&str]) -> String {
        self.desktop.client("xdotool", &[&[command, &self.id], args].concat())
    }

    /// The corner of the screen that a window of the usual size covers, from the XWD file that Xvfb draws into.
    pub fn screen(&self) -> Picture {
        let file = fs::read(self.desktop.folder.path("Xvfb_screen0")).unwrap();
        let words: &[[u8; 4]] = file.as_chunks().0;
        let [width, height] = [words[4], words[5]].map(|word| u32::from_be_bytes(word) as usize);
        let rows = file[file.len() - 4 * width * height..].as_chunks().0.chunks(width).take(USUAL_SIZE.y as usize);
        let pixels = rows.flat_map(|row| &row[..USUAL_SIZE.x as usize]);
        Picture { size: USUAL_SIZE, pixels: pixels.map(|&[blue, green, red, _]| [red, green, blue]).collect() }
    }

    /// Waits for `condition`, and fails if the game ends first.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut condition: impl FnMut(&Window) -> bool) {
        wait_until(what, || {
            let (alive, met) = (self.game.0.try_wait().unwrap().is_none(), condition(self));
            assert!(alive || met, "the game ended before {what}\n{}", self.desktop.folder.read("stderr"));
            met
        });
    }

    #[track_caller]
    pub fn until_titled(&mut self, ending: &str) {
        self.until(&format!("the title ends in {ending}"), |window| {
            window.manage("getwindowname", &[]).ends_with(ending)
        });
    }

    /// The window's title, after the game's name.
    pub fn title(&self) -> String {
        self.manage("getwindowname", &[]).trim_start_matches("Tamayoke - ").into()
    }

    /// Presses `key`, and waits until the title holds `words`.
    #[track_caller]
    pub fn press_for(&mut self, key: &str, words: &str) {
        self.send("key", key);
        self.until(&format!("the title holds {words}"), |window| window.title().contains(words));
    }

    /// Presses Q, and waits for the game to end.
    pub fn quit(mut self) -> Output {
        // By its X keycode, since AZERTY has the letter elsewhere.
        self.send("key", "24");
        wait_until("Q closes the window", || self.game.0.try_wait().unwrap().is_some());
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| fs::read(self.desktop.folder.path(name)).unwrap());
        Output { status: self.game.0.wait().unwrap(), stdout, stderr }
    }
}
