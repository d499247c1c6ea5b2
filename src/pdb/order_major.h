/* A second layout of a 4x4 pattern database, for tables so large that nearly every look-up would
 * miss both the cache and the TLB.
 *
 * The usual layout (index.h) keeps a class's orders together, and every move changes the class.
 * This one keeps an order's classes together, and sorts them by how many tiles each row has. A
 * horizontal move changes neither the order nor those counts, so its entry lies close to the last
 * one, and often in the same cache line. */
#ifndef JG_PDB_ORDER_MAJOR_H
#define JG_PDB_ORDER_MAJOR_H

#include "pdb/index.h"

/* The index has one of these for every set of cells, of any size: three bits for each cell's
 * region, and then the number of the set's first class. */
typedef uint64_t class_word;

enum {
    CLASS_WORDS = 1 << NARROW_CELLS,
    REGION_BITS = 3,
    FIRST_CLASS_AT = REGION_BITS * NARROW_CELLS
};

static inline uint32_t word_class(class_word word, int blank) {
    return (uint32_t)((word >> FIRST_CLASS_AT) +
                      (word >> REGION_BITS * blank & ((1 << REGION_BITS) - 1)));
}

/* The entries of one order: one per class, padded to whole 64-bit words. */
static inline uint32_t order_bits(const class_index *index) {
    return (index->classes + 63) / 64 * 64;
}

uint64_t jg_order_major_bytes(const class_index *index, int tiles);

/* Fills in the words of the sets that a complete index has. */
void jg_fill_class_words(const class_index *index, int tiles, class_word words[CLASS_WORDS]);

/* Starts out zeroed, and is then given `original`. The caller frees that and the buffer. */
typedef struct {
    pages original;        /* the table in the usual layout */
    buffer original_class; /* by class: its number there */
    atomic_uint next_order;
} reordering;

/* Copies the table into the empty `bits`, in as many calls as it takes. */
outcome jg_reorder_table(reordering *self, const class_index *index, int tiles, pages *bits,
                         time_slice *slice);

#endif
