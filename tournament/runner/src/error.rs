use tournoi_core::{GameError, Unplayed};
use tournoi_host::HostError;
use tournoi_store::StoreError;

/// Why play stopped. Never a bot's fault.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Game(#[from] GameError),
    #[error(transparent)]
    Host(Box<dyn std::error::Error + Send + Sync>),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("the stored file of {0} is damaged: it no longer matches its digest")]
    Damaged(String),
    #[error("cannot prepare {bot}: {cause}")]
    Loading { bot: String, cause: HostError },
    #[error("the process that was playing ended: {0}")]
    Died(String),
    #[error("cannot start a thread: {0}; try fewer --jobs")]
    Thread(std::io::Error),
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
