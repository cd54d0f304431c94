//! Brackets of every size, played with random results that arrive in any order.

use std::collections::HashSet;

use tournoi_core::format::knockout::{DecidedBy, Knockout};
use tournoi_core::{
    Entrant, Limits, Match, Pairing, Reference, Schedule, Settings, Tallies, Tournament, openings,
};
use tournoi_games::Random;

fn knockout(bots: usize, games: u32, rules: Knockout) -> Tournament {
    let entrant = |seed| Entrant {
        name: format!("b{}", seed * 37 % 101),
        ..Entrant::reference(Reference::Random)
    };
    let settings = Settings {
        pairing: Pairing::Knockout(rules),
        ..Settings::new("awale", games, 1, Limits::default())
    };
    Tournament {
        id: 1,
        settings,
        engine: String::new(),
        entrants: (0..bots).map(entrant).collect(),
    }
}

/// `winner` is given a pair, and gives `None` for a draw. New matches are asked for after every game.
fn play(
    tournament: &Tournament,
    random: &mut Random,
    winner: impl Fn(&[usize], &mut Random) -> Option<usize>,
) -> (Vec<Match>, Tallies) {
    let (mut matches, mut tallies) = (Vec::<Match>::new(), Tallies::default());
    let mut waiting = Vec::new();
    loop {
        let first_id = matches.last().map_or(1, |last| last.games.end);
        for next in tournament.next_matches(matches.len(), &tallies, first_id) {
            waiting.extend(next.games.clone().map(|_| next.entrants.clone()));
            matches.push(next);
        }
        assert_eq!(waiting.is_empty(), tallies.games_played() == tournament.game_count(&tallies));
        if waiting.is_empty() {
            return (matches, tallies);
        }
        let pair = waiting.swap_remove(random.below(waiting.len()));
        let winner = winner(&pair, random);
        for (bot, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let tally = tallies.0.entry((bot, other)).or_default();
            match winner {
                None => tally.draws += 1,
                Some(winner) if winner == bot => tally.wins += 1,
                Some(_) => tally.losses += 1,
            }
        }
    }
}

#[test]
fn every_bracket_of_2_to_64_ends_with_one_winner_whatever_the_results() {
    let random = &mut Random::new(1);
    for (bots, third_place) in (2..=64).flat_map(|bots| [(bots, false), (bots, true)]) {
        let rules = Knockout { third_place, tie_breaks: random.below(4) as u32 };
        let games = 1 + random.below(4) as u32;
        let tournament = knockout(bots, games, rules);
        let (matches, tallies) =
            play(&tournament, random, |pair, random| pair.get(random.below(3)).copied());
        assert_eq!(tournament.next_matches(0, &tallies, 1), matches, "resuming gives the same");

        let bracket = tournament.bracket(&tallies).unwrap();
        let has_bye =
            |tie: &&tournoi_core::format::knockout::Tie| tie.winner.unwrap().1 == DecidedBy::Bye;
        let mut byes = Vec::from_iter(
            bracket.rounds.iter().flatten().filter(has_bye).map(|tie| tie.winner.unwrap().0),
        );
        byes.sort_unstable();
        assert_eq!(byes, Vec::from_iter(0..bots.next_power_of_two() - bots), "the top seeds rest");
        let mut losers = HashSet::new();
        for tie in bracket.rounds.iter().flatten().filter(|tie| !has_bye(tie)) {
            let [one, other] = tie.entrants.map(Option::unwrap);
            let (winner, decided_by) = tie.winner.unwrap();
            assert!(!losers.contains(&winner) && losers.insert(one + other - winner));
            assert!(
                tie.tie_breaks <= rules.tie_breaks
                    && tie.games == u64::from(games + 2 * tie.tie_breaks)
            );
            match decided_by {
                DecidedBy::Seed => assert!(
                    tie.wins[0] == tie.wins[1]
                        && tie.tie_breaks == rules.tie_breaks
                        && winner == one.min(other)
                ),
                _ => assert_eq!(winner, if tie.wins[0] > tie.wins[1] { one } else { other }),
            }
            assert_eq!(
                decided_by == DecidedBy::Games,
                tie.tie_breaks == 0 && tie.wins[0] != tie.wins[1]
            );
        }
        assert_eq!(losers.len(), bots - 1);

        let rank = |place: usize| match place {
            4 if third_place => 4,
            _ => place.next_power_of_two() / 2 + 1,
        };
        let ranks = tournament.standings(&tallies, &[]).into_iter().map(|row| row.rank);
        assert!(ranks.eq((1..=bots).map(rank)), "{bots} bots");
    }
}

#[test]
fn if_the_better_seed_always_wins_the_ranks_follow_the_seeds() {
    for bots in 2..=64 {
        let tournament = knockout(bots, 2, Knockout { third_place: true, tie_breaks: 1 });
        for winner in [
            |pair: &[usize], _: &mut Random| pair.iter().min().copied(),
            |_: &[usize], _: &mut Random| None,
        ] {
            let (_, tallies) = play(&tournament, &mut Random::new(1), winner);
            let order = tournament.standings(&tallies, &[]).into_iter().map(|row| row.bot);
            assert!(order.eq(tournament.names()), "{bots} bots");
        }
    }
}

#[test]
fn each_tie_break_has_a_new_opening_from_both_seats_and_new_seeds() {
    for games in [1, 2, 3] {
        let mut tournament = knockout(2, games, Knockout { third_place: false, tie_breaks: 3 });
        let settings = &mut tournament.settings;
        let game = settings.rules().unwrap();
        settings.openings = openings::draw(game, 6, games, 1).unwrap();
        settings.tie_break_openings =
            openings::for_tie_breaks(game, settings.pairing, &settings.openings, 1).unwrap();
        let (matches, _) = play(&tournament, &mut Random::new(1), |_, _| None);
        let schedule = Schedule::new((&tournament).into(), matches.clone());
        let mut seen = HashSet::<Vec<i32>>::from_iter(tournament.settings.openings.clone());
        for tie_break in &matches[1..] {
            let [one, other] = [0, 1].map(|game| schedule.fixture(tie_break.games.start + game));
            let opening = tournament.settings.opening(&one);
            assert!(
                seen.insert(opening.to_vec()) && opening == tournament.settings.opening(&other)
            );
            assert_ne!(one.players, other.players);
            assert_eq!(
                schedule.unlike_series(tie_break).count(),
                2,
                "neither is taken for a repeat"
            );
        }
        let seeds =
            HashSet::<u64>::from_iter(schedule.ids().map(|id| schedule.fixture(id).game_seed));
        assert_eq!(seeds.len() as u32, games + 6);
    }
}

#[test]
fn in_a_round_robins_rounds_each_pair_meets_once_and_nobody_plays_twice() {
    for bots in 2..20 {
        let mut tournament = knockout(bots, 2, Knockout::USUAL);
        tournament.settings.pairing = Pairing::RoundRobin;
        let rounds = tournament.rounds(&Tallies::default());
        for round in &rounds {
            assert_eq!(HashSet::<&usize>::from_iter(round.iter().flatten()).len(), bots / 2 * 2);
        }
        assert_eq!(rounds.iter().flatten().collect::<HashSet<_>>().len(), bots * (bots - 1) / 2);
    }
}
