/* Breadth-first search from the goal, on a whole class of entries at a time, as bit sets.
 *
 * All distances in one class have the same parity, and its neighbours have the other. So at each
 * depth half of the classes are written, and read only the other half, which needs no locks. It
 * needs no frontier either: an entry that is still unseen, next to one that has been seen, is at
 * this depth. */
#include "pdb/builder.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL_BLOCK = (1 << BLOCK_ORDERS) - 1,
    CHUNK_BLOCKS = 16384, /* handed to a thread at a time */
    NEVER = 255
};

typedef struct {
    cell_set taken, region;
} class_cells;

struct pattern_builder {
    geometry board;
    const class_index *index;
    order_moves moves;
    pages seen;     /* a bit per entry, and a word per block of orders */
    buffer classes; /* class_cells */
    buffer grew_at; /* by class: the last depth at which it gained orders, or NEVER */
    buffer waiting; /* by class: the parity of its distances, or NEVER once it is full */
    buffer reached; /* by thread: scratch space for one class's blocks */
    uint8_t *bits;
    uint32_t described; /* classes filled in so far */
    cell_set next_set, homes;
    int depth;
    double deadline;
    atomic_uint next_class, full_classes;
    atomic_bool grew;
};

uint64_t jg_pattern_bytes(const class_index *index, int tiles) {
    return (uint64_t)index->classes * jg_class_bits(tiles) / 8;
}

static uint32_t *seen_in(const pattern_builder *self, uint32_t number) {
    return (uint32_t *)self->seen.data + (size_t)number * (size_t)self->moves.blocks;
}

/* Gathers the orders that are one move from those of the neighbours that have just grown. */
static bool pull_neighbours(const pattern_builder *self, class_cells here, uint32_t *reached) {
    const uint8_t *grew_at = self->grew_at.data;
    bool any = false;
    for (int move = 0; move < DIRECTIONS; move++) {
        cell_set movable = shift_cells(&self->board, here.region, move) & here.taken;
        for (; movable; movable &= movable - 1) {
            int from = first_cell(movable), to = from - move_offset(self->board.cols, move);
            cell_set taken = here.taken ^ cell_bit(from) ^ cell_bit(to);
            uint32_t neighbour_class = class_of(self->index, taken, from);
            if (grew_at[neighbour_class] != self->depth - 1)
                continue;
            if (!any)
                memset(reached, 0, (size_t)self->moves.blocks * sizeof *reached);
            any = true;
            jg_pull_orders(&self->moves, cells_before(here.taken, from), cells_before(taken, to),
                           seen_in(self, neighbour_class), reached);
        }
    }
    return any;
}

static bool advance_class(pattern_builder *self, uint32_t number, uint32_t *restrict reached) {
    if (!pull_neighbours(self, ((const class_cells *)self->classes.data)[number], reached))
        return false;
    int blocks = self->moves.blocks;
    uint32_t *seen = seen_in(self, number), gained = 0, common = FULL_BLOCK;
    for (int i = 0; i < blocks; i++) {
        reached[i] &= ~seen[i];
        gained |= reached[i];
        common &= seen[i] |= reached[i];
    }
    if (!gained)
        return false;
    ((uint8_t *)self->grew_at.data)[number] = (uint8_t)self->depth;
    if (common == FULL_BLOCK)
        ((uint8_t *)self->waiting.data)[number] = NEVER;
    /* The table has 3 bytes per block, and stores bit 1 of the depth. */
    uint8_t *bytes = self->bits + (size_t)number * (size_t)blocks * 3;
    for (int i = 0; self->depth & 2 && i < blocks; i++, bytes += 3) {
        bytes[0] |= (uint8_t)reached[i];
        bytes[1] |= (uint8_t)(reached[i] >> 8);
        bytes[2] |= (uint8_t)(reached[i] >> 16);
    }
    return true;
}

/* With a gap, so that no two threads write to one cache line. */
static size_t scratch_bytes(const pattern_builder *self) {
    return (size_t)self->moves.blocks * sizeof(uint32_t) + (size_t)2 * CACHE_LINE;
}

static void advance_classes(void *shared, int thread) {
    pattern_builder *self = shared;
    uint32_t *reached =
        (uint32_t *)((char *)self->reached.data + (size_t)thread * scratch_bytes(self));
    const uint8_t *waiting = self->waiting.data;
    uint32_t chunk = CHUNK_BLOCKS / (uint32_t)(self->moves.blocks + 32) * 4;
    uint32_t total = self->index->classes;
    do {
        uint32_t first = atomic_fetch_add(&self->next_class, chunk), filled = 0;
        if (first >= total)
            return;
        bool grew = false;
        for (uint32_t number = first; number < first + chunk && number < total; number++) {
            if (waiting[number] == self->depth % 2 && advance_class(self, number, reached)) {
                grew = true;
                filled += waiting[number] == NEVER;
            }
        }
        self->full_classes += filled;
        if (grew)
            self->grew = true;
    } while (jg_now() < self->deadline);
}

