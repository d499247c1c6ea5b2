#include "text/reader/frames.h"

#include "text/decoder.h"

#include <string.h>

static void clear_text(bracket_frame *frame) {
    frame->text.size = 0;
    frame->tiles = frame->others = frame->line_tiles = frame->wrap = 0;
}

bool jg_open_frame(frame_stack *stack, char opener, int64_t line) {
    int depth = opener ? stack->depth + 1 : 0;
    if (depth > MOST_NESTING) {
        jg_stop_reading(stack->out, MESSAGE(FAULT_TOO_DEEP, line, MOST_NESTING));
        return false;
    }
    bracket_frame *frame = stack->frames[depth];
    if (!frame && !(frame = stack->frames[depth] = calloc(1, sizeof *frame))) {
        jg_stop_reading(stack->out, MESSAGE(FAULT_NO_MEMORY, line, 0));
        return false;
    }
    const bracket_frame *outer = depth ? stack->frames[depth - 1] : NULL;
    stack->just_failed = false;
    stack->gave_whole_board &= depth > 0;
    if (!depth)
        stack->index = -1;
    else if (depth == 1 && outer->tiles == 1 && !outer->gave_board && !outer->lists.row_count)
        stack->index = jg_word_number(peek_token(tokens_of(text_of(outer))).text);
    stack->depth = depth;
    frame->opener = opener;
    frame->line = line;
    frame->is_call = frame->is_batch = frame->gave_board = frame->is_record = false;
    frame->is_reshape = outer && outer->is_reshape;
    frame->is_ignored =
        outer && (outer->is_record ? outer->record.key < KEY_GOAL : outer->is_ignored);
    frame->flaw.id = NO_MESSAGE;
    clear_text(frame);
    frame->lists.out_of_memory = frame->record.start.out_of_memory =
        frame->record.goal.out_of_memory = stack->scanned.out_of_memory;
    sheet_clear(&frame->lists);
    record_state *record = &frame->record;
    *record = (record_state){.start = record->start, .goal = record->goal, .id = -1};
    sheet_clear(&record->start);
    sheet_clear(&record->goal);
    return true;
}

void jg_frames_free(frame_stack *stack) {
    for (int depth = 0; depth <= MOST_NESTING && stack->frames[depth]; depth++) {
        bracket_frame *frame = stack->frames[depth];
        buffer_free(&frame->text);
        jg_sheet_free(&frame->lists);
        jg_sheet_free(&frame->record.start);
        jg_sheet_free(&frame->record.goal);
        free(frame);
    }
    jg_sheet_free(&stack->scanned);
}

void jg_add_text(frame_stack *stack, span text, const uint32_t *value) {
    bracket_frame *frame = innermost(stack);
    if (frame->text.size > MAX_LINE_BYTES)
        jg_stop_reading(stack->out, MESSAGE(FAULT_TOO_MANY_TILES, frame->line, 0));
    else if (jg_buffer_append(&frame->text, text.start, span_size(text)) != DONE ||
             jg_buffer_append(&frame->text, " ", 1) != DONE)
        jg_stop_reading(stack->out, MESSAGE(FAULT_NO_MEMORY, frame->line, 0));
    frame->others += value && *value == NOT_A_TILE;
    frame->tiles += value && *value != NOT_A_TILE;
    frame->line_tiles += value != NULL;
}

/* ---- Boards on their way out ---- */

static void copy_sheet(sheet *to, const sheet *from) {
    sheet_clear(to);
    jg_sheet_append(to, from, 0, from->row_count);
    to->stated = from->stated;
}

static bool is_filled(const sheet *cells) {
    return cells->row_count || cells->overflow;
}

static void put_verdict(frame_stack *stack, const verdict *made) {
    jg_put(stack->out, made);
    for (int depth = 0; depth <= stack->depth; depth++)
        stack->frames[depth]->gave_board = true;
}

