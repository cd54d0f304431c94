#include <random>
#include <vector>

#include "tournoi.h"

// Chooses a legal move at random. Make it better! README.md says what the board holds.
extern "C" int ia(const int *board, int player) {
    (void)board, (void)player;
    static std::mt19937 generator(std::random_device{}());
    std::vector<int> moves = tournoi::legal_moves();
    return moves[generator() % moves.size()];
}
