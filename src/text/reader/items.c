#include "text/reader/items.h"

#include <stdio.h>
#include <string.h>

static entry *entry_at(const items *out, int index) {
    return (entry *)out->queue.data + index;
}

/* NULL once the input has been stopped, or memory has run out. */
static entry *enqueue(items *out, jg_item_kind kind, int64_t line) {
    if (out->taken == out->queued)
        out->taken = out->queued = 0;
    if (!out->stopped && out->queued == out->allocated) {
        if (buffer_reserve(&out->queue, (size_t)(out->allocated + 1) * sizeof(entry),
                           &out->referee.out_of_memory))
            *entry_at(out, out->allocated++) = (entry){0};
    }
    if (out->stopped || out->referee.out_of_memory)
        return NULL;
    entry *added = entry_at(out, out->queued++);
    added->kind = kind;
    added->line = line;
    added->id = -1;
    added->has_start = added->has_goal = false;
    return added;
}

static entry *say(items *out, jg_item_kind kind, message said) {
    entry *added = enqueue(out, kind, said.line);
    if (added)
        added->said = said;
    return added;
}

_Static_assert(LAST_NOTE < 64, "notes_said has a bit for each note");

void jg_note(items *out, message note) {
    if (!(out->notes_said >> note.id & 1))
        say(out, JG_ITEM_NOTE, note);
    out->notes_said |= UINT64_C(1) << note.id;
}

/* The fault waits in `held`, where it needs no memory, until the queue is empty. */
void jg_stop_reading(items *out, message fault) {
    if (!out->stopped)
        out->held.said = fault;
    out->stopped = true;
    out->holding = false;
}

static bool copy_board(items *out, buffer *store, const jg_board *board) {
    size_t size = board_size(board);
    void *copy = buffer_reserve(store, size, &out->referee.out_of_memory);
    if (copy)
        memcpy(copy, board, size);
    return copy != NULL;
}

static void swap(buffer *a, buffer *b) {
    buffer was_a = *a;
    *a = *b;
    *b = was_a;
}

/* ---- Answers: the items that take a place in a batch ---- */

static entry *answer_invalid(items *out, message fault) {
    out->any_item = out->count.spoiled = true;
    out->count.found++;
    return say(out, JG_ITEM_INVALID, fault);
}

static entry *answer(items *out, int64_t line, int64_t id) {
    entry *added = enqueue(out, JG_ITEM_BOARD, line);
    out->any_item = true;
    out->count.found++;
    if (added)
        added->id = id;
    return added;
}

static bool has_free_cell(const jg_board *board) {
    for (int i = 0; board->is_custom && i < board_cells(board); i++)
        if (board->tiles[i] == JG_CELL_FREE)
            return true;
    return false;
}

static void hold(items *out, const verdict *half, role is) {
    out->holding = true;
    out->goal_is_shared = false;
    out->held_role = is;
    out->held.line = half->line;
    out->held.id = half->id;
    out->held.has_start = half->board && copy_board(out, &out->held.start, half->board);
    if (!half->board)
        out->held.said = half->said;
}

/* Answers the held half by itself. Its board goes along, for callers that can still use it. */
static void release(items *out, message_id if_goal) {
    entry *held = &out->held, *added;
    bool is_due = out->holding && !out->goal_is_shared;
    out->holding = false;
    if (!is_due)
        return;
    bool is_goal = out->held_role == GOAL;
    out->had_lone_start |= out->held_role == START && !out->pairs;
    if (out->held_role == START && !out->pairs && out->had_named_goal)
        jg_note(out, MESSAGE(NOTE_GOAL_NOT_SHARED, held->line, 0));
    /* A start must not be solved to the usual goal when the text names another. */
    if (held->has_start && out->held_role == START && out->unread_goal) {
        held->has_start = false;
        held->said = MESSAGE(FAULT_EMPTY_GOAL, out->unread_goal, 0);
    }
    if (held->has_start && !is_goal && has_free_cell(held->start.data)) {
        /* Unless it is named as a start, it goes along as a goal. */
        if_goal = FAULT_FREE_IN_START;
        held->said = MESSAGE(FAULT_FREE_IN_START, held->line, 0);
        is_goal = held->has_start = out->held_role != START;
    }
    if (!held->has_start)
        added = answer_invalid(out, held->said);
    else if (is_goal || out->pairs)
        added = answer_invalid(out, MESSAGE(is_goal ? if_goal : FAULT_NO_GOAL, held->line, 0));
    else
        added = answer(out, held->line, held->id);
    if (added && held->has_start) {
        swap(is_goal ? &added->goal : &added->start, &held->start);
        *(is_goal ? &added->has_goal : &added->has_start) = true;
    }
}

