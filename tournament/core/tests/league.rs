//! The league's matchmaking and ratings, against simulated bots of known strength.
//! `LEAGUE_TRIALS=400` with `--nocapture` gives the figures of the docs.

use tournoi_core::league::{Candidate, Choice, Field, Matchmaker, Rated, Score, Start, Strength};
use tournoi_games::Random;

const GROUPS: usize = 30;

fn long_run() -> Option<u64> {
    std::env::var("LEAGUE_TRIALS").ok().map(|count| count.parse().unwrap())
}

fn trials() -> u64 {
    long_run().unwrap_or(40)
}

fn spreads() -> Vec<f64> {
    long_run().map_or(vec![400.0], |_| vec![200.0, 400.0, 600.0, 800.0])
}

fn uniform(random: &mut Random) -> f64 {
    (0.5 + random.below(1 << 30) as f64) / f64::from(1 << 30)
}

fn normal(random: &mut Random) -> f64 {
    (-2.0 * uniform(random).ln()).sqrt() * (std::f64::consts::TAU * uniform(random)).cos()
}

struct Class {
    random: Random,
    /// These three have one item for each version.
    truth: Vec<f64>,
    versions: Vec<Rated>,
    candidates: Vec<Candidate>,
    scores: Vec<Score>,
    field: Field,
}

impl Class {
    /// `spread` is the standard deviation of the true strengths.
    fn new(spread: f64, seed: u64) -> Self {
        let mut class = Self {
            random: Random::new(seed),
            truth: Vec::new(),
            versions: Vec::new(),
            candidates: Vec::new(),
            scores: Vec::new(),
            field: Field::fit(&[], &[]),
        };
        for _ in 0..GROUPS {
            let elo = spread * normal(&mut class.random);
            class.add(elo, Start::First, Strength::UNKNOWN);
        }
        class
    }

    fn add(&mut self, elo: f64, start: Start, latest: Strength) {
        self.truth.push(elo);
        self.versions.push(Rated { start, latest, is_playing: true });
        self.candidates.push(Candidate::default());
        self.refit();
    }

    /// The new version is the last member.
    fn hand_in(&mut self, member: usize, gain: f64) {
        let old = self.field.members()[member];
        self.versions[old].is_playing = false;
        self.add(
            self.truth[old] + gain,
            Start::After(old),
            self.versions[old].latest.of_successor(),
        );
    }

    fn refit(&mut self) {
        self.field = Field::fit(&self.versions, &self.scores);
        for (entrant, strength) in self.field.strengths() {
            self.versions[entrant].latest = strength;
        }
    }

    fn strength(&self, member: usize) -> Strength {
        self.versions[self.field.members()[member]].latest
    }

    fn choice(&self) -> Option<Choice> {
        let candidates =
            Vec::from_iter(self.field.members().iter().map(|&entrant| self.candidates[entrant]));
        Matchmaker::new(&self.field).next(&candidates, |_, _| true)
    }

    fn play(&mut self, members: [usize; 2]) {
        let entrants = members.map(|member| self.field.members()[member]);
        let chance =
            1.0 / (1.0 + 10_f64.powf((self.truth[entrants[1]] - self.truth[entrants[0]]) / 400.0));
        let wins = (0..2).filter(|_| uniform(&mut self.random) < chance).count() as u32;
        self.scores.push(Score { entrants, games: 2, half_points: 2 * wins, seats: 2 });
        for entrant in entrants {
            let candidate = &mut self.candidates[entrant];
            candidate.games += 2;
            candidate.used_seconds += 2.0 * candidate.game_seconds;
        }
        self.refit();
    }

    fn play_chosen(&mut self) -> bool {
        self.choice().map(|choice| self.play(choice.members)).is_some()
    }

    fn play_at_random(&mut self) {
        let one = self.random.below(GROUPS);
        let other = (one + 1 + self.random.below(GROUPS - 1)) % GROUPS;
        self.play([one, other]);
    }

    fn rest(&mut self) {
        while self.play_chosen() {}
    }

    fn true_strengths(&self) -> Vec<f64> {
        self.field.members().iter().map(|&entrant| self.truth[entrant]).collect()
    }

    /// Spearman's.
    fn rank_correlation(&self) -> f64 {
        let ranks = |values: Vec<f64>| {
            let mut order = Vec::from_iter(0..GROUPS);
            order.sort_by(|&one, &other| values[one].total_cmp(&values[other]));
            Vec::from_iter(
                (0..GROUPS).map(|member| order.iter().position(|&one| one == member).unwrap()),
            )
        };
        let found = ranks((0..GROUPS).map(|member| self.strength(member).elo).collect());
        let squares = ranks(self.true_strengths())
            .into_iter()
            .zip(found)
            .map(|(one, other)| one.abs_diff(other).pow(2));
        1.0 - 6.0 * squares.sum::<usize>() as f64 / (GROUPS * (GROUPS * GROUPS - 1)) as f64
    }

    /// The share of intervals that hold the truth, once the two scales have the same mean.
    fn coverage(&self) -> f64 {
        let truth = self.true_strengths();
        let errors = (0..GROUPS).map(|member| self.strength(member).elo - truth[member]);
        let zero = errors.sum::<f64>() / GROUPS as f64;
        let holds = |&member: &usize| {
            let rating = self.strength(member).rating(zero);
            (rating.low..rating.high).contains(&truth[member])
        };
        (0..GROUPS).filter(holds).count() as f64 / GROUPS as f64
    }
}

