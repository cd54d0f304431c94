//! A report's games, each with its film.

use std::collections::HashMap;

use serde::Serialize;
use tournoi_base::{Locale, Message};
use tournoi_core::{GameRecord, Ply, Tournament};
use tournoi_store::{Selection, Store};
use tournoi_views::seats;

use super::shares::Shares;
use crate::film::{Frames, Milestones, Shapes, script_json};
use crate::refusal::Result;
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
    shapes: Shapes,
    films: Vec<Film>,
    games: Vec<Listed>,
    /// Games with no replay.
    #[serde(skip)]
    pub(super) left_out: u64,
    /// By entrant.
    #[serde(skip)]
    pub(super) thinking: Vec<Thinking>,
    /// What moves did, each kept once.
    stories: Vec<String>,
    #[serde(skip)]
    story_ids: HashMap<Message, usize>,
}

#[derive(Serialize)]
struct Listed {
    id: u64,
    players: Vec<usize>,
    result: String,
    /// How many of its moves no bot chose.
    opening: usize,
    film: usize,
    /// With more than two seats.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    seats: Vec<Seat>,
}

#[derive(Serialize)]
struct Seat {
    place: u8,
    ordinal: String,
    score: Option<i32>,
    /// The number of moves played before it forfeited.
    forfeit: Option<usize>,
}

#[derive(Default, Serialize)]
struct Film {
    frames: Frames,
    /// A seat, the move's notation, and its time.
    plies: Vec<(u8, String, u64)>,
    #[serde(flatten)]
    milestones: Milestones,
    /// For each move, if the game has words for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stories: Vec<Option<usize>>,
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
        let may_have_dice = tournament.settings.rules()?.may_have_dice();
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
            // With dice, the same moves may make another game. Only its pictures tell.
            let is_known = !may_have_dice && !alike.is_empty();
            let has_room = shares.has_room(&fixture.players);
            let draws = !is_known && (has_room || !alike.is_empty());
            let film = all.follow(t, tournament, &record, draws)?;
            let mut index =
                alike.into_iter().find(|&one| is_known || all.films[one].frames == film.frames);
            if index.is_none() && has_room {
                shares.spend(&fixture.players, script_json(&film)?.len());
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
                    seats: seats(t, &record),
                }),
                None => all.left_out += 1,
            }
        }
        Ok(all)
    }

    /// Safe inside a script element.
    pub(super) fn json(&self) -> Result<String> {
        script_json(self)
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

    fn story(&mut self, t: Locale, story: Message) -> usize {
        *self.story_ids.entry(story).or_insert_with_key(|story| {
            self.stories.push(story.text(t));
            self.stories.len() - 1
        })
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
        if draws {
            film.frames.add(&mut self.shapes, &position.svg(None)?);
        }
        for (ply, (&number, &time_ns)) in played.moves.iter().zip(&played.time_ns).enumerate() {
            let seat = position.to_move()?;
            let notation = draws.then(|| position.move_text(number)).transpose()?;
            let is_stand_in = played.has_stand_in(seat, ply);
            let is_chosen = ply >= tournament.settings.opening(fixture).len() && !is_stand_in;
            if is_chosen && position.pass()?.is_none() {
                self.thinking[fixture.players[usize::from(seat) - 1]].add(time_ns);
            }
            let turn_of = position.turn_of()?;
            if let Some(narrator) = position.narrator().filter(|_| draws) {
                film.stories.push(narrator.story(None, number).map(|story| self.story(t, story)));
            }
            position.play(number)?;
            let Some(notation) = notation else { continue };
            film.frames.add(&mut self.shapes, &position.svg(Some(Ply { seat, number }))?);
            film.plies.push((seat, t.notation(&notation), time_ns));
            let ends_turn = ply + 1 == played.moves.len() || position.turn_of()? != turn_of;
            let points = position.narrator().map(|narrator| narrator.points(None));
            film.milestones.add(ply + 1, played.moves.len(), ends_turn, points);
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
}

fn seats(t: Locale, record: &GameRecord) -> Vec<Seat> {
    let seat = |(seat, place): (u8, u8)| Seat {
        place,
        ordinal: seats::ordinal(place).text(t),
        score: record.played.score.as_ref().map(|score| score[usize::from(seat) - 1]),
        forfeit: record.played.forfeits.iter().find(|one| one.seat == seat).map(|one| one.ply),
    };
    let places = Some(record.places()).filter(|places| places.len() > 2);
    (1..).zip(places.unwrap_or_default()).map(seat).collect()
}
