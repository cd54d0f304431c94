# Plugins, checks and forfeits, for any number of seats.

seats-beyond-limits = a game has from 2 to { $limit } seats, not { $seats }
plugin-seats-disagree = it takes from { $fewest } to { $most } seats, which leaves out its usual number, { $usual }
referee-gave-turn-to-no-seat = gave the turn to player { $seat }, but the game has { $seats } players, numbered from 1
referee-named-no-seat-winner = named player { $seat } the winner, but the game has { $seats } players, numbered from 1
referee-miscounted-scores = gave { $count } { $count ->
    [one] score
    *[other] scores
    } for { $seats } players
with-so-many-seats = with { $seats } seats: { $problem }
game-conforms-with-seats = { $game } is ready for a tournament. Numbers of seats checked: { $seats }.

no-such-player = this game has { $seats } players, so there is no player { $seat }
copies-of-opponent = { $count } × { $opponent }
placed-by = place { $place } of { $seats }, { $score }
check-saw-table-games = it finished { $moves } { $moves ->
    [one] move
    *[other] moves
    }, and { $ended } of its { $games } games
stand-in-played-on = The bot took the last place. The game went on, and a stand-in played random legal moves in its seat.
position-places = in seat order, the places are { $places }

review-needs-two-seats = this game has { $seats } seats, and moves can be judged only with 2. With more, the best move depends on whom each player chooses to harm
depths-needs-two-seats = depths plays one search against another, so it needs a game of 2 seats, not { $seats }
similar-takes-contests-seats = --seats goes with --from. On a server, the contest gives the number of seats

label-in-notation = In notation
catan-board-of-other-table = this board is from a game of { $seats }; add --seats { $seats }
catan-board-has-no-move = this board is player { $seat }'s, who has no move on it
catan-board-of-one-seat = this board has only player { $seat }'s cards, so the game cannot go on from it; give --game-seed and --moves instead
