# What the author of a game plugin is told.

cannot-be-a-game = { $file } cannot be a game: { $why }
plugin-name-unfit = its name must be a lower-case letter, then letters, digits and hyphens, { $limit } at most, as in connect-4
plugin-name-is-built-in = { $name } is the name of a built-in game, and bots could not tell them apart
plugin-seats-unfit = it has { $seats } seats, and this version plays games of 2
plugin-title-unfit = its title must be one line of 1 to { $limit } characters
plugin-rules-unfit = its rules must be a text of 1 to { $limit } bytes; in Python, that is the class's docstring

## What the referee was doing, and what it did wrong

referee-misdeed = while { $doing }, the referee of { $game } { $deed }
    { $scene }
while-starting = starting a game
while-reading-move = reading the move { $text }
while-writing-move = writing move { $number }
while-playing-move = playing move { $number }
while-giving-board = giving player { $seat } their board
while-saying-who-sees = saying who sees move { $number }
while-saying-why-illegal = saying why { $number } is illegal
while-drawing = drawing
while-making-picture = making a picture
while-looking-ahead = looking ahead
while-looking-along = looking ahead along the moves { $moves }
referee-exited = exited
referee-was-in = in { $call }
referee-gave-turn-to-nobody = gave the turn to player { $seat }, but the players are 1 and 2
referee-offered-no-move = offered player { $seat } no move, though the game has no result. End the game, or offer a pass
referee-offered-too-many = offered over { $limit } moves
referee-named-nobody-winner = named player { $seat } the winner, but the players are 1 and 2
referee-gave-wrong-scores = gave { $count } scores for 2 players
referee-gave-too-many-numbers = gave over { $limit } numbers
referee-wrote-too-much = wrote over { $limit } bytes
referee-never-ended = had not ended the game after { $limit } moves. Every game must end, however it is played
referee-did-not-repeat = gave another position for the same seed and moves
svg-too-large = wrote SVG that is over { $limit } bytes
svg-malformed = wrote SVG that is not well formed: { $why }
svg-wrong-start = wrote SVG that does not begin with <svg>
svg-wrong-end = wrote SVG that does not end with </svg>
svg-closes-unopened = wrote SVG that closes <{ $element }>, which is not open

## The position in which it happened

scene-heading = The position after { $count } { $count ->
    [one] move
    *[other] moves
    }:
scene-undrawable = (it cannot be drawn)
scene-command = See it with: { $command }
scene-last-moves = The game's seed is { $seed }, and its last moves were { $moves }.
scene-from-board = The board was { $board }, and the moves since { $moves }.

## The checks that every game must pass

checking-conformance = Checking the game
conformance-ok = ok
conformance-skipped = skipped
conformance-failed = FAILED
skipped-because = { $check }: { $why }
game-conforms = { $game } is ready for a tournament.
game-does-not-conform = { $game } failed { $count } { $count ->
    [one] check
    *[other] checks
    }.
conforms-ends = random games reach their end
conforms-repeats = the same seed and moves give the same game
conforms-notation = moves read back as they are written
conforms-explanations = illegal moves are explained
conforms-boards = boards read back as they are written
conforms-pictures = drawings and pictures can be shown
conforms-secrets = no drawing was seen to tell a secret
conforms-copies = a search can take its moves back
conforms-dice = a search cannot foresee the dice
not-set-up-from-board = it is not set up from a board, which only --board needs
game-hides-nothing = it hides nothing
game-has-no-dice = it has no dice
no-search-with-secrets = no search plays a game with secrets
over-before-first-move = the game is over before its first move
game-did-not-repeat = the same seed and moves gave another position the second time. Only `play` may change the position, and nothing may depend on the clock
move-is-written = move { $number } is written { $text }. { $problem }
notation-is-not-one-word = Write it as one word, with none of , ; ( ) [ ] # "
notation-is-another-number = Logs list moves by their numbers, so a notation that is a number must be the move's own
notation-reads-as-another = But `parse_move` reads that as move { $number }
notation-is-not-read = But `parse_move` does not read it: { $why }
why-illegal-is-silent = `why_illegal` says nothing about { $number }, which a bot may return
from-view-refuses = `from_view` refuses a board that `view` gave: { $why }
from-view-differs = `from_view` makes another position of { $board } than the one that `view` wrote so
drawing-is-empty = the drawing is empty, so a forfeit log would show no board
picture-loses-parts = pages show only plain shapes and text, and leave these out of the picture: { $parts }
deal-shows-secret = with the seeds { $first_seed } and { $second_seed }, player { $seat } starts with one board, but is shown more than it holds:

    { $first }

    { $second }
drawing-shows-secret = after the secret move { $number }, player { $seat }'s drawing tells more than their board does
copy-changed-original = playing on a copy changed the original. Keep the whole position in the object itself, and none of it in globals or class attributes
leads-not-opposite = the two leads must be opposites, but are { $leads }
copy-knows-the-dice = a copy rolls the same dice as the real game, so ref:mcts would know them. In Rust, write `reseed`. In Python, roll with the `random` module, in `play`
