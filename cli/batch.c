#include "batch.h"

#include "source.h"
#include "terminal.h"

typedef struct {
    jg_solver *solver;
    answer_fn answer;
    void *user;
} batch;

exit_status result_status(const jg_result *result) {
    switch (result->status) {
    case JG_STATUS_OPTIMAL:
        return EXIT_DONE;
    case JG_STATUS_SOLVED:
        return result->proof_required ? EXIT_LIMIT : EXIT_DONE;
    case JG_STATUS_UNSOLVABLE:
        return EXIT_NO;
    default:
        return EXIT_LIMIT;
    }
}

static void explain_limit(const problem *asked, const jg_result *result) {
    char place[256];
    if (result_status(result) == EXIT_LIMIT && result->stopped_by != JG_STOP_CANCELLED)
        complain(EXIT_LIMIT, "%s: the %s limit was reached before there was %s",
                 describe_place(asked->source, asked->is_argument, asked->line, place),
                 result->stopped_by == JG_STOP_MEMORY ? "memory" : "time",
                 result->status == JG_STATUS_UNKNOWN ? "an answer" : "a proof");
}

static exit_status take(void *user, const problem *next) {
    batch *self = user;
    exit_status status = EXIT_DONE;
    const jg_result *result = NULL;
    jg_error error;
    if (next->error)
        status = complain_of_problem(next);
    else if ((result = jg_solve(self->solver, next->start, next->goal, &error)))
        explain_limit(next, result);
    else
        return complain_of(&error);
    clear_progress();
    status = worse(status, self->answer(self->user, next, result));
    return worse(status, output_status());
}

exit_status solve_all(const options *chosen, bool length_only, answer_fn answer, void *user) {
    batch self = {.answer = answer, .user = user};
    exit_status status = open_solver(chosen, &self.solver);
    if (!status) {
        jg_solver_set(self.solver, JG_OPTION_LENGTH_ONLY, length_only, NULL);
        status = for_each_problem(chosen, (problem_sink){take, NULL, &self});
    }
    close_solver(self.solver);
    return status;
}
