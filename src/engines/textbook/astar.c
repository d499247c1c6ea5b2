/* A*, for any shape. The open list is a bucket queue: one stack for each value of f = g + h, so
 * ties go to the newest board. */
#include "board/heuristics.h"
#include "pdb/expand.h"
#include "pdb/root_node.h"
#include "search/board_set.h"
#include "search/method.h"
#include "search/pdb_store.h"

#include <string.h>

enum {
    /* A move raises f by at most 2, so only this many stacks are ever in use. */
    STACKS = 3,
    MOVES_MADE = 1 /* the link of a stored_board that holds its g */
};

typedef struct {
    buffer items;
    size_t count;
} stack;

typedef struct {
    uint32_t index, moves_made;
} open_entry;

typedef struct {
    board_set set;
    estimator bounds;
    const pdb_heuristic *tables; /* NULL with a classic heuristic */
    frame view;
    buffer board;
    stack open[STACKS];
    int total; /* the least f among the open boards */
} astar;

static outcome push(astar *self, job *task, open_entry entry, int total) {
    assert(total >= self->total && total < self->total + STACKS); /* the heuristic is consistent */
    stack *open = &self->open[total % STACKS];
    TRY(budget_reserve(&open->items, task->memory, (open->count + 1) * sizeof entry));
    ((open_entry *)open->items.data)[open->count++] = entry;
    return DONE;
}

/* Opens the candidate, unless it has been reached as quickly before. */
static outcome offer(astar *self, job *task, uint32_t moves_made, int total) {
    board_set *set = &self->set;
    const stored_board *candidate = board_set_candidate(set);
    uint32_t index = jg_board_set_find(set, candidate);
    if (!index) {
        TRY(jg_board_set_keep(set, task));
        index = set->count;
    } else if (board_set_at(set, index)->links[MOVES_MADE] <= moves_made) {
        return DONE;
    }
    stored_board *kept = board_set_at(set, index);
    kept->parent = candidate->parent;
    kept->move = candidate->move;
    kept->links[MOVES_MADE] = moves_made;
    return push(self, task, (open_entry){index, moves_made}, total);
}

/* The tables' estimate for the board in hand, and after each move. */
static outcome consult_tables(astar *self, job *task, int *estimate, int after[DIRECTIONS]) {
    const pdb_heuristic *tables = self->tables;
    uint16_t homes[TABLE_CELLS], scratch[TABLE_CELLS];
    node_room room, children[DIRECTIONS];
    node *parent = (node *)&room;
    jg_frame_tiles(&self->view, self->board.data, task->problem.goal, homes, scratch);
    TRY(jg_root_node(tables, homes, parent));
    *estimate = node_estimate(parent);
    for (int i = expand_one(tables, parent, INT16_MAX, children).children; i--;) {
        const node *child = (node *)((char *)children + (size_t)i * tables->node_size);
        after[letter_move(self->view.letters[move_between(parent->blank, child->blank)])] =
            node_estimate(child);
    }
    return DONE;
}

static outcome expand(astar *self, job *task, open_entry entry) {
    board_set *set = &self->set;
    TRY(jg_board_set_reserve(set, 1, task));
    const stored_board *parent = board_set_at(set, entry.index);
    uint16_t *tiles = ((jg_board *)self->board.data)->tiles;
    jg_board_set_unpack(set, parent, tiles);
    int estimate = 0, after[DIRECTIONS] = {0};
    if (self->tables)
        TRY(consult_tables(self, task, &estimate, after));
    for (int move = 0; move < DIRECTIONS; move++) {
        stored_board *child = board_set_candidate(set);
        if (!jg_board_set_try(set, entry.index, move, child))
            continue;
        task->stats.nodes++;
        int change = self->tables
                         ? after[move] - estimate
                         : estimate_change(&self->bounds, tiles, child->blank, parent->blank, move);
        TRY(offer(self, task, entry.moves_made + 1, self->total + 1 + change));
    }
    return DONE;
}

static outcome begin(void *state, job *task) {
    astar *self = state;
    TRY(jg_estimator_new(&self->bounds, task->problem.goal, task->options.heuristic, task->memory));
    TRY(jg_budget_allocate(&self->board, task->memory, 1,
                           board_bytes(board_cells(task->problem.start))));
    TRY(jg_board_set_begin(&self->set, task));
    memcpy(self->board.data, task->problem.start, self->board.capacity);
    return jg_board_set_keep(&self->set, task);
}

static outcome open_start(astar *self, job *task) {
    if (task->options.heuristic == JG_HEURISTIC_TABLES) {
        pdb_store *tables;
        TRY(jg_pdb_store_find(task, &tables));
        TRY(jg_pdb_store_update(tables, true, 0, task));
        self->tables = pdb_store_best(tables);
        self->view = jg_frame_of(task->problem.goal);
        TRY(consult_tables(self, task, &self->total, (int[DIRECTIONS]){0}));
    } else {
        self->total = jg_estimate(&self->bounds, task->problem.start->tiles);
    }
    job_raise_bound(task, self->total);
    return push(self, task, (open_entry){1, 0}, self->total);
}

static outcome step(void *state, job *task) {
    astar *self = state;
    if (!self->total)
        TRY(open_start(self, task));
    int stride =
        4096 / board_cells(task->problem.start) + 1; /* boards between checks of the clock */
    do {
        for (int left = stride; left; left--) {
            stack *open = &self->open[self->total % STACKS];
            if (!open->count) {
                job_raise_bound(task, ++self->total);
                continue;
            }
            open_entry entry = ((open_entry *)open->items.data)[--open->count];
            const stored_board *board = board_set_at(&self->set, entry.index);
            if (board->links[MOVES_MADE] != entry.moves_made)
                continue; /* reached more quickly since */
            if (board_set_is_goal(&self->set, board))
                return jg_board_set_offer_path(&self->set, board, task);
            TRY(expand(self, task, entry));
        }
    } while (!job_must_pause(task));
    return MORE;
}

static void release(void *state, job *task) {
    astar *self = state;
    jg_board_set_free(&self->set, task->memory);
    jg_budget_free(&self->bounds.storage, task->memory);
    jg_budget_free(&self->board, task->memory);
    for (int i = 0; i < STACKS; i++)
        jg_budget_free(&self->open[i].items, task->memory);
}

const method jg_method_astar = {sizeof(astar), begin, step, release};
