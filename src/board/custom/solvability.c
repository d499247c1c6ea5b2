#include "board/custom/solvability.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_CELL = -1
};

/* What the depth-first search for blocks (Hopcroft and Tarjan) knows of a cell. */
typedef struct {
    int order; /* in which it was reached, from 1; or 0 */
    int low;   /* the least order that an edge from its subtree leads to */
    int parent, tried;
    /* A block's cell nearest the root belongs to the block above it. Its other cells are known by
     * the first of them to be reached, and are linked in the order of reaching. */
    int block, next, last;
    int tile; /* once the blank has come to the root */
    bool is_visited;
} vertex;

typedef struct {
    const jg_board *start, *goal;
    vertex *cells;
    int *reached, reached_count; /* the part in hand, in the order of the search */
    int *group;                  /* the cells being tested */
    int *by_class;               /* scratch, all 0 between uses */
} analysis;

static int next_to(const analysis *self, int cell, int move) {
    int next = neighbour(self->start->rows, self->start->cols, cell, move);
    return next >= 0 && self->start->tiles[next] != JG_CELL_WALL ? next : NO_CELL;
}

static void reach(analysis *self, int cell, int parent) {
    self->reached[self->reached_count++] = cell;
    self->cells[cell] = (vertex){.order = self->reached_count,
                                 .low = self->reached_count,
                                 .parent = parent,
                                 .block = NO_CELL,
                                 .next = NO_CELL,
                                 .tile = self->start->tiles[cell],
                                 .is_visited = true};
}

static void search_from(analysis *self, int root) {
    vertex *cells = self->cells;
    for (; self->reached_count; self->reached_count--)
        cells[self->reached[self->reached_count - 1]].order = 0;
    reach(self, root, NO_CELL);
    for (int cell = root; cell != NO_CELL;) {
        vertex *here = &cells[cell];
        if (here->tried == DIRECTIONS) {
            cell = here->parent;
            if (cell != NO_CELL && here->low < cells[cell].low)
                cells[cell].low = here->low;
            continue;
        }
        int next = next_to(self, cell, here->tried++);
        if (next != NO_CELL && !cells[next].order) {
            reach(self, next, cell);
            cell = next;
        } else if (next != NO_CELL && cells[next].order < here->low) {
            here->low = cells[next].order;
        }
    }
}

static void link_blocks(analysis *self) {
    vertex *cells = self->cells;
    for (int i = 1; i < self->reached_count; i++) {
        int cell = self->reached[i];
        const vertex *parent = &cells[cells[cell].parent];
        int block = cells[cell].block = cells[cell].low >= parent->order ? cell : parent->block;
        if (block != cell)
            cells[cells[block].last].next = cell;
        cells[block].last = cell;
    }
}

/* Whether these cells have among them every tile that the goal wants there. */
static bool has_wanted_tiles(analysis *self, const int *group, int count) {
    bool has_all = true;
    for (int i = 0; i < count; i++)
        self->by_class[self->cells[group[i]].tile]++;
    for (int i = 0; i < count && has_all; i++) {
        int wanted = self->goal->tiles[group[i]];
        has_all = wanted == JG_CELL_FREE || self->by_class[wanted] > 0;
        if (has_all && wanted != JG_CELL_FREE)
            self->by_class[wanted]--;
    }
    for (int i = 0; i < count; i++)
        self->by_class[self->cells[group[i]].tile] = 0;
    return has_all;
}

static bool accepts(const analysis *self, int cell, int tile) {
    return self->goal->tiles[cell] == JG_CELL_FREE || self->goal->tiles[cell] == tile;
}

/* The search reached a ring's cells in their order around it. */
static bool some_rotation_fits(analysis *self, const int *ring, int count) {
    for (int shift = 0; shift < count; shift++) {
        int i = 0;
        while (i < count && accepts(self, ring[i], self->cells[ring[(i + shift) % count]].tile))
            i++;
        if (i == count)
            return true;
    }
    return false;
}

/* Two equal tiles, or two free cells, can absorb an odd swap. Otherwise one permutation is wanted.
 */
