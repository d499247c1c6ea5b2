/* Perimeter search: IDA* that ends when it reaches a stored neighbourhood of the goal. In the
 * multi-tile metric, neither the Manhattan distance nor the pattern databases are lower bounds. Two
 * things are:
 *
 * - The perimeter: every board within some radius of the goal, found breadth first. Any other
 *   board is farther away. It grows whenever the searches have cost more than its next layer would.
 * - Crossings: some number of tiles must cross each boundary between two rows or columns, in each
 *   direction. A move takes at most one across, and moves along rows and columns alternate. */
#include "engines/multi/perimeter_search.h"

#include "search/board_set.h"

#include <stdlib.h>
#include <string.h>

enum {
    DISTANCE = 1, /* the link of a stored_board that holds its distance */
    STRIDE = 1024,
    SEARCH_BYTES = 128 << 10 /* what a perimeter leaves of the memory limit, for the searches */
};

/* Board 1 is the goal. */
typedef struct {
    board_set set;
    jg_board *goal;
    int radius;
    uint32_t expanded, layer_end;
    uint64_t nodes_searched;
    bool full;
} goal_perimeter;

typedef struct {
    int move, steps;
} level;

typedef struct {
    goal_perimeter *perimeter;
    buffer here, board, homes, stack; /* `here` is `board` as a stored_board */
    int bound, depth;
    int crossings[DIRECTIONS]
                 [JG_MAX_SIDE]; /* by the way that tiles must go, then the line to cross */
} multi;

static void empty_perimeter(void *state, budget *memory) {
    goal_perimeter *perimeter = state;
    jg_board_set_free(&perimeter->set, memory);
    jg_board_free(perimeter->goal);
    *perimeter = (goal_perimeter){0};
}

static size_t perimeter_bytes(const void *state) {
    const goal_perimeter *perimeter = state;
    return perimeter->set.items.capacity + perimeter->set.buckets.capacity;
}

static const kept_kind PERIMETER = {sizeof(goal_perimeter), empty_perimeter, perimeter_bytes};

void jg_drop_perimeter(job *task) {
    goal_perimeter *perimeter = jg_kept_find(task->context->shared, &PERIMETER, ONLY_KEY);
    if (perimeter)
        empty_perimeter(perimeter, task->memory);
}

/* The solver keeps the perimeter of the latest goal only. */
static outcome find_perimeter(goal_perimeter **found, job *task) {
    goal_perimeter *perimeter = *found = jg_kept_state(task->context->shared, &PERIMETER, ONLY_KEY);
    if (!perimeter)
        return NO_MEMORY;
    if (perimeter->layer_end && jg_board_equal(perimeter->goal, task->problem.goal))
        return DONE;
    empty_perimeter(perimeter, task->memory);
    if (!(perimeter->goal = jg_board_copy(task->problem.goal, NULL)))
        return NO_MEMORY;
    TRY(jg_board_set_begin(&perimeter->set, task));
    jg_board_set_store(&perimeter->set, board_set_candidate(&perimeter->set), task->problem.goal);
    TRY(jg_board_set_keep(&perimeter->set, task));
    perimeter->layer_end = 1;
    return DONE;
}

static outcome add_neighbours(goal_perimeter *perimeter, uint32_t parent, job *task) {
    board_set *set = &perimeter->set;
    for (int move = 0; move < DIRECTIONS; move++) {
        if (move / 2 == board_set_at(set, parent)->move / 2)
            continue;
        TRY(jg_board_set_reserve(set, JG_MAX_SIDE / DIRECTIONS, task));
        memcpy(board_set_candidate(set), board_set_at(set, parent), set->stride);
        for (stored_board *child;
             jg_board_set_slide(set, child = board_set_candidate(set), move);) {
            task->stats.nodes++;
            if (jg_board_set_find(set, child))
                continue;
            child->parent = parent;
            child->links[DISTANCE] = (uint32_t)perimeter->radius + 1;
            TRY(jg_board_set_keep(set, task));
            memcpy(board_set_candidate(set), child, set->stride);
        }
    }
    return DONE;
}

