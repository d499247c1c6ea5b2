/* What `auto` does with a custom puzzle. The exact search has a head start, and then takes turns
 * with the searches for short solutions: first completion.c, and then beams. */
#include "plan/methods.h"
#include "plan/proof_method.h"
#include "plan/subtask.h"

typedef struct {
    subtask exact, completion, beams;
} custom_plan;

static bool exact_is_next(const custom_plan *self, const job *task) {
    if (self->exact.over || self->beams.over)
        return !self->exact.over;
    double share = task->limits.proof_expected || task->stats.is_proof_likely ? CUSTOM_PROOF_SHARE
                   : job_is_limited(task)                                     ? CUSTOM_EXACT_SHARE
                                          : CUSTOM_OPEN_ENDED_SHARE;
    double spent = self->exact.elapsed + self->completion.elapsed + self->beams.elapsed;
    return self->completion.begun && self->exact.elapsed < share * spent;
}

/* The head start takes at most a quarter of either limit. */
static bool has_head_start(const custom_plan *self, const job *task) {
    return !self->exact.over && !self->completion.begun &&
           self->exact.elapsed <
               (task->limits.proof_expected ? CUSTOM_PROOF_HEAD_START : CUSTOM_HEAD_START) &&
           fmax(task->stats.seconds, self->exact.elapsed) <= task->limits.seconds / 4 &&
           (double)task->stats.nodes <= task->limits.nodes / 4;
}

/* MORE, or the reason to stop. */
static outcome review(const custom_plan *self, const job *task) {
    if (job_is_settled(task) || task->answer.unsolvable)
        return DONE;
    bool has_had_time = !job_is_limited(task) && task->answer.length != NO_SOLUTION &&
                        self->beams.elapsed > LAST_RESORT_SECONDS;
    return self->exact.over && (self->beams.over || has_had_time) ? OVER_BUDGET : MORE;
}

static outcome step(void *state, job *task) {
    custom_plan *self = state;
    if (has_head_start(self, task)) {
        TRY(give_turn(&self->exact, jg_proof_method(task), task));
        /* Even the lowest limit allows a first solution, so that comes in the same turn. */
        if (has_head_start(self, task) || review(self, task) != MORE)
            return review(self, task);
    }
    if (exact_is_next(self, task))
        TRY(give_turn(&self->exact, jg_proof_method(task), task));
    else if (!self->completion.over)
        TRY(give_turn(&self->completion, &jg_method_completion, task));
    else
        TRY(give_turn(&self->beams, &jg_method_custom_beams, task));
    return review(self, task);
}

static void release(void *state, job *task) {
    custom_plan *self = state;
    jg_search_end(&self->exact.running, task);
    jg_search_end(&self->completion.running, task);
    jg_search_end(&self->beams.running, task);
}

const method jg_method_custom_plan = {sizeof(custom_plan), NULL, step, release};
