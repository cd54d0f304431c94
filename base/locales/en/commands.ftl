warning-line = warning: { $what }

# The Catan aid

name-of-terrain = { $name }
catan-unknown-terrain = { $name } is not a type of tile; the types are argile, mouton, ble, minerai, bois, desert and mer, or their English names
catan-no-seven = no tile has a 7, which moves the robber
catan-needs-number = { $name } needs a number from 2 to 12, not { $value }
catan-needs-zero = { $name } has the number 0, not { $value }
catan-tile-form = write a tile as x,y=type,value
catan-tile-twice = the tile { $place } is already on line { $line }
catan-too-many-tiles = a board has at most { $limit } tiles
catan-no-land = it has no land tile; a line reads like 0,0=argile,11
catan-not-a-place = { $text } is not a place; write it as x,y
catan-too-far = { $x },{ $y } is too far out; coordinates go from -{ $limit } to { $limit }
catan-odd-column = there is no tile { $x },0: an odd column goes from y = -1 to y = 1
catan-no-resource = no resource
catan-one-resource = { $only } alone
catan-all-resources = all five resources
catan-all-but-one = every resource but { $lacking }
catan-and = { $others } and { $last }
catan-reason = { $cards } cards in 36 rolls, something on { $percent }% of them, and { $spread }
catan-key-best = best free nodes
catan-key-pair = best starting pair
catan-key-taken = taken
catan-key-blocked = too close to one
catan-key-node = Each node shows the chance that a roll gives it a card, and its number.

# What several commands say

error-line = error: { $what }
game-is-source-code = { $name } is source code; build it first, with `tournoi build SOURCE -o game.wasm`
file-not-read-because = cannot read { $file }: { $why }
spinner-game = Preparing the game
system-error = { $kind ->
    *[other] { $text }
    }
export-file-kept = { $file } is there already, and differs; it was left as it is.
picture-extension = its name must end in .png or .svg
picture-is-empty = the picture is empty
text-file-too-large = { $file } is over the size limit of { $limit }
files-took = Took { $bot }: { $files }
files-entry-plays = { $file } plays
files-left-out = skipped { $files }
files-skipped-one = Skipped { $file } ({ $reason })
file-was-written = Wrote { $file }

# run, demo and verify

run-other-engine = this tournament began on { $old }, and this is { $new }. Fuel counts may differ.
spinner-bots = Preparing the bots
run-already-played = { $stored } of them are already played.
run-stopped-resumable = the tournament stopped, and no bot forfeits for it (go on with `{ $resume }`)
run-will-forfeit = { $bot } will forfeit its games: { $why }
run-go-on-later = Go on later with `{ $resume }`.
run-interrupted = Stopped with { $stored } of { $total } games stored.
ctrl-c-stopping = Stopping; Ctrl-C again quits at once.
ctrl-c-not-watched = cannot watch for Ctrl-C
progress-of-games = { $count } games, { $elapsed }, ETA { $left }
run-begins = Tournament { $id }: { $game }, { $bots } bots, { $games } { $games ->
    [one] game
    *[other] games
    }, seed { $seed }.
run-stopped-by-game = the tournament stopped, and no bot forfeits for it. Its { $stored } finished games are kept. Mend the game, and run a new one
run-see-forfeits = { $count } { $count ->
    [one] forfeit
    *[other] forfeits
    }. See why with `{ $command }`.
run-needs-two-bots = a tournament needs two bots; add an opponent, such as ref:random
run-too-many-games = that makes { $games } games; the limit is { $limit }
run-odd-games = with an odd number of games, the lower name moves first once more.
run-odd-opening = so the opening of a match's last game is played from one seat only.
run-learner-forgets = without --learning, ref:learner forgets each game, and so plays at random.
demo-broken-bots = Four of the example bots are broken on purpose.
demo-move-time = The demo allows { $time } a move, to be quick. A tournament allows 2 min.
demo-next-steps = Watch a game:    { $replay }
    Write your own:  { $new }
