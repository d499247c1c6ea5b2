#include "engines/prover/work_units.h"

#include "pdb/expand.h"

#include <math.h>
#include <string.h>

enum {
    FEWEST_PARENTS = 64,
    BATCH = 128,
    MOST_TAKEN = 16, /* units at a time, so that few are ever half done */
    BATCHES_PER_LOOK = 8
};

static const double LOAN_SECONDS = 0.3, LEAST_SECONDS_LEFT = 0.03;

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

/* Nodes that a worker has off its stack. One batch's children are the next one's parents, where
 * they lie, and only the surplus or the shortfall is copied. */
typedef struct {
    _Alignas(64) char nodes[2][BATCH * DIRECTIONS * LARGEST_NODE];
    node *parents[2][BATCH];
    size_t size, count;
    int side;
} hand;

static char *node_in_hand(hand *held, size_t number) {
    return held->nodes[held->side] + number * held->size;
}

static void put_back(worker *self, hand *held, size_t count) {
    held->count -= count;
    if (count)
        memcpy((char *)self->stack.data + self->height * held->size,
               node_in_hand(held, held->count), count * held->size);
    self->height += count;
}

static void take_units(unit_pool *pool, hand *held) {
    const fringe *tree = pool->tree;
    if (atomic_load_explicit(&pool->taken, memory_order_relaxed) >= tree->open.count)
        return;
    uint32_t first = atomic_fetch_add(&pool->taken, MOST_TAKEN);
    uint64_t weight = 0;
    for (uint32_t turn = first; turn < first + MOST_TAKEN && turn < tree->open.count; turn++) {
        memcpy(node_in_hand(held, held->count++), fringe_node(tree, pool_unit(pool, turn)),
               held->size);
        weight += tree->weights[pool_unit(pool, turn)] + 1;
    }
    pool->taken_weight += weight;
}

static void top_up(unit_pool *pool, worker *self, hand *held) {
    size_t wanted = (FEWEST_PARENTS + BATCH) / 2 - held->count;
    size_t count = self->height < wanted ? self->height : wanted;
    self->height -= count;
    if (count)
        memcpy(node_in_hand(held, held->count),
               (char *)self->stack.data + self->height * held->size, count * held->size);
    held->count += count;
    if (count < wanted)
        take_units(pool, held);
}

static void expand_hand(unit_pool *pool, worker *self, hand *held) {
    const fringe *tree = pool->tree;
    node *const *parents = held->parents[held->side];
    held->side ^= 1;
    expansion made = tree->tables->expand(tree->tables, parents, (int)held->count, tree->bound,
                                          false, node_in_hand(held, 0));
    /* One parent stands for the batch; the weights need only be rough. */
    tree->weights[parents[self->generated % held->count]->origin] += (uint64_t)made.generated;
    held->count = (size_t)made.children;
    for (size_t i = 0; !pool->is_last && i < held->count; i++) {
        const node *child = (const node *)node_in_hand(held, i);
        if (node_promise(child) < tree->promises[child->origin])
            tree->promises[child->origin] = (uint16_t)node_promise(child);
    }
    if (self->peak < self->height + held->count)
        self->peak = self->height + held->count;
    self->generated += (uint64_t)made.generated;
    if (made.goal)
        pool->winner = made.goal->origin + 1;
}

static outcome search_for_a_while(unit_pool *pool, worker *self, hand *held) {
    for (unsigned batches = 1; !pool->winner; batches++) {
        /* Whatever comes of this batch can then be put back, so no failure loses a node. */
        TRY(block_reserve(&self->stack, pool->memory,
                          (self->height + held->count + BATCH * DIRECTIONS) * held->size));
        if (held->count > BATCH)
            put_back(self, held, held->count - (FEWEST_PARENTS + BATCH) / 2);
        if (held->count < FEWEST_PARENTS)
            top_up(pool, self, held);
        if (!held->count)
            break;
        expand_hand(pool, self, held);
        if (batches % BATCHES_PER_LOOK == 0 && jg_now() >= pool->deadline)
            break;
    }
    return DONE;
}

static void work(void *shared, int member) {
    unit_pool *pool = shared;
    hand held;
    held.size = pool->tree->tables->node_size;
    held.count = 0;
    held.side = 0;
    for (int side = 0; side < 2; side++)
        for (size_t i = 0; i < BATCH; i++)
            held.parents[side][i] = (node *)(held.nodes[side] + i * held.size);
    worker *self = worker_at(pool, member);
    self->failure = search_for_a_while(pool, self, &held);
    put_back(self, &held, held.count);
}

