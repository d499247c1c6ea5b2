/* A table's bit tells only whether a move goes uphill or downhill. So a pattern's whole distance is
 * found by walking downhill to its goal and counting the steps. The walks of all the slots take
 * their steps in turn, so that their cache misses overlap. */
#include "pdb/root_node.h"

#include <string.h>

enum {
    LONGEST_WALK = 255,
    MOST_CHOICES = PATTERN_TILES * DIRECTIONS
};

typedef struct {
    uint64_t entry;
    uint8_t from, to;
    uint16_t order;
} choice;

/* One pattern's walk. Cells are numbered as in its view. In `tiles`, the cells that the pattern
 * does not take look like the blank. */
typedef struct {
    int view, blank, steps, choice_count;
    unsigned distance; /* modulo 4 */
    cell_set taken, homes;
    uint32_t order;
    const class_index *index;
    const tile_view *pattern; /* any of its tiles */
    uint8_t tiles[TABLE_CELLS];
    choice choices[MOST_CHOICES];
} walk;

static unsigned bit_at(const walk *self, uint64_t entry) {
    return self->pattern->bits[entry / 8] >> entry % 8 & 1;
}

static uint64_t entry_of(const walk *self, cell_set taken, int blank, uint32_t order) {
    return (uint64_t)class_of(self->index, taken, blank) * self->pattern->class_bits + order;
}

static slot begin_walk(walk *self, const pdb_heuristic *heuristic, const node *root, int view,
                       int pattern) {
    puzzle shape = heuristic->shape;
    memset(self, 0, offsetof(walk, choices));
    self->view = view;
    self->homes = heuristic->set->plan.patterns[pattern];
    self->index = set_classes(heuristic->set, pattern);
    self->pattern = &heuristic->tiles[first_tile_view(view, false) +
                                      in_view(heuristic, view, first_cell(self->homes))];
    uint8_t order[PATTERN_TILES];
    int count = 0;
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        uint8_t tile = root->tiles[in_view(heuristic, view, cell)];
        const tile_view *seen = &heuristic->tiles[first_tile_view(view, false) + tile];
        self->tiles[cell] = (uint8_t)shape.home;
        if (tile == shape.home) {
            self->blank = cell;
        } else if (self->homes & cell_bit(seen->home)) {
            self->tiles[cell] = tile;
            self->taken |= cell_bit(cell);
            order[count++] = (uint8_t)cells_before(self->homes, seen->home);
        }
    }
    self->order = order_rank(order, count);
    return self->taken | (slot)self->order << SLOT_ORDER;
}

/* Lists the moves from here and prefetches their entries. None at the goal. */
static void list_choices(walk *self, const pdb_heuristic *heuristic, const geometry *board) {
    cell_set region = region_of(board, self->taken, self->blank);
    self->choice_count = 0;
    if (self->taken == self->homes && !self->order && region & cell_bit(heuristic->shape.home))
        return;
    for (int move = 0; move < DIRECTIONS; move++) {
        int offset = move_offset(board->cols, move);
        cell_set movable = shift_cells(board, region, move) & self->taken;
        for (; movable; movable &= movable - 1) {
            int from = first_cell(movable), to = from - offset, order = (int)self->order;
            const int16_t *passing =
                heuristic->tiles[first_tile_view(self->view, to < from) + self->tiles[from]]
                    .passing;
            for (int i = 1; move < LEFT && i < board->cols; i++)
                order += passing[self->tiles[(move == UP ? from : to) + i]];
            uint64_t entry =
                entry_of(self, self->taken ^ cell_bit(from) ^ cell_bit(to), from, (uint32_t)order);
            PREFETCH(self->pattern->bits + entry / 8);
            self->choices[self->choice_count++] =
                (choice){entry, (uint8_t)from, (uint8_t)to, (uint16_t)order};
        }
    }
}

static bool step_down(walk *self) {
    unsigned wanted = --self->distance >> 1 & 1;
    uint32_t downhill = 0;
    for (int i = 0; i < self->choice_count; i++)
        downhill |= (uint32_t)(bit_at(self, self->choices[i].entry) == wanted) << i;
    if (!downhill || ++self->steps > LONGEST_WALK)
        return false;
    choice next = self->choices[lowest_bit(downhill)];
    uint8_t tile = self->tiles[next.from];
    self->tiles[next.from] = self->tiles[next.to];
    self->tiles[next.to] = tile;
    self->taken ^= cell_bit(next.from) | cell_bit(next.to);
    self->blank = next.from;
    self->order = next.order;
    return true;
}

outcome jg_root_node(const pdb_heuristic *heuristic, const uint16_t *homes, node *root) {
    puzzle shape = heuristic->shape;
    memset(root, 0, heuristic->node_size);
    for (int cell = 0; cell < puzzle_cells(shape); cell++) {
        root->tiles[cell] = (uint8_t)homes[cell];
        if (homes[cell] == shape.home)
            root->blank = (uint8_t)cell;
    }
    root->moves = fsm_start(shape, root->blank);

    walk walks[VIEWS * PATTERNS];
    slot *slots = (slot *)((char *)root + heuristic->slots_at);
    geometry board = geometry_of(shape);
    int count = heuristic->views * heuristic->set->plan.partition_size;
    for (int i = 0; i < count; i++) {
        walk *self = &walks[i];
        int view = i % heuristic->views;
        slots[i] = begin_walk(self, heuristic, root, view,
                              view_pattern(heuristic, view, i / heuristic->views));
        self->distance = 2 * bit_at(self, entry_of(self, self->taken, self->blank, self->order)) +
                         odd_moves_apart(&board, self->taken, self->homes);
        list_choices(self, heuristic, &board);
    }
    for (bool walking = true; walking;) {
        walking = false;
        for (int i = 0; i < count; i++) {
            if (!walks[i].choice_count)
                continue;
            if (!step_down(&walks[i]))
                return BROKEN;
            list_choices(&walks[i], heuristic, &board);
            walking = true;
        }
    }
    for (int i = 0; i < count; i++) {
        slots[i] |= (slot)walks[i].steps << SLOT_DISTANCE;
        root->estimates[walks[i].view] += (uint16_t)walks[i].steps;
    }
    return DONE;
}

outcome jg_root_of_boards(const pdb_heuristic *heuristic, const jg_board *start,
                          const jg_board *goal, frame *view, node *root) {
    uint16_t homes[TABLE_CELLS], scratch[TABLE_CELLS];
    const jg_board *from = heuristic->choice.backward ? goal : start,
                   *to = heuristic->choice.backward ? start : goal;
    *view = jg_frame_of(to);
    if (heuristic->root) {
        memcpy(root, heuristic->root, heuristic->node_size);
        return DONE;
    }
    jg_frame_tiles(view, from, to, homes, scratch);
    return jg_root_node(heuristic, homes, root);
}