static void pair_with_held(items *out, const verdict *other) {
    entry *held = &out->held;
    bool holds_goal = out->held_role == GOAL;
    if (!held->has_start || !other->board) {
        answer_invalid(out, held->has_start ? other->said : held->said);
        return;
    }
    const jg_board *start = holds_goal ? other->board : held->start.data;
    const jg_board *goal = holds_goal ? held->start.data : other->board;
    if (has_free_cell(start)) {
        answer_invalid(out, MESSAGE(FAULT_FREE_IN_START, holds_goal ? other->line : held->line, 0));
        return;
    }
    if (start->rows != goal->rows || start->cols != goal->cols) {
        answer_invalid(out, MESSAGE(FAULT_SHAPES_DIFFER, other->line, start->rows, start->cols,
                                    goal->rows, goal->cols));
        return;
    }
    entry *added =
        answer(out, holds_goal ? other->line : held->line, holds_goal ? other->id : held->id);
    if (!added)
        return;
    added->has_start = added->has_goal = true;
    copy_board(out, &added->start, start);
    copy_board(out, &added->goal, goal);
}

static bool holds_start(const items *out) {
    return out->holding && out->held_role == START;
}

static void put_as(items *out, const verdict *next, role is) {
    bool completes_pair = out->held_role != GOAL ? is == GOAL || (out->pairs && !is)
                          : out->goal_is_shared  ? !is
                                                 : is != GOAL;
    bool after_unnamed_board = out->after_unnamed_board;
    out->after_unnamed_board = false;
    if (is == GOAL) {
        out->unread_goal = 0;
        out->had_named_goal = true;
        if (out->had_lone_start)
            jg_note(out, MESSAGE(NOTE_GOAL_NOT_SHARED, next->line, 0));
    }
    if (out->holding && completes_pair) {
        out->holding = out->goal_is_shared = !is && !out->pairs;
        if (out->goal_is_shared)
            jg_note(out, MESSAGE(NOTE_UNNAMED_START, next->line, 0));
        pair_with_held(out, next);
        return;
    }
    if (holds_start(out) && !is && next->board)
        jg_note(out, MESSAGE(NOTE_UNNAMED_GOAL, next->line, 0));
    release(out, FAULT_NO_START);
    hold(out, next, is);
    if (!out->pairs && (!is || (is == GOAL && after_unnamed_board)))
        release(out, FAULT_GOAL_AFTER_BOARD);
    out->after_unnamed_board = !out->pairs && !is;
}

/* Calling a board a start changes no answer. Calling it a goal does, so that needs a start that
 * lacks one, and gets a note either way. */
static role take_mention(items *out, int64_t line) {
    mention *found = &out->mentions[line < out->mentions[0].first_line];
    if (!found->is || line < found->first_line || line > found->last_line)
        return UNNAMED;
    role is = found->is;
    found->is = UNNAMED;
    if (out->pairs || out->names.first)
        return UNNAMED;
    if (is == GOAL)
        jg_note(out, MESSAGE(holds_start(out) ? NOTE_MENTIONED_GOAL : NOTE_MAYBE_GOAL,
                             found->first_line, 0));
    return is == START || holds_start(out) ? is : UNNAMED;
}

static role take_name(items *out, int64_t line) {
    role mentioned = take_mention(out, line);
    role is = out->names.first;
    if (is && (out->names.second || !out->name_stays))
        out->names = (roles){out->names.second, out->name_repeats ? is : UNNAMED};
    out->name_used = true;
    return is ? is : mentioned;
}

void jg_put(items *out, const verdict *next) {
    const jg_board *board = next->board;
    shape size = out->size;
    /* Many people write a size as width x height. */
    bool may_be_misshapen = next->is_flat && size.rows != size.cols && !out->announced.rows;
    if (board && out->announced.rows && (!size.rows || same_shape(size, shape_of(board))))
        size = out->announced;
    out->announced = UNKNOWN_SHAPE;
    if (out->stopped)
        return;
    if (board && size.rows && !same_shape(size, shape_of(board))) {
        verdict wrong = refusal(
            MESSAGE(FAULT_WRONG_SIZE, next->line, board->rows, board->cols, size.rows, size.cols));
        put_as(out, &wrong, take_name(out, next->line));
    } else {
        if (board && next->said.id)
            jg_note(out, next->said);
        if (board && may_be_misshapen)
            jg_note(out, MESSAGE(NOTE_FLAT_SHAPE, next->line, size.rows, size.cols));
        if (next->extra)
            out->referee.usual_extra = next->extra;
        if (board && !out->count.first_width)
            out->count.first_width = board->cols;
        put_as(out, next, take_name(out, next->line));
    }
}

