//! The layers of `crates/app`, as `docs/architecture.md` gives them.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those after it.
const LAYERS: [&str; 10] =
    ["cli", "screens", "tools", "ui", "view", "sound", "playthrough", "save", "pack", "platform"];
const SCREENS: [&str; 6] = ["lab", "menu", "play", "pong", "replay", "stress"];

fn source(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)
}

/// Each file under `folder`, without its comments and its tests.
fn files(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let code = |path: &Path| {
        let text = fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        lines.filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
    };
    let paths = paths.filter(|path| path.file_stem().unwrap() != "tests");
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![(path.clone(), code(&path))] }).collect()
}

/// The names that follow `prefix`, directly or in braces.
fn named_after(prefix: &str, code: &str) -> Vec<String> {
    let word = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            if depth == 0 {
                names.extend((at == 0).then(|| word(rest)));
                break;
            }
            names.extend((depth == 1 && matches!(letter, '{' | ',')).then(|| word(&rest[at + 1..])));
        }
    }
    names
}

#[test]
fn the_reader_sees_nested_imports() {
    let code = "use crate::{ui::{a, b}, view::c}; crate::sound::play(x, y)";
    assert_eq!(named_after("crate::", code), ["ui", "view", "sound"]);
}

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_eq!(fs::read_dir(source("")).unwrap().count(), LAYERS.len() + ["lib.rs", "main.rs"].len());
    for (index, layer) in LAYERS.into_iter().enumerate() {
        for (path, code) in files(&source(layer)) {
            let used = named_after("crate::", &code);
            assert_eq!(used.iter().find(|name| LAYERS[..index].contains(&name.as_str())), None, "{path:?}");
        }
    }
}

#[test]
fn no_screen_names_another() {
    for screen in SCREENS {
        for (path, code) in files(&source("screens").join(screen)) {
            let mut used = named_after("screens::", &code);
            if path.ends_with(Path::new(screen).join("mod.rs")) {
                used.extend(named_after("super::", &code));
            }
            assert_eq!(used.iter().find(|name| *name != screen && SCREENS.contains(&name.as_str())), None, "{path:?}");
        }
    }
}

#[test]
fn only_the_platform_knows_the_system_and_a_playthrough_knows_no_gpu() {
    for layer in LAYERS.into_iter().filter(|layer| *layer != "platform") {
        for (path, code) in files(&source(layer)) {
            let gpu = ["wgpu", "tamayoke_render"].into_iter().filter(|_| layer == "playthrough");
            assert_eq!(
                ["target_os", "(windows", "(unix"].into_iter().chain(gpu).find(|word| code.contains(word)),
                None,
                "{path:?}"
            );
        }
    }
}

/// The module that a file holds, as its folders and name.
fn module(path: &Path) -> PathBuf {
    let path = path.with_extension("");
    if path.ends_with("mod") { path.parent().unwrap().into() } else { path }
}

/// The modules that `code`, of the module `own`, takes anything from.
fn imports(own: &Path, code: &str, all: &[PathBuf]) -> Vec<PathBuf> {
    let single = |statement: &str| match statement.split_once("::{") {
        Some((head, list)) if statement.contains("use ") => {
            let prefix = head.rsplit(' ').next().unwrap();
            String::from_iter(list.split(',').map(|item| format!("{prefix}::{} ", item.trim())))
        }
        _ => format!("{statement} "),
    };
    let code = String::from_iter(code.split(';').map(single));
    let words = code.split(|letter: char| !(letter.is_alphanumeric() || "_:".contains(letter)));
    let resolve = |word: &str| {
        word.split("::").try_fold(own.to_path_buf(), |at, part| match part {
            "crate" => Ok(source("")),
            "self" => Ok(at),
            "super" => Ok(at.parent().unwrap().into()),
            _ if all.contains(&at.join(part)) => Ok(at.join(part)),
            _ => Err(at),
        })
    };
    words.filter(|word| word.contains("::")).map(|word| resolve(word).unwrap_or_else(|at| at)).collect()
}

#[test]
fn no_two_files_import_each_other() {
    let files = files(&source(""));
    let all = Vec::from_iter(files.iter().map(|(path, _)| module(path)));
    let used = Vec::from_iter(all.iter().zip(&files).map(|(own, (_, code))| imports(own, code, &all)));
    let (painter, art) = (all.iter().position(|it| it.ends_with("view/painter")).unwrap(), source("view/art"));
    assert!(used[painter].contains(&art));
    let pairs = (0..all.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let cycles = pairs.filter(|&(a, b)| used[a].contains(&all[b]) && used[b].contains(&all[a]));
    assert_eq!(Vec::from_iter(cycles.map(|(a, b)| (&all[a], &all[b]))), []);
}
