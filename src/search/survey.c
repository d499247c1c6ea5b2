#include "search/survey.h"

#include "search/sample.h"

#include <stdlib.h>

enum {
    FIRST_WIDTH = 96,
    LAST_WIDTH = 2048,
    SURVIVORS_IN = 3 /* one in so many goes on, with so many times the width */
};

/* Pairings rank much the same on any larger tree. On a small one, choosing would not pay. */
static const double LARGE_TREE = 2e9, SMALL_TREE = 2e7;

static outcome measure(survey *self, pairing views, int width, guide *tables, double *nodes,
                       job *task) {
    node_room root;
    jg_guide_prepare(tables, tables->set, views);
    TRY(jg_root_of_boards(tables, task->start, task->goal, (node *)&root));
    if (!self->bound)
        self->bound = node_estimate((node *)&root);
    return jg_sample_tree(tables, (node *)&root, self->bound, width, &self->room, nodes, task);
}

static void list_candidates(survey *self, const guide *tables) {
    int partitions = tables->set->plan.partition_count;
    for (int first = 0; first < partitions; first++)
        for (int second = tables->mirrored ? 0 : first + 1; second < partitions; second++)
            self->candidates[self->count++].views = (pairing){{(uint8_t)first, (uint8_t)second}};
}

/* Goes up to the last bound that the proof may have to refute, or else to a large tree. */
static outcome settle_bound(survey *self, guide *tables, job *task) {
    pairing usual = jg_usual_pairing(tables->set);
    double nodes;
    TRY(measure(self, usual, FIRST_WIDTH, tables, &nodes, task));
    bool is_last = task->result.length >= 0 && self->bound + 2 >= task->result.length;
    if (nodes < LARGE_TREE && !is_last) {
        self->bound += 2;
        return DONE;
    }
    self->width = FIRST_WIDTH;
    if (nodes < SMALL_TREE)
        self->candidates[self->count++].views = usual;
    else
        list_candidates(self, tables);
    return DONE;
}

static int fewer_nodes_first(const void *a, const void *b) {
    double difference = ((const candidate *)a)->nodes - ((const candidate *)b)->nodes;
    return (difference > 0) - (difference < 0);
}

static outcome sample_next(survey *self, guide *tables, job *task) {
    candidate *next = &self->candidates[self->sampled++];
    double nodes;
    TRY(measure(self, next->views, self->width, tables, &nodes, task));
    /* The earlier rounds' samples still count, by their widths. */
    next->nodes = next->nodes / SURVIVORS_IN + nodes;
    if (self->sampled < self->count)
        return DONE;
    qsort(self->candidates, (size_t)self->count, sizeof(candidate), fewer_nodes_first);
    self->count = (self->count + SURVIVORS_IN - 1) / SURVIVORS_IN;
    self->width = self->width * SURVIVORS_IN < LAST_WIDTH ? self->width * SURVIVORS_IN : LAST_WIDTH;
    self->sampled = 0;
    return DONE;
}

outcome jg_survey_step(survey *self, const table_set *set, guide *chosen, job *task) {
    chosen->set = set;
    while (self->count != 1) {
        TRY(self->width ? sample_next(self, chosen, task) : settle_bound(self, chosen, task));
        if (job_must_pause(task))
            return MORE;
    }
    jg_guide_prepare(chosen, set, self->candidates[0].views);
    return DONE;
}

void jg_survey_end(survey *self, budget *memory) {
    jg_block_free(&self->room, memory);
    *self = (survey){0};
}
