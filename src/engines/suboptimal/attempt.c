#include "engines/suboptimal/attempt.h"

#include "engines/suboptimal/line_by_line.h"

enum {
    WINDOW_SIDE = 14,
    WINDOW_DEPTH = 80, /* layers before the window moves */
    MOVE_COST = 12,    /* the score that a move in a window must gain to be worth making */
    NARROWEST_BEAM = 24,
    WIDEST_BEAM = 1 << 24,
    STEP_NODES = 2048 /* what a step that generates no nodes counts for, toward the end of a turn */
};

outcome jg_attempt_begin(attempt *self, const jg_board *start, const jg_board *goal,
                         const evaluation *evaluator, uint32_t variation, budget *memory) {
    TRY(jg_partial_begin(&self->board, start, goal, memory));
    jg_partial_trim(&self->board);
    self->evaluator = evaluator;
    self->search.jitter = variation;
    self->is_late = self->searching = self->stalled = self->solved = false;
    self->distance = jg_partial_distance(&self->board);
    self->sweeping = self->board.open.rows * self->board.open.cols > WINDOW_CELLS;
    if (self->sweeping)
        TRY(jg_sweep_begin(&self->sweeps, &self->board, memory));
    if (self->cost == 0)
        self->cost = 100e-9;
    return DONE;
}

static double time_of(const attempt *self, const attempt_terms *terms) {
    return terms->by_clock ? jg_now() : (double)attempt_nodes(self) * BEAM_NODE;
}

static int open_cells(const attempt *self) {
    return self->board.open.rows * self->board.open.cols;
}

/* The width at which the rest would just take the time that is left. */
static double affordable_width(const attempt *self, const attempt_terms *terms, double now,
                               int distance, int depth) {
    double cells = open_cells(self);
    double layers = self->whole ? 1.2 * distance + 2.5 * sqrt(distance) + 5 + cells * cells / 400
                                : 1.3 * distance + 8 * cells;
    double most = (double)terms->to_beat - (double)self->board.length - depth + 1;
    /* Aim to end a little early: a search that is cut short loses much. */
    double width =
        (self->finish_by - terms->margin - now) / (fmax(1, fmin(layers, most)) * self->cost);
    return fmin(fmax(width, NARROWEST_BEAM), WIDEST_BEAM);
}

static int window_start(int blank, int size, int open_start, int open_size) {
    int start = blank - size / 2, last = open_start + open_size - size;
    return start < open_start ? open_start : start > last ? last : start;
}

static rectangle window_of(const attempt *self) {
    rectangle open = self->board.open, window = open;
    if (self->whole)
        return open;
    int cells = WINDOW_SIDE * WINDOW_SIDE, cols = self->board.cols;
    window.rows = open.rows < WINDOW_SIDE ? open.rows : WINDOW_SIDE;
    window.cols = open.cols < cells / window.rows ? open.cols : cells / window.rows;
    window.rows = open.rows < cells / window.cols ? open.rows : cells / window.cols;
    window.top = window_start(self->board.blank / cols, window.rows, open.top, open.rows);
    window.left = window_start(self->board.blank % cols, window.cols, open.left, open.cols);
    return window;
}

/* The value of stopping at the layer's best board; lower is better. In a window, where the tiles
 * may all want to go one way, the Manhattan distance cannot tell progress. */
static int value_of(const attempt *self) {
    const beam *search = &self->search;
    const beam_state *best = beam_state_at(search, search->best);
    return self->whole ? 4 * best->distance + search->depth
                       : best->score + MOVE_COST * search->depth;
}

static outcome begin_search(attempt *self, const attempt_terms *terms, double now) {
    self->whole = open_cells(self) <= WINDOW_CELLS;
    rectangle window = window_of(self);
    /* Room to widen, in case the time turns out to allow it. */
    double capacity = 1.5 * affordable_width(self, terms, now, self->distance, 0);
    double bytes =
        (double)jg_beam_bytes_per_board(window.rows * window.cols) + self->distance * self->whole;
    capacity = fmax(1, fmin(capacity, (double)self->memory_share / bytes));
    TRY(jg_beam_begin(&self->search, &self->board, window, self->evaluator, (uint32_t)capacity,
                      terms->memory));
    self->first_distance = self->best.distance = beam_state_at(&self->search, 0)->distance;
    self->best.value = value_of(self);
    self->best.depth = 0;
    self->searching = true;
    return DONE;
}

