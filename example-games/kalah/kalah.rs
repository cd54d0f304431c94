//! Kalah, with extra turns. `tournoi build example-games/kalah` makes `kalah.wasm`.

use tournoi_bot::svg::{self, CELL, GROUND, LATEST};
use tournoi_bot::{BoardError, Outcome, Rules, Seat};

const SEEDS: i32 = 48;

#[derive(Clone, Copy, Debug)]
struct Kalah {
    /// As bots see it.
    cells: [u8; 15],
    to_move: Seat,
}

/// The index of a pit from 1 to 6, or of the store, which is 7.
fn index(seat: Seat, pit: i32) -> usize {
    pit as usize + if seat == Seat::First { 0 } else { 7 }
}

impl Kalah {
    fn seeds(&self, seat: Seat, pit: i32) -> i32 {
        self.cells[index(seat, pit)].into()
    }

    fn row(&self, seat: Seat) -> i32 {
        (1..=6).map(|pit| self.seeds(seat, pit)).sum()
    }

    fn is_over(&self) -> bool {
        self.row(Seat::First) == 0 || self.row(Seat::Second) == 0
    }

    fn sweep_if_over(&mut self) {
        if self.is_over() {
            for seat in [Seat::First, Seat::Second] {
                self.cells[index(seat, 7)] += self.row(seat) as u8;
                self.cells[index(seat, 1)..=index(seat, 6)].fill(0);
            }
        }
    }
}

impl Rules for Kalah {
    type Move = i32;

    const NAME: &str = "kalah";
    const TITLE: &str = "Kalah";
    const DESCRIPTION: &str = "\
Each player has six pits of four seeds, and a store.

1. Take all the seeds of one of your pits and drop them one by one in the
   following pits. Your store gets one as you pass; your opponent's does not.
2. If the last seed lands in your store, you move again.
3. If it lands in an empty pit of yours, and the facing pit has seeds, it goes
   to your store with them.
4. As soon as either row is empty, each player stores the seeds left in their
   own row. The fuller store wins.

A board is 15 numbers: index 0 is unused, 1-6 are player 1's pits, 7 their
store, 8-13 player 2's pits and 14 their store. A move is 1 to 6 for either
player: player 2's move m empties index m + 7.";

    fn start(_seed: u64) -> Self {
        Self { cells: [0, 4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], to_move: Seat::First }
    }

    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        let is_sound = board.len() == 15
            && board.iter().all(|seeds| (0..=SEEDS).contains(seeds))
            && board[1..].iter().sum::<i32>() <= SEEDS;
        if !is_sound {
            return Err(BoardError(format!("a board is 15 numbers, with {SEEDS} seeds at most")));
        }
        let mut position = Self { cells: std::array::from_fn(|at| board[at] as u8), to_move };
        position.sweep_if_over();
        Ok(position)
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        self.cells.map(i32::from).to_vec()
    }

    fn to_move(&self) -> Seat {
        self.to_move
    }

    fn legal_moves(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        let position = *self;
        (1..=6).filter(move |&pit| position.seeds(position.to_move, pit) > 0)
    }

    fn play(&mut self, pit: i32) {
        let seat = self.to_move;
        let (store, mut last) = (index(seat, 7), index(seat, pit));
        for _ in 0..std::mem::take(&mut self.cells[last]) {
            last = last % 14 + 1;
            if last == index(seat.opponent(), 7) {
                last = last % 14 + 1;
            }
            self.cells[last] += 1;
        }
        if (index(seat, 1)..store).contains(&last)
            && self.cells[last] == 1
            && self.cells[14 - last] > 0
        {
            self.cells[store] += 1 + self.cells[14 - last];
            (self.cells[last], self.cells[14 - last]) = (0, 0);
        }
        if last != store {
            self.to_move = seat.opponent();
        }
        self.sweep_if_over();
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = [Seat::First, Seat::Second].map(|seat| self.seeds(seat, 7));
        self.is_over().then(|| Outcome::by_score(score))
    }

    fn lead(&self, seat: Seat) -> i32 {
        self.seeds(seat, 7) - self.seeds(seat.opponent(), 7)
    }

    fn why_illegal(&self, number: i32) -> String {
        match number {
            1..=6 => format!("pit {number} is empty"),
            _ => "pits are numbered from 1 to 6, for either player".to_owned(),
        }
    }

    fn draw(&self) -> String {
        let row = |seat, pits: [i32; 6]| {
            pits.map(|pit| format!("[{:>2}]", self.seeds(seat, pit))).concat()
        };
        [
            "       6   5   4   3   2   1   < player 2".to_owned(),
            format!("     {}", row(Seat::Second, [6, 5, 4, 3, 2, 1])),
            format!("({:>2}){:26}({:>2})", self.cells[14], "", self.cells[7]),
            format!("     {}", row(Seat::First, [1, 2, 3, 4, 5, 6])),
            "       1   2   3   4   5   6   > player 1".to_owned(),
        ]
        .join("\n")
    }

    fn svg(&self, latest: Option<(Seat, i32)>) -> String {
        let mut shapes = format!(r#"<rect width="640" height="240" rx="40" {GROUND}/>"#);
        for seat in [Seat::First, Seat::Second] {
            let place = |x, y| if seat == Seat::First { (x, y) } else { (640 - x, 240 - y) };
            for pit in 1..=6 {
                let (x, y) = place(54 + 76 * pit, 160);
                let mut drawn =
                    svg::circle(x, y, 32, CELL) + &svg::label(x, y, 26, self.seeds(seat, pit));
                if latest == Some((seat, pit)) {
                    drawn += &svg::circle(x, y, 35, LATEST);
                }
                shapes +=
                    &svg::target(self.legal_move(pit).filter(|_| seat == self.to_move), &drawn);
                shapes += &svg::label(x, place(0, 216).1, 18, pit);
            }
            let (x, y) = place(590, 120);
            shapes += &(svg::circle(x, y, 38, svg::pieces(seat))
                + &svg::label(x, y, 32, self.seeds(seat, 7)));
        }
        svg::picture(640, 240, &shapes)
    }
}

tournoi_bot::referee!(Kalah);
