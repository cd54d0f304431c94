/* Write a tournoi bot in C or C++: define ia, and compile with `tournoi build`. */
#ifndef TOURNOI_H
#define TOURNOI_H

#ifdef __cplusplus
#include <vector>
extern "C" {
#endif

/* Chooses the move of `player` (1 moves first).
 *
 * In Awalé, `board` is 15 integers: index 0 is unused, 1-6 are player 1's pits, 7 their store,
 * 8-13 player 2's pits and 14 their store. A move is 1 to 6 for either player.
 *
 * In Othello and Hexapawn, it is one integer a square, row by row from a1: 0 if empty, or else the
 * player. An Othello move is a square's index, and a Hexapawn move is 9 * from + to. */
int ia(const int *board, int player);

/* A move, and who played it. */
typedef struct {
    int player;
    int move;
} tournoi_ply;

/* The name of the game being played. */
const char *tournoi_game(void);

/* How many integers the board has. */
int tournoi_board_length(void);

/* These two give how many items there are, and write at most `capacity` of them. */

/* The moves that ia may return now, lowest first. */
int tournoi_legal_moves(int *moves, int capacity);

/* The moves of this game so far, oldest first. */
int tournoi_history(tournoi_ply *plies, int capacity);

/* The seconds left for this move, or for the whole game if that is less. */
double tournoi_time_left(void);

#ifdef __cplusplus
}

/* The same two lists, for C++. */
namespace tournoi {

inline std::vector<int> legal_moves() {
    std::vector<int> moves(tournoi_legal_moves(nullptr, 0));
    tournoi_legal_moves(moves.data(), static_cast<int>(moves.size()));
    return moves;
}

inline std::vector<tournoi_ply> history() {
    std::vector<tournoi_ply> plies(tournoi_history(nullptr, 0));
    tournoi_history(plies.data(), static_cast<int>(plies.size()));
    return plies;
}

}
#endif

#endif
