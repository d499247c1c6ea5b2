/* The state of a board that is being assembled from lines. */
#ifndef JG_TEXT_READER_ASSEMBLY_H
#define JG_TEXT_READER_ASSEMBLY_H

#include "text/reader/batch.h"
#include "text/reader/grid.h"
#include "text/reader/line.h"

/* The other things that a grid's top row may turn out to be. */
typedef struct {
    const jg_board *board;
    int64_t id;
    int64_t number; /* a size or a count, or -1 */
    shape size;     /* a size line */
    int empty_before, empty_after;
    bool compact, board_like;
} top_row;

typedef struct {
    lone_number lone; /* above the coming or open grid: its size, or a count */
    shape size_line;  /* likewise */
    int64_t size_line_number;
    shape previous; /* of the last good grid */
    bool after_title;

    top_row top;
    int height; /* the rows that the open grid must have; 0 if unknown */
    bool lone_is_size;
    bool reported;   /* the grid's fault is out, and its remaining rows are being skipped */
    int64_t gap;     /* empty lines since the last row */
    int64_t spacing; /* empty lines between the first two rows */
    int64_t second_line;
    /* While the top row is on trial as a size line: the rows that are a board if it is not, and
     * the line that follows them. */
    int trial_rows;
    int64_t trial_line;

    buffer top_store, board_store;
    grid grid;
} assembler;

/* The shape that the next board should have, if known. */
static inline shape expected_shape(const assembler *state, const batch *out) {
    return state->size_line.rows ? state->size_line : out->size;
}

#endif
