## Every page

skip = Skip to the content
offline = The server did not answer. Check your connection, and try again.
not-live = The server is not answering, so this page may be out of date.
organiser = Organiser
sign-in = Sign in
sign-out = Sign out
token = Token
token-help = Open your group’s private link, or type its token. The organiser’s token is printed when the server first starts.
contest = Contest
contests = Contests
no-contest-yet = There is no contest yet. The organiser creates one.
group = Group
groups = Groups
group-count = { $count ->
    [one] { $count } group
   *[other] { $count } groups
  }
bot = Bot
game = Game
name = Name
deadline = Deadline
deadline-is = Deadline: { $time }
no-deadline = No deadline
all = All
filter = Filter
next-page = Next page
nothing-here = Nothing matches.
print = Print
save = Save
continue = Continue
leave = Leave
reset = Reset
back-to = Back to { $name }
language-python = Python
language-rust = Rust
language-c = C
language-other = Other WebAssembly

## Results

standings = Standings
cross-table = Cross-table
games = Games
forfeits = Forfeits
wins = Wins
losses = Losses
draws = Draws
short-wins = W
short-losses = L
short-draws = D
short-forfeits = F
projector = Projector
no-tournament-yet = No tournament yet
page-is-live = This page updates itself when one starts.
tournament-number = Tournament { $id }
all-tournaments = All tournaments
state-running = running
state-finished = finished
state-cancelled = cancelled
games-played = { $count ->
    [one] { $played } of { $count } game
   *[other] { $played } of { $count } games
  }
starting = A tournament is about to start, once the last hand-ins are checked.
trouble = The server failed, and will try again. No bot forfeits for it.
ask-organiser = If it lasts, tell the organiser.
not-latest = These are not the current results.
see-latest = See them
dispute-note = The games of { $bot } were played again; the others are those of tournament { $id }.
ranking = Groups are ranked by wins, then draws, then wins among the tied. A forfeit counts as a loss.
seed-is = Seed: { $seed }.
had-bye = had a bye
bye-rule = A bye counts as half a match won.
ratings = Ratings
interval = Rating, and its 95% interval
possible-places = Possible places
ratings-help = A rating estimates strength from every result: 200 Elo more means winning about three games in four. The dotted line is the mean. The possible places leave out only the groups that are clearly stronger or weaker.
close-places = { $count ->
    [one] Places { $first } and { $last } cannot be told apart.
   *[other] Places { $first } to { $last } are too close to call: none can be told apart from the next.
  }
underranked = Place { $place } is clearly stronger than the one above, despite its wins.
gauntlet-wins = Here one group plays more games than the others: compare ratings, not wins.
clear-places = Each group is clearly stronger than the next.
distinct-games = Distinct games: { $distinct } of { $games }.
try-openings = Repeats add no evidence; the organiser can set random opening moves.
incomplete = This tournament is not finished.
time-and-forfeits = Time used, and forfeits
no-replay = This match has no replay here.
mean-move = Mean move
replays-left-out = To keep this page small, some games have no replay: { $games }.
no-bot-yet = no bot
cross-table-help = Each cell gives the wins and losses of the row’s group, and opens that match. A star means that it forfeited.
versus = { $first } against { $second }
against = against
opponent = Opponent
player = Player { $seat }
result = Result
replay = Replay
game-number = Game { $id }
game-against = Game { $id }, against { $opponent }

## The viewer

moves = Moves
moves-and-time = Moves and their time
winner-is = { $name } wins
a-draw = A draw
both-forfeit = Both forfeit
start-position = The start
played = { $number }. { $name } plays { $move }
forfeits-here = { $name } forfeits here:
autoplay = Play
pause = Pause
step-first = Start
step-back = Previous move
step-forward = Next move
step-last = End
viewer-keys = Keys: ← and → to step, Home, End, and Space to play. The page’s address links to the move shown.
review = Review the moves
review-key = ?? marks a move that threw away a win or a draw for certain.
threw-win = This throws away a win, which { $better } would have kept.
threw-draw = This throws away a draw, which { $better } would have kept.
exact-win = Exact: with perfect play, this player wins.
exact-draw = Exact: with perfect play, it is a draw.
exact-loss = Exact: against perfect play, this player loses.
estimate = Estimate at depth { $depth }: a lead of { $lead }.
estimate-better = With { $better }, it would be { $lead }.
colours = Board colours
colour-ground = Board
colour-cell = Cells
colour-first = Player 1
colour-second = Player 2

