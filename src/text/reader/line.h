/* What one line says by itself, before its neighbours are considered. */
#ifndef JG_TEXT_READER_LINE_H
#define JG_TEXT_READER_LINE_H

#include "text/reader/tiles.h"

typedef enum {
    LINE_EMPTY,
    LINE_FLAT,   /* unmarked cells: a row, a size or a count, and perhaps a board as well */
    LINE_CLOSED, /* a board or a fault, and never a row */
    LINE_END     /* the end of the input */
} line_kind;

typedef enum {
    EXTRA_NONE,
    EXTRA_FIRST,
    EXTRA_LAST
} extra_side;

/* Where a table keeps its boards. */
typedef struct {
    char delimiter; /* 0 when unknown */
    int index, columns;
} board_column;

typedef struct {
    line_kind kind;
    int64_t number;
    span text;
    cell_list cells;
    const jg_board *board; /* the line read as a board, or NULL */
    int64_t id;
    extra_side extra; /* which number was dropped to get `board` */
    bool certain;     /* `board` need not wait to see whether a grid follows */
    bool board_like;  /* a board, or a failed attempt at one */
    bool in_column;

    /* What earlier lines have settled. */
    extra_side usual_extra;
    board_column column;

    cell_list field;
    buffer cell_store, field_store, board_store;
    bool out_of_memory;
    jg_error fault; /* of a closed line that has no board */
} text_line;

/* Interprets `line->text`. `size` is the shape expected, if one is. */
void jg_read_line(text_line *line, shape size);

/* Looks for a second board among the columns of a line that is `in_column`. */
bool jg_read_next_column(text_line *line, shape size);

bool jg_is_title(const text_line *line, bool follows_title);

/* More words than tiles. */
static inline bool is_prose(const text_line *line) {
    return line->cells.junk_count * 2 > line->cells.count;
}

#endif
