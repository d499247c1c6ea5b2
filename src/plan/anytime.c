#include "plan/anytime.h"

#include "engines/suboptimal/constructive.h"
#include "plan/improver.h"
#include "plan/proof_method.h"
#include "plan/subtask.h"

#include <math.h>

/* The improver's share of the time while a proof is expected. Having a shortest solution in hand
 * saves the proof its last and longest iteration. One is usually found in the first second, so the
 * improver gets an extra share at first. */
static const double SHARE_BESIDE_PROOF = 0.02, EARLY_SHARE = 0.08, EARLY_SECONDS = 10;

/* It gets its share of a long iteration in advance, since a shorter solution would make that
 * iteration needless; but for at most this many times the time spent so far. */
static const double FARTHEST_AHEAD = 7;

/* The exact search's share when no proof is expected, and how much longer each of its iterations
 * is assumed to take than the last. */
static const double EXACT_SHARE = 0.03, ITERATION_GROWTH = 5;

/* Most small boards are proven before the search for short solutions gets its first turn. */
static const double PROOF_HEAD_START = 0.002;

/* The same two figures for when a proof is likely, but the time limit may still cut it off. */
static const double SHARE_BESIDE_LIKELY_PROOF = 0.12, LIKELY_HEAD_START = 0.004;

typedef struct {
    subtask exact, construct, improve;
} anytime;

static bool exact_is_next(const anytime *self, const job *task) {
    double limit = task->limits.seconds, spent = task->stats.seconds;
    if (self->exact.over || self->improve.over)
        return !self->exact.over;
    if (task->limits.proof_expected && isinf(limit) &&
        board_cells(task->problem.start) <= ALWAYS_PROVEN_CELLS)
        return self->improve.seconds + PROOF_HEAD_START >= SHARE_BESIDE_PROOF * spent;
    if (task->limits.proof_expected) {
        double horizon = fmax(spent, fmin(task->stats.seconds_foreseen, FARTHEST_AHEAD * spent));
        return self->improve.seconds >=
               SHARE_BESIDE_PROOF * horizon + EARLY_SHARE * fmin(horizon, EARLY_SECONDS);
    }
    if (task->stats.is_proof_likely)
        return self->improve.seconds + LIKELY_HEAD_START >= SHARE_BESIDE_LIKELY_PROOF * spent;
    /* The exact search gets more than its share if the bounds are close enough for it to finish. */
    double iterations = (task->answer.length - task->answer.lower_bound) /
                        (task->options.metric == JG_METRIC_MULTI ? 1.0 : 2.0);
    double proof_seconds = 2 * self->exact.seconds * pow(ITERATION_GROWTH, iterations - 1);
    return self->exact.seconds < EXACT_SHARE * fmax(fmin(limit, 1), spent) ||
           proof_seconds < (isinf(limit) ? spent : limit - spent);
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
    bool answered = task->answer.length != NO_SOLUTION;
    if (self->exact.seconds == 0 || (answered && exact_is_next(self, task)))
        TRY(give_slice(&self->exact, jg_proof_method(task), task, INFINITY));
    else if (answered)
        TRY(give_slice(&self->improve, &jg_method_improver, task, INFINITY));
    else if (!self->construct.over)
        TRY(give_slice(&self->construct, &jg_method_constructive, task, INFINITY));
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
