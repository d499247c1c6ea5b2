/* A search's first expansions, which the textbook engines keep and text/writer/ prints. */
#ifndef JG_BOARD_TRACE_H
#define JG_BOARD_TRACE_H

#include "base/buffer.h"
#include "base/figure.h"
#include "board/board.h"

/* Each is followed by its board. */
typedef struct {
    jg_expansion shown;              /* its `board` is NULL, since rows move as the trace grows */
    int64_t child_steps[DIRECTIONS]; /* by move: the step that expanded that successor, or 0 */
} trace_row;

struct jg_trace {
    buffer rows;
    size_t row_size;
    int64_t count;
};

static inline trace_row *trace_row_at(const jg_trace *trace, int64_t step) {
    return (trace_row *)((char *)trace->rows.data + (size_t)(step - 1) * trace->row_size);
}

static inline const jg_board *trace_board(const trace_row *row) {
    return (const jg_board *)(row + 1);
}

static inline int64_t traced_steps(const jg_result *result) {
    return result->trace ? result->trace->count : 0;
}

#endif
