//! The game's fonts, the built-in ones, and the system's for the letters that those lack.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Context;
use parley::fontique::{Blob, FontInfoOverride};
use parley::{FontContext, FontFamilyName};
use swash::FontRef;

use crate::pack::media::Media;

/// A game's font of one of these names takes the place of that [`Face`].
const FACES: [&str; 3] = ["upright", "italic", "mono"];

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

/// Every font in use, each as a family of its own.
pub struct Fonts {
    pub context: FontContext,
    /// The families of each [`Face`].
    faces: [String; 3],
    /// Those to take a missing letter from: the game's, the faces, and then the system's that have been called for.
    others: Vec<String>,
    /// The letters that the system has been searched for.
    sought: HashSet<char>,
}

impl Fonts {
    pub fn new(media: &Media) -> Self {
        let (context, faces) = (FontContext::new(), Default::default());
        let mut fonts = Self { context, faces, others: Vec::new(), sought: HashSet::new() };
        for file in &media.fonts {
            let family = file.load(|bytes| fonts.add(bytes.into(), 0).context("it is not a font that can be read"));
            if let Some((face, family)) = FACES.iter().position(|face| *face == file.name()).zip(family) {
                fonts.faces[face] = family;
            }
        }
        for (face, data) in FONTS.into_iter().enumerate() {
            let family = fonts.add(Blob::new(Arc::new(data)), 0).expect("a built-in font is valid");
            if fonts.faces[face].is_empty() {
                fonts.faces[face] = family;
            }
        }
        fonts
    }

    /// The families to try for `face`, in order.
    pub fn stack(&self, face: Face) -> Vec<FontFamilyName<'static>> {
        let names = [&self.faces[face as usize]].into_iter().chain(&self.others);
        names.map(|name| FontFamilyName::Named(name.clone().into())).collect()
    }

    /// Adds a font of the system's that has `letter`. Returns whether there is anything new to try.
    pub fn seek(&mut self, letter: char) -> bool {
        // A search reads every font, and text full of unknown letters would stop the game.
        const MOST_SEARCHES: usize = 64;
        let found = (self.sought.len() < MOST_SEARCHES && self.sought.insert(letter)).then(|| system_font_with(letter));
        found.flatten().and_then(|(data, index)| self.add(Blob::new(Arc::new(data)), index)).is_some()
    }

    fn add(&mut self, data: Blob<u8>, index: u32) -> Option<String> {
        // The faces of a collection keep their own names, or one could not be told from the next.
        let number = (!data.data().starts_with(b"ttcf")).then(|| self.others.len().to_string());
        let renamed = FontInfoOverride { family_name: number.as_deref(), ..Default::default() };
        let families = self.context.collection.register_fonts(data, Some(renamed));
        let (family, _) = families.into_iter().find(|(_, fonts)| fonts.iter().any(|font| font.index() == index))?;
        self.others.push(self.context.collection.family_name(family)?.into());
        self.others.last().cloned()
    }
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
            FontRef::from_index(data, index as usize).filter(|font| font.charmap().map(letter) != 0)?;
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
        let name = |font: usize| {
            FontRef::from_index(FONTS[font], 0)
                .unwrap()
                .localized_strings()
                .find_by_id(swash::StringId::PostScript, None)
        };
        assert_eq!(
            [0, 1, 2].map(|font| name(font).unwrap().to_string()),
            ["LibertinusSerif-Semibold", "LibertinusSerif-SemiboldItalic", "DejaVuSansMono"]
        );
    }

    #[test]
    fn a_system_font_is_copied_only_once() {
        let address = || system_font_with('あ').unwrap().0.as_ptr();
        assert_eq!(address(), address());
    }
}