static void put_sheet(frame_stack *stack, const sheet *cells, int64_t id) {
    items *out = stack->out;
    bracket_frame *statement = stack->frames[0];
    jg_grid_close(stack->rows, out);
    if (id < 0 && stack->index >= 0 && !statement->gave_board) {
        id = stack->index;
        jg_note(out, MESSAGE(NOTE_INDEX, statement->line, id));
    }
    verdict made = jg_judge_sheet(&out->referee, cells, expected_shape(out));
    if (stack->is_transposed)
        made = refusal(MESSAGE(FAULT_TRANSPOSED, statement->line, 0));
    stack->just_failed = !made.board;
    stack->gave_whole_board |= made.board != NULL;
    made.id = id;
    made.line = made.line ? made.line : innermost(stack)->line;
    made.said.line = made.said.line ? made.said.line : made.line;
    put_verdict(stack, &made);
}

static void put_fault(frame_stack *stack, message fault) {
    verdict refused = refusal(fault);
    jg_grid_close(stack->rows, stack->out);
    put_verdict(stack, &refused);
}

static void mark_flaw(sheet *cells, const message *flaw) {
    if (flaw->id && cells->row_count && !row_at(cells, 0)->flaw.id)
        row_at(cells, 0)->flaw = *flaw;
}

/* ---- Records ---- */

static int nearest_record(const frame_stack *stack, int depth) {
    while (depth > 0 && !stack->frames[depth]->is_record)
        depth--;
    return depth;
}

static void put_record(frame_stack *stack, record_state *record, int64_t line) {
    shape stated = written_shape(record->rows, record->cols);
    bool has_start = is_filled(&record->start), has_goal = is_filled(&record->goal);
    if (stated.rows)
        record->start.stated = record->goal.stated = stated;
    jg_grid_close(stack->rows, stack->out);
    if (has_start && !has_goal && record->has_other_board)
        jg_note(stack->out, MESSAGE(NOTE_OTHER_BOARD, line, 0));
    if (has_start && has_goal)
        jg_begin_pair(stack->out, line);
    else if (has_goal)
        jg_name_next(stack->out, (roles){GOAL, UNNAMED}, line);
    if (has_start)
        put_sheet(stack, &record->start, record->id);
    if (has_goal)
        put_sheet(stack, &record->goal, -1);
    sheet_clear(&record->start);
}

static void store(frame_stack *stack, bracket_frame *frame, const sheet *cells) {
    record_state *record = &frame->record;
    record->has_other_board |= record->key >= KEY_WEAK_START && record->start_key &&
                               record->key != record->start_key &&
                               cells->cell_count == record->start.cell_count;
    if (record->key == KEY_GOAL || (record->key == KEY_ABOUT_GOAL && cells->cell_count >= 4)) {
        /* Boards that have left already cannot be given this goal. */
        if (is_filled(&record->goal) || record->is_batch) {
            frame->flaw = MESSAGE(FAULT_UNMATCHED_GOAL, frame->line, 0);
            sheet_clear(&record->start);
        }
        copy_sheet(&record->goal, cells);
    } else if (record->key >= KEY_WEAK_START && record->key >= record->start_key) {
        if (record->key == record->start_key && is_filled(&record->start)) {
            record->is_batch = true;
            put_record(stack, record, frame->line);
        }
        record->start_key = record->key;
        copy_sheet(&record->start, cells);
    }
}

/* To the record that frame `depth` is in, or else out. */
static void pass_on(frame_stack *stack, int depth, const sheet *cells) {
    int holder = nearest_record(stack, depth);
    if (holder)
        store(stack, stack->frames[holder], cells);
    else
        put_sheet(stack, cells, -1);
    stack->frames[depth]->gave_board = true;
}

static void flush_lists(frame_stack *stack, int depth) {
    sheet *lists = &stack->frames[depth]->lists;
    if (is_filled(lists))
        pass_on(stack, depth, lists);
    sheet_clear(lists);
}

void jg_flush_lists(frame_stack *stack) {
    flush_lists(stack, stack->depth);
}

void jg_ignore_text(frame_stack *stack, span text) {
    record_state *record = &stack->frames[nearest_record(stack, stack->depth)]->record;
    if (record->key == KEY_SHAPE && record->ignored.count < 2)
        *(record->ignored.count ? &record->shape_cols : &record->shape_rows) = jg_word_number(text);
    if (record->key == KEY_SHAPE || !is_filled(&record->goal))
        jg_tally(&record->ignored, text);
}

