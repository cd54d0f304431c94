//! The replay viewer. It knows no game: each position draws itself.

use std::borrow::Borrow;

use askama::Template;
use axum::extract::{Path, Query};
use serde::{Deserialize, Serialize};
use tournoi_base::{Locale, Message, message};
use tournoi_contest::practice::PracticeResult;
use tournoi_core::referee::Referee;
use tournoi_core::review::Remark;
use tournoi_core::{Kind, Ply, registry};
use tournoi_views::api::PREFIX;
use tournoi_views::api::games::GameInFull;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{ForfeitView, Replayed, Step};
use tournoi_views::seats;

use super::frame::Frame;
use super::render::{Page, render};
use crate::access::games::StoredGame;
use crate::api::games::{self, Reviewing};
use crate::api::practices;
use crate::call::Call;
use crate::film::{Frames, Milestones, Shapes, script_json};
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

#[derive(Deserialize)]
pub(super) struct Moment {
    /// The number of moves played.
    #[serde(rename = "move")]
    ply: Option<usize>,
}

#[derive(Template)]
#[template(path = "replay.html")]
struct Viewer {
    t: Locale,
    frame: Frame,
    /// Set for a practice game.
    practice: Option<u64>,
    game: GameInFull,
    /// The one after `current` moves. The script draws the others from `film`.
    picture: String,
    film: String,
    /// The number of moves played at the end of each turn. Empty if each move is a turn.
    turns: Vec<usize>,
    legend: Vec<(String, Message)>,
    may_be_reviewed: bool,
    current: usize,
    slowest_ns: u64,
    /// Set if it is played to a room, which must not learn its result before its end: where to go afterwards.
    way_back: Option<String>,
}

#[derive(Default, Serialize)]
struct Film {
    shapes: Shapes,
    /// The start, and then one after each move.
    frames: Frames,
    #[serde(flatten)]
    milestones: Milestones,
}

#[derive(Template)]
#[template(path = "practice.html")]
struct Unplayed {
    t: Locale,
    frame: Frame,
    result: PracticeResult,
    trouble: Option<String>,
}

impl Viewer {
    fn render(
        call: &Call,
        frame: Frame,
        practice: Option<u64>,
        game: GameInFull,
        moment: Moment,
    ) -> Page {
        render(Self::new(call, frame, practice, game, moment)?)
    }

    fn new(
        call: &Call,
        frame: Frame,
        practice: Option<u64>,
        game: GameInFull,
        moment: Moment,
    ) -> Result<Self> {
        let Replayed { plies, summary, .. } = &game.replay;
        // Whoever opens a forfeited game wants to see why.
        let first_forfeit = summary.forfeits.first().map(|forfeit| forfeit.ply);
        let current = moment.ply.or(first_forfeit).unwrap_or(0).min(plies.len());
        let (film, picture) = film(&game.replay, current)?;
        let rules = game.replay.rules()?;
        let slowest_ns = plies.iter().map(|step| step.time_ns).fold(1, u64::max);
        Ok(Self {
            way_back: None,
            t: call.locale,
            frame,
            practice,
            picture,
            film: script_json(&film)?,
            turns: film.milestones.turns,
            legend: rules.legend(),
            may_be_reviewed: rules.seats() == 2 && !plies.is_empty(),
            game,
            current,
            slowest_ns,
        })
    }

    fn name(&self, seat: impl Borrow<u8>) -> String {
        let name = &self.game.replay.summary.players[usize::from(*seat.borrow()) - 1];
        let is_reference = self.practice.is_some() && self.version(seat).is_none();
        if is_reference { self.t.opponent(name) } else { name.clone() }
    }

    fn seats(&self) -> usize {
        self.game.replay.summary.players.len()
    }

    fn title(&self) -> String {
        let others = (2..=self.seats() as u8).map(|seat| self.name(seat));
        let others = tournoi_views::words::join(others, ", ");
        message!("versus", first = self.name(1), second = others).text(self.t)
    }

    /// For the move that has this number, from 1.
    fn caption(&self, number: usize, step: &Step) -> String {
        let name = seats::mover(Message::verbatim(self.name(step.player)), step.stand_in);
        let caption = match &step.story {
            _ if number <= self.game.replay.opening => message!("opening-move"),
            Some(story) => message!("played-story", story = story),
            None => message!("played"),
        };
        let notation = self.t.notation(&step.notation);
        caption.with("number", number).with("name", name).with("move", notation).text(self.t)
    }

    /// After `current` moves, if the game counts them as it goes. Otherwise the final score,
    /// unless that would tell a room the result.
    fn points(&self, index: usize) -> Option<i32> {
        let Replayed { plies, summary, .. } = &self.game.replay;
        match &plies.get(self.current.saturating_sub(1))?.points {
            Some(points) => Some(if self.current == 0 { 0 } else { points[index] }),
            None => Some(summary.score.as_ref().filter(|_| self.way_back.is_none())?[index]),
        }
    }

    fn forfeits_after(&self, moves: usize) -> Vec<&ForfeitView> {
        self.game.replay.summary.forfeits.iter().filter(|forfeit| forfeit.ply == moves).collect()
    }

