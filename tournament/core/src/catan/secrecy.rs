//! Two games that differ only in a card which a seat did not see must look the same to that seat.

use tournoi_games::Random;
use tournoi_games::catan::{Card, Game, Luck, Move, Resource, Seat};

use super::InPlay;
use crate::referee::Referee;
use crate::{Player, Stop, Turn};

/// Gives one answer, and notes what it was told.
struct Witness {
    answer: i32,
    told: String,
}

impl Player for Witness {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        self.told = format!("{:?}", (turn.board, turn.legal_moves, turn.history));
        Ok(self.answer)
    }
}

/// After these moves, all that the seat to move gets from the referee: its board, legal moves,
/// history and drawings, and its forfeit for each of these answers.
fn told(game: &Game, moves: &[i32], answers: &[i32]) -> Vec<String> {
    let referee = Referee::new(Box::new(InPlay(game.clone())), moves).unwrap();
    let (position, latest) = (referee.position(), referee.history().last().copied());
    let seat = position.to_move().ok();
    let mut told = vec![position.draw_for(seat).unwrap(), position.svg_for(seat, latest).unwrap()];
    for &answer in answers {
        let mut witness = Witness { answer, told: String::new() };
        told.push(format!("{:?}", referee.ask(&mut witness).unwrap()));
        told.push(witness.told);
    }
    told
}

/// The game after each outcome of a purchase or a theft, with the seats that see the card.
fn outcomes(game: &Game, chosen: Move) -> (Vec<Game>, Vec<Seat>) {
    let (lucks, seers) = match chosen {
        Move::Buy => (Card::ALL.map(Luck::Drawn), vec![game.to_move()]),
        Move::Steal(victim) => (Resource::ALL.map(Luck::Stolen), vec![game.to_move(), victim]),
        _ => return Default::default(),
    };
    let after = |luck| {
        let mut next = game.clone();
        next.play_with(chosen, luck).ok().map(|()| next)
    };
    (lucks.into_iter().filter_map(after).collect(), seers)
}

/// The same random moves in both games, until it is the turn of a seat that did not see the card.
/// `None` if the card shows before then, as when it ends the game or changes the bank.
fn moves_to_outsider(pair: [&Game; 2], seers: &[Seat], random: &mut Random) -> Option<Vec<i32>> {
    let ([mut one, mut other], mut moves) = (pair.map(Game::clone), Vec::new());
    while seers.contains(&one.to_move()) {
        let allowed = other.legal_moves();
        let is_quiet = |&chosen: &Move| !matches!(chosen, Move::Monopoly(_));
        let shared = one.legal_moves().filter(|&chosen| allowed.contains(chosen));
        let chosen = random.pick(shared.filter(is_quiet))?;
        one.play(chosen);
        other.play(chosen);
        moves.push(chosen.number());
    }
    (!one.is_over() && !other.is_over()).then_some(moves)
}

#[test]
fn a_drawn_or_stolen_card_is_in_no_board_history_legal_move_drawing_or_forfeit() {
    let mut compared = 0;
    for seed in 0..6 {
        let (mut game, mut random) = (Game::new(3 + seed as u8 % 2, seed), Random::new(seed));
        while let Some(chosen) = random.pick(game.legal_moves()) {
            let (games, seers) = outcomes(&game, chosen);
            for (one, other) in games.iter().zip(games.iter().skip(1)) {
                assert_ne!(one.draw(), other.draw());
                if let Some(moves) = moves_to_outsider([one, other], &seers, &mut random) {
                    let answers = [(); 8].map(|()| [random.below(35), random.below(650)]);
                    let answers = Vec::from_iter(answers.concat().iter().map(|&one| one as i32));
                    assert_eq!(told(one, &moves, &answers), told(other, &moves, &answers));
                    compared += 1;
                }
            }
            game.play(chosen);
        }
    }
    assert!(compared > 300, "{compared}");
}
