#include "commands/batch.h"

#include "commands/solver_setup.h"
#include "input/problem_queue.h"
#include "input/problem_tags.h"
#include "input/source.h"
#include "output/print.h"
#include "output/prose.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FEWEST_QUEUED_CELLS = 11 /* copying a smaller board costs as much as solving it */
};

typedef struct {
    jg_solver *solver;
    answering wanted;
    jg_notation notation;
    exit_status status;
    const problem *next; /* to be answered */

    problem_queue queue; /* loosened goals skip it, since the library solves them one at a time */

    /* With a checkpoint, this takes the whole input, in place of the queue. */
    jg_list *checkpointed;
    problem_trend trend;
} batch;

exit_status result_status(const jg_result *result) {
    switch (result->status) {
    case JG_STATUS_OPTIMAL:
    case JG_STATUS_SOLVED:
        return result->proof_required && result->stopped_by ? EXIT_LIMIT : EXIT_DONE;
    case JG_STATUS_UNSOLVABLE:
        return EXIT_NO;
    default:
        return EXIT_LIMIT;
    }
}

static void explain_limit(const problem *asked, const jg_result *result) {
    if (result_status(result) != EXIT_LIMIT || result->stopped_by == JG_STOP_CANCELLED)
        return;
    char how_far[192] = "";
    if (result->expanded >= 0)
        snprintf(how_far, sizeof how_far,
                 _(", with %" PRId64 " boards expanded down to depth %" PRId64
                   "; a solution has at least %d moves"),
                 result->expanded, result->max_depth, result->lower_bound);
    complain(EXIT_LIMIT, "%s: the %s limit was reached before there was %s%s",
             describe_place(asked->source, asked->is_argument, asked->line),
             limit_name(result->stopped_by),
             result->status == JG_STATUS_UNKNOWN  ? _("an answer")
             : result->status == JG_STATUS_SOLVED ? _("a proof")
                                                  : _("an end to the shortest solutions"),
             result->status == JG_STATUS_UNKNOWN ? how_far : "");
}

static bool pass_on(batch *self, const problem *asked, const jg_result *result) {
    if (result)
        explain_limit(asked, result);
    else
        self->status = worse(self->status, complain_of_problem(asked));
    clear_progress();
    self->status = worse(self->status, self->wanted.answer(self->wanted.user, asked, result));
    self->status = worse(self->status, interrupted() ? EXIT_INTERRUPTED : output_status());
    return self->status < EXIT_SYSTEM;
}

static bool on_answer(void *user, size_t index, const jg_result *result) {
    (void)index;
    batch *self = user;
    return pass_on(self, self->next++, result);
}

static bool on_solution(void *user, const jg_result *solution) {
    batch *self = user;
    clear_progress();
    self->status =
        worse(self->status, self->wanted.solution(self->wanted.user, self->next, solution));
    self->status = worse(self->status, output_status());
    return self->status < EXIT_SYSTEM;
}

static void pass_on_refusal(batch *self, problem refused, const jg_error *error) {
    refused.error = error->message;
    pass_on(self, &refused, NULL);
}

static void solve_list(batch *self, const problem *list, size_t count,
                       const jg_board *const *starts, const jg_board *const *goals) {
    for (self->next = list; self->next < list + count && self->status < EXIT_SYSTEM;) {
        size_t done = (size_t)(self->next - list);
        jg_error error;
        jg_code code = jg_solve_many(self->solver, count - done, starts + done, goals + done,
                                     on_answer, self, &error);
        if (code == JG_ERROR_INPUT)
            pass_on_refusal(self, *self->next++, &error);
        else if (code && self->status < EXIT_SYSTEM)
            self->status = complain_of(&error);
    }
}

/* The solver is left with the whole goal, so that ordinary boards need set nothing. */
static void solve_loosened(batch *self, const problem *next) {
    jg_error error;
    jg_code code = loosen_as(self->solver, next, &error);
    if (code == JG_ERROR_INPUT)
        pass_on_refusal(self, *next, &error);
    else if (code)
        self->status = complain_of(&error);
    else
        solve_list(self, next, 1, &next->start, &next->goal);
    loosen_as(self->solver, &(problem){0}, NULL);
}

static void solve_queue(void *user) {
    batch *self = user;
    problem_queue *queue = &self->queue;
    if (queue->count)
        solve_list(self, queue->items->problems, queue->count, queue->items->starts,
                   queue->items->goals);
    empty_queue(queue);
}

static exit_status take(void *user, const problem *next) {
    batch *self = user;
    jg_error error;
    bool is_refused = self->notation != JG_NOTATION_BLANK && !next->error &&
                      !suits_notation(next->start, self->notation, &error);
    int cells =
        next->error || is_refused ? 0 : jg_board_rows(next->start) * jg_board_cols(next->start);
    if (cells >= FEWEST_QUEUED_CELLS && cells <= MOST_QUEUED_CELLS && !is_loosened(next)) {
        if (!enqueue(&self->queue, next))
            self->status = complain_of_memory();
        if (self->queue.count == QUEUE_SIZE)
            solve_queue(self);
        return self->status;
    }
    solve_queue(self);
    if (self->status >= EXIT_SYSTEM)
        return self->status;
    if (next->error)
        pass_on(self, next, NULL);
    else if (is_refused)
        pass_on_refusal(self, *next, &error);
    else if (is_loosened(next))
        solve_loosened(self, next);
    else
        solve_list(self, next, 1, &next->start, &next->goal);
    return self->status;
}

static exit_status take_for_checkpoint(void *user, const problem *next) {
    batch *self = user;
    jg_error error;
    return add_to_list(self->checkpointed, &self->trend, next, &error) ? complain_of(&error)
                                                                       : EXIT_DONE;
}

static bool on_entry(void *user, const jg_entry *entry) {
    batch *self = user;
    return pass_on(self, problem_of_entry(&self->trend, entry), entry->result);
}

static exit_status solve_with_checkpoint(batch *self, const options *chosen) {
    jg_error error;
    self->checkpointed = jg_list_new(self->solver, chosen->values[OPT_CHECKPOINT].text, &error);
    if (!self->checkpointed)
        return complain_of(&error);
    exit_status status = for_each_problem(chosen, (problem_sink){take_for_checkpoint, NULL, self});
    self->trend = (problem_trend){0};
    jg_code code = status < EXIT_SYSTEM && !interrupted()
                       ? jg_list_solve(self->checkpointed, on_entry, self, &error)
                       : JG_OK;
    jg_list_free(self->checkpointed);
    return code && code != JG_ERROR_STOPPED ? worse(status, complain_of(&error)) : status;
}

exit_status solve_all(const options *chosen, answering wanted) {
    batch self = {.wanted = wanted, .notation = (jg_notation)choice(chosen, OPT_NOTATION)};
    exit_status status = open_solver(chosen, &self.solver);
    if (!status) {
        jg_solver_set(self.solver, JG_OPTION_LENGTH_ONLY, wanted.length_only, NULL);
        jg_solver_set(self.solver, JG_OPTION_NEXT_MOVES, wanted.next_moves, NULL);
        jg_solver_on_solution(self.solver, wanted.solution ? on_solution : NULL, &self);
        status = given(chosen, OPT_CHECKPOINT)
                     ? solve_with_checkpoint(&self, chosen)
                     : for_each_problem(chosen, (problem_sink){take, solve_queue, &self});
    }
    empty_queue(&self.queue);
    close_solver(self.solver);
    free(self.queue.items);
    return worse(status, self.status);
}
