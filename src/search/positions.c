#include "search/positions.h"

#include <string.h>

static uint64_t tile_at(const positions *list, const position *board, int cell) {
    int bit = cell * list->tile_bits;
    return board->key[bit / 64] >> bit % 64 & ((UINT64_C(1) << list->tile_bits) - 1);
}

static void toggle_tile(const positions *list, position *board, int cell, uint64_t tile) {
    int bit = cell * list->tile_bits;
    board->key[bit / 64] ^= tile << bit % 64;
}

static void store(const positions *list, position *into, const jg_board *board) {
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
    list->count = 1;
    TRY(jg_positions_reserve(list, 1, task));
    store(list, position_at(list, 0), task->goal);
    store(list, position_at(list, 1), task->start);
    return DONE;
}

outcome jg_positions_reserve(positions *list, int parents, job *task) {
    uint64_t wanted = (uint64_t)list->count + (uint64_t)parents * DIRECTIONS + 1;
    job_stores(task, list->count);
    if (wanted > INT32_MAX || wanted > SIZE_MAX / list->stride)
        return OVER_LIMIT;
    return block_reserve(&list->items, task->memory, (size_t)wanted * list->stride);
}

bool jg_positions_try(const positions *list, uint32_t parent, int move, position *child) {
    const position *from = position_at(list, parent);
    int cell = neighbour(list->rows, list->cols, from->blank, move);
    if (cell < 0 || opposite(move) == from->move)
        return false;
    *child = (position){.parent = parent, .blank = (uint16_t)cell, .move = (uint8_t)move};
    for (int word = 0; word < list->key_words; word++)
        child->key[word] = from->key[word];
    uint64_t tile = tile_at(list, from, cell);
    toggle_tile(list, child, cell, tile);
    toggle_tile(list, child, from->blank, tile);
    return true;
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
