//! The files that a script may read: those in its own folder, through the host.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use crate::replay::Picture;
use crate::{Bundle, Error, Image, Name, Result, unknown};

/// No script can name it, because of the colon.
const SHIP: &str = ":ship";
const MAX_FILES: usize = 2_000;
const MAX_TOTAL_BYTES: usize = 256 << 20;

/// The folder that a pattern lies in.
pub trait Files {
    /// The content of the file at `path`, which is relative, uses `/`, and holds no `..`.
    /// One that starts with `@`, such as `@game/kit.luau`, is a file that the host knows by that name.
    ///
    /// `@names/figure`, `@names/backdrop`, `@names/music`, `@names/sound` and `@names/shape` list the game's [`Name`]s, one a line,
    /// so that a misspelt one stops the script. Without a list any name will do, and only the built-in shapes.
    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// What error messages call the file at `path`.
    fn display(&self, path: &str) -> String {
        path.into()
    }
}

/// An empty folder.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }
}

/// A path, and the colour to make transparent.
pub(super) type PictureName = (String, Option<String>);

/// Each file is read once and each picture decoded once, so that a restart is quick, and plays the same pattern
/// whatever happens on disk.
pub(super) struct Library {
    files: Box<dyn Files>,
    main_name: String,
    /// The main script is first, with an empty path.
    entries: RefCell<Vec<Entry>>,
    pictures: RefCell<BTreeMap<PictureName, Result<Image>>>,
    has_lists: Cell<bool>,
}

struct Entry {
    path: String,
    content: Rc<[u8]>,
    /// Whether it has been opened as anything but a picture.
    is_text: bool,
}

impl Library {
    pub fn new(name: &str, source: &[u8], files: impl Files + 'static) -> Self {
        let main = Entry { path: String::new(), content: source.into(), is_text: true };
        Self {
            files: Box::new(files),
            main_name: name.into(),
            entries: vec![main].into(),
            pictures: RefCell::default(),
            has_lists: Cell::default(),
        }
    }

    pub fn name(&self, file: u32) -> Option<String> {
        let entries = self.entries.borrow();
        let Entry { path, .. } = entries.get(file as usize)?;
        Some(match &**path {
            "" => self.main_name.clone(),
            SHIP => "the ship's script".into(),
            path => self.files.display(path),
        })
    }

    /// Whether the author wrote it, unlike the kit, or a main script that a host has named with an `@`.
    pub fn is_authors(&self, file: u32) -> bool {
        let is_own =
            |entry: &Entry| !entry.path.starts_with("@game/") && !(file == 0 && self.main_name.starts_with('@'));
        self.entries.borrow().get(file as usize).is_some_and(is_own)
    }

    /// The number of a ship's script, which a replay holds apart from the files.
    pub fn add_ship(&self, source: &[u8]) -> u32 {
        let mut entries = self.entries.borrow_mut();
        let known = entries.iter().position(|entry| entry.path == SHIP && *entry.content == *source);
        entries.extend(known.is_none().then(|| Entry { path: SHIP.into(), content: source.into(), is_text: false }));
        known.unwrap_or(entries.len() - 1) as u32
    }

    pub fn content(&self, file: u32) -> Rc<[u8]> {
        Rc::clone(&self.entries.borrow()[file as usize].content)
    }

    pub fn files_read(&self) -> Vec<(String, Rc<[u8]>)> {
        self.entries.borrow()[1..].iter().map(|entry| (entry.path.clone(), Rc::clone(&entry.content))).collect()
    }

    /// What a replay needs: the text files, and the pictures at the size that is used.
    pub fn bundle(&self) -> Bundle {
        let (entries, decoded) = (self.entries.borrow(), self.pictures.borrow());
        let text = entries[1..].iter().filter(|entry| entry.is_text);
        let files = text.map(|entry| (entry.path.clone(), entry.content.to_vec())).collect();
        let mut bundle = Bundle::luau(&self.main_name, &entries[0].content, files);
        bundle.pictures.extend(decoded.iter().filter_map(|((path, key), image)| {
            Some(Picture { path: path.clone(), key: key.clone(), image: image.clone().ok()? })
        }));
        bundle
    }

    pub fn carry(&self, pictures: &[Picture]) {
        let known = pictures.iter().cloned().map(|Picture { path, key, image }| ((path, key), Ok(image)));
        self.pictures.borrow_mut().extend(known);
    }

    /// The path that `name` stands for in the file `beside`.
    pub fn path(&self, beside: u32, name: &str) -> Result<String> {
        resolve(&self.entries.borrow()[beside as usize].path, name)
    }

    /// Reads `name`, relative to the file `beside`, and returns its number.
    pub fn open(&self, beside: u32, name: &str) -> Result<u32> {
        let file = self.read(&self.path(beside, name)?)?;
        self.entries.borrow_mut()[file as usize].is_text = true;
        Ok(file)
    }

    /// The picture at a path, with a key colour. The outer error is the file's, and the inner its content's.
    pub fn picture(&self, wanted @ (path, key): &PictureName) -> Result<Result<Image>> {
        if let Some(known) = self.pictures.borrow().get(wanted) {
            return Ok(known.clone());
        }
        let decoded = Image::decode(&self.content(self.read(path)?), key.as_deref()).map(Image::shrunk);
        self.pictures.borrow_mut().insert(wanted.clone(), decoded.clone());
        Ok(decoded)
    }

    /// `text`, if the host's list for `kind` has it; none if there is no list. The list is a file, so that a replay
    /// holds it, and accepts the same names without the game.
    pub fn listed(&self, kind: &str, text: &str) -> Option<Result<Name>> {
        let open = |kind| self.open(0, &format!("@names/{kind}"));
        // All go into a replay, for a player who takes over from it.
        if !self.has_lists.replace(true) {
            ["figure", "backdrop", "music", "shape", "sound"].into_iter().for_each(|kind| _ = open(kind));
        }
        let list = self.content(open(kind).ok()?);
        let list = str::from_utf8(&list).unwrap_or_default();
        let name = Name::new(text).ok().filter(|name| list.lines().any(|known| known == name.name()));
        Some(name.ok_or_else(|| Error::new(unknown(kind, text, list.lines()))))
    }

    fn read(&self, path: &str) -> Result<u32> {
        let mut entries = self.entries.borrow_mut();
        if let Some(known) = entries.iter().position(|entry| entry.path == path) {
            return Ok(known as u32);
        }
        let content = self.files.read(path).map_err(|error| Error::new(format!("cannot read \"{path}\": {error}")))?;
        let total = entries.iter().map(|entry| entry.content.len()).sum::<usize>() + content.len();
        if entries.len() > MAX_FILES || total > MAX_TOTAL_BYTES {
            return Err(Error::new(format!(
                "a pattern reads at most {MAX_FILES} files, {} MiB in all",
                MAX_TOTAL_BYTES >> 20
            )));
        }
        entries.push(Entry { path: path.into(), content: content.into(), is_text: false });
        Ok(entries.len() as u32 - 1)
    }
}

fn resolve(beside: &str, name: &str) -> Result<String> {
    let outside = || Error::new(format!("\"{name}\" is outside the pattern's folder"));
    if name.starts_with(['/', '\\']) || name.contains(':') {
        return Err(outside());
    }
    let mut parts: Vec<&str> = if name.starts_with('@') { Vec::new() } else { beside.split('/').collect() };
    parts.pop();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(outside)?),
            _ => parts.push(part),
        }
    }
    if parts.is_empty() { Err(Error::new(format!("\"{name}\" names no file"))) } else { Ok(parts.join("/")) }
}