static outcome describe_classes(pattern_builder *self, time_slice *slice) {
    class_cells *classes = self->classes.data;
    uint8_t *waiting = self->waiting.data;
    for (uint32_t sets = 1; self->described < self->index->classes; sets++) {
        cell_set taken = self->next_set;
        for (cell_set left = self->board.all & ~taken; left; self->described++) {
            cell_set region = region_of(&self->board, taken, first_cell(left));
            classes[self->described] = (class_cells){taken, region};
            waiting[self->described] = odd_moves_apart(&self->board, taken, self->homes);
            left &= ~region;
        }
        self->next_set = next_set(taken);
        if (sets % 8192 == 0 && slice_over(slice))
            return MORE;
    }
    return DONE;
}

static outcome begin(pattern_builder *self, puzzle shape, cell_set homes, const class_index *index,
                     pages *bits, budget *memory) {
    int tiles = count_cells(homes);
    self->board = geometry_of(shape);
    self->index = index;
    self->homes = homes;
    self->next_set = cell_bit(tiles) - 1;
    TRY(jg_order_moves_new(&self->moves, tiles, shape.cols - 1, memory));
    TRY(jg_pages_new(bits, memory, jg_pattern_bytes(index, tiles)));
    TRY(jg_pages_new(&self->seen, memory, jg_pattern_bytes(index, tiles) / 3 * sizeof(uint32_t)));
    TRY(jg_budget_allocate(&self->classes, memory, index->classes, sizeof(class_cells)));
    TRY(jg_budget_allocate(&self->grew_at, memory, index->classes, 1));
    TRY(jg_budget_allocate(&self->waiting, memory, index->classes, 1));
    self->bits = bits->data;

    uint32_t goal = class_of(index, homes, shape.home);
    memset(self->grew_at.data, NEVER, index->classes);
    ((uint8_t *)self->grew_at.data)[goal] = 0;
    *seen_in(self, goal) = 1;
    self->depth = 1;
    return DONE;
}

outcome jg_build_pattern(pattern_builder **builder, puzzle shape, cell_set homes,
                         const class_index *index, pages *bits, time_slice *slice) {
    if (!*builder) {
        *builder = calloc(1, sizeof **builder);
        if (!*builder)
            return NO_MEMORY;
        TRY(begin(*builder, shape, homes, index, bits, slice->memory));
    }
    pattern_builder *self = *builder;
    TRY(describe_classes(self, slice));
    TRY(slice_start_threads(slice));
    TRY(budget_reserve(&self->reached, slice->memory,
                       (size_t)slice->threads * scratch_bytes(self)));
    self->deadline = slice->deadline;
    do {
        slice_run_threads(slice, advance_classes, self);
        /* Most of the work falls between these depths; the last classes fill after them. */
        double usual_depth = count_cells(homes) * (shape.rows + shape.cols) * 0.5;
        double by_depth = self->depth < usual_depth ? self->depth / usual_depth : 1;
        slice->fraction = 0.8 * by_depth * by_depth + 0.2 * self->full_classes / index->classes;
        if (self->next_class < index->classes)
            return MORE;
        if (!self->grew)
            return DONE;
        self->depth++;
        self->grew = false;
        self->next_class = 0;
    } while (!slice_over(slice));
    return MORE;
}

int jg_pattern_depth(const pattern_builder *builder) {
    return builder->depth - 1;
}

const uint32_t *jg_pattern_reached(const pattern_builder *builder, uint32_t class_number) {
    return seen_in(builder, class_number);
}

size_t jg_pattern_builder_bytes(const pattern_builder *builder) {
    if (!builder)
        return 0;
    return builder->moves.storage.capacity + builder->seen.charged + builder->classes.capacity +
           builder->grew_at.capacity + builder->waiting.capacity + builder->reached.capacity;
}

void jg_pattern_builder_free(pattern_builder *builder, budget *memory) {
    if (!builder)
        return;
    jg_budget_free(&builder->moves.storage, memory);
    jg_pages_free(&builder->seen, memory);
    jg_budget_free(&builder->classes, memory);
    jg_budget_free(&builder->grew_at, memory);
    jg_budget_free(&builder->waiting, memory);
    jg_budget_free(&builder->reached, memory);
    free(builder);
}