## Forfeit logs

kind = Kind
kind-crash = crash
kind-timeout = timeout
kind-illegal-move = illegal move
kind-memory = out of memory
kind-invalid-bot = cannot start
also-in-games = { $count ->
    [one] And in { $count } other game
   *[other] And in { $count } other games
  }
why-forfeit = Why { $name } forfeited
logs-are-private = A forfeit’s full log is shown only to its group and the organiser.
hint = Hint:
not-reproducible = Real time decided this, so it may not happen again.
test-forgets = The bot remembered earlier games. A test starts with no memory, so it may pass.
backtrace = Where it happened
output = What the bot printed
board = Board
moment = Moment
moment-is = { $count ->
    [one] as player { $seat }, after { $count } move
   *[other] as player { $seat }, after { $count } moves
  }
legal-moves = Legal moves
time-used = Time used
memory = Memory
download-test = Download as a test
test-help = It replays this moment on your computer. Its first lines say how to run it.

## What Python's exceptions mean, where the arena gives no hint of its own

meaning-IndexError = An index is outside its list, or the list is empty.
meaning-KeyError = That key is not in the dictionary.
meaning-NameError = That name is not defined. Look for a typo, or a missing import.
meaning-UnboundLocalError = A variable is read before it is given a value, perhaps because no “if” was true.
meaning-TypeError = A value has the wrong type, or a function got the wrong number of arguments.
meaning-ValueError = A function got a value that it cannot use, such as an empty list.
meaning-AttributeError = The object has nothing of that name. Check its spelling, and the object’s type.
meaning-ZeroDivisionError = The code divides by zero.
meaning-AssertionError = One of the bot’s own “assert” lines is false.
meaning-ImportError = The module has nothing of that name, or two files import each other.
meaning-SyntaxError = Python cannot read this line. Look for a missing colon, bracket or quote, here or just above.
meaning-IndentationError = This line is not indented as Python expects.
meaning-TabError = The file mixes tabs and spaces. Indent with spaces alone.

## Playing a bot

play = Play
play-a-bot = Play against a bot
reference-opponents = Reference opponents
random-opponent = Random
greedy-opponent = Greedy
searching-opponent = Alpha-beta, depth { $depth }
learning-opponent = Learner
you-passed = You had no move, so you passed.
you = You
you-play = You play
seat-first = first
seat-second = second
start-game = Start the game
open-games = Open games
running-score = Won { $wins } · Lost { $losses } · Drawn { $draws }
bot-played = The bot’s move: { $move }.
phase-yours = Your move.
phase-thinking = The bot is thinking…
phase-won = You win!
phase-lost = You lose.
phase-drawn = It is a draw.
phase-broken = The server failed. Leave, and start another game.
play-again = Play again

## Rules

rules = Rules
rules-of = Rules of { $name }
rules-and-limits = Rules and limits
the-tournament = The tournament
rules-function = Each group writes one function, which gets the board and its player’s number, and returns a move:
rules-schedule = { $count ->
    [one] A match is { $count } game.
   *[other] A match is { $count } games, and the groups take turns to start.
  }
rules-openings = { $count ->
    [one] Each game starts with { $count } random move. Each opening is played from both sides.
   *[other] Each game starts with { $count } random moves. Each opening is played from both sides.
  }
