/* The multi-tile heuristic on labelled tables, laid out for fast search.
 *
 * A search walks the graph of lines (move_graph.h), which has one node for each move of a solution.
 * Those nodes are columns and rows by turns, so the solution's length and its first move settle the
 * axis of its last. The search therefore has two goals, the goal board with the blank's column and
 * with its row, and each node aims at one. That gives exact tables for each, with no slack for the
 * choice between them.
 *
 * The estimate is the larger of two views of the same table: the board, and the board turned upside
 * down along the goal's line, which leaves the blank on that line.
 *
 * A board is packed into four 16-bit lanes, with a bit for each cell, so a slide is a masked shift.
 * A view's lanes are the tiles that have: labels 0 or 1; label 1; label 3; label 4. */
#ifndef JG_PDB_LABELLED_SLIDE_HEURISTIC_H
#define JG_PDB_LABELLED_SLIDE_HEURISTIC_H

#include "pdb/pdb_set.h"

enum {
    SLIDE_VIEWS = 2,
    OWN_TILES =
        SLIDE_VIEWS, /* a third packed board, whose lanes are the bits of the tiles' numbers */
    PACKINGS,
    MOST_LINES = LINE_CELLS + 2,
    LANE = 16
};

/* One move, as one packing sees it: the blank slides along its line, and then to the start of the
 * next. */
typedef struct {
    uint64_t falling, rising; /* the bits that shift down, and then those that shift up */
    const uint8_t *bits;      /* the table's entries for the next line */
    uint16_t tile_cells;      /* all but the blank's, afterward */
    uint8_t fall, rise;
    uint8_t line; /* the next, numbered as in `steps` */
} slide_step;

/* How the frame's board becomes a packed one. */
typedef struct {
    uint8_t cells[LABELLED_CELLS];  /* by the frame's cell */
    uint64_t lanes[LABELLED_CELLS]; /* by tile, for cell 0 */
    uint8_t places[MOST_LINES];     /* by the frame's line */
    move_graph graph;
    const uint8_t *bits;
} packing;

typedef struct {
    slide_step steps[AXES * MOST_LINES][LINE_CELLS]
                    [PACKINGS]; /* by the goal's axis and line, and move */
    packing packings[AXES][PACKINGS];
    uint64_t goals[AXES]; /* as OWN_TILES */
    uint16_t outer_codes[1 << (LABELLED_CELLS -
                               4)]; /* a set of positions, as a code with the digit 1 at each */
    label_index index;
    move_graph graph; /* the frame's */
    const fsm_state *automaton;
    puzzle shape;
} slide_heuristic;

static inline uint64_t slid(uint64_t board, const slide_step *step) {
    board = (board & ~step->falling) | (board & step->falling) >> step->fall;
    return (board & ~step->rising) | (board & step->rising) << step->rise;
}

/* Counted from the first entry of the blank's line. `extract` is extract_bits, or an instruction
 * that does it. */
SPECIALISED uint64_t packed_entry(const slide_heuristic *self, uint64_t board, uint32_t tile_cells,
                                  uint32_t (*extract)(uint32_t, uint32_t)) {
    const label_index *index = &self->index;
    uint32_t word_cells = (uint16_t)board, outer_cells = tile_cells ^ word_cells;
    uint32_t outer = self->outer_codes[extract((uint32_t)(board >> 2 * LANE), outer_cells)] +
                     2U * self->outer_codes[extract((uint32_t)(board >> 3 * LANE), outer_cells)];
    return set_rank(index, extract(word_cells, tile_cells)) * index->class_bits +
           index->outer.order_of_code[outer] * index->word.orders +
           index->word.order_of_code[extract((uint32_t)(board >> LANE), word_cells)];
}

/* `set` must be complete, and outlast the heuristic. */
void jg_slide_heuristic_init(slide_heuristic *self, const pdb_set *set);

/* Packs a board in its frame, with the blank moved to the start of `line`, which it must be on. */
uint64_t jg_pack_board(const slide_heuristic *self, int axis, int view, const uint16_t *homes,
                       int line);

/* A view's whole distance, found by walking downhill. Negative if the table is wrong. */
int jg_packed_distance(const slide_heuristic *self, int axis, int view, uint64_t board, int line);

#endif
