/* Looks a fixed number of moves ahead, and skips the lines that cannot matter. */
#include <string.h>

#include "tournoi.h"

#define DEPTH 7
#define INFINITE 1000

static int row_seeds(const int *board, int player) {
    int seeds = 0;
    for (int pit = 1; pit <= 6; pit++) seeds += board[7 * (player - 1) + pit];
    return seeds;
}

static void play(int *board, int player, int pit) {
    int store = 7 * player, at = store - 7 + pit, seeds = board[at];
    board[at] = 0;
    while (seeds > 0) {
        at = at % 14 + 1;
        if (at != 21 - store) {
            board[at]++;
            seeds--;
        }
    }
    if (store - 7 < at && at < store && board[at] == 1) {
        board[store] += board[14 - at];
        board[14 - at] = 0;
    }
}

/* The lead that `player` can force. The move that gives it goes to `best`. */
static int value(const int *board, int player, int depth, int alpha, int beta, int *best) {
    int lead = board[7 * player] - board[21 - 7 * player];
    int own = row_seeds(board, player), other = row_seeds(board, 3 - player);
    if (own == 0 || other == 0) return lead + own - other;
    if (depth == 0) return lead;

    for (int pit = 1; pit <= 6 && alpha < beta; pit++) {
        if (board[7 * (player - 1) + pit] == 0) continue;
        int next[15], reply;
        memcpy(next, board, sizeof next);
        play(next, player, pit);
        lead = -value(next, 3 - player, depth - 1, -beta, -alpha, &reply);
        if (lead > alpha) {
            alpha = lead;
            *best = pit;
        }
    }
    return alpha;
}

int ia(const int *board, int player) {
    int best = 0;
    value(board, player, DEPTH, -INFINITE, INFINITE, &best);
    return best;
}
