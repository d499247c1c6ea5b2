#include "engines/prover/planning/tournament.h"

#include "engines/prover/planning/tree_size.h"
#include "pdb/lookup/heuristic.h"
#include "pdb/lookup/root_node.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_WIDTH = 64,
    MOST_WIDTH = 4096, /* a wider sample would overrun a time slice by much */
    NODES_PER_WIDTH = 120,
    SURVIVORS_IN = 3, /* each round keeps 1 in this many, and widens by this factor */
    ROUNDS = 4        /* about */
};

int jg_sample_width(double nodes) {
    return (int)fmin(fmax(nodes / NODES_PER_WIDTH, LEAST_WIDTH), MOST_WIDTH);
}

outcome jg_forecast(sampler *self, search_plan *plan, int width, job *task) {
    const search_problem *problem = &task->problem;
    const pdb_heuristic *heuristic = &self->heuristic.ahead;
    plan->nodes[MARKING_PASS] = 0;
    for (int pass = plan->is_two_way ? MARKING_PASS : FINDING_PASS; pass <= FINDING_PASS; pass++) {
        node_room root;
        _Atomic uint32_t no_marks = 0;
        TRY(jg_plan_heuristic(plan, (two_way_pass)pass, problem, &self->heuristic));
        self->heuristic.marks = (mark_set){&no_marks, 0};
        TRY(jg_root_of_boards(heuristic, problem->start, problem->goal, &(frame){0},
                              (node *)&root));
        TRY(jg_estimate_tree_size(heuristic, (node *)&root, plan->bound, width, &self->room,
                                  &plan->nodes[pass], task));
    }
    return DONE;
}

/* Returns how many there are. `list` may be NULL. */
static int list_candidates(const pdb_set *set, candidate *list) {
    int partitions = set->plan.has_lanes ? 1 : set->plan.partition_count, count = 0;
    /* Without a mirror the two views are interchangeable, so only unordered pairs differ. */
    bool unordered = partitions > 1 && !has_mirror(set->plan.shape);
    for (int first = 0; first < partitions; first++)
        for (int second = unordered ? first + 1 : 0; second < partitions; second++, count++)
            if (list)
                list[count] = (candidate){{(uint8_t)first, (uint8_t)second}, 0};
    return count;
}

int jg_count_candidates(const pdb_set *set) {
    return list_candidates(set, NULL);
}

double jg_least_tournament_cost(const pdb_set *set) {
    return (double)jg_count_candidates(set) * ROUNDS * LEAST_WIDTH * NODES_PER_WIDTH;
}

void jg_tournament_begin(tournament *self, const search_plan *plan, search_direction varied,
                         double effort) {
    self->plan = *plan;
    self->varied = varied;
    self->count = list_candidates(plan->tables[varied].set, self->candidates);
    self->sampled = 0;
    self->width = jg_sample_width(effort / ROUNDS / self->count / (plan->is_two_way ? 2 : 1));
}

static int lower_score_first(const void *a, const void *b) {
    const candidate *one = a, *other = b;
    if (one->score == other->score) /* C libraries order equal items differently */
        return memcmp(one->partitions, other->partitions, VIEWS);
    return one->score < other->score ? -1 : 1;
}

static void adopt(tournament *self, const candidate *chosen) {
    memcpy(self->plan.tables[self->varied].choice.partitions, chosen->partitions, VIEWS);
}

static outcome sample_next(tournament *self, sampler *samples, job *task) {
    candidate *next = &self->candidates[self->sampled];
    const double *nodes = self->plan.nodes;
    adopt(self, next);
    TRY(jg_forecast(samples, &self->plan, self->width, task));
    /* Moving the cut trades one pass's size for the other's, and leaves their product much the
     * same. */
    double score = self->plan.is_two_way ? sqrt(nodes[MARKING_PASS] * nodes[FINDING_PASS])
                                         : nodes[FINDING_PASS];
    /* Earlier rounds' samples still count, in proportion to their widths. */
    next->score = next->score / SURVIVORS_IN + score;
    if (++self->sampled < self->count)
        return DONE;
    qsort(self->candidates, (size_t)self->count, sizeof(candidate), lower_score_first);
    self->count = (self->count + SURVIVORS_IN - 1) / SURVIVORS_IN;
    self->width = self->width * SURVIVORS_IN < MOST_WIDTH ? self->width * SURVIVORS_IN : MOST_WIDTH;
    self->sampled = 0;
    return DONE;
}

outcome jg_tournament_step(tournament *self, sampler *samples, job *task) {
    while (self->count > 1) {
        TRY(sample_next(self, samples, task));
        if (job_must_pause(task))
            return MORE;
    }
    adopt(self, &self->candidates[0]);
    return DONE;
}
