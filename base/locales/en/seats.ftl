# Games of more than two seats.

seats-fixed = { $game } takes { $seats } seats, not { $asked }
seats-out-of-range = { $game } takes from { $fewest } to { $most } seats, not { $asked }
schedule-needs-two-seats = the { $schedule } schedule is for games of two, and this one has { $seats } seats; use round-robin
tables-have-no-rounds = with more than two seats there are no rounds; reveal the places one by one
ending-all-forfeit = Every bot forfeits.
seats-a-game = Bots in each game (blank for the game’s usual number)
games-are-deals = With more than two seats, this is the number of deals that each bot plays.
mean-place = Mean place
tables-ranking = Bots are ranked by wins, then by mean place. A win is a first place, and a draw is a shared one.
tables-each-bot = Each bot plays { $games } games: { $count ->
    [one] one deal
   *[other] { $count } deals
} from each of the { $seats } seats.
tables-even = Any two bots play { $games } games together.
tables-uneven = Two bots play from { $fewest } to { $most } games together.
tables-fillers = { $count ->
    [one] One random player makes up the table. It is not ranked.
   *[other] { $count } random players make up the table. They are not ranked.
}
tables-stand-in = A bot that forfeits is last. The game goes on, and a stand-in plays random legal moves in its seat.
tables-ahead = Here, to win against a bot is to finish ahead of it.
rules-tables = Each game has { $seats } seats. Each bot plays at least { $count ->
    [one] one deal
   *[other] { $count } deals
}, and a deal is played once from every seat.
short-mean-place = Pl.
bad-seat-of-table = The seats are numbered from 1 to { $seats }.
seat-later = in seat { $seat }
tables-head-to-head = Random players take the other seats, and the bot that finishes ahead of the other wins.
overview-tables = Contest { $name } ({ $game }): { $groups } { $groups ->
    [one] group
   *[other] groups
}, { $seats } seats, { $deals } { $deals ->
    [one] deal
   *[other] deals
} a bot, { $limits }. Deadline: { $deadline }.
guide-better-with-secrets = This game has secrets, so a bot cannot know what comes next. Give each legal move a score from what it can see, and play the best one. Then watch its games, and change the scores that lead it wrong.
replay-whole-tables = Each of its tables is played again, so the places of the other groups at those tables may change too.