verify-skipped = Game { $id } is skipped: { $reason }.
verify-differs = Game { $id } differs: { $reason }.
verify-standings-differ = The standings are not the sum of the stored games: the store was altered.
verify-incomplete = The tournament is incomplete: it lacks { $count } { $count ->
    [one] game
    *[other] games
    }.
verify-summary = Tournament { $id }: { $same } { $same ->
    [one] game
    *[other] games
    } the same in moves, fuel and verdict; { $different } different; { $skipped } skipped.

# check, duel, depths, rules and the results

check-is-game-source = { $path } is a game's source; `tournoi build` it, and check the .wasm
spinner-checking = Checking
check-give-it-longer = For a full verdict, give it longer, as in --budget 2h, or lower --move-time.
check-printed-nothing = The bot printed nothing during its moves.
check-has-no-profile = There is no profile: it needs a Python bot whose moves take long enough to be sampled.
check-game-is-over = that game is over, so there is no move to ask for
check-given-board = the given board
check-given-game = the given game
check-progress = Checking: { $ended } of { $trials } trials ended, { $moves } { $moves ->
    [one] move
    *[other] moves
    }, { $forfeits } { $forfeits ->
    [one] forfeit
    *[other] forfeits
    }; slowest move { $time }
backup-exists = { $file } exists already; choose another name
backup-not-written = cannot write { $file }
duel-cannot-learn = the test needs games that do not depend on each other, so it cannot take --learning
duel-needs-more-games = at this --margin, even a bot that wins every game needs { $games } to be called stronger.
spinner-playing = Playing
spinner-searching = Searching
depths-stopped = { $algorithm } stopped at depth { $depth }: its next game would pass --game-time { $time }.
depths-winner = P{ $seat }
depths-costs-title = One game of { $game } against itself, at each depth:
depths-grid-title = Who wins, with player 1's depth down and player 2's across:
chart-time = Time for a game (log scale)
chart-nodes = Nodes in a game (log scale)
chart-title = { $title }: minimax and alpha-beta by depth
chart-alpha-beta = alpha-beta
chart-results = Who wins, and the score
chart-players-depth = player { $seat }'s depth
chart-player-wins = player { $seat } wins
position-board = Board: { $board }
position-drawn = a draw
position-won = player { $seat } wins
position-over = The game is over, { $score }: { $result }.
position-to-move = Player { $player } to move. Legal moves: { $moves }
position-perft = Perft { $depth }: { $lines }
forfeits-none-such = No such forfeit in tournament { $id }.
forfeits-are-private = Only a bot's group and the organiser see its logs.
forfeits-none = No forfeit in tournament { $id }.
forfeits-none-by = No forfeit by { $bot } in tournament { $id }.
spinner-ladder = Playing the ladder
gradebook-has-roster = a contest has its own roster, so --roster is for local tournaments
remote-will-retry = the server failed, and will try again: { $why }
gradebook-unfinished = tournament { $id } is not finished; `run --resume` finishes it
gradebook-group-has-no-bot = no one bot is named like the group { $group }, so its results are blank.
file-was-written-with-size = Wrote { $file } ({ $size })
replayed-version-in-seat = { $name } (player { $seat }, version { $version })
name-in-seat = { $name } (player { $seat })
game-heading = Game { $id }: { $first } against { $second }
replayed-repeat = It provably repeats game { $id }, so it was not played again.
replayed-no-output = There is no output that you may read beside these moves.
replayed-opening-move = The opening plays { $notation } for { $player }
replayed-move = { $player } plays { $notation }
replayed-timed-move = { $player } plays { $notation } after { $time }
replayed-mistakes = Mistakes, among the { $count } { $count ->
    [one] move
    *[other] moves
    } solved exactly:
replayed-mistake = move { $ply }: { $name } threw away a { $lost }
replayed-no-mistake = none.

# catan

catan-neighbours = --taken: nodes { $first } and { $second } are neighbours, which the distance rule forbids
catan-unit = Chance and yield are in 36ths.
catan-no-such-node = the nodes are numbered from 1 to { $count }
catan-name-a-node = give a node's number, or its three tiles
catan-no-corner = these tiles do not meet at a corner that touches land
catan-no-choice = None.
catan-best-nodes = Best free nodes:
catan-best-pair = Best pair of starting settlements:

# play

spinner-bot = Preparing the bot
terminal-bot-cannot-start = { $bot } cannot start: { $why }
terminal-human = Human
terminal-person = Person { $letter }
terminal-not-a-record = { $path } is not a record of games, so it was left untouched
file-not-read = cannot read { $path }
terminal-yes-or-no = Type y or n.
terminal-passes = { $name } cannot move, and passes.
terminal-plays-in-secret = { $name } plays in secret.
terminal-plays = { $name } plays { $notation }.
terminal-help = Type a move, or: rules, hint, undo, board, quit.
terminal-your-move = { $name } (player { $seat }), your move [{ $moves }]:
terminal-illegal = That is illegal: { $why }.
terminal-game-over-failed = The bot failed in game_over, and starts afresh: { $why }
terminal-score = Games won: { $wins }. Drawn: { $draws }.
terminal-another-game = Another game, with seats swapped? [Y/n]

# serve and worker

serve-nobody-would-play = with --jobs 0 and no --nats, nobody would play the games
serve-listening = Listening on { $url }
serve-same-token = The organiser's token is unchanged. If it is lost, start with --new-admin-token.
serve-in-the-clear = tokens cross the network in the clear. Put a TLS proxy in front, and give --public-url.
serve-url-is-local = --public-url leads each computer to itself, so no student's link will work.
serve-stopped = Stopped. Unfinished work goes on at the next start.
serve-token-is-set = --new-admin-token does nothing while { $variable } is set
serve-token-not-ascii = { $variable } must be in ASCII
serve-token-is-short = { $variable } is short enough to guess; use { $count } random characters or more.
serve-bad-address = write an address and a port, such as 127.0.0.1:8080
serve-new-token = The organiser's token is { $token }
    Keep it: it is printed this once. This link signs you in:
worker-needs-nats = a worker needs --nats URL, or TOURNOI_NATS
worker-has-stopped = Stopped.
worker-has-quit = Quit. Other workers will play its games.

# Talking to a server

