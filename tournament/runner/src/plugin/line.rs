//! The way to a position, and how to show it to the referee's author when something goes wrong.

use tournoi_base::{Message, message};
use tournoi_core::lookahead::Status;
use tournoi_core::{Game, GameError, conformance};
use tournoi_host::Error;
use tournoi_host::referee::{self, Compiled, Info, Referee};

use super::misdeed::{tell, valid_status};

pub(super) const MAX_DRAWING_BYTES: usize = 16 << 10;

pub(super) enum Start {
    Seed(u64),
    Board(Vec<i32>, u8),
}

/// How a position was reached. Any number of instances can be brought to it.
pub(super) struct Line {
    pub(super) game: &'static dyn Game,
    pub(super) info: &'static Info,
    pub(super) compiled: &'static Compiled,
    pub(super) start: Start,
    pub(super) moves: Vec<i32>,
}

impl Line {
    fn seed(&self) -> u64 {
        if let Start::Seed(seed) = self.start { seed } else { 0 }
    }

    /// The inner error is the game's reason to refuse a board.
    fn follow(&self, referee: &mut Referee<'_>) -> Result<Result<referee::Status, String>, Error> {
        referee.set_seats(self.game.seats())?;
        let first = match &self.start {
            Start::Seed(seed) => Ok(referee.start(*seed)?),
            Start::Board(board, seat) => referee.set_up(board.clone(), *seat)?,
        };
        self.moves.iter().try_fold(first, |_, &number| referee.play(number).map(Ok))
    }

    pub(super) fn instantiate(&self) -> Result<(Referee<'static>, Status), GameError> {
        let doing = || message!("while-starting");
        let mut referee = self
            .compiled
            .instantiate(self.seed())
            .map_err(|error| self.failed(error, "", doing()))?;
        let status = self
            .follow(&mut referee)
            .map_err(|error| self.failed(error, &referee.output(), doing()))?;
        let status = status.map_err(|why| GameError(Message::Verbatim(why)))?;
        let status = self.valid_status(status, doing)?;
        Ok((referee, status))
    }

    /// `doing` is called only after a failure.
    pub(super) fn valid_status(
        &self,
        status: referee::Status,
        doing: impl FnOnce() -> Message,
    ) -> Result<Status, GameError> {
        valid_status(status, self.game.seats()).map_err(|deed| self.blame(deed, doing()))
    }

    pub(super) fn failed(&self, error: Error, output: &str, doing: Message) -> GameError {
        match error {
            Error::Bot(fault) => self.blame(tell(&fault, output), doing),
            Error::Host(error) => GameError(error.message()),
        }
    }

    /// The instance at fault may be dead, so a fresh one shows the position.
    pub(super) fn blame(&self, deed: Message, doing: Message) -> GameError {
        let show = |ask: &dyn Fn(&mut Referee<'_>) -> Result<String, Error>| {
            let mut referee = self.compiled.instantiate(self.seed()).ok()?;
            self.follow(&mut referee).ok()?.ok()?;
            ask(&mut referee).ok().filter(|text| text.len() <= MAX_DRAWING_BYTES)
        };
        let drawing = show(&|referee| referee.draw(None))
            .or_else(|| show(&|referee| Ok(format!("{:?}", referee.view(1)?))));
        let scene = match &self.start {
            Start::Seed(seed) => {
                conformance::scene(self.game, drawing.as_deref(), *seed, &self.moves)
            }
            Start::Board(board, _) => {
                let [board, moves] = [board, &self.moves].map(|numbers| format!("{numbers:?}"));
                message!("scene-from-board", board = board, moves = moves)
            }
        };
        GameError(message!(
            "referee-misdeed",
            doing = doing,
            game = self.game.name(),
            deed = deed,
            scene = scene
        ))
    }
}
