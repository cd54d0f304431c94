league = League
league-and-challenges = League and challenges
league-on = Run a league: match and rate each group’s bot as hand-ins come
pause-the-league = Pause the league
resume-the-league = Resume the league
turn-league-on = Turn the league on
keep-league-private = Keep the league’s table for the staff
league-move-time = Time for a move in the league
league-move-time-help = If blank, the tournament’s
league-freeze = Freeze the public table on
freeze-the-table = Freeze the public table
thaw-the-table = Unfreeze the table
hide-the-table = Make the table private
publish-the-table = Make the table public
league-time-is-longer = The league’s move time cannot be longer than the contest’s, which is { $time }.
league-is-off = This contest’s league is off. The organiser turns it on from the League page, or with `contest set --league`.
league-is-private = The league’s table is private. Each group still sees its own games, forfeits and next boss on its page.
league-only-for-staff = The table is private: only the staff see it.
league-frozen = The table has been frozen since { $time }. Games go on, but ratings and places are shown as they were then.
league-frozen-for-others = You see the present table. Students see it as it was on { $time }.
league-has-less-time = In the league, and against bosses, a move may take { $league }. In the tournament it may take { $tournament }.
league-trouble = Some games could not be played, and no bot forfeits for it: { $why }
league-state-off = off
league-state-paused = paused
league-state-giving-way = waiting
league-state-playing = playing
league-state-resting = at rest
league-doing-off = The league is off, so no game is played.
league-doing-paused = The league is paused. New versions will play once it resumes.
league-doing-giving-way = A tournament is being played. The league goes on after it.
league-doing-playing = Games are being played, so ratings may still move.
league-doing-resting = More games would say little. The next hand-in wakes the league.
league-is-empty = Nobody is rated yet. It takes two bots.
groups-unrated = { $count ->
    [one] One group has
    *[other] { $count } groups have
    } no rating yet, for lack of a bot or of a first game.
league-help = A rating estimates the strength of the version that plays: 200 Elo more means winning about three games in four. Two groups whose intervals overlap may be in either order.
rules-league = A league plays each group’s bot against others, with nobody asking. A new version plays first. Its rating, its games and any forfeit then show on the group’s page.
verify-the-league = To verify its games, in the server’s folder:
see-the-league = See the league
in-the-league = In the league
whole-table = The whole table
league-place = Place { $rank }
game-count = { $count } { $count ->
    [one] game
    *[other] games
    }
not-rated-yet = There is no rating yet. It comes after a bot’s first games.
no-rating-to-show = There is no rating to show: the group has not played yet, or the table is private.
not-in-the-league = the league’s table has no { $name }
rating-by-version = Rating, by version:
recent-league-games = Recent league games
forfeits-in-the-league = { $name } has forfeited in the league.
see-why = See why
season-league = League
season-challenges = Challenge
overview-league = Its league is on, with { $time } a move.

# Bosses

boss = Boss
bosses = Bosses
best-boss = Best boss beaten
bosses-help = The first boss is rated 0. To beat a boss, a version must win more games than it loses in its one match of { $games } games against it.
no-boss-yet = There is no boss yet. Bosses are opponents that each group tries to beat, one after the other. Add the easiest first.
add-boss = Add a boss
or-your-own-bot = Or a bot of your own
boss-source-is-private = Only the staff see its source and its output.
boss-level = Place in the ladder
boss-blocks-the-ladder = It cannot play, so no group can get past it.
remove-boss-help = Remove { $name }? Wins against it will no longer count.
best-boss-is = Best boss beaten: { $boss }.
next-boss-is = Next boss to beat: { $boss }.
next-boss-held = Next boss to beat: { $boss }. This version won { $wins } and lost { $losses } against it. The next version will try again.
every-boss-is-beaten = No boss is left.
is-boss-number = boss { $level }
has-beaten = has beaten { $boss }
boss-name-is-taken = A group or a boss is already named { $name }. Choose another name.
too-many-bosses = A contest has at most { $limit } bosses.
bad-boss-level = A new boss’s place is from 1 to { $limit }.
boss-needs-one-bot = A boss is either a reference opponent or a file. Give one of the two.
not-a-boss = That boss is not on this contest’s ladder.
no-such-boss = no boss is named { $name }; `contest bosses` lists them
boss-is-rejected = this boss cannot play, so no group can get past it; mend it or remove it: { $url }
boss-forfeits = this boss forfeited in its check, and each forfeit is a win for a group: { $url }
bosses-need-the-league = the league is off, so nobody meets the bosses; turn it on with `contest set --league`
changed-boss-added = Added the boss { $name }, in place { $level }.
changed-boss-removed = Removed the boss { $name }.
formula-needs-bosses = The formula uses `boss` or `bosses`, which only a server’s contest with bosses has.
bosses-still-to-meet = { $count ->
    [one] One group has yet to meet its
    *[other] { $count } groups have yet to meet their
    } next boss, so marks may still rise. Let the league play until it is at rest.

# Challenges

challenge = Challenge
challenges = Challenges
allow-group-challenges = Let groups challenge each other
challenge-with = Our bot
challenge-whom = Whom to challenge
our-versions = Our versions
other-groups = Other groups
send-challenge = Challenge
challenge-help = A challenge is { $games } games, and changes no rating. Against one of your own versions, it goes on until it can tell whether the first is stronger.
challenges-left = You have { $count } left, of { $limit } in any 24 hours.
limit-challenges = { $limit } for each group in any 24 hours, each stopped after { $minutes } minutes
guide-challenge = To know whether a new version is really better, challenge your older one from your page.
challenge-is-unrated = It changes no rating.
challenge-is-playing = { $a } is playing { $b }.
challenge-was-won = { $a } beat { $b }: { $results }.
challenge-was-lost = { $a } lost to { $b }: { $results }.
challenge-was-level = { $a } drew with { $b }: { $results }.
challenge-too-long = { $a } against { $b } was stopped after { $minutes } minutes, which is no forfeit. Until then, { $results }.
challenge-failed = The server could not finish { $a } against { $b }, which is no forfeit. Until then, { $results }.
duel-help = The test errs about once in 20, and stops at { $limit } games at most.
games-of = The games of { $name }
no-challenge-yet = There is no challenge yet. Name an opponent: `tournoi challenge ref:greedy`.
challenge-own-group = To play against your own group, name one of its versions, such as v1.
challenge-same-version = Version { $version } cannot challenge itself. Choose another of your versions.
version-cannot-play = Your group has no accepted version { $version }.
opponent-has-no-bot = { $name } has no bot that can play yet.
no-group-challenges = The organiser has turned off challenges between groups. You can challenge a boss, a reference opponent or one of your own versions.
nobody-to-challenge = No group or boss is named “{ $name }”. You can also name a reference opponent, such as ref:greedy, or one of your versions, such as v1.
too-many-challenges = A group may ask for { $limit } challenges in any 24 hours. Try again later.
too-many-unplayed-challenges = Your group has { $limit } challenges waiting already. Wait for one to end.
bosses-have-less-time = Matches against bosses have the league’s shorter time for a move. A bot or a boss that needs more forfeits them.