fn mean(classes: &[Class], measure: impl Fn(&Class) -> f64) -> f64 {
    classes.iter().map(measure).sum::<f64>() / classes.len() as f64
}

/// Until the classes' mean rank correlation is 0.95.
fn games_needed(spread: f64, play: fn(&mut Class)) -> usize {
    let mut classes = Vec::from_iter((0..trials()).map(|seed| Class::new(spread, seed)));
    let mut games = 0;
    while mean(&classes, Class::rank_correlation) < 0.95 {
        classes.iter_mut().for_each(play);
        games += 2;
        assert!(games < 5000);
    }
    games
}

#[test]
fn the_league_ranks_a_class_in_fewer_games_than_random_pairing() {
    for spread in spreads() {
        let chosen = games_needed(spread, |class| _ = class.play_chosen());
        let random = games_needed(spread, Class::play_at_random);
        let ratio = chosen as f64 / random as f64;
        println!("spread {spread}: {chosen} games, against {random} at random: {ratio:.2}");
        assert!(ratio <= if spread < 400.0 { 0.7 } else { 0.6 }, "{spread}: {ratio}");
    }
}

#[test]
fn intervals_hold_the_truth_at_rest_and_after_new_versions() {
    for spread in spreads() {
        // The intervals' widening was chosen on seeds below 1,000.
        let mut classes =
            Vec::from_iter((0..trials() / 4).map(|seed| Class::new(spread, 1000 + seed)));
        classes.iter_mut().for_each(Class::rest);
        let first = mean(&classes, Class::coverage);
        let games = mean(&classes, |class| 2.0 * class.scores.len() as f64);
        for class in &mut classes {
            for _ in 0..2 * GROUPS {
                let member = class.random.below(GROUPS);
                let gain = 100.0 + 200.0 * normal(&mut class.random);
                class.hand_in(member, gain);
                class.rest();
            }
        }
        let later = mean(&classes, Class::coverage);
        let each =
            (mean(&classes, |class| 2.0 * class.scores.len() as f64) - games) / (2 * GROUPS) as f64;
        println!(
            "spread {spread}: {first:.3} at rest after {games:.0} games; {later:.3} after new versions of {each:.0} games each"
        );
        assert!([first, later].iter().all(|coverage| (0.92..0.99).contains(coverage)), "{spread}");
    }
}

#[test]
fn a_class_in_which_the_stronger_bot_always_wins_comes_to_rest_in_its_true_order() {
    let mut class = Class::new(1e6, 4);
    assert!((0..60 * GROUPS).any(|_| !class.play_chosen()));
    assert_eq!(class.rank_correlation(), 1.0);
    assert!((0..GROUPS).all(|member| class.strength(member).elo.abs() < 6000.0));
}

#[test]
fn a_new_version_starts_wider_from_its_groups_rating_and_first_meets_an_equal() {
    let mut class = Class::new(400.0, 1);
    class.rest();
    let before = class.strength(3);
    class.hand_in(3, 0.0);
    let new = class.strength(GROUPS - 1);
    assert!((new.elo - before.elo).abs() < 2.0 && new.deviation > 3.0 * before.deviation);
    let [first, opponent] = class.choice().unwrap().members;
    assert_eq!(first, GROUPS - 1);
    assert!((class.strength(opponent).elo - new.elo).abs() < 150.0);
}

#[test]
fn a_slow_group_that_keeps_handing_in_takes_only_its_part() {
    let mut class = Class::new(400.0, 2);
    class.candidates.iter_mut().for_each(|one| one.game_seconds = 1.0);
    let mut used_by_slow = 0.0;
    for _ in 0..200 {
        class.hand_in(GROUPS - 1, 0.0);
        let slow = class.candidates.len() - 1;
        class.candidates[slow] =
            Candidate { game_seconds: 20.0, used_seconds: used_by_slow, ..Candidate::default() };
        assert!(class.play_chosen());
        used_by_slow = class.candidates[slow].used_seconds;
    }
    let usual =
        class.candidates[..GROUPS - 1].iter().map(|one| one.used_seconds).sum::<f64>() / 29.0;
    assert!(
        used_by_slow > 0.0 && used_by_slow <= 2.0 * usual + 10.0 + 40.0,
        "{used_by_slow} {usual}"
    );
}

#[test]
fn a_boss_is_met_even_at_rest_but_no_member_that_is_busy() {
    let mut class = Class::new(400.0, 3);
    class.rest();
    class.candidates[4].next_boss = Some(7);
    assert_eq!(class.choice(), Some(Choice { members: [4, 7], is_boss_match: true }));
    class.candidates[7].is_busy = true;
    assert_eq!(class.choice(), None);
}

#[test]
fn guests_are_free_if_possible_and_never_slow_or_suspect() {
    let new = Rated { start: Start::First, latest: Strength::UNKNOWN, is_playing: true };
    let matchmaker = Matchmaker::new(&Field::fit(&[new; 6], &[]));
    let mut candidates = [Candidate::default(); 6];
    candidates[2].is_busy = true;
    candidates[3].game_seconds = 20.0;
    candidates[4].is_suspect = true;
    assert_eq!(matchmaker.guests([0, 1], &candidates, 4), [5, 2]);
}