/* Makes the moves to the best board found. */
static outcome end_search(attempt *self, budget *memory) {
    partial_solution *board = &self->board;
    int depth = self->best.depth;
    TRY(partial_reserve(board, 2 * (size_t)depth + 1, memory));
    uint8_t *moves = (uint8_t *)board->moves.data + board->length + depth;
    jg_beam_path(&self->search, depth, self->best.index, moves);
    for (int i = 0; i < depth; i++)
        partial_move(board, moves[i]);
    self->distance += self->best.distance - self->first_distance;
    self->solved = !self->distance;
    self->stalled = self->whole || !depth;
    self->searching = false;
    return DONE;
}

static outcome advance(attempt *self, const attempt_terms *terms, double *now) {
    beam *search = &self->search;
    if (self->layer_size == 0) {
        int distance =
            self->distance - self->first_distance + beam_state_at(search, search->best)->distance;
        double width = affordable_width(self, terms, *now, distance, search->depth);
        search->width = (uint32_t)fmin(width, search->capacity);
        if (self->whole)
            search->slack = (int)terms->to_beat - (int)self->board.length - search->depth - 2;
        self->layer_size = search->count;
    }
    double began = *now;
    outcome advanced = jg_beam_advance(search, terms->memory);
    *now = time_of(self, terms);
    self->layer_seconds += *now - began;
    TRY(advanced);
    if (2 * self->layer_size >= search->width)
        self->cost += (fmin(self->layer_seconds / search->width, 3 * self->cost) - self->cost) / 8;
    self->layer_seconds = self->layer_size = 0;
    return DONE;
}

/* Notes the new layer's best board. True if the search should go on. */
static bool review_layer(attempt *self, double now) {
    const beam *search = &self->search;
    if (!search->count)
        return false;
    int distance = beam_state_at(search, search->best)->distance;
    int value = value_of(self);
    bool at_goal = !distance && self->whole;
    if (value < self->best.value || at_goal) {
        self->best.depth = search->depth;
        self->best.value = value;
        self->best.distance = distance;
        self->best.index = search->best;
    }
    int patience = 40 + 3 * (self->board.open.rows + self->board.open.cols);
    return !at_goal && now < self->finish_by &&
           search->depth < (self->whole ? self->best.depth + patience : WINDOW_DEPTH);
}

/* These three return DONE unless they fail. */
static outcome sweep_once(attempt *self, bool in_time, budget *memory) {
    outcome swept = in_time ? jg_sweep(&self->sweeps, &self->board, memory) : DONE;
    self->sweeping = swept == MORE;
    self->distance = self->sweeping ? 0 : jg_partial_distance(&self->board);
    return swept == MORE ? DONE : swept;
}

static outcome close_line(attempt *self, bool in_time, budget *memory) {
    outcome closed = jg_close_line(&self->board, memory);
    self->solved = closed == DONE;
    self->stalled = false;
    self->distance = in_time ? jg_partial_distance(&self->board) : 0;
    return closed == MORE ? DONE : closed;
}

static outcome search_on(attempt *self, const attempt_terms *terms, double now) {
    outcome advanced = advance(self, terms, &now);
    if (advanced == DONE && !review_layer(self, now))
        return end_search(self, terms->memory);
    return advanced == MORE ? DONE : advanced;
}

outcome jg_attempt_step(attempt *self, const attempt_terms *terms) {
    self->finish_by = time_of(self, terms) + terms->seconds_left;
    uint64_t work = 0;
    do {
        uint64_t nodes = attempt_nodes(self), length = self->board.length;
        double now = time_of(self, terms);
        self->is_late |= now >= self->finish_by;
        bool in_time = !self->is_late, was_searching = self->searching;
        if (self->sweeping)
            TRY(sweep_once(self, in_time, terms->memory));
        else if (self->searching)
            TRY(search_on(self, terms, now));
        else if (in_time && !self->stalled)
            TRY(begin_search(self, terms, now));
        else
            TRY(close_line(self, in_time, terms->memory));
        if (!was_searching && self->board.length > length)
            self->moves_made += self->board.length - length;
        if (self->solved || self->board.length + (size_t)self->distance >= terms->to_beat)
            return DONE;
        nodes = attempt_nodes(self) - nodes;
        work += nodes ? nodes : STEP_NODES;
    } while (!quota_is_used(terms->turn, work));
    return MORE;
}

void jg_attempt_free(attempt *self, budget *memory) {
    jg_partial_free(&self->board, memory);
    jg_beam_free(&self->search, memory);
    jg_budget_free(&self->sweeps.storage, memory);
}
