#include <stdlib.h>

#include "tournoi.h"

enum { MAX_MOVES = 10000 };

/* Chooses a legal move at random. Make it better! README.md says what the board holds. */
int ia(const int *board, int player) {
    (void)board, (void)player;
    int moves[MAX_MOVES];
    int count = tournoi_legal_moves(moves, MAX_MOVES);
    return moves[rand() % count];
}
