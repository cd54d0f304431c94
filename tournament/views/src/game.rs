//! One finished game: in brief, and move by move.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message, message_field};
use tournoi_core::review::{Remark, review};
use tournoi_core::{Game, GameContext, GameError, GameRecord, Kind, Played, Verdict, registry};
use utoipa::ToSchema;

use crate::names;
use crate::words::join;

message_field!(reason, reason_message: Option<Message>, omitted);
message_field!(story, story_message: Option<Message>, omitted);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct GameView {
    pub id: u64,
    pub players: Vec<String>,
    pub moves: Vec<i32>,
    pub result: Verdict,
    pub winner: Option<u8>,
    pub score: Option<Vec<i32>>,
    /// Each seat's, from 1. A seat that forfeits is last.
    #[serde(default)]
    pub places: Vec<u8>,
    pub forfeits: Vec<ForfeitView>,
    pub seeds: Vec<u64>,
    pub fuel: Vec<u64>,
    /// If it provably repeats an earlier game, and so was not played again: that game's id.
    #[serde(default)]
    pub repeat_of: Option<u64>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ForfeitView {
    pub bot: String,
    pub seat: u8,
    pub ply: usize,
    pub kind: Kind,
    /// A server gives it only to the bot's group and the organiser.
    #[serde(flatten, with = "reason")]
    #[schema(value_type = reason::Fields, inline)]
    pub reason: Option<Message>,
    pub reproducible: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Replayed {
    /// 0 for a game that is in none.
    pub tournament: u64,
    pub game: String,
    /// The digest of the game's plugin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<String>,
    #[serde(flatten)]
    pub summary: GameView,
    pub game_seed: u64,
    /// How many moves were played before the bots joined in.
    #[serde(default)]
    pub opening: usize,
    pub start: Vec<i32>,
    pub plies: Vec<Step>,
    pub first_drawing: String,
}

/// A move, and the board after it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Step {
    pub player: u8,
    #[serde(rename = "move")]
    pub number: i32,
    pub notation: String,
    pub time_ns: u64,
    pub board: Vec<i32>,
    /// With more than two seats, it is empty but for the last move of each turn.
    pub drawing: String,
    /// With more than two seats: the turn that it is part of, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    /// Set if a stand-in chose it, since its seat had forfeited.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    /// Each seat's points after it, if the game counts them as it goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<Vec<i32>>,
    /// What it did, if the game has words for that.
    #[serde(flatten, with = "story")]
    #[schema(value_type = story::Fields, inline)]
    pub story: Option<Message>,
    /// What the bot printed as it chose this move. A server gives it only to the bot's group and
    /// the organiser, and leaves it empty for others.
    #[serde(default)]
    pub output: String,
    /// On request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Remark>,
}

impl GameView {
    pub fn new<'a>(
        context: impl Into<GameContext<'a>>,
        GameRecord { fixture, played }: GameRecord,
    ) -> Self {
        let entrants = context.into().entrants;
        let players: Vec<String> =
            fixture.players.iter().map(|&bot| entrants[bot].name.clone()).collect();
        let places = played.places(players.len());
        let forfeits = played.forfeits.into_iter().map(|forfeit| ForfeitView {
            bot: players[usize::from(forfeit.seat) - 1].clone(),
            seat: forfeit.seat,
            ply: forfeit.ply,
            kind: forfeit.failure.kind,
            reason: Some(forfeit.failure.reason),
            reproducible: forfeit.failure.reproducible,
        });
        Self {
            id: fixture.id,
            forfeits: forfeits.collect(),
            players,
            moves: played.moves,
            result: played.verdict,
            winner: played.winner,
            score: played.score,
            places,
            seeds: fixture.seeds,
            fuel: played.fuel,
            repeat_of: played.repeat_of,
        }
    }

    pub fn winner(&self) -> Option<&str> {
        self.winner.map(|seat| &*self.players[usize::from(seat) - 1])
    }

    /// The result as a sentence.
    pub fn ending(&self) -> Message {
        let score = self.score.as_ref().map(|score| join(score, "-"));
        match (self.winner(), score) {
            (Some(winner), Some(score)) => message!("ending-won", winner = winner, score = score),
            (Some(winner), None) => message!("ending-won-by-forfeit", winner = winner),
            (None, Some(score)) => message!("ending-drawn", score = score),
            (None, None) if self.players.len() > 2 => message!("ending-all-forfeit"),
            (None, None) => message!("ending-both-forfeit"),
        }
    }
}

