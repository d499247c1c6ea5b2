#include "search/board_set.h"

#include <string.h>

static uint64_t tile_at(const board_set *set, const stored_board *board, int cell) {
    int bit = cell * set->tile_bits;
    return board->key[bit / 64] >> bit % 64 & ((UINT64_C(1) << set->tile_bits) - 1);
}

static void toggle_tile(const board_set *set, stored_board *board, int cell, uint64_t tile) {
    int bit = cell * set->tile_bits;
    board->key[bit / 64] ^= tile << bit % 64;
}

void jg_board_set_store(const board_set *set, stored_board *into, const jg_board *board) {
    memset(into, 0, set->stride);
    into->blank = (uint16_t)board_blank(board);
    into->move = DIRECTIONS;
    for (int cell = 0; cell < board_cells(board); cell++)
        toggle_tile(set, into, cell, board->tiles[cell]);
}

outcome jg_board_set_begin(board_set *set, job *task) {
    int cells = board_cells(task->problem.start);
    set->rows = task->problem.start->rows;
    set->cols = task->problem.start->cols;
    set->tile_bits = cells <= 16 ? 4 : cells <= 256 ? 8 : 16;
    set->key_words = (cells * set->tile_bits + 63) / 64;
    set->stride = sizeof(stored_board) + (size_t)set->key_words * sizeof(uint64_t);
    set->bucket_count = 1;
    TRY(jg_budget_allocate(&set->buckets, task->memory, 1, sizeof(uint32_t)));
    TRY(jg_board_set_reserve(set, 1, task));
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

/* The largest power of two up to the number of buckets. */
static uint32_t round_size(const board_set *set) {
    return UINT32_C(1) << (highest_bit(set->bucket_count));
}

static uint32_t *bucket_of(const board_set *set, const stored_board *board) {
    uint64_t hash = 0;
    for (int word = 0; word < set->key_words; word++) {
        hash = (hash ^ board->key[word] ^ board->key[word] >> 32) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    uint32_t bucket = (uint32_t)hash & (2 * round_size(set) - 1);
    if (bucket >= set->bucket_count)
        bucket -= round_size(set);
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

outcome jg_board_set_keep(board_set *set, job *task) {
    TRY(budget_reserve(&set->buckets, task->memory,
                       ((size_t)set->bucket_count + 1) * sizeof(uint32_t)));
    link_into_bucket(set, ++set->count);
    uint32_t *buckets = set->buckets.data, split = set->bucket_count - round_size(set);
    uint32_t number = buckets[split];
    buckets[split] = buckets[set->bucket_count++] = 0;
    while (number) {
        uint32_t next = board_set_at(set, number)->links[0];
        link_into_bucket(set, number);
        number = next;
    }
    return DONE;
}

bool jg_board_set_slide(const board_set *set, stored_board *board, int move) {
    int cell = neighbour(set->rows, set->cols, board->blank, move);
    if (cell < 0)
        return false;
    uint64_t tile = tile_at(set, board, cell);
    toggle_tile(set, board, cell, tile);
    toggle_tile(set, board, board->blank, tile);
    board->blank = (uint16_t)cell;
    board->move = (uint8_t)move;
    return true;
}

bool jg_board_set_try(const board_set *set, uint32_t parent, int move, stored_board *child) {
    const stored_board *from = board_set_at(set, parent);
    if (opposite(move) == from->move)
        return false;
    *child = (stored_board){.parent = parent, .blank = from->blank};
    for (int word = 0; word < set->key_words; word++)
        child->key[word] = from->key[word];
    return jg_board_set_slide(set, child, move);
}

void jg_board_set_unpack(const board_set *set, const stored_board *board, uint16_t *tiles) {
    for (int cell = 0; cell < set->rows * set->cols; cell++)
        tiles[cell] = (uint16_t)tile_at(set, board, cell);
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
