final-and-knockout = The final
schedule-knockout = Knockout: the loser of a match is out
pairing-knockout = The loser of each match is out.
rules-tie-breaks = A level match goes on with at most { $count } more { $count ->
    [one] pair
    *[other] pairs
    } of games. If it is still level, the higher seed goes through.
knockout-ranking = Ranks follow how far each bot went. Those that went out in the same round share a rank.
seeding = A knockout’s seeds follow
seeding-order = The roster’s order
seeding-league = The league’s table
seeding-graded = The graded tournament
seed-number = Seed
play-for-third = In a knockout, play for third place
most-tie-breaks = Most pairs of games that a level knockout match adds
too-many-tie-breaks = A level match adds from 0 to { $limit } pairs of games.
bad-seeding = Seeds come from order, league, graded, or a tournament’s id.
nothing-to-seed-from = Seeds can only come from a finished tournament, of the same contest or database.
options-without-knockout = Seeds and a match for third place are for a knockout.
flags-without-knockout = --seeding, --third-place and --tie-breaks are for --schedule knockout
seeding-needs-a-server = only `contest run` can seed from a league or a graded tournament; here, give a tournament’s id
seeded-last = { $bot } was not in tournament { $id }, so it is seeded after those that were.
the-final = Final
semi-finals = Semi-finals
quarter-finals = Quarter-finals
round-of = Round of { $count }
third-place = Third place
tie-is-won = { $first } beat { $second }, { $score }
tie-is-to-come = { $first } against { $second }
decided-by-bye = bye
decided-by-tie-break = decided in { $count } tie-break games
decided-by-seed = level after { $count } { $count ->
    [one] game
    *[other] games
    }: the higher seed goes through
for-this-tournament = For this tournament only
exhibition-help = Grades do not follow a tournament that has another schedule than the contest’s, unless it is the only one or you choose it on the Grades page.
overview-grades-skip-exhibition = Grades come from tournament { $id }, since the current one has another schedule than the contest’s.

# Revealing

keep-tournaments-private = Keep each new tournament private until it is revealed
keep-it-private = Keep it private until it is revealed
is-private = private
not-revealed = The results of this tournament are not revealed yet.
follow-the-reveal = Follow what has been revealed
only-staff-see-it = This tournament is private. Only the staff see this page, so keep it off the projector.
present = Present it
overview-private = Each new tournament is private until it is revealed.
follow-is-private = It is private. Reveal it with “Present it” on its page, or with `contest reveal`.
reveal-is-playing = The tournament is being played. Its results will be revealed afterwards.
reveal-shows-nothing = No result is revealed yet.
reveal-shows-rounds = After round { $step } of { $steps }.
reveal-shows-places = { $step } of the { $steps } places { $step ->
    [one] is
    *[other] are
    } revealed.
reveal-is-whole = The whole tournament is public.
wait-for-the-reveal = The results will appear here as they are revealed.
win-count = { $count } { $count ->
    [one] win
    *[other] wins
    }
reveal-next = Next
reveal-back = Back
reveal-by-places = From last to first
reveal-by-rounds = Round by round
reveal-all = Reveal all
reveal-all-help = Make the whole tournament public now?
hide-again = Hide and start over
hide-again-help = Hide this tournament from students, until you reveal it?
which-of-their-games = Which of their games, from 1
play-this-game = Play their game
no-such-game-of-pair = These two bots have no game with that number.
a-game-is-showing = A game is being shown.
game-is-showing-at = A game is being shown: { $url }
back-to-the-final = Back to the results
bad-reveal-step = This tournament is revealed in { $limit } steps, and 0 hides it.
reveal-needs-the-end = A tournament is revealed step by step only once it has finished.
game-of-other-tournament = Game { $id } is not in this tournament.
changed-revealed = Revealed tournament { $id }.
changed-hidden = Made tournament { $id } private.
tie-is-level = { $first } drew with { $second }, { $score }
graded-start-is-waiting = The deadline’s tournament is about to start. Start this one once it has finished.
