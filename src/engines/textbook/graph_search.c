/* One-way graph search, for any shape: take a board from the frontier, generate its successors, and
 * put the new ones on the frontier. Breadth-first, depth-first, greedy and A* search differ only in
 * their strategy, at the end of this file. */
#include "engines/textbook/graph_search.h"

#include "engines/textbook/observer.h"
#include "engines/textbook/spare.h"

static bool is_ordered_by_f(const graph_search *self) {
    return self->how.kind == HEAP || self->how.kind == BUCKETS;
}

static double shown_f(const graph_search *self, const open_board *board) {
    return self->how.kind == STACK ? NO_FIGURE : board->f;
}

outcome jg_admit(graph_search *self, open_board *child, job *task) {
    board_set *set = &self->set;
    const stored_board *candidate = board_set_candidate(set);
    uint32_t known = jg_board_set_find(set, candidate);
    if (known && (!self->how.reopens || board_set_at(set, known)->links[G_LINK] <= child->g))
        return DONE;
    if (!known)
        TRY(jg_board_set_keep(set, task));
    child->board = known ? known : set->count;
    stored_board *kept = board_set_at(set, child->board);
    self->open += !known || kept->flag == FLAG_CLOSED;
    kept->flag = 0;
    kept->parent = candidate->parent;
    kept->move = candidate->move;
    kept->links[G_LINK] = (uint32_t)child->g;
    return DONE;
}

static outcome put_on_frontier(graph_search *self, const open_board *boards, int count, job *task) {
    TRY(jg_frontier_put(&self->waiting, boards, count, task->memory));
    if (count)
        job_note_depth(task, (int)boards->g);
    job_note_frontier(task, self->open);
    return DONE;
}

static outcome observe(graph_search *self, const open_board *parent, jg_expansion *shown,
                       job *task) {
    shown->backward = false;
    shown->board = board_in_hand(&self->heuristic);
    shown->g = (int)parent->g;
    shown->h = shown_estimate(task, parent->h);
    shown->f = shown_f(self, parent);
    shown->bound = NO_FIGURE;
    shown->open = self->open;
    shown->closed = self->set.count - self->open;
    return jg_observe_stored(task, shown, &self->set, parent->board, &self->steps);
}

/* Sets `*at_goal` if an early goal test passes. The goal is then the set's candidate. */
static outcome expand(graph_search *self, const open_board *parent, bool *at_goal, job *task) {
    board_set *set = &self->set;
    TRY(jg_board_set_reserve(set, 1, task));
    stored_board *stored = board_set_at(set, parent->board);
    jg_board *board = board_in_hand(&self->heuristic);
    bool observed = is_observed(task), tests_early = task->options.goal_test == JG_GOAL_TEST_EARLY;
    move_list onward = onward_moves(&self->order, stored->blank, stored->move);
    double after[DIRECTIONS] = {0};
    if (observed || is_ordered_by_f(self))
        jg_board_set_unpack(set, stored, board->tiles);
    if (is_ordered_by_f(self))
        TRY(jg_estimate_successors(&self->heuristic, stored->blank, parent->h, &onward, after,
                                   task));
    stored->flag = FLAG_CLOSED;
    self->open--;
    task->stats.expanded++;

    jg_expansion shown;
    open_board opened[DIRECTIONS];
    int count = shown.successor_count = 0;
    for (int i = 0; i < onward.count && !*at_goal; i++) {
        int move = onward.moves[i];
        board_set_make_child(set, parent->board, move, board_set_candidate(set));
        task->stats.nodes++;
        open_board *child = &opened[count];
        *child = scored(self, 0, parent->g + 1, after[move]);
        *at_goal = tests_early && board_set_is_goal(set, board_set_candidate(set));
        if (!*at_goal)
            TRY(jg_admit(self, child, task));
        count += child->board != 0;
        if (observed)
            add_successor(&shown, move,
                          *at_goal       ? JG_FATE_GOAL
                          : child->board ? JG_FATE_OPENED
                                         : JG_FATE_KNOWN,
                          shown_estimate(task, child->h), shown_f(self, child));
    }
    TRY(put_on_frontier(self, opened, count, task));
    return observed ? observe(self, parent, &shown, task) : DONE;
}

open_board jg_take_next(graph_search *self) {
    for (;;) {
        open_board next = jg_frontier_take(&self->waiting);
        uint32_t g = board_set_at(&self->set, next.board)->links[G_LINK];
        if (!is_ordered_by_f(self))
            return scored(self, next.board, g, 0);
        if (next.g == g) /* or else it has been reached more quickly since */
            return next;
    }
}

outcome jg_open_start(graph_search *self, job *task) {
    double h;
    TRY(jg_heuristic_prepare(&self->heuristic, task, &h));
    open_board start = scored(self, 0, 0, h);
    TRY(jg_admit(self, &start, task));
    return put_on_frontier(self, &start, 1, task);
}

static outcome step(void *state, job *task) {
    graph_search *self = state;
    board_set *set = &self->set;
    if (task->options.heuristic == JG_HEURISTIC_TABLES && !task->options.on_expansion)
        job_set_node_cost(task, GRAPH_TABLE_NODE);
    if (!set->count)
        TRY(jg_open_start(self, task));
    do {
        for (int left = boards_per_pause_check(task); left; left--) {
            open_board next = jg_take_next(self); /* there is one, since the goal can be reached */
            if (self->how.g_weight > 0 && next.f > self->last_bounding_f) {
                self->last_bounding_f = next.f;
                jg_raise_bound_to_f(task, next.f);
            }
            const stored_board *board = board_set_at(set, next.board);
            if (board_set_is_goal(set, board))
                return jg_board_set_offer_path(set, board, task);
            bool at_goal = false;
            TRY(expand(self, &next, &at_goal, task));
            if (at_goal)
                return jg_board_set_offer_path(set, board_set_candidate(set), task);
        }
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    graph_search *self = state;
    jg_heuristic_free(&self->heuristic, task->memory);
    jg_leave_spare(&self->set.items, task);
    jg_board_set_free(&self->set, task->memory);
    jg_frontier_free(&self->waiting, task->memory);
    jg_budget_free(&self->steps, task->memory);
}

static strategy strategy_for(const settings *options) {
    bool f_moves_in_whole_steps = options->weight == 1 && !options->callers_heuristic &&
                                  options->heuristic != JG_HEURISTIC_EUCLIDEAN;
    switch (options->algorithm) {
    case JG_ALGORITHM_DFS:
        return (strategy){.kind = STACK};
    case JG_ALGORITHM_GREEDY:
        return (strategy){HEAP, .h_weight = 1};
    case JG_ALGORITHM_ASTAR:
        return (strategy){f_moves_in_whole_steps ? BUCKETS : HEAP, .g_weight = 1,
                          .h_weight = options->weight, .reopens = true};
    default: /* breadth-first; every move costs 1, so that is uniform-cost search too */
        return (strategy){QUEUE, .g_weight = 1};
    }
}

static outcome begin(void *state, job *task) {
    graph_search *self = state;
    self->how = strategy_for(&task->options);
    self->waiting.kind = self->how.kind;
    self->last_bounding_f = NO_FIGURE;
    self->order = move_order_of(task);
    TRY(jg_take_spare(&self->set.items, task));
    TRY(jg_heuristic_begin(&self->heuristic, task));
    return jg_board_set_begin(&self->set, task);
}

const method jg_method_graph_search = {sizeof(graph_search), begin, step, release};
