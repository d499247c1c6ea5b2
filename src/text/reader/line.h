/* A line outside brackets and tables: a title, a name, a row of a grid, a whole board, or boards
 * among other columns. */
#ifndef JG_TEXT_READER_LINE_H
#define JG_TEXT_READER_LINE_H

#include "text/reader/grid.h"

/* Starts out zeroed. */
typedef struct {
    sheet cells, field;
    int64_t possible_header; /* the line of a first row 0,1,2,..., or 0 */
    bool in_block_comment;
    bool stray_text_is_error;    /* bare boards have begun, so that stray text is a bad board */
    char title_word[QUOTE_SIZE]; /* the first of the last title: "Puzzle 2" may follow "Puzzle 1" */
} line_reader;

/* The line without its comment. A # that could be the blank stays. */
span jg_cut_comment(line_reader *self, span text);

/* Whether there is nothing to read but a ruled line, such as +---+---+ or Markdown's fence. */
bool jg_is_rule(span text);

void jg_read_line(line_reader *self, span text, int64_t line, grid *rows, items *out);

/* As jg_read_line, for a line that is known to hold nothing but tiles. */
void jg_read_tiles(line_reader *self, span text, int64_t line, grid *rows, items *out);

/* A comment on a line of its own, such as "# goal" or a Markdown heading, may name the next board.
 */
void jg_read_comment(span text, int64_t line, grid *rows, items *out);

void jg_line_reader_free(line_reader *self);

#endif
