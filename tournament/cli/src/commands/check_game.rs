//! `check`, when it is given a game plugin.

use anyhow::Result;
use serde_json::json;
use tournoi_base::message;
use tournoi_core::Game;
use tournoi_core::conformance::{self, CheckResult, Finding};

use crate::options::SeatsOption;
use crate::output::{self, Format, indent, join, print, print_json};

/// Unless `chosen` names a number of seats, with each that the game allows.
pub fn run(game: &'static dyn Game, chosen: &SeatsOption, format: Format) -> Result<bool> {
    let game = chosen.seat(game)?;
    let spinner = output::spinner(message!("checking-conformance"));
    let (findings, seats) = match chosen.seats {
        Some(seats) => (conformance::check_as_seated(game), seats..=seats),
        None => (conformance::check(game), game.seat_range()),
    };
    drop(spinner);
    let failures = findings.iter().filter(|finding| finding.has_failed()).count();
    if format == Format::Json {
        let mut report = json!({"game": game.name(), "ok": failures == 0, "checks": findings});
        if game.seat_range() != (2..=2) {
            report["seats"] = json!(Vec::from_iter(seats));
        }
        print_json(&report)?;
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
        0 if game.seat_range() == (2..=2) => message!("game-conforms", game = game.name()),
        0 => message!("game-conforms-with-seats", game = game.name(), seats = join(seats, ", ")),
        _ => message!("game-does-not-conform", game = game.name(), count = failures),
    };
    print(format!("\n{verdict}"))?;
    Ok(failures == 0)
}
