/* Rows of cells as they were written. Every container gives these, for ordinary and custom boards
 * alike, and meaning/verdict.h makes boards of them. */
#ifndef JG_TEXT_READER_SYNTAX_ROWS_H
#define JG_TEXT_READER_SYNTAX_ROWS_H

#include "text/messages.h"
#include "text/reader/syntax/words.h"

enum {
    /* Enough for two of the largest boards, and their size lines. */
    MOST_ROWS = 2 * JG_MAX_SIDE + 8,
    MOST_ROW_CELLS = 4 * MAX_CELLS
};

typedef struct {
    uint32_t text, size; /* in the store's texts; an empty cell has size 0 */
    uint32_t value;      /* see words.h */
    int left, right;     /* its place in the line */
    bool is_quoted;
} text_cell;

typedef struct {
    int64_t line;
    int first, width;              /* in the store's cells */
    int empty_before, empty_after; /* the delimiters before its first cell, and after its last */
    int spaces_after;
    int hash_at;    /* a later cell than the first that may begin a comment instead; or 0 */
    int wrap;       /* how many cells each of its lines has, if it has several and they are alike */
    char delimiter; /* ' ' if only spaces separate its cells */
    bool has_mixed_separators, is_bracketed, follows_empty_line;
    bool may_be_title;  /* on a custom board: it is prose, and has no blank */
    bool follows_walls; /* or a ruled line that looks the same, so only a top row may */
    message flaw;       /* any board that has this row is refused */
} text_row;

/* Starts out zeroed, but for `out_of_memory`. */
typedef struct {
    buffer rows, cells, texts;
    int count;
    bool is_full; /* some cells were not stored, and no more will be */
    bool *out_of_memory;
} row_store;

/* Some consecutive rows of a store. */
typedef struct {
    const row_store *store;
    int first, count;
} row_range;

static inline row_range rows_between(const row_store *store, int first, int end) {
    return (row_range){store, first, end - first};
}

static inline row_range all_rows(const row_store *store) {
    return rows_between(store, 0, store->count);
}

static inline text_row *row_at(row_range rows, int index) {
    return (text_row *)rows.store->rows.data + rows.first + index;
}

/* 0 past the last row. */
static inline int width_at(row_range rows, int index) {
    return index < rows.count ? row_at(rows, index)->width : 0;
}

static inline text_cell *cells_of(row_range rows, int index) {
    return (text_cell *)rows.store->cells.data + row_at(rows, index)->first;
}

/* It is followed by a NUL. */
static inline span text_of(row_range rows, const text_cell *cell) {
    const char *start = (const char *)rows.store->texts.data + cell->text;
    return (span){start, start + cell->size};
}

/* A row's cells, with a NUL between each two. */
static inline span row_text(row_range rows, int index) {
    const text_cell *cells = cells_of(rows, index), *last = cells + width_at(rows, index) - 1;
    return (span){text_of(rows, cells).start, text_of(rows, last).end};
}

static inline row_store *emptied(row_store *store) {
    *store = (row_store){store->rows, store->cells, store->texts, 0, false, store->out_of_memory};
    store->rows.size = store->cells.size = store->texts.size = 0;
    return store;
}

/* A row must be given at least one cell. jg_add_word undoes escapes, and finds the value. */
void jg_begin_row(row_store *store, const text_row *like);
void jg_add_cell(row_store *store, span text, text_cell like);
void jg_add_word(row_store *store, span text, text_cell like, const spelling *style);
void jg_add_rows(row_store *store, row_range added);

/* A row of one word has a cell for each character. 0 past the last row. */
int jg_cells_in_row(row_range rows, int index);

/* Whether a row has words in lower case or in Chinese, as a title would. */
bool jg_has_words(row_range rows, int index);

/* Whether the top rows are written with a character for each cell, as in 123 over 4.6. */
bool jg_is_compact(row_range rows);

/* Fills `store` with the same rows, in which each character is a cell. */
row_range jg_split_characters(row_store *store, row_range rows, const spelling *style);

typedef enum {
    AS_TEXT,   /* a row ends at a line end, a slash, or a ; or | between groups of cells */
    AS_LIST,   /* the same, inside brackets, where a line end only wraps a row */
    AS_ONE_ROW /* nothing ends it, so n/a is one cell */
} scan_mode;

/* Cuts text into rows of cells, adds them to the store, and returns all that it then has. */
row_range jg_scan(row_store *store, span text, int64_t line, scan_mode mode, const spelling *style);

#endif
