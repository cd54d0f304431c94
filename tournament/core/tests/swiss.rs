use std::collections::HashSet;

use tournoi_core::{Limits, Matches, Pairing, Schedule, Settings, Tally, swiss};
use tournoi_games::Random;

#[test]
fn no_pair_meets_twice_and_no_bot_rests_twice_whatever_the_results() {
    for (bots, seed) in (2..26).flat_map(|bots| (0..8).map(move |seed| (bots, seed))) {
        let (rounds, mut random, mut matches) =
            (swiss::max_rounds(bots), Random::new(seed), Matches::default());
        let settings = Settings {
            pairing: Pairing::Swiss { rounds },
            ..Settings::new("awale", 2, seed, Limits::default())
        };
        let schedule = |matches: &Matches| {
            Schedule::new((0..bots).map(|bot| bot.to_string()).collect(), &settings, 1, matches)
        };
        for round in 0..rounds as usize {
            let (now, mut seated) = (schedule(&matches), HashSet::new());
            assert_eq!(now.matches().len(), (round + 1) * (bots / 2));
            for id in now.ids().step_by(2).skip(round * (bots / 2)) {
                let [bot, other] = now.fixture(id).players[..] else { panic!() };
                // With even seeds the same bots always win, which is the hardest to pair.
                let wins =
                    if seed % 2 == 0 { 2 * u64::from(bot < other) } else { random.below(3) as u64 };
                for (pair, wins) in [((bot, other), wins), ((other, bot), 2 - wins)] {
                    assert!(
                        matches
                            .0
                            .insert(pair, Tally { wins, losses: 2 - wins, ..Tally::default() })
                            .is_none(),
                        "a rematch"
                    );
                    assert!(seated.insert(pair.0) && now.byes().last() != Some(&pair.0));
                }
            }
        }
        let end = schedule(&matches);
        assert_eq!(end.ids().count() as u64, settings.game_count(bots));
        assert_eq!(end.byes().iter().collect::<HashSet<_>>().len(), bots % 2 * rounds as usize);
    }
}
