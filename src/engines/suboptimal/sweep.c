#include "engines/suboptimal/sweep.h"

enum {
    SCALE = 8, /* gains are counted in eighths */
    UNREACHED = INT32_MIN / 2
};

/* The bits of an arrival. */
enum {
    RISES_ON = 1, /* the best path that comes from a lower place has come from there */
    FALLS_ON = 2,
    BEST_FALLS = 4, /* that path is better than the rising one */
    BEST_TURNS = 8  /* and the better of the two beats going straight on */
};

static const double MEMORY = 1 - 1.0 / 32; /* how much of the past each crossing keeps */

/* Sweeping ends when the tiles are typically this near home, or a move gains only this share of
 * that distance. */
static const double NEAR_ENOUGH = 0.8, POOR_GAIN = 0.2;

/* The open rectangle as lines to be crossed, from the blank's to the farther edge. */
typedef struct {
    int forward, sideways; /* moves; `sideways` goes toward higher places */
    int lines, places, first_place;
    int line_step, place_step, origin; /* in cells */
    int step_toll, turn_toll;          /* a sideways run pays for each step, or for its two turns */
} crossing;

outcome jg_sweep_begin(sweeper *self, const partial_solution *board, bool is_multi,
                       budget *memory) {
    size_t cells = (size_t)board->rows * (size_t)board->cols;
    TRY(budget_reserve(&self->storage, memory, cells * (sizeof *self->ways + 1)));
    *self = (sweeper){.storage = self->storage,
                      .ways = self->storage.data,
                      .is_multi = is_multi,
                      .cells = board->open.rows * board->open.cols};
    self->arrivals = (uint8_t *)(self->ways + cells);
    for (int cell = 0; cell < (int)cells; cell++) {
        int tile = cell == board->blank ? cell : board->tiles[cell];
        int down = tile / board->cols - cell / board->cols;
        int across = tile % board->cols - cell % board->cols;
        self->ways[cell][0] = (int16_t)down;
        self->ways[cell][1] = (int16_t)across;
        self->distance += abs(down) + abs(across);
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

static int32_t larger(int32_t a, int32_t b) {
    return a > b ? a : b;
}

/* Extends the best paths into a line, and then sideways along it. The loops are kept apart so that
 * the compiler can vectorise the last. */
static void cross_line(const sweeper *self, const crossing *plan, int line,
                       int32_t *restrict totals) {
    int32_t gains[JG_MAX_SIDE], rising[JG_MAX_SIDE], falling[JG_MAX_SIDE];
    int places = plan->places, step_cost = SCALE + plan->step_toll, turn_toll = plan->turn_toll;
    int ahead = line ? (plan->forward & 1 ? -2 : 2) * SCALE : 0, axis = plan->forward >> 1;
    int16_t(*way)[2] = self->ways + plan->origin + line * plan->line_step;
    /* What every path gains alike, by going forward, is left out. */
    for (int place = 0; place < places; place++, way += plan->place_step) {
        totals[place] += ahead * (*way)[axis];
        gains[place] = 2 * SCALE * (*way)[!axis];
    }
    /* Each run waits on its own last step, so the two go side by side. */
    int32_t rise = UNREACHED, fall = UNREACHED;
    for (int low = 0, high = places - 1; low < places; low++, high--) {
        rising[low] = rise = larger(rise - gains[low] - step_cost, totals[low] - turn_toll);
        falling[high] = fall = larger(fall + gains[high] - step_cost, totals[high] - turn_toll);
    }
    uint8_t *restrict arrivals = self->arrivals + line * places;
    for (int place = 0; place < places; place++) {
        int32_t up = rising[place], down = falling[place], best = larger(up, down);
        int32_t straight = totals[place], turning = straight - turn_toll;
        arrivals[place] =
            (uint8_t)((up > turning ? RISES_ON : 0) | (down > turning ? FALLS_ON : 0) |
                      (down > up ? BEST_FALLS : 0) | (best > straight ? BEST_TURNS : 0));
        totals[place] = larger(best, straight);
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
        bool falling = arrivals[place] & BEST_FALLS, turns = arrivals[place] & BEST_TURNS;
        for (; turns && arrivals[place] & (falling ? FALLS_ON : RISES_ON);
             place += falling ? 1 : -1)
            *--end = (uint8_t)(plan->sideways ^ falling);
        if (line)
            *--end = (uint8_t)plan->forward;
    }
    return end;
}

static void follow(sweeper *self, partial_solution *board, const uint8_t *move,
                   const uint8_t *end) {
    int gain = 0;
    int last = -1;
    self->moves *= MEMORY;
    for (; move < end; move++) {
        int to = board->blank, from = to + move_offset(board->cols, *move), axis = *move >> 1;
        gain += gain_of(self, from, *move);
        self->moves += !self->is_multi || *move != last;
        last = *move;
        self->ways[to][axis] = (int16_t)(self->ways[from][axis] + (*move & 1 ? 1 : -1));
        self->distance += abs(self->ways[to][axis]) - abs(self->ways[from][axis]);
        self->ways[to][!axis] = self->ways[from][!axis];
        partial_move(board, *move);
    }
    self->gain = self->gain * MEMORY + gain;
    self->squared -= gain;
    self->crossings++;
}

outcome jg_sweep(sweeper *self, partial_solution *board, double thrift, budget *memory) {
    double typical = typical_distance(self);
    double rate = self->crossings >= 8 ? self->gain / self->moves : typical / 2;
    if (rate <= POOR_GAIN * typical || typical < NEAR_ENOUGH)
        return DONE;
    crossing plan = plan_crossing(self, board);
    int32_t totals[JG_MAX_SIDE] = {0};
    *(self->is_multi ? &plan.turn_toll : &plan.step_toll) =
        (int)((1 + self->is_multi) * SCALE * thrift * rate);
    for (int place = 0; place < plan.places; place++)
        totals[place] = place == plan.first_place ? 0 : UNREACHED;
    for (int line = 0; line < plan.lines; line++)
        cross_line(self, &plan, line, totals);
    /* The path is parked beyond the room that the solution needs for it. */
    size_t longest = (size_t)plan.lines * (size_t)plan.places;
    TRY(partial_reserve(board, 2 * longest, memory));
    uint8_t *end = (uint8_t *)board->moves.data + board->length + 2 * longest;
    follow(self, board, retrace(self, &plan, best_end(self, board, &plan, totals), end), end);
    return MORE;
}
