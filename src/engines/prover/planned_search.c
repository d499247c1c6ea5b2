#include "engines/prover/planned_search.h"

void jg_planned_search_adopt(planned_search *self, const search_plan *plan, budget *memory) {
    jg_pages_free(&self->marks, memory);
    self->plan = *plan;
    self->stage = UNPREPARED;
}

static outcome set_pass(planned_search *self, two_way_pass pass, job *task) {
    two_way_heuristic *heuristic = self->heuristic.data;
    TRY(jg_plan_heuristic(&self->plan, pass, &task->problem, heuristic));
    heuristic->marks =
        (mark_set){self->marks.data, (uint32_t)(self->marks.size / sizeof(uint32_t))};
    return DONE;
}

static outcome begin_marking(planned_search *self, pdb_idastar *search, job *task) {
    two_way_heuristic *heuristic = self->heuristic.data;
    uint64_t words =
        (uint64_t)jg_plan_mark_bytes(&self->plan, jg_room_for_marks(task)) / sizeof(uint32_t);
    if (!self->marks.data)
        TRY(jg_pages_new(&self->marks, task->memory, words * sizeof(uint32_t)));
    TRY(set_pass(self, MARKING_PASS, task));
    if (!heuristic->marks.count)
        return BROKEN; /* the finding pass would refute any bound */
    mark(heuristic->marks, tail_of(heuristic->ahead.root)->hash);
    search->first_unit_bound = self->plan.bound;
    TRY(jg_pdb_idastar_begin(search, &heuristic->ahead, task));
    self->stage = MARKING;
    return DONE;
}

outcome jg_planned_search_prepare(planned_search *self, pdb_idastar *search, job *task) {
    if (self->stage == PREPARED)
        return DONE;
    TRY(budget_reserve(&self->heuristic, task->memory, sizeof(two_way_heuristic)));
    if (self->plan.is_two_way) {
        outcome marked = self->stage == UNPREPARED ? begin_marking(self, search, task) : DONE;
        if (marked == DONE)
            marked = jg_pdb_idastar_step(search, task);
        TRY(marked == OVER_BUDGET ? DONE : marked);
        self->plan.is_two_way = marked == DONE && search->is_refuted;
        jg_pdb_idastar_end(search, task->memory);
    }
    if (!self->plan.is_two_way)
        jg_pages_free(&self->marks, task->memory);
    TRY(set_pass(self, FINDING_PASS, task));
    self->stage = PREPARED;
    return DONE;
}

void jg_planned_search_report(const planned_search *self, job *task) {
    job_context *context = task->context;
    const double *nodes = self->plan.nodes;
    double done = context->slice.fraction,
           marking = nodes[MARKING_PASS] / (nodes[MARKING_PASS] + nodes[FINDING_PASS] + 1);
    if (!self->plan.is_two_way || done < 0)
        return;
    if (self->stage == PREPARED) {
        context->slice.fraction = marking + (1 - marking) * done;
    } else {
        context->slice.fraction = marking * done;
        if (context->seconds_left >= 0)
            context->seconds_left *= (1 - marking * done) / (marking * (1 - done) + 1e-9);
    }
}

void jg_planned_search_end(planned_search *self, budget *memory) {
    jg_pages_free(&self->marks, memory);
    jg_budget_free(&self->heuristic, memory);
    self->stage = UNPREPARED;
}
