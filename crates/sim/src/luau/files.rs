//! The files that a script may read: those in its own folder, through the host.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use crate::{Error, Result};

const MAX_FILES: usize = 2_000;
const MAX_TOTAL_BYTES: usize = 256 << 20;

/// The folder that a pattern lies in.
pub trait Files {
    /// The content of the file at `path`, which is relative, uses `/`, and holds no `..`.
    /// One that starts with `@`, such as `@game/kit.luau`, is a file that comes with the host.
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

/// Each file is read once, so that a restart plays the same pattern whatever happens on disk.
pub(super) struct Library {
    files: Box<dyn Files>,
    main_name: String,
    /// Path and content. The main script is first, with an empty path.
    entries: RefCell<Vec<(String, Rc<[u8]>)>>,
}

impl Library {
    pub fn new(name: &str, source: &[u8], files: impl Files + 'static) -> Self {
        Self {
            files: Box::new(files),
            main_name: name.into(),
            entries: RefCell::new(vec![(String::new(), source.into())]),
        }
    }

    pub fn name(&self, file: u32) -> Option<String> {
        let entries = self.entries.borrow();
        let (path, _) = entries.get(file as usize)?;
        Some(if file == 0 { self.main_name.clone() } else { self.files.display(path) })
    }

    pub fn content(&self, file: u32) -> Rc<[u8]> {
        Rc::clone(&self.entries.borrow()[file as usize].1)
    }

    pub fn files_read(&self) -> Vec<(String, Rc<[u8]>)> {
        self.entries.borrow()[1..].to_vec()
    }

    /// Reads `name`, relative to the file `beside`, and returns its number.
    pub fn open(&self, beside: u32, name: &str) -> Result<u32> {
        let mut entries = self.entries.borrow_mut();
        let path = resolve(&entries[beside as usize].0, name)?;
        if let Some(known) = entries.iter().position(|(known, _)| *known == path) {
            return Ok(known as u32);
        }
        let content = self.files.read(&path).map_err(|error| Error::new(format!("cannot read \"{path}\": {error}")))?;
        let total = entries.iter().map(|(_, content)| content.len()).sum::<usize>() + content.len();
        if entries.len() > MAX_FILES || total > MAX_TOTAL_BYTES {
            return Err(Error::new(format!(
                "a pattern reads at most {MAX_FILES} files, {} MiB in all",
                MAX_TOTAL_BYTES >> 20
            )));
        }
        entries.push((path, content.into()));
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
