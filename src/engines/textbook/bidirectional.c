/* Bidirectional breadth-first search, for any shape. The side with the smaller frontier expands a
 * whole layer, and both roots are known from the outset, so the first meeting gives a shortest
 * path. */
#include "engines/textbook/move_order.h"
#include "engines/textbook/observer.h"
#include "search/method.h"

enum {
    FORWARD,
    BACKWARD
};

/* Boards are numbered in the order found, so the set is the queue too. */
typedef struct {
    board_set set;
    uint32_t expanded, layer_end;
    int depth;    /* of the layer that is being expanded, or is next */
    buffer steps; /* for the observer */
} half_search;

typedef struct {
    move_order order;
    buffer board; /* for the observer */
    half_search halves[2];
    int side; /* whose turn it is */
} bidirectional;

static int64_t frontier_size(const half_search *half) {
    return half->set.count - half->expanded;
}

static outcome begin(void *state, job *task) {
    bidirectional *self = state;
    self->order = move_order_of(task);
    TRY(jg_budget_allocate(&self->board, task->memory, 1,
                           board_bytes(board_cells(task->problem.start))));
    memcpy(self->board.data, task->problem.start, self->board.capacity);
    for (int side = FORWARD; side <= BACKWARD; side++) {
        board_set *set = &self->halves[side].set;
        TRY(jg_board_set_begin(set, task));
        jg_board_set_store(set, board_set_candidate(set),
                           side == FORWARD ? task->problem.start : task->problem.goal);
        TRY(jg_board_set_keep(set, task));
        self->halves[side].layer_end = 1;
    }
    job_note_frontier(task, 2);
    return DONE;
}

/* `meeting` is the same board in each half. */
static outcome join(const bidirectional *self, const stored_board *const meeting[2], job *task) {
    const board_set *forward = &self->halves[FORWARD].set, *backward = &self->halves[BACKWARD].set;
    size_t steps = jg_board_set_depth(forward, meeting[FORWARD]);
    char *moves = jg_job_scratch(task, steps + jg_board_set_depth(backward, meeting[BACKWARD]));
    if (!moves)
        return NO_MEMORY;
    jg_board_set_path(forward, meeting[FORWARD], steps, moves);
    for (const stored_board *at = meeting[BACKWARD]; at->parent;
         at = board_set_at(backward, at->parent))
        moves[steps++] = move_letter(opposite(at->move));
    return jg_job_offer(task, moves, steps);
}

static outcome observe(bidirectional *self, jg_expansion *shown, job *task) {
    half_search *own = &self->halves[self->side];
    jg_board *board = self->board.data;
    jg_board_set_unpack(&own->set, board_set_at(&own->set, own->expanded), board->tiles);
    shown->backward = self->side == BACKWARD;
    shown->board = board;
    shown->f = shown->g = own->depth;
    shown->h = shown->bound = NO_FIGURE;
    shown->open = frontier_size(&self->halves[FORWARD]) + frontier_size(&self->halves[BACKWARD]);
    shown->closed = task->stats.expanded;
    return jg_observe_stored(task, shown, &own->set, own->expanded, &own->steps);
}

/* Expands the next board of the side in turn, and fills in `meeting` if that meets the other. */
static outcome expand(bidirectional *self, const stored_board *meeting[2], job *task) {
    half_search *own = &self->halves[self->side], *other = &self->halves[!self->side];
    TRY(jg_board_set_reserve(&own->set, 1, task));
    own->expanded++;
    task->stats.expanded++;
    jg_expansion shown;
    shown.successor_count = 0;
    const stored_board *parent = board_set_at(&own->set, own->expanded);
    move_list onward = onward_moves(&self->order, parent->blank, parent->move);
    for (int i = 0; i < onward.count && !meeting[FORWARD]; i++) {
        stored_board *child = board_set_candidate(&own->set);
        board_set_make_child(&own->set, own->expanded, onward.moves[i], child);
        task->stats.nodes++;
        bool is_known = jg_board_set_find(&own->set, child);
        uint32_t met = is_known ? 0 : jg_board_set_find(&other->set, child);
        if (met) {
            meeting[self->side] = child;
            meeting[!self->side] = board_set_at(&other->set, met);
        } else if (!is_known) {
            TRY(jg_board_set_keep(&own->set, task));
            job_note_depth(task, own->depth + 1);
        }
        jg_fate fate = met ? JG_FATE_GOAL : is_known ? JG_FATE_KNOWN : JG_FATE_OPENED;
        add_successor(&shown, child->move, fate, NO_FIGURE, own->depth + 1);
    }
    job_note_frontier(task, frontier_size(own) + frontier_size(other));
    job_note_stored(task, (uint64_t)own->set.count + other->set.count);
    return is_observed(task) ? observe(self, &shown, task) : DONE;
}

static void end_layer(bidirectional *self, job *task) {
    const half_search *forward = &self->halves[FORWARD], *backward = &self->halves[BACKWARD];
    half_search *own = &self->halves[self->side];
    own->layer_end = own->set.count;
    own->depth++;
    job_raise_bound(task, forward->depth + backward->depth + 1);
    self->side = frontier_size(forward) <= frontier_size(backward) ? FORWARD : BACKWARD;
}

static outcome step(void *state, job *task) {
    bidirectional *self = state;
    do {
        for (int left = boards_per_pause_check(task); left; left--) {
            const stored_board *meeting[2] = {NULL, NULL};
            TRY(expand(self, meeting, task));
            if (meeting[FORWARD] && meeting[BACKWARD])
                return join(self, meeting, task);
            if (self->halves[self->side].expanded == self->halves[self->side].layer_end)
                end_layer(self, task);
        }
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    bidirectional *self = state;
    jg_budget_free(&self->board, task->memory);
    for (int side = FORWARD; side <= BACKWARD; side++) {
        jg_board_set_free(&self->halves[side].set, task->memory);
        jg_budget_free(&self->halves[side].steps, task->memory);
    }
}

const method jg_method_bidirectional = {sizeof(bidirectional), begin, step, release};
