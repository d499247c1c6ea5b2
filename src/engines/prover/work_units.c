#include "engines/prover/work_units.h"

#include "pdb/lookup/expand.h"

#include <string.h>

enum {
    /* A thread expands from FEWEST_PARENTS to BATCH nodes at once, so that their cache misses
     * overlap. */
    FEWEST_PARENTS = 64,
    BATCH = 128,
    MOST_TAKEN = 16, /* units at a time, so that few are ever half done */
    BATCHES_PER_PAUSE_CHECK = 8
};

/* The most work to lend at once, and the least that must be left for lending to pay. */
static const double RANGE_SECONDS = 0.3, LEAST_SECONDS_LEFT = 0.03;

/* One thread's depth-first search. Its stack may mix units; a node's `origin` says whose it is. */
typedef struct {
    buffer stack, batch; /* the latter holds a node_batch */
    size_t height, peak;
    uint64_t generated;
    outcome failure;
    char own_cache_line[64];
} worker;

static worker *worker_at(const unit_queue *queue, int number) {
    return (worker *)queue->workers.data + number;
}

/* The nodes that a worker is expanding. The two sides take turns: one batch's children become the
 * next batch's parents in place, and only a surplus or a shortfall goes through the stack. */
typedef struct {
    _Alignas(64) char nodes[2][BATCH * DIRECTIONS * LARGEST_NODE];
    expand_scratch scratch[BATCH];
    node *parents[2][BATCH];
    size_t size, count;
    int side;
} node_batch;

static char *batch_node(node_batch *batch, size_t number) {
    return batch->nodes[batch->side] + number * batch->size;
}

/* Moves the last `count` nodes of the batch to the stack. */
static void put_back(worker *self, node_batch *batch, size_t count) {
    batch->count -= count;
    if (count)
        memcpy((char *)self->stack.data + self->height * batch->size,
               batch_node(batch, batch->count), count * batch->size);
    self->height += count;
}

static void take_units(unit_queue *queue, node_batch *batch) {
    const fringe *tree = queue->tree;
    if (atomic_load_explicit(&queue->taken, memory_order_relaxed) >= tree->open.count)
        return;
    uint32_t first = atomic_fetch_add(&queue->taken, MOST_TAKEN);
    uint64_t weight = 0;
    for (uint32_t position = first; position < first + MOST_TAKEN && position < tree->open.count;
         position++) {
        memcpy(batch_node(batch, batch->count++), fringe_node(tree, queued_unit(queue, position)),
               batch->size);
        weight += tree->subtree_sizes[queued_unit(queue, position)] + 1;
    }
    queue->taken_weight += weight;
}

/* Refills the batch from the stack, and when that is empty from the queue. */
static void top_up(unit_queue *queue, worker *self, node_batch *batch) {
    size_t wanted = (FEWEST_PARENTS + BATCH) / 2 - batch->count;
    size_t count = self->height < wanted ? self->height : wanted;
    self->height -= count;
    if (count)
        memcpy(batch_node(batch, batch->count),
               (char *)self->stack.data + self->height * batch->size, count * batch->size);
    batch->count += count;
    if (count < wanted)
        take_units(queue, batch);
}

static void expand_batch(unit_queue *queue, worker *self, node_batch *batch) {
    const fringe *tree = queue->tree;
    node *const *parents = batch->parents[batch->side];
    batch->side ^= 1;
    expansion made =
        tree->heuristic->expand(tree->heuristic, parents, (int)batch->count, tree->bound, false,
                                batch_node(batch, 0), batch->scratch);
    /* The whole batch is credited to one parent's unit, since weights need only be rough. */
    tree->subtree_sizes[parents[self->generated % batch->count]->origin] +=
        (uint64_t)made.generated;
    batch->count = (size_t)made.children;
    for (size_t i = 0; !queue->is_last && i < batch->count; i++) {
        const node *child = (const node *)batch_node(batch, i);
        if (node_priority(child) < tree->priorities[child->origin])
            tree->priorities[child->origin] = (uint16_t)node_priority(child);
    }
    if (self->peak < self->height + batch->count)
        self->peak = self->height + batch->count;
    self->generated += (uint64_t)made.generated;
    if (made.goal)
        queue->solved_unit = made.goal->origin + 1;
}

