//! Rewriting a TOML file without losing the comments, the layout or the mistakes that its owner gave it.

use std::collections::BTreeSet;

use anyhow::Result;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, TableLike, Value};

use super::reading::Mistake;

/// `text` with the values that differ between `before`, which is what was read of it, and `after`.
pub fn rewrite(text: &str, mistakes: &[Mistake], before: &str, after: &str) -> Result<String> {
    let [mut document, before, after]: [DocumentMut; 3] = [text.parse()?, before.parse()?, after.parse()?];
    let mistakes = mistakes.iter().map(|mistake| &mistake.path[..]).collect();
    let mut merge = Merge { mistakes, path: Vec::new(), displaced: String::new() };
    merge.update(document.as_table_mut(), before.as_table(), after.as_table());
    let comments = merge.displaced.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("# {line}\n"));
    Ok(document.to_string() + &comments.collect::<String>())
}

struct Merge<'a> {
    mistakes: BTreeSet<&'a [String]>,
    path: Vec<String>,
    /// The mistaken entries that had to make way, to be kept as comments.
    displaced: String,
}

impl Merge<'_> {
    fn update(&mut self, table: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
        for (key, new) in after.iter() {
            let old = before.get(key);
            let is_same = old.is_some_and(|old| written(key, old) == written(key, new));
            // A default is left unwritten, or mending a misspelt key would give it twice. But entries of an
            // inner table, such as the controls, depend on each other.
            let is_wanted = key == "version" || !self.path.is_empty();
            if is_same && (table.contains_key(key) || !is_wanted) {
                continue;
            }
            self.path.push(key.into());
            if self.mistakes.contains(&self.path[..])
                && let Some(own) = table.remove(key)
            {
                self.displaced += &format!("Replaced in {}, where it had a mistake:\n", self.path.join("."));
                self.displaced += &written(key, &own);
            }
            match (table.get_mut(key), new) {
                (Some(own), Item::Table(new)) if own.is_table_like() => {
                    let empty = Table::new();
                    let old = old.and_then(Item::as_table_like).unwrap_or(&empty);
                    own.as_table_like_mut().into_iter().for_each(|own| self.update(own, old, new));
                }
                (Some(own), Item::ArrayOfTables(new)) => self.update_list(own, old, new),
                (Some(Item::Value(own)), Item::Value(new)) => {
                    let decor = own.decor().clone();
                    *own = new.clone();
                    *own.decor_mut() = decor;
                }
                _ => _ = table.insert(key, new.clone()),
            }
            self.path.pop();
        }
    }

    /// Takes out the entries that have gone, and adds the new ones at the end.
    fn update_list(&mut self, own: &mut Item, before: Option<&Item>, after: &ArrayOfTables) {
        let mut before = before.and_then(Item::as_array_of_tables).into_iter().flatten();
        let (mut after, mut index) = (after.iter().peekable(), 0);
        let mut stays = || {
            let path = [&self.path[..], &[index.to_string()]].concat();
            index += 1;
            self.mistakes.contains(&path[..])
                || before.next().is_some_and(|old| after.next_if(|new| new.to_string() == old.to_string()).is_some())
        };
        match own {
            Item::ArrayOfTables(list) => {
                list.retain(|_| stays());
                for mut new in after.cloned() {
                    new.set_position(None);
                    list.push(new);
                }
            }
            Item::Value(Value::Array(list)) => {
                list.retain(|_| stays());
                list.extend(after.map(|new| new.clone().into_inline_table()));
            }
            // Anything else was a mistake, and has made way.
            _ => {}
        }
    }
}

/// `item` as it stands in a file under `key`.
fn written(key: &str, item: &Item) -> String {
    let mut document = DocumentMut::new();
    document.insert(key, item.clone());
    document.to_string()
}
