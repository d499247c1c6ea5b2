/* The index of a labelled table, in which tiles with the same label are interchangeable.
 *
 * Leave out the blank, and read the labels in order: that is an "arrangement". The labels 0 and 1
 * form its "word" part, and the others its "outer" part. Take 2 0 3 1 2 0:
 *
 * 1. The word part's positions form a set, 0b101010, which is ranked as in pdb/index.h.
 * 2. Each part is read by itself as a number, lowest digit first, in the base of its number of
 *    labels: the word part 0 1 0 is 2, and the outer part 0 1 0, for 2 3 2, is also 2. That "code"
 *    is ranked among those that have as many of each digit, which gives the part's "order".
 * 3. A place of the blank (move_graph.h) and a set make a "class". The entry is
 *    class * class_bits + outer order * word orders + word order.
 *
 * The word part has so few orders that the builder can move them all with one machine word. */
#ifndef JG_PDB_LABELLED_INDEX_H
#define JG_PDB_LABELLED_INDEX_H

#include "pdb/index.h"

enum {
    WORD_LABELS = 2,
    MOST_LABELS = 8,
    MOST_WORD_ORDERS = 56, /* so that they fit in 8 bytes at any bit offset */
    MOST_POSITIONS = TABLE_CELLS - 1,
    SET_LOW_BITS = 8
};

/* The code's two halves, so that two small tables can permute its digits. */
typedef struct {
    uint16_t low, high;
} split_code;

typedef struct {
    int positions, base, low_digits;
    uint32_t orders, low_codes, high_codes;
    uint16_t *order_of_code;
    split_code *codes; /* by order */
} part_index;

/* Starts out zeroed. */
typedef struct {
    int positions;
    uint32_t sets;
    uint64_t class_bits; /* a multiple of 64 */
    uint32_t *set_high;
    uint16_t *set_low;
    part_index word, outer;
    buffer storage;
} label_index;

static inline uint32_t set_rank(const label_index *index, cell_set word_positions) {
    return index->set_high[word_positions >> SET_LOW_BITS] +
           index->set_low[word_positions & (cell_bit(SET_LOW_BITS) - 1)];
}

/* The bits that one place of the blank takes, for the arrangements of these labels. */
uint64_t jg_label_place_bits(const uint8_t *labels, int positions);

/* The labels must be 0, 1, 2 and so on, with at least three in use. */
outcome jg_label_index_new(label_index *index, const uint8_t *labels, int positions,
                           budget *memory);

/* An arrangement's entry, for the first place of the blank. */
uint64_t jg_label_entry(const label_index *index, const uint8_t *labels);

#endif
