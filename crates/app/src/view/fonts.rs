//! The game's own fonts, and the system's for the letters that those lack.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use swash::FontRef;

/// In the order of [`Face`].
pub(crate) static FONTS: [&[u8]; 3] = [
    include_bytes!(concat!(env!("OUT_DIR"), "/upright")),
    include_bytes!(concat!(env!("OUT_DIR"), "/italic")),
    include_bytes!(concat!(env!("OUT_DIR"), "/mono")),
];

/// A typeface.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    /// Libertinus Serif Semibold.
    Upright,
    /// Libertinus Serif Semibold Italic.
    Italic,
    /// DejaVu Sans Mono.
    Mono,
}

/// The fonts in use, by number: each [`Face`], then those that letters have called for.
pub struct Fonts {
    loaded: Vec<FontRef<'static>>,
    /// `None` for a letter that no font has.
    substitutes: HashMap<char, Option<usize>>,
}

impl Fonts {
    pub fn new() -> Self {
        let own = FONTS.map(|data| FontRef::from_index(data, 0).expect("a built-in font is valid"));
        Self { loaded: own.into(), substitutes: HashMap::new() }
    }

    pub fn get(&self, font: usize) -> FontRef<'static> {
        self.loaded[font]
    }

    /// The font to set `letter` in: `face`, unless only another one has it.
    pub fn pick(&mut self, face: Face, letter: char) -> usize {
        if letter.is_ascii() || has(self.get(face as usize), letter) {
            return face as usize;
        }
        let substitute = self.substitutes.entry(letter).or_insert_with(|| {
            self.loaded.iter().position(|&font| has(font, letter)).or_else(|| {
                let (data, index) = system_font_with(letter)?;
                self.loaded.push(FontRef::from_index(data, index as usize)?);
                Some(self.loaded.len() - 1)
            })
        });
        substitute.unwrap_or(face as usize)
    }
}

fn has(font: FontRef, letter: char) -> bool {
    font.charmap().map(letter) != 0
}

/// A font file, which is kept for the rest of the process, and the face's number in it.
pub(crate) fn system_font_with(letter: char) -> Option<(&'static [u8], u32)> {
    static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    });
    // Each typesetter, and the lab each time it opens, asks again.
    static KEPT: LazyLock<Mutex<HashMap<fontdb::ID, &[u8]>>> = LazyLock::new(Mutex::default);
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    // Chinese and Japanese share letters but draw them differently, and this genre's titles are Japanese.
    faces.sort_by_key(|face| {
        let japanese = face.post_script_name.to_lowercase().contains("jp");
        (!japanese, face.style != fontdb::Style::Normal, face.weight.0.abs_diff(500))
    });
    faces.into_iter().find_map(|face| {
        SYSTEM.with_face_data(face.id, |data, index| {
            FontRef::from_index(data, index as usize).filter(|&font| has(font, letter))?;
            let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
            Some((*kept.entry(face.id).or_insert_with(|| data.to_vec().leak()), index))
        })?
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_build_script_picked_the_named_faces() {
        let name = |font| Fonts::new().get(font).localized_strings().find_by_id(swash::StringId::PostScript, None);
        assert_eq!(
            [0, 1, 2].map(|font| name(font).unwrap().to_string()),
            ["LibertinusSerif-Semibold", "LibertinusSerif-SemiboldItalic", "DejaVuSansMono"]
        );
    }

    #[test]
    fn japanese_comes_from_one_of_the_systems_fonts() {
        let mut fonts = Fonts::new();
        assert_eq!(['é', '花', 'び', '\u{10FFFD}'].map(|letter| fonts.pick(Face::Italic, letter)), [1, 3, 3, 1]);
    }

    #[test]
    fn a_system_font_is_copied_only_once() {
        let address = || system_font_with('あ').unwrap().0.as_ptr();
        assert_eq!(address(), address());
    }
}
