#include "search/board_set.h"

enum {
    FIRST_BUCKETS = 64,
    MOST_REHASHED_WORDS = 1 << 20 /* about; rehashing them takes a few milliseconds */
};

void jg_board_set_store(const board_set *set, stored_board *into, const jg_board *board) {
    memset(into, 0, set->stride);
    into->blank = (uint16_t)board_blank(board);
    into->move = DIRECTIONS;
    for (int cell = 0; cell < board_cells(board); cell++)
        if (holds_tile(board, cell))
            toggle_tile(set, into, cell, board->tiles[cell]);
}

outcome jg_board_set_open(board_set *set, int key_words, job *task) {
    set->key_words = key_words;
    set->stride = sizeof(stored_board) + (size_t)key_words * sizeof(uint64_t);
    set->round_size = set->bucket_count = FIRST_BUCKETS;
    TRY(jg_budget_allocate(&set->buckets, task->memory, FIRST_BUCKETS, sizeof(uint32_t)));
    return jg_board_set_reserve(set, 1, task);
}

outcome jg_board_set_begin(board_set *set, job *task) {
    int cells = board_cells(task->problem.start);
    set->rows = task->problem.start->rows;
    set->cols = task->problem.start->cols;
    set->tile_bits = cells <= 16 ? 4 : cells <= 256 ? 8 : 16;
    TRY(jg_board_set_open(set, (cells * set->tile_bits + 63) / 64, task));
    if (!task->problem.goal->is_custom) /* a custom goal may match many boards */
        jg_board_set_store(set, board_set_at(set, 0), task->problem.goal);
    jg_board_set_store(set, board_set_at(set, 1), task->problem.start);
    return DONE;
}

outcome jg_board_set_reserve(board_set *set, int parents, job *task) {
    uint64_t wanted = (uint64_t)set->count + (uint64_t)parents * DIRECTIONS + 2;
    job_note_stored(task, set->count);
    if (wanted > INT32_MAX || wanted > SIZE_MAX / set->stride)
        return OVER_BUDGET;
    return budget_reserve(&set->items, task->memory, (size_t)wanted * set->stride);
}

void jg_board_set_free(board_set *set, budget *memory) {
    jg_budget_free(&set->items, memory);
    jg_budget_free(&set->buckets, memory);
}

static uint32_t *bucket_of(const board_set *set, const stored_board *board) {
    uint64_t hash = 0;
    for (int word = 0; word < set->key_words; word++) {
        hash = (hash ^ board->key[word] ^ board->key[word] >> 32) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    uint32_t bucket = (uint32_t)hash & (2 * set->round_size - 1);
    if (bucket >= set->bucket_count)
        bucket -= set->round_size;
    return (uint32_t *)set->buckets.data + bucket;
}

uint32_t jg_board_set_find(const board_set *set, const stored_board *board) {
    uint32_t number = *bucket_of(set, board);
    while (number && board_set_compare(set, board, board_set_at(set, number)))
        number = board_set_at(set, number)->links[0];
    return number;
}

static void link_into_bucket(board_set *set, uint32_t number) {
    stored_board *board = board_set_at(set, number);
    uint32_t *bucket = bucket_of(set, board);
    board->links[0] = *bucket;
    *bucket = number;
}

static outcome double_buckets(board_set *set, job *task) {
    size_t size = 2 * (size_t)set->bucket_count * sizeof(uint32_t);
    TRY(budget_reserve(&set->buckets, task->memory, size));
    memset(set->buckets.data, 0, size);
    set->round_size = set->bucket_count *= 2;
    for (uint32_t number = 1; number <= set->count; number++)
        link_into_bucket(set, number);
    return DONE;
}

static outcome split_bucket(board_set *set, job *task) {
    TRY(budget_reserve(&set->buckets, task->memory,
                       ((size_t)set->bucket_count + 1) * sizeof(uint32_t)));
    uint32_t *buckets = set->buckets.data, split = set->bucket_count - set->round_size;
    uint32_t number = buckets[split];
    buckets[split] = buckets[set->bucket_count++] = 0;
    set->round_size = UINT32_C(1) << highest_bit(set->bucket_count);
    while (number) {
        uint32_t next = board_set_at(set, number)->links[0];
        link_into_bucket(set, number);
        number = next;
    }
    return DONE;
}

outcome jg_board_set_keep(board_set *set, job *task) {
    bool is_small = (size_t)set->bucket_count * (size_t)set->key_words < MOST_REHASHED_WORDS;
    if (is_small && 2 * set->count >= set->bucket_count)
        TRY(double_buckets(set, task));
    else if (set->count >= set->bucket_count)
        TRY(split_bucket(set, task));
    link_into_bucket(set, ++set->count);
    return DONE;
}

bool jg_board_set_slide(const board_set *set, stored_board *board, int move) {
    bool is_legal = neighbour(set->rows, set->cols, board->blank, move) >= 0;
    if (is_legal)
        board_set_move(set, board, move);
    return is_legal;
}

bool jg_board_set_try(const board_set *set, uint32_t parent, int move, stored_board *child) {
    const stored_board *from = board_set_at(set, parent);
    if (opposite(move) == from->move || neighbour(set->rows, set->cols, from->blank, move) < 0)
        return false;
    board_set_make_child(set, parent, move, child);
    return true;
}

void jg_board_set_unpack(const board_set *set, const stored_board *board, uint16_t *tiles) {
    for (int cell = 0; cell < set->rows * set->cols; cell++)
        tiles[cell] = (uint16_t)stored_tile(set, board, cell);
}

size_t jg_board_set_depth(const board_set *set, const stored_board *last) {
    size_t depth = 0;
    for (; last->parent; last = board_set_at(set, last->parent))
        depth++;
    return depth;
}

void jg_board_set_path(const board_set *set, const stored_board *last, size_t depth, char *moves) {
    for (; depth; last = board_set_at(set, last->parent))
        moves[--depth] = move_letter(last->move);
}

outcome jg_board_set_offer_path(const board_set *set, const stored_board *last, job *task) {
    size_t steps = jg_board_set_depth(set, last);
    job_note_stored(task, set->count);
    buffer moves = {0}; /* charged to the budget, since depth-first paths run to megabytes */
    TRY(jg_budget_reserve_leniently(&moves, task->memory, steps + 1));
    jg_board_set_path(set, last, steps, moves.data);
    outcome offered = jg_job_offer_buffer(task, &moves, steps);
    jg_budget_free(&moves, task->memory);
    return offered;
}
