#include "text/reader/tiles.h"

#include "base/error.h"

#include <stdio.h>

shape jg_square_shape(int cells) {
    int side = JG_MIN_SIDE;
    while (side < JG_MAX_SIDE && side * side < cells)
        side++;
    return side * side == cells ? (shape){side, side} : (shape){0, 0};
}

wholeness jg_wholeness(const uint32_t *values, int count) {
    if (count < 63) {
        uint64_t seen = 0, all = (UINT64_C(1) << count) - 1;
        for (int i = 0; i < count; i++)
            seen |= UINT64_C(1) << (values[i] < 63 ? values[i] : 63);
        if (seen == all)
            return WHOLE;
        return count >= LARGE_ENOUGH && seen == all << 1 ? WHOLE_IF_LARGEST_IS_BLANK : NOT_WHOLE;
    }
    if (count > MAX_CELLS)
        return NOT_WHOLE;
    tile_set seen;
    seen.bytes_used = 0;
    for (int i = 0; i < count; i++)
        if (values[i] > (uint32_t)count || set_add(&seen, values[i]))
            return NOT_WHOLE;
    if (!set_has(&seen, (uint32_t)count))
        return WHOLE;
    return set_has(&seen, 0) ? NOT_WHOLE : WHOLE_IF_LARGEST_IS_BLANK;
}

int jg_distinct_tiles(const uint32_t *values, int count) {
    tile_set seen;
    seen.bytes_used = 0;
    int distinct = 0;
    for (int i = 0; i < count; i++)
        distinct += values[i] <= (uint32_t)count && !set_add(&seen, values[i]);
    return distinct;
}

const jg_board *jg_store_board(buffer *store, const uint32_t *values, shape size,
                               bool *out_of_memory) {
    int cells = shape_cells(size);
    jg_board *board = buffer_reserve(store, board_bytes(cells), out_of_memory);
    if (!board)
        return NULL;
    board->rows = size.rows;
    board->cols = size.cols;
    for (int i = 0; i < cells; i++)
        board->tiles[i] = values[i] == (uint32_t)cells ? 0 : (uint16_t)values[i];
    return board;
}

void jg_explain_junk(const cell_list *cells, jg_error *fault) {
    char quote[QUOTE_SIZE];
    jg_fail(fault, JG_ERROR_INPUT, "'%s' is not a tile", jg_quote(cells->junk, quote));
}

void jg_explain_tiles(const uint32_t *values, int count, jg_error *fault) {
    bool largest_is_blank = count >= LARGE_ENOUGH;
    for (int i = 0; i < count; i++)
        largest_is_blank &= values[i] != 0;
    uint16_t *tiles = malloc(((size_t)count + 1) * sizeof *tiles);
    if (!tiles) {
        jg_fail_memory(fault);
        return;
    }
    uint32_t oversized = 0;
    for (int i = 0; i < count && !oversized; i++) {
        uint32_t tile = largest_is_blank && values[i] == (uint32_t)count ? 0 : values[i];
        tiles[i] = (uint16_t)tile;
        oversized = tile > UINT16_MAX ? tile : 0;
    }
    if (oversized >= HUGE_NUMBER)
        jg_fail(fault, JG_ERROR_INPUT, "a number of ten digits or more is too large for a tile");
    else if (oversized)
        jg_fail(fault, JG_ERROR_INPUT, "tile %d is too large for %d cells", (int)oversized, count);
    else if (jg_check_tiles(tiles, count, fault) == JG_OK)
        jg_fail(fault, JG_ERROR_INPUT, "%d tiles do not fit the board's shape", count);
    free(tiles);
}

/* Lists the shapes of that many cells, squarest first. False if there are none. */
static bool list_shapes(int cells, char *text, size_t size) {
    enum {
        MOST_LISTED = 8
    };
    shape shapes[MOST_LISTED];
    int count = 0;
    for (int rows = JG_MAX_SIDE; rows >= JG_MIN_SIDE && count < MOST_LISTED; rows--) {
        int cols = cells / rows;
        if (rows * cols == cells && rows < cols && cols <= JG_MAX_SIDE) {
            shapes[count++] = (shape){rows, cols};
            shapes[count++] = (shape){cols, rows};
        }
    }
    size_t used = 0;
    for (int i = 0; i < count; i++) {
        const char *joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        used += (size_t)snprintf(text + used, size - used, "%s%dx%d", joint, shapes[i].rows,
                                 shapes[i].cols);
    }
    return count > 0;
}

static void explain_count(int count, bool whole, jg_error *fault) {
    char shapes[96];
    bool has_shapes = whole && list_shapes(count, shapes, sizeof shapes);
    if (has_shapes && count > JG_MAX_SIDE)
        jg_fail(fault, JG_ERROR_INPUT,
                "%d tiles are too many for one row (the limit is %d); as a board they could be %s: "
                "give --size",
                count, JG_MAX_SIDE, shapes);
    else if (has_shapes)
        jg_fail(fault, JG_ERROR_INPUT, "%d tiles could be %s: give --size", count, shapes);
    else if (count > JG_MAX_SIDE)
        jg_fail(fault, JG_ERROR_INPUT,
                "a line of %d tiles is too large: rows and columns go from %d to %d", count,
                JG_MIN_SIDE, JG_MAX_SIDE);
    else
        jg_fail(fault, JG_ERROR_INPUT, "%d %s not a whole board", count,
                count == 1 ? "tile is" : "tiles are");
}

void jg_explain_flat(const uint32_t *values, int count, shape size, jg_error *fault) {
    if (count > MAX_KEPT_CELLS) {
        explain_count(count, false, fault);
        return;
    }
    int distinct = jg_distinct_tiles(values, count);
    bool whole = jg_wholeness(values, count) != NOT_WHOLE;
    bool plausible = count <= JG_MAX_SIDE || distinct * 2 > count;
    int cells = size.rows ? shape_cells(size) : shape_cells(jg_square_shape(count));
    int fewer = size.rows ? cells : shape_cells(jg_square_shape(count - 1));
    if (plausible && count == cells) {
        jg_explain_tiles(values, count, fault);
    } else if (plausible && size.rows) {
        jg_fail(fault, JG_ERROR_INPUT, "a %dx%d board has %d tiles, not %d", size.rows, size.cols,
                cells, count);
    } else if (plausible && !whole && fewer >= LARGE_ENOUGH) {
        /* The extra number is at whichever end leaves the better board. */
        bool is_first = jg_distinct_tiles(values + 1, fewer) >= jg_distinct_tiles(values, fewer);
        jg_error cause;
        jg_explain_tiles(values + is_first, fewer, &cause);
        jg_fail(fault, cause.code, "%d numbers are not a board; without the %s, %s", count,
                is_first ? "first" : "last", cause.message);
    } else {
        explain_count(count, whole, fault);
    }
}