/* DONE if the iteration is over. */
static outcome collect(unit_pool *pool, job *task) {
    outcome state = pool->taken < pool->tree->open.count || pool->loan_count ? MORE : DONE;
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
    double done =
        (double)(pool->taken_weight + pool->lent_weight) / (double)(pool->total_weight + 1);
    task->now.fraction = done < 1 ? done : 1;
    task->seconds_left = done > 0.002 && done < 1 ? pool->seconds * (1 - done) / done : -1;
    return state;
}

void jg_units_begin(unit_pool *pool, fringe *tree, bool only_this_iteration) {
    pool->tree = tree;
    pool->only_this_iteration = only_this_iteration;
    pool->taken = 0;
    pool->taken_weight = pool->lent_weight = 0;
    pool->seconds = 0;
    pool->total_weight = tree->open.count;
    for (uint32_t i = 0; i < tree->open.count; i++)
        pool->total_weight += tree->weights[tree->open.items[i]];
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
        double began = jg_now();
        pool->is_last = task->result.length == tree->bound + 2;
        slice_run(&task->now, work, pool);
        /* Workers from slices that had more threads still hold nodes. */
        for (int i = task->now.threads; i < pool->worker_count; i++)
            work(pool, i);
        pool->seconds += jg_now() - began;
        outcome iteration = collect(pool, task);
        if (pool->winner)
            return DONE;
        TRY(iteration);
        if (pool->only_this_iteration)
            return DONE;
        jg_fringe_reopen(tree, task);
        jg_units_begin(pool, tree, false);
        if (fringe_is_spent(tree, task))
            return DONE;
    } while (!job_must_pause(task));
    return MORE;
}

void jg_units_mark_unfinished(const unit_pool *pool, bool *unfinished) {
    for (uint32_t turn = pool->taken; turn < pool->tree->open.count; turn++)
        unfinished[pool_unit(pool, turn)] = true;
    const loan *loans = pool->loans.data;
    for (size_t number = 0; number < pool->loan_count; number++)
        for (uint32_t i = 0; i < loans[number].count; i++)
            unfinished[pool_unit(pool, loans[number].first + i)] = true;
    for (int number = 0; number < pool->worker_count; number++) {
        const worker *each = worker_at(pool, number);
        for (size_t i = 0; i < each->height; i++)
            unfinished[((node *)((char *)each->stack.data + i * pool->tree->tables->node_size))
                           ->origin] = true;
    }
    if (pool->winner)
        unfinished[pool->winner - 1] = true;
}

outcome jg_units_lend(unit_pool *pool, loan *lent) {
    const fringe *tree = pool->tree;
    *lent = (loan){pool->taken, 0};
    if (pool->seconds <= 0 || pool->winner || lent->first >= tree->open.count)
        return DONE;
    /* Loans shrink toward the end, so that everyone finishes together. */
    double rate = (double)pool->taken_weight / pool->seconds;
    double left = (double)pool->total_weight - (double)(pool->taken_weight + pool->lent_weight);
    double wanted = fmin(rate * fmin(LOAN_SECONDS, 4 * pool->seconds),
                         left / (3 * ((double)pool->loan_count + 1)));
    if (left < rate * LEAST_SECONDS_LEFT)
        return DONE;
    TRY(block_reserve(&pool->loans, pool->memory, (pool->loan_count + 1) * sizeof *lent));
    uint64_t weight = 0;
    while (lent->first + lent->count < tree->open.count && (double)weight <= wanted)
        weight += tree->weights[pool_unit(pool, lent->first + lent->count++)] + 1;
    pool->taken += lent->count;
    pool->lent_weight += weight;
    ((loan *)pool->loans.data)[pool->loan_count++] = *lent;
    return DONE;
}

bool jg_units_take_back(unit_pool *pool, loan lent) {
    loan *loans = pool->loans.data;
    for (size_t i = 0; i < pool->loan_count; i++) {
        if (loans[i].first == lent.first && loans[i].count == lent.count) {
            loans[i] = loans[--pool->loan_count];
            return true;
        }
    }
    return false;
}

void jg_units_free(unit_pool *pool, budget *memory) {
    for (int i = 0; i < pool->worker_count; i++)
        jg_block_free(&worker_at(pool, i)->stack, memory);
    jg_block_free(&pool->workers, memory);
    jg_block_free(&pool->loans, memory);
    *pool = (unit_pool){0};
}
