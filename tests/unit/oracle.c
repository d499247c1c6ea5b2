/* A plain breadth-first search over a hash table, sharing nothing with the library's. */
#include "support.h"

#include <stdlib.h>

static uint64_t key_of(const jg_board *board) {
    uint64_t key = 0;
    for (int cell = 0; cell < jg_board_rows(board) * jg_board_cols(board); cell++)
        key |= (uint64_t)jg_board_tiles(board)[cell] << 4 * cell;
    return key;
}

/* Holds the board's number plus 1, or 0. */
static uint32_t *slot_of(const oracle *known, uint64_t key) {
    size_t slot = (size_t)((key * 0x9E3779B97F4A7C15U >> 32) * known->slots >> 32);
    while (known->index[slot] && known->boards[known->index[slot] - 1] != key)
        slot = slot + 1 == known->slots ? 0 : slot + 1;
    return &known->index[slot];
}

static void add(oracle *known, uint64_t key, int distance, size_t most) {
    uint32_t *slot = slot_of(known, key);
    if (*slot || known->count == most)
        return;
    known->boards[known->count] = key;
    known->distances[known->count] = (uint8_t)distance;
    *slot = (uint32_t)++known->count;
}

oracle oracle_new(const jg_board *goal, size_t most) {
    int rows = jg_board_rows(goal), cols = jg_board_cols(goal);
    oracle known = {rows,
                    cols,
                    0,
                    2 * most,
                    calloc(most, sizeof(uint64_t)),
                    calloc(most, 1),
                    calloc(2 * most, sizeof(uint32_t))};
    if (!known.boards || !known.distances || !known.index)
        abort();
    add(&known, key_of(goal), 0, most);
    for (size_t next = 0; next < known.count && known.count < most; next++) {
        uint64_t key = known.boards[next];
        int blank = 0;
        while (key >> 4 * blank & 15)
            blank++;
        int cells[] = {blank - cols, blank + cols, blank % cols ? blank - 1 : -1,
                       (blank + 1) % cols ? blank + 1 : -1};
        for (size_t i = 0; i < COUNT(cells); i++) {
            if (cells[i] < 0 || cells[i] >= rows * cols)
                continue;
            uint64_t tile = key >> 4 * cells[i] & 15;
            add(&known, key - (tile << 4 * cells[i]) + (tile << 4 * blank),
                known.distances[next] + 1, most);
        }
    }
    return known;
}

int oracle_distance(const oracle *known, const jg_board *board) {
    uint32_t number = *slot_of(known, key_of(board));
    return number ? known->distances[number - 1] : -1;
}

size_t oracle_number(const oracle *known, const jg_board *board) {
    uint32_t number = *slot_of(known, key_of(board));
    assert_true(number > 0);
    return number - 1;
}

jg_board *oracle_board(const oracle *known, size_t number) {
    uint16_t tiles[16];
    for (int cell = 0; cell < 16; cell++)
        tiles[cell] = known->boards[number] >> 4 * cell & 15;
    return jg_board_new(known->rows, known->cols, tiles, NULL);
}

void oracle_free(oracle *known) {
    free(known->boards);
    free(known->distances);
    free(known->index);
}
