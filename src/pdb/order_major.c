#include "pdb/order_major.h"

#include "pdb/order_moves.h"

#include <string.h>

enum {
    SIDE = 4,
    GROUPS = 5 * 5 * 5 * 5, /* each row has from 0 to 4 tiles */
    WORD_BITS = 64,
    STRIPE_WORDS = CACHE_LINE / sizeof(uint64_t),
    STRIPE = STRIPE_WORDS * WORD_BITS /* orders, which a thread copies at a time */
};

uint64_t jg_order_major_bytes(const class_index *index, int tiles) {
    return (uint64_t)jg_class_bits(tiles) * order_bits(index) / 8;
}

/* The rows' numbers of tiles, as digits in base 5. */
static int group_of(cell_set taken) {
    int group = 0;
    for (int row = SIDE; row--;)
        group = group * (SIDE + 1) + count_cells(taken >> row * SIDE & 15);
    return group;
}

/* In the usual layout. A rank of `sets` gives the end of the last set's classes. */
static uint32_t first_class(const class_index *index, uint32_t rank) {
    return rank < index->sets ? index->lookup.entries[rank].words[3] >> 4 : index->classes;
}

static uint32_t count_classes(const class_index *index, uint32_t rank) {
    return first_class(index, rank + 1) - first_class(index, rank);
}

/* The first half of a counting sort. */
static void find_group_starts(const class_index *index, int tiles, uint32_t starts[GROUPS + 1]) {
    memset(starts, 0, (GROUPS + 1) * sizeof *starts);
    for (uint32_t rank = 0, taken = cell_bit(tiles) - 1; rank < index->sets;
         rank++, taken = next_set(taken))
        starts[group_of(taken) + 1] += count_classes(index, rank);
    for (int group = 0; group < GROUPS; group++)
        starts[group + 1] += starts[group];
}

void jg_fill_class_words(const class_index *index, int tiles, class_word words[CLASS_WORDS]) {
    assert(index->classes <= 1 << (WORD_BITS - FIRST_CLASS_AT));
    uint32_t next[GROUPS + 1];
    find_group_starts(index, tiles, next);
    for (uint32_t rank = 0, taken = cell_bit(tiles) - 1; rank < index->sets;
         rank++, taken = next_set(taken)) {
        words[taken] = (class_word)next[group_of(taken)] << FIRST_CLASS_AT;
        next[group_of(taken)] += count_classes(index, rank);
        for (int cell = 0; cell < NARROW_CELLS; cell++) {
            class_word region = entry_class(&index->lookup.entries[rank], class_place_of(cell)) -
                                first_class(index, rank);
            words[taken] |= region << REGION_BITS * cell;
        }
    }
}

static void list_original_classes(const class_index *index, int tiles, uint32_t *originals) {
    uint32_t next[GROUPS + 1];
    find_group_starts(index, tiles, next);
    for (uint32_t rank = 0, taken = cell_bit(tiles) - 1; rank < index->sets;
         rank++, taken = next_set(taken))
        for (uint32_t i = 0; i < count_classes(index, rank); i++)
            originals[next[group_of(taken)]++] = first_class(index, rank) + i;
}

/* Swaps quarters across the diagonal, then quarters of those, and so on. Each of the stripe's words
 * is a square of its own. */
static void transpose_bits(uint64_t rows[WORD_BITS][STRIPE_WORDS]) {
    uint64_t mask = UINT32_MAX;
    for (int half = WORD_BITS / 2; half; half /= 2, mask ^= mask << half) {
        for (int row = 0; row < WORD_BITS; row = (row + half + 1) & ~half) {
            for (int word = 0; word < STRIPE_WORDS; word++) {
                uint64_t swapped = (rows[row][word] >> half ^ rows[row + half][word]) & mask;
                rows[row][word] ^= swapped << half;
                rows[row + half][word] ^= swapped;
            }
        }
    }
}

typedef struct {
    reordering *progress;
    uint32_t classes, orders;
    uint64_t *words; /* the new table's */
    size_t order_words;
    double deadline;
} copying;

/* Copies one stripe's entries for the classes that share a word. */
static void copy_square(const copying *self, uint32_t first_order, size_t word) {
    const uint8_t *stripe = (const uint8_t *)self->progress->original.data + first_order / 8;
    const uint32_t *originals =
        (const uint32_t *)self->progress->original_class.data + word * WORD_BITS;
    size_t class_bytes = self->orders / 8,
           orders = self->orders - first_order < STRIPE ? self->orders - first_order : STRIPE;
    uint64_t rows[WORD_BITS][STRIPE_WORDS] = {{0}};
    for (size_t i = 0; i < WORD_BITS && word * WORD_BITS + i < self->classes; i++)
        memcpy(rows[i], stripe + originals[i] * class_bytes, orders / 8);
    transpose_bits(rows);
    for (size_t i = 0; i < orders; i++)
        self->words[(first_order + i) * self->order_words + word] =
            rows[i % WORD_BITS][i / WORD_BITS];
}

static void copy_stripes(void *shared, int thread) {
    (void)thread;
    const copying *self = shared;
    do {
        uint32_t first = atomic_fetch_add(&self->progress->next_order, STRIPE);
        if (first >= self->orders)
            return;
        for (size_t word = 0; word < self->order_words; word++)
            copy_square(self, first, word);
    } while (jg_now() < self->deadline);
}

outcome jg_reorder_table(reordering *self, const class_index *index, int tiles, pages *bits,
                         time_slice *slice) {
    if (!bits->data) {
        TRY(jg_budget_allocate(&self->original_class, slice->memory, index->classes,
                               sizeof(uint32_t)));
        TRY(jg_pages_new(bits, slice->memory, jg_order_major_bytes(index, tiles)));
        list_original_classes(index, tiles, self->original_class.data);
    }
    TRY(slice_start_threads(slice));
    copying work = {self,
                    index->classes,
                    jg_class_bits(tiles),
                    bits->data,
                    order_bits(index) / WORD_BITS,
                    slice->deadline};
    slice_run_threads(slice, copy_stripes, &work);
    slice->fraction = 1;
    return self->next_order < work.orders ? MORE : DONE;
}
