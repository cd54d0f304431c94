//! Who sits where in one game, and where they end.

use tournoi_base::{Message, message};

/// The first seat against the others. `seats` has each one's description.
pub fn heading(id: u64, mut seats: Vec<Message>) -> Message {
    let others = Message::join(seats.split_off(1), ", ");
    message!("game-heading", id = id, first = seats[0], second = others)
}

/// As in "2nd".
pub fn ordinal(place: u8) -> Message {
    message!("place-ordinal", place = place)
}

/// A move that has a `story`, or else its notation, to follow its player's name.
pub fn deed(story: Option<Message>, notation: &str) -> Message {
    story.unwrap_or_else(|| message!("deed-plays", notation = notation))
}

/// A player's name, or its stand-in's.
pub fn mover(name: Message, is_stand_in: bool) -> Message {
    if is_stand_in { message!("stand-in-for", name = name) } else { name }
}