rules-learning = A bot keeps its memory through a match, until it forfeits. After each game, the arena calls this function, if the bot has it:
pairing-round-robin = Each group meets every other.
pairing-gauntlet = The roster’s first group meets each of the others.
pairing-swiss = In each round, groups with like scores meet, and never twice.
rules-listed = Games start from openings that the organiser chose. Each is played from both sides.
rules-forfeit = A bot loses the game by forfeit if it crashes, plays an illegal move, or passes its time or memory limit. A group with no bot forfeits all its games.
rules-fuel = A bot’s clock counts the work that it does, so a busy server changes no result. A bot has no network, and sees only its own files.
rules-no-fuel = A bot’s clock counts the server’s processor time. A bot has no network, and sees only its own files.
rules-versions = Every hand-in is kept. The latest accepted one plays, unless the group chooses another. A hand-in is on time if its last byte arrives by the deadline.
starts-at-deadline = The tournament starts at the deadline, or at the end of the last extension.
limits = Limits
move-time = Time for a move
real-time = Real-time guard
for-python = { $time } for Python
python-runtime = Python runtime
generation-1 = Generation 1: Python 3.14, with an imitation of part of numpy. A second on the clock buys a third of what it does on your computer, or less.
generation-2 = Generation 2: Python 3.14, with real numpy. A second on the clock buys about what it does on a recent computer.
python-is-outdated = This contest’s Python bots play on an older runtime, with a less generous clock and no real numpy.
upgrade-python = Move to the new runtime
upgrade-python-help = Every Python hand-in is checked again, and later games may have other results. Tournaments that have begun keep their runtime. This cannot be undone.
python-has-changed = That tournament was played on the older Python runtime, and this group’s bot is now on the new one. Run a new tournament instead.
compile-time = Time to compile
compile-memory = Memory to compile
languages = Accepted languages
check = Time for a check
limit-versions = { $limit } a group, of up to { $size }; { $waiting } waiting at once
limit-practices = { $limit } games a group, of up to { $minutes } min
limit-open-games = { $limit } a group, closed after { $minutes } min with no move

## A group's pages

our-bot = Our bot
extended = extended
version-plays = Version { $version } will play in the next tournament.
no-version-plays = The group has no accepted bot yet, so it would forfeit every game.
hand-in = Hand in
hand-in-bot = Hand in your bot
hand-in-for = Hand in for this group
drop-here = Drop your file here
drop-help = A .py, .zip or .wasm file of up to { $size }. If your bot has several files, drop them together.
closed = The deadline has passed.
getting-started = Getting started
starter-help = The starter project has the files to begin with, and says what to do.
starter-in = { $language } starter
practice = Practice
practise = Practise
bot-plays = The bot plays
practice-games = Practice games
practice-playing = The game is being played. It will show here.
practice-stopped = The game was stopped after { $limit } minutes. That is no forfeit.
practised-playing = playing
practised-won = won
practised-lost = lost
practised-drawn = drawn
practised-forfeited = forfeit
practised-stopped = stopped
versions = Versions
version-number = Version { $version }
by-organiser = by the organiser
plays = Plays
choose = Play this version
follow-latest = Always play the latest accepted
status-checking = checking
status-ready = accepted
status-forfeits = accepted, but forfeits
status-unproven = unproven
status-rejected = rejected
verdict-checking = Your file is saved, and is being checked.
verdict-ready = The bot played whole games from both seats, with no forfeit.
verdict-forfeits = The bot starts, so it is accepted. But it forfeited in its check, and will lose games that way.
verdict-unproven = The bot is accepted, but its check ended before it had played all its games. It may only be slow, or it may be in an endless loop.
verdict-rejected = This bot cannot start, so it is rejected.
own-rules-differ = The bot’s own awale.py differs from the referee, so it may choose bad or illegal moves.
which-function = Which function should play?
which-function-help = These functions take a board and a player. Choose yours: the same file is then handed in again, as a new version.
absent-modules = Absent modules
absent-modules-help = The arena lets you import these, but does not have them. A progress bar, a colour or a limit does nothing. Any other use is an error.
bad-function = That is not the name of a Python function. Write it as in “choose”, or “bot.py:choose”.
trials = What was tried
trial-ok = ok
trial-forfeit = forfeit
trial-no-time = not tried
check-cut-short = The check stopped before some trials ended. Nothing is known about those.
files-taken = Files taken
files-skipped = Files skipped
slowest-move = Slowest move

## The organiser's pages

