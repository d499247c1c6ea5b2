/* Comments and ruled lines outside brackets. The hard part is #, which may also be the blank. */
#ifndef JG_TEXT_READER_COMMENTS_H
#define JG_TEXT_READER_COMMENTS_H

#include "text/reader/grid/grid.h"

/* Starts out zeroed, but for the sheet's `out_of_memory`. */
typedef struct {
    int64_t open_block; /* the line of a block comment that is still open, or 0 */
    sheet trial;
} comment_state;

/* Moves `text` past the end of the open block comment, or to its own end if that is not in it. */
void jg_skip_block_comment(comment_state *self, span *text);

/* The line without its comment. A # that could be the blank stays. */
span jg_cut_comment(comment_state *self, span text, int64_t line);

/* A comment on a line of its own, such as "# goal", may name the next board. */
void jg_read_comment(span text, int64_t line, grid *rows, items *out);

/* Whether there is nothing to read but a ruled line, such as +---+---+ or Markdown's fence. */
bool jg_is_rule(span text);

#endif
