/* A* with duplicate detection. Equal tiles and filler make many paths lead to one position, which
 * is why this is not IDA*. When stronger tables are due, it gets them and begins again.
 *
 * To find all the shortest solutions, it goes on through every position whose f is their length.
 * It then traces back from the goals, along the moves by which g falls. */
#include "engines/custom/astar.h"

#include "engines/custom/estimate.h"
#include "engines/custom/position_set.h"

enum {
    /* The open list is a stack for each of these values of f, from the least. A move raises f by at
     * most 2; if the estimate jumps, it is safe to take less of it. */
    OPEN_STACKS = 3,
    ON_PATH = 1 << 30 /* is added to a position's mark */
};

typedef struct {
    uint32_t number;
    uint32_t depth; /* g + 1; the entry is stale unless that is still the position's mark */
} open_entry;

typedef struct {
    custom_puzzle game;
    table_store *store;
    custom_heuristic_fn estimate;
    position_set set;
    buffer open[OPEN_STACKS];
    int f;
    bool wants_all, is_tracing;
    buffer untraced; /* the numbers of positions on a path, whose parents have yet to be found */
} astar;

static int f_to_beat(const astar *self, const job *task) {
    return job_length_to_beat(task) + self->wants_all;
}

static outcome begin(void *state, job *task) {
    astar *self = state;
    self->estimate = jg_custom_heuristic();
    TRY(jg_puzzle_open(&self->game, task->problem, task));
    return (self->store = jg_table_store_for(&self->game, task)) ? DONE : NO_MEMORY;
}

static void drop_search(astar *self, budget *memory) {
    jg_position_set_free(&self->set, memory);
    jg_budget_free(&self->untraced, memory);
    for (int i = 0; i < OPEN_STACKS; i++)
        jg_budget_free(&self->open[i], memory);
}

static outcome note_on_path(astar *self, uint32_t number, job *task) {
    *position_mark(&self->set, number) += ON_PATH;
    return budget_append(&self->untraced, task->memory, &number, sizeof number);
}

/* Opens the position in hand, `g` moves from the start, unless that is of no use. */
static outcome reach(astar *self, uint32_t parent, slide move, int g, job *task) {
    position_set *set = &self->set;
    int h = self->estimate(&self->game, jg_best_tier(self->store), set->at);
    self->f = parent ? self->f : h;
    if (h == DEAD_END || g + h >= f_to_beat(self, task))
        return DONE;
    open_entry entry = {.depth = (uint32_t)g + 1};
    TRY(jg_position_set_add(set, &entry.number, task));
    uint32_t *depth = position_mark(set, entry.number);
    if (*depth && *depth % ON_PATH <= entry.depth)
        return DONE;
    *depth = entry.depth;
    set_parent(set, entry.number, parent, move);
    if (!h && jg_is_goal_position(&self->game, set->at)) {
        if (self->wants_all)
            return note_on_path(self, entry.number, task);
        set->path.size = 0;
        TRY(jg_append_path(set, entry.number, task->memory));
        return jg_offer_path(&self->game, set->path.data, path_length(set), task);
    }
    int rise = g + h - self->f;
    rise = rise < 0 ? 0 : rise < OPEN_STACKS ? rise : OPEN_STACKS - 1;
    buffer *stack = &self->open[(self->f + rise) % OPEN_STACKS];
    return budget_append(stack, task->memory, &entry, sizeof entry);
}

static outcome expand(astar *self, open_entry entry, job *task) {
    position_set *set = &self->set;
    if (*position_mark(set, entry.number) != entry.depth)
        return DONE;
    for (move_cursor moves = jg_position_set_take(set, entry.number);
         next_move(&self->game, set->at, &moves);) {
        task->stats.nodes++;
        TRY(reach(self, entry.number, moves.move, (int)entry.depth, task));
    }
    return DONE;
}

static bool is_exhausted(const astar *self) {
    for (int i = 0; i < OPEN_STACKS; i++)
        if (self->open[i].size)
            return false;
    return true;
}

/* DONE when the answer is settled, or MORE after a little work. */
static outcome search_briefly(astar *self, job *task) {
    if (!self->set.game) {
        TRY(jg_position_set_open(&self->set, &self->game, task));
        TRY(reach(self, 0, (slide){0}, 0, task));
    }
    for (int work = boards_per_pause_check(task) / 4; work >= 0; work--) {
        if (self->f >= f_to_beat(self, task) || is_exhausted(self))
            job_note_exhausted(task);
        else
            job_raise_bound(task, self->f);
        if (is_exhausted(self) || (job_is_settled(task) && !self->wants_all))
            return DONE;
        buffer *stack = &self->open[self->f % OPEN_STACKS];
        if (stack->size)
            TRY(expand(self,
                       *(open_entry *)((char *)stack->data + (stack->size -= sizeof(open_entry))),
                       task));
        else
            self->f++;
    }
    return MORE;
}

static outcome step(void *state, job *task) {
    astar *self = state;
    job_set_node_cost(task, fmax(CUSTOM_ASTAR_NODE, CUSTOM_ASTAR_TOKEN * self->game.tokens));
    do {
        int due = jg_due_tier(self->store, &self->game, task);
        if (due != NO_TIER) {
            drop_search(self, task->memory);
            return jg_fetch_tier(self->store, due, task);
        }
        task->stats.tables = jg_best_tier(self->store) ? CUSTOM_SET_NAME : NULL;
        outcome searched = search_briefly(self, task);
        if (searched != MORE)
            return searched;
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    astar *self = state;
    drop_search(self, task->memory);
    jg_budget_free(&self->game.storage, task->memory);
}

const method jg_method_custom_astar = {sizeof(astar), begin, step, release};

/* ---- All the shortest solutions ---- */

static outcome trace_paths(void *state, job *task) {
    astar *self = state;
    position_set *set = &self->set;
    self->wants_all = true;
    if (!self->is_tracing)
        TRY(step(self, task));
    self->is_tracing = true;
    while (self->untraced.size) {
        uint32_t child =
            *(uint32_t *)((char *)self->untraced.data + (self->untraced.size -= sizeof child));
        uint32_t depth = *position_mark(set, child) - ON_PATH, parent;
        jg_position_set_take(set, child); /* whose cursor would leave out the way back */
        for (move_cursor moves = {0}; depth > 1 && next_move(&self->game, set->at, &moves);) {
            task->stats.nodes++;
            TRY(jg_position_set_add(set, &parent, task));
            if (*position_mark(set, parent) == depth - 1)
                TRY(note_on_path(self, parent, task));
        }
        if (job_must_pause(task))
            return MORE;
    }
    return DONE;
}

const method jg_method_custom_paths = {sizeof(astar), begin, trace_paths, release};

outcome jg_is_on_custom_path(search *paths, const jg_board *board, int depth, bool *is_on,
                             job *task) {
    astar *self = paths->state;
    uint32_t number;
    jg_position_of(&self->game, board, self->set.at);
    TRY(jg_position_set_add(&self->set, &number, task));
    *is_on = *position_mark(&self->set, number) == (uint32_t)(ON_PATH + depth + 1);
    return DONE;
}
