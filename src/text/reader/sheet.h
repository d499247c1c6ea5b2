/* A sheet is rows of cells as they were written, before anyone has judged whether they make a
 * board. Every container collects its tiles in one, and a sheet leaves only as a board or as an
 * error. */
#ifndef JG_TEXT_READER_SHEET_H
#define JG_TEXT_READER_SHEET_H

#include "base/buffer.h"
#include "text/messages.h"
#include "text/tokens.h"

/* A sheet has room for more than one board, since a grid's end shows only in the rows after it. */
enum {
    SHEET_ROWS = 1100,
    SHEET_CELLS = 5 * MAX_CELLS,
    NO_HASH = -1
};

typedef struct {
    int rows, cols; /* both 0 when unknown */
} shape;

#define UNKNOWN_SHAPE ((shape){0, 0})

typedef struct {
    uint32_t value;       /* a number, or one of the values in tokens.h */
    uint16_t left, right; /* its columns in the line, for finding a gap */
} cell;

typedef struct {
    int first, width; /* its cells in the sheet */
    int64_t line;
    int words;
    int64_t first_number;          /* the first word as a number, or -1 */
    uint32_t first_value;          /* and as a tile */
    int empty_before, empty_after; /* delimiters at the ends, as a spreadsheet leaves them */
    int hash_at;                   /* a # that may turn out to start a comment, or NO_HASH */
    int wrapped_at;                /* of a list over several lines: their width, if they share it */
    bool compact;                  /* one character per tile */
    bool spaced;                   /* only spaces separate the cells, so they may line up */
    bool bracketed;                /* so it has no index or length among its cells */
    bool after_empty_line;
    int64_t line_of_walls; /* the number of a line under it that may be a row of walls, or 0 */
    shape as_size;         /* if it can be read as a size line */
    message flaw;          /* something wrong with its text, if any */
} row;

/* Starts out zeroed, but for `out_of_memory`. */
typedef struct {
    buffer cells, rows;
    bool *out_of_memory; /* the reader's, since a failure in a mere trial must stop it too */
    int cell_count, row_count;
    message_id overflow; /* why some cells were not kept, if so */
    shape stated;        /* by the container, as in a JSON record's rows and cols */
} sheet;

static inline bool has_empty_end(const row *line) {
    return line->empty_before || line->empty_after;
}

static inline int shape_cells(shape size) {
    return size.rows * size.cols;
}

static inline shape shape_of(const jg_board *board) {
    return (shape){board->rows, board->cols};
}

static inline bool same_shape(shape a, shape b) {
    return a.rows == b.rows && a.cols == b.cols;
}

/* A shape as someone wrote it. Absurd sides are cut, so that they still multiply safely. */
static inline shape written_shape(int64_t rows, int64_t cols) {
    enum {
        ABSURD = 40000
    };
    return rows > 0 && cols > 0
               ? (shape){rows < ABSURD ? (int)rows : ABSURD, cols < ABSURD ? (int)cols : ABSURD}
               : (shape){0, 0};
}

static inline row *row_at(const sheet *self, int index) {
    assert(index >= 0 && index < self->row_count);
    return (row *)self->rows.data + index;
}

/* Where row `index` begins, or for the one past the last where the cells end. */
static inline int cells_before(const sheet *self, int index) {
    return index < self->row_count ? row_at(self, index)->first : self->cell_count;
}

static inline cell *cells_of(const sheet *self, int index) {
    return (cell *)self->cells.data + cells_before(self, index);
}

static inline void sheet_clear(sheet *self) {
    *self = (sheet){.cells = self->cells, .rows = self->rows, .out_of_memory = self->out_of_memory};
}

void jg_sheet_free(sheet *self);

/* Replaces the contents with the cells of `text`, in rows where it marks them. Columns are counted
 * from `margin`. */
void jg_scan(sheet *self, span text, const char *margin, int64_t line);

/* Scans `text`, which is already in the sheet, again if it is a board in groups: 123 456 780. Among
 * rows, only if they are too large for tiles. */
void jg_scan_groups(sheet *self, span text, int64_t line, bool is_among_rows);

/* Makes `text` one faulty row again if its marks are a mistake in a cell, as in "7 n/a 6". Its
 * neighbours could otherwise pass for a smaller board. `width_above` is 0 with no row above. */
void jg_undo_stray_mark(sheet *self, span text, int width_above);

/* Scans `text`, and returns the shape that it states, as in 2x8; or UNKNOWN_SHAPE. */
shape jg_scan_size(sheet *self, span text);

/* Replaces the contents with `count` columns of the first `rows` of `from`. */
void jg_sheet_copy_columns(sheet *self, const sheet *from, int rows, int first, int count);

void jg_sheet_append(sheet *self, const sheet *from, int first, int end);
void jg_sheet_drop_rows(sheet *self, int count);

/* Reads the last row, a number in compact form, as one cell after all. */
void jg_sheet_join_digits(sheet *self);

/* Adds a cell to the last row, or to a new first one. */
void jg_sheet_push(sheet *self, uint32_t value, int64_t line);

/* How many cells of rows `from` to `end` hold a tile that rows `first` to `from` hold too. */
int jg_repeats(const sheet *self, int first, int from, int end);

/* The same, of the top row of `line` and the last row of `self`. */
int jg_repeats_last_row(const sheet *self, const sheet *line);

/* The first row after `first` that repeats two tiles since then, which one mistake cannot do; or
 * the number of rows. */
int jg_next_restart(const sheet *self, int first);

/* How many cells of these rows are repeated, out of range or no tiles. */
int jg_mistakes(const sheet *self, int first, int end);

int jg_blanks(const sheet *self, int first, int end);
int jg_free_cells(const sheet *self, int first, int end);

#endif
