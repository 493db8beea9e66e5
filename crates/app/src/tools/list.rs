//! Printing what is built in.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};
use tamayoke_assets::built_ins;
use tamayoke_sim::{Options, Param, ParamKind};

use crate::pack::source::Source;

/// Writes each built-in with its kind, summary and parameters, as a table or a JSON array.
pub fn write(as_json: bool, out: &mut impl Write) -> Result<()> {
    let width = built_ins().map(|built_in| built_in.name.len()).max().unwrap_or_default();
    let mut entries = Vec::new();
    for built_in in built_ins() {
        let game = Source::BuiltIn(built_in).start(Options::default())?;
        let (name, kind, summary, params) = (built_in.name, built_in.kind, built_in.summary(), &game.world().params);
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