static outcome search_for_a_while(unit_queue *queue, worker *self, node_batch *batch) {
    for (unsigned batches = 1; !queue->solved_unit; batches++) {
        /* Reserving first means that the batch can always be put back, so no failure loses a node.
         */
        TRY(budget_reserve(&self->stack, queue->memory,
                           (self->height + batch->count + BATCH * DIRECTIONS) * batch->size));
        if (batch->count > BATCH)
            put_back(self, batch, batch->count - (FEWEST_PARENTS + BATCH) / 2);
        if (batch->count < FEWEST_PARENTS)
            top_up(queue, self, batch);
        if (!batch->count)
            break;
        expand_batch(queue, self, batch);
        if (batches % BATCHES_PER_PAUSE_CHECK == 0 && quota_is_used(queue->turn, self->generated))
            break;
    }
    return DONE;
}

/* What each thread runs. */
static void work(void *shared, int thread) {
    unit_queue *queue = shared;
    worker *self = worker_at(queue, thread);
    node_batch *batch = buffer_aligned(&self->batch);
    batch->size = queue->tree->heuristic->node_size;
    batch->count = 0;
    batch->side = 0;
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < BATCH; i++)
            batch->parents[side][i] = (node *)(batch->nodes[side] + i * batch->size);
    self->failure = search_for_a_while(queue, self, batch);
    put_back(self, batch, batch->count);
}

/* Adds up the workers' figures. DONE if the iteration is over. */
static outcome collect(unit_queue *queue, job *task) {
    outcome state = queue->taken < queue->tree->open.count || queue->lent_count ? MORE : DONE;
    uint64_t stored = queue->tree->count;
    for (int i = 0; i < queue->worker_count; i++) {
        worker *each = worker_at(queue, i);
        task->stats.nodes += each->generated;
        each->generated = 0;
        stored += each->peak;
        if (each->failure)
            return each->failure;
        if (each->height)
            state = MORE;
    }
    job_note_stored(task, stored);
    double done = task->context->slice.fraction = units_share_done(queue);
    task->context->seconds_left =
        done > 0.002 && done < 1 ? queue->seconds * (1 - done) / done : -1;
    return state;
}

void jg_units_begin(unit_queue *queue, fringe *tree, bool only_this_iteration) {
    queue->tree = tree;
    queue->only_this_iteration = only_this_iteration;
    queue->taken = 0;
    queue->taken_weight = queue->lent_weight = 0;
    queue->seconds = 0;
    queue->total_weight = tree->open.count;
    for (uint32_t i = 0; i < tree->open.count; i++)
        queue->total_weight += tree->subtree_sizes[tree->open.items[i]];
}

/* One for each thread, or fewer if the memory limit leaves no room for their stacks. */
static outcome add_workers(unit_queue *queue, job *task) {
    time_slice *slice = &task->context->slice;
    TRY(slice_start_threads(slice));
    TRY(budget_reserve(&queue->workers, task->memory, (size_t)slice->threads * sizeof(worker)));
    for (; queue->worker_count < slice->threads; queue->worker_count++) {
        if (queue->worker_count &&
            !jg_budget_allows(task->memory, (size_t)(queue->worker_count + 1) * WORKER_BYTES))
            break;
        worker *added = worker_at(queue, queue->worker_count);
        *added = (worker){0};
        TRY(jg_budget_allocate(&added->batch, task->memory, 1, CACHE_LINE + sizeof(node_batch)));
    }
    slice->threads = slice->threads < queue->worker_count ? slice->threads : queue->worker_count;
    queue->memory = task->memory;
    return DONE;
}

