/* Gathers lines into statements. A statement is one line, or several if brackets stay open, with
 * its comments taken out. It is read when it is whole, since its end can change what its start
 * means, as .T does. Only a long list of boards is read in parts, so that memory does not grow. */
#ifndef JG_TEXT_READER_SYNTAX_STATEMENT_H
#define JG_TEXT_READER_SYNTAX_STATEMENT_H

#include "text/messages.h"
#include "text/reader/syntax/words.h"

/* Starts out zeroed, but for `out_of_memory`. Places are offsets in `text`. */
typedef struct {
    buffer text;
    bool *out_of_memory;
    int64_t line;               /* the first */
    span comment;               /* the one that ends the last line, while that line lasts */
    int64_t block_comment_line; /* of one that is still open, or 0 */
    message fault;              /* in its brackets */
    int depth, commas;
    struct {
        size_t at, last_comma;
    } open[MOST_NESTING];

    size_t long_list;      /* where the items of a list that is read in parts begin; or 0 */
    size_t read_before;    /* boards before this place were given out with an earlier part */
    int64_t dropped_lines; /* with the items of earlier parts */
    buffer rest;           /* the text after the part that is being read */

    size_t counted_to; /* for jg_line_at */
    int64_t counted_lines;
} statement;

static inline span buffer_text(const buffer *bytes) {
    const char *text = bytes->size ? bytes->data : "";
    return (span){text, text + bytes->size};
}

/* Whether `line` plainly begins another statement, so that the open one has lost its end. */
bool jg_statement_is_cut_off(const statement *self, span line);

/* Adds a line, or a piece of one that `goes_on`. Returns whether the statement is whole. */
bool jg_statement_add(statement *self, span text, int64_t line, bool goes_on,
                      const spelling *style);

/* Gives a statement whose brackets are still open its fault. */
void jg_statement_abandon(statement *self);

/* If an unfinished statement has a long list of boards, this ends the text after the last whole
 * one, as if it were finished. jg_statement_drop_part must follow. */
bool jg_statement_take_part(statement *self);
void jg_statement_drop_part(statement *self);

/* The line of a place in the text; for any other place, the line that was last asked for. */
int64_t jg_line_at(statement *self, const char *at);

void jg_statement_clear(statement *self);

#endif
