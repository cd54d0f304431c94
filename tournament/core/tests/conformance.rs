//! What every game must do. A game is tested here as soon as it is in the registry.

use std::collections::HashSet;

use tournoi_base::Locale;
use tournoi_core::referee::Referee;
use tournoi_core::{
    Game, Player, Ply, Position, Reference, Stop, Turn, awkward, conformance, lookahead, openings,
    registry,
};
use tournoi_games::Random;

const GAMES_EACH: u64 = 12;

/// Those that can be searched and set up from a board. Catan has tests of its own.
fn open_games() -> impl Iterator<Item = &'static dyn Game> {
    registry::GAMES.iter().copied().filter(|game| !game.hides())
}

/// Calls `examine` on every position of some random games, with the move that led to it.
fn for_each_position(mut examine: impl FnMut(&dyn Game, &mut dyn Position, Option<Ply>)) {
    for (game, seed) in open_games().flat_map(|game| (0..GAMES_EACH).map(move |seed| (game, seed)))
    {
        let (mut position, mut random, mut latest) =
            (game.start(seed).unwrap(), Random::new(seed), None);
        assert_eq!((position.to_move(), position.ending()), (Ok(1), Ok(None)));
        for ply in 0.. {
            assert!(ply < 1000, "{} does not end", game.name());
            examine(game, &mut *position, latest);
            let Some(number) = random.pick(position.legal_moves().unwrap().into_iter()) else {
                break;
            };
            latest = Some(Ply { seat: position.to_move().unwrap(), number });
            position.play(number).unwrap();
        }
    }
}

#[test]
fn the_built_in_games_pass_the_suite_that_plugins_get() {
    for &game in registry::GAMES {
        let findings = conformance::check(game);
        assert!(!findings.iter().any(|finding| finding.has_failed()), "{findings:?}");
    }
}

#[test]
fn searching_by_lookahead_agrees_with_searching_by_value() {
    for_each_position(|_, position, _| {
        let (seat, (mut ahead, status)) =
            (position.to_move().unwrap(), position.lookahead().unwrap());
        let found = lookahead::search(&mut *ahead, &status, seat, 3, true).unwrap();
        assert_eq!(found.best, position.search(Reference::AlphaBeta(3)).ok());
        assert_eq!(lookahead::perft(&mut *ahead, &status, 2), position.perft(2));
        if let Some((value, _)) = lookahead::solve(&mut *ahead, &status, seat, 100).unwrap() {
            assert_eq!(position.solve(u64::MAX).unwrap().unwrap().0, value);
        }
    });
}

#[test]
fn legal_moves_ascend_and_run_out_exactly_at_the_end() {
    for_each_position(|_, position, _| {
        let (legal, ending) = (position.legal_moves().unwrap(), position.ending().unwrap());
        assert!(legal.is_sorted_by(|a, b| a < b) && legal.is_empty() == ending.is_some());
        assert_eq!(position.perft(1), Ok(legal.len().max(1) as u64));
        assert!(position.pass().unwrap().is_none_or(|pass| legal == [pass]));
        if let Some(ending) = ending {
            let margin = ending.score[0] - ending.score[1];
            assert_eq!(ending.winner, [Some(2), None, Some(1)][(margin.signum() + 1) as usize]);
        }
    });
}

#[test]
fn a_board_and_a_move_read_back_as_they_were_written() {
    for_each_position(|game, position, _| {
        let seat = position.to_move().unwrap();
        let again = game.set_up(&position.view(seat).unwrap(), seat).unwrap();
        assert_eq!(
            (again.draw(), again.legal_moves(), again.ending()),
            (position.draw(), position.legal_moves(), position.ending())
        );
        for legal in position.legal_moves().unwrap() {
            let text = position.move_text(legal).unwrap();
            assert_eq!(game.split_moves(&text), [&text]);
            assert_eq!(
                [text.to_uppercase(), legal.to_string(), text]
                    .map(|text| game.parse_move(&text).unwrap()),
                [legal; 3]
            );
        }
    });
}

#[test]
fn an_illegal_move_changes_nothing_and_is_explained_in_both_languages() {
    for_each_position(|game, position, _| {
        let (before, legal) = (position.draw(), position.legal_moves().unwrap());
        for number in (-2..102).chain([i32::MIN, i32::MAX]).filter(|number| !legal.contains(number))
        {
            let why = position.play(number).unwrap_err().0;
            assert_ne!(why.text(Locale::French), why.english());
        }
        assert_eq!(position.draw(), before);
        for oddity in position.oddity().unwrap().iter() {
            assert_ne!(oddity.text(Locale::French), oddity.english());
        }
        assert_ne!(game.description(Locale::French), game.description(Locale::English));
    });
}

