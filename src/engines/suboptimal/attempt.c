#include "engines/suboptimal/attempt.h"

#include "engines/suboptimal/line_by_line.h"

enum {
    WIDEST_BEAM = 1 << 22, /* the cut of a wider one, which can't pause, would take too long */
    STEP_NODES = 2048 /* between looks at the clock; a step that generates none counts as many */
};

static bool is_multi(const attempt *self) {
    return self->style.net->is_multi;
}

static double open_cells(const attempt *self) {
    return self->board.open.rows * self->board.open.cols;
}

/* The most Manhattan distance that this many moves can make up. */
static int reach_of(const attempt *self, int moves) {
    int longest_slide = (int)fmax(self->board.open.rows, self->board.open.cols) - 1;
    return (int)fmin(fmax(moves, -1) * (is_multi(self) ? longest_slide : 1), INT32_MAX);
}

outcome jg_attempt_begin(attempt *self, const jg_board *start, const jg_board *goal,
                         beam_style style, budget *memory) {
    TRY(jg_partial_begin(&self->board, start, goal, memory));
    jg_partial_trim(&self->board);
    self->stage = ATTEMPT_CHOOSING;
    self->style = style;
    self->length = 0;
    self->steps_counted = 0;
    self->is_late = false;
    self->may_sweep = open_cells(self) > SWEEP_CELLS;
    bool may_trap = !is_multi(self) && open_cells(self) > TRAP_CELLS;
    self->farthest_for_beam = may_trap ? TRAP_DISTANCE : INFINITY;
    /* A first guess, from the usual number of a board's children. */
    if (self->cost == 0)
        self->cost = (is_multi(self) ? (start->rows + start->cols) / 2.0 - 1 : 2.4) * BEAM_NODE;
    return DONE;
}

/* ---- Fitting the time ---- */

static double time_of(const attempt *self, const attempt_terms *terms) {
    return terms->by_clock ? jg_now() : (double)attempt_nodes(self) * BEAM_NODE;
}

/* A forecast, fitted to generated boards. Stalls are likelier on large ones, hence the reserve. It
 * must be the same on every machine, so it uses square roots, and not pow or log. */
static double layers_left(const attempt *self, double distance) {
    double cells = open_cells(self), root = sqrt(distance / cells);
    double reserve = cells * fmin(cells / 1000, 5);
    if (is_multi(self))
        return 3 + reserve / 4 + cells * root * sqrt(sqrt(root));
    return 3 + reserve + (0.9 + 0.035 * highest_bit((uint64_t)cells)) * distance +
           0.6 * cells * root;
}

/* The width at which the rest would just take the time that is left. It aims to end a margin early,
 * since a search that is cut short loses much, and goes into the margin before it gets narrow. */
static double affordable_width(const attempt *self, const attempt_terms *terms, double now,
                               double distance, int depth) {
    double most = terms->to_beat - self->length - depth + 1;
    double layers = fmax(1, fmin(layers_left(self, distance), most)), seconds = layers * self->cost;
    double least = fmax(NARROWEST_BEAM, fmin(terms->margin / seconds, NARROW_BEAM));
    double width = fmax((self->finish_by - terms->margin - now) / seconds, least);
    /* The endgame has no use for a very wide beam, so the layers before it get the excess. */
    double excess = is_multi(self) ? 0 : fmax(0, width - ENDGAME_WIDTH);
    if (distance <= ENDGAME_DISTANCE)
        return fmin(width - excess, WIDEST_BEAM);
    double layers_before = fmax(layers - ENDGAME_LAYERS, ENDGAME_LAYERS / 4);
    return fmin(width + ENDGAME_LAYERS / layers_before * excess, WIDEST_BEAM);
}

/* Full thrift takes two to five times as long as the quickest sweeps. */
static double affordable_thrift(const attempt *self, double now, double mean) {
    double cells = open_cells(self), quickest = QUICKEST_SWEEPS * mean * cells * sqrt(sqrt(cells));
    return fmin(1, (is_multi(self) ? 0.3 : 0.75) + 0.22 * sqrt((self->finish_by - now) / quickest));
}

static void adjust_width(attempt *self, const attempt_terms *terms, double now) {
    beam *search = &self->search;
    if (2 * search->count >= search->width)
        self->cost +=
            (fmin(self->timed.seconds / self->timed.boards, 3 * self->cost) - self->cost) / 8;
    self->timed.seconds = self->timed.boards = 0;
    self->timed.first_node = attempt_nodes(self);
    double width =
        affordable_width(self, terms, now, search->layer[search->best].distance, search->depth);
    search->width = (uint32_t)fmin(width, search->capacity);
}

/* ---- Beam search ---- */

static outcome begin_search(attempt *self, const attempt_terms *terms, double now, int distance) {
    double width = affordable_width(self, terms, now, distance, 0);
    double most = jg_beam_capacity_within(self->board.open, self->memory_share);
    /* Room to widen, in case the time turns out to allow it. */
    double capacity = fmax(1, fmin(1.5 * width + NARROW_BEAM, most));
    TRY(jg_beam_begin(&self->search, &self->board, self->style, (uint32_t)capacity, terms->memory));
    self->search.width = (uint32_t)fmin(width, capacity);
    self->nearest.distance = distance;
    self->nearest.depth = 0;
    self->stage = ATTEMPT_SEARCHING;
    return DONE;
}

