#include "plan/shortcuts.h"

#include "engines/suboptimal/partial_solution.h"
#include "plan/methods.h"

#include <string.h>

/* The rectangle around the walk, with a margin of one. Moves the blank to the walk's end. */
static rectangle surround(shortcutter *self, const jg_board *board, const char *moves, int count) {
    int at[2] = {self->blank / board->cols, self->blank % board->cols};
    int low[2] = {at[0], at[1]}, high[2] = {at[0], at[1]}, sides[2] = {board->rows, board->cols};
    for (int i = 0; i < count; i++) {
        int move = letter_move(moves[i]), axis = move >= LEFT;
        at[axis] += move & 1 ? 1 : -1;
        low[axis] = at[axis] < low[axis] ? at[axis] : low[axis];
        high[axis] = at[axis] > high[axis] ? at[axis] : high[axis];
    }
    for (int axis = 0; axis < 2; axis++) {
        low[axis] -= low[axis] > 0;
        high[axis] += high[axis] + 1 < sides[axis];
    }
    self->blank = at[0] * board->cols + at[1];
    return (rectangle){low[0], low[1], high[0] - low[0] + 1, high[1] - low[1] + 1};
}

/* Searches for fewer than `count` moves between two boards, and writes them if it finds any. */
static outcome shorten(subsearch *exact, search_problem ends, char *moves, int *count, job *task) {
    TRY(jg_subsearch_begin(exact, task, ends, *count - 1));
    exact->task.limits.nodes = SEGMENT_NODES;
    outcome searched = MORE;
    while (searched == MORE && job_nodes_left(&exact->task) > 0)
        searched = jg_subsearch_step(exact, &jg_method_idastar, task);
    jg_subsearch_stop(exact);
    const best_answer *found = &exact->task.answer;
    if (found->length != NO_SOLUTION)
        memcpy(moves, found->moves.data, (size_t)(*count = found->length));
    return searched == MORE ? DONE : searched;
}

static outcome shorten_next_segment(shortcutter *self, job *task) {
    size_t left = self->length - self->read;
    int count = left < (size_t)self->segment ? (int)left : self->segment,
        cols = task->problem.start->cols;
    char *moves = (char *)self->moves.data + self->written;
    memmove(moves, (char *)self->moves.data + self->read, (size_t)count);
    self->read += (size_t)count;
    int row = self->blank / cols, col = self->blank % cols;
    rectangle box = surround(self, task->problem.start, moves, count);

    jg_board *before = jg_board_goal(box.rows, box.cols, JG_GOAL_FIRST, NULL), *after = NULL;
    outcome shortened = NO_MEMORY;
    if (before) {
        int blank = (row - box.top) * box.cols + col - box.left;
        before->tiles[0] = (uint16_t)blank;
        before->tiles[blank] = 0;
        after = jg_board_copy(before, NULL);
    }
    if (after) {
        jg_board_apply(after, moves, (size_t)count);
        shortened = shorten(&self->exact, (search_problem){before, after}, moves, &count, task);
    }
    jg_board_free(before);
    jg_board_free(after);
    self->written += (size_t)count;
    return shortened;
}

static void begin_pass(shortcutter *self, const job *task) {
    char *moves = self->moves.data;
    memmove(moves + self->written, moves + self->read, self->length - self->read);
    self->length -= self->read - self->written;
    self->read = self->written = 0;
    self->blank = board_blank(task->problem.start);
    self->segment = self->segment ? self->segment + SEGMENT_GROWTH : FIRST_SEGMENT;
}

static double now(bool by_clock, const job *task) {
    return by_clock ? jg_now() : task->context->elapsed;
}

outcome jg_shortcuts_step(shortcutter *self, double seconds_left, bool by_clock, job *task) {
    double finish_by = now(by_clock, task) + seconds_left;
    if (!self->moves.data) {
        self->length = (size_t)task->answer.length;
        TRY(jg_budget_allocate(&self->moves, task->memory, self->length, 1));
        memcpy(self->moves.data, task->answer.moves.data, self->length);
        begin_pass(self, task);
    }
    while (now(by_clock, task) < finish_by && self->segment <= LONGEST_SEGMENT) {
        TRY(shorten_next_segment(self, task));
        if (self->read == self->length)
            begin_pass(self, task);
        if (job_must_pause(task))
            return MORE;
    }
    begin_pass(self, task);
    return jg_job_offer_buffer(task, &self->moves, self->length);
}

void jg_shortcuts_end(shortcutter *self, budget *memory) {
    jg_budget_free(&self->moves, memory);
    jg_subsearch_free(&self->exact);
    *self = (shortcutter){0};
}
