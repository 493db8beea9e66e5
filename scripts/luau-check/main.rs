//! `luau-check DEFINITIONS FILE...` type-checks each file in strict mode, and fails on any finding.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use luau_analyze::Checker;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let mut paths = env::args().skip(1);
    let definitions = paths.next().ok_or("usage: luau-check DEFINITIONS FILE...")?;
    let read = |path: &str| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let mut checker = Checker::new()?;
    checker.add_definitions(&read(&definitions)?)?;
    // The checker sees one file at a time.
    checker.add_definitions_with_name("declare function require(name: string): any", "require")?;

    let mut code = ExitCode::SUCCESS;
    for path in paths {
        let source = read(&path)?;
        // For the same reason, a required file's types are unknown to it.
        let is_required = |name: &str| source.contains(&format!("local {name} = require("));
        let module_of = |message: &str| Some(message.strip_prefix("Unknown type '")?.split_once('.')?.0.to_owned());
        let findings = checker.check(&source)?.diagnostics.into_iter();
        for finding in findings.filter(|finding| !module_of(&finding.message).is_some_and(|name| is_required(&name))) {
            eprintln!("{path}:{}:{}: {}", finding.line + 1, finding.col + 1, finding.message);
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}
