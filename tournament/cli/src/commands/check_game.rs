//! `check`, when it is given a game plugin.

use anyhow::Result;
use serde_json::json;
use tournoi_base::message;
use tournoi_core::Game;
use tournoi_core::conformance::{self, CheckResult, Finding};

use crate::output::{self, Format, indent, print, print_json};

pub fn run(game: &dyn Game, format: Format) -> Result<bool> {
    let spinner = output::spinner(message!("checking-conformance"));
    let findings = conformance::check(game);
    drop(spinner);
    let failures = findings.iter().filter(|finding| finding.has_failed()).count();
    if format == Format::Json {
        print_json(&json!({"game": game.name(), "ok": failures == 0, "checks": findings}))?;
        return Ok(failures == 0);
    }
    for Finding { check, result, detail } in &findings {
        print(match result {
            CheckResult::Ok => format!("{:<8} {check}", message!("conformance-ok")),
            CheckResult::Skipped => format!(
                "{:<8} {}",
                message!("conformance-skipped"),
                message!("skipped-because", check = check, why = detail)
            ),
            CheckResult::Failed => {
                let detail = indent(&detail.to_string(), "    ");
                format!("{:<8} {check}\n\n{detail}\n", message!("conformance-failed"))
            }
        })?;
    }
    let verdict = match failures {
        0 => message!("game-conforms", game = game.name()),
        _ => message!("game-does-not-conform", game = game.name(), count = failures),
    };
    print(format!("\n{verdict}"))?;
    Ok(failures == 0)
}
