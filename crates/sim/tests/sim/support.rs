use std::collections::HashMap;
use std::io;
use std::rc::Rc;

use tamayoke_sim::{Bullet, Field, Files, Game, Input, Options, Result, Script, Target, Vec2, vec2};

pub const REPOSITORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
pub const SIZE: Vec2 = vec2(384.0, 448.0);
pub const PLAYER: Vec2 = vec2(192.0, 400.0);

pub struct Folder(pub HashMap<&'static str, Vec<u8>>);

impl Files for Folder {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let shared = || tamayoke_assets::KIT.read(path.strip_prefix("@game/")?).map(Vec::from);
        self.0.get(path).cloned().or_else(shared).ok_or(io::ErrorKind::NotFound.into())
    }
}

pub fn try_start(source: impl AsRef<[u8]>, files: &[(&'static str, &[u8])], options: Options) -> Result<Game> {
    let folder = Folder(files.iter().map(|(path, content)| (*path, content.to_vec())).collect());
    Game::new(Rc::new(Script::new("test.luau", source.as_ref(), folder)), options)
}

pub fn start(source: &str) -> Game {
    try_start(source, &[], Options::default()).unwrap()
}

/// The built-in pattern `name` at frame 0, with parameters such as `"ways=four speed=2"`.
pub fn built_in(name: &str, params: &str, invincible: bool) -> Game {
    let pattern = tamayoke_assets::GALLERY.read(&format!("{name}.luau")).unwrap();
    let params = params.split_whitespace().map(|param| param.split_once('=').unwrap());
    let params = params.map(|(name, value)| (name.into(), value.into())).collect();
    try_start(pattern, &[], Options { params, invincible, ..Options::default() }).unwrap()
}

/// The text of a file, by its path from the top of the repository.
pub fn repository_file(path: &str) -> String {
    std::fs::read_to_string(format!("{REPOSITORY}/{path}")).unwrap().replace('\r', "")
}

pub fn hold(game: &mut Game, input: Input, frames: u32) {
    (0..frames).for_each(|_| game.tick(input).unwrap());
}

/// The game after `frames` frames with a resting player who cannot be hurt.
pub fn run(source: &str, frames: u32) -> Game {
    let mut game = try_start(source, &[], Options { invincible: true, ..Options::default() }).unwrap();
    hold(&mut game, Input::default(), frames);
    game
}

/// Runs a script that makes its own assertions, to its last line.
#[track_caller]
pub fn passes(source: &str) {
    let mut game = run(&format!("{source}\ncaption('done')"), 0);
    while game.world().caption.is_none() {
        assert!(game.world().frame() < 2_000, "the script never reached its end");
        game.tick(Input::default()).unwrap();
    }
}

pub fn bullets(source: &str, frames: u32) -> Vec<Bullet> {
    run(source, frames).world().field.bullets()
}

pub fn empty_field() -> Field {
    Field::new(SIZE, PLAYER, 1)
}

pub fn rest(field: &mut Field, ticks: u32) {
    (0..ticks).for_each(|_| _ = field.tick(Target::at(PLAYER)).unwrap());
}

#[track_caller]
pub fn assert_near(found: Vec2, x: f32, y: f32) {
    assert!(found.distance(vec2(x, y)) < 0.02, "{found} is not [{x}, {y}]");
}

#[track_caller]
pub fn assert_headings(bullets: &[Bullet], degrees: &[f64]) {
    let found: Vec<f64> =
        bullets.iter().map(|bullet| (bullet.heading.degrees() * 100.0).round() / 100.0 % 360.0).collect();
    assert_eq!(found, degrees);
}

pub fn png(width: u32, height: u32, color: png::ColorType, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(color);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
    bytes
}
