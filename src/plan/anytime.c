/* What `auto` does with all but the smallest boards. After a first try at an exact answer it makes
 * sure of a constructive one. From then on the exact search raises the lower bound while the
 * improver lowers the length, and this decides which of them has each slice. */
#include "plan/planner.h"

#include <math.h>

/* The improver's share of the time beside a proof. A shortest answer in hand saves the proof its
 * last and longest iteration, and is mostly found in the first second, so it gets more at first. */
static const double SHARE_BESIDE_PROOF = 0.02, EARLY_SHARE = 0.08, EARLY_SECONDS = 10;

/* The exact search's share when no proof is expected. */
static const double EXACT_SHARE = 0.03, ITERATION_GROWTH = 5;

typedef struct {
    search running;
    double seconds;
    bool over;
} subtask;

typedef struct {
    subtask exact, construct, improve;
    bool short_of_memory;
} anytime;

static bool exact_is_next(const anytime *self, const job *task) {
    const jg_result *result = &task->result;
    double limit = task->options.time_limit;
    if (self->exact.over || self->improve.over)
        return !self->exact.over;
    if (task->aims_at_proof && isinf(limit) && board_cells(task->start) <= ALWAYS_PROVEN_CELLS)
        return self->improve.seconds + 0.002 >= SHARE_BESIDE_PROOF * result->seconds;
    if (task->aims_at_proof)
        return self->improve.seconds >= SHARE_BESIDE_PROOF * result->seconds +
                                            EARLY_SHARE * fmin(result->seconds, EARLY_SECONDS);
    /* A proof gets more when few enough iterations separate the bounds for it to be in reach. */
    double iterations = (result->length - result->lower_bound) /
                        (task->options.metric == JG_METRIC_MULTI ? 1.0 : 2.0);
    double proof_seconds = 2 * self->exact.seconds * pow(ITERATION_GROWTH, iterations - 1);
    return self->exact.seconds < EXACT_SHARE * fmax(fmin(limit, 1), result->seconds) ||
           proof_seconds < (isinf(limit) ? result->seconds : limit - result->seconds);
}

static outcome give_slice(anytime *self, subtask *chosen, const method *how, job *task) {
    double began = jg_now();
    outcome sliced = jg_search_step(&chosen->running, how, task);
    chosen->seconds += jg_now() - began + 1e-9;
    if (sliced != MORE) {
        jg_search_end(&chosen->running, task);
        chosen->over = true;
    }
    self->short_of_memory |= sliced == OVER_BUDGET;
    return sliced > OVER_BUDGET ? sliced : DONE;
}

static outcome step(void *state, job *task) {
    anytime *self = state;
    bool answered = task->result.length >= 0;
    if (self->exact.seconds == 0 || (answered && exact_is_next(self, task)))
        TRY(give_slice(self, &self->exact, jg_proof_method(task), task));
    else if (answered)
        TRY(give_slice(self, &self->improve, &jg_method_improver, task));
    else if (!self->construct.over)
        TRY(give_slice(self, &self->construct, &jg_method_constructive, task));
    else
        return OVER_BUDGET;
    task->must_answer = task->result.length < 0;
    if (job_is_settled(task))
        return DONE;
    if (self->improve.over && !task->aims_at_proof && !self->short_of_memory)
        task->options.time_limit = task->result.seconds; /* as good as reached */
    return self->exact.over && (self->improve.over || task->aims_at_proof) && !task->must_answer
               ? OVER_BUDGET
               : MORE;
}

static void release(void *state, job *task) {
    anytime *self = state;
    jg_search_end(&self->exact.running, task);
    jg_search_end(&self->construct.running, task);
    jg_search_end(&self->improve.running, task);
}

const method jg_method_anytime = {sizeof(anytime), NULL, step, release};
