/* An anytime search: what `auto` does with all but the smallest boards. The exact search gets a
 * head start, which settles an easy board. Then the constructive method makes sure of a solution.
 * From there on the exact search, which raises the lower bound, takes turns with the improver,
 * which lowers the length. */
#include "plan/methods.h"
#include "plan/proof_method.h"
#include "plan/subtask.h"

typedef struct {
    subtask exact, construct, improve;
} anytime;

/* There is none on a named set of tables. Getting those can take long, and a cancellation waits for
 * the first solution. */
static bool has_head_start(const anytime *self, const job *task) {
    bool goes_on =
        !self->exact.over && self->exact.elapsed < FIRST_SOLUTION_DELAY && !job_is_limited(task);
    return !task->options.tables && (!self->exact.begun || goes_on);
}

static bool exact_is_next(const anytime *self, const job *task) {
    double exact = self->exact.elapsed, improve = self->improve.elapsed, spent = exact + improve;
    if (self->exact.over || self->improve.over)
        return !self->exact.over;
    if (task->limits.proof_expected && !job_is_limited(task) &&
        board_cells(task->problem.start) <= ALWAYS_PROVEN_CELLS)
        return improve + SMALL_PROOF_HEAD_START >= SHARE_BESIDE_PROOF * spent;
    if (task->limits.proof_expected) {
        double horizon = fmax(spent, fmin(task->stats.iteration_ends, FARTHEST_AHEAD * spent));
        double early = job_is_limited(task) ? EARLY_SHARE_UNDER_LIMIT : EARLY_SHARE;
        return improve >= SHARE_BESIDE_PROOF * horizon + early * fmin(horizon, EARLY_SECONDS);
    }
    if (task->stats.is_proof_likely)
        return improve + LIKELY_HEAD_START * fmin(job_limit_seconds(task), 1) >=
               SHARE_BESIDE_LIKELY_PROOF * spent;
    /* The exact search gets more than its share if the bounds are close enough for it to finish. */
    double iterations =
        (task->answer.length - task->answer.lower_bound) / (job_is_multi(task) ? 1.0 : 2.0);
    double proof_seconds = 2 * exact * pow(ITERATION_GROWTH, iterations - 1);
    return exact < EXACT_SHARE * fmax(fmin(job_limit_seconds(task), 1), spent) ||
           proof_seconds < (job_is_limited(task) ? job_seconds_left(task, PROVER_NODE) : spent);
}

/* MORE, or the reason to stop. */
static outcome review(const anytime *self, const job *task) {
    bool proof_expected = task->limits.proof_expected;
    if (job_is_settled(task))
        return DONE;
    if (task->answer.length == NO_SOLUTION)
        return MORE;
    bool short_of_memory = self->exact.short_of_memory || self->improve.short_of_memory;
    if (self->improve.over && !proof_expected && !short_of_memory)
        return OUT_OF_TIME;
    return self->exact.over && (self->improve.over || proof_expected) ? OVER_BUDGET : MORE;
}

static outcome step(void *state, job *task) {
    anytime *self = state;
    /* A solution that the job began with may be far worse than the constructive method's. */
    bool answered = self->construct.over && task->answer.length != NO_SOLUTION;
    if (has_head_start(self, task) || (answered && exact_is_next(self, task)))
        TRY(give_turn(&self->exact, jg_proof_method(task), task));
    else if (answered)
        TRY(give_turn(&self->improve, &jg_method_improver, task));
    else if (!self->construct.over)
        TRY(give_turn(&self->construct, &jg_method_constructive, task));
    else
        return OVER_BUDGET;
    return review(self, task);
}

static void release(void *state, job *task) {
    anytime *self = state;
    jg_search_end(&self->exact.running, task);
    jg_search_end(&self->construct.running, task);
    jg_search_end(&self->improve.running, task);
}

const method jg_method_anytime = {sizeof(anytime), NULL, step, release};
