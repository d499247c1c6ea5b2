/* Proves a board of up to 25 cells with the best tables to hand, starting with none at all, and
 * starts again whenever stronger ones arrive, or a survey has picked among them. */
#include "engines/prover/partition_choice.h"
#include "engines/prover/pdb_idastar.h"
#include "search/pdb_store.h"

#include <string.h>

enum {
    PLAIN_NODE_COST = 2 /* a node without tables, in nodes with them */
};

/* Cached tables are due sooner than a whole slice of searching without them would end. */
static const double PLAIN_SLICE_SECONDS = 0.0005;

typedef struct {
    shelf *tables;
    const guide *in_use;
    uint64_t nodes_spent; /* on this board */
    bool no_room;         /* for a search on tables */
    search plain;
    exact_search exact;
    block survey;
    bool surveying;
} ladder;

static outcome search_without_tables(ladder *self, job *task) {
    double soon = jg_now() + PLAIN_SLICE_SECONDS;
    task->now.deadline = soon < task->now.deadline ? soon : task->now.deadline;
    return jg_search_step(&self->plain, &jg_method_idastar, task);
}

/* Replaces the shelf's guide with one made for this board, once the board has cost as much. */
static outcome tailor_guide(ladder *self, const guide **best, job *task) {
    survey *poll = self->survey.data;
    if (!poll || poll->set != (*best)->set) {
        uint64_t cost = self->nodes_spent ? jg_survey_cost(*best, task) : 0;
        if (!task->saved_units && (!cost || self->nodes_spent < cost))
            return DONE;
        if (!poll)
            TRY(jg_block_new(&self->survey, task->memory, 1, sizeof *poll));
        if (self->in_use == &((survey *)self->survey.data)->chosen) {
            jg_exact_end(&self->exact, task); /* its guide is about to change */
            self->in_use = NULL;
        }
        jg_survey_begin(poll = self->survey.data, *best, task);
        self->surveying = true;
    }
    if (self->surveying) {
        TRY(jg_survey_step(poll, task));
        self->surveying = false;
        /* If it has chosen the approach in hand, that search goes on. */
        if (self->in_use == *best &&
            memcmp(&poll->chosen.choice, &(*best)->choice, sizeof(approach)) == 0)
            self->exact.tree.tables = self->in_use = &poll->chosen;
        else
            self->in_use = NULL;
    }
    *best = &poll->chosen;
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
    self->tables->nodes_spent += task->nodes_elsewhere;
    task->nodes_elsewhere = 0;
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
    if (self->survey.data)
        jg_survey_end(self->survey.data, task->memory);
    jg_block_free(&self->survey, task->memory);
}

const method jg_method_ladder = {sizeof(ladder), NULL, step, release};
