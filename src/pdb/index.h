/* A class is a set of cells that a pattern's tiles take, with one connected region of the other
 * cells, the one that holds the blank. Classes are numbered by set, taken as a number, and then by
 * the region's first cell. */
#ifndef JG_PDB_INDEX_H
#define JG_PDB_INDEX_H

#include "os/pages.h"
#include "os/slice.h"
#include "pdb/cell_set.h"

/* Words 0 to 2, and the low nibble of word 3, hold each cell's region, a nibble each. The rest of
 * word 3 is the set's first class. */
typedef struct {
    uint32_t words[4];
} class_entry;

/* A set's rank is the sum of a look-up on its high bits and one on its low bits. */
typedef struct {
    const uint32_t *high;
    const uint16_t *low;
    const class_entry *entries;
} class_lookup;

typedef struct {
    class_lookup lookup;
    int low_bits;
    uint32_t sets, sets_done, classes;
    cell_set next_set;
    pages storage;
} class_index;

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

/* Where in an entry a cell's region is. */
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
    return entry_class(class_entry_of(&index->lookup, index->low_bits, taken),
                       class_place_of(blank));
}

/* The next larger number with as many bits. */
static inline cell_set next_set(cell_set cells) {
    cell_set carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> (first_cell(cells) + 2);
}

uint32_t jg_count_sets(int cells, int tiles);

/* Fills a zeroed index, in as many calls as it takes. */
outcome jg_index_classes(class_index *index, puzzle shape, int tiles, time_slice *slice);

#endif
