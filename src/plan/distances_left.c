#include "plan/distances_left.h"

#include "plan/proof_method.h"

#include <string.h>

outcome jg_distance_walk_begin(distance_walk *self, const char *moves, int moves_to_goal,
                               job *task) {
    size_t size = board_bytes(board_cells(task->problem.start));
    TRY(jg_budget_allocate(&self->board, task->memory, 1, size));
    memcpy(self->board.data, task->problem.start, size);
    self->moves = moves;
    self->guide = task->answer.moves.size ? task->answer.moves.data : NULL;
    self->distance = task->answer.length;
    self->moves_to_goal = moves_to_goal;
    return DONE;
}

static const char *after(const char *moves, size_t steps) {
    return moves + steps + (moves[steps] == ' ');
}

outcome jg_distance_walk_on(distance_walk *self, job *task) {
    assert(self->moves);
    size_t steps = move_steps(self->moves, task->options.metric);
    if (!subsearch_is_running(&self->query))
        jg_board_apply(self->board.data, self->moves, steps);
    if (self->moves_to_goal - self->followed == self->distance)
        self->guide = self->moves;
    if (self->guide && strncmp(self->guide, self->moves, steps) == 0 &&
        move_steps(self->guide, task->options.metric) == steps) {
        self->guide = after(self->guide, steps);
        self->distance--;
    } else {
        int back = opposite(letter_move(*self->moves)), distance;
        bool may_skip_back = !job_is_multi(task) && is_move_letter(*self->moves);
        self->guide = NULL;
        TRY(jg_query_distance(&self->query, task, self->board.data, self->distance,
                              (char)(may_skip_back ? move_letter(back) : 0), &distance));
        self->guide = distance <= self->distance ? self->query.task.answer.moves.data : NULL;
        self->distance = distance;
    }
    self->moves = after(self->moves, steps);
    self->followed++;
    return DONE;
}

void jg_distance_walk_end(distance_walk *self, budget *memory) {
    jg_subsearch_free(&self->query);
    jg_budget_free(&self->board, memory);
}
