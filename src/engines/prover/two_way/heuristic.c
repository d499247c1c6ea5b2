#include "engines/prover/two_way/heuristic.h"

#include "base/random.h"
#include "engines/prover/two_way/expand.h"
#include "pdb/lookup/heuristic.h"
#include "pdb/lookup/root_node.h"

#include <stdlib.h>
#include <string.h>

/* For each of one frame's cells, tiles and moves, the other's. */
typedef struct {
    uint8_t cells[TABLE_CELLS], tiles[TABLE_CELLS], moves[DIRECTIONS];
} renaming;

static int cell_in(const frame *view, const jg_board *board, int cell) {
    return view->origin + cell / board->cols * view->row_stride +
           cell % board->cols * view->col_stride;
}

/* A frame's tiles are named after their cells in its search's goal. */
static renaming renaming_between(const jg_board *goal, const jg_board *other_goal) {
    frame view = jg_frame_of(goal), other = jg_frame_of(other_goal);
    renaming names = {0};
    uint8_t other_homes[TABLE_CELLS] = {0};
    for (int cell = 0; cell < board_cells(goal); cell++)
        other_homes[other_goal->tiles[cell]] = (uint8_t)cell_in(&other, goal, cell);
    for (int cell = 0; cell < board_cells(goal); cell++) {
        names.cells[cell_in(&view, goal, cell)] = (uint8_t)cell_in(&other, goal, cell);
        names.tiles[cell_in(&view, goal, cell)] = other_homes[goal->tiles[cell]];
    }
    for (int move = 0; move < DIRECTIONS; move++)
        while (other.letters[names.moves[move]] != view.letters[move])
            names.moves[move]++;
    return names;
}

static void rename_views(pdb_heuristic *into, const pdb_heuristic *from, const renaming *names) {
    int cells = puzzle_cells(from->shape);
    uint8_t cells_back[TABLE_CELLS] = {0};
    for (int cell = 0; cell < cells; cell++)
        cells_back[names->cells[cell]] = (uint8_t)cell;
    for (int number = 0; number < cells * DIRECTIONS * VIEWS; number++) {
        int cell = names->cells[number / VIEWS / DIRECTIONS],
            move = names->moves[number / VIEWS % DIRECTIONS];
        step_view *step = &into->steps[number];
        *step = from->steps[(cell * DIRECTIONS + move) * VIEWS + number % VIEWS];
        step->from = cells_back[step->from];
        for (int i = 0; i < MOST_PASSED; i++)
            step->passed[i] = cells_back[step->passed[i]];
    }
    for (int first = 0; first < 2 * VIEWS * TABLE_CELLS; first += TABLE_CELLS) {
        for (int tile = 0; tile < cells; tile++) {
            const tile_view *original = &from->tiles[first + names->tiles[tile]];
            tile_view *renamed = &into->tiles[first + tile];
            *renamed = *original;
            renamed->slot += FIRST_BEHIND_SLOT;
            for (int passed = 0; passed < cells; passed++)
                renamed->passing[passed] = original->passing[names->tiles[passed]];
        }
    }
}

/* Keys go by the user's tiles and cells, so that both passes give a board the same hash. */
static void choose_keys(two_way_heuristic *self, const jg_board *goal) {
    frame view = jg_frame_of(goal);
    for (int cell = 0; cell < board_cells(goal); cell++) {
        uint64_t tile_seed = goal->tiles[cell], cell_seed = TABLE_CELLS + (uint64_t)cell;
        self->tile_keys[cell_in(&view, goal, cell)] =
            goal->tiles[cell] ? random_word(&tile_seed) : 0;
        self->cell_keys[cell_in(&view, goal, cell)] = random_word(&cell_seed);
    }
}

/* The root is the goal of the views behind, so their distances are 0. */
static void finish_root(two_way_heuristic *self, const pdb_heuristic *behind) {
    node *root = (node *)&self->root;
    slot *slots = (slot *)((char *)root + WIDE_SLOTS_AT) + FIRST_BEHIND_SLOT;
    for (int i = 0; i < VIEWS * behind->set->plan.partition_size; i++)
        slots[i] = behind->set->plan.patterns[view_pattern(behind, i % VIEWS, i / VIEWS)];
    for (int cell = 0; cell < puzzle_cells(behind->shape); cell++)
        tail_of(root)->hash += self->tile_keys[root->tiles[cell]] * self->cell_keys[cell];
}

outcome jg_two_way_heuristic_init(two_way_heuristic *self, chosen_tables ahead,
                                  chosen_tables behind, two_way_pass pass,
                                  const search_problem *problem) {
    assert(ahead.choice.backward != behind.choice.backward);
    const jg_board *from = ahead.choice.backward ? problem->goal : problem->start,
                   *to = ahead.choice.backward ? problem->start : problem->goal;
    /* `ahead` lends its space to the views behind, until they have been renamed. */
    renaming names = renaming_between(to, from);
    jg_describe_views(&self->ahead, behind.set, behind.choice, VIEWS, WIDE_SLOTS_AT);
    self->behind = self->ahead;
    rename_views(&self->behind, &self->ahead, &names);

    jg_describe_views(&self->ahead, ahead.set, ahead.choice, VIEWS, WIDE_SLOTS_AT);
    self->ahead.node_size = LARGEST_NODE;
    self->ahead.expand = jg_two_way_expander(pass);
    TRY(jg_root_of_boards(&self->ahead, problem->start, problem->goal, &(frame){0},
                          (node *)&self->root));
    choose_keys(self, to);
    finish_root(self, &self->behind);
    self->ahead.root = (node *)&self->root;
    self->marks = (mark_set){0};
    return DONE;
}
