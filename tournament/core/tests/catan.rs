//! Catan at the referee's table. Its rules are tested in `games`.

use tournoi_base::Locale;
use tournoi_core::referee::Referee;
use tournoi_core::{Game, Played, Player, Reference, openings, registry, transcript};
use tournoi_games::Random;
use tournoi_games::catan::{self, Card};

fn catan(seats: u8) -> &'static dyn Game {
    registry::seated(registry::find("catan").unwrap(), seats).unwrap()
}

fn play(seed: u64, mut players: Vec<Box<dyn Player>>) -> Played {
    let referee = Referee::new(catan(players.len() as u8).start(seed).unwrap(), &[]).unwrap();
    let mut seated = Vec::from_iter(players.iter_mut().map(|one| &mut **one as &mut dyn Player));
    referee.play(&mut seated).unwrap()
}

fn settler_against_random(seats: u8, seed: u64) -> (u8, Played) {
    let own = (seed % u64::from(seats)) as u8 + 1;
    let player = |seat| match seat == own {
        true => Reference::Settler.player(0),
        false => Reference::Random.player(8 * seed + u64::from(seat)),
    };
    (own, play(seed, (1..=seats).map(player).collect()))
}

#[test]
fn the_settler_beats_random_players_from_every_seat() {
    for seats in [3, 4] {
        let games = (0..48).map(|seed| settler_against_random(seats, seed));
        let wins = games.filter(|(own, played)| played.winner == Some(*own)).count();
        assert!(wins >= 46, "{wins} of 48");
    }
}

/// Stored games are verified by playing them again.
#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let settlers = (0..4).map(|seed| Reference::Settler.player(seed)).collect();
    let played = play(1, settlers);
    let digest =
        played.moves.iter().fold(0_i32, |sum, &one| sum.wrapping_mul(31).wrapping_add(one));
    assert_eq!(
        (played.moves.len(), digest, played.score),
        (177, -1746353854, Some(vec![4, 6, 11, 3]))
    );
}

#[test]
fn a_transcript_reads_back_and_the_score_counts_point_cards() {
    let mut hidden_points = 0;
    for seed in 0..4 {
        let (_, played) = settler_against_random(4, seed);
        let (mut position, mut words) = (catan(4).start(seed).unwrap(), Vec::new());
        for &number in &played.moves {
            if position.pass().unwrap().is_none() {
                words.push(position.move_text(number).unwrap());
            }
            position.play(number).unwrap();
        }
        let mut again = catan(4).start(seed).unwrap();
        assert_eq!(
            transcript::play(catan(4), &mut *again, &words.join(" ")).unwrap(),
            played.moves
        );
        for (seat, score) in (1..).zip(played.score.unwrap()) {
            let view = catan::View::from_board(&position.view(seat).unwrap()).unwrap();
            hidden_points += view.hand.cards(Card::Point);
            assert_eq!(
                score,
                i32::from(view.public_points(view.me) + view.hand.cards(Card::Point))
            );
        }
    }
    assert!(hidden_points > 0);
}

#[test]
fn an_illegal_move_changes_nothing_and_is_explained_in_both_languages() {
    let (mut position, mut random) = (catan(3).start(5).unwrap(), Random::new(5));
    while let Some(chosen) = random.pick(position.legal_moves().unwrap().into_iter()) {
        let (before, legal) = (position.view(1), position.legal_moves().unwrap());
        let tried = [random.below(5), random.below(40), 100 + random.below(560)];
        for number in tried.map(|one| one as i32).into_iter().filter(|one| !legal.contains(one)) {
            let why = position.play(number).unwrap_err().0;
            assert_ne!(why.text(Locale::French), why.english());
        }
        assert_eq!(position.view(1), before);
        position.play(chosen).unwrap();
    }
}

#[test]
fn what_does_not_apply_is_refused_with_its_reason() {
    let (game, position) = (catan(3), catan(3).start(0).unwrap());
    let board = position.view(1).unwrap();
    for (refusal, words) in [
        (openings::draw(game, 2, 2, 0).err(), "takes no openings"),
        (openings::read(game, "settlement:0").err(), "takes no openings"),
        (position.search(Reference::Greedy).err(), "cannot be searched"),
        (position.solve(1).err(), "cannot be searched"),
        (game.set_up(&board, 1).unwrap().play(100).err(), "only player 1's cards"),
        (position.view(4).err(), "1 to 3, not 4"),
        (game.parse_move("road:0-1").err(), "Moves look like"),
        (Reference::Mcts(1).suits(game).err(), "use ref:settler"),
        (Reference::Settler.suits(registry::GAMES[0]).err(), "only catan"),
    ] {
        let said = refusal.expect(words).to_string();
        assert!(said.contains(words), "{said}");
    }
    assert_eq!(position.perft(2), Ok(2 * 72));
}
