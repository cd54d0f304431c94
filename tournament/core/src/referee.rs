//! The one loop that every game goes through.

use std::borrow::Cow;

use tournoi_base::message;
use tournoi_games::Random;

use crate::places::{places, sole_first};
use crate::{
    Ending, Failure, Forfeit, GameError, Kind, Played, Player, Ply, Position, Stop, Turn, Unplayed,
    Usage, Verdict,
};

/// A game in progress, with its record so far.
pub struct Referee {
    position: Box<dyn Position>,
    history: Vec<Ply>,
    /// Indices in `history`, each with a seat that did not see it.
    secrets: Vec<(usize, u8)>,
    fuel: Vec<u64>,
    time_ns: Vec<u64>,
    /// The randomness of each seat's stand-in.
    stand_ins: Vec<Random>,
    /// From before the game was taken up.
    earlier_forfeits: Vec<Forfeit>,
}

impl Referee {
    /// Takes up a game after these moves.
    pub fn new(position: Box<dyn Position>, moves: &[i32]) -> Result<Self, GameError> {
        const USUAL_LENGTH: usize = 64;
        let mut referee = Self {
            position,
            history: Vec::with_capacity(USUAL_LENGTH),
            secrets: Vec::new(),
            fuel: Vec::with_capacity(USUAL_LENGTH),
            time_ns: Vec::with_capacity(USUAL_LENGTH),
            stand_ins: Vec::new(),
            earlier_forfeits: Vec::new(),
        };
        for &number in moves {
            referee.apply(number, Usage::default())?;
        }
        Ok(referee)
    }

    /// An opening is chosen once, but each game has its own dice. Where they rule a move out, a
    /// legal one stands in for it.
    pub fn after_opening(position: Box<dyn Position>, opening: &[i32]) -> Result<Self, GameError> {
        let mut referee = Self::new(position, &[])?;
        for &number in opening {
            let legal = referee.position.legal_moves()?;
            let Some(other) = (number.unsigned_abs() as usize).checked_rem(legal.len()) else {
                break;
            };
            referee.apply(
                if legal.contains(&number) { number } else { legal[other] },
                Usage::default(),
            )?;
        }
        Ok(referee)
    }

    /// Each seat's own seed, which its stand-in takes over. Without it, that is 0.
    pub fn with_seeds(self, seeds: &[u64]) -> Self {
        Self { stand_ins: seeds.iter().map(|&seed| Random::new(seed)).collect(), ..self }
    }

    /// For a game that is taken up after these forfeits.
    pub fn with_forfeits(self, earlier_forfeits: Vec<Forfeit>) -> Self {
        Self { earlier_forfeits, ..self }
    }