outcome jg_units_search(unit_queue *queue, job *task) {
    fringe *tree = queue->tree;
    TRY(add_workers(queue, task));
    do {
        double began = jg_now();
        queue->is_last = job_length_to_beat(task) == tree->bound + 2;
        queue->turn = job_share_turn(task, task->context->slice.threads);
        slice_run_workers(&task->context->slice, queue->worker_count, work, queue);
        queue->seconds += jg_now() - began;
        outcome iteration = collect(queue, task);
        if (queue->solved_unit)
            return DONE;
        TRY(iteration);
        if (queue->only_this_iteration)
            return DONE;
        jg_fringe_reopen(tree, task);
        jg_units_begin(queue, tree, false);
        if (fringe_is_exhausted(tree, task))
            return DONE;
    } while (!job_must_pause(task));
    return MORE;
}

void jg_units_mark_unfinished(const unit_queue *queue, bool *unfinished) {
    for (uint32_t position = queue->taken; position < queue->tree->open.count; position++)
        unfinished[queued_unit(queue, position)] = true;
    const unit_range *lent_ranges = queue->lent_ranges.data;
    for (size_t number = 0; number < queue->lent_count; number++)
        for (uint32_t i = 0; i < lent_ranges[number].count; i++)
            unfinished[queued_unit(queue, lent_ranges[number].first + i)] = true;
    for (int number = 0; number < queue->worker_count; number++) {
        const worker *each = worker_at(queue, number);
        for (size_t i = 0; i < each->height; i++)
            unfinished[((node *)((char *)each->stack.data + i * queue->tree->heuristic->node_size))
                           ->origin] = true;
    }
    if (queue->solved_unit)
        unfinished[queue->solved_unit - 1] = true;
}

outcome jg_units_lend(unit_queue *queue, unit_range *lent) {
    const fringe *tree = queue->tree;
    *lent = (unit_range){queue->taken, 0};
    if (queue->seconds <= 0 || queue->solved_unit || lent->first >= tree->open.count)
        return DONE;
    /* Ranges shrink toward the end, so that everyone finishes together. */
    double rate = (double)queue->taken_weight / queue->seconds;
    double left = (double)queue->total_weight - (double)(queue->taken_weight + queue->lent_weight);
    double wanted = fmin(rate * fmin(RANGE_SECONDS, 4 * queue->seconds),
                         left / (3 * ((double)queue->lent_count + 1)));
    if (left < rate * LEAST_SECONDS_LEFT)
        return DONE;
    TRY(budget_reserve(&queue->lent_ranges, queue->memory, (queue->lent_count + 1) * sizeof *lent));
    uint64_t weight = 0;
    while (lent->first + lent->count < tree->open.count && (double)weight <= wanted)
        weight += tree->subtree_sizes[queued_unit(queue, lent->first + lent->count++)] + 1;
    queue->taken += lent->count;
    queue->lent_weight += weight;
    ((unit_range *)queue->lent_ranges.data)[queue->lent_count++] = *lent;
    return DONE;
}

bool jg_units_take_back(unit_queue *queue, unit_range lent) {
    unit_range *lent_ranges = queue->lent_ranges.data;
    for (size_t i = 0; i < queue->lent_count; i++) {
        if (lent_ranges[i].first == lent.first && lent_ranges[i].count == lent.count) {
            lent_ranges[i] = lent_ranges[--queue->lent_count];
            return true;
        }
    }
    return false;
}

void jg_units_free(unit_queue *queue, budget *memory) {
    for (int i = 0; i < queue->worker_count; i++) {
        jg_budget_free(&worker_at(queue, i)->stack, memory);
        jg_budget_free(&worker_at(queue, i)->batch, memory);
    }
    jg_budget_free(&queue->workers, memory);
    jg_budget_free(&queue->lent_ranges, memory);
    *queue = (unit_queue){0};
}
