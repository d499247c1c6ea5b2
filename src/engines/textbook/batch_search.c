/* A* or greedy search that expands a batch of the best boards at a time, and has the caller
 * estimate all their new successors in one call. That suits a heuristic such as a neural network,
 * whose every call is costly (Agostinelli and others, 2019). */
#include "engines/textbook/graph_search.h"

typedef struct {
    graph_search graph;
    buffer children, tiles, estimates; /* an open_board, a board's tiles and a double for each */
    size_t count;
} batch_search;

/* Sets `*at_goal` if an early goal test passes. The goal is then the set's candidate. */
static outcome expand(batch_search *self, const open_board *parent, bool *at_goal, job *task) {
    graph_search *graph = &self->graph;
    board_set *set = &graph->set;
    size_t cells = (size_t)board_cells(task->problem.start), most = self->count + DIRECTIONS;
    TRY(jg_board_set_reserve(set, 1, task));
    TRY(budget_reserve(&self->children, task->memory, most * sizeof(open_board)));
    TRY(budget_reserve(&self->tiles, task->memory, most * cells * sizeof(uint16_t)));
    stored_board *stored = board_set_at(set, parent->board);
    move_list onward = onward_moves(&graph->order, stored->blank, stored->move);
    stored->flag = FLAG_CLOSED;
    graph->open--;
    task->stats.expanded++;
    for (int i = 0; i < onward.count; i++) {
        open_board *child = (open_board *)self->children.data + self->count;
        *child = (open_board){.g = parent->g + 1};
        board_set_make_child(set, parent->board, onward.moves[i], board_set_candidate(set));
        task->stats.nodes++;
        if ((*at_goal = task->options.goal_test == JG_GOAL_TEST_EARLY &&
                        board_set_is_goal(set, board_set_candidate(set))))
            break;
        TRY(jg_admit(graph, child, task));
        if (child->board)
            jg_board_set_unpack(set, board_set_at(set, child->board),
                                (uint16_t *)self->tiles.data + cells * self->count++);
    }
    return DONE;
}

static outcome open_children(batch_search *self, job *task) {
    const settings *options = &task->options;
    open_board *children = self->children.data;
    TRY(budget_reserve(&self->estimates, task->memory, self->count * sizeof(double)));
    double *estimates = self->estimates.data;
    options->batch_heuristic(options->batch_user, self->tiles.data, self->count, task->problem.goal,
                             estimates);
    for (size_t i = 0; i < self->count; i++) {
        TRY(accept_estimate(&estimates[i]));
        children[i] = scored(&self->graph, children[i].board, children[i].g, estimates[i]);
        job_note_depth(task, (int)children[i].g);
    }
    job_note_frontier(task, self->graph.open);
    return jg_frontier_put(&self->graph.waiting, children, (int)self->count, task->memory);
}

/* The goal ends the search only if it is first in its batch. Otherwise a successor of the boards
 * before it may still lead there sooner. */
static outcome step(void *state, job *task) {
    batch_search *self = state;
    graph_search *graph = &self->graph;
    if (!graph->set.count)
        TRY(jg_open_start(graph, task));
    do {
        self->count = 0;
        /* The children count as open, but are not yet on the frontier. */
        for (int taken = 0; taken < task->options.batch_size && graph->open > (int64_t)self->count;
             taken++) {
            open_board next = jg_take_next(graph);
            const stored_board *board = board_set_at(&graph->set, next.board);
            if (board_set_is_goal(&graph->set, board)) {
                if (!taken)
                    return jg_board_set_offer_path(&graph->set, board, task);
                TRY(jg_frontier_put(&graph->waiting, &next, 1, task->memory));
                break;
            }
            bool at_goal = false;
            TRY(expand(self, &next, &at_goal, task));
            if (at_goal)
                return jg_board_set_offer_path(&graph->set, board_set_candidate(&graph->set), task);
        }
        if (self->count)
            TRY(open_children(self, task));
    } while (!job_must_pause(task));
    return MORE;
}

static outcome begin(void *state, job *task) {
    return jg_method_graph_search.begin(&((batch_search *)state)->graph, task);
}

static void release(void *state, job *task) {
    batch_search *self = state;
    jg_method_graph_search.release(&self->graph, task);
    FREE_BUFFERS(task->memory, &self->children, &self->tiles, &self->estimates);
}

const method jg_method_batch_search = {sizeof(batch_search), begin, step, release};
