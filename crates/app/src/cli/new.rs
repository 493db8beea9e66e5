//! Writing a small game to start from.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::platform::files;

/// The title and the name in the embedded files.
const PLACEHOLDERS: [&str; 2] = ["New Game", "new-game"];

/// Fills `folder`, which must be new or empty, with a game that is named after it and the editor's settings.
pub fn write(folder: &Path) -> Result<()> {
    files::refuse_used_folder(folder)?;
    let own_name = std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    // Only letters and digits go into the scripts and the manifest.
    let words =
        Vec::from_iter(own_name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()));
    let title = if words.is_empty() { PLACEHOLDERS[0].into() } else { format!("{:.30}", words.join(" ")) };
    let name: String = title.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-");

    let game = tamayoke_assets::NEW_GAME.files().into_iter().map(|(path, bytes)| {
        let named = |text: &str| text.replace(PLACEHOLDERS[1], &name).replace(PLACEHOLDERS[0], &title).into_bytes();
        (path, str::from_utf8(bytes).map_or_else(|_| bytes.into(), named))
    });
    let editor = [
        ("tamayoke.d.luau", tamayoke_assets::DEFINITIONS),
        (".vscode/settings.json", tamayoke_assets::EDITOR_SETTINGS),
    ];
    for (path, bytes) in game.chain(editor.map(|(path, bytes)| (path, bytes.into()))) {
        let path = folder.join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("could not write {}", path.display()))?;
    }
    Ok(())
}
