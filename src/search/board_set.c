#include "search/board_set.h"

#include <string.h>

static uint64_t tile_at(const positions *list, const position *board, int cell) {
    int bit = cell * list->tile_bits;
    return board->key[bit / 64] >> bit % 64 & ((UINT64_C(1) << list->tile_bits) - 1);
}

static void toggle_tile(const positions *list, position *board, int cell, uint64_t tile) {
    int bit = cell * list->tile_bits;
    board->key[bit / 64] ^= tile << bit % 64;
}

void jg_positions_store(const positions *list, position *into, const jg_board *board) {
    memset(into, 0, list->stride);
    into->blank = (uint16_t)board_blank(board);
    into->move = DIRECTIONS;
    for (int cell = 0; cell < board_cells(board); cell++)
        toggle_tile(list, into, cell, board->tiles[cell]);
}

outcome jg_positions_begin(positions *list, job *task) {
    int cells = board_cells(task->start);
    list->rows = task->start->rows;
    list->cols = task->start->cols;
    list->tile_bits = cells <= 16 ? 4 : cells <= 256 ? 8 : 16;
    list->key_words = (cells * list->tile_bits + 63) / 64;
    list->stride = sizeof(position) + (size_t)list->key_words * sizeof(uint64_t);
    list->bucket_count = 1;
    TRY(jg_block_new(&list->buckets, task->memory, 1, sizeof(uint32_t)));
    TRY(jg_positions_reserve(list, 1, task));
    jg_positions_store(list, position_at(list, 0), task->goal);
    jg_positions_store(list, position_at(list, 1), task->start);
    return DONE;
}

outcome jg_positions_reserve(positions *list, int parents, job *task) {
    uint64_t wanted = (uint64_t)list->count + (uint64_t)parents * DIRECTIONS + 2;
    job_stores(task, list->count);
    if (wanted > INT32_MAX || wanted > SIZE_MAX / list->stride)
        return OVER_LIMIT;
    return block_reserve(&list->items, task->memory, (size_t)wanted * list->stride);
}

void jg_positions_free(positions *list, budget *memory) {
    jg_block_free(&list->items, memory);
    jg_block_free(&list->buckets, memory);
}

/* The largest power of two up to the number of buckets. */
static uint32_t round_size(const positions *list) {
    return UINT32_C(1) << (31 - __builtin_clz(list->bucket_count));
}

static uint32_t *bucket_of(const positions *list, const position *board) {
    uint64_t hash = 0;
    for (int word = 0; word < list->key_words; word++) {
        hash = (hash ^ board->key[word] ^ board->key[word] >> 32) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32;
    }
    uint32_t bucket = (uint32_t)hash & (2 * round_size(list) - 1);
    if (bucket >= list->bucket_count)
        bucket -= round_size(list);
    return (uint32_t *)list->buckets.data + bucket;
}

uint32_t jg_positions_find(const positions *list, const position *board) {
    uint32_t number = *bucket_of(list, board);
    while (number && positions_compare(list, board, position_at(list, number)))
        number = position_at(list, number)->links[0];
    return number;
}

static void link_into_bucket(positions *list, uint32_t number) {
    position *board = position_at(list, number);
    uint32_t *bucket = bucket_of(list, board);
    board->links[0] = *bucket;
    *bucket = number;
}

outcome jg_positions_keep(positions *list, job *task) {
    TRY(block_reserve(&list->buckets, task->memory,
                      ((size_t)list->bucket_count + 1) * sizeof(uint32_t)));
    link_into_bucket(list, ++list->count);
    uint32_t *buckets = list->buckets.data, split = list->bucket_count - round_size(list);
    uint32_t number = buckets[split];
    buckets[split] = buckets[list->bucket_count++] = 0;
    while (number) {
        uint32_t next = position_at(list, number)->links[0];
        link_into_bucket(list, number);
        number = next;
    }
    return DONE;
}

bool jg_positions_slide(const positions *list, position *board, int move) {
    int cell = neighbour(list->rows, list->cols, board->blank, move);
    if (cell < 0)
        return false;
    uint64_t tile = tile_at(list, board, cell);
    toggle_tile(list, board, cell, tile);
    toggle_tile(list, board, board->blank, tile);
    board->blank = (uint16_t)cell;
    board->move = (uint8_t)move;
    return true;
}

bool jg_positions_try(const positions *list, uint32_t parent, int move, position *child) {
    const position *from = position_at(list, parent);
    if (opposite(move) == from->move)
        return false;
    *child = (position){.parent = parent, .blank = from->blank};
    for (int word = 0; word < list->key_words; word++)
        child->key[word] = from->key[word];
    return jg_positions_slide(list, child, move);
}

void jg_positions_unpack(const positions *list, const position *board, uint16_t *tiles) {
    for (int cell = 0; cell < list->rows * list->cols; cell++)
        tiles[cell] = (uint16_t)tile_at(list, board, cell);
}

outcome jg_positions_answer(const positions *list, const position *last, job *task) {
    int length = 0;
    for (const position *at = last; at->parent; at = position_at(list, at->parent))
        length++;
    job_stores(task, list->count);
    char *moves = jg_job_prove(task, length);
    if (!moves)
        return NO_MEMORY;
    for (const position *at = last; at->parent; at = position_at(list, at->parent))
        moves[--length] = move_letter(at->move);
    return DONE;
}
