/* Solves a custom puzzle with no walls by way of an ordinary one. It gives every tile a goal cell
 * of its own that the custom goal allows, and offers the ordinary engines' solutions, cut off where
 * they first meet that goal. Blanks after the first are moved as tiles.
 *
 * So such a puzzle has an answer after this method's first step, which never pauses. For any other
 * it does nothing. */
#include "board/custom/classes.h"
#include "plan/methods.h"
#include "search/subsearch.h"

#include <string.h>

enum {
    MOST_UNIMPROVED_CELLS = 36, /* up to this size the custom beams do better than the improver */
    MATCHING_WORK = 1 << 23     /* pairs of cells, after which the matching is left as it is */
};

typedef struct {
    search_problem custom;
    buffer start, goal, replay; /* each holds a board; the first two are the ordinary puzzle */
    buffer origins;             /* for each goal cell, the start's cell of the tile that it gets */
    buffer placed;              /* the solution's text, where there are several blanks */
    int opening_blank, opening_move; /* see move_second_blank; the blank is -1 for none */
    subsearch ordinary;
    int length_offered;
} completion;

static bool accepts(const completion *self, int cell, int origin) {
    int wanted = self->custom.goal->tiles[cell];
    return wanted == JG_CELL_FREE || wanted == self->custom.start->tiles[origin];
}

/* The square of the distance, which favours many short journeys over one long one. */
static int journey(const completion *self, int cell, int origin) {
    int cols = self->custom.start->cols, down = cell / cols - origin / cols,
        across = cell % cols - origin % cols;
    return down * down + across * across;
}

static void swap_origins(int *origins, int a, int b) {
    int was_a = origins[a];
    origins[a] = origins[b];
    origins[b] = was_a;
}

/* What exchanging two cells' tiles would add to the journeys; INT32_MAX if the goal forbids it. */
static int exchange_cost(const completion *self, int a, int b) {
    const int *origins = self->origins.data;
    if (!accepts(self, a, origins[b]) || !accepts(self, b, origins[a]))
        return INT32_MAX;
    return journey(self, a, origins[b]) + journey(self, b, origins[a]) -
           journey(self, a, origins[a]) - journey(self, b, origins[b]);
}

/* Any matching that the goal allows, and then exchanges for as long as they help. */
static void match_tiles(completion *self, int cells) {
    int *origins = self->origins.data;
    for (int cell = 0; cell < cells; cell++)
        origins[cell] = cell;
    for (int cell = 0; cell < cells; cell++)
        for (int other = 0; !accepts(self, cell, origins[cell]); other++)
            if (accepts(self, cell, origins[other]) &&
                (other > cell || self->custom.goal->tiles[other] == JG_CELL_FREE))
                swap_origins(origins, cell, other);
    bool has_helped = true;
    for (int work = 0; has_helped && work < MATCHING_WORK; work += cells * cells / 2) {
        has_helped = false;
        for (int a = 0; a < cells; a++) {
            for (int b = 0; b < a; b++) {
                if (exchange_cost(self, a, b) < 0) {
                    swap_origins(origins, a, b);
                    has_helped = true;
                }
            }
        }
    }
}

static void write_boards(completion *self, int cells) {
    jg_board *start = self->start.data, *goal = self->goal.data;
    number_tiles(self->custom.start, start);
    *goal = *start;
    for (int cell = 0; cell < cells; cell++)
        goal->tiles[cell] = start->tiles[((int *)self->origins.data)[cell]];
}

/* Makes the cheapest exchange that changes the parity. One with the blank does so only between
 * cells of one colour. */
static void change_parity(completion *self, int cells) {
    const jg_board *goal = self->goal.data;
    int least = INT32_MAX, first = 0, second = 0, cols = goal->cols;
    for (int a = 0; a < cells; a++) {
        for (int b = 0; b < a; b++) {
            int cost = exchange_cost(self, a, b);
            if (cost < least && ((goal->tiles[a] && goal->tiles[b]) ||
                                 (a / cols + a % cols + b / cols + b % cols) % 2 == 0))
                least = cost, first = a, second = b;
        }
    }
    swap_origins(self->origins.data, first, second);
    write_boards(self, cells);
}

/* Where no exchange is allowed, one move of a second blank changes the parity instead. There are
 * then just two blanks, since two others could be exchanged, so a tile is beside this one. */
static void move_second_blank(completion *self, int cells) {
    const jg_board *custom = self->custom.start;
    int blank = cells - 1, move = 0, next;
    while (custom->tiles[blank])
        blank--;
    while (!holds_tile(custom, next = neighbour(custom->rows, custom->cols, blank, move)))
        move++;
    uint16_t *tiles = ((jg_board *)self->start.data)->tiles, stand_in = tiles[blank];
    tiles[blank] = tiles[next];
    tiles[next] = stand_in;
    self->opening_blank = blank;
    self->opening_move = move;
}

/* The custom board on which the ordinary solution begins. */
static jg_board *begin_replay(completion *self) {
    jg_board *board = memcpy(self->replay.data, self->custom.start, board_size(self->custom.start));
    if (self->opening_blank >= 0)
        move_blank(board, self->opening_blank,
                   self->opening_blank + move_offset(board->cols, self->opening_move));
    return board;
}

