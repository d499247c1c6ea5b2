/* Judges rows of a sheet: either all their cells make one board, or a message says why not. */
#ifndef JG_TEXT_READER_TILES_H
#define JG_TEXT_READER_TILES_H

#include "text/reader/sheet.h"

enum {
    /* From this many cells, their number may stand for the blank, and a line that holds a whole
     * board is not taken for the top row of a larger one. */
    FEWEST_UNAMBIGUOUS_CELLS = 9,
    /* Fewer are as likely a date, a measure or a row as a mistyped board. */
    FEWEST_RECOGNISABLE_CELLS = 6
};

typedef enum {
    NO_EXTRA,
    EXTRA_FIRST, /* an index */
    EXTRA_LAST   /* a length */
} extra_number;

/* Starts out zeroed. */
typedef struct {
    int blank_number;
    extra_number usual_extra; /* on the last line that had one */
    buffer values, board;
    bool out_of_memory; /* anywhere in the reader, which then gives out nothing more */
} referee;

typedef struct {
    const jg_board *board; /* until the referee's next verdict; NULL if `said` is a fault */
    message said;          /* with a board, a note on a choice that was made, if any */
    int64_t line, id;
    extra_number extra;
    bool has_written_blank; /* set only with an extra number, to choose its end */
    bool is_flat;           /* the text did not show its shape */
    bool certain;           /* these cells cannot be the top row of a larger board */
} verdict;

static inline verdict refusal(message fault) {
    return (verdict){.said = fault, .line = fault.line, .id = -1};
}

/* The `expected` shape if it has that many cells, or else a square one, or UNKNOWN_SHAPE. */
shape jg_flat_shape(int cells, shape expected);

/* The fault of a row that has no such shape. It lists the squarest ones. */
message jg_unknown_shape(int cells, int64_t line);

/* One row as a whole board, of the `expected` shape if that is known. It may have an index or a
 * length beside it if `allows_extra`. */
verdict jg_judge_flat(referee *self, const sheet *cells, int index, shape expected,
                      bool allows_extra);

/* Two or more rows as a grid, in which a missing blank may be supplied. */
verdict jg_judge_grid(referee *self, const sheet *cells, int first, int end, shape expected);

/* A whole sheet whose text marks its rows, as in 1 2/3 0, perhaps with an index or a length. */
verdict jg_judge_marked(referee *self, const sheet *cells);

/* A whole sheet that a container has delimited. */
verdict jg_judge_sheet(referee *self, const sheet *cells, shape expected);

#endif
