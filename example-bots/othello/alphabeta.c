/* Alpha-beta on the difference in discs, with a plain array, for a board of any size. */
#include <string.h>

#include "tournoi.h"

enum { DEPTH = 4, MAX_SQUARES = 100, INFINITE = 1000 };

static int size;

/* Places a disc, and gives how many it turns over. With none, the move is illegal. */
static int place(int *board, int player, int square) {
    int turned = 0;
    if (board[square]) return 0;
    for (int direction = 0; direction < 9; direction++) {
        int right = direction % 3 - 1, down = direction / 3 - 1;
        int x = square % size + right, y = square / size + down, run = 0;
        for (; x >= 0 && x < size && y >= 0 && y < size; x += right, y += down, run++) {
            if (board[y * size + x] == 3 - player) continue;
            if (board[y * size + x] == player)
                for (; run > 0; run--, turned++) board[square + run * (down * size + right)] = player;
            break;
        }
    }
    if (turned) board[square] = player;
    return turned;
}

static int lead(const int *board, int player) {
    int total = 0;
    for (int square = 0; square < size * size; square++)
        total += (board[square] == player) - (board[square] == 3 - player);
    return total;
}

/* The lead that `player` can force. Their best move goes in `best`. */
static int search(const int *board, int player, int depth, int alpha, int beta, int *best) {
    int after[MAX_SQUARES], reply, can_move = 0;
    if (depth == 0) return lead(board, player);
    memcpy(after, board, size * size * sizeof *board);
    for (int square = 0; square < size * size && alpha < beta; square++) {
        if (!place(after, player, square)) continue;
        can_move = 1;
        int value = -search(after, 3 - player, depth - 1, -beta, -alpha, &reply);
        if (value > alpha) alpha = value, *best = square;
        memcpy(after, board, size * size * sizeof *board);
    }
    /* A pass. If the game is over, both pass until the depth runs out. */
    return can_move ? alpha : -search(board, 3 - player, depth - 1, -beta, -alpha, &reply);
}

int ia(const int *board, int player) {
    int best = -1;
    for (size = 1; size * size < tournoi_board_length(); size++) {}
    search(board, player, DEPTH, -INFINITE, INFINITE, &best);
    return best;
}
