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
        for finding in checker.check(&read(&path)?)?.diagnostics {
            eprintln!("{path}:{}:{}: {}", finding.line + 1, finding.col + 1, finding.message);
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}
