#include "text/reader/grid.h"

#include "base/error.h"

#include <string.h>

static void forget_tiles(grid *rows) {
    tile_set *seen = rows->seen.data;
    seen->bytes_used = 0;
    rows->largest = 0;
    rows->repeat_line = 0;
}

static void note_tiles(grid *rows, const uint32_t *values, int count, int64_t line) {
    for (int i = 0; i < count; i++) {
        if (set_add(rows->seen.data, values[i]) && !rows->repeat_line)
            rows->repeat_line = line;
        if (values[i] > rows->largest) {
            rows->largest = values[i];
            rows->largest_line = line;
        }
    }
}

bool jg_grid_open(grid *rows, int cols, int64_t line) {
    if (!buffer_reserve(&rows->seen, sizeof(tile_set), &rows->out_of_memory))
        return false;
    forget_tiles(rows);
    rows->rows = rows->count = 0;
    rows->cols = cols;
    rows->broken = false;
    rows->first_line = rows->largest_line = line;
    return true;
}

void jg_grid_break(grid *rows, const jg_error *fault, int64_t line) {
    if (rows->broken)
        return;
    rows->broken = true;
    rows->fault = *fault;
    rows->fault_line = line;
}

static void check_row(grid *rows, const cell_list *cells, int64_t line) {
    jg_error fault;
    if (cells->junk_count)
        jg_explain_junk(cells, &fault);
    else if (cells->count != rows->cols)
        jg_fail(&fault, JG_ERROR_INPUT, "this row has %d %s, but the grid is %d wide", cells->count,
                cells->count == 1 ? "tile" : "tiles", rows->cols);
    else if (rows->rows > JG_MAX_SIDE || (rows->rows > 1 && rows->cols > JG_MAX_SIDE))
        jg_fail(&fault, JG_ERROR_INPUT, "the grid is too large: rows and columns go from %d to %d",
                JG_MIN_SIDE, JG_MAX_SIDE);
    else
        return;
    jg_grid_break(rows, &fault, line);
}

void jg_grid_add(grid *rows, const cell_list *cells, int64_t line) {
    int count = kept_cells(cells);
    rows->rows++;
    if (!rows->broken)
        check_row(rows, cells, line);
    note_tiles(rows, cells->values, count, line);
    if (rows->broken && rows->rows > 1)
        return;
    /* The spare value is for jg_grid_widen. */
    size_t size = (size_t)(rows->count + count + 1) * sizeof(uint32_t);
    uint32_t *values = buffer_reserve(&rows->values, size, &rows->out_of_memory);
    if (values) {
        memcpy(values + rows->count, cells->values, (size_t)count * sizeof *values);
        rows->count += count;
    }
}

void jg_grid_widen(grid *rows, bool blank_first) {
    uint32_t *values = grid_values(rows);
    if (blank_first)
        memmove(values + 1, values, (size_t)rows->count * sizeof *values);
    values[blank_first ? 0 : rows->count] = 0;
    rows->cols = ++rows->count;
    forget_tiles(rows);
    note_tiles(rows, values, rows->count, rows->first_line);
}

void jg_grid_drop_rows(grid *rows, int dropped, int64_t first_line) {
    uint32_t *values = grid_values(rows);
    rows->rows -= dropped;
    rows->count -= dropped * rows->cols;
    rows->first_line = first_line;
    memmove(values, values + dropped * rows->cols, (size_t)rows->count * sizeof *values);
    forget_tiles(rows);
    note_tiles(rows, values, rows->count, first_line);
}

bool jg_grid_repeats(const grid *rows, const cell_list *cells) {
    for (int i = 0; i < kept_cells(cells); i++)
        if (set_has(rows->seen.data, cells->values[i]))
            return true;
    return false;
}

bool jg_grid_repeats_below_top(const grid *rows, const cell_list *cells) {
    tile_set below;
    below.bytes_used = 0;
    for (int i = rows->cols; i < rows->count; i++)
        set_add(&below, grid_values(rows)[i]);
    for (int i = 0; i < kept_cells(cells); i++)
        if (set_add(&below, cells->values[i]))
            return true;
    return false;
}

bool jg_grid_is_whole(const grid *rows) {
    if (grid_is_faulty(rows) || rows->rows < JG_MIN_SIDE || rows->cols < JG_MIN_SIDE)
        return false;
    /* The tiles all differ, so the largest settles it. */
    if (set_has(rows->seen.data, 0))
        return rows->largest == (uint32_t)rows->count - 1;
    return rows->count >= LARGE_ENOUGH && rows->largest == (uint32_t)rows->count;
}

int64_t jg_grid_explain(grid *rows, int height) {
    if (rows->broken)
        return rows->fault_line;
    if (rows->rows < height) {
        jg_fail(&rows->fault, JG_ERROR_INPUT, "the %dx%d grid ends after %d of its rows", height,
                rows->cols, (int)rows->rows);
        return rows->first_line;
    }
    /* Square grids with nothing between them ran together; the first holds the fault. */
    int count = rows->count, square = rows->cols * rows->cols;
    bool ran_together = !height && count > square && count % square == 0 &&
                        rows->largest <= (uint32_t)square &&
                        !jg_wholeness(grid_values(rows), square);
    jg_explain_tiles(grid_values(rows), ran_together ? square : count, &rows->fault);
    if (rows->repeat_line)
        return rows->repeat_line;
    return rows->largest >= (uint32_t)count ? rows->largest_line : rows->first_line;
}
