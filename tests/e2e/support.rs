//! What all the tests share: the command, a scratch folder, and pictures to look into.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use glam::{UVec2, Vec2, uvec2};
use tempfile::TempDir;

/// A folder to run the game in, which is also its home.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command, with no display to find.
    pub fn tamayoke(&self, args: &[&str]) -> Command {
        let mut command = self.wrap(Command::new(env!("CARGO_BIN_EXE_tamayoke")));
        command.args(args);
        command
    }

    /// Has `command` run here, as the game does.
    pub fn wrap(&self, mut command: Command) -> Command {
        command.current_dir(self.0.path()).env("TAMAYOKE_HOME", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        command
    }
}

/// Checks the exit code, and returns standard output and standard error.
#[track_caller]
pub fn exited(code: i32, output: Output) -> (String, String) {
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{error}");
    (out, error)
}

/// Checks that `command` fails with exit code 1 and an error that holds each of `words`.
#[track_caller]
pub fn refused(command: &mut Command, words: &[&str]) {
    let (_, error) = exited(1, command.output().unwrap());
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}

/// RGB pixels, top row first.
#[derive(PartialEq)]
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn open(path: &Path) -> Self {
        let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut bytes).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self { size: uvec2(frame.width, frame.height), pixels: bytes.as_chunks().0.to_vec() }
    }

    pub fn at(&self, x: u32, y: u32) -> [u8; 3] {
        self.pixels[(y * self.size.x + x) as usize]
    }

    /// The middle of the white pixels from `min` up to `max`, if there are any.
    pub fn white_centre(&self, min: UVec2, max: UVec2) -> Option<Vec2> {
        let places = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| uvec2(x, y)));
        let white: Vec<_> = places.filter(|at| is_white(self.at(at.x, at.y))).map(|at| at.as_vec2() + 0.5).collect();
        (!white.is_empty()).then(|| white.iter().sum::<Vec2>() / white.len() as f32)
    }
}

pub fn is_white(pixel: [u8; 3]) -> bool {
    pixel.iter().all(|&channel| channel > 215)
}
