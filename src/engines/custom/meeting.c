/* Bidirectional breadth-first search, for a goal with no free cells. Both sides keep their
 * positions in one set, marked by side. They take turns by whole layers, so each layer is a range
 * of the set's numbers. */
#include "engines/custom/position_set.h"
#include "search/method.h"

enum {
    FORWARD = 1,
    BACKWARD = 2
};

typedef struct {
    uint32_t first, end;
} layer;

typedef struct {
    custom_puzzle game;
    position_set set;
    layer outermost[BACKWARD + 1];
    uint32_t side, next_begins; /* the side at work, and where its next layer begins in the set */
    int depths;                 /* of both sides together */
} meeting;

static outcome add_root(meeting *self, uint32_t side, job *task) {
    uint32_t root;
    TRY(jg_position_set_add(&self->set, &root, task));
    *position_mark(&self->set, root) = side;
    self->outermost[side] = (layer){root, root + 1};
    return DONE;
}

static outcome begin(void *state, job *task) {
    meeting *self = state;
    TRY(jg_puzzle_open(&self->game, task->problem, task));
    assert(self->game.has_one_goal);
    TRY(jg_position_set_open(&self->set, &self->game, task));
    TRY(add_root(self, FORWARD, task));
    memcpy(self->set.at, self->game.homes, (size_t)self->game.tokens * sizeof(position));
    TRY(add_root(self, BACKWARD, task));
    self->side = FORWARD;
    self->next_begins = self->set.stored.count + 1;
    return DONE;
}

/* `move` leads from `own` to `other`, on the other side. */
static outcome join(meeting *self, uint32_t own, slide move, uint32_t other, job *task) {
    position_set *set = &self->set;
    TRY(jg_append_path(set, own, task->memory));
    ((slide *)set->path.data)[path_length(set)] = move;
    set->path.size += sizeof move;
    size_t first_part = path_length(set);
    TRY(jg_append_path(set, other, task->memory));
    jg_reverse_path(&self->game, (slide *)set->path.data + first_part,
                    path_length(set) - first_part);
    if (self->side == BACKWARD)
        jg_reverse_path(&self->game, set->path.data, path_length(set));
    return jg_offer_path(&self->game, set->path.data, path_length(set), task);
}

static outcome expand(meeting *self, uint32_t parent, job *task) {
    position_set *set = &self->set;
    for (move_cursor moves = jg_position_set_take(set, parent);
         next_move(&self->game, set->at, &moves);) {
        uint32_t child;
        task->stats.nodes++;
        TRY(jg_position_set_add(set, &child, task));
        uint32_t *side = position_mark(set, child);
        if (*side && *side != self->side)
            return join(self, parent, moves.move, child, task);
        if (!*side)
            set_parent(set, child, parent, moves.move);
        *side = self->side;
    }
    return DONE;
}

static uint32_t size_of(layer range) {
    return range.end - range.first;
}

static void end_layer(meeting *self, job *task) {
    layer made = {self->next_begins, self->set.stored.count + 1};
    self->outermost[self->side] = made;
    self->next_begins = made.end;
    self->side = size_of(self->outermost[FORWARD]) <= size_of(self->outermost[BACKWARD]) ? FORWARD
                                                                                         : BACKWARD;
    if (size_of(made))
        job_raise_bound(task, ++self->depths + 1);
    else
        job_note_exhausted(task);
}

static outcome step(void *state, job *task) {
    meeting *self = state;
    job_set_node_cost(task, CUSTOM_MEETING_NODE);
    for (int work = 1; !job_is_settled(task) && !task->answer.unsolvable; work++) {
        layer *own = &self->outermost[self->side];
        if (size_of(*own))
            TRY(expand(self, own->first++, task));
        else
            end_layer(self, task);
        if (work % boards_per_pause_check(task) == 0 && job_must_pause(task))
            return MORE;
    }
    return DONE;
}

static void release(void *state, job *task) {
    meeting *self = state;
    jg_position_set_free(&self->set, task->memory);
    jg_budget_free(&self->game.storage, task->memory);
}

const method jg_method_custom_meeting = {sizeof(meeting), begin, step, release};
