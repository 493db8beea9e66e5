//! Printing what can be played by name.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};
use tamayoke_sim::{Options, Param, ParamKind};

use crate::pack;
use crate::pack::source::Source;

/// Writes each of those with its kind, summary and parameters, as a table or a JSON array.
pub fn write(as_json: bool, out: &mut impl Write) -> Result<()> {
    let game = pack::current();
    let listed = Vec::from_iter(pack::gallery().iter().filter(|_| game.is_built_in()).chain(game.entries()));
    let width = listed.iter().map(|entry| entry.name.chars().count()).max().unwrap_or_default();
    let mut entries = Vec::new();
    for entry in listed {
        let game = Source::Listed(entry).start(Options::default())?;
        let (name, kind, params) = (&entry.name, entry.kind.name(), &game.world().params);
        let summary = entry.summary.replace(char::is_control, " ");
        if as_json {
            let params: Value = params.iter().map(describe_as_json).collect();
            entries.push(json!({ "name": name, "kind": kind, "summary": summary, "params": params }));
            continue;
        }
        writeln!(out, "{name:width$}  {kind:7}  {summary}")?;
        for param in params {
            writeln!(out, "{:width$}  {:7}    --set {}={}", "", "", param.name, describe(&param.kind))?;
        }
    }
    if as_json {
        writeln!(out, "{}", Value::from(entries))?;
    }
    Ok(())
}

fn describe(kind: &ParamKind) -> String {
    match kind {
        ParamKind::Number { value, min, max, .. } => format!("{value}  ({min} to {max})"),
        ParamKind::Choice { value, choices } => format!("{value}  ({})", choices.join(", ")),
        ParamKind::Switch { value } => format!("{value}  (true, false)"),
    }
}

fn describe_as_json(Param { name, kind }: &Param) -> Value {
    match kind {
        ParamKind::Number { value, min, max, whole } => {
            json!({ "name": name, "default": value, "min": min, "max": max, "whole": whole })
        }
        ParamKind::Choice { value, choices } => json!({ "name": name, "default": value, "choices": choices }),
        ParamKind::Switch { value } => json!({ "name": name, "default": value }),
    }
}