#[test]
fn a_picture_is_svg_with_a_target_for_each_move() {
    for_each_position(|_, position, latest| {
        let svg = position.svg(latest).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let mut targets: Vec<i32> = document
            .descendants()
            .filter_map(|node| node.attribute("data-move")?.parse().ok())
            .collect();
        targets.extend(position.pass().unwrap());
        targets.sort_unstable();
        assert_eq!(targets, position.legal_moves().unwrap());
        assert!(
            ["ground", "cell"].iter().all(|class| svg.contains(&format!("class=\"{class}\"")))
                && !svg.contains("style=")
        );
    });
}

#[test]
fn alpha_beta_agrees_with_minimax_in_fewer_nodes() {
    let mut nodes = std::collections::HashMap::<String, [u64; 2]>::new();
    for_each_position(|game, position, _| {
        let searches = [Reference::Minimax(3), Reference::AlphaBeta(3)];
        let [full, pruned] = searches.map(|search| position.probe(search).unwrap());
        assert!(full.value == pruned.value && pruned.nodes <= full.nodes);
        assert_eq!(position.search(searches[0]).ok(), position.search(searches[1]).ok());
        let totals = nodes.entry(game.name().to_owned()).or_default();
        *totals = [totals[0] + full.nodes, totals[1] + pruned.nodes];
    });
    assert!(nodes.values().all(|[full, pruned]| pruned < full), "{nodes:?}");
}

#[test]
fn nonsense_is_refused_without_a_panic() {
    for game in registry::GAMES {
        let start = game.start(0).unwrap().view(1).unwrap();
        assert!(
            [&[][..], &start[1..], &vec![-1; start.len()], &vec![i32::MAX; start.len()]]
                .iter()
                .all(|board| game.set_up(board, 1).is_err())
        );
        assert!(
            ["", "é", "aé", "z0", "a1é2", "99999999999"]
                .iter()
                .all(|text| game.parse_move(text).is_err()
                    && game.split_moves(text).concat() == *text)
        );
        let mut random = Random::new(0);
        for _ in 0..300 {
            let board: Vec<i32> = start.iter().map(|_| random.below(3) as i32).collect();
            if let Ok(position) = game.set_up(&board, 1 + random.below(2) as u8) {
                assert!(position.perft(2).unwrap() >= 1 && position.svg(None).is_ok());
            }
        }
    }
}

/// Plays its lowest move.
struct NeverAskedToPass;

impl Player for NeverAskedToPass {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        assert_eq!(turn.position.pass(), Ok(None));
        Ok(turn.legal_moves[0])
    }
}

#[test]
fn the_referee_plays_passes_itself_and_records_them() {
    let mut passes = 0;
    for (game, seed) in open_games().flat_map(|game| (0..GAMES_EACH).map(move |seed| (game, seed)))
    {
        let referee = Referee::new(game.start(0).unwrap(), &[]).unwrap();
        let played = referee
            .play(&mut [&mut NeverAskedToPass, &mut *Reference::Random.player(seed)])
            .unwrap();
        assert!(played.forfeits.is_empty() && played.moves.len() == played.time_ns.len());
        passes += played.moves.iter().filter(|&&number| number == -1).count();
    }
    assert!(passes > 0);
}

#[test]
fn trials_and_openings_leave_a_move_to_make() {
    for game in open_games() {
        let reach = |moves: &[i32]| Referee::new(game.start(0).unwrap(), moves).unwrap();
        for found in awkward::positions(game).unwrap() {
            let referee = reach(&found.moves);
            assert_eq!(
                (referee.position().to_move(), referee.position().pass()),
                (Ok(found.seat), Ok(None))
            );
        }
        let drawn = openings::draw(game, 2, 10, 1).unwrap();
        let boards: HashSet<_> =
            drawn.iter().map(|moves| reach(moves).position().view(1).unwrap()).collect();
        assert!(
            boards.len() == 5
                && drawn.iter().all(|moves| reach(moves).position().ending() == Ok(None)),
            "{}",
            game.name()
        );
    }
}
