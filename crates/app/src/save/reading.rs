//! Reading a TOML file so that a mistake costs only the entry that holds it.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error, ValueDeserializer};

type Value<'a> = Spanned<DeValue<'a>>;
/// Tries a value in its place in the file, with nothing else beside it.
type Trial<'a, 't> = &'t dyn Fn(Value<'a>) -> Result<(), Error>;

/// All that could be made of a file.
pub struct Reading<T> {
    pub value: T,
    /// In the file's order.
    pub mistakes: Vec<Mistake>,
    /// Where it first stops being TOML. What is read of such a file is a guess, so it must not be rewritten.
    pub break_down: Option<Mistake>,
}

/// An entry that was left out.
pub struct Mistake {
    /// The keys and list positions that lead to it.
    pub path: Vec<String>,
    /// Where in the text.
    pub offset: usize,
    pub message: String,
}

impl Mistake {
    fn new(path: &[String], entry: Range<usize>, error: &Error) -> Self {
        let offset = error.span().map_or(0, |span| span.start).max(entry.start);
        Self { path: path.into(), offset, message: error.message().into() }
    }
}

/// Every part of `T` that can stand by itself must have a default.
pub fn read<T: Default + DeserializeOwned>(text: &str) -> Reading<T> {
    let (root, errors) = DeTable::parse_recoverable(text);
    let break_down = errors.iter().map(|error| Mistake::new(&[], 0..0, error)).min_by_key(|mistake| mistake.offset);
    let parse = |value| T::deserialize(ValueDeserializer::from(value));
    let (root, mut sifter) = (Spanned::new(root.span(), DeValue::Table(root.into_inner())), Sifter::default());
    let value = sifter.sift(root, &|value| parse(value).map(drop)).and_then(parse).unwrap_or_default();
    sifter.mistakes.sort_by_key(|mistake| mistake.offset);
    Reading { value, mistakes: sifter.mistakes, break_down }
}

#[derive(Default)]
struct Sifter {
    path: Vec<String>,
    mistakes: Vec<Mistake>,
}

impl Sifter {
    /// As much of `value` as passes `trial`. Only a collection that may be empty is taken apart.
    fn sift<'a>(&mut self, value: Value<'a>, trial: Trial<'a, '_>) -> Result<Value<'a>, Error> {
        let Err(error) = trial(value.clone()) else { return Ok(value) };
        let span = value.span();
        let table = |entries: &[_]| Spanned::new(span.clone(), DeValue::Table(entries.iter().cloned().collect()));
        let list = |items: &[_]| Spanned::new(span.clone(), DeValue::Array(items.iter().cloned().collect()));
        match value.into_inner() {
            DeValue::Table(entries) if trial(table(&[])).is_ok() => {
                let mut entries: Vec<_> = entries.into_iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                let sound = entries.into_iter().filter_map(|(key, value)| {
                    let alone = |value| trial(table(&[(key.clone(), value)]));
                    self.sift_entry(key.get_ref().to_string(), value, &alone).map(|value| (key, value))
                });
                let mut kept: Vec<_> = sound.collect();
                // Of two that are right apart and wrong together, such as two uses of one key, the later goes.
                if trial(table(&kept)).is_err() {
                    for (key, value) in std::mem::take(&mut kept) {
                        let beside = |value| trial(table(&[&kept[..], &[(key.clone(), value)]].concat()));
                        let value = self.sift_entry(key.get_ref().to_string(), value, &beside);
                        kept.extend(value.map(|value| (key, value)));
                    }
                }
                Ok(table(&kept))
            }
            DeValue::Array(items) if items.iter().any(|item| item.get_ref().is_table()) && trial(list(&[])).is_ok() => {
                let alone = |item| trial(list(&[item]));
                let items = items.into_iter().enumerate();
                let kept: Vec<_> =
                    items.filter_map(|(index, item)| self.sift_entry(index.to_string(), item, &alone)).collect();
                Ok(list(&kept))
            }
            _ => Err(error),
        }
    }

    fn sift_entry<'a>(&mut self, name: String, value: Value<'a>, trial: Trial<'a, '_>) -> Option<Value<'a>> {
        self.path.push(name);
        let span = value.span();
        let sifted =
            self.sift(value, trial).map_err(|error| self.mistakes.push(Mistake::new(&self.path, span, &error)));
        self.path.pop();
        sifted.ok()
    }
}