static int is_unmet(const jg_board *board, const jg_board *goal, int cell) {
    return goal->tiles[cell] != JG_CELL_FREE && goal->tiles[cell] != board->tiles[cell];
}

static size_t steps_until_goal(completion *self, const char *moves) {
    const jg_board *goal = self->custom.goal;
    jg_board *board = begin_replay(self);
    int unmet = 0, blank = board_blank(self->custom.start);
    for (int cell = 0; cell < board_cells(board); cell++)
        unmet += is_unmet(board, goal, cell);
    size_t steps = 0;
    for (int next; unmet; blank = next) {
        next = blank + move_offset(board->cols, letter_move(moves[steps++]));
        unmet -= is_unmet(board, goal, blank) + is_unmet(board, goal, next);
        move_blank(board, blank, next);
        unmet += is_unmet(board, goal, blank) + is_unmet(board, goal, next);
    }
    return steps;
}

/* A step from one blank to another moves no tile, and is left out. */
static outcome offer_placed_moves(completion *self, job *task, const char *moves, size_t steps) {
    TRY(jg_budget_reserve_leniently(&self->placed, task->memory, (steps + 1) * PLACED_MOVE_SIZE));
    char *text = self->placed.data;
    jg_board *board = begin_replay(self);
    size_t size = 0;
    if (self->opening_blank >= 0)
        size = jg_put_placed_move(text, true, board->cols, self->opening_blank, self->opening_move);
    for (int blank = board_blank(self->custom.start), next; steps--; blank = next) {
        int move = letter_move(*moves++);
        next = blank + move_offset(board->cols, move);
        if (board->tiles[next])
            size += jg_put_placed_move(text + size, !size, board->cols, blank, move);
        move_blank(board, blank, next);
    }
    return jg_job_offer_buffer(task, &self->placed, size);
}

static outcome offer_prefix(completion *self, job *task) {
    const best_answer *found = &self->ordinary.task.answer;
    if (found->length == self->length_offered)
        return DONE;
    self->length_offered = found->length;
    const char *moves = found->moves.data;
    size_t steps = steps_until_goal(self, moves);
    return has_several_blanks(self->custom.start) ? offer_placed_moves(self, task, moves, steps)
                                                  : jg_job_offer(task, moves, steps);
}

static outcome construct(completion *self, job *task) {
    int cells = board_cells(task->problem.start);
    self->custom = task->problem;
    self->length_offered = NO_SOLUTION;
    self->opening_blank = -1;
    TRY(jg_budget_allocate(&self->start, task->memory, 1, board_bytes(cells)));
    TRY(jg_budget_allocate(&self->goal, task->memory, 1, board_bytes(cells)));
    TRY(jg_budget_allocate(&self->replay, task->memory, 1, board_bytes(cells)));
    TRY(jg_budget_allocate(&self->origins, task->memory, (size_t)cells, sizeof(int)));
    match_tiles(self, cells);
    write_boards(self, cells);
    if (!jg_solvable(self->start.data, self->goal.data))
        change_parity(self, cells);
    if (!jg_solvable(self->start.data, self->goal.data) && has_several_blanks(self->custom.start))
        move_second_blank(self, cells);
    if (!jg_solvable(self->start.data, self->goal.data))
        return BROKEN;
    TRY(jg_subsearch_begin(&self->ordinary, task,
                           (search_problem){self->start.data, self->goal.data}, NO_UPPER_BOUND));
    outcome built;
    do
        built = jg_subsearch_step(&self->ordinary, &jg_method_constructive, task);
    while (built == MORE);
    return built == DONE ? offer_prefix(self, task) : built;
}

static outcome step(void *state, job *task) {
    completion *self = state;
    const jg_board *start = task->problem.start;
    job *ordinary = &self->ordinary.task;
    if (!self->custom.start) {
        if (count_cells_with(start, JG_CELL_WALL))
            return DONE;
        TRY(construct(self, task));
        ordinary->limits.seconds = task->stats.seconds + COMPLETION_SHARE * task->limits.seconds;
        ordinary->limits.nodes =
            COMPLETION_SHARE * (job_is_limited(task) ? task->limits.nodes : 1 / BEAM_NODE);
        bool is_mostly_named =
            count_cells_with(task->problem.goal, JG_CELL_FREE) <= board_cells(start) / 4;
        return is_mostly_named && board_cells(start) > MOST_UNIMPROVED_CELLS ? MORE : DONE;
    }
    ordinary->stats.seconds = task->stats.seconds;
    if (job_seconds_left(ordinary, BEAM_NODE) <= 0)
        return OUT_OF_TIME;
    outcome improved = jg_subsearch_step(&self->ordinary, &jg_method_improver, task);
    if (!is_fatal(improved))
        TRY(offer_prefix(self, task));
    return improved;
}

static void release(void *state, job *task) {
    completion *self = state;
    jg_subsearch_free(&self->ordinary);
    FREE_BUFFERS(task->memory, &self->start, &self->goal, &self->replay, &self->origins,
                 &self->placed);
}

const method jg_method_completion = {sizeof(completion), NULL, step, release};
