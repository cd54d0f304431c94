# Catan as a game. Its reasons for refusing a move are with the rules, in games/src/locales/.

catan-no-search = on ne peut ni explorer ni résoudre Catan, qui a des dés et des cartes secrètes
catan-no-such-seat = les joueurs vont de 1 à { $seats }, sans { $seat }
game-takes-no-openings = { $game } ne prend pas d’ouvertures, car chaque partie commence sur son propre plateau
settler-plays-only-catan = ref:settler ne joue qu’à catan, pas à { $game }
opponent-cannot-play-catan = { $opponent } ne peut pas jouer à catan, qui cache des informations ; prenez ref:settler ou ref:random
ref-settler = { settling-opponent }
settling-opponent = Colon
