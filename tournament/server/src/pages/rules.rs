use askama::Template;
use axum::extract::Path;
use tournoi_base::Locale;
use tournoi_contest::Quotas;
use tournoi_core::Game;

use super::frame::Frame;
use super::render::{Page, render};
use crate::call::Call;
use crate::text::PageWords;

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules {
    t: Locale,
    frame: Frame,
    rules: Vec<Block>,
    picture: String,
}

pub(super) enum Block {
    Paragraph(String),
    Steps(Vec<String>),
}

/// A game's rules are written for a terminal: wrapped, with numbered steps.
pub(super) fn of_game(t: Locale, game: &dyn Game) -> Vec<Block> {
    let block = |text: &str| {
        let mut steps: Vec<String> = Vec::new();
        for line in text.lines() {
            match (line.strip_prefix(&format!("{}. ", steps.len() + 1)), steps.last_mut()) {
                (Some(start), _) => steps.push(start.to_owned()),
                (None, Some(step)) => *step = format!("{step} {}", line.trim()),
                (None, None) => return Block::Paragraph(text.to_owned()),
            }
        }
        Block::Steps(steps)
    };
    game.description(t).split("\n\n").map(block).collect()
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    let t = call.locale;
    let frame = Frame::in_contest(&call, &contest)?;
    let game = frame.contest().rules()?;
    let rules = of_game(t, game);
    let picture = game.start(0)?.svg_for(Some(1), None)?;
    render(Rules { t, frame, rules, picture })
}
