//! The place of each seat at the end of a game. Places count from 1, and may be shared.

/// The winner is first, and the others follow by score. Every seat that forfeited is last, whatever
/// its stand-in did. Two seats go by the winner alone, since a draw may have unequal scores.
pub fn places(
    seats: u8,
    winner: Option<u8>,
    score: Option<&[i32]>,
    has_forfeited: impl Fn(u8) -> bool,
) -> Vec<u8> {
    let score = score.filter(|_| seats > 2);
    let merit =
        |seat: u8| (winner == Some(seat), score.and_then(|score| score.get(usize::from(seat) - 1)));
    let place = |seat: u8| {
        let ahead =
            (1..=seats).filter(|&other| !has_forfeited(other) && merit(other) > merit(seat));
        if has_forfeited(seat) { seats } else { 1 + ahead.count() as u8 }
    };
    (1..=seats).map(place).collect()
}

/// The seat that is first, if it is first alone.
pub fn sole_first(places: &[u8]) -> Option<u8> {
    let mut firsts = (1..).zip(places).filter(|&(_, &place)| place == 1);
    let (seat, _) = firsts.next()?;
    firsts.next().is_none().then_some(seat)
}
