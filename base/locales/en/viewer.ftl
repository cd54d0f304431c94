# Replays and a person's table, with any number of seats.

players = Players
place-ordinal = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
    *[other] { $place }th
    }
final-place = Place at the end
points-label = Points:
points-so-far = { $points } { $points ->
    [one] point
    *[other] points
    }
all-forfeit = All forfeit
stand-in = stand-in
stand-in-for = The stand-in for { $name }
stand-in-plays = a stand-in plays
stand-in-takes-over = { $name } forfeits ({ $kind }), and takes the last place. A stand-in plays random moves for it.
deed-plays = plays { $notation }
deed-in-secret = plays in secret
move-with-story = { $sentence }: { $story }
played-story = { $number }. { $name } { $story }
step-turn-back = Previous turn
step-turn-forward = Next turn
viewer-turn-keys = Shift with ← or →, or Page Up and Page Down, step by turn.
colour-third = Player 3
colour-fourth = Player 4
colour-fifth = Player 5
colour-sixth = Player 6

opponent-number = Bot { $number }
same-opponent = The same as the first
since-your-turn = Since your last turn, latest first
board-moves-as-buttons = The board’s moves, as buttons
hint-needs-two-seats = There are hints only in games of two seats.
nothing-fair-to-undo = There is no move to undo. Once a forfeit, dice or a secret may have been seen, a move stays.
table-wrong-bot-count = { $bots } bots were named, for { $others } other { $others ->
    [one] seat
    *[other] seats
    }; name one for each, or one for them all
terminal-does = { $name } { $deed }.
terminal-another-game-rotated = Another game, with everyone in the next seat? [Y/n]
your-side = Your side

# Catan's picture, moves and buttons.

catan-symbol-points = victory points
catan-symbol-resource-cards = resource cards in hand
catan-symbol-development-cards = development cards in hand
catan-symbol-army = knights played (ringed: largest army)
catan-symbol-road-length = road length (ringed: longest road)
catan-symbol-robber = robber
catan-card-name = { $card ->
    [knight] knight
    [point] victory point
    [roads] road building
    [plenty] year of plenty
    *[monopoly] monopoly
    }
catan-counted = { $count } { $resource }
catan-rolls = rolls { $sum }
catan-rolls-for-you = rolls { $sum } (you get { $cards })
catan-ends-turn = ends the turn
catan-buys = buys a development card
catan-buys-card = buys a development card ({ $card })
catan-plays-card = plays the { $card } card
catan-takes-monopoly = plays a monopoly, and takes { $cards }
catan-takes-plenty = plays year of plenty, and takes { $cards }
catan-discards = discards { $cards }
catan-steals = steals a card from player { $seat }
catan-steals-card = steals { $cards } from player { $seat }
catan-steals-from-you = steals { $cards } from you
catan-builds-settlement = builds a settlement
catan-builds-city = builds a city
catan-builds-road = builds a road
catan-robs = moves the robber to { $resource } { $sum }
catan-robs-desert = moves the robber to the desert
catan-trades = trades { $given } for { $got }
catan-takes-longest-road = { $deed }, and takes the longest road
catan-takes-largest-army = { $deed }, and takes the largest army
catan-task-settle = Place a settlement: click on a purple spot.
catan-task-road = Place a road: click on a purple spot.
catan-task-roll = Your turn: roll the dice.
catan-task-discard = A 7! Discard { $count } more { $count ->
    [one] card
    *[other] cards
    }.
catan-task-robber = Move the robber: click on a tile.
catan-task-steal = Steal a card: click on a ringed building.
catan-task-build = To build, click on a purple spot or ring.
catan-task-no-building = You have nothing to build for now.
catan-button-roll = Roll the dice
catan-button-end = End the turn
catan-button-buy = Buy a card
catan-button-card = Play: { $card }
catan-button-discard = { $resource } ({ $held })
catan-button-steal = Player { $seat } ({ $held } { $held ->
    [one] card
    *[other] cards
    })
catan-button-trade = Trade { $cards } for:
