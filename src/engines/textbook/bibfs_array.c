/* The search of bidirectional.c, with visited flags indexed by Cantor rank. */
#include "engines/textbook/spare.h"
#include "search/bfs_layers.h"
#include "search/method.h"

enum {
    FORWARD = 1,
    BACKWARD
};

typedef struct {
    rank_map map;
    bfs_layers forward, backward;
} bibfs;

static outcome begin(void *state, job *task) {
    bibfs *self = state;
    TRY(jg_take_spare(&self->map.marks, task));
    TRY(jg_rank_map_new(&self->map, task->problem.start->rows, task->problem.start->cols, task));
    TRY(jg_bfs_layers_begin(&self->forward, &self->map, pack_board(task->problem.start), FORWARD,
                            task));
    return jg_bfs_layers_begin(&self->backward, &self->map, pack_board(task->problem.goal),
                               BACKWARD, task);
}

static outcome join(const bibfs *self, job *task) {
    packed middle = self->forward.meeting;
    if (self->backward.met) {
        /* Cross the last edge the other way, as the forward search would have. */
        packed reached = self->backward.meeting;
        middle = rank_map_undo(&self->map, reached, packed_last_move(reached));
    }
    return jg_bfs_layers_offer_path(&self->map, middle, self->forward.depth + 1,
                                    self->backward.depth, task);
}

static outcome step(void *state, job *task) {
    bibfs *self = state;
    do {
        if (self->forward.count <= self->backward.count)
            TRY(jg_bfs_layers_advance(&self->forward, &self->map, FORWARD, BACKWARD, task));
        else
            TRY(jg_bfs_layers_advance(&self->backward, &self->map, BACKWARD, FORWARD, task));
        if (self->forward.met || self->backward.met)
            return join(self, task);
        job_raise_bound(task, self->forward.depth + self->backward.depth + 1);
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    bibfs *self = state;
    jg_bfs_layers_free(&self->forward, task->memory);
    jg_bfs_layers_free(&self->backward, task->memory);
    jg_leave_spare(&self->map.marks, task);
}

const method jg_method_bibfs_array = {sizeof(bibfs), begin, step, release};