readiness = Readiness
last-extension = The last extension is that of { $name }, until { $time }.
groups-with-bot = groups have a bot that starts
games-to-play = games to play
estimated-time = estimated time
about-s = { $count } s
about-min = { $count } min
about-days = { $count } days
about-h = { $count } h
start-tournament = Start the tournament
run-again = Run the tournament again
start-help = The same seed and bots give the same games. Earlier tournaments are kept.
start-at-once = Start without them
is-running = The tournament is running.
watch = Watch it
cancel-tournament = Cancel the tournament
seed = Seed
seed-help = A tournament shows its seed. If you run a trial first, leave this blank, or bots could be tuned to it.
random = random
to-know = What to know
nothing-handed-in = Nothing was handed in.
no-group-yet = There is no group yet. Add some below.
add-groups = Add groups
roster-paste = Paste the roster
roster-upload = Or upload it as CSV
roster-example = group,name,email
roster-help = One student a row, under a header with a “group” column. “name” and “email” are optional. Cells copied from a spreadsheet work.
hand-ins = Hand-ins
download-all = Download all versions
download-playing = Only those that play
private-links = Private links
link = Link
download-csv = Download as CSV
shown-once = Print or download these now: the server keeps no copy. If they are lost, the Readiness page makes new ones, for one group or for all.
new-links = Make new links for all
new-links-help = Every group’s present link will stop working.
access = Access
access-help = The group’s present link will stop working.
new-link = Make a new link
revoke = Revoke
revoked = revoked
remove-group = Remove the group
extension = Extension
extension-help = For this group alone. Leave it blank to remove an extension.
dispute = Dispute
dispute-help = Plays this group’s games again, with the version that plays for it now. The result is a new tournament, and the old one is kept.
reason = Reason
replay-games = Replay this group’s games
settings = Settings
new-contest = New contest
create-contest = Create the contest
time-zone = Time zone
start-at-deadline = Start the tournament at the deadline
games-per-pair = Games for each pair
python-starter = Python starter
starter-full = Full: the rules, and a bot that plays
starter-skeleton = Skeleton, for Awalé: the functions are left to write
openings = Random opening moves
openings-help = With 0, two bots with no randomness play the same two games over again.
learning-on = Learning: a bot keeps its memory through a match
who-meets = Who meets whom
schedule-round-robin = Round robin: every pair
schedule-gauntlet = Gauntlet: the first group against the rest
schedule-swiss = Swiss: a few rounds, for large classes
rounds = Swiss rounds, if not the usual number
opening-lines = Your own openings, one a line, in place of random ones
grades = Grades
gradebook = Gradebook
gradebook-help = One row a student. Each bot also meets the reference opponents that you tick.
prepare-gradebook = Prepare the gradebook
for-excel = Download for Excel
plain-csv = Plain CSV
report = Report
report-help = One page to post on a course site, with results and replays. It works offline, and names no student.
with-output = Include the bots’ tracebacks and output
download-report = Download the report
advanced = Advanced
real-time-help = Stops a bot that is far slower than its clock says. If blank: five times the time for a move, or 200 times for Python, and at least 10 s.
fuel-on = Count time as work done, so that results are the same on any machine
copy-contest = Copy the contest
copy-help = The copy has the same rules, but no group, deadline or seed.
erase-contest = Erase the contest
type-name = Type “{ $name }” to confirm
erase-help = Its names, emails, hand-ins and games are erased for good.

## The student's guide

