/* Breadth-first search from the start, with visited flags indexed by Cantor rank. */
#include "engines/textbook/spare.h"
#include "search/bfs_layers.h"
#include "search/method.h"

enum {
    VISITED = 1,
    GOAL
};

typedef struct {
    rank_map map;
    bfs_layers layers;
} bfs;

static outcome begin(void *state, job *task) {
    bfs *self = state;
    TRY(jg_take_spare(&self->map.marks, task));
    TRY(jg_rank_map_new(&self->map, task->problem.start->rows, task->problem.start->cols, task));
    *rank_map_mark(&self->map, pack_board(task->problem.goal)) = visited_mark(GOAL, 0);
    return jg_bfs_layers_begin(&self->layers, &self->map, pack_board(task->problem.start), VISITED,
                               task);
}

static outcome step(void *state, job *task) {
    bfs *self = state;
    do {
        TRY(jg_bfs_layers_advance(&self->layers, &self->map, VISITED, GOAL, task));
        if (self->layers.met)
            return jg_bfs_layers_offer_path(&self->map, self->layers.meeting,
                                            self->layers.depth + 1, 0, task);
        job_raise_bound(task, self->layers.depth + 1);
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    bfs *self = state;
    jg_bfs_layers_free(&self->layers, task->memory);
    jg_leave_spare(&self->map.marks, task);
}

const method jg_method_bfs_array = {sizeof(bfs), begin, step, release};