/* Makes the moves to the nearest board found. */
static outcome end_search(attempt *self, budget *memory) {
    double mean = self->nearest.distance / open_cells(self);
    self->farthest_for_beam = 0.9 * mean;
    self->stage = !self->nearest.distance                    ? ATTEMPT_SOLVED
                  : self->may_sweep && mean > SWEEP_DISTANCE ? ATTEMPT_CHOOSING
                                                             : ATTEMPT_CLOSING;
    return jg_history_return(&self->search.paths, &self->search.area, &self->board, memory);
}

/* Bookmarks the new layer's best board if it is the nearest so far. True if the search should go
 * on: it may need many layers to fetch a stray tile. */
static bool review_layer(attempt *self, const attempt_terms *terms) {
    beam *search = &self->search;
    if (!search->count)
        return false;
    int distance = search->layer[search->best].distance;
    if (distance < self->nearest.distance) {
        self->nearest.depth = search->depth;
        self->nearest.distance = distance;
        search->paths.bookmark = search->paths.layer + search->best;
    }
    search->most_distance = reach_of(self, terms->to_beat - self->length - search->depth - 2);
    int patience = PATIENCE + PATIENCE_PER_LINE * (self->board.open.rows + self->board.open.cols);
    return distance && !self->is_late && search->depth < self->nearest.depth + patience;
}

static outcome search_on(attempt *self, const attempt_terms *terms, double began) {
    beam *search = &self->search;
    outcome advanced;
    while ((advanced = jg_beam_advance(search, terms->memory)) == DONE) {
        self->timed.boards += search->width;
        if (!review_layer(self, terms))
            return end_search(self, terms->memory);
        if (history_is_overgrown(&search->paths))
            TRY(jg_history_prune(&search->paths, &search->area, &self->board, terms->memory));
        if ((double)(attempt_nodes(self) - self->timed.first_node) >=
            fmin(STEP_NODES, terms->turn.nodes / 4))
            break;
    }
    double now = time_of(self, terms);
    self->timed.seconds += now - began;
    if (advanced == DONE)
        adjust_width(self, terms, now);
    return advanced == MORE ? DONE : advanced;
}

/* ---- The other stages. Each returns DONE unless it fails. ---- */

static bool should_sweep(const attempt *self, const attempt_terms *terms, double now, double mean) {
    double width = affordable_width(self, terms, now, mean * open_cells(self), 0);
    if (mean <= SWEEP_DISTANCE)
        return self->may_sweep && mean > HURRIED_SWEEP_DISTANCE && width < NARROW_BEAM / 4;
    return self->may_sweep && (mean > self->farthest_for_beam || width < NARROW_BEAM);
}

static outcome sweep_once(attempt *self, const attempt_terms *terms, double now) {
    double cells = open_cells(self), mean = self->sweeps.distance / cells;
    outcome swept = DONE;
    if (!self->sweeps.crossings || should_sweep(self, terms, now, mean)) {
        swept = jg_sweep(&self->sweeps, &self->board, affordable_thrift(self, now, mean),
                         terms->memory);
        self->may_sweep = swept == MORE;
        self->other_nodes += (uint64_t)cells / SWEPT_CELLS_PER_NODE;
    }
    if (swept == DONE) {
        self->farthest_for_beam = INFINITY;
        self->stage = ATTEMPT_CHOOSING;
    }
    return swept == MORE ? DONE : swept;
}

static outcome close_line(attempt *self, budget *memory) {
    outcome closed = jg_close_line(&self->board, memory);
    self->stage = closed == DONE ? ATTEMPT_SOLVED : ATTEMPT_CHOOSING;
    self->farthest_for_beam = INFINITY;
    return closed == MORE ? DONE : closed;
}

/* Counts only the new steps, so it may be a move or two out where they meet the old. */
static void update_length(attempt *self) {
    size_t steps = self->board.length;
    if (!is_multi(self))
        self->length = (int)steps;
    else if (steps > self->steps_counted)
        self->length += (int)count_moves((char *)self->board.moves.data + self->steps_counted,
                                         steps - self->steps_counted, JG_METRIC_MULTI);
    self->steps_counted = steps;
}

static outcome choose(attempt *self, const attempt_terms *terms, double now) {
    jg_partial_trim(&self->board);
    update_length(self);
    int distance = jg_partial_distance(&self->board);
    self->other_nodes += (uint64_t)open_cells(self) / 4;
    if (!distance || distance > reach_of(self, terms->to_beat - self->length - 1)) {
        self->stage = distance ? ATTEMPT_ABANDONED : ATTEMPT_SOLVED;
        return DONE;
    }
    if (!should_sweep(self, terms, now, distance / open_cells(self)))
        return begin_search(self, terms, now, distance);
    self->stage = ATTEMPT_SWEEPING;
    return jg_sweep_begin(&self->sweeps, &self->board, is_multi(self), terms->memory);
}

outcome jg_attempt_step(attempt *self, const attempt_terms *terms) {
    self->finish_by = time_of(self, terms) + terms->seconds_left;
    uint64_t work = 0;
    do {
        uint64_t nodes = attempt_nodes(self), steps = self->board.length;
        double now = time_of(self, terms);
        self->is_late |= now >= self->finish_by;
        if (self->stage == ATTEMPT_SEARCHING)
            TRY(search_on(self, terms, now));
        else if (self->stage == ATTEMPT_CLOSING || self->is_late)
            TRY(close_line(self, terms->memory));
        else if (self->stage == ATTEMPT_SWEEPING)
            TRY(sweep_once(self, terms, now));
        else
            TRY(choose(self, terms, now));
        if (self->board.length > steps)
            self->other_nodes += (self->board.length - steps) / STEPS_PER_NODE;
        if (self->stage == ATTEMPT_SOLVED || self->stage == ATTEMPT_ABANDONED)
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
