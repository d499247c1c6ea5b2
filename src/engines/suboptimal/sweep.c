#include "engines/suboptimal/sweep.h"

#include <math.h>

enum {
    SCALE = 8, /* gains are counted in eighths */
    UNREACHED = INT32_MIN / 2
};

static const double MEMORY = 1 - 1.0 / 32; /* how much of the past each crossing keeps */

/* Sweeping ends when the tiles are typically this near home, or a move gains only this share of
 * that distance. The beam search does better from there. */
static const double NEAR_ENOUGH = 2, POOR_GAIN = 0.2;

/* The open rectangle as lines to be crossed, from the blank's to the farther edge. */
typedef struct {
    int forward, sideways; /* moves; `sideways` goes toward higher places */
    int lines, places, first_place;
    int line_step, place_step, origin; /* in cells */
} crossing;

outcome jg_sweep_begin(sweeper *self, const partial_solution *board, budget *memory) {
    size_t cells = (size_t)board->rows * (size_t)board->cols;
    TRY(budget_reserve(&self->storage, memory, cells * (sizeof *self->ways + 1)));
    *self = (sweeper){.storage = self->storage, .ways = self->storage.data};
    self->arrivals = (uint8_t *)(self->ways + cells);
    for (int cell = 0; cell < (int)cells; cell++) {
        int tile = cell == board->blank ? cell : board->tiles[cell];
        int down = tile / board->cols - cell / board->cols;
        int across = tile % board->cols - cell % board->cols;
        self->ways[cell][0] = (int16_t)down;
        self->ways[cell][1] = (int16_t)across;
        self->squared += down * down + across * across;
    }
    return DONE;
}

static crossing plan_crossing(const sweeper *self, const partial_solution *board) {
    rectangle open = board->open;
    int at[2] = {board->blank / board->cols - open.top, board->blank % board->cols - open.left};
    int sides[2] = {open.rows, open.cols};
    /* Crossing a thin rectangle the short way gains nothing. */
    int axis = sides[0] > 2 * sides[1] ? 0 : sides[1] > 2 * sides[0] ? 1 : self->crossings % 2;
    bool ahead = 2 * at[axis] < sides[axis];
    crossing plan = {.forward = 2 * axis + ahead,
                     .sideways = 2 * !axis + 1,
                     .lines = ahead ? sides[axis] - at[axis] : at[axis] + 1,
                     .places = sides[!axis],
                     .first_place = at[!axis]};
    plan.line_step = move_offset(board->cols, plan.forward);
    plan.place_step = move_offset(board->cols, plan.sideways);
    plan.origin = board->blank - plan.first_place * plan.place_step;
    return plan;
}

/* How much the squared distance falls when the blank enters `cell` by `move`. */
static int gain_of(const sweeper *self, int cell, int move) {
    return (move & 1 ? -2 : 2) * self->ways[cell][move >> 1] - 1;
}

/* Extends the best paths, which have just entered a line, sideways along it. */
static void spread(const sweeper *self, const crossing *plan, int first_cell, int toll,
                   int32_t *totals, uint8_t *arrivals) {
    int32_t rising[JG_MAX_SIDE], run = UNREACHED;
    int up = plan->sideways, down = opposite(up), place = 0;
    for (int cell = first_cell; place < plan->places; place++, cell += plan->place_step) {
        run += SCALE * gain_of(self, cell, up) - toll;
        rising[place] = run = run > totals[place] ? run : totals[place];
    }
    run = UNREACHED;
    while (place--) {
        int32_t entering = totals[place];
        run += SCALE * gain_of(self, first_cell + place * plan->place_step, down) - toll;
        run = run > entering ? run : entering;
        arrivals[place] = (uint8_t)((rising[place] > entering) | (run > entering) << 1 |
                                    (run > rising[place]) << 2);
        totals[place] = run > rising[place] ? run : rising[place];
    }
}

/* Left to itself the blank would end in a corner, as that pushes tiles toward the middle, where
 * most of them want to go. That gain is lost again on the way out, so it is discounted. */
static int best_end(const sweeper *self, const partial_solution *board, const crossing *plan,
                    const int32_t *totals) {
    double rows = board->open.rows, cols = board->open.cols, best = -INFINITY;
    double shuffled = self->squared / (rows * cols * (rows * rows + cols * cols) / 6);
    int end = 0;
    for (int place = 0; place < plan->places; place++) {
        double off_centre = place - (plan->places - 1) / 2.0;
        double total = totals[place] - SCALE * shuffled * off_centre * off_centre;
        end = total > best ? place : end;
        best = fmax(total, best);
    }
    return end;
}

/* Writes the moves backward from `end`, and returns where they begin. */
static uint8_t *retrace(const sweeper *self, const crossing *plan, int place, uint8_t *end) {
    for (int line = plan->lines - 1; line >= 0; line--) {
        const uint8_t *arrivals = self->arrivals + line * plan->places;
        bool falling = arrivals[place] >> 2;
        for (; arrivals[place] >> falling & 1; place += falling ? 1 : -1)
            *--end = (uint8_t)(plan->sideways ^ falling);
        if (line)
            *--end = (uint8_t)plan->forward;
    }
    return end;
}

static void follow(sweeper *self, partial_solution *board, const uint8_t *move,
                   const uint8_t *end) {
    int gain = 0;
    self->moves = self->moves * MEMORY + (double)(end - move);
    for (; move < end; move++) {
        int to = board->blank, from = to + move_offset(board->cols, *move), axis = *move >> 1;
        gain += gain_of(self, from, *move);
        self->ways[to][axis] = (int16_t)(self->ways[from][axis] + (*move & 1 ? 1 : -1));
        self->ways[to][!axis] = self->ways[from][!axis];
        partial_move(board, *move);
    }
    self->gain = self->gain * MEMORY + gain;
    self->squared -= gain;
    self->crossings++;
}

outcome jg_sweep(sweeper *self, partial_solution *board, budget *memory) {
    double cells = board->open.rows * board->open.cols, typical = sqrt(self->squared / cells);
    double rate = self->crossings >= 8 ? self->gain / self->moves : typical / 2;
    if (rate <= POOR_GAIN * typical || typical < NEAR_ENOUGH)
        return DONE;
    crossing plan = plan_crossing(self, board);
    int32_t totals[JG_MAX_SIDE] = {0};
    int toll = (int)(SCALE * rate); /* so only a path that beats the recent rate comes out ahead */
    for (int line = 0; line < plan.lines; line++) {
        int first_cell = plan.origin + line * plan.line_step;
        for (int place = 0; place < plan.places; place++)
            totals[place] =
                line ? totals[place] +
                           SCALE * gain_of(self, first_cell + place * plan.place_step, plan.forward)
                : place == plan.first_place ? 0
                                            : UNREACHED;
        spread(self, &plan, first_cell, toll, totals, self->arrivals + line * plan.places);
    }
    /* The path is parked beyond the room that the solution needs for it. */
    size_t longest = (size_t)plan.lines * (size_t)plan.places;
    TRY(partial_reserve(board, 2 * longest, memory));
    uint8_t *end = (uint8_t *)board->moves.data + board->length + 2 * longest;
    follow(self, board, retrace(self, &plan, best_end(self, board, &plan, totals), end), end);
    return MORE;
}