remote-bad-address = --server takes an address such as https://arena.example.org
remote-bad-token = that token has a character that no token has; copy it again
remote-unreachable = cannot reach { $address }: { $why }
remote-needs-token = this needs a token: give --token, or set TOURNOI_TOKEN
remote-odd-status = { $address } answered { $status }; is that the address of a tournoi server?
remote-odd-answer = { $address } did not answer as a tournoi server does
remote-name-server = name the server with --server URL, or set TOURNOI_SERVER
remote-reading-local = Reading { $db }. Add --contest NAME to read the server instead.
remote-choose-contest = choose a contest with --contest; the server has { $names }
remote-other-contest = tournament { $id } belongs to the contest { $owner }, not to { $name }
remote-is-graded = This is tournament { $id }, the graded one.
remote-is-not-graded = tournament { $id } is not the graded one.
remote-token-of-other = this token is that of { $group }, in the contest { $contest }
remote-give-group-token = give your group's token with --token, or set TOURNOI_TOKEN
remote-name-group = this is the organiser's token, so name a group with --group
remote-no-tournament = the contest { $name } has no tournament yet
remote-id-and-number = { $id } (number { $number } on its contest's pages)
remote-no-such-group = the contest has no group named { $name }; it has { $groups }
submit-no-reference = a reference opponent cannot be handed in
submit-too-large = this hand-in is { $size }, over the server's size limit of { $limit }
submit-stored = Stored as version { $version } of { $group }. Its page is { $url }
submit-check-delayed = the server cannot check it yet, and will try again. { $why }
submit-check-failed = the referee or the server failed in its check, and the bot is not to blame. { $why }
submit-will-play = It will play.
submit-older-still-plays = Version { $playing } still plays.
submit-chosen-plays = Version { $playing } plays instead, since it was chosen; change that with `tournoi versions --play latest`.
submit-no-bot-yet = The group has no bot yet.
submit-check-goes-on = The server goes on with it in the background. Its page, and `tournoi versions`, will give the verdict.
submit-not-accepted-yet = Version { $version } is not accepted yet, since it has not been seen to start.
submit-rejected = Version { $version } is rejected.
submit-unproven = Version { $version } is accepted, but unproven.
submit-accepted = Version { $version } is accepted.
submit-forfeits = the bot forfeited in its check, and will lose games that way.
versions-bad-choice = --play takes a version's number, or "latest"
versions-this-plays = yes

# contest

groups-file-too-large = { $path } is over a roster's size limit of { $limit }
groups-file-is-empty = { $path } is empty
groups-keep-tokens = Keep these tokens: `contest links` shows them only for a day, or until the server restarts.
groups-revoked = The token of { $group } no longer works. `contest new-tokens` makes another.
groups-removed = Removed { $group }.
groups-deadline = The deadline of { $group }: { $deadline }.
follow-cancelled = Cancelled. The games already played are kept.
follow-will-start = The tournament will start once the last hand-ins are checked.
follow-cancelled-early = the tournament was cancelled before it started
follow-stopped = tournament { $id } stopped, and no bot forfeits for it: { $why }
follow-was-cancelled = tournament { $id } was cancelled
follow-started = Tournament { $id } has started. Watch it at { $url }
overview-no-deadline = none
overview-deadline-past = { $time }, already past
overview-terms = Contest { $name } ({ $game }): { $groups } { $groups ->
    [one] group
    *[other] groups
    }, { $games } { $games ->
    [one] game
    *[other] games
    } a pair, { $limits }. Deadline: { $deadline }.
overview-unused-openings = { $games } games a pair use only the first { $used } of { $listed } openings.
overview-odd-opening = with an odd number of games, the last game's opening is played from one seat only.
overview-waits-for = The tournament waits for version { $version } of { $group }.
overview-check-failed = The server failed to check it, and will try again: { $why }
overview-nothing-to-grade = There is no tournament to grade yet.
overview-grades-chosen = Grades come from tournament { $id }, which was chosen.
overview-grades-current = Grades come from tournament { $id }, since it is the current one; `contest grade` can fix the choice.
overview-id-and-state = { $id } ({ $state })
overview-players = { $first } against { $second }
overview-set-aside = game { $id } ({ $players }) is set aside: { $why }. `contest resume` tries it again.
overview-with-bot = Groups with a bot that starts: { $count }.
overview-python-outdated = It is outdated: `contest upgrade-python` gives real numpy and a fair clock.
overview-python-latest = It is the latest.
overview-python = Python bots play on generation { $generation } of the runtime. { $advice }
overview-should-take = The { $games } { $games ->
    [one] game
    *[other] games
    } should take { $time }.
overview-counted-at-limit = For { $bots } { $bots ->
    [one] bot
    *[other] bots
    }, a move was cut off, and counts for the whole limit until a longer check has timed it.
overview-at-longest = If every bot used all its time, with { $moves } moves each a game, they could take { $time }.
overview-and-game-time = { $limit } and { $time } a game
overview-smaller-limit = With { $limit }: { $time }, and { $longest } at the longest. Bots now over that limit: { $bots }.
overview-cut-off-at = a move was cut off at { $place }
overview-is-starter = { $entry } is the unchanged starter
overview-other-file = { $entry } plays, but another file could
overview-check-goes-on = its check goes on, with { $moves } { $moves ->
    [one] move
    *[other] moves
    } so far
overview-latest-version = version { $version }: { $status }
overview-nothing-handed-in = nothing was handed in
overview-extended = extended to { $time }
overview-two-remarks = { $first }; { $second }
queue-games-and-time = { $games } { $games ->
    [one] game
    *[other] games
    } in the queue, for about { $time }.
queue-games = { $games } { $games ->
    [one] game
    *[other] games
    } in the queue.
queue-without-nats = NATS cannot be used: { $why }
queue-longest-game = game { $id } for { $seconds } s
queue-busy-jobs = { $busy } of { $jobs }
