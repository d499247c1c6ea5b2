#include "plan/distance_query.h"

#include "plan/planner.h"

#include <stdlib.h>

outcome jg_query_distance(distance_query *self, job *task, const jg_board *board, int at_most,
                          int *distance) {
    job *asked = &self->asked;
    if (!self->running.state) {
        /* Pretending to know a solution makes the search stop once it cannot beat that. */
        asked->result = (jg_result){.length = at_most + 1, .lower_bound = 1};
        if (jg_board_equal(board, task->goal))
            asked->result = (jg_result){.moves = ""};
        asked->start = board;
        asked->goal = task->goal;
        asked->options =
            (settings){.heuristic = JG_HEURISTIC_LINEAR_CONFLICT, .metric = task->options.metric};
        asked->shared = task->shared;
        asked->memory = task->memory;
        asked->exclusive = task->exclusive;
    }
    outcome searched = DONE;
    if (!job_is_settled(asked)) {
        asked->slice = task->slice;
        asked->workspace = task->workspace;
        asked->activity = task->activity;
        uint64_t before = asked->result.nodes;
        searched = jg_search_step(&self->running, jg_proof_method(asked), asked);
        asked->slice.deadline = task->slice.deadline;
        task->slice = asked->slice;
        task->workspace = asked->workspace;
        task->activity = asked->activity;
        task->result.nodes += asked->result.nodes - before;
    }
    if (searched != MORE)
        jg_query_drop(self);
    *distance = asked->result.length;
    return searched;
}

void jg_query_drop(distance_query *self) {
    jg_search_end(&self->running, &self->asked);
}

void jg_query_free(distance_query *self) {
    jg_query_drop(self);
    free(self->asked.moves);
}
