use tournoi_games::othello::{Bits, Board, Board4, Board6, Board10, Move, Othello};
use tournoi_games::{Random, Rules, Seat, search};

#[test]
fn matches_the_perft_values_past_the_first_passes() {
    let counts: Vec<u64> = (1..=9).map(|depth| search::perft(&Board::start(0), depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

#[test]
fn black_starts_on_e4_and_d5() {
    let black: Vec<_> =
        (0..64).filter(|&square| Board::start(0).owner(square) == Some(Seat::First)).collect();
    assert_eq!(black, ["e4", "d5"].map(|name| Board::parse_move(name).unwrap() as usize));
    assert_eq!(
        [Board::parse_move("F5"), Board10::parse_move("j10"), Board4::parse_move("e1")],
        [Some(37), Some(99), None]
    );
    assert_eq!(Board10::split_moves("j10a1passB2"), ["j10", "a1", "pass", "B2"]);
}

#[test]
fn empty_squares_go_to_the_winner_and_are_split_in_a_draw() {
    let score = |text: &str| text.parse::<Board4>().unwrap().outcome().unwrap().score;
    assert_eq!(score("1 1 0 0  0 0 0 0  0 0 0 0  0 0 0 2"), [15, 1]);
    assert_eq!(score("1 0 0 0  0 0 0 0  0 0 0 0  0 0 0 2"), [8, 8]);
}

/// The board after a disc is placed, square by square, if it turns anything over.
fn plainly(board: &[i32], size: i32, player: i32, square: i32) -> Option<Vec<i32>> {
    let mut after = board.to_vec();
    for (right, down) in (-1..=1)
        .flat_map(|right| (-1..=1).map(move |down| (right, down)))
        .filter(|&step| step != (0, 0))
    {
        let line = (1..).map(|steps| (square % size + steps * right, square / size + steps * down));
        let line: Vec<_> = line
            .take_while(|(x, y)| (0..size).contains(x) && (0..size).contains(y))
            .map(|(x, y)| (y * size + x) as usize)
            .collect();
        let run = line.iter().take_while(|&&index| board[index] == 3 - player).count();
        if line.get(run).is_some_and(|&end| board[end] == player) {
            line[..run].iter().for_each(|&index| after[index] = player);
        }
    }
    let is_legal = board[square as usize] == 0 && after != board;
    after[square as usize] = player;
    is_legal.then_some(after)
}

fn agrees_with_plain_rules<B: Bits, const N: usize>(mut board: Othello<B, N>, random: &mut Random) {
    while let Some(chosen) = random.pick(board.legal_moves()) {
        let (view, player) = (board.view(Seat::First), board.to_move().number().into());
        for square in 0..(N * N) as i32 {
            let after = board.legal_move(square).map(|legal| board.after(legal).view(Seat::First));
            assert_eq!(after, plainly(&view, N as i32, player, square), "{square} on {board:?}");
        }
        board.play(chosen);
    }
}

#[test]
fn bitboards_agree_with_plain_rules_in_every_size() {
    let random = &mut Random::new(1);
    for _ in 0..30 {
        agrees_with_plain_rules(Board4::start(0), random);
        agrees_with_plain_rules(Board6::start(0), random);
        agrees_with_plain_rules(Board::start(0), random);
        agrees_with_plain_rules(Board10::start(0), random);
    }
}

#[test]
#[ignore = "needs third-party data, in TOURNOI_REFERENCE_DATA"]
fn replays_tournament_games_to_their_recorded_scores() {
    let folder = std::env::var("TOURNOI_REFERENCE_DATA").unwrap();
    let games = std::fs::read_to_string(format!("{folder}/othello-games.txt")).unwrap();
    for (moves, score) in games.lines().map(|line| line.split_once(' ').unwrap()) {
        let mut board = Board::start(0);
        for text in Board::split_moves(moves) {
            if board.legal_moves().eq([Move::PASS]) {
                board.play(Move::PASS);
            }
            board.play(board.legal_move(Board::parse_move(text).unwrap()).unwrap());
        }
        let [black, white] = board.outcome().unwrap().score;
        assert_eq!(format!("{black}-{white}"), score, "{moves}");
    }
    assert_eq!(games.lines().count(), 100);
}
