/* Iterative deepening, for any shape: depth-first searches that cut off every board whose
 * f = g + W * h is above a bound, which then rises to the least f that was cut off. With no
 * heuristic that is IDDFS, and with one IDA* (Korf, 1985). It holds only the current path, which
 * counts as its frontier. */
#include "engines/textbook/heuristic.h"
#include "engines/textbook/observer.h"
#include "search/method.h"

/* A board on the current path. */
typedef struct {
    int blank, misplaced;     /* with no tile misplaced, it is the goal */
    int move;                 /* that led here; DIRECTIONS for the start */
    move_list onward;         /* to its successors */
    int tried;                /* how many of those */
    double after[DIRECTIONS]; /* the successors' estimates */
    int64_t step;             /* that expanded it */
} level;

typedef struct {
    search_heuristic heuristic;
    move_order order;
    bool skips_by_parity; /* skip the bounds whose parity no solution can have */
    double first_estimate, bound, next_bound;
    int depth; /* of the board in hand; -1 between iterations */
    buffer path;
    buffer table_nodes; /* with tables: by depth and then by the move that leads there */
} deepening;

static level *level_at(const deepening *self, int depth) {
    return (level *)self->path.data + depth;
}

static double successor_f(const deepening *self, int move, const job *task) {
    return self->depth + 1 + task->options.weight * level_at(self, self->depth)->after[move];
}

static int misplaced_after(const deepening *self, int move, const job *task) {
    const level *top = level_at(self, self->depth);
    const jg_board *goal = task->problem.goal;
    int cell = top->blank + move_offset(goal->cols, move);
    int tile = board_in_hand(&self->heuristic)->tiles[cell];
    return top->misplaced + (tile == goal->tiles[cell]) - (tile == goal->tiles[top->blank]);
}

/* Offers the path to the board in hand, and then `last` unless that is DIRECTIONS. */
static outcome offer_path(const deepening *self, int last, job *task) {
    char *moves = jg_job_scratch(task, (size_t)self->depth + 1);
    if (!moves)
        return NO_MEMORY;
    for (int depth = 1; depth <= self->depth; depth++)
        moves[depth - 1] = move_letter(level_at(self, depth)->move);
    moves[self->depth] = move_letter(last);
    return jg_job_offer(task, moves, (size_t)self->depth + (last != DIRECTIONS));
}

static outcome observe(const deepening *self, double h, int to_goal, job *task) {
    const level *top = level_at(self, self->depth);
    jg_expansion shown = {.parent = self->depth ? top[-1].step : 0,
                          .move = (char)(self->depth ? move_letter(top->move) : 0),
                          .board = board_in_hand(&self->heuristic),
                          .g = self->depth,
                          .h = shown_estimate(task, h),
                          .f = self->depth + task->options.weight * h,
                          .bound = self->bound,
                          .open = self->depth + 1,
                          .closed = NO_FIGURE};
    for (int i = 0; i < top->onward.count; i++) {
        int move = top->onward.moves[i];
        double f = successor_f(self, move, task);
        jg_fate fate = move == to_goal   ? JG_FATE_GOAL
                       : f > self->bound ? JG_FATE_CUT_OFF
                                         : JG_FATE_OPENED;
        add_successor(&shown, move, fate, shown_estimate(task, top->after[move]), f);
        if (move == to_goal)
            break;
    }
    return jg_observe(task, &shown);
}

/* The early goal test: the move from the board in hand to the goal, or DIRECTIONS. */
static int move_to_goal(const deepening *self, job *task) {
    const move_list *onward = &level_at(self, self->depth)->onward;
    for (int i = 0; i < onward->count; i++) {
        if (!misplaced_after(self, onward->moves[i], task)) {
            task->stats.nodes += (uint64_t)i + 1;
            return onward->moves[i];
        }
    }
    return DIRECTIONS;
}

static outcome estimate_successors(deepening *self, level *top, double h, job *task) {
    if (!self->heuristic.tables)
        return jg_estimate_successors(&self->heuristic, top->blank, h, &top->onward, top->after,
                                      task);
    size_t here = (size_t)self->depth * DIRECTIONS;
    TRY(budget_reserve(&self->table_nodes, task->memory,
                       (here + 2 * (size_t)DIRECTIONS) * sizeof(node_room)));
    node_room *nodes = (node_room *)self->table_nodes.data + here;
    node *parent = (node *)&nodes[self->depth ? top->move : 0];
    if (!self->depth)
        TRY(jg_table_node(&self->heuristic, task, parent));
    jg_table_successors(&self->heuristic, parent, nodes + DIRECTIONS, top->after);
    return DONE;
}

/* Tests and expands the board that has just joined the path. Sets `*solved` at the goal. */
static outcome visit(deepening *self, double h, bool *solved, job *task) {
    level *top = level_at(self, self->depth);
    job_note_depth(task, self->depth);
    job_note_frontier(task, self->depth + 1);
    job_note_stored(task, (uint64_t)self->depth + 1);
    *solved = !top->misplaced;
    if (*solved)
        return offer_path(self, DIRECTIONS, task);
    /* At the bound's own depth, every successor would be cut off. */
    if (self->depth + 1 > self->bound) { /* with no moves listed, `advance` backs up */
        self->next_bound = fmin(self->next_bound, self->depth + 1);
        return DONE;
    }
    top->step = ++task->stats.expanded;
    top->onward = onward_moves(&self->order, top->blank, top->move);
    TRY(estimate_successors(self, top, h, task));
    bool tests_early = task->options.goal_test == JG_GOAL_TEST_EARLY;
    int to_goal = tests_early ? move_to_goal(self, task) : DIRECTIONS;
    if (is_observed(task))
        TRY(observe(self, h, to_goal, task));
    *solved = to_goal != DIRECTIONS;
    return *solved ? offer_path(self, to_goal, task) : DONE;
}

/* Generates the next successor of the board in hand and visits it, or with none left backs up. */
static outcome advance(deepening *self, bool *solved, job *task) {
    TRY(budget_reserve(&self->path, task->memory, ((size_t)self->depth + 2) * sizeof(level)));
    jg_board *board = board_in_hand(&self->heuristic);
    level *top = level_at(self, self->depth);
    while (top->tried < top->onward.count) {
        int move = top->onward.moves[top->tried++];
        task->stats.nodes++;
        double f = successor_f(self, move, task);
        if (f > self->bound) {
            self->next_bound = f < self->next_bound ? f : self->next_bound;
            continue;
        }
        top[1] = (level){.blank = top->blank + move_offset(board->cols, move),
                         .misplaced = misplaced_after(self, move, task),
                         .move = move};
        move_blank(board, top->blank, top[1].blank);
        self->depth++;
        return visit(self, top->after[move], solved, task);
    }
    if (self->depth--)
        move_blank(board, top->blank, top[-1].blank);
    return DONE;
}

static outcome begin_iteration(deepening *self, bool *solved, job *task) {
    const jg_board *start = task->problem.start, *goal = task->problem.goal;
    if (!self->path.data) {
        TRY(jg_heuristic_prepare(&self->heuristic, task, &self->first_estimate));
        TRY(budget_reserve(&self->path, task->memory, sizeof(level)));
        self->next_bound = task->options.weight * self->first_estimate;
    }
    self->bound = self->skips_by_parity
                      ? jg_round_to_parity(start, goal, (int)ceil(self->next_bound))
                      : self->next_bound;
    self->next_bound = INFINITY;
    jg_raise_bound_to_f(task, self->bound);
    level *root = level_at(self, self->depth = 0);
    *root = (level){.blank = board_blank(start), .move = DIRECTIONS};
    for (int cell = 0; cell < board_cells(start); cell++)
        root->misplaced += start->tiles[cell] && start->tiles[cell] != goal->tiles[cell];
    return visit(self, self->first_estimate, solved, task);
}

static outcome step(void *state, job *task) {
    deepening *self = state;
    bool solved = false;
    if (task->options.heuristic == JG_HEURISTIC_TABLES && !task->options.on_expansion)
        job_set_node_cost(task, DEEPENING_TABLE_NODE);
    do
        for (int left = boards_per_pause_check(task); left && !solved; left--)
            TRY((self->depth < 0 ? begin_iteration : advance)(self, &solved, task));
    while (!solved && !job_must_pause(task));
    return solved ? DONE : MORE;
}

static void release(void *state, job *task) {
    deepening *self = state;
    jg_heuristic_free(&self->heuristic, task->memory);
    jg_budget_free(&self->path, task->memory);
    jg_budget_free(&self->table_nodes, task->memory);
}

static outcome begin(void *state, job *task) {
    deepening *self = state;
    /* With a weight, a higher bound could admit a solution of more than W times the shortest. */
    self->skips_by_parity =
        task->options.algorithm == JG_ALGORITHM_IDASTAR && task->options.weight == 1;
    self->depth = -1;
    self->order = move_order_of(task);
    return jg_heuristic_begin(&self->heuristic, task);
}

const method jg_method_deepening = {sizeof(deepening), begin, step, release};
