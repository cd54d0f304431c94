use tournoi_games::hexapawn::{Board, GardnerBoard};
use tournoi_games::{Rules, search};

/// How many games are drawn, won by player 1, and won by player 2.
fn endings(board: &impl Rules) -> [u32; 3] {
    let mut counts = [0; 3];
    if let Some(outcome) = board.outcome() {
        counts[outcome.winner.map_or(0, |seat| seat.number().into())] = 1;
    }
    for below in board.legal_moves().map(|legal| endings(&board.after(legal))) {
        (0..3).for_each(|index| counts[index] += below[index]);
    }
    counts
}

#[test]
fn there_are_134_games() {
    assert_eq!(endings(&Board::start(0)), [14, 58, 62]);
    let gardner = endings(&GardnerBoard::start(0));
    assert_eq!((gardner[0], gardner[1] + gardner[2]), (0, 134));
}

#[test]
fn perfect_play_draws_or_wins_for_player_2() {
    assert_eq!(search::minimax(&Board::start(0), 9).value, 0);
    assert_eq!(search::minimax(&GardnerBoard::start(0), 9).value, -100);
}

#[test]
fn an_illegal_move_is_explained() {
    let board: Board = "1 0 1  0 1 0  2 2 2".parse().unwrap();
    let why = |text| board.why_illegal(Board::parse_move(text).unwrap());
    assert_eq!(Board::parse_move("a1a2"), Some(3));
    assert_eq!(why("b2b3"), "b2b3 is blocked: a pawn cannot capture straight ahead");
    assert_eq!(why("a1xb2"), "a1b2 has nothing to capture");
    assert_eq!(why("a3-a2"), "a3a2 starts where the player has no pawn");
    assert_eq!(why("b2b1"), "b2b1 is not one step ahead");
}
