//! Bots whose instances outlive a game.

use tournoi_core::referee::Referee;
use tournoi_core::{Failure, Fixture, GameOver, GameRecord, Played, Player, Stop, Unplayed, Usage};

use crate::Arena;

/// One entrant, through several games.
pub(crate) struct PersistentBot<'a> {
    arena: &'a Arena,
    entrant: usize,
    player: Option<Box<dyn Player + 'a>>,
}

impl<'a> PersistentBot<'a> {
    pub(crate) fn new(arena: &'a Arena, entrant: usize) -> Self {
        Self { arena, entrant, player: None }
    }

    /// `seed` counts only if it has to start afresh.
    pub(crate) fn player(&mut self, seed: u64) -> &mut (dyn Player + 'a) {
        &mut **self.player.get_or_insert_with(|| self.arena.player(self.entrant, seed))
    }

    /// Tells it how a game ended, and gives the reason if it fails at that.
    ///
    /// It starts afresh after that or a forfeit. Without `--learning`, only a learner goes on.
    pub(crate) fn hear(
        &mut self,
        seat: u8,
        game_seed: u64,
        played: &Played,
    ) -> Result<Option<Failure>, Unplayed> {
        let Some(mut player) = self.player.take().filter(|_| !played.is_forfeited_by(seat)) else {
            return Ok(None);
        };
        let referee = Referee::new(self.arena.game.start(game_seed)?, &played.moves)?;
        match player.game_over(&GameOver::new(seat, &referee.history_for(seat), played)) {
            Ok(listens) => self.player = (listens || self.arena.learning).then_some(player),
            Err(Stop::Forfeit(failure)) => return Ok(Some(*failure)),
            Err(Stop::Unplayed(unplayed)) => return Err(unplayed),
        }
        Ok(None)
    }
}

/// Games that are played in order: one game, or with learning a whole match.
pub(crate) struct Series<'a> {
    arena: &'a Arena,
    /// In the seat order of the latest game.
    bots: Vec<PersistentBot<'a>>,
}

impl<'a> Series<'a> {
    pub(crate) fn new(arena: &'a Arena) -> Self {
        Self { arena, bots: Vec::new() }
    }

    pub(crate) fn play(
        &mut self,
        fixture: Fixture,
        opening: &[i32],
    ) -> Result<GameRecord, Unplayed> {
        if !self.arena.learning {
            return self.arena.play(fixture, opening);
        }
        self.seat(&fixture)?;
        let seats = self.bots.iter_mut().zip(&fixture.seeds);
        let mut players: Vec<&mut dyn Player> =
            seats.map(|(bot, &seed)| bot.player(seed) as _).collect();
        let played = self.arena.referee(&fixture, opening, &mut players)?;
        let mut record = GameRecord { fixture, played };
        for (seat, bot) in (1..).zip(&mut self.bots) {
            if let Some(failure) = bot.hear(seat, record.fixture.game_seed, &record.played)? {
                record.played.cut_short.extend((!failure.reproducible).then_some(seat));
                // The reason is the bot's own text, which a server's log must not hold.
                let (name, id) = (self.arena.name(bot.entrant), record.fixture.id);
                tracing::warn!(
                    "{name:?} failed in game_over after game {id}, and starts afresh; `check --learning` shows why"
                );
            }
        }
        Ok(record)
    }

    /// Brings the bots to the state that a stored game left them in. They are asked at each of
    /// their turns, but the stored moves are played. One that forfeited starts afresh anyway.
    pub(crate) fn rehearse(&mut self, record: &GameRecord, opening: usize) -> Result<(), Unplayed> {
        let GameRecord { fixture, played } = record;
        self.seat(fixture)?;
        for ((seat, bot), &seed) in (1..).zip(&mut self.bots).zip(&fixture.seeds) {
            let (opening, script) = played.moves.split_at(opening.min(played.moves.len()));
            let mut referee = Referee::new(self.arena.game.start(fixture.game_seed)?, opening)?;
            bot.player(seed).set_rehearsing(true);
            let restarts = played.is_forfeited_by(seat) || played.cut_short.contains(&seat);
            let mut is_sound = !restarts && referee.seat(seat, bot.player(seed))?.is_none();
            for &number in script {
                if is_sound && referee.awaits(seat)? {
                    is_sound = referee.ask(bot.player(seed))?.is_ok();
                }
                referee.apply(number, Usage::default())?;
            }
            bot.player.take_if(|_| !is_sound);
            bot.hear(seat, fixture.game_seed, played)?;
            bot.player.iter_mut().for_each(|player| player.set_rehearsing(false));
        }
        Ok(())
    }

    fn seat(&mut self, fixture: &Fixture) -> Result<(), Unplayed> {
        if self.bots.is_empty() {
            self.bots = fixture
                .players
                .iter()
                .map(|&entrant| PersistentBot::new(self.arena, entrant))
                .collect();
        }
        self.bots
            .sort_by_key(|bot| fixture.players.iter().position(|&entrant| entrant == bot.entrant));
        if self.arena.machine().interrupt.is_raised() { Err(Unplayed::Interrupted) } else { Ok(()) }
    }
}