void jg_end_value(frame_stack *stack) {
    bracket_frame *frame = innermost(stack);
    record_state *record = &frame->record;
    span value = jg_trim(text_of(frame));
    if (!record->has_key && (frame->tiles || is_filled(&frame->lists)))
        frame->flaw = quoting(FAULT_UNCLOSED, frame->line, span_of("{"));
    jg_flush_lists(stack);
    int64_t *number = record->key == KEY_ROWS   ? &record->rows
                      : record->key == KEY_COLS ? &record->cols
                      : record->key == KEY_ID   ? &record->id
                                                : NULL;
    if (number) {
        *number = jg_word_number(value);
    } else if (record->key == KEY_SHAPE) {
        shape size = record->ignored.count == 2
                         ? written_shape(record->shape_rows, record->shape_cols)
                         : jg_scan_size(&stack->scanned, value);
        record->rows = size.rows ? size.rows : record->rows;
        record->cols = size.rows ? size.cols : record->cols;
    } else if (span_size(value) &&
               (record->key >= KEY_WEAK_START ||
                (record->key >= KEY_GOAL && jg_is_goal_value(record->key, value)))) {
        jg_scan(&stack->scanned, value, value.start, frame->line);
        if (jg_word_value(value) == BLANK_SIGN)
            mark_flaw(&stack->scanned, &MESSAGE(FAULT_EMPTY_FIELD, frame->line, 0));
        store(stack, frame, &stack->scanned);
    }
    clear_text(frame);
    record->has_other_board |= tally_is_board(record->ignored);
    record->ignored = (tile_tally){0};
    record->key = KEY_OTHER;
    record->has_key = record->has_value = false;
}

static bool is_inside_record_with_board(const frame_stack *stack) {
    for (int depth = 1; depth < stack->depth; depth++)
        if (stack->frames[depth]->is_record && stack->frames[depth]->record.start_key >= KEY_STATE)
            return true;
    return false;
}

static void close_record(frame_stack *stack, bracket_frame *frame) {
    record_state *record = &frame->record;
    jg_end_value(stack);
    int outer = nearest_record(stack, stack->depth - 1);
    bool has_start = is_filled(&record->start), has_goal = is_filled(&record->goal);
    if (frame->is_ignored && is_inside_record_with_board(stack)) {
        stack->frames[outer]->record.has_other_board |= has_goal || record->has_other_board;
        return;
    }
    mark_flaw(&record->start, &frame->flaw);
    if (!has_start && (frame->flaw.id || (!has_goal && !outer && !frame->gave_board))) {
        put_fault(stack,
                  frame->flaw.id ? frame->flaw : MESSAGE(FAULT_NO_BOARD_KEY, frame->line, 0));
        return;
    }
    record_state *around = outer ? &stack->frames[outer]->record : NULL;
    if (around && has_start && !has_goal &&
        (around->key == KEY_START || around->key == KEY_GOAL || around->key == KEY_ABOUT_GOAL)) {
        /* As in {"start": {"rows": 2, "tiles": [...]}, "goal": ...} */
        record->start.stated = written_shape(record->rows, record->cols);
        store(stack, stack->frames[outer], &record->start);
    } else if (has_start || (has_goal && !record->is_batch)) {
        if (around && !is_filled(&record->goal))
            copy_sheet(&record->goal, &around->goal);
        if (around)
            around->is_batch = true;
        flush_lists(stack, stack->depth - 1);
        put_record(stack, record, frame->line);
    }
}

/* ---- Lists ---- */

