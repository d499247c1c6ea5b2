/* Two ways to number the permutations of n things from 0 to n! - 1.
 *
 * The Cantor expansion (the lexicographic rank) indexes whole small boards.
 *
 * The order rank indexes the pattern databases and the census. It is the sum, over every inversion
 * (a tile standing before a smaller one), of the factorial of the larger tile. Swapping two
 * adjacent tiles makes or removes one inversion, so a search can update the rank with one addition
 * for each tile that is passed, and needs no table of permutations. */
#ifndef JG_BOARD_RANKING_H
#define JG_BOARD_RANKING_H

#include "board/board.h"

enum {
    MOST_RANKED = 16
};

static inline uint64_t factorial(int n) {
    static const uint64_t factorials[MOST_RANKED + 1] = {1,
                                                         1,
                                                         2,
                                                         6,
                                                         24,
                                                         120,
                                                         720,
                                                         5040,
                                                         40320,
                                                         362880,
                                                         3628800,
                                                         39916800,
                                                         479001600,
                                                         6227020800,
                                                         87178291200,
                                                         1307674368000,
                                                         20922789888000};
    assert(n >= 0 && n <= MOST_RANKED);
    return factorials[n];
}

/* `tiles` has one nibble per cell, from the low end. A cell's digit is the number of later tiles
 * that are smaller than its own. Nibble t of `smaller` keeps that count for tile t, which saves an
 * inner loop. */
static inline uint64_t cantor_rank(uint64_t tiles, int cells) {
    uint64_t rank = 0, smaller = 0xFEDCBA9876543210U;
    for (int left = cells; left > 1; left--, tiles >>= 4) {
        unsigned shift = 4 * (tiles & 15);
        rank = rank * (uint64_t)left + (smaller >> shift & 15);
        smaller -= 0x1111111111111110U << shift;
    }
    return rank;
}

/* The change in the order rank when `tile` goes from just before `other` to just after it. Going
 * the other way, the change is the negative of this. */
static inline int64_t rank_change_on_passing(int tile, int other) {
    return other > tile ? (int64_t)factorial(other) : -(int64_t)factorial(tile);
}

/* `order` holds each of 0 to count - 1 once. */
static inline uint32_t order_rank(const uint8_t *order, int count) {
    uint32_t rank = 0;
    uint64_t smaller_later = 0; /* nibble t: how many of the tiles passed so far are less than t */
    while (count--) {
        unsigned shift = 4U * order[count];
        rank += (uint32_t)((smaller_later >> shift & 15) * factorial(order[count]));
        smaller_later += 0x1111111111111110U << shift;
    }
    return rank;
}

#endif
