//! A pattern's files, carried along so that it runs with the originals gone.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::at_most;
use crate::{Error, Pattern, Result};

type Spare = fn(&str) -> Option<Vec<u8>>;

/// The files of a pattern. Unlike a [`Pattern`], it can be sent to another thread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    language: Language,
    /// The main file's name, without the folder: that is its author's own business.
    pub name: String,
    /// The main file's content.
    pub source: Vec<u8>,
    /// The path and content of every other file.
    #[serde(deserialize_with = "at_most")]
    pub files: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Language {
    Luau,
    BulletMl,
}

impl Bundle {
    /// A Luau script called `name`, and the `files` that it reads.
    pub fn luau(name: &str, source: &[u8], files: Vec<(String, Vec<u8>)>) -> Self {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name).into();
        Self { language: Language::Luau, name, source: source.into(), files }
    }

    /// A BulletML file called `name`.
    pub fn bulletml(name: &str, source: &[u8]) -> Self {
        Self { language: Language::BulletMl, ..Self::luau(name, source, Vec::new()) }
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
                Ok(Rc::new(crate::Script::new(&self.name, &self.source, Carried(self.files.clone(), spare))))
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
        file.or_else(|| self.1(path))
            .ok_or_else(|| std::io::Error::other("the replay holds only the files that its run read"))
    }
}
