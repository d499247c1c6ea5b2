#include "api/layers.h"

#include "board/legal_moves.h"

outcome jg_remember_board(board_set *set, const jg_board *board, job *task) {
    TRY(jg_board_set_reserve(set, 1, task));
    jg_board_set_store(set, board_set_candidate(set), board);
    return jg_board_set_find(set, board_set_candidate(set)) ? DONE : jg_board_set_keep(set, task);
}

static outcome begin(layer_search *self, job *task) {
    const jg_board *goal = task->problem.goal;
    TRY(jg_budget_allocate(&self->board, task->memory, 1, board_size(goal)));
    memcpy(self->board.data, goal, board_size(goal));
    TRY(jg_board_set_begin(&self->set, task));
    self->layer_end = 1;
    return jg_board_set_keep(&self->set, task);
}

static outcome expand_next(layer_search *self, job *task) {
    jg_board *board = self->board.data;
    unpack_beside_walls(&self->set, ++self->expanded, board);
    for (board_move move = {0}; jg_next_move(board, task->options.metric, &move);) {
        board_move back = jg_make_move(board, move);
        task->stats.nodes++;
        TRY(jg_remember_board(&self->set, board, task));
        jg_make_move(board, back);
        job_spend(task, STORED_CELL * board_cells(board));
    }
    return DONE;
}

static outcome step(void *state, job *task) {
    layer_search *self = state;
    if (!self->set.count)
        TRY(begin(self, task));
    while (self->distance < self->wanted && self->expanded < self->set.count) {
        TRY(expand_next(self, task));
        if (self->expanded == self->layer_end && self->layer_end < self->set.count) {
            self->layer_end = self->set.count;
            self->distance++;
        }
        if (job_must_pause(task))
            return MORE;
    }
    return DONE;
}

jg_code jg_search_layers(layer_search *self, jg_solver *solver, int wanted, double seconds,
                         double nodes, jg_error *error) {
    self->wanted = wanted;
    return jg_solver_run(solver, step, self, seconds, nodes, error);
}

void jg_layer_search_free(layer_search *self, budget *memory) {
    jg_board_set_free(&self->set, memory);
    jg_budget_free(&self->board, memory);
}
