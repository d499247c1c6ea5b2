/* Whether numbers read from text make a board, and why not. */
#ifndef JG_TEXT_READER_TILES_H
#define JG_TEXT_READER_TILES_H

#include "text/reader/cells.h"

typedef struct {
    int rows, cols; /* both 0 when unknown */
} shape;

enum {
    /* From this many cells, their number may stand for the blank, and a line that holds a whole
     * board is not taken for the top row of a larger one. */
    LARGE_ENOUGH = 9
};

typedef enum {
    NOT_WHOLE,
    WHOLE_IF_LARGEST_IS_BLANK,
    WHOLE
} wholeness;

/* Only the first `bytes_used` of `bits` are set up, so an empty set costs nothing. */
typedef struct {
    size_t bytes_used;
    uint8_t bits[MAX_CELLS / 8 + 1];
} tile_set;

static inline bool set_has(const tile_set *set, uint32_t tile) {
    return tile / 8 < set->bytes_used && set->bits[tile / 8] >> tile % 8 & 1;
}

/* Returns whether the tile was there already. Numbers that fit no board are left out. */
static inline bool set_add(tile_set *set, uint32_t tile) {
    if (tile > MAX_CELLS)
        return false;
    while (set->bytes_used <= tile / 8)
        set->bits[set->bytes_used++] = 0;
    bool present = set->bits[tile / 8] >> tile % 8 & 1;
    set->bits[tile / 8] |= (uint8_t)(1U << tile % 8);
    return present;
}

static inline int shape_cells(shape size) {
    return size.rows * size.cols;
}

static inline bool has_shape(const jg_board *board, shape size) {
    return board->rows == size.rows && board->cols == size.cols;
}

/* The square board of that many cells; unknown if there is none. */
shape jg_square_shape(int cells);

wholeness jg_wholeness(const uint32_t *values, int count);

/* How many different numbers from 0 to `count` are among the values. */
int jg_distinct_tiles(const uint32_t *values, int count);

/* Builds a board of whole `values` in `store`. */
const jg_board *jg_store_board(buffer *store, const uint32_t *values, shape size,
                               bool *out_of_memory);

/* Each of these words a fault: of cells that hold junk, of values that are not whole, and of a
 * line of unmarked tiles that should have been a board of `size`. */
void jg_explain_junk(const cell_list *cells, jg_error *fault);
void jg_explain_tiles(const uint32_t *values, int count, jg_error *fault);
void jg_explain_flat(const uint32_t *values, int count, shape size, jg_error *fault);

#endif
