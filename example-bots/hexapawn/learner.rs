//! Starts out at random, and learns from each game. Run it with `--learning`.

use std::collections::BTreeMap;
use std::sync::Mutex;

use tournoi_bot::hexapawn::{Board, Move};
use tournoi_bot::{GameOver, Rules, Seat, Verdict, history, pick};

/// The moves from the start of a game.
type Line = Vec<i32>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opinion {
    Lost,
    Unknown,
    Won,
}

/// For each line after which it has had to move, what it thinks of each legal move.
static MEMORY: Mutex<BTreeMap<Line, BTreeMap<i32, Opinion>>> = Mutex::new(BTreeMap::new());

fn line() -> Line {
    history().into_iter().map(|(_, number)| number).collect()
}

/// Both variants have the same moves, so it plays either.
fn ia(board: Board, _player: Seat) -> Move {
    let mut memory = MEMORY.lock().unwrap();
    let unknown = || board.legal_moves().map(|legal| (legal.into(), Opinion::Unknown)).collect();
    let opinions = &*memory.entry(line()).or_insert_with(unknown);
    let best = opinions.values().max();
    let favourites = board.legal_moves().filter(|&legal| opinions.get(&legal.into()) == best);
    pick(favourites).expect("a bot is only asked when it can move")
}

fn game_over(end: GameOver) {
    if end.by_forfeit || end.verdict == Verdict::Draw {
        return;
    }
    let (mut memory, line) = (MEMORY.lock().unwrap(), line());
    for (ply, (seat, played)) in history().into_iter().enumerate().rev() {
        let Some(opinions) = memory.get_mut(&line[..ply]).filter(|_| seat == end.player) else {
            continue;
        };
        if end.verdict == Verdict::Loss {
            opinions.insert(played, Opinion::Lost);
            // The move before is to blame only if nothing here could have saved the game.
            if opinions.values().any(|&opinion| opinion != Opinion::Lost) {
                break;
            }
        } else if opinions[&played] == Opinion::Unknown {
            opinions.insert(played, Opinion::Won);
        }
    }
}

tournoi_bot::bot!(ia, game_over);
