/* What the contents of nested brackets amount to. There is a frame for each open bracket. When it
 * closes, its contents become one of these for the frame around it:
 *
 *     a list    [1, 2, 3]            a row or a whole board; the lists beside it will show which
 *     a matrix  [[1, 2], [3, 0]]     a board, which is passed on at once
 *     a batch   [[1, 2, 3, 0], ...]  nothing, since its boards were passed on as they came
 *     a record  {"start": ...}       nothing, since it passes on its board or pair
 *
 * Broken brackets mark their rows with a flaw and keep them, so that the rows beside them share one
 * error rather than make a smaller board. */
#ifndef JG_TEXT_READER_FRAMES_H
#define JG_TEXT_READER_FRAMES_H

#include "text/reader/grid/grid.h"

enum {
    MOST_NESTING = 64
};

typedef struct {
    key_kind key;       /* of the value in hand */
    key_kind start_key; /* that `start` came from */
    bool has_key, has_value, is_batch;
    sheet start, goal;
    tile_tally ignored; /* the value in hand, if its key means nothing here */
    bool has_other_board;
    int64_t rows, cols, id;
    int64_t shape_rows, shape_cols; /* the first two numbers of a list under KEY_SHAPE */
} record_state;

typedef struct {
    char opener; /* 0 for the statement, which is frame 0 */
    int64_t line;
    bool is_call, is_reshape, is_ignored;
    message flaw;

    buffer text;          /* its own words and marks, without those of frames inside it */
    int tiles, others;    /* how many of those words can be tiles, and how many cannot */
    int line_tiles, wrap; /* tiles on this line; on each earlier line, or -1 if they differed */

    sheet lists;
    bool is_batch, gave_board;

    bool is_record;
    record_state record;
} bracket_frame;

/* Starts out zeroed, but for `rows`, `out` and the sheet's `out_of_memory`. */
typedef struct {
    bracket_frame *frames[MOST_NESTING + 1]; /* allocated when first needed */
    int depth;
    int64_t index;         /* a number before the statement's first bracket, or -1 */
    bool just_failed;      /* so that one broken bracket gives one message */
    bool gave_whole_board; /* in this statement */
    shape declared;        /* by the statement's name */
    bool is_transposed, ends_in_comma;
    sheet scanned;
    grid *rows;
    items *out;
} frame_stack;

static inline bracket_frame *innermost(const frame_stack *stack) {
    return stack->frames[stack->depth];
}

static inline span text_of(const bracket_frame *frame) {
    return frame->text.size ? (span){frame->text.data, (char *)frame->text.data + frame->text.size}
                            : span_of("");
}

/* With no opener, begins a statement. False if the input had to be stopped. */
bool jg_open_frame(frame_stack *stack, char opener, int64_t line);
void jg_close_frame(frame_stack *stack);

/* Adds a word, or a mark if `value` is NULL, to the innermost frame's text. */
void jg_add_text(frame_stack *stack, span text, const uint32_t *value);

/* Adds a board or a row that needs no brackets, such as "1 2 3" or 1234.6758. */
void jg_add_list(frame_stack *stack, span text, int64_t line);

/* Passes on the innermost frame's lists as a board, since a new name begins. */
void jg_flush_lists(frame_stack *stack);

/* Takes text under a key that means nothing here. */
void jg_ignore_text(frame_stack *stack, span text);

/* In a record: ends the value in hand. */
void jg_end_value(frame_stack *stack);

void jg_end_statement(frame_stack *stack);

void jg_frames_free(frame_stack *stack);

#endif