/// What a review says of one move.
pub fn remark(remark: &Remark) -> Message {
    match remark {
        Remark::Exact { before, after, better: Some(better) } => message!(
            "remark-mistake",
            better = better,
            before = names::prospect(*before),
            after = names::prospect(*after)
        ),
        Remark::Exact { after, .. } => message!("remark-exact", after = names::prospect(*after)),
        Remark::Estimate { depth, after, better: None, .. } => {
            message!("remark-estimate", depth = depth, lead = format!("{after:+}"))
        }
        Remark::Estimate { depth, before, after, better: Some(better) } => message!(
            "remark-estimate-with-better",
            depth = depth,
            better = better,
            lead = format!("{after:+}"),
            best = format!("{before:+}")
        ),
    }
}

impl Replayed {
    pub fn rules(&self) -> Result<&'static dyn Game, GameError> {
        let game = registry::get(&self.game, self.plugin.as_deref())?;
        registry::seated(game, self.summary.players.len() as u8)
    }

    /// Whether the move with this index is the last of its turn.
    pub fn ends_turn(&self, index: usize) -> bool {
        let turn = |step: &Step| step.turn.unwrap_or(step.player.into());
        self.plies.get(index + 1).map(turn) != self.plies.get(index).map(turn)
    }

    pub fn review(&mut self) -> Result<(), GameError> {
        let remarks = review(self.rules()?, self.game_seed, &self.summary.moves, self.opening)?;
        self.plies.iter_mut().zip(remarks).for_each(|(step, remark)| step.review = remark);
        Ok(())
    }

    pub fn new<'a>(
        context: impl Into<GameContext<'a>>,
        record: &GameRecord,
    ) -> Result<Self, GameError> {
        let context = context.into();
        let settings = context.settings;
        let mut position = settings.rules()?.start(record.fixture.game_seed)?;
        let start = position.view(1)?;
        let first_drawing = position.draw()?;
        let mut plies = Vec::new();
        let Played { moves, time_ns, .. } = &record.played;
        let has_many_seats = settings.seats > 2;
        let mut turn = 1;
        for (ply, (&number, &time_ns)) in moves.iter().zip(time_ns).enumerate() {
            let player = position.to_move()?;
            let turn_of = position.turn_of()?;
            let notation = position.move_text(number)?;
            let story = position.narrator().and_then(|narrator| narrator.story(None, number));
            position.play(number)?;
            let board = position.view(player)?;
            let ends_turn = ply + 1 == moves.len() || position.turn_of()? != turn_of;
            let drawing =
                if has_many_seats && !ends_turn { String::new() } else { position.draw()? };
            plies.push(Step {
                player,
                number,
                notation,
                time_ns,
                board,
                drawing,
                turn: has_many_seats.then_some(turn),
                stand_in: record.played.has_stand_in(player, ply),
                points: position.narrator().map(|narrator| narrator.points(None)),
                story,
                output: String::new(),
                review: None,
            });
            turn += usize::from(ends_turn);
        }
        for printed in &record.played.printed {
            plies
                .get_mut(printed.ply)
                .into_iter()
                .for_each(|step| step.output.push_str(&printed.text));
        }
        let summary = GameView::new(context, record.clone());
        Ok(Self {
            tournament: context.tournament.unwrap_or(0),
            game: settings.game.clone(),
            plugin: settings.plugin_digest().map(str::to_owned),
            game_seed: record.fixture.game_seed,
            opening: settings.opening(&record.fixture).len().min(plies.len()),
            summary,
            start,
            plies,
            first_drawing,
        })
    }
}
