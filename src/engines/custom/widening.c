/* Looks for short solutions to a custom puzzle with ever wider beams, a series on each thread. The
 * series differ in their style of scoring, and half of them run from the goal back to the start, if
 * it has no free cells. Under a limit, each is planned so that its last beam has most of it.
 * The two directions run apart, since letting them meet solves no more boards.
 *
 * It ends with OUT_OF_TIME when no further beam would be of use, or else with OVER_BUDGET. */
#include "board/custom/classes.h"
#include "engines/custom/beam.h"
#include "search/method.h"

static const double MOST_WIDTH = 1 << 21;

/* One thread's series. */
typedef struct {
    /* Counts through the directions, and then the styles. */
    int variant, scored_variant;
    scoring scores;
    custom_beam beam;
    uint32_t next_width;               /* 0 once that beam has begun */
    double began_seconds, began_nodes; /* the job's, when this beam began */
    outcome state;
} runner;

typedef struct {
    custom_puzzle ways[2]; /* forward, and perhaps backward */
    int way_count, runner_count;
    buffer runners;
    budget *memory;
    thread_quota turn;
} widening;

static runner *runner_at(const widening *self, int number) {
    return (runner *)self->runners.data + number;
}

static outcome begin(void *state, job *task) {
    widening *self = state;
    time_slice *slice = &task->context->slice;
    self->way_count = has_free_cells(task->problem.goal) ? 1 : 2;
    TRY(jg_puzzle_open(&self->ways[0], task->problem, task));
    if (self->way_count == 2)
        TRY(jg_puzzle_open(&self->ways[1],
                           (search_problem){task->problem.goal, task->problem.start}, task));
    TRY(slice_start_threads(slice));
    int variants = self->way_count * SCORING_STYLES,
        count = slice->threads < variants ? slice->threads : variants;
    TRY(jg_budget_allocate(&self->runners, task->memory, (size_t)count, sizeof(runner)));
    self->runner_count = count;
    for (int i = 0; i < count; i++)
        *runner_at(self, i) = (runner){i,
                                       -1,
                                       .next_width = (uint32_t)FIRST_WIDTH,
                                       .began_seconds = task->stats.seconds,
                                       .began_nodes = (double)task->stats.nodes,
                                       .state = MORE};
    return DONE;
}

static outcome advance(const widening *self, runner *each) {
    if (each->scored_variant != each->variant)
        TRY(jg_scoring_open(&each->scores, &self->ways[each->variant % self->way_count],
                            each->variant / self->way_count % SCORING_STYLES, self->memory));
    each->scored_variant = each->variant;
    if (each->next_width)
        TRY(jg_custom_beam_begin(&each->beam, &each->scores, each->next_width, self->memory));
    each->next_width = 0;
    return jg_custom_beam_step(&each->beam, self->turn, self->memory);
}

static void run_beam(void *shared, int number) {
    runner *each = runner_at(shared, number);
    if (each->state == MORE)
        each->state = advance(shared, each);
}

/* It is OUT_OF_TIME if no beam that fits could do better. */
static void plan_next_beam(const widening *self, runner *each, const job *task) {
    double width = each->beam.width, nodes = (double)task->stats.nodes;
    double by_time = job_time_left(task) / fmax(task->stats.seconds - each->began_seconds, 1e-4),
           by_nodes = job_nodes_left(task) / fmax(nodes - each->began_nodes, 1);
    double fits = width * LAST_BEAM_SHARE * fmin(by_time, by_nodes);
    bool is_trapped = task->answer.length == NO_SOLUTION && width > TRAPPED_WIDTH;
    double next = is_trapped ? fmin(TRAPPED_GROWTH * width, fits)
                  : fits > WIDTH_GROWTH * (WIDTH_GROWTH + 1) * width ? WIDTH_GROWTH * width
                                                                     : fits;
    if (is_trapped)
        each->variant += self->runner_count;
    else if (self->runner_count < self->way_count)
        each->variant ^= 1; /* a lone thread takes the directions in turn */
    each->state = width >= MOST_WIDTH || next < fmax(1, width / WIDTH_GROWTH) ? OUT_OF_TIME : MORE;
    each->next_width = (uint32_t)fmax(0, fmin(next, MOST_WIDTH));
    each->began_seconds = task->stats.seconds;
    each->began_nodes = nodes;
}

static outcome end_beam(const widening *self, runner *each, job *task) {
    size_t count = each->beam.path.size / sizeof(slide);
    if (each->variant % self->way_count)
        jg_reverse_path(self->ways, each->beam.path.data, count);
    if (count)
        TRY(jg_offer_path(self->ways, each->beam.path.data, count, task));
    plan_next_beam(self, each, task);
    return DONE;
}

static outcome step(void *state, job *task) {
    widening *self = state;
    time_slice *slice = &task->context->slice;
    self->memory = task->memory;
    TRY(slice_start_threads(slice));
    for (int i = 0; i < self->runner_count; i++)
        runner_at(self, i)->beam.length_to_beat = job_length_to_beat(task);
    job_set_node_cost(task, CUSTOM_BEAM_NODE);
    self->turn = job_share_turn(task, slice->threads < self->runner_count ? slice->threads
                                                                          : self->runner_count);
    slice_run_workers(slice, self->runner_count, run_beam, self);
    outcome worst = DONE;
    bool goes_on = false;
    for (int i = 0; i < self->runner_count; i++) {
        runner *each = runner_at(self, i);
        task->stats.nodes += each->beam.generated;
        each->beam.generated = 0;
        job_note_stored(task, each->beam.count);
        if (each->state == DONE)
            TRY(end_beam(self, each, task));
        if (each->state != MORE)
            jg_custom_beam_free(&each->beam, task->memory);
        goes_on |= each->state == MORE;
        worst = each->state > worst ? each->state : worst;
    }
    return goes_on && !is_fatal(worst) ? MORE : worst;
}

static void release(void *state, job *task) {
    widening *self = state;
    for (int i = 0; i < self->runner_count; i++) {
        jg_custom_beam_free(&runner_at(self, i)->beam, task->memory);
        jg_scoring_free(&runner_at(self, i)->scores, task->memory);
    }
    jg_budget_free(&self->runners, task->memory);
    for (int way = 0; way < 2; way++)
        jg_budget_free(&self->ways[way].storage, task->memory);
}

const method jg_method_custom_beams = {sizeof(widening), begin, step, release};
