#include "search/units.h"

#include "search/expand.h"

#include <string.h>

enum {
    BATCH = 128,
    MOST_TAKEN = 16, /* units at a time, so that few are ever half done */
    BATCHES_PER_LOOK = 8
};

/* Its stack may mix units; a node's origin says which it belongs to. */
typedef struct {
    block stack;
    size_t height, peak;
    uint64_t generated;
    outcome failure;
    char own_cache_line[64];
} worker;

static worker *worker_at(const unit_pool *pool, int number) {
    return (worker *)pool->workers.data + number;
}

static void take_units(unit_pool *pool, worker *self) {
    const fringe *tree = pool->tree;
    size_t size = tree->tables->node_size;
    if (atomic_load_explicit(&pool->taken, memory_order_relaxed) >= tree->open.count)
        return;
    uint32_t first = atomic_fetch_add(&pool->taken, MOST_TAKEN);
    for (uint32_t i = first + MOST_TAKEN; i-- > first;)
        if (i < tree->open.count)
            memcpy((char *)self->stack.data + self->height++ * size,
                   fringe_node(tree, tree->open.items[tree->open.count - 1 - i]), size);
}

static void expand_batch(unit_pool *pool, worker *self, node *const *parents) {
    const guide *tables = pool->tree->tables;
    size_t size = tables->node_size, count = self->height < BATCH ? self->height : BATCH;
    self->height -= count;
    char *top = (char *)self->stack.data + self->height * size;
    memcpy(parents[0], top, count * size);
    expansion made = tables->expand(tables, parents, (int)count, pool->tree->bound, top);
    uint16_t *promises = pool->tree->promises;
    for (int i = 0; i < made.children; i++, top += size) {
        const node *child = (const node *)top;
        if (node_promise(child) < promises[child->origin])
            promises[child->origin] = (uint16_t)node_promise(child);
    }
    self->height += (size_t)made.children;
    self->peak = self->height > self->peak ? self->height : self->peak;
    self->generated += (uint64_t)made.generated;
    if (made.goal)
        pool->winner = made.goal->origin + 1;
}

static void work(void *shared, int member) {
    unit_pool *pool = shared;
    worker *self = worker_at(pool, member);
    size_t size = pool->tree->tables->node_size;
    _Alignas(64) char batch[BATCH * LARGEST_NODE];
    node *parents[BATCH];
    for (size_t i = 0; i < BATCH; i++)
        parents[i] = (node *)(batch + i * size);
    for (unsigned batches = 1; !pool->winner; batches++) {
        self->failure = block_reserve(&self->stack, pool->memory,
                                      (self->height + BATCH * DIRECTIONS + MOST_TAKEN) * size);
        if (self->failure)
            return;
        if (self->height + MOST_TAKEN <= BATCH)
            take_units(pool, self);
        if (!self->height)
            return;
        expand_batch(pool, self, parents);
        if (batches % BATCHES_PER_LOOK == 0 && jg_now() >= pool->deadline)
            return;
    }
}

/* DONE if the iteration is over. */
static outcome collect(unit_pool *pool, job *task) {
    outcome state = pool->taken < pool->tree->open.count ? MORE : DONE;
    uint64_t stored = pool->tree->count;
    for (int i = 0; i < pool->worker_count; i++) {
        worker *each = worker_at(pool, i);
        task->result.nodes += each->generated;
        each->generated = 0;
        stored += each->peak;
        if (each->failure)
            return each->failure;
        if (each->height)
            state = MORE;
    }
    job_stores(task, stored);
    task->now.fraction = state ? (double)pool->taken / (pool->tree->open.count +
                                                        MOST_TAKEN * (uint32_t)pool->worker_count)
                               : 1;
    return state;
}

static outcome hire(unit_pool *pool, job *task) {
    TRY(slice_gather(&task->now));
    TRY(block_reserve(&pool->workers, task->memory, (size_t)task->now.threads * sizeof(worker)));
    while (pool->worker_count < task->now.threads)
        *worker_at(pool, pool->worker_count++) = (worker){0};
    pool->memory = task->memory;
    pool->deadline = task->now.deadline;
    return DONE;
}

outcome jg_units_search(unit_pool *pool, job *task) {
    fringe *tree = pool->tree;
    TRY(hire(pool, task));
    do {
        slice_run(&task->now, work, pool);
        /* Workers from slices that had more threads still hold nodes. */
        for (int i = task->now.threads; i < pool->worker_count; i++)
            work(pool, i);
        outcome iteration = collect(pool, task);
        if (pool->winner)
            return DONE;
        TRY(iteration);
        memcpy(tree->cut.items + tree->cut.count, tree->open.items,
               tree->open.count * sizeof *tree->open.items);
        tree->cut.count += tree->open.count;
        jg_fringe_reopen(tree, task);
        pool->taken = 0;
        if (job_settled(task))
            return DONE;
    } while (!job_must_pause(task));
    return MORE;
}

void jg_units_free(unit_pool *pool, budget *memory) {
    for (int i = 0; i < pool->worker_count; i++)
        jg_block_free(&worker_at(pool, i)->stack, memory);
    jg_block_free(&pool->workers, memory);
    *pool = (unit_pool){0};
}
