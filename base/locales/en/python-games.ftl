build-needs-from-view = { $game } has dice, so students' bots cannot find their position by replaying its moves. To let them search, add `from_view(board, player)` to its class.