/* A second list that has most of the first's tiles is another board, and no second row. */
static void take_list(frame_stack *stack, int depth, const sheet *list) {
    bracket_frame *frame = stack->frames[depth];
    sheet *lists = &frame->lists;
    if (frame->is_batch) {
        pass_on(stack, depth, list);
        return;
    }
    lists->stated = list->stated;
    jg_sheet_append(lists, list, 0, list->row_count);
    if (lists->row_count != 2 || list->row_count != 1 || row_at(lists, 0)->width < 4)
        return;
    int repeats = jg_repeats(lists, 0, 1, 2);
    repeats += repeats ? jg_free_cells(lists, 0, 2) : 0;
    if (repeats > 2 && (2 * repeats > row_at(lists, 0)->width || 2 * repeats > list->cell_count)) {
        frame->is_batch = true;
        lists->row_count = 1;
        lists->cell_count -= list->cell_count;
        flush_lists(stack, depth);
        pass_on(stack, depth, list);
    }
}

static bool has_broken_brackets(const sheet *cells) {
    for (int i = 0; i < cells->row_count; i++) {
        message_id flaw = row_at(cells, i)->flaw.id;
        if (flaw == FAULT_UNCLOSED || flaw == FAULT_UNOPENED || flaw == FAULT_OUTSIDE_ROWS)
            return true;
    }
    return false;
}

static void hand_over(frame_stack *stack, int depth, sheet *cells) {
    if (!cells->overflow && (cells->row_count == 1 || has_broken_brackets(cells))) {
        row_at(cells, 0)->bracketed = true;
        row_at(cells, 0)->spaced = false;
        take_list(stack, depth, cells);
    } else {
        flush_lists(stack, depth);
        pass_on(stack, depth, cells);
    }
}

void jg_add_list(frame_stack *stack, span text, int64_t line) {
    jg_scan(&stack->scanned, text, text.start, line);
    jg_scan_groups(&stack->scanned, text, line, false);
    jg_undo_stray_mark(&stack->scanned, text, 0);
    hand_over(stack, stack->depth, &stack->scanned);
}

/* An index or a length may stand beside a whole board, but nothing may stand beside rows. */
static bool has_strays(const bracket_frame *frame) {
    enum {
        SMALLEST_BOARD_WITH_EXTRAS = 6
    };
    const sheet *lists = &frame->lists;
    if (lists->row_count > 1)
        return frame->tiles || (frame->others && frame->opener && !frame->is_call);
    if (frame->is_batch && frame->opener && frame->tiles > 2)
        return true;
    bool is_tiny_board =
        lists->cell_count == 4 && !jg_mistakes(lists, 0, 1) && jg_blanks(lists, 0, 1);
    bool is_row =
        lists->row_count && lists->cell_count < SMALLEST_BOARD_WITH_EXTRAS && !is_tiny_board;
    return frame->tiles > (is_row ? 0 : 2);
}

static message stray_text(const bracket_frame *frame) {
    span text = text_of(frame);
    while (text.start < text.end && strchr(" ,;", *text.start))
        text.start++;
    while (text.start < text.end && strchr(" ,;", text.end[-1]))
        text.end--;
    return quoting(FAULT_OUTSIDE_ROWS, frame->line, text);
}

/* Says that a number beside a board was ignored, if there are more than those `explained`. */
static void note_extra(frame_stack *stack, const bracket_frame *frame, int explained) {
    int64_t last = -1;
    lexer tokens = tokens_of(text_of(frame));
    for (token next; frame->tiles > explained && (next = jg_next_token(&tokens)).kind != TOKEN_END;)
        last = next.kind == TOKEN_WORD && jg_word_number(next.text) >= 0 ? jg_word_number(next.text)
                                                                         : last;
    if (last >= 0)
        jg_note(stack->out, MESSAGE(NOTE_LENGTH, frame->line, last));
}

/* The (2, 3) of .reshape(2, 3) belongs to the list before it. */
static void reshape(frame_stack *stack, const sheet *sides) {
    const cell *side = cells_of(sides, 0);
    for (int depth = stack->depth; depth >= 0; depth--) {
        sheet *list = &stack->frames[depth]->lists;
        int64_t count = list->cell_count, rows = side[0].value, cols = side[1].value;
        if (list->row_count != 1)
            continue;
        /* NumPy works out a side that is given as -1. */
        list->stated = written_shape(rows == BLANK_SIGN && cols ? count / cols : rows,
                                     cols == BLANK_SIGN && rows ? count / rows : cols);
        return;
    }
}