guide = Guide
follow-the-guide = Step-by-step guide
guide-title = From your link to a better bot
guide-lede = Six steps, to do in order.
guide-link = Open your link
guide-link-text = Your teacher gave your group a private link. Open it: you are then signed in, and the “Our bot” tab is your group’s page. Share the link with your group alone, since anyone who has it can hand in for you.
guide-starter = Get the starter project
guide-starter-text = Download it, and unzip it. Your work is one function, `ia`. It gets the board and your player’s number, and returns your move. `README.md` says which file holds it.
guide-tester = In Python, `ia1.py` already plays. To try it, open a terminal in the project’s folder and type:
guide-skeleton = In Python, first write the functions of `awale.py`, then `ia` in `ia0.py`. To test them, open a terminal in the project’s folder and type:
guide-tester-result = The tester names the file that it tries, and plays four games. If all is well, its last line starts with “No forfeit”. If `python` is not found, try `python3` or `py`.
guide-hand-in = Hand in
guide-hand-in-text = On your group’s page, drop your file. If your bot has several files, drop them together. The server then plays it, and gives one of four verdicts.
explain-ready = It played whole games from both seats, with no forfeit.
explain-unproven = The check ended before the bot did. It is slow, or it is in an endless loop. The page shows the line where it was, and the server goes on checking it.
explain-forfeits = It will play, but it has a bug that loses games. Go to step 4.
explain-rejected = It cannot start, often because of a syntax error. Your previous version still plays.
guide-which-file = Read “File that plays” too. If it is not the file that you meant, choose another on the same page.
guide-forfeit = Read a forfeit
guide-forfeit-text = A bot forfeits a game when it crashes, plays an illegal move, or passes its limit of time or memory. The verdict’s page, and after a tournament the “Forfeits” tab, give the reason, the board and the line.
guide-example = Here is one for a bot that ran out of time:
guide-example-read = Read it from the bottom. The bot was on line 6, in `choisir`, which `ia` had called on line 12. Line 6 is in a loop, and computes `trou - 1` without keeping it, so the loop never ends. It should be `trou = trou - 1`.
guide-download-test = “Download as a test” gives you the same moment on your own computer. Run that test, mend your bot until it passes, and hand in again.
guide-watch = Watch your bot think
guide-watch-text = Print what you want to know inside `ia`, hand in, and press “Practise” on your group’s page. As you step through the game, each move shows what your bot printed while it chose it. Only your group and the organiser can read that.
guide-better = Make it better
guide-better-text = A bot gets stronger by looking ahead: for each of your moves, try each of your opponent’s answers, and suppose that they choose the worst one for you.
guide-two-moves = This bot looks two moves ahead. `note` gives your lead after the opponent’s best answer. To look further, make `note` call itself: that is called minimax.
guide-time = Each further move multiplies the time, and you have { $time } a move. Your group’s page shows how much of it your slowest move took. For Python, “Where the time goes” shows which function to speed up first.
guide-versions = Practise against stronger and stronger opponents, from both seats. Every version is kept, so if a new one is worse, make an older one play again.

## Checks, output and profiles

still-starting = The bot was still starting when its check ended. It will be accepted only once it has been seen to start.
long-check-waits = The server will go on checking it in the background.
long-check-progress = The server goes on checking it in the background, under the real limits. Trials ended: { $ended } of { $trials }. Moves played: { $count }.
trial-cut-off = cut off
cut-off-move = A move was cut off
cut-off-start = Its start was cut off
cut-off-after = When the check ended, the bot had been at it for { $time }, on its own clock.
cut-off-hint = If you expected this move to be quick, look for a loop that never ends at this line.
where-it-was = Where the bot was
file-that-plays = File that plays
starter-plays = { $file } is the starter project’s bot, unchanged.
several-could-play = Several files could play, and { $file } was taken.
choose-the-file = Choose the file
which-file = Should another file play?
which-file-help = Each of these has an “ia” too. If you choose one, the same files are handed in again, as a new version.
your-awale = Your awale.py
own-rules-fail = This file did not pass its comparison with the referee:
own-rules-agree = Each function agreed with the referee on every call that was tried.
function-right = right
function-wrong = wrong
first-wrong-call = First wrong call
call-gives = It gives
call-expected = Expected
move-number = Move { $number }
printed-during-move = Printed during this move
slowest-unknown = not known: a move was cut off after { $time }, and the limit is { $limit }
share-of-limit = { $time }, which is { $share } of the limit of { $limit }
percent = { $count }%
under-one-percent = under 1%
where-time-goes = Where the time goes
profile-source = Measured during this version’s check, on the bot’s clock. Moves finished: { $count }.
function = Function
own-time = In its own lines
total-time = With its calls
library = library
no-profile = There is nothing to show. This needs a Python bot whose moves take long enough to be sampled. If this version is older than this page, hand it in again.
profile-help = Speed up the first function first, or call it less often. The figures come from samples, so small ones are rough.

## Time limits, repeats and the estimate

