use tournoi_core::referee::Referee;
use tournoi_core::review::{Prospect, Remark, review};
use tournoi_core::{Reference, registry, transcript};

#[test]
fn hexapawn_is_judged_as_perfect_play_would_judge_it() {
    for (game, seed) in ["hexapawn", "hexapawn-gardner"]
        .iter()
        .flat_map(|name| (0..40).map(|seed| (registry::find(name).unwrap(), seed)))
    {
        let [mut first, mut second] = [seed, !seed].map(|seed| Reference::Random.player(seed));
        let moves = Referee::new(game.start(0).unwrap(), &[])
            .unwrap()
            .play(&mut [&mut *first, &mut *second])
            .unwrap()
            .moves;
        let value = |ply| {
            Referee::new(game.start(0).unwrap(), &moves[..ply])
                .unwrap()
                .position()
                .probe(Reference::Minimax(9))
                .unwrap()
                .value
        };
        for (ply, remark) in review(game, 0, &moves, 0).unwrap().into_iter().enumerate() {
            let Some(Remark::Exact { before, after, better }) = remark else {
                panic!("{remark:?}")
            };
            assert_eq!(
                [before as i32 - 1, after as i32 - 1],
                [value(ply).signum(), -value(ply + 1).signum()]
            );
            assert_eq!(better.is_some(), after < before);
        }
    }
}

#[test]
fn a_side_pawn_throws_away_gardners_win() {
    let game = registry::find("hexapawn-gardner").unwrap();
    let moves = transcript::play(game, &mut *game.start(0).unwrap(), "a1a2 c3c2").unwrap();
    let expected = Remark::Exact {
        before: Prospect::Win,
        after: Prospect::Loss,
        better: Some("b3a2".to_owned()),
    };
    assert_eq!(review(game, 0, &moves, 1).unwrap(), [None, Some(expected)]);
}

#[test]
fn a_long_game_has_estimates_first_and_an_exact_ending() {
    for game in ["awale", "othello"].map(|name| registry::find(name).unwrap()) {
        let [mut first, mut second] = [1, 2].map(|seed| Reference::Random.player(seed));
        let played = Referee::new(game.start(0).unwrap(), &[])
            .unwrap()
            .play(&mut [&mut *first, &mut *second])
            .unwrap();
        let remarks: Vec<Remark> =
            review(game, 0, &played.moves, 0).unwrap().into_iter().flatten().collect();
        assert!(matches!(remarks[0], Remark::Estimate { .. }));
        assert!(
            remarks[remarks.len() - 10..]
                .iter()
                .all(|remark| matches!(remark, Remark::Exact { .. }))
        );
        assert!(remarks.iter().all(|remark| match remark {
            Remark::Exact { before, after, .. } => after <= before,
            Remark::Estimate { before, after, .. } => after <= before,
        }));
    }
}
