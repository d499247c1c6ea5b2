#include "engines/prover/fringe.h"

#include <string.h>

enum {
    NARROW_CAPACITY = 1 << 16, /* nodes, for up to 16 cells */
    WIDE_CAPACITY = 1 << 19,
    PRIORITIES = 512, /* any higher ones share the last bucket */
    BATCH = 32,       /* the most parents at once */
    FIRST_BATCH = 8,
    NODES_PER_PARENT = 80, /* a batch grows by one for this many nodes */
    BATCHES_PER_PAUSE_CHECK = 16
};

/* A tree lives in a workspace, which is kept for the next board. Each thread has one for each
 * capacity. */
static void empty_workspace(void *state, budget *memory) {
    jg_pages_free(state, memory);
}

static size_t workspace_bytes(const void *state) {
    return ((const pages *)state)->charged;
}

static const kept_kind WORKSPACE = {sizeof(pages), empty_workspace, workspace_bytes};

static uint32_t capacity_for(const job *task) {
    return board_cells(task->problem.start) <= NARROW_CELLS ? NARROW_CAPACITY : WIDE_CAPACITY;
}

/* The capacities are farther apart than any two threads' numbers. */
static uint32_t workspace_key(const job *task) {
    return capacity_for(task) + task->context->thread;
}

static size_t tree_bytes(const job *task, size_t node_size) {
    return BATCH * sizeof(expand_scratch) +
           capacity_for(task) *
               (node_size + sizeof(uint64_t) + 3 * sizeof(uint32_t) + sizeof(uint16_t));
}

size_t jg_fringe_bytes_wanted(const job *task, size_t node_size) {
    const pages *held = jg_kept_find(task->context->shared, &WORKSPACE, workspace_key(task));
    size_t most = tree_bytes(task, node_size), size = held ? held->size : 0;
    return most > size ? most - size : 0;
}

static outcome find_workspace(job *task, size_t size, char **found) {
    pages *held = jg_kept_find(task->context->shared, &WORKSPACE, workspace_key(task));
    if (!held || held->size < size) {
        if (!task->context->exclusive)
            return ask_for_exclusive_access(task->context);
        if (!(held = jg_kept_state(task->context->shared, &WORKSPACE, workspace_key(task))))
            return NO_MEMORY;
        jg_pages_free(held, task->memory);
        TRY(jg_pages_new(held, task->memory, size));
    }
    *found = held->data;
    return DONE;
}

outcome jg_fringe_begin(fringe *tree, const pdb_heuristic *heuristic, const node *root, job *task) {
    uint32_t capacity = capacity_for(task);
    char *workspace;
    TRY(find_workspace(task, tree_bytes(task, heuristic->node_size), &workspace));
    char *nodes = workspace + BATCH * sizeof(expand_scratch);
    uint64_t *subtree_sizes = (uint64_t *)(nodes + capacity * heuristic->node_size);
    uint32_t *lists = (uint32_t *)(subtree_sizes + capacity);
    *tree = (fringe){.heuristic = heuristic,
                     .scratch = (expand_scratch *)workspace,
                     .nodes = nodes,
                     .count = 1,
                     .capacity = capacity,
                     .subtree_sizes = subtree_sizes,
                     .parents = lists,
                     .open = {lists + capacity, 1},
                     .deferred = {lists + 2 * capacity, 0},
                     .priorities = (uint16_t *)(lists + 3 * capacity),
                     .bound = root->depth + node_estimate(root)};
    memcpy(nodes, root, heuristic->node_size);
    fringe_node(tree, 0)->origin = tree->open.items[0] = 0;
    tree->priorities[0] = (uint16_t)node_priority(root);
    return DONE;
}

static int priority_bucket(const fringe *tree, uint32_t number) {
    return tree->priorities[number] < PRIORITIES ? tree->priorities[number] : PRIORITIES - 1;
}

