#include "plan/custom/custom_plan.h"

#include "engines/custom/widening.h"
#include "pdb/custom/abstraction.h"
#include "plan/custom/completion.h"
#include "plan/proof_method.h"
#include "plan/subtask.h"

#include <math.h>

/* The exact search's head start in seconds, and its share of the time afterward. */
static const double HEAD_START = 0.004, SHARE = 0.08;
static const double PROOF_HEAD_START = 0.05, PROOF_SHARE = 0.9, OPEN_ENDED_SHARE = 0.5;

/* Without a time limit, how long the beams go on once the exact search has run out of memory. */
static const double LAST_RESORT_SECONDS = 1;

/* The most positions for a quick proof. Several blanks make solutions short, and so allow more. */
static const double MOST_WITH_TABLES = 0x1p30, MOST_WITH_SEVERAL_BLANKS = 4e9,
                    MOST_WITHOUT_TABLES = 0x1p22;

typedef struct {
    subtask exact, completion, beams;
} custom_plan;

bool jg_custom_proof_is_quick(const job *task) {
    const jg_board *start = task->problem.start;
    uint16_t counts[JG_MAX_CUSTOM_CELLS + 1] = {0};
    int places = 0;
    double positions = 1;
    for (int cell = 0; cell < board_cells(start); cell++)
        if (start->tiles[cell] != JG_CELL_WALL)
            positions *= (double)++places / ++counts[start->tiles[cell]];
    if (counts[0] > 1 && places <= TABLE_PLACES)
        return positions <= MOST_WITH_SEVERAL_BLANKS;
    return positions <= (places <= TABLE_PLACES ? MOST_WITH_TABLES : MOST_WITHOUT_TABLES) ||
           places <= (task->options.metric == JG_METRIC_MULTI ? ALWAYS_PROVEN_MULTI_CELLS
                                                              : ALWAYS_PROVEN_CELLS);
}

static bool exact_is_next(const custom_plan *self, const job *task) {
    if (self->exact.over || self->beams.over)
        return !self->exact.over;
    double share = task->limits.proof_expected   ? PROOF_SHARE
                   : isinf(task->limits.seconds) ? OPEN_ENDED_SHARE
                                                 : SHARE;
    return self->completion.seconds > 0 && self->exact.seconds < share * task->stats.seconds;
}

/* MORE, or the reason to stop. */
static outcome review(const custom_plan *self, const job *task) {
    if (job_is_settled(task) || task->answer.unsolvable)
        return DONE;
    bool has_had_time = isinf(task->limits.seconds) && task->answer.length != NO_SOLUTION &&
                        self->beams.seconds > LAST_RESORT_SECONDS;
    return self->exact.over && (self->beams.over || has_had_time) ? OVER_BUDGET : MORE;
}

static outcome step(void *state, job *task) {
    custom_plan *self = state;
    double head_start =
        fmin(task->limits.proof_expected ? PROOF_HEAD_START : HEAD_START, task->limits.seconds / 4);
    if (!self->exact.over && self->exact.seconds < head_start) {
        TRY(give_slice(&self->exact, jg_proof_method(task), task,
                       jg_now() + head_start - self->exact.seconds));
        /* Even the shortest time limit allows a first solution, so that comes in the same slice. */
        if (self->exact.seconds < head_start || review(self, task) != MORE)
            return review(self, task);
    }
    if (exact_is_next(self, task))
        TRY(give_slice(&self->exact, jg_proof_method(task), task, INFINITY));
    else if (!self->completion.over)
        TRY(give_slice(&self->completion, &jg_method_completion, task, INFINITY));
    else
        TRY(give_slice(&self->beams, &jg_method_custom_beams, task, INFINITY));
    return review(self, task);
}

static void release(void *state, job *task) {
    custom_plan *self = state;
    jg_search_end(&self->exact.running, task);
    jg_search_end(&self->completion.running, task);
    jg_search_end(&self->beams.running, task);
}

const method jg_method_custom_plan = {sizeof(custom_plan), NULL, step, release};
