//! A report's games, small enough to carry: each shape is kept once, and a move lists those that change.

use std::collections::HashMap;

use serde::Serialize;
use tournoi_base::Locale;
use tournoi_core::{GameRecord, Ply, Tournament};
use tournoi_store::{Selection, Store};

use super::shares::Shares;
use crate::refusal::{Refusal, Result};
use crate::text::PageWords;

/// A bot's time over the moves that it chose.
#[derive(Clone, Copy, Default)]
pub(super) struct Thinking {
    moves: u64,
    total_ns: u64,
    pub(super) slowest_ns: u64,
}

#[derive(Default, Serialize)]
pub(super) struct Replays {
    pub(super) names: Vec<String>,
    shapes: Vec<String>,
    films: Vec<Film>,
    games: Vec<Listed>,
    /// Games with no replay.
    #[serde(skip)]
    pub(super) left_out: u64,
    /// By entrant.
    #[serde(skip)]
    pub(super) thinking: Vec<Thinking>,
    #[serde(skip)]
    shape_ids: HashMap<String, usize>,
}

#[derive(Serialize)]
struct Listed {
    id: u64,
    players: Vec<usize>,
    result: String,
    /// How many of its moves no bot chose.
    opening: usize,
    film: usize,
}

#[derive(Default, Serialize)]
struct Film {
    /// For each picture: its number of shapes, then a place and a shape for each change.
    frames: Vec<Vec<usize>>,
    /// A seat, the move's notation, and its time.
    plies: Vec<(u8, String, u64)>,
}

impl Thinking {
    pub(super) fn mean_ns(&self) -> u64 {
        self.total_ns / self.moves.max(1)
    }

    fn add(&mut self, time_ns: u64) {
        *self = Self {
            moves: self.moves + 1,
            total_ns: self.total_ns.saturating_add(time_ns),
            slowest_ns: self.slowest_ns.max(time_ns),
        };
    }
}

impl Replays {
    pub(super) fn gather(
        t: Locale,
        store: &Store,
        tournament: &Tournament,
        mut shares: Shares,
    ) -> Result<Self> {
        let names: Vec<String> =
            tournament.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let mut all =
            Self { thinking: vec![Thinking::default(); names.len()], names, ..Self::default() };
        // The games that have a film of their own, in the present match.
        let mut filmed: Vec<(GameRecord, usize)> = Vec::new();
        for record in store.games(tournament, Selection::All) {
            let record = record?;
            let GameRecord { fixture, played } = &record;
            filmed.retain(|(other, _)| {
                other.fixture.players.iter().all(|one| fixture.players.contains(one))
            });
            let alike = filmed.iter().filter(|(other, _)| {
                other.fixture.players == fixture.players && other.played.moves == played.moves
            });
            let alike: Vec<usize> = alike.map(|(_, film)| *film).collect();
            // With a plugin's dice, the same moves may make another game. Only its pictures tell.
            let is_known = tournament.settings.plugin.is_none() && !alike.is_empty();
            let has_room = shares.has_room(&fixture.players);
            let draws = !is_known && (has_room || !alike.is_empty());
            let film = all.follow(t, tournament, &record, draws)?;
            let mut index =
                alike.into_iter().find(|&one| is_known || all.films[one].frames == film.frames);
            if index.is_none() && has_room {
                shares.spend(&fixture.players);
                index = Some(all.films.len());
                filmed.push((record.clone(), all.films.len()));
                all.films.push(film);
            }
            match index {
                Some(film) => all.games.push(Listed {
                    id: fixture.id,
                    players: fixture.players.clone(),
                    result: all.result(t, &record),
                    opening: tournament.settings.opening(fixture).len(),
                    film,
                }),
                None => all.left_out += 1,
            }
        }
        Ok(all)
    }

    /// Safe inside a script element.
    pub(super) fn json(&self) -> Result<String> {
        Ok(serde_json::to_string(self).map_err(Refusal::internal)?.replace('<', "\\u003c"))
    }

    fn result(&self, t: Locale, GameRecord { fixture, played }: &GameRecord) -> String {
        let name = |seat: u8| &self.names[fixture.players[usize::from(seat) - 1]];
        let mut parts = Vec::from_iter(
            played.winner.map(|seat| t.say("winner-is").with("name", name(seat)).to_string()),
        );
        parts.extend(played.score.as_ref().map(|score| tournoi_views::words::join(score, "–")));
        parts.extend(played.forfeits.iter().map(|one| {
            format!(
                "{} {}",
                t.say("forfeits-here").with("name", name(one.seat)),
                t.pick("kind", one.failure.kind)
            )
        }));
        parts.join(" · ")
    }

    /// Counts the game's times, and draws it if asked.
    fn follow(
        &mut self,
        t: Locale,
        tournament: &Tournament,
        GameRecord { fixture, played }: &GameRecord,
        draws: bool,
    ) -> Result<Film> {
        let mut position = tournament.settings.rules()?.start(fixture.game_seed)?;
        let mut film = Film::default();
        let mut shown = Vec::new();
        if draws {
            film.frames.push(self.changes(&mut shown, &position.svg(None)?));
        }
        for (ply, (&number, &time_ns)) in played.moves.iter().zip(&played.time_ns).enumerate() {
            let seat = position.to_move()?;
            let notation = draws.then(|| position.move_text(number)).transpose()?;
            if ply >= tournament.settings.opening(fixture).len() && position.pass()?.is_none() {
                self.thinking[fixture.players[usize::from(seat) - 1]].add(time_ns);
            }
            position.play(number)?;
            if let Some(notation) = notation {
                film.frames
                    .push(self.changes(&mut shown, &position.svg(Some(Ply { seat, number }))?));
                film.plies.push((seat, t.notation(&notation), time_ns));
            }
        }
        for forfeit in played
            .forfeits
            .iter()
            .filter(|forfeit| forfeit.failure.kind != tournoi_core::Kind::InvalidBot)
        {
            self.thinking[fixture.players[usize::from(forfeit.seat) - 1]].add(forfeit.used.time_ns);
        }
        Ok(film)
    }

    fn changes(&mut self, shown: &mut Vec<usize>, svg: &str) -> Vec<usize> {
        let mut id = |shape: &str| match self.shape_ids.get(shape) {
            Some(&id) => id,
            None => {
                self.shape_ids.insert(shape.to_owned(), self.shapes.len());
                self.shapes.push(shape.to_owned());
                self.shapes.len() - 1
            }
        };
        let now: Vec<usize> = shapes(svg).into_iter().map(&mut id).collect();
        let changed =
            now.iter().enumerate().filter(|&(place, shape)| shown.get(place) != Some(shape));
        let changes = [now.len()]
            .into_iter()
            .chain(changed.flat_map(|(place, &shape)| [place, shape]))
            .collect();
        *shown = now;
        changes
    }
}

/// Cuts a picture after each of its root's children. However it is cut, the parts join up again.
fn shapes(svg: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut depth = 0;
    let mut start = 0;
    let mut end = 0;
    for tag in svg.split_inclusive('>') {
        depth += if tag.contains("</") { -1 } else { i32::from(!tag.ends_with("/>")) };
        end += tag.len();
        if depth <= 1 {
            parts.push(&svg[start..end]);
            start = end;
        }
    }
    parts.push(&svg[start..]);
    parts
}
