/* Proves a board of up to 25 cells with the best tables to hand, starting with none at all, and
 * starts again whenever stronger ones arrive. */
#include "search/exact.h"
#include "search/shelf.h"

enum {
    PLAIN_NODE_COST = 2 /* a node without tables, in nodes with them */
};

/* Cached tables are due sooner than a whole slice of searching without them would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

typedef struct {
    shelf *tables;
    const guide *in_use;
    bool no_room; /* for a search on tables */
    search plain;
    exact_search exact;
} ladder;

static outcome search_without_tables(ladder *self, job *task) {
    double soon = jg_now() + PLAIN_SLICE_SECONDS;
    task->now.deadline = soon < task->now.deadline ? soon : task->now.deadline;
    return jg_search_step(&self->plain, &jg_method_idastar, task);
}

static outcome step(void *state, job *task) {
    ladder *self = state;
    bool needed = task->options.heuristic == JG_HEURISTIC_TABLES;
    if (!self->tables)
        TRY(jg_shelf_find(task, &self->tables));
    self->tables->nodes_spent += task->nodes_before;
    task->nodes_before = 0;
    if (!self->no_room)
        TRY(jg_shelf_update(self->tables, needed, task));
    const guide *best = shelf_guide(self->tables);
    uint64_t before = task->result.nodes;
    outcome searched = DONE;
    if (best && !self->no_room) {
        if (self->in_use != best)
            searched = jg_exact_begin(&self->exact, self->in_use = best, task);
        if (searched == DONE)
            searched = jg_exact_step(&self->exact, task);
        self->tables->nodes_spent += task->result.nodes - before;
        self->no_room = searched == OVER_LIMIT && !needed;
        if (self->no_room)
            jg_exact_end(&self->exact, task);
        return self->no_room ? MORE : searched;
    }
    task->saved_units = NULL;
    searched = search_without_tables(self, task);
    self->tables->nodes_spent += PLAIN_NODE_COST * (task->result.nodes - before);
    return searched;
}

static void release(void *state, job *task) {
    ladder *self = state;
    jg_search_end(&self->plain, task);
    jg_exact_end(&self->exact, task);
}

const method jg_method_ladder = {sizeof(ladder), NULL, step, release};
