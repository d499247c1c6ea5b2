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

static void add_neighbours(oracle *known, size_t number, size_t most) {
    static const int steps[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int first = 0, cols = known->cols;
    while (known->boards[number] >> 4 * first & 15)
        first++;
    for (size_t i = 0; i < COUNT(steps); i++) {
        uint64_t key = known->boards[number];
        int row = first / cols + steps[i][0], col = first % cols + steps[i][1], blank = first;
        for (; row >= 0 && row < known->rows && col >= 0 && col < cols;
             row += steps[i][0], col += steps[i][1]) {
            uint64_t tile = key >> 4 * (row * cols + col) & 15;
            key += (tile << 4 * blank) - (tile << 4 * (row * cols + col));
            blank = row * cols + col;
            add(known, key, known->distances[number] + 1, most);
            if (known->metric == JG_METRIC_SINGLE)
                break;
        }
    }
}

oracle oracle_new(const jg_board *goal, size_t most) {
    return oracle_in_metric(goal, most, JG_METRIC_SINGLE);
}

oracle oracle_in_metric(const jg_board *goal, size_t most, jg_metric metric) {
    int rows = jg_board_rows(goal), cols = jg_board_cols(goal);
    oracle known = {rows,
                    cols,
                    metric,
                    0,
                    2 * most,
                    calloc(most, sizeof(uint64_t)),
                    calloc(most, 1),
                    calloc(2 * most, sizeof(uint32_t))};
    if (!known.boards || !known.distances || !known.index)
        abort();
    add(&known, key_of(goal), 0, most);
    for (size_t next = 0; next < known.count && known.count < most; next++)
        add_neighbours(&known, next, most);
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

int meeting_distance(const oracle *near_goal, const jg_board *start, size_t most) {
    oracle near_start = oracle_in_metric(start, most, near_goal->metric);
    int distance = -1, whole_layers = near_goal->distances[near_goal->count - 1];
    for (size_t i = 0; distance < 0 && i < near_start.count; i++) {
        uint32_t number = *slot_of(near_goal, near_start.boards[i]);
        if (number && near_goal->distances[number - 1] < whole_layers)
            distance = near_start.distances[i] + near_goal->distances[number - 1];
    }
    oracle_free(&near_start);
    return distance;
}

void oracle_free(oracle *known) {
    free(known->boards);
    free(known->distances);
    free(known->index);
}
