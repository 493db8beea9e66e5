//! A game's art, music, sounds and fonts by name, over those of the kit. Each file is read when it is first needed,
//! and one that cannot be is reported and left out.

mod figure;
mod file;
mod formula;
mod picture;
mod reports;
mod shader;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::Deserialize;
use tamayoke_sim::{Name, unknown};

pub use self::figure::{Figure, Layer};
pub use self::file::{File, FileOptions};
pub use self::formula::{Formula, Variables};
pub use self::picture::{Picture, Sheet};
pub use self::reports::Reports;
use super::store::Store;
use crate::platform::files::has_extension;

/// The file that has options and aliases.
const SETTINGS: &str = "media.toml";
/// The folders that hold media.
const FOLDERS: [&str; 4] = ["art", "music", "sounds", "fonts"];
/// What the names of pictures' files end in.
pub const PICTURES: &[&str] = &["png", "jpg", "jpeg", "bmp", "webp", "svg"];
const SOUNDS: &[&str] = &["ogg", "oga", "wav", "mp3", "flac", "score"];
const FONTS: &[&str] = &["ttf", "otf", "ttc"];
/// The shader whose functions every other of its game may call.
const COMMON: &str = "common";
const MOST_PRELOADED_BYTES: usize = 256 << 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    files: BTreeMap<String, FileOptions>,
    art: BTreeMap<String, String>,
    music: BTreeMap<String, String>,
}

/// All that has one name in `art`.
#[derive(Clone, Default)]
struct Art {
    picture: Option<Picture>,
    figure: Option<Arc<(File, OnceLock<Option<Figure>>)>>,
    /// With its game's common one.
    shader: Option<(File, Option<File>)>,
}

/// The media of one game.
#[derive(Default)]
pub struct Media {
    art: BTreeMap<String, Art>,
    /// By name.
    pub music: BTreeMap<String, File>,
    /// The kit's, and then the game's.
    pub sounds: Vec<File>,
    /// In the order of their paths.
    pub fonts: Vec<File>,
    /// What is wrong with any of it.
    pub reports: Arc<Reports>,
}

impl Media {
    pub(super) fn new(game: Arc<Store>) -> Self {
        let mut media = Self::default();
        for store in [Store::Embedded(tamayoke_assets::KIT).into(), game] {
            media.add(&store).unwrap_or_else(|error| media.reports.fault(error));
        }
        media
    }

    /// The picture called `name`.
    pub fn picture(&self, name: &str) -> Option<&Picture> {
        self.art.get(name)?.picture.as_ref()
    }

    /// The layers called `name`.
    pub fn figure(&self, name: &str) -> Option<&Figure> {
        let (file, figure) = self.art.get(name)?.figure.as_deref()?;
        figure.get_or_init(|| file.load(|bytes| self.checked(Figure::parse(bytes)?))).as_ref()
    }

    /// The file and the whole source of the shader called `name`.
    pub fn shader(&self, name: &str) -> Option<(&File, String)> {
        let (file, common) = self.art.get(name)?.shader.as_ref()?;
        Some((file, file.reported(shader::assemble(file, common.as_ref()))?))
    }

    /// Whether a script may give `name` as a `kind` of art.
    pub fn has(&self, kind: &str, name: &str) -> bool {
        self.art.get(name).is_some_and(|art| {
            art.picture.is_some()
                || kind != "shape" && art.figure.is_some()
                || kind == "backdrop" && art.shader.is_some()
        })
    }

    /// All that a script may give as a `shape`, `figure`, `backdrop` or `music`, with plain pictures last.
    pub fn names(&self, kind: &str) -> Vec<&str> {
        if kind == "music" {
            return self.music.keys().map(String::as_str).collect();
        }
        let mut names = Vec::from_iter(self.art.keys().map(String::as_str).filter(|name| self.has(kind, name)));
        names.sort_by_key(|&name| (self.art[name].shader.is_none(), self.art[name].figure.is_none()));
        names
    }

    /// All that a script may give to `sound`: each file, and each section of a score.
    pub fn sound_names(&self) -> BTreeSet<String> {
        let names_in = |file: &File| {
            let score = has_extension(Path::new(&file.path), &["score"]).then(|| file.read().ok()).flatten();
            let score = String::from_utf8_lossy(&score.unwrap_or_default()).to_lowercase();
            let section = |line: &str| Some(line.trim().strip_prefix("section")?.split_whitespace().next()?.to_owned());
            Vec::from_iter(score.lines().filter_map(section).chain([file.name()]))
        };
        self.sounds.iter().flat_map(names_in).collect()
    }

    /// Fails unless there is a `kind` of art called `name`.
    pub fn require(&self, kind: &str, name: &str) -> Result<()> {
        ensure!(self.has(kind, name), "{}", unknown(kind, name, self.names(kind)));
        Ok(())
    }

    /// Reads the art, so that none of it holds up the frame that first shows it, and what is wrong is known.
    /// Pictures past those that memory is spared for are read only if `all` are asked for.
    pub fn preload(&self, all: bool) {
        let mut bytes = 0;
        for name in self.art.keys() {
            _ = (self.figure(name), self.shader(name));
            match self.picture(name) {
                Some(picture) if bytes < MOST_PRELOADED_BYTES => bytes += picture.sheet.preload(),
                Some(picture) if all => drop(picture.sheet.pixels()),
                _ => {}
            }
        }
    }

