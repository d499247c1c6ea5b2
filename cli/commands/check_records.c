#include "commands/check_records.h"

#include "commands/solver_setup.h"
#include "input/problem_queue.h"
#include "output/grade_text.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUEUED_MOVES = 4096 /* in bytes */
};

typedef struct {
    jg_solver *solver;
    printer how;
    jg_notation usual_notation; /* for a record that states none */
    bool searches;
    exit_status status;
    uint64_t records, solved, shortest, invalid;

    problem_queue queue;
    jg_moves moves[QUEUE_SIZE];
    const problem *list; /* that is being graded, with those moves */
} grader;

static bool pass_on(grader *self, const problem *asked, const jg_grade *grade) {
    clear_progress();
    exit_status status = !grade ? complain_of_problem(asked) : grade->solved ? EXIT_DONE : EXIT_NO;
    if (self->how.style == FORMAT_TEXT)
        print_grade_line(&self->how, asked, grade);
    else
        status = worse(status, print_grade(&self->how, asked, grade));
    self->records++;
    self->invalid += !grade;
    self->solved += grade && grade->solved;
    self->shortest += grade && grade->solved && grade->waste_known && !grade->wasted_at;
    self->status =
        worse(self->status, worse(status, interrupted() ? EXIT_INTERRUPTED : output_status()));
    return self->status < EXIT_SYSTEM;
}

static problem refused(problem asked, const char *error_id, const char *error) {
    asked.error_id = error_id;
    asked.error = error;
    return asked;
}

static bool on_grade(void *user, size_t index, const jg_grade *grade, const char *fault) {
    grader *self = user;
    problem asked = refused(self->list[index], NULL, fault);
    self->how.notation = self->moves[index].notation;
    return pass_on(self, &asked, grade);
}

/* -1 if the record names one that there is not. */
static int notation_of(const grader *self, const problem *asked) {
    return asked->notation ? value_named(JG_ENUM_NOTATION, asked->notation)
                           : (int)self->usual_notation;
}

/* They must all loosen their goals alike. */
static void grade_list(grader *self, const problem *list, size_t count,
                       const jg_board *const *starts, const jg_board *const *goals) {
    for (size_t i = 0; i < count; i++)
        self->moves[i] = (jg_moves){list[i].moves, strlen(list[i].moves),
                                    (jg_notation)notation_of(self, list + i)};
    self->list = list;
    jg_error error;
    if ((loosen_as(self->solver, list, &error) ||
         jg_check_many(self->solver, count, starts, goals, self->moves, on_grade, self, &error)) &&
        self->status < EXIT_SYSTEM)
        self->status = worse(self->status, complain_of(&error));
}

static void grade_queue(void *user) {
    grader *self = user;
    problem_queue *queue = &self->queue;
    if (queue->count && self->status < EXIT_SYSTEM)
        grade_list(self, queue->items->problems, queue->count, queue->items->starts,
                   queue->items->goals);
    empty_queue(queue);
}

static exit_status take(void *user, const problem *given) {
    grader *self = user;
    problem next = given->error ? *given
                   : !given->moves
                       ? refused(*given, "no-moves",
                                 N_("no moves: give MOVES, or records that have a field 'moves'"))
                   : notation_of(self, given) < 0
                       ? refused(*given, NULL, N_("the notation must be blank, tile or numbers"))
                       : *given;
    bool may_wait = self->searches && !next.error && !is_loosened(&next) &&
                    jg_board_rows(next.start) * jg_board_cols(next.start) <= MOST_QUEUED_CELLS &&
                    strlen(next.moves) <= LONGEST_QUEUED_MOVES;
    if (may_wait && !enqueue(&self->queue, &next))
        self->status = complain_of_memory();
    if (!may_wait || self->queue.count == QUEUE_SIZE)
        grade_queue(self);
    if (may_wait || self->status >= EXIT_SYSTEM)
        return self->status;
    self->how.notation = self->usual_notation;
    if (next.error)
        pass_on(self, &next, NULL);
    else
        grade_list(self, &next, 1, &next.start, &next.goal);
    return self->status;
}

exit_status check_records(const options *chosen, jg_solver *solver) {
    grader *self = calloc(1, sizeof *self);
    if (!self)
        return complain_of_memory();
    self->solver = solver;
    self->how = printer_for(chosen);
    self->usual_notation = self->how.notation;
    self->searches = !given(chosen, SOLVER_OPTION(REPLAY_ONLY));
    exit_status status = for_each_problem(chosen, (problem_sink){take, grade_queue, self});
    if (self->how.style == FORMAT_TEXT && self->records > 1) {
        printf(_("\nSolved: %" PRIu64 " of %" PRIu64 "."), self->solved, self->records);
        if (self->searches)
            printf(_(" Proven shortest: %" PRIu64 "."), self->shortest);
        printf(_(" Invalid: %" PRIu64 ".\n"), self->invalid);
    }
    status = worse(status, self->status);
    free(self->queue.items);
    free(self);
    return status;
}
