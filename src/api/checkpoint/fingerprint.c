#include "api/checkpoint/fingerprint.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Limits, threads and the algorithm may change between runs; what is asked may not. */
uint64_t jg_fingerprint_options(const settings *options) {
    uint8_t asked[2 + DIRECTIONS] = {(uint8_t)options->metric, options->count_solutions};
    memcpy(asked + 2, options->order, DIRECTIONS);
    return XXH3_64bits(asked, sizeof asked);
}

static uint64_t add_board(uint64_t sum, const jg_board *board) {
    uint16_t shape[2] = {(uint16_t)(board ? board->rows : 0), (uint16_t)(board ? board->cols : 0)};
    sum = XXH3_64bits_withSeed(shape, sizeof shape, sum);
    return board ? XXH3_64bits_withSeed(board->tiles, (size_t)board_cells(board) * sizeof(uint16_t),
                                        sum)
                 : sum;
}

uint64_t jg_fingerprint_problem(uint64_t so_far, const jg_board *start, const jg_board *goal) {
    return add_board(add_board(so_far, start), goal);
}
