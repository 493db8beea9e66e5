//! A pattern's files, carried along so that it runs with the originals gone.

use std::rc::Rc;

use crate::{Error, Image, Pattern, Result};

type Spare = fn(&str) -> Option<Vec<u8>>;

/// The files of a pattern. Unlike a [`Pattern`], it can be sent to another thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    pub(super) language: Language,
    /// The main file's name, without the folder: that is its author's own business.
    pub name: String,
    /// The main file's content.
    pub source: Vec<u8>,
    /// The path and content of every other file, but for those that it holds as pictures.
    pub files: Vec<(String, Vec<u8>)>,
    pub(crate) pictures: Vec<Picture>,
}

/// An image file as a pattern loaded it: decoded, keyed and scaled down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pub path: String,
    /// The colour that was made transparent, as the script named it.
    pub key: Option<String>,
    pub image: Image,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    Luau,
    BulletMl,
}

impl Bundle {
    /// A Luau script called `name`, and the `files` that it reads.
    pub fn luau(name: &str, source: &[u8], files: Vec<(String, Vec<u8>)>) -> Self {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name).into();
        Self { language: Language::Luau, name, source: source.into(), files, pictures: Vec::new() }
    }

    /// A BulletML file called `name`.
    pub fn bulletml(name: &str, source: &[u8]) -> Self {
        Self { language: Language::BulletMl, ..Self::luau(name, source, Vec::new()) }
    }

    /// The path of every file but the main one, pictures included.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|(path, _)| &**path).chain(self.pictures.iter().map(|picture| &*picture.path))
    }

    /// The pattern, in the same sandbox as any other. It can read nothing but these files.
    pub fn load(&self) -> Result<Rc<dyn Pattern>> {
        self.load_with(|_| None)
    }

    /// As [`Bundle::load`], with `spare` asked for any file that the recorded run never got as far as.
    #[cfg_attr(not(feature = "luau"), expect(unused_variables, reason = "only Luau reads other files"))]
    pub fn load_with(&self, spare: Spare) -> Result<Rc<dyn Pattern>> {
        match self.language {
            #[cfg(feature = "luau")]
            Language::Luau => {
                let script = crate::Script::new(&self.name, &self.source, Carried(self.files.clone(), spare));
                Ok(Rc::new(script.with_pictures(&self.pictures)))
            }
            #[cfg(feature = "bulletml")]
            Language::BulletMl => Ok(Rc::new(crate::BulletMl::compile(&self.name, &self.source)?)),
            #[allow(unreachable_patterns, reason = "only a build without one of the features gets here")]
            language => Err(Error::new(format!("this build cannot run {language:?}"))),
        }
    }
}

#[cfg(feature = "luau")]
struct Carried(Vec<(String, Vec<u8>)>, Spare);

#[cfg(feature = "luau")]
impl crate::Files for Carried {
    fn read(&self, path: &str) -> std::io::Result<Vec<u8>> {
        let file = self.0.iter().find(|(known, _)| known == path).map(|(_, content)| content.clone());
        // Another game's names would refuse what the recorded run was allowed.
        file.or_else(|| self.1(path).filter(|_| !path.starts_with("@names/")))
            .ok_or_else(|| std::io::Error::other("the replay holds only the files that its run read"))
    }
}
