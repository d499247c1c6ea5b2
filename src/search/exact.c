#include "search/exact.h"

#include <string.h>

outcome jg_exact_begin(exact_search *self, const guide *tables, job *task) {
    uint16_t homes[TABLE_CELLS], scratch[TABLE_CELLS];
    node_room root;
    jg_exact_end(self, task);
    self->view = jg_frame_of(task->goal);
    jg_frame_tiles(&self->view, task->start, task->goal, homes, scratch);
    TRY(jg_root_node(tables, homes, (node *)&root));
    return jg_fringe_begin(&self->tree, tables, (node *)&root, task);
}

static outcome answer(exact_search *self, job *task) {
    int length = self->tree.goal->depth;
    if (length != task->result.lower_bound)
        return BROKEN;
    jg_fringe_path(&self->tree, self->tree.goal->origin, self->path);
    char *moves = jg_job_answer(task, length);
    if (!moves)
        return NO_MEMORY;
    for (int i = 0; i < length; i++)
        moves[i] = self->view.letters[self->path[i]];
    return DONE;
}

/* Workers keep no paths, which keeps their nodes small. The winning unit, a tiny part of the whole,
 * is searched again as a tree of its own. */
static outcome follow_winner(exact_search *self, job *task) {
    uint32_t winner = self->pool.winner - 1;
    node_room root;
    memcpy(&root, fringe_node(&self->tree, winner), self->tree.tables->node_size);
    jg_fringe_path(&self->tree, winner, self->path);
    jg_exact_end(self, task);
    return jg_fringe_begin(&self->tree, self->tree.tables, (node *)&root, task);
}

outcome jg_exact_step(exact_search *self, job *task) {
    while (!job_settled(task)) {
        if (self->pool.tree) {
            TRY(jg_units_search(&self->pool, task));
            if (self->pool.winner)
                TRY(follow_winner(self, task));
        } else {
            TRY(jg_fringe_grow(&self->tree, task));
            if (self->tree.goal)
                return answer(self, task);
            self->pool.tree = &self->tree;
        }
    }
    return DONE;
}

void jg_exact_end(exact_search *self, job *task) {
    jg_units_free(&self->pool, task->memory);
}
