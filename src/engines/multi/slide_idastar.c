/* IDA* in the multi-tile metric, on labelled tables, for boards of up to 16 cells.
 * pdb/labelled/slide_heuristic.h explains what it searches. The job's `best_tables` are a
 * slide_heuristic; if they are stronger at the next step, the iteration in hand starts again.
 *
 * A node stands for the row or column along which the blank slides next. The root is the first
 * move, so a solution of n moves ends at depth n - 1. A node remembers only its first moves, so
 * when a goal is met, the search is repeated from the end of that trail, until the path is whole.
 */
#include "engines/multi/slide_workers.h"
#include "search/method.h"

enum {
    LONGEST_SOLUTION = 255
};

typedef struct {
    const slide_heuristic *tables;
    frame view;
    int blank;                    /* the start's cell */
    slide_node roots[AXES][AXES]; /* by the axis of the last move, and of the first */
    slide_team team;
    bool is_running;
    int length; /* that the iteration in hand looks for */
    bool is_tracing;
    slide_node traced;                   /* the end of the path so far */
    uint8_t stops[LONGEST_SOLUTION + 1]; /* the blank's cell after each move */
} slide_idastar;

static outcome make_root(slide_idastar *self, const uint16_t *homes, int last_axis,
                         int first_axis) {
    const slide_heuristic *tables = self->tables;
    int col = self->blank % tables->shape.cols, row = self->blank / tables->shape.cols;
    int line = first_axis ? tables->shape.cols + row : col;
    /* Staying in the start's own cell would be no move. */
    fsm_state moves = (cell_bit(first_axis ? tables->shape.cols : tables->shape.rows) - 1) ^
                      cell_bit(first_axis ? col : row);
    slide_node *root = &self->roots[last_axis][first_axis];
    *root = (slide_node){.trail = EMPTY_TRAIL,
                         .moves = (fsm_state)line << tables->graph.width | moves,
                         .line = (uint8_t)(last_axis * MOST_LINES + line)};
    for (int view = 0; view < PACKINGS; view++)
        root->boards[view] = jg_pack_board(tables, last_axis, view, homes, line);
    for (int view = 0; view < SLIDE_VIEWS; view++) {
        int distance = jg_packed_distance(tables, last_axis, view, root->boards[view], line);
        if (distance < 0)
            return BROKEN;
        root->estimates[view] = (uint8_t)distance;
    }
    return DONE;
}

static outcome use_tables(slide_idastar *self, const slide_heuristic *tables, job *task) {
    uint16_t homes[LABELLED_CELLS], scratch[LABELLED_CELLS];
    self->tables = tables;
    self->is_running = self->is_tracing = false;
    self->view = jg_frame_of(task->problem.goal);
    self->blank =
        jg_frame_tiles(&self->view, task->problem.start, task->problem.goal, homes, scratch);
    int least = LONGEST_SOLUTION;
    for (int i = 0; i < AXES * AXES; i++) {
        TRY(make_root(self, homes, i / AXES, i % AXES));
        const uint8_t *estimates = self->roots[i / AXES][i % AXES].estimates;
        least = (int)fmin(least, fmax(estimates[0], estimates[1]));
    }
    job_raise_bound(task, least + 1);
    return DONE;
}

/* The moves alternate, so the length settles the first move's axis. */
static const slide_node *root_for(const slide_idastar *self, int last_axis) {
    return &self->roots[last_axis][(last_axis + self->length - 1) % AXES];
}

static bool is_goal(const slide_idastar *self, const slide_node *at) {
    return !at->estimates[0] && at->boards[OWN_TILES] == self->tables->goals[at->line / MOST_LINES];
}

static outcome offer_solution(slide_idastar *self, job *task) {
    int cols = self->tables->shape.cols, blank = self->blank;
    char *letters = jg_job_scratch(task, (size_t)self->length * LINE_CELLS);
    size_t count = 0;
    if (!letters)
        return NO_MEMORY;
    self->stops[self->traced.depth] = (uint8_t)self->tables->shape.home;
    for (int i = 0; i <= self->traced.depth; i++) {
        int stop = self->stops[i], move = stop % cols == blank % cols ? (stop < blank ? UP : DOWN)
                                          : stop < blank              ? LEFT
                                                                      : RIGHT;
        for (; blank != stop; blank += move_offset(cols, move))
            letters[count++] = self->view.letters[move];
    }
    TRY(jg_job_offer(task, letters, count));
    return task->answer.length == self->length ? DONE : BROKEN;
}

static void follow_trail(slide_idastar *self, uint64_t trail) {
    const slide_heuristic *tables = self->tables;
    for (int shift = highest_bit(trail); shift;) {
        unsigned move = (unsigned)(trail >> (shift -= TRAIL_BITS)) & (cell_bit(TRAIL_BITS) - 1);
        slide_node parent = self->traced;
        self->stops[parent.depth] = tables->graph.moves[parent.line % MOST_LINES][move].via;
        parent.moves =
            parent.moves >> tables->graph.width << tables->graph.width | cell_bit((int)move);
        self->team.expand(tables, &parent, 1, self->length, &self->traced, &(slide_probe){0});
    }
    self->traced.trail = EMPTY_TRAIL;
}

static outcome begin_iteration(slide_idastar *self, job *task) {
    self->length = task->answer.lower_bound;
    if (self->length > LONGEST_SOLUTION)
        return BROKEN;
    slide_node roots[AXES] = {*root_for(self, 0), *root_for(self, 1)};
    for (int axis = 0; axis < AXES; axis++) {
        self->is_tracing = is_goal(self, &roots[axis]);
        self->traced = roots[axis];
        if (self->is_tracing)
            return DONE;
    }
    return jg_slide_team_begin(&self->team, self->tables, roots, AXES, self->length - 1, task);
}

static outcome advance(slide_idastar *self, job *task) {
    if (!self->is_running && !self->is_tracing)
        TRY(begin_iteration(self, task));
    else if (!self->is_running && !is_goal(self, &self->traced))
        TRY(jg_slide_team_begin(&self->team, self->tables, &self->traced, 1, self->length - 1,
                                task));
    if (self->is_tracing && is_goal(self, &self->traced))
        return offer_solution(self, task);
    self->is_running = true;
    TRY(jg_slide_team_search(&self->team, task));
    self->is_running = false;
    if (!self->team.is_solved) {
        job_raise_bound(task, self->length + 1);
        return self->is_tracing ? BROKEN : DONE;
    }
    if (!self->is_tracing)
        self->traced = *root_for(self, self->team.goal.line / MOST_LINES);
    self->is_tracing = true;
    follow_trail(self, self->team.goal.trail);
    return DONE;
}

static outcome step(void *state, job *task) {
    slide_idastar *self = state;
    assert(task->best_tables);
    if (self->tables != task->best_tables)
        TRY(use_tables(self, task->best_tables, task));
    job_set_node_cost(task, SLIDE_IDASTAR_NODE);
    while (!job_is_settled(task)) {
        TRY(advance(self, task));
        if (!job_is_settled(task) && job_must_pause(task))
            return MORE;
    }
    return DONE;
}

static void release(void *state, job *task) {
    slide_idastar *self = state;
    jg_slide_team_free(&self->team, task->memory);
}

const method jg_method_slide_idastar = {sizeof(slide_idastar), NULL, step, release};
