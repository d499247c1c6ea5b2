/* IDA* with a whole-number classic heuristic, for any shape. It is the exact search where there are
 * no tables. It generates the same nodes as textbook/deepening.c, and so also stands in for that.
 * It keeps an explicit stack, so that it can pause. */
#include "board/heuristics.h"
#include "search/method.h"

#include <string.h>

enum {
    STRIDE = 2048 /* nodes between chances to pause */
};

typedef struct {
    int blank, estimate;
    uint8_t untried; /* one bit per move */
    uint8_t move;    /* the one being explored */
} level;

typedef struct {
    estimator bounds;
    buffer board, exits, stack; /* tiles; legal moves by cell; levels */
    int bound, depth, first_estimate;
} idastar;

static outcome reserve_stack(idastar *self, job *task) {
    int deepest = self->depth + STRIDE < self->bound ? self->depth + STRIDE : self->bound;
    return budget_reserve(&self->stack, task->memory, ((size_t)deepest + 1) * sizeof(level));
}

static outcome begin_iteration(idastar *self, job *task, int bound) {
    self->bound = jg_round_to_parity(task->problem.start, task->problem.goal, bound);
    job_raise_bound(task, self->bound);
    self->depth = 0;
    task->stats.expanded++;
    TRY(reserve_stack(self, task));
    int blank = board_blank(task->problem.start);
    const uint8_t *exits = self->exits.data;
    *(level *)self->stack.data = (level){blank, self->first_estimate, exits[blank], 0};
    return DONE;
}

static outcome begin(void *state, job *task) {
    idastar *self = state;
    const jg_board *start = task->problem.start;
    size_t cells = (size_t)board_cells(start);
    TRY(jg_estimator_new(&self->bounds, task->problem.goal, task->options.heuristic, task->memory));
    TRY(jg_budget_allocate(&self->board, task->memory, cells, sizeof(uint16_t)));
    TRY(jg_budget_allocate(&self->exits, task->memory, cells, 1));
    memcpy(self->board.data, start->tiles, self->board.capacity);
    uint8_t *exits = self->exits.data;
    for (int cell = 0; cell < board_cells(start); cell++)
        exits[cell] = legal_moves(start->rows, start->cols, cell);
    self->first_estimate = jg_estimate(&self->bounds, start->tiles);
    int known = task->answer.lower_bound;
    return begin_iteration(self, task, known > self->first_estimate ? known : self->first_estimate);
}

/* Searches for up to STRIDE nodes. True at the goal; a depth of -1 ends the iteration. */
static bool descend(idastar *self, job *task) {
    const estimator bounds = self->bounds;
    const uint8_t *exits = self->exits.data;
    const int cols = bounds.sides[1], offsets[DIRECTIONS] = {-cols, cols, -1, 1};
    uint16_t *tiles = self->board.data;
    level *stack = self->stack.data;
    int depth = self->depth, deepest = depth, nodes = 0, entered = 0;
    const int stride = job_stride(task, STRIDE);
    while (nodes < stride && stack[depth].estimate) {
        level *top = &stack[depth];
        if (!top->untried) {
            if (--depth < 0)
                break;
            tiles[top->blank] = tiles[top[-1].blank];
            tiles[top[-1].blank] = 0;
            continue;
        }
        int move = lowest_bit(top->untried), cell = top->blank + offsets[move];
        top->untried &= (uint8_t)(top->untried - 1);
        int estimate = top->estimate + estimate_change(&bounds, tiles, cell, top->blank, move);
        nodes++;
        if (depth + 1 + estimate > self->bound)
            continue;
        tiles[top->blank] = tiles[cell];
        tiles[cell] = 0;
        top->move = (uint8_t)move;
        top[1] = (level){cell, estimate, (uint8_t)(exits[cell] & ~(1 << opposite(move))), 0};
        depth++;
        entered++;
        deepest = depth > deepest ? depth : deepest;
    }
    self->depth = depth;
    task->stats.nodes += (uint64_t)nodes;
    job_note_stored(task, (uint64_t)deepest + 1);
    job_note_frontier(task, deepest + 1);
    job_note_depth(task, deepest);
    bool at_goal = depth >= 0 && !stack[depth].estimate;
    task->stats.expanded += entered - at_goal;
    return at_goal;
}

static outcome step(void *state, job *task) {
    idastar *self = state;
    job_set_node_cost(task, IDASTAR_NODE);
    for (;;) {
        if (job_is_settled(task))
            return DONE;
        TRY(reserve_stack(self, task));
        if (descend(self, task))
            break;
        if (self->depth < 0)
            TRY(begin_iteration(self, task, self->bound + 2));
        if (job_must_pause(task))
            return MORE;
    }
    char *moves = jg_job_scratch(task, (size_t)self->depth);
    if (!moves)
        return NO_MEMORY;
    const level *stack = self->stack.data;
    for (int depth = 0; depth < self->depth; depth++)
        moves[depth] = move_letter(stack[depth].move);
    return jg_job_offer(task, moves, (size_t)self->depth);
}

static void release(void *state, job *task) {
    idastar *self = state;
    FREE_BUFFERS(task->memory, &self->bounds.storage, &self->board, &self->exits, &self->stack);
}

const method jg_method_idastar = {sizeof(idastar), begin, step, release};
