/* wit/bot.wit in the component model's canonical ABI. `tournoi build` adds this to C and C++ bots. */
#include "tournoi.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define TURN(name) __attribute__((import_module("tournoi:bot/turn@1.0.0"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

typedef struct {
    void *items;
    int length;
} list;

typedef struct {
    uint8_t player;
    int32_t move;
} wit_ply;

TURN("game") void turn_game(list *name);
TURN("legal-moves") void turn_legal_moves(list *moves);
TURN("history") void turn_history(list *plies);
TURN("time-left") uint64_t turn_time_left(void);

/* The host allocates the lists that it gives us through this. */
EXPORT("cabi_realloc") void *tournoi_realloc(void *old, size_t old_size, size_t align, size_t size) {
    (void)old_size, (void)align;
    void *block = realloc(old, size ? size : 1);
    if (!block) abort();
    return block;
}

static int board_length;

int tournoi_board_length(void) { return board_length; }

EXPORT("ia") int tournoi_ia(int *board, int length, int player) {
    board_length = length;
    int move = ia(board, player);
    free(board);
    return move;
}

/* A bot that crashes cannot flush. */
__attribute__((constructor)) static void print_at_once(void) { setvbuf(stdout, NULL, _IONBF, 0); }

const char *tournoi_game(void) {
    static char *name;
    if (!name) {
        list text;
        turn_game(&text);
        name = tournoi_realloc(text.items, 0, 1, text.length + 1);
        name[text.length] = '\0';
    }
    return name;
}

int tournoi_legal_moves(int *moves, int capacity) {
    list legal;
    turn_legal_moves(&legal);
    for (int i = 0; i < legal.length && i < capacity; i++) moves[i] = ((int *)legal.items)[i];
    free(legal.items);
    return legal.length;
}

int tournoi_history(tournoi_ply *plies, int capacity) {
    list history;
    turn_history(&history);
    for (int i = 0; i < history.length && i < capacity; i++) {
        wit_ply ply = ((wit_ply *)history.items)[i];
        plies[i] = (tournoi_ply){ply.player, ply.move};
    }
    free(history.items);
    return history.length;
}

double tournoi_time_left(void) { return turn_time_left() / 1e9; }

/* WASI has no processor clock, but the bot's own clock stops whenever the bot does. */
__attribute__((weak)) clock_t clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * CLOCKS_PER_SEC + now.tv_nsec / (1000000000 / CLOCKS_PER_SEC);
}

/* Bots clear the screen with it. There is no shell. */
__attribute__((weak)) int system(const char *command) { return command ? -1 : 0; }

/* In WebAssembly, address 0 and the far side of an array are ordinary memory. The compiler's
 * checks call these, so that the mistake is a crash at its own line. The host reads the message. */
_Noreturn void tournoi_fail(const char *mistake) {
    fprintf(stderr, "\nruntime error: %s\n", mistake);
    abort();
}

void __ubsan_handle_type_mismatch_minimal(void) { tournoi_fail("used a null pointer"); }
void __ubsan_handle_out_of_bounds_minimal(void) { tournoi_fail("used an index outside its array"); }
void __ubsan_handle_divrem_overflow_minimal(void) { tournoi_fail("divided by zero"); }
