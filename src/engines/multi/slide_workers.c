#include "engines/multi/slide_workers.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEAST_UNITS = 512,
    UNITS_PER_THREAD = 64,
    MOST_CHILDREN = SLIDE_BATCH * LINE_CELLS,
    MOST_TAKEN = 8,               /* units at a time */
    NODES_BEFORE_THREADS = 20000, /* waking them would take longer than a smaller iteration */
    BATCHES_PER_PAUSE_CHECK = 16
};

typedef struct {
    buffer stack;
    size_t height;
    uint64_t generated;
    outcome failure;
    slide_node parents[SLIDE_BATCH];
    slide_probe probes[MOST_CHILDREN];
} worker;

static worker *worker_at(const slide_team *self, int number) {
    return (worker *)self->workers.data + number;
}

static outcome add_workers(slide_team *self, int count) {
    TRY(budget_reserve(&self->workers, self->memory, (size_t)count * sizeof(worker)));
    for (; self->worker_count < count; self->worker_count++)
        memset(worker_at(self, self->worker_count), 0, offsetof(worker, parents));
    return DONE;
}

/* Returns how many children there are. */
static size_t expand_batch(slide_team *self, worker *by, const slide_node *parents, size_t count,
                           slide_node *children) {
    slide_expansion made =
        self->expand(self->heuristic, parents, (int)count, self->bound, children, by->probes);
    by->generated += (uint64_t)made.generated;
    if (made.goal && !atomic_exchange(&self->is_solved, true))
        self->goal = *made.goal;
    return (size_t)made.children;
}

static outcome expand_units(slide_team *self) {
    size_t children = 0;
    for (size_t first = 0; first < self->unit_count; first += SLIDE_BATCH) {
        size_t left = self->unit_count - first;
        TRY(budget_reserve(&self->next_units, self->memory,
                           (children + MOST_CHILDREN) * sizeof(slide_node)));
        children += expand_batch(self, worker_at(self, 0), (slide_node *)self->units.data + first,
                                 left < SLIDE_BATCH ? left : SLIDE_BATCH,
                                 (slide_node *)self->next_units.data + children);
    }
    buffer parents = self->units;
    self->units = self->next_units;
    self->next_units = parents;
    self->unit_count = children;
    return DONE;
}

static int nearer_first(const void *a, const void *b) {
    const uint8_t *first = ((const slide_node *)a)->estimates,
                  *second = ((const slide_node *)b)->estimates;
    int difference = first[0] + first[1] - second[0] - second[1];
    if (difference)
        return difference;
    /* C libraries order equal items differently, and that would change the counts. */
    const slide_node *one = a, *other = b;
    return one->trail != other->trail ? (one->trail < other->trail ? -1 : 1)
                                      : one->line - other->line;
}

outcome jg_slide_team_begin(slide_team *self, const slide_heuristic *heuristic,
                            const slide_node *roots, int count, int bound, job *task) {
    self->heuristic = heuristic;
    self->expand = jg_slide_expander();
    self->bound = bound;
    self->memory = task->memory;
    self->generated = 0;
    self->taken = 0;
    self->is_solved = false;
    TRY(add_workers(self, 1));
    for (int number = 0; number < self->worker_count; number++)
        worker_at(self, number)->height = 0;
    TRY(budget_reserve(&self->units, task->memory, (size_t)count * sizeof *roots));
    memcpy(self->units.data, roots, (self->unit_count = (size_t)count) * sizeof *roots);
    while (self->unit_count &&
           self->unit_count < LEAST_UNITS + UNITS_PER_THREAD * (size_t)self->worker_count &&
           !self->is_solved)
        TRY(expand_units(self));
    qsort(self->units.data, self->unit_count, sizeof(slide_node), nearer_first);
    return DONE;
}

/* Fills the worker's `parents` from its stack, and then from the units. */
static size_t take_parents(slide_team *self, worker *each) {
    size_t count = each->height < SLIDE_BATCH ? each->height : SLIDE_BATCH;
    each->height -= count;
    memcpy(each->parents, (slide_node *)each->stack.data + each->height,
           count * sizeof(slide_node));
    if (count + MOST_TAKEN > SLIDE_BATCH / 2 || self->taken >= self->unit_count)
        return count;
    for (size_t at = atomic_fetch_add(&self->taken, MOST_TAKEN), end = at + MOST_TAKEN;
         at < end && at < self->unit_count; at++)
        each->parents[count++] = ((const slide_node *)self->units.data)[at];
    return count;
}

static outcome search_for_a_while(slide_team *self, worker *each, uint64_t most_nodes) {
    for (unsigned batches = 1; !self->is_solved && each->generated < most_nodes; batches++) {
        TRY(budget_reserve(&each->stack, self->memory,
                           (each->height + MOST_CHILDREN) * sizeof(slide_node)));
        size_t count = take_parents(self, each);
        if (!count)
            break;
        each->height += expand_batch(self, each, each->parents, count,
                                     (slide_node *)each->stack.data + each->height);
        if (batches % BATCHES_PER_PAUSE_CHECK == 0 && quota_is_used(self->turn, each->generated))
            break;
    }
    return DONE;
}

static void work(void *shared, int thread) {
    worker *each = worker_at(shared, thread);
    each->failure = search_for_a_while(shared, each, UINT64_MAX);
}

/* Adds up the workers' figures. DONE if the iteration is over. */
static outcome collect(slide_team *self, job *task) {
    outcome state = self->taken < self->unit_count ? MORE : DONE;
    uint64_t stored = self->unit_count;
    for (int number = 0; number < self->worker_count; number++) {
        worker *each = worker_at(self, number);
        task->stats.nodes += each->generated;
        self->generated += each->generated;
        each->generated = 0;
        stored += each->height;
        outcome own = each->failure == DONE && each->height ? MORE : each->failure;
        state = own > state ? own : state;
    }
    job_note_stored(task, stored);
    if (self->taken < self->unit_count)
        task->context->slice.fraction = (double)self->taken / (double)self->unit_count;
    return self->is_solved ? DONE : state;
}

outcome jg_slide_team_search(slide_team *self, job *task) {
    time_slice *slice = &task->context->slice;
    self->turn = job_share_turn(task, 1);
    if (self->generated < NODES_BEFORE_THREADS) {
        TRY(search_for_a_while(self, worker_at(self, 0), NODES_BEFORE_THREADS));
        outcome state = collect(self, task);
        if (state != MORE || job_must_pause(task))
            return state;
    }
    TRY(slice_start_threads(slice));
    TRY(add_workers(self, slice->threads));
    self->turn = job_share_turn(task, slice->threads);
    slice_run_workers(slice, self->worker_count, work, self);
    return collect(self, task);
}

void jg_slide_team_free(slide_team *self, budget *memory) {
    for (int number = 0; number < self->worker_count; number++)
        jg_budget_free(&worker_at(self, number)->stack, memory);
    FREE_BUFFERS(memory, &self->workers, &self->units, &self->next_units);
}