/* ---- Names ---- */

static void check_named_goal(items *out) {
    if (out->names.first == GOAL && !out->name_used)
        out->unread_goal = out->named_at;
}

void jg_name_next(items *out, roles names, int64_t line) {
    if (names.first == START)
        check_named_goal(out);
    if (names.first || out->name_used) {
        out->names = names;
        out->named_at = line;
        out->name_used = out->name_repeats = false;
    }
}

void jg_mention(items *out, span text, int64_t line, bool is_above) {
    enum {
        REACH = 3 /* past a declaration, an opening bracket or a rule */
    };
    role is = jg_role_mentioned(text);
    if (is) {
        out->mentions[1] = out->mentions[0];
        out->mentions[0] = (mention){is, line, is_above ? line + REACH : line};
    }
}

void jg_end_pair(items *out) {
    if (out->held_role)
        release(out, FAULT_NO_START);
}

void jg_begin_pair(items *out, int64_t line) {
    release(out, FAULT_NO_START);
    jg_name_next(out, (roles){START, GOAL}, line);
    out->name_stays = false;
}

/* ---- Counts ---- */

static void check_count(items *out) {
    const item_count *count = &out->count;
    if (count->line && count->found != count->value && !count->spoiled && !count_was_size(count) &&
        !out->wrong_count.line)
        out->wrong_count = *count;
}

void jg_count(items *out, int64_t value, int64_t line) {
    check_count(out);
    out->count = (item_count){.value = value, .line = line};
}

void jg_finish(items *out) {
    check_named_goal(out);
    release(out, FAULT_NO_START);
    check_count(out);
    message fault = MESSAGE(NO_MESSAGE, 0, 0);
    if (out->announced.rows) {
        fault = MESSAGE(FAULT_MISSING_ROWS, out->announced_at, out->announced.rows,
                        out->announced.cols, 0);
    } else if (!out->any_item) {
        fault = out->count.line ? MESSAGE(FAULT_NOTHING_FOLLOWS, out->count.line, out->count.value)
                                : MESSAGE(FAULT_NO_BOARD, 1, 0);
    } else if (out->wrong_count.line && (out->wrong_count.found || !out->count.spoiled)) {
        fault = MESSAGE(FAULT_WRONG_COUNT, out->wrong_count.line, out->wrong_count.value,
                        out->wrong_count.found);
        snprintf(fault.text, sizeof fault.text, "%s", out->pairs ? "pair" : "board");
    }
    jg_stop_reading(out, fault);
}

const jg_item *jg_take_item(items *out) {
    if (out->referee.out_of_memory) {
        /* What was queued since may rest on a trial that failed for no other reason. */
        out->referee.out_of_memory = out->stopped = false;
        out->taken = out->queued;
        jg_stop_reading(out, MESSAGE(FAULT_NO_MEMORY, 1, 0));
    }
    entry *next = out->taken < out->queued ? entry_at(out, out->taken++) : NULL;
    jg_item *item = &out->item;
    if (!next) {
        message *fault = &out->held.said;
        *item = (jg_item){
            .kind = fault->id ? JG_ITEM_ERROR : JG_ITEM_END, .line = fault->line, .id = -1};
        if (fault->id) {
            item->code = fault->id == FAULT_NO_MEMORY ? JG_ERROR_MEMORY : JG_ERROR_INPUT;
            jg_word_message(fault, &out->words, item);
        }
        fault->id = NO_MESSAGE;
        return item;
    }
    *item = (jg_item){.kind = next->kind,
                      .code = next->kind == JG_ITEM_INVALID ? JG_ERROR_INPUT : JG_OK,
                      .line = next->line,
                      .id = next->id,
                      .board = next->has_start ? next->start.data : NULL,
                      .goal = next->has_goal ? next->goal.data : NULL};
    if (next->kind != JG_ITEM_BOARD)
        jg_word_message(&next->said, &out->words, item);
    return item;
}

void jg_items_free(items *out) {
    for (int i = 0; i < out->allocated; i++) {
        buffer_free(&entry_at(out, i)->start);
        buffer_free(&entry_at(out, i)->goal);
    }
    buffer_free(&out->queue);
    buffer_free(&out->held.start);
    buffer_free(&out->referee.values);
    buffer_free(&out->referee.board);
}
