//! The built-in patterns, stages and ships, embedded so that any kind of install carries them.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

static GAME: Dir = include_dir!("$CARGO_MANIFEST_DIR/game");
static MUSIC: Dir = include_dir!("$CARGO_MANIFEST_DIR/music");
static PATTERNS: Dir = include_dir!("$CARGO_MANIFEST_DIR/patterns");
static SHIPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/ships");
static STAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/stages");

/// The scene that the stress window opens on.
pub const SHOWCASE_SCENE: &[u8] = include_bytes!("stress/showcase.luau");
/// The stress test's scene of many tasks and motions.
pub const SCRIPTED_SCENE: &[u8] = include_bytes!("stress/scripted.luau");
/// What the lab writes as a new pattern.
pub const STARTER: &[u8] = include_bytes!("starter.luau");

/// The score in `music/` that is called `file_name`.
pub fn music(file_name: &str) -> Option<&'static str> {
    MUSIC.get_file(file_name)?.contents_utf8()
}

/// One thing that can be played by name.
#[derive(Clone, Copy, Debug)]
pub struct BuiltIn {
    /// What `play` calls it. A card's is its stage's and its file's, as in `river-peony`.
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
    fn new(name: &'static str, kind: &'static str, file: &'static File, [root, folder]: [&'static Dir; 2]) -> Self {
        let file_name = file.path().to_str().unwrap_or_default();
        Self { name, kind, file_name, source: file.contents(), root, folder }
    }

    /// The file at `path` in its folder.
    pub fn read(&self, path: &str) -> Option<&'static [u8]> {
        self.root.get_file(self.folder.path().join(path)).map(|file| file.contents())
    }

    /// Its main file's opening comment, which says what it shows.
    pub fn summary(&self) -> &'static str {
        self.text().lines().find_map(|line| line.strip_prefix("-- ")).unwrap_or_default()
    }

    /// Its name for people, without running it: its main file's first `title = "…"`.
    pub fn title(&self) -> &'static str {
        quoted_after(self.text(), "title = \"").next().unwrap_or(self.name)
    }

    /// A stage's cards: the files that it requires and that call `kit.card`, in the order that it names them.
    pub fn cards(self) -> impl Iterator<Item = Self> {
        let beside = move |card: &Self| card.kind == "spell" && card.folder.path() == self.folder.path();
        built_ins().filter(move |card| self.kind == "stage" && beside(card))
    }

    fn find_cards(self) -> impl Iterator<Item = Self> {
        let mut seen = Vec::new();
        quoted_after(self.text(), "require(\"./").filter_map(move |stem| {
            let file = self.root.get_file(self.folder.path().join(format!("{stem}.luau")))?;
            let is_new_card = file.contents_utf8()?.contains("kit.card") && !seen.contains(&stem);
            seen.push(stem);
            is_new_card
                .then(|| Self::new(format!("{}-{stem}", self.name).leak(), "spell", file, [self.root, self.folder]))
        })
    }

    fn text(&self) -> &'static str {
        str::from_utf8(self.source).unwrap_or_default()
    }
}

fn quoted_after(text: &'static str, opening: &'static str) -> impl Iterator<Item = &'static str> {
    text.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

fn scripts_in(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static File<'static>)> {
    folder.files().filter_map(|file| Some((file.path().to_str()?.strip_suffix(".luau")?, file)))
}

/// The whole game, every stage in order. Its parameter `stage` is the number of the one to start at.
pub fn game() -> BuiltIn {
    let main = GAME.get_file("game.luau").expect("it is embedded");
    BuiltIn::new("game", "stage", main, [&GAME; 2])
}

/// The game's stages: those whose folders are numbered, in order.
pub fn stages() -> impl Iterator<Item = BuiltIn> {
    stage_folders().filter(|stage| stage.file_name.starts_with(|first: char| first.is_ascii_digit()))
}

/// The folder `2-market` is the stage `market`.
fn stage_folders() -> impl Iterator<Item = BuiltIn> {
    STAGES.dirs().filter_map(|folder| {
        let main = STAGES.get_file(folder.path().join("stage.luau"))?;
        let name = folder.path().to_str()?.trim_start_matches(|letter: char| !letter.is_alphabetic());
        Some(BuiltIn::new(name, "stage", main, [&STAGES, folder]))
    })
}

/// Everything that can be played by name: the patterns, the game, then each stage and its cards.
pub fn built_ins() -> impl Iterator<Item = BuiltIn> {
    static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
        let patterns = scripts_in(&PATTERNS).map(|(name, file)| BuiltIn::new(name, "pattern", file, [&PATTERNS; 2]));
        let stages = stage_folders().flat_map(|stage| std::iter::once(stage).chain(stage.find_cards()));
        patterns.chain([game()]).chain(stages).collect()
    });
    ALL.iter().copied()
}

/// The name and script of each ship. The first is the usual one.
pub fn ships() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    scripts_in(&SHIPS).map(|(name, file)| (name, file.contents()))
}

/// A file that any pattern can require: `@game/…`, `@stages/…`, or `@stages.luau`, which lists the stages' paths.
pub fn shared(path: &str) -> Option<Vec<u8>> {
    let file = match path.split_once('/') {
        Some(("@game", rest)) => GAME.get_file(rest),
        Some(("@stages", rest)) => STAGES.get_file(rest),
        None if path == "@stages.luau" => {
            let paths: Vec<_> = stages().map(|stage| format!("\"@stages/{}\"", stage.file_name)).collect();
            return Some(format!("return {{ {} }}\n", paths.join(", ")).into());
        }
        _ => None,
    };
    file.map(|file| file.contents().into())
}
