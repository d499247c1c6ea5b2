/* The search is that of pdb/depth_sweep.h. A move permutes an arrangement's positions, and so takes
 * a class to a class, each word of it to a word, and shuffles the bits of all those words alike. */
#include "pdb/labelled/builder.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_WORDS = 1 << 16, /* handed to a thread at a time */
    WORD_BYTES = MOST_WORD_ORDERS / 8
};

typedef struct {
    /* In `seen`, each class is followed by 8 bytes that a read may run into. `cell_sets` goes by
     * rank. */
    depth_sweep sweep;
    move_graph graph;
    label_index index;
    uint8_t parities[TABLE_CELLS]; /* of each place's distances */
    /* By place and move: where each position goes. */
    uint8_t positions[TABLE_CELLS][LINE_CELLS][MOST_POSITIONS];
    uint64_t *bits;
    size_t class_words;
} label_builder;

/* One thread's tables for the move in hand, and what it has gathered for the class in hand. */
typedef struct {
    /* From each byte of a word after the move, to its bits before. */
    uint64_t unshuffle[WORD_BYTES][256];
    uint64_t words[]; /* one per outer order; then the same, packed; then code tables */
} thread_scratch;

static uint64_t *seen_in(const label_builder *self, uint32_t number) {
    return (uint64_t *)self->sweep.seen.data + number * (self->class_words + 1);
}

/* What each value of some digits adds to a code, once those digits have gone to `targets`. */
static void tabulate_digits(const part_index *part, const uint8_t *targets, int digits,
                            uint32_t *table) {
    table[0] = 0;
    for (uint32_t size = 1; digits--; size *= (uint32_t)part->base, targets++) {
        uint32_t weight = 1;
        for (int i = 0; i < *targets; i++)
            weight *= (uint32_t)part->base;
        for (uint32_t i = size; i < size * (uint32_t)part->base; i++)
            table[i] = table[i - size] + weight;
    }
}

/* Prepares `table` for order_after. The part stands at `before`, and the move takes it to `after`.
 */
static void tabulate_part(const part_index *part, const uint8_t *positions, cell_set before,
                          cell_set after, uint32_t *table) {
    uint8_t targets[MOST_POSITIONS] = {0};
    for (int i = 0; before; before &= before - 1)
        targets[i++] = (uint8_t)cells_before(after, positions[first_cell(before)]);
    tabulate_digits(part, targets, part->low_digits, table);
    tabulate_digits(part, targets + part->low_digits, part->positions - part->low_digits,
                    table + part->low_codes);
}

static inline uint32_t order_after(const part_index *part, const uint32_t *table, uint32_t order) {
    split_code code = part->codes[order];
    return part->order_of_code[table[code.low] + table[part->low_codes + code.high]];
}

static void tabulate_unshuffle(const part_index *word, const uint32_t *table,
                               thread_scratch *scratch) {
    uint64_t before[MOST_WORD_ORDERS] = {0};
    for (uint32_t order = 0; order < word->orders; order++)
        before[order_after(word, table, order)] = UINT64_C(1) << order;
    for (uint32_t bit = 0; bit < (word->orders + 7) / 8 * 8; bit++) {
        uint64_t *row = scratch->unshuffle[bit / 8];
        for (uint32_t size = 1U << bit % 8, i = 0; i < size; i++)
            row[size + i] = row[i] | before[bit];
    }
}

SPECIALISED void pull_words(const label_index *index, const uint32_t *table, const uint8_t *from,
                            int bytes, thread_scratch *restrict scratch) {
    part_index outer = index->outer;
    uint32_t word_orders = index->word.orders;
    for (uint32_t order = 0; order < outer.orders; order++) {
        uint32_t offset = order_after(&outer, table, order) * word_orders;
        uint64_t word, pulled = 0;
        memcpy(&word, from + offset / 8, sizeof word);
        word >>= offset % 8;
        UNROLL_16
        for (int byte = 0; byte < bytes; byte++)
            pulled |= scratch->unshuffle[byte][word >> 8 * byte & 255];
        scratch->words[order] |= pulled;
    }
}

/* Gathers the entries that are one move from those of the neighbours that have just grown. */
static bool pull_neighbours(const label_builder *self, uint32_t number, thread_scratch *scratch) {
    const label_index *index = &self->index;
    uint32_t place = number / index->sets;
    uint32_t *table = (uint32_t *)(scratch->words + index->outer.orders + self->class_words + 1);
    cell_set set = ((const cell_set *)self->sweep.cell_sets.data)[number % index->sets],
             all = cell_bit(index->positions) - 1;
    bool any = false;
    for (int move = 0; move < self->graph.width; move++) {
        const uint8_t *positions = self->positions[place][move];
        uint32_t next_place = self->graph.moves[place][move].place;
        if (next_place == NO_PLACE)
            continue;
        cell_set after = 0;
        for (cell_set left = set; left; left &= left - 1)
            after |= cell_bit(positions[first_cell(left)]);
        uint32_t neighbour_class = next_place * index->sets + set_rank(index, after);
        if (!has_just_grown(&self->sweep, neighbour_class))
            continue;
        if (!any)
            memset(scratch->words, 0, index->outer.orders * sizeof *scratch->words);
        any = true;
        tabulate_part(&index->word, positions, set, after, table);
        tabulate_unshuffle(&index->word, table, scratch);
        tabulate_part(&index->outer, positions, all ^ set, all ^ after, table);
        const uint8_t *from = (const uint8_t *)seen_in(self, neighbour_class);
        if (index->word.orders <= 24)
            pull_words(index, table, from, 3, scratch);
        else
            pull_words(index, table, from, WORD_BYTES, scratch);
    }
    return any;
}

