//! A game's scripts, ships, media and colours, by name. A process plays one game, the [`current`] one.

mod manifest;
pub mod media;
pub mod palette;
pub mod ships;
pub mod source;
pub(crate) mod store;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use tamayoke_sim::Ship;

use self::manifest::pack_path;
pub use self::manifest::{Entry, Kind, Level, Manifest, first_edition};
use self::media::Media;
use self::palette::{Colour, Ink};
use self::store::{MANIFEST, Store};
use crate::platform::files::has_extension;

/// What the name of a packed game ends in.
pub const EXTENSION: &str = "tamayoke";
/// A game of this name beside the executable takes the place of the built-in one.
pub const STANDALONE: &str = "game.tamayoke";
/// The script of the whole game.
const MAIN: &str = "main.luau";

static CURRENT: OnceLock<Pack> = OnceLock::new();

/// A game: a folder with a `game.toml`, or the same folder zipped.
pub struct Pack {
    /// Its `game.toml`.
    pub manifest: Manifest,
    /// Its ships, the usual one first.
    pub ships: Vec<Arc<Ship>>,
    /// Every stage in order, under the name `game`.
    pub whole: Entry,
    store: Arc<Store>,
    media: Mutex<Option<Arc<Media>>>,
}

impl Pack {
    /// The game at `path`.
    pub fn open(path: &Path) -> Result<Self> {
        Store::open(path).and_then(Self::new).with_context(|| format!("cannot open the game {}", path.display()))
    }

    /// The one that comes with the program.
    pub fn built_in() -> Self {
        Self::new(Store::Embedded(tamayoke_assets::GAME)).expect("the built-in game is tested")
    }

    fn new(store: Store) -> Result<Self> {
        let manifest = store.read(MANIFEST).with_context(|| format!("cannot read {MANIFEST}"))?;
        let manifest = Manifest::parse(&manifest).context(MANIFEST)?;
        let (title, summary) = (manifest.title.clone(), manifest.summary.clone());
        let whole =
            Entry { name: "game".into(), title, file: pack_path(MAIN), summary, kind: Kind::Stage, ..Entry::default() };
        let mut pack = Self { manifest, ships: Vec::new(), whole, store: store.into(), media: Mutex::default() };
        let read = |path: &str| pack.read(path).with_context(|| format!("cannot read {}", pack.display(path)));
        pack.entries().try_for_each(|entry| read(&entry.file).map(drop))?;
        let ship = |path: String| Ok(Arc::new(Ship::from_luau(&pack.display(&path), &read(&path)?)?));
        let ships = pack.manifest.ships.iter().map(|path| ship(pack_path(path))).collect::<Result<Vec<Arc<Ship>>>>()?;
        for (index, ship) in ships.iter().enumerate() {
            let is_new = ships[..index].iter().all(|earlier| !earlier.name.eq_ignore_ascii_case(&ship.name));
            ensure!(is_new, "two ships are called \"{}\"", ship.name);
        }
        pack.ships = ships;
        Ok(pack)
    }

    /// Whether it comes with the program.
    pub fn is_built_in(&self) -> bool {
        matches!(*self.store, Store::Embedded(_))
    }

    /// Its art, music, sounds and fonts. Those who hold what they made of them compare this with what they had.
    pub fn media(&self) -> Arc<Media> {
        let mut media = self.media.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(media.get_or_insert_with(|| Media::new(Arc::clone(&self.store)).into()))
    }

    /// Has its media read again.
    pub fn reload_media(&self) {
        self.media.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Its folder, if it is one.
    pub fn folder(&self) -> Option<&Path> {
        if let Store::Folder(folder) = &*self.store { Some(folder) } else { None }
    }

    /// The whole game, then each stage and its cards.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        let stages = self.manifest.stages.iter().chain(&self.manifest.extras);
        [&self.whole].into_iter().chain(stages.flat_map(|stage| [stage].into_iter().chain(stage.parts())))
    }

    /// The spell cards that its menus know.
    pub fn cards(&self) -> impl Iterator<Item = &Entry> {
        self.manifest.offered_stages().flat_map(|stage| &stage.cards)
    }

    /// A file that scripts name with an `@`.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        match path.split_once('/') {
            Some(("@pack", rest)) => self.store.read(rest),
            // Replays from 0.1.0 name the stages so, and taking over from one may reach another.
            Some(("@stages", _)) => self.store.read(&path[1..]),
            Some(("@names", "sound")) => Ok(Vec::from_iter(self.media().sound_names()).join("\n").into()),
            Some(("@names", kind)) => Ok(self.media().names(kind).join("\n").into()),
            Some(("@game", rest)) => Store::Embedded(tamayoke_assets::KIT).read(rest),
            Some(("@gallery", rest)) => Store::Embedded(tamayoke_assets::GALLERY).read(rest),
            None if path == "@stages.luau" => {
                let paths = Vec::from_iter(self.manifest.stages.iter().map(|stage| quoted(&stage.file)));
                Ok(format!("return {{ {} }}\n", paths.join(", ")).into())
            }
            _ => Err(store::missing()),
        }
    }

    /// Where that file is, if it is in a game's folder.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        self.store.on_disk(path.strip_prefix("@pack/")?)
    }

    /// What messages call that file.
    pub fn display(&self, path: &str) -> String {
        path.strip_prefix("@pack/").map_or_else(|| path.into(), |path| self.store.display(path))
    }
}

/// `text` as a Luau string.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.as_bytes().escape_ascii())
}

/// The game that this process plays: the one given to [`choose`], or else the built-in one.
pub fn current() -> &'static Pack {
    CURRENT.get_or_init(Pack::built_in)
}

/// The current game's colour for `ink`.
pub fn colour(ink: Ink) -> Colour {
    current().manifest.colour(ink)
}

/// Has this process play the game at `path`. It must come before any use of [`current`].
pub fn choose(path: &Path) -> Result<()> {
    CURRENT.set(Pack::open(path)?).map_err(|_| anyhow!("a game has been chosen already"))
}

/// Whether `path` is meant as a game rather than a pattern.
pub fn is_game(path: &Path) -> bool {
    let has_manifest = || Store::Folder(path.into()).on_disk(MANIFEST).is_some_and(|manifest| manifest.exists());
    has_extension(path, &[EXTENSION]) || path.is_dir() && has_manifest()
}

/// The game that lies beside the executable, if there is one.
pub fn standalone() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.with_file_name(STANDALONE)).filter(|path| path.exists())
}

/// The built-in patterns.
pub fn gallery() -> &'static [Entry] {
    #[derive(serde::Deserialize)]
    struct Gallery {
        patterns: Vec<Entry>,
    }
    static GALLERY: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let text = tamayoke_assets::GALLERY.read("gallery.toml").expect("it is embedded");
        let Gallery { patterns } = toml::from_slice(text).expect("the gallery is tested");
        patterns.into_iter().map(|entry| Entry { file: format!("@gallery/{}", entry.file), ..entry }).collect()
    });
    &GALLERY
}

/// Everything that can be played by name. The game's own names come before the gallery's.
pub fn entries() -> impl Iterator<Item = &'static Entry> {
    current().entries().chain(gallery())
}
