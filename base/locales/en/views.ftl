
# Results in words, for commands and pages alike.

time-out-of-range = it must be between 1us and 24h
unreadable-time = write a number and a unit, such as 50ms, 2s or 2m
unreadable-size = write a size of 64KiB or more with its unit, such as 256MiB
memory-too-large = WebAssembly cannot use more than 4GiB

# Names that JSON and CSV give as they are. English shows them unchanged.

name-of-kind = { $name }
name-of-status = { $name }
name-of-verdict = { $name }
name-of-prospect = { $name }
name-of-schedule = { $name }
name-of-run-state = { $name }
name-of-worker-state = { $name }
column-name = { $key ->
    *[other] { $name }
    }

# Checks, forfeits, games and standings

used-of-limit = { $used } of { $limit } ({ $share })
name-in-quotes = "{ $name }"
listed-and-more = { $listed } and { $count } more
label-other-games = Other games
label-also-seen-as = Also seen as
check-is-starter = { $entry } is the starter project's bot, unchanged.
check-has-other-bots = { $entry } plays, but `ia` is also in { $others }. To choose, name the file after the folder or the zip, as in FOLDER:{ $other }:ia
check-cannot-start = { $bot } cannot start, so it would forfeit every game.
check-stopped-after = The check stopped after { $time }, with no time for { $count } { $count ->
    [one] trial
    *[other] trials
    }.
check-file-and-function = { $file }, with its function { $function }
label-plays = Plays
label-warning = Warning
label-files = Files
label-skipped = Skipped
check-board-type = a { $name }
check-absent-modules = The arena lets you import these, but does not have them. A progress bar, a colour or a limit does nothing. Any other use is an error.
label-absent = Absent
check-among-finished = { $time }, among those that it finished
label-slowest-move = Slowest move
label-peak-memory = Peak memory
check-verdict-forfeits = { $bot } forfeits { $failed } of { $trials } { $trials ->
    [one] trial
    *[other] trials
    } (seed { $seed }).
check-verdict-ready = { $bot } made { $moves } { $moves ->
    [one] move
    *[other] moves
    } with no forfeit (seed { $seed }).
check-saw-no-move = it finished no move in that time
check-saw-moves = it finished { $moves } { $moves ->
    [one] move
    *[other] moves
    }
check-saw-games = it finished { $moves } { $moves ->
    [one] move
    *[other] moves
    }, { $first } of { $of_first } { $of_first ->
    [one] game
    *[other] games
    } as player 1, and { $second } of { $of_second } as player 2
check-verdict-unproven = { $bot } is UNPROVEN: { $seen } (seed { $seed }).
    It may only be slow, or it may be in an endless loop.
check-trial-passed = ok
check-trial-forfeited = forfeit
check-trial-unfinished = no time
check-function-right = right
check-function-wrong = WRONG
check-module-is-ours = the arena's
check-module-fails = the bot's own; it fails before it can be compared with the referee:
check-module-differs = the bot's own; it DIFFERS from the referee:
check-module-agrees = the bot's own; it agrees with the referee
check-answered = answered { $number }
check-no-answer = no answer
check-move-on-board = On { $board }: { $answer }
check-printed-in = Printed in { $trial }, as player { $seat }
check-library-file = { $file } (library)
check-profile-key = "own" is the time in the function's own lines. "total" adds the functions that it calls.
    Times are on the bot's clock, over all the trials.
check-still-starting = It was still starting, after { $time } on its clock.
check-had-thought = In { $trial }, as player { $seat }, it had thought for { $time }:
label-board = Board
label-line = Line
label-backtrace = Backtrace
label-hint = Hint
label-let-it-go-on = Let it go on
check-cut-off-title = { $bot }: cut off by the check's end
forfeit-test-forgets = The bot remembered earlier games. A test starts with no memory, so it may pass
label-version = Version
forfeit-on-first-move = In { $occasion }, as player { $seat }:
forfeit-after-moves = In { $occasion }, as player { $seat }, after { $ply } { $ply ->
    [one] move
    *[other] moves
    }:
label-legal-moves = Legal moves
label-last-output = Last output
label-time-used = Time used
label-memory-held = Memory held
label-note = Note
forfeit-by-real-time = Real time decided this, so it may not happen again.
label-reproduce = Reproduce
label-test-a-fix = Test a fix
forfeit-title = == { $bot }: { $kind } ==
forfeit-title-with-count = == { $bot }: { $kind }, { $count } { $count ->
    [one] time
    *[other] times
    } ==
estimate-roughly = about { $time }
estimate-slowest-bots = The most time goes to { $bots }.
ending-won = { $winner } wins. The score is { $score }.
ending-won-by-forfeit = { $winner } wins by forfeit.
ending-drawn = A draw. The score is { $score }.
ending-both-forfeit = Both forfeit.
remark-mistake = MISTAKE: this throws away a { $before }, and leaves a { $after }. { $better } would have kept it.
remark-exact = Exact: with perfect play, a { $after } for this player.
remark-estimate = Estimate at depth { $depth }: a lead of { $lead }.
remark-estimate-with-better = Estimate at depth { $depth }: a lead of { $lead }, against { $best } for { $better }.
standings-games = { $count } { $count ->
    [one] game
    *[other] games
    }
standings-from-openings = { $games } from { $count } { $count ->
    [one] opening
    *[other] openings
    }
standings-with-learning = { $games } with learning
standings-incomplete = INCOMPLETE, { $played } of { $games }
standings-title = Tournament { $tournament } ({ $game }): { $games }, { $limits }, seed { $seed }
standings-ratings-key = Ratings are Elo, with their 95% interval; the mean is 0.
standings-two-close = Places { $first } and { $last } cannot be told apart.
standings-many-close = Places { $first } to { $last } are too close to call: none can be told apart from the next.
standings-underranked = Place { $place } is clearly stronger than the one above, despite its wins.
standings-gauntlet = In a gauntlet, one bot plays more games than the others: compare ratings, not wins.
standings-clear-cut = Each bot is clearly stronger than the next.
standings-byes = A bye counts as half a match won. These had one: { $bots }.
standings-tie-break = Bots with as many wins and draws are parted by tie_break, their wins against each other.
standings-new-dice = These bots came after the seed was public, so any dice or secrets were drawn again for their games: { $bots }.
standings-some-distinct = Only { $distinct } of the { $games } { $games ->
    [one] game
    *[other] games
    } were distinct.
standings-try-openings = Repeats add no evidence: try --openings 4.
standings-all-distinct = All { $games } games were distinct.
limit-for-a-move = { $time } a move
limit-real-for-a-move = { $time } of real time a move
limit-for-a-game = { $time } a game
limit-for-a-bot = { $size } a bot
forecast-too-early = { $stored }/{ $total } games. No move has ended yet, so there is no estimate.
forecast-from-some = { $stored }/{ $total } games, ETA { $time }, going by { $known } of the { $bots } bots.
forecast-from-all = { $stored }/{ $total } games, ETA { $time }.
duel-results = it won { $wins }, lost { $losses } and drew { $draws } of { $games } { $games ->
    [one] game
    *[other] games
    }
duel-stronger = { $a } is stronger than { $b }: { $results }.
duel-looks-weaker = { $a } is not stronger than { $b }, and looks weaker: { $results }.
duel-not-stronger = { $a } is not stronger than { $b } by { $margin } Elo or more: { $results }.
duel-only-repeats = There is no telling whether { $a } is stronger than { $b } from only { $pairs } distinct { $pairs ->
    [one] pair
    *[other] pairs
    } of games: { $results }.
duel-try-openings = Try other --openings.
duel-at-cap = At the cap of { $max_games } games, it is still unclear whether { $a } is stronger than { $b }: { $results }.
duel-method = The test errs about once in 20, and stops at { $max_games } games at most (seed { $seed }).
