use tournoi_base::{Message, message};
use tournoi_core::{GameError, Unplayed};
use tournoi_host::HostError;
use tournoi_store::StoreError;

/// Why play stopped. Never a bot's fault.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum RunError {
    Interrupted,
    Game(GameError),
    Host(Message),
    Store(StoreError),
    /// With whose file it is.
    Damaged(Message),
    Loading {
        bot: String,
        cause: HostError,
    },
    /// The process that was playing has ended.
    Died(Message),
    Thread(std::io::Error),
}

impl RunError {
    pub fn message(&self) -> Message {
        match self {
            Self::Interrupted => message!("interrupted"),
            Self::Game(GameError(why)) | Self::Host(why) => why.clone(),
            Self::Store(error) => error.message(),
            Self::Damaged(owner) => message!("stored-file-damaged", owner = owner),
            Self::Loading { bot, cause } => {
                message!("cannot-prepare", bot = bot, why = cause.message())
            }
            Self::Died(why) => message!("process-ended", why = why),
            Self::Thread(why) => message!("no-thread", why = why),
        }
    }
}

impl From<GameError> for RunError {
    fn from(error: GameError) -> Self {
        Self::Game(error)
    }
}

impl From<StoreError> for RunError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Unplayed> for RunError {
    fn from(unplayed: Unplayed) -> Self {
        match unplayed {
            Unplayed::Interrupted => Self::Interrupted,
            Unplayed::Game(error) => Self::Game(error),
            Unplayed::Host(error) => Self::Host(error),
        }
    }
}

impl From<HostError> for RunError {
    fn from(error: HostError) -> Self {
        crate::sandboxed::unplayed(error).into()
    }
}