    /// The same on a thread of its own, so that no frame waits behind it for the common pool.
    pub fn preload_in_background(self: Arc<Self>) {
        std::thread::spawn(move || self.preload(false));
    }

    fn checked(&self, figure: Figure) -> Result<Figure> {
        for layer in &figure.layers {
            layer.figure.iter().try_for_each(|name| self.require("figure", name))?;
            if let Some(name) = layer.picture.as_ref().filter(|name| self.picture(name).is_none()) {
                bail!("{}", unknown("picture", name, self.names("shape")));
            }
        }
        Ok(figure)
    }

    /// Adds what `store` holds, in place of anything of the same name.
    fn add(&mut self, store: &Arc<Store>) -> Result<()> {
        let (paths, place) = (store.list(&FOLDERS)?, store.display(SETTINGS));
        let settings = read_settings(store).with_context(|| place.clone());
        let settings = settings.map_err(|error| self.reports.fault(error)).unwrap_or_default();
        let mut own = Self::default();
        let lower_case = Vec::from_iter(paths.iter().map(|path| path.to_lowercase()));
        for (path, lower) in paths.iter().zip(&lower_case) {
            let around = Path::new(lower).ancestors().filter_map(|folder| settings.files.get(folder.to_str()?));
            let options = around.fold(FileOptions::default(), FileOptions::within);
            let file =
                File { store: Arc::clone(store), reports: Arc::clone(&self.reports), path: path.clone(), options };
            own.add_file(file).unwrap_or_else(|error| self.reports.fault(error.context(store.display(path))));
        }
        for path in settings.files.keys().filter(|path| !lower_case.iter().any(|it| Path::new(it).starts_with(path))) {
            self.reports.fault(anyhow!("{place}: there is no file or folder {path}"));
        }
        let common = own.art.get_mut(COMMON).and_then(|art| art.shader.take()).map(|(file, _)| file);
        for (name, art) in own.art {
            let picture = art.picture.or_else(|| self.picture(&name).cloned());
            let shader = art.shader.map(|(file, _)| (file, common.clone()));
            self.art.insert(name, Art { picture, shader, ..art });
        }
        self.music.extend(own.music);
        self.sounds.extend(own.sounds);
        self.fonts.extend(own.fonts);
        alias(&mut self.art, "art", settings.art).and(alias(&mut self.music, "music", settings.music)).context(place)
    }

    /// Files of other kinds, such as a paint program's own, are passed over.
    fn add_file(&mut self, file: File) -> Result<()> {
        let (name, path) = (file.name(), file.path.to_lowercase());
        let is = |extensions| has_extension(Path::new(&path), extensions);
        let is_new = match path.split('/').next().unwrap_or_default() {
            "art" if is(PICTURES) => Picture::all_in(file)?.into_iter().try_fold(true, |is_new, (name, picture)| {
                anyhow::Ok(self.art.entry(plain(&name)?).or_default().picture.replace(picture).is_none() && is_new)
            })?,
            "art" if is(&["toml"]) => {
                self.art.entry(plain(&name)?).or_default().figure.replace((file, OnceLock::new()).into()).is_none()
            }
            "art" if is(&["wgsl"]) => self.art.entry(plain(&name)?).or_default().shader.replace((file, None)).is_none(),
            "music" if is(SOUNDS) => self.music.insert(plain(&name)?, file).is_none(),
            "sounds" if is(SOUNDS) => {
                let is_new = self.sounds.iter().all(|known| known.name() != name);
                self.sounds.push(file);
                is_new
            }
            "fonts" if is(FONTS) => {
                self.fonts.push(file);
                true
            }
            _ => true,
        };
        ensure!(is_new, "another file of its kind is called \"{name}\" too");
        Ok(())
    }
}

/// Whether `path`, from the top of a game, is among its media, unlike a script or an editor's swap file.
pub fn holds(path: &Path) -> bool {
    let top = path.iter().next().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_known = [PICTURES, SOUNDS, FONTS, &["toml", "wgsl"]].iter().any(|known| has_extension(path, known));
    top == SETTINGS || FOLDERS.contains(&top.as_str()) && (is_known || path.is_dir())
}

fn plain(name: &str) -> Result<String> {
    Ok(Name::new(name)?.to_string())
}

fn read_settings(store: &Store) -> Result<Settings> {
    let mut settings: Settings = match store.read(SETTINGS) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Settings::default()),
        bytes => toml::from_slice(&bytes?)?,
    };
    let tidy = |path: &str| path.trim().replace('\\', "/").trim_start_matches("./").trim_matches('/').to_lowercase();
    settings.files = settings.files.into_iter().map(|(path, options)| (tidy(&path), options)).collect();
    Ok(settings)
}

fn alias<T: Clone>(named: &mut BTreeMap<String, T>, kind: &str, aliases: BTreeMap<String, String>) -> Result<()> {
    for (alias, name) in aliases {
        let found = named.get(&plain(&name)?).cloned();
        let found = found.ok_or_else(|| anyhow!(unknown(kind, &name, named.keys().map(String::as_str))))?;
        named.insert(plain(&alias)?, found);
    }
    Ok(())
}
