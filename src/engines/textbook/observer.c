#include "engines/textbook/observer.h"

#include <string.h>

static outcome keep_in_trace(job *task, const jg_expansion *expansion) {
    jg_trace *trace = &task->trace;
    size_t board_size = board_bytes(board_cells(expansion->board));
    trace->row_size = sizeof(trace_row) + (board_size + 7) / 8 * 8;
    TRY(budget_reserve(&trace->rows, task->memory, (size_t)(trace->count + 1) * trace->row_size));
    trace_row *row = trace_row_at(trace, ++trace->count);
    *row = (trace_row){.shown = *expansion};
    row->shown.board = NULL;
    memcpy(row + 1, expansion->board, board_size);
    if (expansion->parent)
        trace_row_at(trace, expansion->parent)->child_steps[letter_move(expansion->move) & 3] =
            expansion->step;
    return DONE;
}

outcome jg_observe(job *task, jg_expansion *expansion) {
    settings *options = &task->options;
    expansion->step = task->stats.expanded;
    if (task->trace.count < options->trace_limit)
        TRY(keep_in_trace(task, expansion));
    if (options->on_expansion && !options->on_expansion(options->expansion_user, expansion))
        options->on_expansion = NULL;
    return DONE;
}

outcome jg_observe_stored(job *task, jg_expansion *expansion, const board_set *set, uint32_t board,
                          buffer *steps) {
    TRY(budget_reserve(steps, task->memory, ((size_t)board + 1) * sizeof(int64_t)));
    int64_t *step_of = steps->data;
    const stored_board *stored = board_set_at(set, board);
    step_of[board] = task->stats.expanded;
    expansion->parent = stored->parent ? step_of[stored->parent] : 0;
    expansion->move = (char)(stored->parent ? move_letter(stored->move) : 0);
    return jg_observe(task, expansion);
}