static outcome grow_perimeter(goal_perimeter *perimeter, job *task) {
    uint64_t cost = (uint64_t)perimeter->layer_end * 2 * (uint64_t)perimeter->set.key_words;
    while (!perimeter->full && perimeter->nodes_searched > cost &&
           perimeter->expanded < perimeter->layer_end) {
        outcome added = add_neighbours(perimeter, perimeter->expanded + 1, task);
        if (is_fatal(added))
            return added;
        perimeter->full = added == OVER_BUDGET;
        perimeter->expanded += !perimeter->full;
        job_spend(task, STORED_CELL * board_cells(task->problem.start));
        if (perimeter->expanded < perimeter->layer_end && job_must_pause(task))
            return MORE;
    }
    if (perimeter->expanded == perimeter->layer_end &&
        perimeter->layer_end < perimeter->set.count) {
        perimeter->layer_end = perimeter->set.count;
        perimeter->radius++;
    }
    return DONE;
}

static int crossing_bound(const multi *self, const jg_board *board) {
    int along[2] = {0, 0};
    for (int way = 0; way < DIRECTIONS; way++) {
        int most = 0;
        for (int line = 1; line < (way < LEFT ? board->rows : board->cols); line++)
            most = self->crossings[way][line] > most ? self->crossings[way][line] : most;
        along[way / 2] += most;
    }
    int more = along[0] > along[1] ? along[0] : along[1];
    return along[0] == along[1] ? 2 * more : 2 * more - 1;
}

static int coordinate(const jg_board *board, int cell, int axis) {
    return axis ? cell % board->cols : cell / board->cols;
}

static bool slide(multi *self, int move) {
    stored_board *here = self->here.data;
    jg_board *board = self->board.data;
    int to = here->blank;
    if (!jg_board_set_slide(&self->perimeter->set, here, move))
        return false;
    uint16_t tile = board->tiles[to] = board->tiles[here->blank];
    int line = coordinate(board, move & 1 ? here->blank : to, move / 2);
    bool home_is_beyond = coordinate(board, ((uint16_t *)self->homes.data)[tile], move / 2) >= line;
    if (home_is_beyond == (move & 1))
        self->crossings[move][line]++;
    else
        self->crossings[opposite(move)][line]--;
    return true;
}

static outcome begin(void *state, job *task) {
    multi *self = state;
    const jg_board *start = task->problem.start;
    int cells = board_cells(start);
    TRY(find_perimeter(&self->perimeter, task));
    TRY(jg_budget_allocate(&self->here, task->memory, 1, self->perimeter->set.stride));
    TRY(jg_budget_allocate(&self->board, task->memory, 1, board_bytes(cells)));
    TRY(jg_budget_allocate(&self->homes, task->memory, (size_t)cells, sizeof(uint16_t)));
    jg_board_set_store(&self->perimeter->set, self->here.data, start);
    memcpy(self->board.data, start, self->board.capacity);
    uint16_t *homes = self->homes.data;
    for (int cell = 0; cell < cells; cell++)
        homes[task->problem.goal->tiles[cell]] = (uint16_t)cell;
    for (int cell = 0; cell < cells; cell++) {
        for (int axis = 0; axis < 2 && start->tiles[cell]; axis++) {
            int from = coordinate(start, cell, axis),
                to = coordinate(start, homes[start->tiles[cell]], axis);
            for (int line = (from < to ? from : to) + 1; line <= (from < to ? to : from); line++)
                self->crossings[2 * axis + (from < to)][line]++;
        }
    }
    self->bound = crossing_bound(self, start) - 1;
    self->depth = -1;
    return DONE;
}

static void raise_bound_within_answer(job *task, int bound) {
    int to_beat = job_length_to_beat(task);
    job_raise_bound(task, bound < to_beat ? bound : to_beat);
}

