/* Breadth-first search that keeps the visited boards in an ordered set, an AVL tree, so that it
 * needs no ranking and suits any size. The boards are stored in the order found, which makes them
 * the queue too. A board's `links` are its two subtrees, and its `flag` is the right one's height
 * minus the left one's. */
#include "engines/textbook/spare.h"
#include "search/board_set.h"
#include "search/method.h"

#include <string.h>

enum {
    BATCH = 16 /* boards expanded together; each of their children gets a bit of one word */
};

typedef struct {
    board_set set;
    uint32_t root, expanded, layer_end;
    int depth;
} bfs_tree;

/* Restores the subtree at `*link`, which has become two levels taller on `side`. */
static void rotate(const board_set *set, uint32_t *link, int side) {
    int8_t lean = side ? 1 : -1;
    uint32_t top_index = *link;
    stored_board *top = board_set_at(set, top_index);
    uint32_t child_index = top->links[side];
    stored_board *child = board_set_at(set, child_index);
    if (child->flag == lean) {
        top->links[side] = child->links[!side];
        child->links[!side] = top_index;
        top->flag = child->flag = 0;
        *link = child_index;
        return;
    }
    *link = child->links[!side];
    stored_board *grandchild = board_set_at(set, *link);
    child->links[!side] = grandchild->links[side];
    top->links[side] = grandchild->links[!side];
    grandchild->links[side] = child_index;
    grandchild->links[!side] = top_index;
    top->flag = (int8_t)(grandchild->flag == lean ? -lean : 0);
    child->flag = (int8_t)(grandchild->flag == -lean ? lean : 0);
    grandchild->flag = 0;
}

/* Keeps the candidate unless the set has it. */
SPECIALISED void insert(bfs_tree *self, const board_set *set) {
    const stored_board *added = board_set_at(set, self->set.count + 1);
    /* Only the deepest leaning node on the way down can lose its balance. */
    uint32_t *link = &self->root, *pivot = link;
    uint64_t turns = 0;
    int turn_count = 0;
    for (uint32_t index = *link; index;) {
        stored_board *node = board_set_at(set, index);
        uint32_t left = node->links[0], right = node->links[1];
        int order = board_set_compare(set, added, node);
        if (order == 0)
            return;
        /* Arithmetic, since neither the turns nor the leanings can be predicted. */
        uint32_t goes_right = order > 0, is_level = node->flag == 0;
        uint32_t *choices[2] = {link, pivot};
        pivot = choices[is_level];
        turn_count = turn_count * (int)is_level + 1;
        turns = turns << 1 | goes_right;
        link = &node->links[goes_right];
        index = left ^ ((left ^ right) & -goes_right);
    }
    *link = ++self->set.count;

    stored_board *top = board_set_at(set, *pivot), *node = top;
    while (turn_count--) {
        int side = turns >> turn_count & 1;
        node->flag = (int8_t)(node->flag + (side ? 1 : -1));
        node = board_set_at(set, node->links[side]);
    }
    if (top->flag == 2 || top->flag == -2)
        rotate(&self->set, pivot, top->flag > 0);
}

static outcome begin(void *state, job *task) {
    bfs_tree *self = state;
    TRY(jg_take_spare(&self->set.items, task));
    TRY(jg_board_set_begin(&self->set, task));
    self->root = ++self->set.count;
    return DONE;
}

/* Looks up `count` boards from number `first` on, side by side, so that their cache misses overlap.
 * Returns a bit for each that the set has. */
SPECIALISED uint64_t find_all(const board_set *set, uint32_t root, uint32_t first, int count) {
    struct {
        uint32_t board, node;
    } open[BATCH * DIRECTIONS];
    uint64_t found = 0;
    for (int i = 0; i < count; i++) {
        open[i].board = (uint32_t)i;
        open[i].node = root;
    }
    for (int left; count; count = left) {
        left = 0;
        for (int i = 0; i < count; i++) {
            uint32_t board = open[i].board;
            const stored_board *node = board_set_at(set, open[i].node);
            int order = board_set_compare(set, board_set_at(set, first + board), node);
            uint32_t next = node->links[order > 0];
            PREFETCH(board_set_at(set, next)->key);
            found |= (uint64_t)(order == 0) << board;
            open[left].board = board;
            open[left].node = next;
            left += (order != 0) & (next != 0);
        }
    }
    return found;
}

/* Compiled separately for boards that fit one word, where comparing and addressing are far cheaper.
 */
SPECIALISED void keep_new(bfs_tree *self, int key_words, uint32_t first, int count, job *task) {
    board_set set = self->set;
    set.key_words = key_words;
    set.stride = sizeof(stored_board) + (size_t)key_words * sizeof(uint64_t);
    uint64_t found = find_all(&set, self->root, first, count);
    for (int i = 0; i < count; i++) {
        if (found >> i & 1)
            continue;
        memmove(board_set_at(&set, self->set.count + 1), board_set_at(&set, first + (uint32_t)i),
                set.stride);
        insert(self, &set);
        uint32_t parent = board_set_at(&set, self->set.count)->parent;
        job_note_frontier(task, self->set.count - parent);
    }
}

/* Puts the successors of the next few boards in the free places, and returns how many. If one is
 * the goal, it follows those, and `*goal` points to it. */
static int generate(bfs_tree *self, const stored_board **goal, job *task) {
    const board_set *set = &self->set;
    int count = 0;
    for (int parents = 0; parents < BATCH && self->expanded < self->layer_end; parents++) {
        self->expanded++;
        for (int move = 0; move < DIRECTIONS; move++) {
            stored_board *child = board_set_at(set, set->count + 1 + (uint32_t)count);
            if (!jg_board_set_try(set, self->expanded, move, child))
                continue;
            task->stats.nodes++;
            if (board_set_is_goal(set, child)) {
                *goal = child;
                return count;
            }
            count++;
        }
    }
    return count;
}

/* MORE unless a child is the goal. */
static outcome expand_batch(bfs_tree *self, job *task) {
    board_set *set = &self->set;
    TRY(jg_board_set_reserve(set, BATCH, task));
    if (self->expanded == self->layer_end) {
        self->layer_end = set->count;
        job_raise_bound(task, ++self->depth);
    }
    const stored_board *goal = NULL;
    int count = generate(self, &goal, task);
    if (set->key_words == 1)
        keep_new(self, 1, set->count + 1, count, task);
    else
        keep_new(self, set->key_words, set->count + 1, count, task);
    task->stats.expanded = self->expanded;
    job_note_depth(task, self->depth - (set->count == self->layer_end));
    return goal ? jg_board_set_offer_path(set, goal, task) : MORE;
}

static outcome step(void *state, job *task) {
    outcome expanded;
    do
        expanded = expand_batch(state, task);
    while (expanded == MORE && !job_must_pause(task));
    return expanded;
}

static void release(void *state, job *task) {
    bfs_tree *self = state;
    jg_leave_spare(&self->set.items, task);
    jg_board_set_free(&self->set, task->memory);
}

const method jg_method_bfs_tree = {sizeof(bfs_tree), begin, step, release};
