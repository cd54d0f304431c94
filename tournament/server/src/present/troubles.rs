//! What is wrong with the server, in words.

use tournoi_base::{Message, Size, message};
use tournoi_views::worker::WorkerState;

use crate::call::Call;
use crate::disk::Room;
use crate::state::background::Task;

/// In the caller's language. Only the organiser is told the cause.
pub(crate) fn told(call: &Call, why: Message) -> String {
    call.readable_cause(why).text(call.locale)
}

/// Why the server last failed at a task that it will try again.
pub(crate) fn of_task(call: &Call, task: Task) -> Option<String> {
    call.app.work.trouble(task).map(|why| told(call, why))
}

pub(crate) fn of_check(call: &Call, submission: u64) -> Option<String> {
    of_task(call, Task::QuickCheck(submission))
        .or_else(|| of_task(call, Task::LongCheck(submission)))
}

pub(crate) fn links_warning(call: &Call) -> Option<String> {
    let warning = message!("links-are-local", address = call.origin.to_string());
    call.origin.is_local().then(|| warning.text(call.locale))
}

pub(crate) fn room_warning(room: Room) -> Option<Message> {
    match room {
        Room::Enough => None,
        Room::Low { free_bytes } => Some(message!("disk-is-low", size = Size(free_bytes))),
        Room::Full => Some(message!("disk-is-full")),
    }
}

/// Why no game of a tournament can be played at the moment.
pub(crate) fn nobody_plays(call: &Call) -> Option<String> {
    let bridge = call.app.work.bridge.get().filter(|_| call.app.work.capacity() == 0)?;
    let refusing =
        bridge.workers().into_iter().find(|worker| worker.state == WorkerState::Refusing);
    let cause = match (bridge.trouble(), refusing) {
        (Some(why), _) => message!("nats-down", why = why),
        (None, Some(worker)) => message!("workers-differ", version = worker.version),
        (None, None) => message!("start-a-worker"),
    };
    Some(message!("nobody-plays", cause = call.readable_cause(cause)).text(call.locale))
}
