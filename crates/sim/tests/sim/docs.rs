//! The manual's examples run, and its figures are the engine's.

use std::rc::Rc;
use std::{fs, io};

use tamayoke_sim::{Color, Files, Game, Input, Options, Script, Shape};

use crate::support::*;

/// A page's Luau examples, each with the number of the line above it.
fn examples(page: &str) -> Vec<(usize, String)> {
    let lines: Vec<&str> = page.lines().collect();
    let body = |fence: usize| lines[fence + 1..].iter().take_while(|line| **line != "```").copied().collect::<Vec<_>>();
    let fences = (0..lines.len()).filter(|&index| matches!(lines[index], "```luau" | "```lua"));
    fences.map(|fence| (fence + 1, body(fence).join("\n"))).collect()
}

/// An example that opens with `-- NAME.luau` is that file to the others. The rest lie in `docs/`.
struct Beside(String);

impl Files for Beside {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let named = examples(&self.0).into_iter().find(|(_, source)| source.starts_with(&format!("-- {path}\n")));
        if path == "@game/kit.luau" {
            return Folder(Default::default()).read(path);
        }
        named.map_or_else(|| fs::read(format!("{REPOSITORY}/docs/{path}")), |(_, source)| Ok(source.into()))
    }
}

#[test]
fn every_example_runs_and_fires() {
    let top = fs::read_dir(REPOSITORY).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut count = 0;
    for path in top
        .filter(|name| name.ends_with(".md"))
        .chain(["patterns", "tutorial", "show", "rules"].map(|page| format!("docs/{page}.md")))
    {
        let page = repository_file(&path);
        for (line, source) in examples(&page) {
            // The padding has errors name the page's own lines.
            let script = Script::new(&path, ("\n".repeat(line) + &source).as_bytes(), Beside(page.clone()));
            let mut game = Game::new(Rc::new(script), Options { invincible: true, ..Options::default() }).unwrap();
            hold(&mut game, Input::default(), 600);
            let is_module = source.lines().next().is_some_and(|first| first.ends_with(".luau"));
            assert!(is_module || game.world().field.fired() > 0, "{path}:{line} fires nothing");
            count += 1;
        }
    }
    assert!(count >= 20, "only {count} examples were found");
}

#[test]
fn the_reference_lists_every_shape_colour_and_pattern() {
    let shapes = Shape::built_in().map(|shape| {
        format!("| `{}` | {} | {:.2} |", shape.name(), shape.default_size(), shape.hit_radius(shape.default_size()))
    });
    let scripts = tamayoke_assets::GALLERY.files().into_iter().filter_map(|(path, _)| path.strip_suffix(".luau"));
    let patterns = scripts.map(|name| format!("| `{name}` |"));
    let page = repository_file("docs/patterns.md");
    let wanted = shapes.chain(patterns).chain(Color::NAMED.map(|(name, _)| format!("`{name}`")));
    assert_eq!(wanted.filter(|text| !page.contains(text)).collect::<Vec<_>>(), [""; 0]);
}
