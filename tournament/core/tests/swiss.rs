use std::collections::HashSet;

use tournoi_core::format::{SoFar, swiss};
use tournoi_core::{Limits, Pairing, Settings, Tallies, Tally};
use tournoi_games::Random;

#[test]
fn no_pair_meets_twice_and_no_bot_rests_twice_whatever_the_results() {
    for (bots, seed) in (2..26).flat_map(|bots| (0..8).map(move |seed| (bots, seed))) {
        let (rounds, mut random, mut tallies) =
            (swiss::max_rounds(bots), Random::new(seed), Tallies::default());
        let settings = Settings {
            pairing: Pairing::Swiss { rounds },
            ..Settings::new("awale", 2, seed, Limits::default())
        };
        let names: Vec<String> = (0..bots).map(|bot| bot.to_string()).collect();
        let names = &names.iter().map(String::as_str).collect::<Vec<_>>();
        let format = settings.pairing.format();
        let mut byes = HashSet::new();
        for round in 0..rounds as usize {
            let so_far = SoFar {
                names,
                settings: &settings,
                matches: round * (bots / 2),
                tallies: &tallies,
            };
            let (next, bye) = (
                Vec::from_iter(format.next_matches(so_far).into_iter().map(|one| one.entrants)),
                format.byes(so_far).pop(),
            );
            assert_eq!(next.len(), bots / 2);
            let mut seated = HashSet::new();
            byes.extend(bye);
            for entrants in next {
                let [bot, other] = entrants[..] else { panic!() };
                // With even seeds the same bots always win, which is the hardest to pair.
                let wins =
                    if seed % 2 == 0 { 2 * u64::from(bot < other) } else { random.below(3) as u64 };
                for (pair, wins) in [((bot, other), wins), ((other, bot), 2 - wins)] {
                    assert!(
                        tallies
                            .0
                            .insert(pair, Tally { wins, losses: 2 - wins, ..Tally::default() })
                            .is_none(),
                        "a rematch"
                    );
                    assert!(seated.insert(pair.0) && bye != Some(pair.0));
                }
            }
        }
        let matches = format.match_count(bots) as usize;
        assert_eq!(tallies.0.len(), 2 * matches);
        assert!(
            format
                .next_matches(SoFar { names, settings: &settings, matches, tallies: &tallies })
                .is_empty()
        );
        assert_eq!(byes.len(), bots % 2 * rounds as usize);
    }
}
