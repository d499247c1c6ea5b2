/* The syntax of literals in source code and of JSON: names, strings, comments, calls and brackets.
 * A statement runs from a line that opens a bracket to the end of the line that closes it. frames.h
 * gives the contents their meaning. */
#ifndef JG_TEXT_READER_BRACKETS_H
#define JG_TEXT_READER_BRACKETS_H

#include "text/reader/comments.h"
#include "text/reader/frames.h"

/* Starts out zeroed, but for `comments` and the stack's `rows` and `out`. */
typedef struct {
    frame_stack stack;
    comment_state *comments;
    bool in_statement, in_comment;
    bool in_keyword_value; /* as after dtype= */
    bool awaits_value;     /* after a comma or an opening bracket */
    lexer tokens;
    int64_t line;
    unsigned lone_quotes; /* a bit for each kind of quote that has no partner on this line */
    bool line_goes_on;
    buffer unescaped;
} bracket_reader;

/* Whether the line has tiles in brackets, or leaves one open for them. */
bool jg_opens_statement(span text);

/* Gives it the next line, or a piece of one that `goes_on`. The text must last until
 * jg_brackets_read has used it up. */
void jg_brackets_feed(bracket_reader *self, span text, int64_t line, bool goes_on);

/* Reads until there is an item, so that a long batch needs no long queue. True once the text is
 * used up. */
bool jg_brackets_read(bracket_reader *self);

/* At the end of input. */
void jg_brackets_end(bracket_reader *self);

void jg_brackets_free(bracket_reader *self);

#endif
