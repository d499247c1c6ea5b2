/* The rules that decide what the first of a grid's waiting rows are: a board, a faulty board, a
 * size line or a count. grid.h gathers the rows, and asks after each one. */
#ifndef JG_TEXT_READER_LAYOUT_H
#define JG_TEXT_READER_LAYOUT_H

#include "text/reader/items.h"

typedef struct {
    sheet *rows, *scratch;
    shape *previous; /* of the last grid that was a board */
    items *out;
    bool closed; /* no more rows will come */
    bool input_ended;
} view;

/* A rule returns how many rows it used, or one of these. */
enum {
    WAIT = 0,       /* for more rows */
    NOT_MINE = -1,  /* the rows have another layout */
    ASK_AGAIN = -2, /* the rows have changed */
};

/* Tries each rule, and passes on to `out` what the first rows make. Never returns NOT_MINE. */
int jg_take_first(const view *at);

/* Whether the rows from `first` up to `end` make a board. */
bool jg_is_whole(const view *at, int first, int end);

/* Whether the first row is a size line or a count, as far as the rows so far show. */
bool jg_has_heading(const view *at);

static inline bool is_lone_number(const row *line) {
    return line->words == 1 && line->first_number >= 0;
}

#endif
