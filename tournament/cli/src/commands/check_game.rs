//! `check`, when it is given a game plugin.

use anyhow::Result;
use serde_json::json;
use tournoi_core::Game;
use tournoi_core::conformance::{self, Finding};

use crate::output::{self, Format, count, indent, print, print_json};

pub fn run(game: &dyn Game, format: Format) -> Result<bool> {
    let spinner = output::spinner("Checking the game");
    let findings = conformance::check(game);
    drop(spinner);
    let failures = findings.iter().filter(|finding| finding.has_failed()).count();
    if format == Format::Json {
        print_json(&json!({"game": game.name(), "ok": failures == 0, "checks": findings}))?;
        return Ok(failures == 0);
    }
    for finding @ Finding { check, result, detail } in &findings {
        print(match detail.is_empty() {
            true => format!("{result:<8} {check}"),
            false if finding.has_failed() => {
                format!("FAILED   {check}\n\n{}\n", indent(detail, "    "))
            }
            false => format!("{result:<8} {check}: {detail}"),
        })?;
    }
    print(match failures {
        0 => format!("\n{} is ready for a tournament.", game.name()),
        _ => format!("\n{} failed {}.", game.name(), count(failures, "check")),
    })?;
    Ok(failures == 0)
}
