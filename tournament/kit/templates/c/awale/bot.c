#include "tournoi.h"

/* Chooses the pit, from 1 to 6, with the most seeds. Make it better! */
int ia(const int *board, int player) {
    const int *pits = board + 7 * (player - 1);
    int moves[6];
    int count = tournoi_legal_moves(moves, 6);
    int best = moves[0];
    for (int i = 1; i < count; i++) {
        if (pits[moves[i]] > pits[best]) best = moves[i];
    }
    return best;
}
