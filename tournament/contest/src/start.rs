//! When a tournament is asked for, and with which seed and openings.
//!
//! The organiser or the deadline makes a [`StartRequest`]. The tournament begins once the one before
//! it has ended, and no version is [`awaited`](crate::versions::awaited).

use jiff::Timestamp;
use tournoi_base::message;
use tournoi_core::{GameError, MAX_SEED, Settings, openings};

use crate::error::{ContestError, Result};
use crate::terms::sound_seed;
use crate::{Contest, Edition, Group, History, StartChoices, StartRequest, Terms, deadline};

pub const FEWEST_GROUPS: usize = 2;

/// Whether [`due_deadline`] may find one. This needs no group to be read.
pub fn may_be_due(contest: &Contest, now: Timestamp) -> bool {
    let terms = &contest.terms;
    terms.plain.start_at_deadline && terms.deadline.is_some_and(|deadline| deadline < now)
}

/// The last group's deadline, if it has passed and has yet to start its tournament.
pub fn due_deadline(contest: &Contest, groups: &[Group], now: Timestamp) -> Option<Timestamp> {
    deadline::last(contest, groups).filter(|&last| {
        may_be_due(contest, now) && last < now && Some(last) > contest.spent_deadline
    })
}

/// The organiser's request. One that is already waiting keeps its seed and its choices, unless
/// others are given.
pub fn by_organiser(
    contest: &Contest,
    history: &History,
    groups: usize,
    seed: Option<u64>,
    choices: StartChoices,
    now: Timestamp,
    random_bits: u64,
) -> Result<StartRequest> {
    history.require_idle()?;
    if groups < FEWEST_GROUPS {
        return Err(ContestError::conflict(message!("too-few-groups")));
    }
    let mut choices = choices.or(contest.start.map(|start| start.choices).unwrap_or_default());
    // The same bots would give much the same result.
    if history.latest().is_some_and(Edition::is_private) {
        choices.is_private.get_or_insert(true);
    }
    let terms = choices.applied_to(&contest.terms);
    terms.schedule.suits(terms.seats()).map_err(|why| ContestError::invalid(why.0))?;
    if terms.schedule.is_knockout() {
        terms.plain.seeding.require_source(contest, history)?;
    } else if choices.seeding.is_some() || choices.third_place == Some(true) {
        return Err(ContestError::invalid(message!("options-without-knockout")));
    }
    // An exhibition must not take the place of the deadline's tournament, nor make public a seed
    // that is kept for grades.
    let is_exhibition = choices.is_exhibition(&contest.terms);
    if is_exhibition && contest.start.is_some_and(|start| start.automatic) {
        return Err(ContestError::conflict(message!("graded-start-is-waiting")));
    }
    let usual = contest.terms.seed.filter(|_| !is_exhibition);
    let waiting =
        contest.start.filter(|start| start.choices.is_exhibition(&contest.terms) == is_exhibition);
    let seed = (seed.or(waiting.map(|start| start.seed)))
        .unwrap_or_else(|| next_seed(contest, history, usual, random_bits));
    Ok(StartRequest { asked_at: now, seed: sound_seed(seed)?, automatic: false, choices })
}

/// The tournament whose seed a deadline takes again, so that after an extension the other groups'
/// games do not change. One that began before the deadline was a trial, and is never taken.
pub fn seed_giver(contest: &Contest, history: &History) -> Option<u64> {
    let original = history.original(history.get(contest.graded_in(history)?)?);
    (Some(original.started_at) > contest.terms.deadline).then_some(original.tournament)
}

/// The request of a deadline that is due. `given_seed` is that of the [`seed_giver`].
pub fn by_deadline(
    contest: &Contest,
    history: &History,
    given_seed: Option<u64>,
    now: Timestamp,
    random_bits: u64,
) -> StartRequest {
    let stands =
        |start: &StartRequest| !start.automatic && !start.choices.is_exhibition(&contest.terms);
    match contest.start.filter(stands) {
        Some(organisers) => StartRequest { asked_at: now, ..organisers },
        None => {
            let seed = next_seed(contest, history, given_seed.or(contest.terms.seed), random_bits);
            // Most games will be the giver's over again.
            let giver = seed_giver(contest, history).and_then(|id| history.get(id));
            let is_private = giver.is_some_and(Edition::is_private).then_some(true);
            let choices = StartChoices { is_private, ..StartChoices::default() };
            StartRequest { asked_at: now, seed, automatic: true, choices }
        }
    }
}

/// Replays are public, so in a game with secrets a seed that has been played gives them away.
fn next_seed(contest: &Contest, history: &History, usual: Option<u64>, random_bits: u64) -> u64 {
    let is_spent = contest.terms.has_secrets() && history.latest().is_some();
    usual.filter(|_| !is_spent).unwrap_or_else(|| contest.terms.seed_from(random_bits))
}

