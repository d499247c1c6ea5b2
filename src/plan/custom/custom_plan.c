#include "plan/custom/custom_plan.h"

#include "engines/custom/widening.h"
#include "pdb/custom/abstraction.h"
#include "plan/custom/completion.h"
#include "plan/proof_method.h"
#include "plan/subtask.h"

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
    double share = task->limits.proof_expected ? CUSTOM_PROOF_SHARE
                   : job_is_limited(task)      ? CUSTOM_EXACT_SHARE
                                               : CUSTOM_OPEN_ENDED_SHARE;
    double spent = self->exact.elapsed + self->completion.elapsed + self->beams.elapsed;
    return self->completion.begun && self->exact.elapsed < share * spent;
}

/* It takes at most a quarter of a limit. */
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
