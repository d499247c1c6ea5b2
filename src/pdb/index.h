/* The index of a pattern database: how a board becomes the number of a table entry.
 *
 * A pattern database (PDB) holds, for each placement of a few tiles (the pattern), the fewest moves
 * of those tiles that bring them home. Other tiles move for free, so the PDBs of disjoint patterns
 * can be added (Korf and Felner, 2002). These PDBs are also "zero-aware" (Clausecker and
 * Reinefeld): they know which region the blank is in, and so keep the heuristic consistent.
 *
 * For example, take the pattern {1, 2, 4} on this 3x3 board, whose cells are numbered 0 to 8:
 *
 *     . 4 .
 *     2 . .      the blank is in cell 8
 *     . 1 _
 *
 * 1. The cells that the pattern takes form a bit set: {1, 3, 7} is 0b010001010.
 * 2. The set is ranked among those with as many cells, in numerical order. That takes two look-ups,
 *    on its high and its low bits (class_entry_of).
 * 3. The pattern's tiles cut the other cells into connected regions, numbered by their first cells:
 *    here {0}, {2, 4, 5, 8} and {6}. The blank moves freely within one, so only its region matters,
 *    here number 1. A set with one of its regions is a "class". The set's class_entry gives the
 *    number of its first class and each cell's region, and their sum is the class (entry_class).
 * 4. The tiles are numbered from 0 by their homes, and read in the order that they stand: 4, 2, 1
 *    reads as 2, 1, 0. That permutation's order_rank (board/ranking.h) is 2*2! + 1*1! = 5.
 * 5. The entry is class * jg_class_bits(tiles) + rank. jg_class_bits (order_moves.h) is the number
 *    of permutations, padded to at least one block.
 *
 * An entry is one bit; builder.h says why that is enough. A search does not repeat these steps for
 * each node, but updates the set and the rank as tiles move; see node.h. */
#ifndef JG_PDB_INDEX_H
#define JG_PDB_INDEX_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cell_set.h"

/* One for each set of cells. The first 25 nibbles are the cells' regions. The 28 bits that remain,
 * at the top of word 3, are the number of the set's first class. */
typedef struct {
    uint32_t words[4];
} class_entry;

/* A set's rank is high[its high bits] + low[its low bits]. */
typedef struct {
    const uint32_t *high;
    const uint16_t *low;
    const class_entry *entries;
} class_lookup;

/* The index for one shape and one number of tiles. All patterns of that size share it. */
typedef struct {
    class_lookup lookup;
    int low_bits;
    uint32_t sets, classes;
    uint32_t sets_done; /* while it is being built, with `next_set` */
    cell_set next_set;
    pages storage;
} class_index;

/* Boards of up to 16 cells are "narrow", and larger ones "wide". */
enum {
    NARROW_CELLS = 16,
    NARROW_LOW_BITS = 8,
    WIDE_LOW_BITS = 13
};

static inline const class_entry *class_entry_of(const class_lookup *index, int low_bits,
                                                cell_set taken) {
    return &index->entries[index->high[taken >> low_bits] +
                           index->low[taken & (cell_bit(low_bits) - 1)]];
}

/* The nibble of a class_entry that holds one cell's region. */
typedef struct {
    uint8_t byte, shift;
} class_place;

static inline class_place class_place_of(int blank) {
    return (class_place){(uint8_t)(blank / 2), (uint8_t)(blank % 2 * 4)};
}

static inline uint32_t entry_class(const class_entry *entry, class_place blank) {
    return (entry->words[3] >> 4) +
           ((uint32_t)((const uint8_t *)entry)[blank.byte] >> blank.shift & 15);
}

static inline uint32_t class_of(const class_index *index, cell_set taken, int blank) {
    assert(!(taken & cell_bit(blank)));
    return entry_class(class_entry_of(&index->lookup, index->low_bits, taken),
                       class_place_of(blank));
}

/* The next larger number with as many bits. */
static inline cell_set next_set(cell_set cells) {
    cell_set carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> (first_cell(cells) + 2);
}

/* n choose k. */
double jg_choices(int n, int k);

/* Fills the two tables that rank sets of `tiles` cells, as in class_lookup. */
void jg_rank_sets(int cells, int tiles, int low_bits, uint32_t *high, uint16_t *low);

/* Fills a zeroed index, in as many calls as it takes. */
outcome jg_index_classes(class_index *index, puzzle shape, int tiles, time_slice *slice);

#endif
