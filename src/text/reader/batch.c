#include "text/reader/batch.h"

#include "base/error.h"

#include <inttypes.h>
#include <string.h>

void jg_batch_report(batch *out, jg_item_kind kind, int64_t line) {
    out->item = (jg_item){.kind = kind,
                          .code = kind == JG_ITEM_NOTE ? JG_OK : out->fault.code,
                          .line = line,
                          .id = -1,
                          .message = out->fault.message};
    out->ready = true;
}

static void report_invalid(batch *out, int64_t line) {
    out->items++;
    out->has_start = out->start_failed = false;
    out->last_failed = true;
    jg_batch_report(out, JG_ITEM_INVALID, line);
}

void jg_batch_invalid(batch *out, const jg_error *fault, int64_t line) {
    out->out_of_memory |= fault->code == JG_ERROR_MEMORY;
    if (out->start_failed) {
        report_invalid(out, out->start_line);
        return;
    }
    out->fault = *fault;
    if (out->pairs && !out->has_start) {
        out->has_start = out->start_failed = true;
        out->start_line = line;
    } else {
        report_invalid(out, line);
    }
}

static const jg_board *keep(batch *out, buffer *store, const jg_board *board) {
    size_t size = board_bytes(board_cells(board));
    void *copy = buffer_reserve(store, size, &out->out_of_memory);
    return copy ? memcpy(copy, board, size) : NULL;
}

static void report_board(batch *out, const jg_board *goal) {
    out->item = (jg_item){.kind = JG_ITEM_BOARD,
                          .line = out->start_line,
                          .id = out->start_id,
                          .board = out->start.data,
                          .goal = goal};
    out->items++;
    out->ready = true;
    out->has_start = out->last_failed = false;
}

static void take_goal(batch *out, const jg_board *goal, int64_t line) {
    const jg_board *start = out->start.data;
    if (out->start_failed) {
        report_invalid(out, out->start_line);
    } else if (start->rows != goal->rows || start->cols != goal->cols) {
        jg_fail(&out->fault, JG_ERROR_INPUT, "the start is %dx%d but the goal is %dx%d",
                start->rows, start->cols, goal->rows, goal->cols);
        report_invalid(out, line);
    } else {
        report_board(out, keep(out, &out->goal, goal));
    }
}

void jg_batch_board(batch *out, const jg_board *board, int64_t line, int64_t id) {
    out->any_board = true;
    if (!out->first_width)
        out->first_width = board->cols;
    if (out->size.rows && !has_shape(board, out->size)) {
        jg_error fault;
        jg_fail(&fault, JG_ERROR_INPUT, "the board is %dx%d, but the size given is %dx%d",
                board->rows, board->cols, out->size.rows, out->size.cols);
        jg_batch_invalid(out, &fault, line);
    } else if (out->has_start) {
        take_goal(out, board, line);
    } else if (keep(out, &out->start, board)) {
        out->start_line = line;
        out->start_id = id;
        out->has_start = true;
        if (!out->pairs)
            report_board(out, NULL);
    }
}

bool jg_batch_count_met(const batch *out) {
    return out->count.line && out->items - out->items_before_count == out->count.value;
}

static void check_count(batch *out) {
    if (!out->count.line || out->count_unknown || out->wrong_count.line || jg_batch_count_met(out))
        return;
    int64_t found = out->items - out->items_before_count;
    bool was_size = found <= 1 && out->count.value == out->first_width;
    bool was_debris = !found && out->last_failed;
    if (!was_size && !was_debris) {
        out->wrong_count = out->count;
        out->found_instead = found;
    }
}

void jg_batch_count(batch *out, lone_number count) {
    check_count(out);
    out->count = count;
    out->items_before_count = out->items;
    out->first_width = 0;
    out->count_unknown = false;
}

bool jg_batch_finish(batch *out) {
    if (out->has_start) {
        const jg_board *start = out->start_failed ? NULL : out->start.data;
        if (start)
            jg_fail(&out->fault, JG_ERROR_INPUT, "this start has no goal after it");
        report_invalid(out, out->start_line);
        out->item.board = start;
        return false;
    }
    check_count(out);
    if (!out->items && out->count.line) {
        jg_fail(&out->fault, JG_ERROR_INPUT, "no board follows the number %" PRId64,
                out->count.value);
        jg_batch_report(out, JG_ITEM_ERROR, out->count.line);
    } else if (!out->items) {
        jg_fail(&out->fault, JG_ERROR_INPUT, "no board was found");
        jg_batch_report(out, JG_ITEM_ERROR, 1);
    } else if (out->wrong_count.line) {
        bool one = out->found_instead == 1;
        jg_fail(&out->fault, JG_ERROR_INPUT,
                "%" PRId64 " is not the next grid's width, so it is a count, but %" PRId64
                " %s%s it",
                out->wrong_count.value, out->found_instead, out->pairs ? "pair" : "board",
                one ? " follows" : "s follow");
        jg_batch_report(out, JG_ITEM_ERROR, out->wrong_count.line);
    }
    return true;
}