game-time = Time for a game
game-time-help = For each bot; blank for no limit
rules-game-time = All of a bot’s moves in one game also share a limit. `time_left()` gives what is left for the move, or for the game if that is less.
rules-repeats = If neither bot uses randomness or the date, a game with the same start would go the same way. It is then played once, and counted each time.
play-repeats = Play even the games that provably repeat
repeat-of = a repeat of game { $id }
saving-checks-again = If you change the game, a limit, learning or the languages, every hand-in is checked again.
from-to = { $low } to { $high }
tournament-cost = How long the tournament takes
estimate-source = The estimate comes from each bot’s moves in its check.
most-time-goes-to = The most time goes to
counted-at-limit = Bots whose check cut off a long move: { $count }. Such a move counts for the whole limit, until the longer check has timed it.
expected = Expected
at-the-longest = At the longest
bots-over-limit = Bots now over the limit
present-limits = (now)
cost-help = “At the longest” supposes that every bot uses all its time, that no game repeats, and that each bot has { $count } moves a game, as in the longest of some random games. A bot over a limit forfeits, unless it watches its clock. Limits are changed in:

## Refusals. Each key is an error code of the API, and never changes.

refused = That did not work
server-fault = The server failed. Try again; if it lasts, the organiser will find the cause in its log.
bad-request = The request is malformed: { $detail }
not-found = There is nothing at this address.
sign-in-first = Sign in first, with your private link or token.
bad-token = This token is wrong, or was revoked. Ask the organiser for a new one.
organiser-only = Only the organiser may do this.
another-group = This belongs to another group.
another-player = This is someone else’s game.
cross-site = This request did not come from this site’s own pages, so it was refused.
too-large = That is over the size limit of { $limit }.
cut-short = The upload was cut short, and nothing was kept. Try again.
too-many-watchers = Too many pages are watching this server. Try again later.
no-contest = There is no contest named “{ $name }”.
no-tournament = There is no tournament { $id } here.
no-game = There is no finished game { $id }.
no-bot = This tournament has no bot named “{ $name }”.
no-forfeit = There is no forfeit here.
no-starter = This contest has no starter in that language.
bad-kind = The kinds of forfeit are: { $kinds }.
bad-contest-name = A contest’s name has 1 to { $limit } characters, with no slash.
contest-exists = A contest is already named “{ $name }”.
name-differs = That is not the contest’s name, so nothing was erased.
bad-field = { $field }: “{ $text }” is not valid; { $why }.
bad-game-count = Each pair plays 1 to { $limit } games.
bad-openings = An opening has at most { $limit } moves, and must be shorter than this game usually lasts.
bad-schedule = The schedules are round-robin, gauntlet and swiss, with at least one round.
bad-opening-lines = Openings, { $why }.
swiss-dispute = Swiss pairings follow from the results, so one group’s games cannot be played again alone. Run the tournament again.
no-grades-yet = Only a finished tournament has a gradebook.
ladder-playing = The games against the reference opponents are being played.
too-many-reviews = { $limit } reviews are waiting already. Try again in a moment.
bad-seed = A seed is a whole number from 0 to { $limit }.
no-language = Accept at least one language.
game-is-fixed = The game cannot change once the contest has groups.
bad-deadline = “{ $text }” is not a date. Write it as 2027-01-15 18:00.
unclear-deadline = The clocks of { $zone } change at “{ $text }”, so that time comes twice or never. Choose another.
bad-time-zone = “{ $text }” is not a time zone. Write it as Europe/Paris.
not-an-extension = An extension must end after the contest’s deadline.
too-many-groups = A contest has at most { $limit } groups.
group-exists = Roster, line { $line }: the contest already has a group “{ $name }”. No group was added.
group-has-history = This group has handed in or played, so it stays. You can revoke its token.
two-rosters = Paste the roster or upload it, but not both.
roster-is-workbook = This roster is a spreadsheet’s own file. Save it as CSV first.
roster-no-header = The roster has no header with a “group” or “groupe” column in its first 50 lines.
roster-empty = Roster, line { $line }: no group follows this header.
roster-column-twice = Roster, line { $line }: column { $column } has the same role as an earlier one. Remove or rename one of them.
roster-no-group = Roster, line { $line }: this row has no group. Write the group on every row.
roster-spelling = Roster, line { $line }: is “{ $name }” the “{ $other }” of line { $earlier }? Spell them alike, or name them apart.
roster-two-groups = Roster, line { $line }: { $email } is already in another group, on line { $earlier }.
roster-extra-cells = Roster, line { $line }: this row has more cells than the header. Put quotes around a name that holds the separator.
roster-other-separator = Roster, line { $line }: this row does not use the header’s separator.
roster-open-quote = Roster, line { $line }: a quote is opened and never closed.
roster-line-break = Roster, line { $line }: a cell has several lines. Write one student a row.
roster-odd-character = Roster, line { $line }: a cell holds a control or damaged character.
roster-long-cell = Roster, line { $line }: a cell has more than 120 characters.
roster-bad-email = Roster, line { $line }: the email has no “@”. The columns may have slipped.
no-file = Choose a file first.
same-file-twice = Two of these files have the same name.
bad-file-name = A file’s name has 1 to { $limit } bytes, with no control character.
too-late = The deadline has passed: it was { $deadline }. The organiser can extend it.
too-many-submissions = The group has used its { $limit } hand-ins. The organiser can still hand in for it.
too-many-unchecked = { $limit } of the group’s hand-ins are still being checked. Wait for a verdict.
too-many-practices = The group has used its { $limit } practice games.
too-many-unplayed = { $limit } of the group’s practice games are not over yet. Wait for one to end.
no-accepted-version = That needs an accepted version of the bot.
bad-opponent = The opponents are ref:random, ref:greedy, ref:learner, ref:minimax:1 to { $minimax }, ref:alphabeta:1 to { $alphabeta }, and ref:mcts:1 to { $mcts }.
bad-seat = The seats are 1 and 2.
too-few-groups = A tournament needs at least two groups.
already-running = Tournament { $id } is still running. Wait for it, or cancel it.
nothing-running = No tournament is running.
not-in-tournament = This group was not in that tournament.
not-finished = Only a finished tournament’s games can be played again, and not while another is starting.
already-replaced = Tournament { $id } has already corrected that one. Dispute it instead, so that its correction is kept.
still-checking = One of this group’s hand-ins is still being checked. Wait for its verdict.
bad-reason = Give a reason, of at most { $limit } characters.
bot-not-public = A group can play its own bot, and the bots of the latest finished tournament.
too-many-open-games = You have { $limit } games open, which is the limit. Leave one first.
server-full-of-games = The server has { $limit } games open, which is its limit. Try again in a few minutes.
table-closed = This game is closed. Start another from the contest’s Play page.
not-your-turn = It is not your turn, or this page is out of date.
illegal-move = { $number } is not a legal move here.
game-not-over = This game is not over yet.
sampling-opponent = Monte Carlo, { $count } playouts
opponent-would-peek = This game has secrets, which a searching opponent would see. Choose ref:random.
own-game = Or a game of your own
own-game-help = The .wasm file that “tournoi build” made of it. A mended version may replace it later.
bad-plugin = This game cannot be used, and “tournoi check” says more: { $why }
no-plugin = No game with that digest was uploaded.
no-review = The moves of this game cannot be judged. That needs a game with no dice and no secret.
state-stopped = stopped
is-stopped = This tournament stopped, so its standings are incomplete. No bot forfeits for it.
workers = Workers
workers-help = The machines that play tournaments, for all contests. “tournoi worker” adds one.
nats-down = NATS cannot be used at the moment, and the server keeps trying.
games-at-once = games at once
games-left = games in the queue
time-left = left, at this pace
machine = Machine
worker-state = State
games-done = Games played
worker-playing = playing
worker-idle = idle
worker-draining = finishing
worker-refusing = another version
playing-since = Game { $id }: { $time }
no-worker = No worker is connected, so no tournament can advance.
set-aside = Games set aside
try-them-again = Try them again
nothing-stopped = The latest tournament is not stopped.
openings-would-tell = A game with secrets cannot have both openings and learning.
