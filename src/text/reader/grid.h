/* The rows gathered so far for one board, and what is wrong with them. */
#ifndef JG_TEXT_READER_GRID_H
#define JG_TEXT_READER_GRID_H

#include "text/reader/tiles.h"

typedef struct {
    int64_t rows; /* 0 when no grid is open; includes rows that were not kept */
    int cols;
    int count; /* of the values kept */
    uint32_t largest;
    bool broken; /* `fault` says how */
    int64_t first_line, repeat_line, largest_line, fault_line;

    buffer values, seen;
    bool out_of_memory;
    jg_error fault;
} grid;

static inline uint32_t *grid_values(const grid *rows) {
    return rows->values.data;
}

static inline bool grid_is_faulty(const grid *rows) {
    return rows->broken || rows->repeat_line;
}

/* Empties the grid. False if there is no memory. */
bool jg_grid_open(grid *rows, int cols, int64_t line);

/* Adds a row of any width; one that does not fit breaks the grid. */
void jg_grid_add(grid *rows, const cell_list *cells, int64_t line);

/* Keeps only the first fault. */
void jg_grid_break(grid *rows, const jg_error *fault, int64_t line);

/* Gives the only row a blank at one end. */
void jg_grid_widen(grid *rows, bool blank_first);

void jg_grid_drop_rows(grid *rows, int dropped, int64_t first_line);

/* Whether any of the cells is in the grid already; likewise, ignoring the top row. */
bool jg_grid_repeats(const grid *rows, const cell_list *cells);
bool jg_grid_repeats_below_top(const grid *rows, const cell_list *cells);

bool jg_grid_is_whole(const grid *rows);

/* Puts in `rows->fault` why the grid is not a board of `height` rows (0 if unknown), and returns
 * the line to blame. */
int64_t jg_grid_explain(grid *rows, int height);

#endif
