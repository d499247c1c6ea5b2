#include "engines/prover/fringe.h"

#include <string.h>

enum {
    NARROW_CAPACITY = 1 << 16,
    WIDE_CAPACITY = 1 << 19,
    PROMISES = 512, /* any above count as the worst */
    BATCH = 32,     /* more hides more latency, but overshoots the goal by more */
    BATCHES_PER_LOOK = 16
};

outcome jg_fringe_begin(fringe *tree, const guide *tables, const node *root, job *task) {
    uint32_t capacity = tables->slots_at == NARROW_SLOTS_AT ? NARROW_CAPACITY : WIDE_CAPACITY;
    size_t size =
        capacity * (tables->node_size + sizeof(uint64_t) + 3 * sizeof(uint32_t) + sizeof(uint16_t));
    if (task->workspace.size < size) {
        jg_pages_free(&task->workspace, task->memory);
        TRY(jg_pages_new(&task->workspace, task->memory, size));
    }
    char *nodes = task->workspace.data;
    uint64_t *weights = (uint64_t *)(nodes + capacity * tables->node_size);
    uint32_t *lists = (uint32_t *)(weights + capacity);
    *tree = (fringe){.tables = tables,
                     .nodes = nodes,
                     .count = 1,
                     .capacity = capacity,
                     .weights = weights,
                     .parents = lists,
                     .open = {lists + capacity, 1},
                     .cut = {lists + 2 * capacity, 0},
                     .promises = (uint16_t *)(lists + 3 * capacity),
                     .bound = root->depth + node_estimate(root)};
    memcpy(nodes, root, tables->node_size);
    fringe_node(tree, 0)->origin = tree->open.items[0] = 0;
    tree->promises[0] = (uint16_t)node_promise(root);
    if (!root->depth)
        job_raise_bound(task, tree->bound);
    return DONE;
}

static int promise_class(const fringe *tree, uint32_t number) {
    return tree->promises[number] < PROMISES ? tree->promises[number] : PROMISES - 1;
}

void jg_fringe_reopen(fringe *tree, job *task) {
    memcpy(tree->cut.items + tree->cut.count, tree->open.items,
           tree->open.count * sizeof *tree->open.items);
    tree->cut.count += tree->open.count;
    tree->bound += 2;
    if (!tree->is_part)
        job_raise_bound(task, tree->bound);
    /* A counting sort. No promise exceeds twice the bound. */
    uint32_t ends[PROMISES], total = 0;
    int classes = 2 * tree->bound < PROMISES ? 2 * tree->bound : PROMISES;
    memset(ends, 0, (size_t)classes * sizeof *ends);
    for (uint32_t i = 0; i < tree->cut.count; i++)
        ends[promise_class(tree, tree->cut.items[i])]++;
    while (classes--)
        ends[classes] = total += ends[classes];
    for (uint32_t i = tree->cut.count; i--;)
        tree->open.items[--ends[promise_class(tree, tree->cut.items[i])]] = tree->cut.items[i];
    tree->open.count = tree->cut.count;
    tree->cut.count = 0;
}

static void expand_batch(fringe *tree, job *task) {
    node *parents[BATCH];
    uint32_t count = tree->open.count < BATCH ? tree->open.count : BATCH;
    tree->open.count -= count;
    uint32_t *top = tree->open.items + tree->open.count, *cut = tree->cut.items + tree->cut.count;
    parents[0] = fringe_node(tree, top[0]);
    for (uint32_t i = 1; i < count; i++)
        parents[i] = fringe_node(tree, top[i]);
    const guide *tables = tree->tables;
    uint32_t first = tree->count;
    expansion made =
        tables->expand(tables, parents, (int)count, tree->bound, true, fringe_node(tree, first));
    for (uint32_t i = 0; i < count; i++) {
        *cut = top[i];
        cut += (parents[i]->moves & CURSOR_MOVES) != 0;
    }
    for (uint32_t i = 0; i < (uint32_t)made.children; i++) {
        node *child = fringe_node(tree, first + i);
        tree->parents[first + i] = child->origin;
        tree->promises[first + i] = (uint16_t)node_promise(child);
        child->origin = top[i] = first + i;
    }
    tree->cut.count = (uint32_t)(cut - tree->cut.items);
    tree->open.count += (uint32_t)made.children;
    tree->count += (uint32_t)made.children;
    tree->goal = made.goal;
    task->result.nodes += (uint64_t)made.generated;
    job_stores(task, tree->count);
}

outcome jg_fringe_grow(fringe *tree, job *task) {
    for (unsigned batches = 1;; batches++) {
        while (!tree->open.count && !fringe_is_spent(tree, task)) {
            if (!tree->cut.count && !tree->is_part)
                return BROKEN;
            jg_fringe_reopen(tree, task);
        }
        if (fringe_is_spent(tree, task) || tree->count + BATCH * DIRECTIONS > tree->capacity)
            return DONE;
        expand_batch(tree, task);
        if (tree->goal)
            return DONE;
        if (batches % BATCHES_PER_LOOK == 0 && job_must_pause(task))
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
