//! Rewriting a TOML file without losing the comments and layout that its owner gave it.

use anyhow::Result;
use toml_edit::{DocumentMut, Item, TableLike};

/// `text` with the values that differ between `before`, which it stands for, and `after`.
pub fn rewrite(text: &str, before: &str, after: &str) -> Result<String> {
    let [mut document, before, after]: [DocumentMut; 3] = [text.parse()?, before.parse()?, after.parse()?];
    update(document.as_table_mut(), Some(before.as_table()), after.as_table());
    Ok(document.to_string())
}

fn update(table: &mut dyn TableLike, before: Option<&dyn TableLike>, after: &dyn TableLike) {
    let gone: Vec<String> =
        table.iter().map(|(key, _)| key.into()).filter(|key: &String| !after.contains_key(key)).collect();
    gone.iter().for_each(|key| _ = table.remove(key));
    for (key, new) in after.iter() {
        let old = before.and_then(|before| before.get(key));
        match (table.get_mut(key), new) {
            (Some(own), Item::Table(new)) if own.is_table_like() => {
                own.as_table_like_mut().into_iter().for_each(|own| update(own, old.and_then(Item::as_table_like), new));
            }
            (Some(_), Item::Value(new)) if old.is_some_and(|old| old.to_string() == new.to_string()) => {}
            (Some(Item::Value(own)), Item::Value(new)) => {
                let decor = own.decor().clone();
                *own = new.clone();
                *own.decor_mut() = decor;
            }
            _ => _ = table.insert(key, new.clone()),
        }
    }
}
