/* The hint for a puzzle with several blanks, which all_solutions.c cannot walk: it finds the
 * length, and then asks of each first move whether one move less is left. */
#include "plan/algorithms.h"
#include "plan/proof_method.h"

#include <string.h>

typedef struct {
    search proof;
    subsearch query;
    buffer board, best; /* the board after the move in hand; the best moves so far */
    int tried;          /* counts through the cells, and each cell's directions */
} first_moves;

static outcome try_move(first_moves *self, int blank, int move, job *task) {
    const jg_board *start = task->problem.start;
    int from = neighbour(start->rows, start->cols, blank, move), left = task->answer.length - 1,
        distance;
    if (start->tiles[blank] || !holds_tile(start, from))
        return DONE;
    move_blank(memcpy(self->board.data, start, board_size(start)), blank, from);
    TRY(jg_query_distance(&self->query, task, self->board.data, left, 0, &distance));
    char text[PLACED_MOVE_SIZE];
    size_t size = jg_put_placed_move(text, !self->best.size, start->cols, blank, move);
    return distance <= left ? jg_buffer_append(&self->best, text, size) : DONE;
}

static outcome step(void *state, job *task) {
    first_moves *self = state;
    if (!self->board.data) {
        TRY(jg_prove_length(&self->proof, task));
        TRY(jg_budget_allocate(&self->board, task->memory, 1, board_size(task->problem.start)));
    }
    if (task->answer.unsolvable)
        return DONE;
    for (; task->answer.length && self->tried < DIRECTIONS * board_cells(task->problem.start);
         self->tried++)
        TRY(try_move(self, self->tried / DIRECTIONS, self->tried % DIRECTIONS, task));
    return jg_job_set_next(task, self->best.data, self->best.size);
}

static void release(void *state, job *task) {
    first_moves *self = state;
    jg_search_end(&self->proof, task);
    jg_subsearch_free(&self->query);
    jg_budget_free(&self->board, task->memory);
    buffer_free(&self->best);
}

const method jg_method_first_moves = {sizeof(first_moves), NULL, step, release};
