#include "engines/textbook/heuristic.h"

#include "pdb/lookup/expand.h"
#include "pdb/lookup/root_node.h"
#include "search/pdb_store.h"

#include <string.h>

static outcome ask_caller(const jg_board *board, const job *task, double *h) {
    const settings *options = &task->options;
    *h = options->callers_heuristic(options->heuristic_user, board, task->problem.goal);
    return accept_estimate(h);
}

/* ---- The start ---- */

static outcome estimate_once(job *task, jg_heuristic kind, double *h) {
    estimator classic = {0};
    budget unlimited = {.limit = SIZE_MAX}; /* it is small, and gone at once */
    TRY(jg_estimator_new(&classic, task->problem.goal, kind, &unlimited));
    *h = jg_classic_estimate(&classic, task->problem.start);
    jg_budget_free(&classic.storage, &unlimited);
    return DONE;
}

outcome jg_estimate_start(job *task) {
    const settings *options = &task->options;
    double h = job_is_settled(task) ? 0 : NO_FIGURE;
    if (options->callers_heuristic)
        TRY(ask_caller(task->problem.start, task, &h));
    else if (options->heuristic != JG_HEURISTIC_TABLES)
        TRY(estimate_once(task, options->heuristic, &h));
    task->stats.estimate = h;
    return DONE;
}

outcome jg_heuristic_begin(search_heuristic *self, job *task) {
    const jg_board *start = task->problem.start;
    TRY(jg_estimator_new(&self->classic, task->problem.goal, task->options.heuristic,
                         task->memory));
    TRY(jg_budget_allocate(&self->board, task->memory, 1, board_bytes(board_cells(start))));
    memcpy(self->board.data, start, self->board.capacity);
    return DONE;
}

void jg_heuristic_free(search_heuristic *self, budget *memory) {
    jg_budget_free(&self->classic.storage, memory);
    jg_budget_free(&self->board, memory);
}

/* A table holds only one bit of each distance, so this takes a walk through it to the goal. */
outcome jg_table_node(const search_heuristic *self, const job *task, node *found) {
    uint16_t homes[TABLE_CELLS], scratch[TABLE_CELLS];
    jg_frame_tiles(&self->view, board_in_hand(self), task->problem.goal, homes, scratch);
    return jg_root_node(self->tables, homes, found);
}

outcome jg_heuristic_prepare(search_heuristic *self, job *task, double *h) {
    if (task->options.heuristic == JG_HEURISTIC_TABLES) {
        pdb_store *store;
        node_room start;
        TRY(jg_pdb_store_find(task->problem.goal, task, &store));
        TRY(jg_pdb_store_update(store, true, task));
        self->tables = jg_pdb_store_tables(store, task);
        self->view = jg_frame_of(task->problem.goal);
        TRY(jg_table_node(self, task, (node *)&start));
        task->stats.estimate = node_estimate((node *)&start);
    }
    *h = fmax(task->stats.estimate, 0);
    return DONE;
}

/* ---- Successors ---- */

void jg_table_successors(const search_heuristic *self, node *parent, node_room children[DIRECTIONS],
                         double after[DIRECTIONS]) {
    const pdb_heuristic *tables = self->tables;
    node_room made[DIRECTIONS];
    parent->moves = fsm_start(tables->shape, parent->blank); /* a textbook search prunes no moves */
    for (int i = expand_one(tables, parent, INT16_MAX, made).children; i--;) {
        node *child = (node *)((char *)made + (size_t)i * tables->node_size);
        int move = letter_move(self->view.letters[move_between(parent->blank, child->blank)]);
        child->depth = 0;
        after[move] = node_estimate(child);
        memcpy(&children[move], child, tables->node_size);
    }
}

static outcome successor_by_caller(jg_board *board, int blank, int cell, double *h, job *task) {
    move_blank(board, blank, cell);
    outcome asked = ask_caller(board, task, h);
    move_blank(board, cell, blank);
    return asked;
}

outcome jg_estimate_successors(const search_heuristic *self, int blank, double h,
                               const move_list *onward, double after[DIRECTIONS], job *task) {
    if (self->tables) {
        node_room parent, children[DIRECTIONS];
        TRY(jg_table_node(self, task, (node *)&parent));
        jg_table_successors(self, (node *)&parent, children, after);
        return DONE;
    }
    const estimator *classic = &self->classic;
    jg_board *board = board_in_hand(self);
    for (int i = 0; i < onward->count; i++) {
        int move = onward->moves[i], cell = blank + move_offset(board->cols, move);
        if (task->options.callers_heuristic)
            TRY(successor_by_caller(board, blank, cell, &after[move], task));
        else if (classic->kind == JG_HEURISTIC_NONE)
            after[move] = 0;
        else if (classic->kind == JG_HEURISTIC_EUCLIDEAN)
            after[move] = h - jg_euclidean_distance(classic, board->tiles[cell], cell) +
                          jg_euclidean_distance(classic, board->tiles[cell], blank);
        else
            after[move] = h + estimate_change(classic, board->tiles, cell, blank, move);
    }
    return DONE;
}

/* ---- Lower bounds ---- */

static void raise_bound(job *task, double bound) {
    const double rounding_error = 1e-9;
    job_raise_bound(task, jg_round_to_parity(task->problem.start, task->problem.goal,
                                             (int)ceil(bound - rounding_error)));
}

outcome jg_bound_by_conflicts(job *task) {
    double h;
    TRY(estimate_once(task, JG_HEURISTIC_LINEAR_CONFLICT, &h));
    raise_bound(task, h);
    return DONE;
}

/* Some board of a shortest path is still waiting, and if h never overestimates, its f is at most W
 * times that path's length. */
void jg_raise_bound_to_f(job *task, double f) {
    if (!task->options.callers_heuristic)
        raise_bound(task, f / task->options.weight);
}