    pub fn position(&self) -> &dyn Position {
        &*self.position
    }

    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// The moves that `seat` has seen.
    pub fn history_for(&self, seat: u8) -> Cow<'_, [Ply]> {
        if self.secrets.is_empty() {
            return Cow::Borrowed(&self.history);
        }
        let is_seen =
            |&(index, _): &(usize, &Ply)| self.secrets.binary_search(&(index, seat)).is_err();
        self.history.iter().enumerate().filter(is_seen).map(|(_, &ply)| ply).collect()
    }

    /// Whether `seat` is to be asked for a move now.
    pub fn awaits(&self, seat: u8) -> Result<bool, GameError> {
        let position = &self.position;
        Ok(position.ending()?.is_none()
            && position.pass()?.is_none()
            && position.to_move()? == seat)
    }

    /// Plays to the end, or until forfeits leave one seat. Meanwhile, a stand-in plays random legal
    /// moves for a seat that has forfeited. `players` are in seat order.
    pub fn play(self, players: &mut [&mut dyn Player]) -> Result<Played, Unplayed> {
        let mut played = self.play_moves(players)?;
        let printed = players.iter().flat_map(|player| player.printed());
        // A forfeit has the output of the move that failed.
        played.printed = printed.filter(|one| one.ply < played.moves.len()).collect();
        played.printed.sort_by_key(|one| one.ply);
        Ok(played)
    }

    fn play_moves(mut self, players: &mut [&mut dyn Player]) -> Result<Played, Unplayed> {
        let seats = players.len() as u8;
        let mut forfeits = std::mem::take(&mut self.earlier_forfeits);
        let announce = |forfeit: Forfeit, players: &mut [&mut dyn Player]| {
            players.iter_mut().for_each(|player| player.see_forfeit(&forfeit));
            forfeit
        };
        for seat in 1..=seats {
            if forfeits.iter().all(|forfeit| forfeit.seat != seat) {
                let forfeit = self.seat(seat, &mut *players[usize::from(seat) - 1])?;
                forfeits.extend(forfeit.map(|forfeit| announce(forfeit, players)));
            }
        }
        while forfeits.len() + 1 < players.len() {
            let is_out = |seat| forfeits.iter().any(|forfeit| forfeit.seat == seat);
            if let Some(Ending { winner, score }) = self.position.ending()? {
                let winner = match seats {
                    2 => winner,
                    _ => sole_first(&places(seats, winner, Some(&score), is_out)),
                };
                let verdict = if winner.is_some() { Verdict::Win } else { Verdict::Draw };
                return Ok(self.close(verdict, winner, Some(score), forfeits));
            }
            if let Some(pass) = self.position.pass()? {
                self.apply(pass, Usage::default())?;
                continue;
            }
            let seat = self.position.to_move()?;
            if is_out(seat) {
                self.stand_ins.resize_with(players.len(), || Random::new(0));
                let legal = self.position.legal_moves()?;
                let chosen = legal[self.stand_ins[usize::from(seat) - 1].below(legal.len())];
                self.apply(chosen, Usage::default())?;
                continue;
            }
            let player = &mut *players[usize::from(seat) - 1];
            match self.ask(player)? {
                Ok(number) => self.apply(number, player.usage())?,
                Err(forfeit) => forfeits.push(announce(forfeit, players)),
            }
        }
        let winner = (1..=seats).find(|&seat| forfeits.iter().all(|forfeit| forfeit.seat != seat));
        let verdict = if winner.is_some() { Verdict::Win } else { Verdict::DoubleForfeit };
        Ok(self.close(verdict, winner, None, forfeits))
    }

    /// Starts a player. Gives its forfeit if it cannot start.
    pub fn seat(&self, seat: u8, player: &mut dyn Player) -> Result<Option<Forfeit>, Unplayed> {
        player.start().err().map(|stop| self.forfeit(seat, player, stop)).transpose()
    }

    /// Asks `player` for a legal move, without playing it.
    pub fn ask(&self, player: &mut dyn Player) -> Result<Result<i32, Forfeit>, Unplayed> {
        let seat = self.position.to_move()?;
        let (board, legal_moves) = (self.position.view(seat)?, self.position.legal_moves()?);
        let answer = player.choose(&Turn {
            seat,
            board: &board,
            legal_moves: &legal_moves,
            history: &self.history_for(seat),
            all_moves: &self.history,
            position: &*self.position,
        });
        let stop = match answer {
            Ok(number) if legal_moves.contains(&number) => return Ok(Ok(number)),
            Ok(number) => {
                let reason = message!(
                    "returned-illegal-move",
                    number = number,
                    why = self.position.why_illegal(number)?
                );
                Stop::Forfeit(Box::new(Failure::new(Kind::IllegalMove, "illegal-move", reason)))
            }
            Err(stop) => stop,
        };
        self.forfeit(seat, player, stop).map(Err)
    }

    /// Plays and records a move.
    pub fn apply(&mut self, number: i32, used: Usage) -> Result<(), GameError> {
        let seat = self.position.to_move()?;
        let hidden_from = self.position.hidden_from(number)?;
        self.position.play(number)?;
        self.secrets.extend(hidden_from.into_iter().map(|other| (self.history.len(), other)));
        self.history.push(Ply { seat, number });
        self.fuel.push(used.fuel);
        self.time_ns.push(used.time_ns);
        Ok(())
    }

    fn forfeit(&self, seat: u8, player: &dyn Player, stop: Stop) -> Result<Forfeit, Unplayed> {
        let failure = match stop {
            Stop::Forfeit(failure) => *failure,
            Stop::Unplayed(unplayed) => return Err(unplayed),
        };
        let its_turn = self.awaits(seat)?;
        Ok(Forfeit {
            seat,
            ply: self.history.len(),
            failure,
            board: self.position.view(seat)?,
            legal_moves: if its_turn { self.position.legal_moves()? } else { Vec::new() },
            output: player.output(),
            used: player.usage(),
        })
    }

    fn close(
        self,
        verdict: Verdict,
        winner: Option<u8>,
        score: Option<Vec<i32>>,
        forfeits: Vec<Forfeit>,
    ) -> Played {
        let moves = self.history.iter().map(|ply| ply.number).collect();
        Played {
            moves,
            fuel: self.fuel,
            time_ns: self.time_ns,
            verdict,
            winner,
            score,
            forfeits,
            cut_short: Vec::new(),
            printed: Vec::new(),
            is_repeatable: false,
            repeat_of: None,
        }
    }
}
