//! Putting the current game's folder into one file, to share.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::pack::source::{Source, StartOptions};
use crate::pack::store::{MOST_BYTES, MOST_FILES, read_within};
use crate::pack::{self, EXTENSION, Kind, STANDALONE};
use crate::platform::files;
use crate::sound;
use crate::view::Typesetter;

/// Which game, and where to.
#[derive(Debug, clap::Args)]
pub struct Package {
    /// The game's folder
    pub folder: PathBuf,
    /// The file to write, whose name ends in .tamayoke; or with --standalone, a folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Write a folder with an executable for this system, which opens the game
    #[arg(long)]
    standalone: bool,
}

impl Package {
    /// Checks that all of the game starts and can be read, and writes it. Returns how many files it holds.
    pub fn run(&self) -> Result<usize> {
        let output = &self.output;
        ensure!(self.folder.is_dir(), "{} is not a folder", self.folder.display());
        ensure!(self.standalone || is_packed(output), "the name {} must end in .{EXTENSION}", output.display());
        let media = pack::current().media();
        rayon::join(|| media.preload(true), || sound::check(&media));
        Typesetter::new(media.clone());
        media.reports.settle()?;
        check_entries()?;
        let (bytes, count) = zipped(&self.folder)?;
        let write = |path: &Path| files::write_output(path, |file| Ok(file.write_all(&bytes)?));
        if !self.standalone {
            return write(output).map(|()| count);
        }
        let program = output.join(format!("{}{}", pack::current().manifest.name, env::consts::EXE_SUFFIX));
        // Its files must be new, or this command's own from an earlier run.
        let is_own =
            output.join(STANDALONE).exists() && program.canonicalize().ok() != env::current_exe()?.canonicalize().ok();
        if !is_own {
            files::refuse_used_folder(output)?;
        }
        let copied = fs::create_dir_all(output).and_then(|()| fs::copy(env::current_exe()?, &program));
        copied.with_context(|| format!("could not write {}", program.display()))?;
        write(&output.join(STANDALONE)).map(|()| count)
    }
}

fn is_packed(path: &Path) -> bool {
    files::has_extension(path, &[EXTENSION])
}

/// A card's history is kept under the title that it plays with, and the menus look for it under the listed one.
fn check_entries() -> Result<()> {
    for entry in pack::current().entries() {
        let game = Source::Listed(entry).start(StartOptions::default().unattended())?;
        if let Some(phase) = game.world().phase.as_ref().filter(|_| entry.kind == Kind::Card) {
            let (name, listed, own) = (&entry.name, &entry.title, &phase.name);
            ensure!(listed == own, "game.toml calls {name} \"{listed}\", and its script calls it \"{own}\"");
        }
    }
    for (ship, path) in pack::current().ships.iter().zip(&pack::current().manifest.ships) {
        pack::ships::check_figures(ship).context(path.clone())?;
    }
    Ok(())
}

/// The zip of `folder`, and how many files it holds. Hidden files and what was packed earlier are left out.
fn zipped(folder: &Path) -> Result<(Vec<u8>, usize)> {
    let is_wanted = |entry: &DirEntry| {
        let is_output = is_packed(entry.path()) || entry.path().join(STANDALONE).exists();
        entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.') && !is_output
    };
    let (mut zip, mut names, mut size) = (ZipWriter::new(Cursor::new(Vec::new())), BTreeSet::new(), 0);
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted) {
        let path = entry?.into_path();
        if path.is_dir() {
            continue;
        }
        let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let bytes = read_within(folder, &path).with_context(|| format!("cannot read {}", path.display()))?;
        size += bytes.len() as u64;
        ensure!(names.insert(name.to_lowercase()), "two files are called {name}, but for letter case");
        let fits = names.len() <= MOST_FILES && size <= MOST_BYTES;
        ensure!(fits, "a game holds at most {MOST_FILES} files, {} MiB in all", MOST_BYTES >> 20);
        let is_dense = files::has_extension(&path, &["png", "jpg", "jpeg", "webp", "ogg", "mp3", "flac"]);
        let method = if is_dense { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(&bytes)?;
    }
    Ok((zip.finish()?.into_inner(), names.len()))
}