    /// The end of the turn before the move shown, and of the turn after it.
    fn turns_around(&self) -> (usize, usize) {
        let before = self.turns.iter().rfind(|&&end| end < self.current);
        let after = self.turns.iter().find(|&&end| end > self.current);
        (*before.unwrap_or(&0), *after.unwrap_or(&self.current))
    }

    fn version(&self, seat: impl Borrow<u8>) -> Option<u32> {
        *self.game.versions.get(usize::from(*seat.borrow()) - 1)?
    }

    fn is_reviewed(&self) -> bool {
        self.game.replay.plies.iter().any(|step| step.review.is_some())
    }

    fn tell(&self, remark: &Remark) -> String {
        tournoi_views::game::remark(remark).text(self.t)
    }

    fn test_url(&self, log: &Log) -> String {
        match self.practice {
            Some(id) => format!("{PREFIX}/practices/{id}/test"),
            None => {
                format!("{PREFIX}/games/{}/tests/{}", self.game.replay.summary.id, log.forfeit.seat)
            }
        }
    }
}

/// With the picture after `current` moves.
fn film(replay: &Replayed, current: usize) -> Result<(Film, String)> {
    let mut position = replay.rules()?.start(replay.game_seed)?;
    let mut film = Film::default();
    let mut shown = position.svg(None)?;
    film.frames.add(&mut film.shapes, &shown);
    for (played, step) in (1..).zip(&replay.plies) {
        position.play(step.number)?;
        let picture = position.svg(Some(Ply { seat: step.player, number: step.number }))?;
        film.frames.add(&mut film.shapes, &picture);
        if played == current {
            shown = picture;
        }
        let ends_turn = replay.ends_turn(played - 1);
        film.milestones.add(played, replay.plies.len(), ends_turn, step.points.clone());
    }
    Ok((film, shown))
}

/// A moment of a game, as its bot saw it.
pub(super) struct Scene<'a> {
    pub(super) game_seed: u64,
    /// `None` for two.
    pub(super) seats: Option<u8>,
    pub(super) moves: &'a [i32],
    pub(super) seat: u8,
    pub(super) board: &'a [i32],
    pub(super) drawing: &'a str,
}

impl Scene<'_> {
    pub(super) fn picture(&self, game: &str, plugin: Option<&str>) -> Result<String> {
        let seats = self.seats.unwrap_or(2);
        match registry::get(game, plugin).and_then(|game| registry::seated(game, seats)) {
            Ok(game) if !game.hides() => {
                Ok(Referee::new(game.start(self.game_seed)?, self.moves)?.position().svg(None)?)
            }
            // It lacks the secret moves, or its plugin has since been replaced.
            game => {
                let built_in = game.ok().filter(|game| !game.is_plugin());
                match built_in.and_then(|game| game.set_up(self.board, self.seat).ok()) {
                    Some(position) => Ok(position.svg_for(Some(self.seat), None)?),
                    None => Ok(tournoi_games::svg::of_text(self.drawing)),
                }
            }
        }
    }
}

/// The board on which a bot forfeited.
pub(crate) fn picture(game: &str, log: &Log) -> Result<String> {
    let scene = Scene {
        game_seed: log.game_seed,
        seats: log.seats,
        moves: &log.moves,
        seat: log.forfeit.seat,
        board: &log.forfeit.board,
        drawing: &log.drawing,
    };
    scene.picture(game, log.plugin.as_deref())
}

pub(super) async fn game(
    call: Call,
    Path(id): Path<u64>,
    Query(moment): Query<Moment>,
    reviewing: Query<Reviewing>,
) -> Page {
    let game = games::show(call.clone(), Path(id), reviewing).await?.0;
    let frame = frame_of(&call, &call.visible_game(id)?)?;
    Viewer::render(&call, frame, None, game, moment)
}

/// It plays by itself. Whoever is signed in, it holds nothing that a bot wrote.
pub(super) async fn show(call: Call, Path(id): Path<u64>) -> Page {
    let stored = call.visible_game(id)?;
    let game = present::games::stored(&call, &stored, |_| false)?;
    let mut frame = frame_of(&call, &stored)?;
    frame.is_presenting = frame.runs;
    let way_back = Some(frame.results(if frame.runs { "/present" } else { "" }));
    render(Viewer { way_back, ..Viewer::new(&call, frame, None, game, Moment { ply: Some(0) })? })
}

fn frame_of(call: &Call, StoredGame { contest, tournament, .. }: &StoredGame) -> Result<Frame> {
    let frame = Frame::in_contest(call, &call.contest_by_id(*contest)?.name)?;
    Ok(frame.showing(Some(tournament.id).filter(|_| !tournament.settings.pairing.is_open())))
}

pub(super) async fn practice(
    call: Call,
    Path(id): Path<u64>,
    Query(moment): Query<Moment>,
    Query(reviewing): Query<Reviewing>,
) -> Page {
    let practice = practices::show(call.clone(), Path(id)).await?.0;
    let frame = Frame::in_contest(&call, &call.own_group(practice.group)?.1.name)?;
    match practice.game {
        Some(mut game) => {
            if reviewing.review {
                present::games::review(&call, &mut game)?;
            }
            Viewer::render(&call, frame, Some(id), game, moment)
        }
        None => render(Unplayed {
            t: call.locale,
            frame,
            result: practice.result,
            trouble: practice.trouble,
        }),
    }
}
