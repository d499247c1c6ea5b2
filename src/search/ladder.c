/* Proves a board of up to 25 cells with the best tables to hand, starting with none at all, and
 * starts again whenever stronger ones arrive, or a survey has picked among them. */
#include "search/exact.h"
#include "search/shelf.h"
#include "search/survey.h"

enum {
    PLAIN_NODE_COST = 2, /* a node without tables, in nodes with them */
    SURVEY_COST = 3000000
};

/* Cached tables are due sooner than a whole slice of searching without them would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

typedef struct {
    survey progress;
    guide chosen;
} chooser;

typedef struct {
    shelf *tables;
    const guide *in_use;
    const table_set *surveyed;
    uint64_t nodes_spent; /* on this board */
    bool no_room;         /* for a search on tables */
    search plain;
    exact_search exact;
    block choosing;
} ladder;

static outcome search_without_tables(ladder *self, job *task) {
    double soon = jg_now() + PLAIN_SLICE_SECONDS;
    task->now.deadline = soon < task->now.deadline ? soon : task->now.deadline;
    return jg_search_step(&self->plain, &jg_method_idastar, task);
}

static void end_survey(ladder *self, job *task) {
    if (self->choosing.data)
        jg_survey_end(&((chooser *)self->choosing.data)->progress, task->memory);
}

/* Replaces the shelf's guide with one made for this board, once the board has cost as much. */
static outcome tailor_guide(ladder *self, const guide **best, job *task) {
    const table_set *set = (*best)->set;
    if (set->plan.partition_count == 1 || (self->nodes_spent < SURVEY_COST && !task->resumed))
        return DONE;
    if (!self->choosing.data)
        TRY(jg_block_new(&self->choosing, task->memory, 1, sizeof(chooser)));
    chooser *state = self->choosing.data;
    if (self->surveyed != set) {
        jg_exact_end(&self->exact, task);
        end_survey(self, task);
        self->surveyed = set;
        self->in_use = NULL;
    }
    if (!self->in_use)
        TRY(jg_survey_step(&state->progress, set, &state->chosen, task));
    *best = &state->chosen;
    return DONE;
}

static outcome search_with_tables(ladder *self, const guide *best, job *task) {
    TRY(tailor_guide(self, &best, task));
    if (self->in_use != best)
        TRY(jg_exact_begin(&self->exact, self->in_use = best, task));
    return jg_exact_step(&self->exact, task);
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
    if (best && !self->no_room) {
        outcome searched = search_with_tables(self, best, task);
        self->nodes_spent += task->result.nodes - before;
        self->tables->nodes_spent += task->result.nodes - before;
        self->no_room = searched == OVER_LIMIT && !needed;
        if (self->no_room)
            jg_exact_end(&self->exact, task);
        return self->no_room ? MORE : searched;
    }
    task->saved_units = NULL;
    outcome searched = search_without_tables(self, task);
    self->tables->nodes_spent += PLAIN_NODE_COST * (task->result.nodes - before);
    return searched;
}

static void release(void *state, job *task) {
    ladder *self = state;
    jg_search_end(&self->plain, task);
    jg_exact_end(&self->exact, task);
    end_survey(self, task);
    jg_block_free(&self->choosing, task->memory);
}

const method jg_method_ladder = {sizeof(ladder), NULL, step, release};
