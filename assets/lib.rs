//! The built-in patterns and stages, embedded so that any kind of install carries them.

use include_dir::{Dir, include_dir};

static PATTERNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/patterns");
static STAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/stages");

/// The stress test's Luau scene.
pub const SCRIPTED_SCENE: &[u8] = include_bytes!("stress/scripted.luau");

/// One thing that can be played by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// What `play` calls it.
    pub name: &'static str,
    /// `pattern`, `spell` or `stage`.
    pub kind: &'static str,
    /// The name of its main file.
    pub file_name: &'static str,
    /// The content of its main file.
    pub source: &'static [u8],
    root: &'static Dir<'static>,
    folder: &'static Dir<'static>,
}

impl BuiltIn {
    /// The file at `path` in its folder.
    pub fn read(&self, path: &str) -> Option<&'static [u8]> {
        self.root.get_file(self.folder.path().join(path)).map(|file| file.contents())
    }

    /// Its main file's opening comment, which says what it shows.
    pub fn summary(&self) -> &'static str {
        let text = str::from_utf8(self.source).unwrap_or_default();
        text.lines().find_map(|line| line.strip_prefix("-- ")).unwrap_or_default()
    }
}

/// Everything built in: each file in `patterns/`, then each folder in `stages/`, by name.
pub fn built_ins() -> impl Iterator<Item = BuiltIn> {
    let patterns = PATTERNS.files().filter_map(|file| {
        let (name, file_name) = (file.path().file_stem()?.to_str()?, file.path().to_str()?);
        let (source, root) = (file.contents(), &PATTERNS);
        file_name.ends_with(".luau").then_some(BuiltIn { name, kind: "pattern", file_name, source, root, folder: root })
    });
    let stages = STAGES.dirs().filter_map(|folder| {
        let main = STAGES.get_file(folder.path().join("stage.luau"))?;
        let (name, file_name) = (folder.path().to_str()?, main.path().to_str()?);
        Some(BuiltIn { name, kind: "stage", file_name, source: main.contents(), root: &STAGES, folder })
    });
    patterns.chain(stages)
}
