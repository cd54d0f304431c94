#include <algorithm>
#include <vector>

#include "tournoi.h"

// Chooses the pit, from 1 to 6, with the most seeds. Make it better!
extern "C" int ia(const int *board, int player) {
    const int *pits = board + 7 * (player - 1);
    std::vector<int> moves = tournoi::legal_moves();
    return *std::max_element(moves.begin(), moves.end(),
                             [&](int a, int b) { return pits[a] < pits[b]; });
}
