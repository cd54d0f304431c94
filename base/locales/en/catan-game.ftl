# Catan as a game. Its reasons for refusing a move are with the rules, in games/src/locales/.

catan-no-search = Catan cannot be searched or solved, because it has dice and secret cards
catan-no-such-seat = the players are 1 to { $seats }, not { $seat }
game-takes-no-openings = { $game } takes no openings, because each of its games starts on a board of its own
settler-plays-only-catan = ref:settler plays only catan, not { $game }
opponent-cannot-play-catan = { $opponent } cannot play catan, which hides information; use ref:settler or ref:random
ref-settler = ref:settler
settling-opponent = Settler