static void pack_words(const label_index *index, const uint64_t *words, uint64_t *packed) {
    uint8_t *at = (uint8_t *)packed;
    uint64_t pending = 0;
    for (uint32_t order = 0, bits = 0; order < index->outer.orders; order++) {
        pending |= words[order] << bits;
        memcpy(at, &pending, sizeof pending);
        bits += index->word.orders;
        at += bits / 8;
        pending >>= bits / 8 * 8;
        bits %= 8;
    }
    memcpy(at, &pending, sizeof pending);
}

static bool advance_class(void *builder, uint32_t number, void *room) {
    label_builder *self = builder;
    thread_scratch *scratch = room;
    const label_index *index = &self->index;
    if (!pull_neighbours(self, number, scratch))
        return false;
    size_t count = self->class_words;
    uint64_t *restrict reached = scratch->words + index->outer.orders;
    uint64_t *restrict seen = seen_in(self, number);
    uint64_t *restrict bits = self->bits + number * count, gained = 0, common = UINT64_MAX;
    pack_words(index, scratch->words, reached);
    for (size_t i = 0; i < count; i++) {
        reached[i] &= ~seen[i];
        gained |= reached[i];
        seen[i] |= reached[i];
    }
    if (!gained)
        return false;
    for (size_t i = 0; self->sweep.depth & 2 && i < count; i++)
        bits[i] |= reached[i];
    for (size_t i = 0; i + 1 < count; i++)
        common &= seen[i];
    uint64_t padding = index->class_bits - (uint64_t)index->outer.orders * index->word.orders;
    if (common == UINT64_MAX && seen[count - 1] == UINT64_MAX >> padding)
        self->sweep.waiting[number] = NEVER;
    return true;
}

/* Makes each move on a board of the positions' own numbers. */
static void describe_moves(label_builder *self, int place, uint8_t parity) {
    const move_graph *graph = &self->graph;
    self->parities[place] = parity;
    for (int move = 0; move < graph->width; move++) {
        int next = graph->moves[place][move].place;
        if (next == NO_PLACE)
            continue;
        uint8_t board[TABLE_CELLS] = {0};
        for (int position = 0; position < self->index.positions; position++)
            board[position + (position >= graph->cells[place])] = (uint8_t)position;
        make_blank_move(graph, board, place, move);
        for (int position = 0; position < self->index.positions; position++)
            self->positions[place][move][board[position + (position >= graph->cells[next])]] =
                (uint8_t)position;
        if (self->parities[next] == NEVER)
            describe_moves(self, next, !parity);
    }
}

static outcome begin(label_builder *self, const labelled_goal *goal, pages *bits, budget *memory) {
    label_index *index = &self->index;
    self->graph = goal->graph;
    TRY(jg_label_index_new(index, goal->labels, goal->positions, memory));
    uint32_t classes = (uint32_t)self->graph.places * index->sets;
    self->class_words = (size_t)(index->class_bits / 64);
    size_t words = index->outer.orders + self->class_words + 1 + index->outer.high_codes +
                   index->word.high_codes;
    self->sweep = (depth_sweep){advance_class,
                                classes,
                                CHUNK_WORDS / (index->outer.orders + 256) + 1,
                                sizeof(thread_scratch) + words * sizeof(uint64_t),
                                .usual_depth = 1.5 * index->positions,
                                .move_tables = index->storage};
    TRY(jg_pages_new(bits, memory, classes * index->class_bits / 8));
    TRY(jg_pages_new(&self->sweep.seen, memory, classes * (index->class_bits + 64) / 8));
    TRY(jg_budget_allocate(&self->sweep.cell_sets, memory, index->sets, sizeof(cell_set)));
    self->bits = bits->data;
    cell_set *sets = self->sweep.cell_sets.data;
    for (uint32_t rank = 0; rank < index->sets; rank++)
        sets[rank] = rank ? next_set(sets[rank - 1]) : cell_bit(index->word.positions) - 1;
    memset(self->parities, NEVER, sizeof self->parities);
    describe_moves(self, goal->place, 0);

    uint64_t entry = jg_label_entry(index, goal->labels);
    uint32_t first = (uint32_t)goal->place * index->sets + (uint32_t)(entry / index->class_bits);
    seen_in(self, first)[entry % index->class_bits / 64] = UINT64_C(1) << entry % 64;
    TRY(jg_depth_sweep_begin(&self->sweep, first, memory));
    for (uint32_t number = 0; number < classes; number++)
        self->sweep.waiting[number] = self->parities[number / index->sets];
    return DONE;
}

outcome jg_build_labelled(depth_sweep **builder, const labelled_goal *goal, pages *bits,
                          time_slice *slice) {
    if (!*builder) {
        label_builder *self = calloc(1, sizeof *self);
        if (!self)
            return NO_MEMORY;
        *builder = &self->sweep;
        TRY(begin(self, goal, bits, slice->memory));
    }
    return jg_depth_sweep_step(*builder, slice);
}
