#include "pdb/builder.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL_BLOCK = (1 << BLOCK_ORDERS) - 1,
    CHUNK_BLOCKS = 16384 /* handed to a thread at a time */
};

typedef struct {
    cell_set taken, region;
} class_cells;

typedef struct {
    /* `seen` has a word per block of orders, and `cell_sets` has the class_cells of each class. */
    depth_sweep sweep;
    geometry board;
    const class_index *index;
    order_moves moves;
    uint8_t *bits;
    uint32_t described; /* classes filled in so far */
    cell_set next_set, homes;
} pattern_builder;

uint64_t jg_pattern_bytes(const class_index *index, int tiles) {
    return (uint64_t)index->classes * jg_class_bits(tiles) / 8;
}

static uint32_t *seen_in(const pattern_builder *self, uint32_t number) {
    return (uint32_t *)self->sweep.seen.data + (size_t)number * (size_t)self->moves.blocks;
}

/* Gathers the orders that are one move from those of the neighbours that have just grown. */
static bool pull_neighbours(const pattern_builder *self, class_cells here, uint32_t *reached) {
    bool any = false;
    for (int move = 0; move < DIRECTIONS; move++) {
        cell_set movable = shift_cells(&self->board, here.region, move) & here.taken;
        for (; movable; movable &= movable - 1) {
            int from = first_cell(movable), to = from - move_offset(self->board.cols, move);
            cell_set taken = here.taken ^ cell_bit(from) ^ cell_bit(to);
            uint32_t neighbour_class = class_of(self->index, taken, from);
            if (!has_just_grown(&self->sweep, neighbour_class))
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

static bool advance_class(void *builder, uint32_t number, void *scratch) {
    pattern_builder *self = builder;
    uint32_t *restrict reached = scratch;
    if (!pull_neighbours(self, ((const class_cells *)self->sweep.cell_sets.data)[number], reached))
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
    if (common == FULL_BLOCK)
        self->sweep.waiting[number] = NEVER;
    /* The table has 3 bytes per block, and stores bit 1 of the depth. */
    uint8_t *bytes = self->bits + (size_t)number * (size_t)blocks * 3;
    for (int i = 0; self->sweep.depth & 2 && i < blocks; i++, bytes += 3) {
        bytes[0] |= (uint8_t)reached[i];
        bytes[1] |= (uint8_t)(reached[i] >> 8);
        bytes[2] |= (uint8_t)(reached[i] >> 16);
    }
    return true;
}

static outcome describe_classes(pattern_builder *self, time_slice *slice) {
    class_cells *classes = self->sweep.cell_sets.data;
    uint8_t *waiting = self->sweep.waiting;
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
    uint32_t goal = class_of(index, homes, shape.home), blocks = (uint32_t)self->moves.blocks;
    self->sweep = (depth_sweep){advance_class,
                                index->classes,
                                CHUNK_BLOCKS / (blocks + 32) * 4,
                                blocks * sizeof(uint32_t),
                                .usual_depth = tiles * (shape.rows + shape.cols) / 2.0,
                                .move_tables = self->moves.storage};
    TRY(jg_pages_new(bits, memory, jg_pattern_bytes(index, tiles)));
    TRY(jg_pages_new(&self->sweep.seen, memory,
                     jg_pattern_bytes(index, tiles) / 3 * sizeof(uint32_t)));
    TRY(jg_budget_allocate(&self->sweep.cell_sets, memory, index->classes, sizeof(class_cells)));
    self->bits = bits->data;
    *seen_in(self, goal) = 1;
    return jg_depth_sweep_begin(&self->sweep, goal, memory);
}

outcome jg_build_pattern(depth_sweep **builder, puzzle shape, cell_set homes,
                         const class_index *index, pages *bits, time_slice *slice) {
    if (!*builder) {
        pattern_builder *self = calloc(1, sizeof *self);
        if (!self)
            return NO_MEMORY;
        *builder = &self->sweep;
        TRY(begin(self, shape, homes, index, bits, slice->memory));
    }
    TRY(describe_classes((pattern_builder *)*builder, slice));
    return jg_depth_sweep_step(*builder, slice);
}

int jg_pattern_depth(const depth_sweep *builder) {
    return builder->depth - 1;
}

const uint32_t *jg_pattern_reached(const depth_sweep *builder, uint32_t class_number) {
    return seen_in((const pattern_builder *)builder, class_number);
}