static bool even_permutation_fits(analysis *self, const int *group, int count) {
    /* By tile: 2 + the index in `group` of its goal, or 1 if it goes to the free cell. */
    int *home = self->by_class;
    int free_cells = 0, free_place = 0, swaps = 0;
    bool has_twins = false;
    for (int i = 0; i < count; i++)
        has_twins |= home[self->cells[group[i]].tile]++ > 0;
    for (int i = 0; i < count; i++) {
        if (self->goal->tiles[group[i]] == JG_CELL_FREE)
            free_cells++, free_place = i;
        else
            home[self->goal->tiles[group[i]]] = i + 2;
    }
    for (int i = 0; i < count && !has_twins && free_cells < 2; swaps++) {
        int *tile = &self->cells[group[i]].tile, moved = *tile;
        int place = home[moved] == 1 ? free_place : home[moved] - 2;
        *tile = self->cells[group[place]].tile;
        self->cells[group[place]].tile = moved;
        if (place == i)
            i++, swaps--;
    }
    for (int i = 0; i < count; i++)
        home[self->cells[group[i]].tile] = 0;
    return swaps % 2 == 0;
}

static bool block_can_be_solved(analysis *self, int block) {
    int count = 0, top = self->cells[block].parent;
    bool branches = false;
    for (int cell = block; cell != NO_CELL; cell = self->cells[cell].next) {
        int ways = 0;
        for (int move = 0; move < DIRECTIONS; move++) {
            int next = next_to(self, cell, move);
            ways += next == top || (next != NO_CELL && self->cells[next].block == block);
        }
        branches |= ways > 2;
        self->group[count++] = cell;
    }
    return has_wanted_tiles(self, self->group, count) &&
           (branches ? even_permutation_fits : some_rotation_fits)(self, self->group, count);
}

static bool solvable_with_blank_at(analysis *self, int root, int blank) {
    vertex *cells = self->cells;
    search_from(self, root);
    link_blocks(self);
    for (; blank != root; blank = cells[blank].parent)
        cells[blank].tile = cells[cells[blank].parent].tile;
    for (int i = 1; i < self->reached_count; i++)
        if (cells[self->reached[i]].block == self->reached[i] &&
            !block_can_be_solved(self, self->reached[i]))
            return false;
    return true;
}

static bool part_may_be_solvable(analysis *self, int first) {
    int blanks = 0, blank = NO_CELL, blanks_home = NO_CELL;
    bool is_solved = true;
    search_from(self, first);
    for (int i = 0; i < self->reached_count; i++) {
        int cell = self->reached[i];
        is_solved = is_solved && accepts(self, cell, self->start->tiles[cell]);
        blanks_home = self->goal->tiles[cell] ? blanks_home : cell;
        if (!self->start->tiles[cell])
            blanks++, blank = cell;
    }
    if (!blanks || !has_wanted_tiles(self, self->reached, self->reached_count))
        return is_solved;
    if (blanks > 1 || blanks_home != NO_CELL)
        return blanks > 1 || solvable_with_blank_at(self, blanks_home, blank);
    for (int root = first; root < board_cells(self->start); root++)
        if (self->cells[root].order && self->goal->tiles[root] == JG_CELL_FREE &&
            solvable_with_blank_at(self, root, blank))
            return true;
    return false;
}

outcome jg_rule_out(const jg_board *start, const jg_board *goal, bool *ruled_out) {
    size_t count = (size_t)board_cells(start);
    vertex *cells = calloc(count, sizeof *cells);
    int *numbers = calloc(3 * count + 1, sizeof *numbers);
    outcome found = cells && numbers ? DONE : NO_MEMORY;
    *ruled_out = false;
    if (found == DONE) {
        analysis self = {start, goal, cells, numbers, 0, numbers + count, numbers + 2 * count};
        for (int cell = 0; cell < board_cells(start) && !*ruled_out; cell++)
            if (start->tiles[cell] != JG_CELL_WALL && !cells[cell].is_visited)
                *ruled_out = !part_may_be_solvable(&self, cell);
    }
    free(cells);
    free(numbers);
    return found;
}