void jg_fringe_open_all(fringe *tree, int bound) {
    memcpy(tree->deferred.items + tree->deferred.count, tree->open.items,
           tree->open.count * sizeof *tree->open.items);
    tree->deferred.count += tree->open.count;
    tree->bound = bound;
    tree->count_at_opening = tree->count;
    /* A counting sort. No priority exceeds twice the bound. */
    uint32_t ends[PRIORITIES], total = 0;
    int buckets = 2 * tree->bound < PRIORITIES ? 2 * tree->bound : PRIORITIES;
    memset(ends, 0, (size_t)buckets * sizeof *ends);
    for (uint32_t i = 0; i < tree->deferred.count; i++)
        ends[priority_bucket(tree, tree->deferred.items[i])]++;
    while (buckets--)
        ends[buckets] = total += ends[buckets];
    for (uint32_t i = tree->deferred.count; i--;)
        tree->open.items[--ends[priority_bucket(tree, tree->deferred.items[i])]] =
            tree->deferred.items[i];
    tree->open.count = tree->deferred.count;
    tree->deferred.count = 0;
}

void jg_fringe_reopen(fringe *tree, job *task) {
    jg_fringe_open_all(tree, tree->bound + 2); /* all solutions have the same parity */
    if (!tree->is_subtree)
        job_raise_bound(task, tree->bound);
}

static void expand_batch(fringe *tree, job *task) {
    node *parents[BATCH];
    /* A large batch overlaps more cache misses, but overshoots the goal, which the last iteration
     * usually reaches from its first few nodes. So each iteration begins with small ones. */
    uint32_t enough = FIRST_BATCH + (tree->count - tree->count_at_opening) / NODES_PER_PARENT;
    enough = enough < BATCH ? enough : BATCH;
    uint32_t count = tree->open.count < enough ? tree->open.count : enough;
    tree->open.count -= count;
    uint32_t *top = tree->open.items + tree->open.count,
             *deferred = tree->deferred.items + tree->deferred.count;
    parents[0] = fringe_node(tree, top[0]);
    for (uint32_t i = 1; i < count; i++)
        parents[i] = fringe_node(tree, top[i]);
    const pdb_heuristic *heuristic = tree->heuristic;
    uint32_t first = tree->count;
    expansion made = heuristic->expand(heuristic, parents, (int)count, tree->bound, true,
                                       fringe_node(tree, first), tree->scratch);
    for (uint32_t i = 0; i < count; i++) {
        *deferred = top[i];
        deferred += (parents[i]->moves & FSM_MOVES) != 0;
    }
    for (uint32_t i = 0; i < (uint32_t)made.children; i++) {
        node *child = fringe_node(tree, first + i);
        tree->parents[first + i] = child->origin;
        tree->priorities[first + i] = (uint16_t)node_priority(child);
        child->origin = top[i] = first + i;
    }
    tree->deferred.count = (uint32_t)(deferred - tree->deferred.items);
    tree->open.count += (uint32_t)made.children;
    tree->count += (uint32_t)made.children;
    assert(tree->count <= tree->capacity);
    tree->goal = made.goal;
    task->stats.nodes += (uint64_t)made.generated;
    job_note_stored(task, tree->count);
}

outcome jg_fringe_grow(fringe *tree, job *task) {
    for (unsigned batches = 1;; batches++) {
        while (!tree->open.count && !fringe_is_exhausted(tree, task)) {
            if (!tree->deferred.count && !tree->is_subtree)
                return BROKEN;
            jg_fringe_reopen(tree, task);
        }
        if (fringe_is_exhausted(tree, task) || tree->count + BATCH * DIRECTIONS > tree->capacity)
            return DONE;
        expand_batch(tree, task);
        if (tree->goal)
            return DONE;
        if (batches % BATCHES_PER_PAUSE_CHECK == 0 && job_must_pause(task))
            return MORE;
    }
}

void jg_fringe_path(const fringe *tree, uint32_t number, uint8_t *moves) {
    for (; number; number = tree->parents[number]) {
        const node *at = fringe_node(tree, number);
        moves[at->depth - 1] =
            (uint8_t)move_between(fringe_node(tree, tree->parents[number])->blank, at->blank);
    }
}
