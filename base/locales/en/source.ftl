source-code = Source code
see-the-line = See the line:
see-the-check = See its check
what-to-show = What to show
whole-source = The whole source
changes-from = What changed from version { $version }
show = Show
changes-key = Lines with a + are only in version { $new }. Lines with a - are only in version { $old }.
source-is-cut = This source is too long to be shown whole. Download the hand-in to read the rest.
no-difference = The source code of these two versions does not differ.
no-source = No source code was found in this version. A compiled bot has none, unless it is handed in with its source, in one zip.
no-such-version = This group has no version { $version }.

## Similar hand-ins

similar-hand-ins = Similar hand-ins
similar-is-a-hint = These are hints for you to read, and prove nothing. Honest groups can be close: they follow one course, and try the same ideas. No result or mark depends on this list.
similar-key = { $count ->
    [one] One hand-in was
    *[other] { $count } hand-ins were
    } compared. “Code” is how much of the shorter one’s Python is in the other, whatever its names, comments and order. “Moves” is how often both chose the same move on the same positions. The starter code, and what most of the class shares, count for nothing.
similar-waiting = { $count ->
    [one] One bot has
    *[other] { $count } bots have
    } yet to be asked for moves.
similar-top = Pairs
similar-seconds = Seconds for each bot’s moves
earlier-contest = Also compare with
no-earlier-contest = No other contest
earlier-is-the-same = The earlier contest must be another one.
same-code = Code
same-moves = Moves
of-positions = of { $count } positions
no-passage = No passage of any length matches.
similar-needs-two = It takes two hand-ins to make a pair.
similar-needs-a-class = name the hand-ins with --from DIR or --from ZIP, or a server with --server URL and --contest NAME
similar-leaves-out = { $bot } is not compared: { $why }