/* The moves on the stack, and then those through the perimeter from `number`. */
static outcome answer(const multi *self, uint32_t number, job *task) {
    const board_set *set = &self->perimeter->set;
    const level *stack = self->stack.data;
    size_t length = 0, most = (size_t)self->depth + 1 + board_set_at(set, number)->links[DISTANCE];
    buffer text = {0};
    TRY(jg_budget_allocate(&text, task->memory, most, JG_MAX_SIDE));
    char *moves = text.data;
    for (int depth = 0; depth <= self->depth; length += (size_t)stack[depth++].steps)
        memset(moves + length, move_letter(stack[depth].move), (size_t)stack[depth].steps);
    for (const stored_board *at = board_set_at(set, number); at->parent;
         at = board_set_at(set, at->parent))
        for (int cell = at->blank; cell != board_set_at(set, at->parent)->blank;
             cell -= move_offset(set->cols, at->move))
            moves[length++] = move_letter(opposite(at->move));
    outcome offered = jg_job_offer(task, moves, length);
    if (offered == DONE)
        raise_bound_within_answer(task, (int)most);
    jg_budget_free(&text, task->memory);
    return offered;
}

/* Searches a while. Returns the perimeter's number for a board on a solution, or 0. */
static uint32_t descend(multi *self, job *task) {
    const goal_perimeter *perimeter = self->perimeter;
    level *stack = self->stack.data;
    for (int turn = 0; turn < STRIDE && self->depth >= 0; turn++) {
        level *top = &stack[self->depth];
        if (top->move == DIRECTIONS) {
            self->depth--;
        } else if ((self->depth && top->move / 2 == top[-1].move / 2) || !slide(self, top->move)) {
            for (; top->steps; top->steps--)
                slide(self, opposite(top->move));
            top->move++;
        } else {
            int left = self->bound - self->depth - 1;
            top->steps++;
            task->stats.nodes++;
            if (crossing_bound(self, self->board.data) > left)
                continue;
            if (left > perimeter->radius) {
                stack[++self->depth] = (level){0};
                continue;
            }
            uint32_t number = jg_board_set_find(&perimeter->set, self->here.data);
            if (number && board_set_at(&perimeter->set, number)->links[DISTANCE] <= (uint32_t)left)
                return number;
        }
    }
    return 0;
}

static outcome step(void *state, job *task) {
    multi *self = state;
    goal_perimeter *perimeter = self->perimeter;
    job_set_node_cost(task, PERIMETER_NODE);
    do {
        if (self->depth < 0) {
            uint32_t number = jg_board_set_find(&perimeter->set, self->here.data);
            if (number)
                return answer(self, number, task);
            self->bound = 1 + (self->bound > perimeter->radius ? self->bound : perimeter->radius);
            raise_bound_within_answer(task, self->bound);
            if (job_is_settled(task))
                return DONE;
            TRY(budget_reserve(&self->stack, task->memory, (size_t)self->bound * sizeof(level)));
            ((level *)self->stack.data)[self->depth = 0] = (level){0};
        }
        uint64_t before = task->stats.nodes;
        uint32_t number = descend(self, task);
        perimeter->nodes_searched += task->stats.nodes - before;
        job_note_stored(task, perimeter->set.count);
        if (number)
            return answer(self, number, task);
        /* Holding this back keeps the perimeter from taking all that is left. */
        budget_overdraw(task->memory, SEARCH_BYTES);
        outcome grown = grow_perimeter(perimeter, task);
        budget_give_back(task->memory, SEARCH_BYTES);
        TRY(grown);
    } while (!job_is_settled(task) && !job_must_pause(task));
    return job_is_settled(task) ? DONE : MORE;
}

static void release(void *state, job *task) {
    multi *self = state;
    FREE_BUFFERS(task->memory, &self->here, &self->board, &self->homes, &self->stack);
}

const method jg_method_perimeter_search = {sizeof(multi), begin, step, release};
