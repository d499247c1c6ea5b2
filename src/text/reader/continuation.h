/* Whether a line continues the open grid. */
#ifndef JG_TEXT_READER_CONTINUATION_H
#define JG_TEXT_READER_CONTINUATION_H

#include "text/reader/assembly.h"

typedef enum {
    ROW_JOINS,
    ROW_ENDS_GRID,
    ROW_FOLLOWS_SIZE_LINE /* the top row was a size line after all */
} row_verdict;

/* Whether a line goes on the open grid. Fills in a blank that a spreadsheet left empty. */
row_verdict jg_judge_row(assembler *state, text_line *line, shape expected);

/* Sets the grid's height if `cols` is the width of a size that was given. */
void jg_declare_height(assembler *state, int cols, shape expected);

#endif
