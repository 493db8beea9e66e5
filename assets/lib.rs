//! The built-in game, patterns and kit, embedded so that any kind of install carries them.

use include_dir::{Dir, include_dir};

/// Some embedded files.
#[derive(Clone, Copy, Debug)]
pub struct Folder(&'static Dir<'static>);

impl Folder {
    /// The file at `path`.
    pub fn read(self, path: &str) -> Option<&'static [u8]> {
        self.0.get_file(path).map(|file| file.contents())
    }

    /// The path and content of every file.
    pub fn files(self) -> Vec<(&'static str, &'static [u8])> {
        let own = self.0.files().filter_map(|file| Some((file.path().to_str()?, file.contents())));
        own.chain(self.0.dirs().flat_map(|inner| Self(inner).files())).collect()
    }
}

/// The game that is played unless another is named.
pub static GAME: Folder = Folder(&include_dir!("$CARGO_MANIFEST_DIR/games/night-festival"));
/// What `tamayoke new` writes.
pub static NEW_GAME: Folder = Folder(&include_dir!("$CARGO_MANIFEST_DIR/games/new"));
/// The gallery's patterns, which its `gallery.toml` lists.
pub static GALLERY: Folder = Folder(&include_dir!("$CARGO_MANIFEST_DIR/patterns"));
/// What scripts require as `@game/…`, and the art and sounds that every game starts with.
pub static KIT: Folder = Folder(&include_dir!("$CARGO_MANIFEST_DIR/kit"));

/// The API's types, for luau-lsp.
pub const DEFINITIONS: &[u8] = include_bytes!("tamayoke.d.luau");
/// The settings that have VS Code use them.
pub const EDITOR_SETTINGS: &[u8] = include_bytes!("editor.json");
/// The scene that the stress window opens on.
pub const SHOWCASE_SCENE: &[u8] = include_bytes!("stress/showcase.luau");
/// The stress test's scene of many tasks and motions.
pub const SCRIPTED_SCENE: &[u8] = include_bytes!("stress/scripted.luau");
/// What the lab writes as a new pattern.
pub const STARTER: &[u8] = include_bytes!("starter.luau");