/// A tournament's settings, with its openings. With a plugin, drawing those takes seconds.
pub fn settings(
    terms: &Terms,
    seed: u64,
    seed_is_public: bool,
    groups: usize,
    random_bits: u64,
) -> std::result::Result<Settings, GameError> {
    // An opening may hold secret moves, so those of a seed that is public are not drawn again.
    let for_openings =
        if seed_is_public && terms.has_secrets() { random_bits & MAX_SEED } else { seed };
    let draw = |game| {
        let usual = terms.opening_choice().openings(game, terms.games_per_pair, for_openings)?;
        let tie_break_openings =
            openings::for_tie_breaks(game, terms.pairing(groups), &usual, for_openings)?;
        Ok(Settings { tie_break_openings, ..terms.tournament_settings(seed, groups, usual) })
    };
    terms
        .rules()
        .and_then(draw)
        .map_err(|why| GameError(message!("cannot-draw-openings", why = why.0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{at, code, contest, group, history};

    #[test]
    fn a_deadline_is_due_once_after_the_last_extension() {
        let mut contest = contest(Some(10));
        let groups = [group(1), Group { extension: Some(at(20)), ..group(2) }];
        let due =
            |contest: &Contest| [11, 20, 21].map(|hour| due_deadline(contest, &groups, at(hour)));
        assert_eq!(due(&contest), [None, None, Some(at(20))]);
        contest.spent_deadline = Some(at(10));
        assert_eq!(due(&contest)[2], Some(at(20)));
        contest.spent_deadline = Some(at(20));
        assert_eq!(due(&contest), [None; 3]);
        contest.spent_deadline = None;
        contest.terms.plain.start_at_deadline = false;
        assert_eq!(due(&contest), [None; 3]);
    }

    #[test]
    fn the_organiser_needs_two_groups_and_no_running_tournament() {
        let ask = |words, groups| {
            code(by_organiser(
                &contest(None),
                &history(words),
                groups,
                None,
                StartChoices::default(),
                at(9),
                0,
            ))
        };
        assert_eq!(
            [ask("f", 2), ask("f", 1), ask("f r", 2)],
            ["ok", "too-few-groups", "already-running"]
        );
    }

    #[test]
    fn the_seed_is_the_one_given_then_the_waiting_one_then_the_contests() {
        let seed = |contest: &Contest, given| {
            by_organiser(contest, &history("f"), 2, given, StartChoices::default(), at(9), 1)
                .unwrap()
                .seed
        };
        let mut contest = contest(None);
        assert_eq!(seed(&contest, None), 1);
        contest.terms.seed = Some(2);
        assert_eq!(seed(&contest, None), 2);
        contest.start = Some(StartRequest {
            asked_at: at(8),
            seed: 3,
            automatic: false,
            choices: StartChoices::default(),
        });
        assert_eq!([None, Some(4)].map(|given| seed(&contest, given)), [3, 4]);
        let at_deadline = by_deadline(&contest, &history("f"), Some(5), at(9), 1);
        assert_eq!(
            at_deadline,
            StartRequest {
                asked_at: at(9),
                seed: 3,
                automatic: false,
                choices: StartChoices::default()
            }
        );
    }

    #[test]
    fn a_waiting_start_stays_private_and_an_exhibition_spends_no_seed() {
        let mut contest = contest(None);
        contest.terms.seed = Some(2);
        let ask = |contest: &Contest, choices| {
            by_organiser(contest, &history("f"), 2, None, choices, at(9), 7)
        };
        let seeded = StartChoices {
            seeding: Some(crate::Seeding::Graded),
            is_private: Some(true),
            ..StartChoices::default()
        };
        assert_eq!(code(ask(&contest, seeded)), "options-without-knockout");
        let choices = StartChoices { schedule: "knockout".parse().ok(), ..seeded };
        contest.start = ask(&contest, choices).ok();
        let again = ask(&contest, StartChoices::default()).unwrap();
        assert_eq!((again.seed, again.choices), (7, choices));
        let for_grades = by_deadline(&contest, &history("f"), None, at(9), 1);
        assert!(for_grades.automatic && for_grades.seed == 2);

        contest.start = Some(for_grades);
        assert_eq!(code(ask(&contest, choices)), "graded-start-is-waiting");
        contest.start = Some(StartRequest { automatic: false, ..for_grades });
        assert_eq!(ask(&contest, choices).unwrap().seed, 7);
    }

    #[test]
    fn a_deadline_takes_the_seed_of_the_graded_tournament_but_never_of_a_trial() {
        assert_eq!(seed_giver(&contest(Some(1)), &history("f f f2")), Some(2));
        assert_eq!(seed_giver(&contest(Some(2)), &history("f f f2")), None);
        assert_eq!(by_deadline(&contest(Some(1)), &history("f f"), Some(5), at(9), 1).seed, 5);
    }

    #[test]
    fn a_private_tournament_is_not_played_again_in_public_after_an_extension() {
        let mut history = history("f f");
        let is_private = |history: &History| {
            by_deadline(&contest(Some(1)), history, Some(5), at(9), 1).choices.is_private
        };
        assert_eq!(is_private(&history), None);
        history.0[1].reveal = Some(crate::reveal::Reveal::default());
        assert_eq!(is_private(&history), Some(true));
    }

    #[test]
    fn the_tournament_after_a_private_one_is_private_unless_the_organiser_says_otherwise() {
        let mut history = history("f f");
        let is_private = |history: &History, is_private| {
            let choices = StartChoices { is_private, ..StartChoices::default() };
            let start = by_organiser(&contest(None), history, 2, None, choices, at(9), 7);
            start.unwrap().choices.is_private
        };
        assert_eq!(is_private(&history, None), None);
        history.0[1].reveal = Some(crate::reveal::Reveal::default());
        assert_eq!(is_private(&history, None), Some(true));
        assert_eq!(is_private(&history, Some(false)), Some(false));
    }
}
