//! What goes wrong, and where in a pattern.

use std::fmt;

/// The result of anything that runs a pattern.
pub type Result<T> = std::result::Result<T, Error>;

/// The line of a pattern that fired a bullet. Line 0 means unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// Which of the pattern's files; [`Game::file_name`](crate::Game::file_name) names it.
    pub file: u32,
    /// Counted from 1.
    pub line: u32,
}

/// A fault in a pattern, or a limit that it passed. It prints as `file:line: message`, and then its trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file at fault, where known.
    pub file: Option<String>,
    /// The line at fault, where known.
    pub line: Option<u32>,
    /// The cause.
    pub message: String,
    /// The places that it was called from, innermost first, each as `file:line`.
    pub trace: Vec<String>,
    /// The file that `file` will name once the pattern has been asked.
    pub(crate) file_index: Option<u32>,
}

impl Error {
    /// An error with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self { file: None, line: None, message: message.into(), trace: Vec::new(), file_index: None }
    }

    /// The same error, placed in `file`.
    pub fn at(self, file: impl Into<String>, line: Option<u32>) -> Self {
        Self { file: Some(file.into()), line, ..self }
    }

    pub(crate) fn from_source(message: String, source: Source) -> Self {
        let known = source.line > 0;
        Self { line: known.then_some(source.line), file_index: known.then_some(source.file), ..Self::new(message) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.message)?;
        self.trace.iter().try_for_each(|place| write!(f, "\n  from {place}"))
    }
}

impl std::error::Error for Error {}

/// Says that `name` is no known `kind` of thing, with the nearest of `known`, or else all of them.
pub fn unknown<'a>(kind: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST_CHOICES: usize = 64;
    // Comparing costs the product of the lengths, and no real name is this long.
    let name: String = name.chars().take(64).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |other: &str| strsim::damerau_levenshtein(&name.to_lowercase(), &other.to_lowercase());
    match known.iter().min_by_key(|other| distance(other)) {
        Some(near) if distance(near) <= name.len().div_ceil(3) => {
            format!("unknown {kind} \"{name}\"; did you mean \"{near}\"?")
        }
        Some(_) if known.len() > MOST_CHOICES => {
            format!("unknown {kind} \"{name}\"; the choices include {}", known[..MOST_CHOICES].join(", "))
        }
        Some(_) => format!("unknown {kind} \"{name}\"; the choices are {}", known.join(", ")),
        None => format!("unknown {kind} \"{name}\"; there are none here"),
    }
}