/* A frame with no lists in it. */
static void close_leaf(frame_stack *stack, bracket_frame *frame) {
    sheet *cells = &stack->scanned;
    span text = text_of(frame);
    bool is_aside = frame->is_call || !stack->depth;
    if (frame->tiles + frame->others == 1 && is_aside && frame->tiles && !frame->flaw.id) {
        uint32_t value = jg_word_value(jg_trim(text)); /* np.int64(3) is a tile */
        jg_add_text(stack, jg_trim(text), &value);
        return;
    }
    if (!frame->tiles && !frame->flaw.id && (is_aside || !frame->others))
        return;
    if (is_aside && frame->others >= frame->tiles && !jg_holds_tiles(text))
        return;
    jg_scan(cells, text, text.start, frame->line);
    jg_scan_groups(cells, text, frame->line, stack->depth > 0);
    jg_undo_stray_mark(cells, text, 0);
    if (!is_filled(cells))
        return;
    if (frame->tiles == 1 && !frame->others && cells->cell_count == 2 && !cells->overflow)
        jg_sheet_join_digits(cells);
    if (frame->is_reshape && cells->cell_count == 2) {
        reshape(stack, cells);
        return;
    }
    if (cells->row_count == 1 && frame->wrap > 0 && frame->line_tiles % frame->wrap == 0 &&
        cells->cell_count > frame->wrap && frame->line_tiles <= frame->wrap)
        row_at(cells, 0)->wrapped_at = frame->wrap;
    mark_flaw(cells, &frame->flaw);
    hand_over(stack, stack->depth, cells);
}

void jg_close_frame(frame_stack *stack) {
    bracket_frame *frame = innermost(stack);
    if (frame->is_record)
        close_record(stack, frame);
    stack->depth--;
    innermost(stack)->record.has_value = true;
    innermost(stack)->gave_board |= frame->gave_board;
    if (frame->is_record || frame->is_ignored)
        return;
    if (!is_filled(&frame->lists) && !frame->gave_board) {
        close_leaf(stack, frame);
        return;
    }
    if (!frame->flaw.id && has_strays(frame))
        frame->flaw = stray_text(frame);
    else if (!frame->flaw.id)
        note_extra(stack, frame, 0);
    mark_flaw(&frame->lists, &frame->flaw);
    if (is_filled(&frame->lists))
        hand_over(stack, stack->depth, &frame->lists);
    else if (frame->flaw.id && !stack->just_failed)
        put_fault(stack, frame->flaw);
}

void jg_end_statement(frame_stack *stack) {
    bracket_frame *frame = innermost(stack);
    sheet *lists = &frame->lists;
    if (has_strays(frame) || (frame->tiles - (stack->index >= 0) > 1 && !is_filled(lists))) {
        frame->flaw = stray_text(frame);
        mark_flaw(lists, &frame->flaw);
        if (!is_filled(lists))
            put_fault(stack, frame->flaw);
    }
    if (lists->row_count == 1 && lists->cell_count == shape_cells(stack->declared))
        lists->stated = stack->declared;
    /* A list on a line of its own may be a row of a grid, and so may the pieces of a broken or
     * unfinished matrix. */
    bool may_be_row = lists->row_count == 1 && !stack->is_transposed && !frame->tiles &&
                      !frame->gave_board && !lists->stated.rows && !row_at(lists, 0)->wrapped_at;
    if (!lists->overflow &&
        (has_broken_brackets(lists) || (lists->row_count > 1 && stack->ends_in_comma)))
        for (int i = 0; i < lists->row_count; i++)
            jg_grid_add(stack->rows, lists, i, stack->out);
    else if (!lists->overflow && may_be_row)
        jg_grid_offer(stack->rows, lists, stack->out);
    else
        jg_flush_lists(stack);
    if (stack->is_transposed && stack->gave_whole_board) /* on an earlier line than the .T */
        put_fault(stack, MESSAGE(FAULT_TRANSPOSED, frame->line, 0));
    if (!frame->flaw.id)
        note_extra(stack, frame, stack->index >= 0);
}
