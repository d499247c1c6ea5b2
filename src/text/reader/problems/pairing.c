#include "text/reader/problems/pairing.h"

#include "board/custom/classes.h"

#include <stdio.h>

/* ---- Answers: the items that take a place in a batch ---- */

/* A start or a goal may go along with a fault, for callers that can still use it. */
static void answer(jg_reader *self, message fault, verdict start, verdict goal) {
    jg_item item = {JG_ITEM_BOARD,
                    JG_OK,
                    start.line,
                    start.id,
                    start.board,
                    goal.board,
                    .label = start.label ? start.label : goal.label};
    if (fault.id)
        item = (jg_item){JG_ITEM_INVALID, JG_ERROR_INPUT, fault.line,         -1,
                         start.board,     goal.board,     .label = item.label};
    jg_enqueue(&self->queue, item, span_size(start.only) ? start.only : goal.only, start.played,
               fault);
    self->pairing.had_item = true;
    self->pairing.count.is_spoiled |= fault.id != NO_MESSAGE;
    self->pairing.count.found++;
}

/* NULL if the start's tiles have no such order. */
static const jg_board *make_named_goal(jg_reader *self, const jg_board *start, jg_goal name) {
    self->pairing.named_goal.size = 0;
    if (!append_to(self, &self->pairing.named_goal, start, board_size(start)))
        return NULL;
    jg_code code = jg_fill_goal_for(self->pairing.named_goal.data, start, name, NULL);
    self->in.out_of_memory |= code == JG_ERROR_MEMORY;
    return code ? NULL : self->pairing.named_goal.data;
}

static message fault_of_pair(const verdict *start, const verdict *goal) {
    const jg_board *first = start->board, *second = goal->board;
    if (!first || has_free_cells(first))
        return first ? MESSAGE(FAULT_FREE_IN_START, start->line, 0) : start->said;
    if (!second)
        return goal->said.id ? goal->said : MESSAGE(FAULT_EMPTY_GOAL, goal->line, 0);
    if (!same_shape(shape_of(first), shape_of(second)))
        return MESSAGE(FAULT_SHAPES_DIFFER, goal->line, first->rows, first->cols, second->rows,
                       second->cols);
    if (!first->is_custom && !second->is_custom && first->blank_number != second->blank_number)
        return MESSAGE(FAULT_BLANKS_DIFFER, goal->line, 0);
    bool parts_differ =
        span_size(start->only) && span_size(goal->only) && !span_equals(start->only, goal->only);
    bool labels_differ = start->label && goal->label && start->label != goal->label;
    return MESSAGE(parts_differ || labels_differ ? FAULT_UNMATCHED_GOAL : NO_MESSAGE, goal->line,
                   0);
}

static void answer_pair(jg_reader *self, const verdict *start, verdict goal) {
    if (start->board && goal.is_goal_name)
        goal.board = make_named_goal(self, start->board, goal.goal_name);
    message fault = fault_of_pair(start, &goal);
    answer(self, fault, fault.id ? NO_BOARD : *start, fault.id ? NO_BOARD : goal);
}

/* Answers the held half by itself. If it is a goal, that is the fault `if_goal`. */
static void release(jg_reader *self, message_id if_goal) {
    pairing_state *state = &self->pairing;
    const verdict *lone = &state->held;
    bool is_due = state->is_holding && !state->goal_is_shared;
    bool is_start = state->held.is == START;
    state->is_holding = state->goal_is_shared = false;
    if (!is_due)
        return;
    message fault = MESSAGE(NO_MESSAGE, lone->line, 0);
    if (!lone->board && lone->said.id)
        fault = lone->said;
    else if (state->held.is == GOAL || !lone->board || has_free_cells(lone->board))
        fault.id = state->held.is == GOAL ? if_goal : FAULT_FREE_IN_START;
    else if (state->unread_goal && !self->goal_is_given)
        fault = MESSAGE(FAULT_EMPTY_GOAL, state->unread_goal, 0);
    else if (self->pairs)
        fault.id = FAULT_NO_GOAL;
    else if (needs_roles(self) && is_start && (state->had_goal_first || state->lone_boards))
        fault.id = state->had_goal_first ? FAULT_GOAL_NOT_SHARED : FAULT_SECOND_BOARD;
    bool is_goal = fault.id == if_goal || (fault.id == FAULT_FREE_IN_START && !is_start);
    answer(self, fault, !fault.id || fault.id == FAULT_NO_GOAL ? *lone : NO_BOARD,
           is_goal ? *lone : NO_BOARD);
    state->had_lone_start = state->held.is != UNNAMED && !fault.id;
    state->lone_boards += !is_start && !fault.id;
}

/* ---- Pairing ---- */

static void hold(jg_reader *self, verdict next) {
    release(self, FAULT_NO_START);
    keep_board(self, &self->pairing.held_board, &next);
    self->pairing.held = next;
    self->pairing.is_holding = true;
}

/* Whether a start that gets no goal would get this one anyway. */
static bool is_usual_goal(jg_reader *self, const verdict *goal) {
    const jg_board *board = goal->board;
    if (!board || board->is_custom)
        return goal->is_goal_name && goal->goal_name == JG_GOAL_LAST;
    return jg_board_equal(board, make_named_goal(self, board, JG_GOAL_LAST));
}

static void take_goal(jg_reader *self, verdict next) {
    pairing_state *state = &self->pairing;
    bool has_start = state->is_holding && state->held.is != GOAL;
    if (has_start && state->had_lone_start && needs_roles(self) && !is_usual_goal(self, &next)) {
        jg_retract(&self->queue, MESSAGE(FAULT_GOAL_NOT_SHARED, next.line, 0));
    } else if (has_start) {
        state->is_holding = state->had_unknown_name = false;
        state->had_named_start = true;
        answer_pair(self, &state->held, next);
    } else {
        hold(self, next);
        if (state->lone_boards && state->last_name == UNNAMED && !self->pairs)
            release(self, FAULT_GOAL_AFTER_BOARD);
    }
    state->unread_goal = 0;
    state->had_goal_first = state->had_lone_start = false;
}

/* A goal serves one named start, or all the boards after it that are not named so. `doubt` is the
 * fault, if any, for a board that may be a goal. */
static void take_start(jg_reader *self, verdict next, message doubt) {
    pairing_state *state = &self->pairing;
    bool is_start = next.is == START;
    bool has_goal = state->is_holding && state->held.is == GOAL;
    bool has_start = state->is_holding && !has_goal;
    if (has_goal && !(state->goal_is_shared && is_start)) {
        state->is_holding = state->goal_is_shared = !is_start && !self->pairs;
        state->had_goal_first = !is_usual_goal(self, &state->held);
        if (state->goal_is_shared && next.is == UNNAMED)
            jg_note(&self->queue, MESSAGE(NOTE_UNNAMED_START, next.line, 0));
        answer_pair(self, &next, state->held);
        return;
    }
    if (has_start && self->pairs && !is_start) {
        state->is_holding = false;
        answer_pair(self, &state->held, next);
        return;
    }
    if (is_start ? has_start && state->held.is != START : state->had_named_start)
        doubt = MESSAGE(FAULT_SECOND_BOARD, next.line, 0);
    if (doubt.id && needs_roles(self) && (next.board || !is_start)) {
        name_kind is = next.is;
        verdict own = next.board ? refusal(doubt) : next;
        next = has_start && !state->held.board ? state->held : own;
        next.is = is;
        state->is_holding = false; /* one error stands for both */
    }
    hold(self, next);
    state->had_unknown_name |= next.is == UNKNOWN_NAME;
    if (next.is == UNNAMED && !self->pairs)
        release(self, FAULT_NO_START);
}

void jg_name_next(jg_reader *self, board_name name) {
    board_name *waiting = &self->pairing.name;
    bool awaits_goal = waiting->is_used
                           ? waiting->is == GOAL && waiting->alternates && self->pairing.is_holding
                           : waiting->is == GOAL || (waiting->alternates && !name.line);
    if (name.is == START && awaits_goal)
        self->pairing.unread_goal = waiting->line;
    if (name.is >= START || waiting->is_used || waiting->is < START)
        *waiting = name;
}

static name_kind take_name(board_name *name) {
    name_kind is = name->is;
    if (name->then || !name->stays) {
        name->is = name->then;
        name->then = name->alternates ? is : UNNAMED;
    }
    name->is_used = true;
    return is;
}

/* What any board does, whatever its role. False if reading has stopped. */
static bool receive(jg_reader *self, const verdict *found) {
    if (self->titles.misleading.id)
        jg_retract(&self->queue, self->titles.misleading);
    if (self->size_line) { /* later flat lists of its length keep that shape */
        self->known.usual = self->known.stated;
        self->known.stated = UNKNOWN_SHAPE;
        self->size_line = 0;
    }
    if (found->board) {
        jg_note(&self->queue, found->said);
        if (found->said.id == NOTE_INDEX || found->said.id == NOTE_LENGTH)
            self->in.usual_extra = found->said.id;
        self->last = *found;
        self->last_shape = shape_of(found->board);
        self->titles.late_fault.id = NO_MESSAGE;
        item_count *count = &self->pairing.count;
        count->first_width = count->first_width ? count->first_width : found->board->cols;
    }
    return !self->queue.has_stopped;
}

/* The number above a lone grid may be a wrong size, or what is left of a row. */
static bool count_is_in_doubt(const jg_reader *self) {
    const item_count *count = &self->pairing.count;
    return count->line && count->value != 1 && count->value != count->first_width &&
           self->last.is_grid && !count->is_spoiled && count->found == 1;
}

void jg_put(jg_reader *self, verdict next) {
    pairing_state *state = &self->pairing;
    if (!receive(self, &next))
        return;
    bool heads_column = state->name.is_bare_word && !next.is_grid && !state->is_holding;
    next.is = take_name(&state->name);
    next.is = next.is == START && heads_column ? KNOWN_NAME : next.is;
    next.is = self->pairs && next.is < START ? UNNAMED : next.is;
    bool is_mentioned = state->goal_mention && state->goal_mention <= next.line;
    bool may_be_goal = is_mentioned && next.is < START && (state->had_item || state->is_holding);
    message doubt = MESSAGE(may_be_goal ? FAULT_MAYBE_GOAL : NO_MESSAGE, state->goal_mention, 0);
    state->goal_mention = is_mentioned ? 0 : state->goal_mention;

    jg_withhold(&self->queue, true);
    if (next.is == GOAL)
        take_goal(self, next);
    else
        take_start(self, next, doubt);
    /* A later line may yet name the goal of a start, change a variable, or state a shape. */
    bool may_change =
        state->is_holding != state->goal_is_shared || *self->titles.variables[0] || next.is_guess;
    jg_withhold(&self->queue, (next.is != UNNAMED && may_change) || count_is_in_doubt(self));
    state->had_named_start |= next.is == START;
    state->last_name = next.is;
}

void jg_put_problem(jg_reader *self, verdict start, verdict goal) {
    jg_end_pair(self);
    take_name(&self->pairing.name);
    if (goal.board)
        jg_note(&self->queue, goal.said);
    if (receive(self, &start))
        answer_pair(self, &start, goal);
}

void jg_end_pair(jg_reader *self) {
    pairing_state *state = &self->pairing;
    release(self, FAULT_NO_START);
    jg_withhold(&self->queue, false);
    state->had_lone_start = state->had_goal_first = state->had_named_start = false;
    state->lone_boards = 0;
}

/* ---- Counts, and the end ---- */

void jg_count(jg_reader *self, int64_t value, int64_t line) {
    item_count *last = &self->pairing.count;
    bool was_size = last->found <= 1 && last->value == last->first_width;
    if (last->line && last->found != last->value && !last->is_spoiled && !was_size &&
        !self->pairing.wrong_count.line)
        self->pairing.wrong_count = *last;
    *last = (item_count){value, line, .found = 0};
}

void jg_finish(jg_reader *self) {
    pairing_state *state = &self->pairing;
    int64_t last_line = state->held.line;
    if (!state->name.is_bare_word || state->is_holding) /* a goal's board can no longer come */
        jg_name_next(self, (board_name){START, .line = 0});
    release(self, FAULT_NO_START);
    bool is_in_doubt = count_is_in_doubt(self);
    item_count last = state->count, *wrong = &state->wrong_count;
    jg_count(self, 0, 0);
    message count_fault = MESSAGE(FAULT_WRONG_COUNT, wrong->line, wrong->value, wrong->found);
    snprintf(count_fault.text, sizeof count_fault.text, "%s", self->pairs ? "pair" : "board");

    /* These bear on the withheld answers. Just two named boards are likely a start and a goal. */
    message fault = is_in_doubt ? count_fault : self->titles.late_fault;
    if (needs_roles(self) && state->lone_boards == 2 && state->had_unknown_name && state->last_name)
        fault = MESSAGE(FAULT_SECOND_BOARD, last_line, 0);
    else if (state->unread_goal && !self->goal_is_given && self->last.board && !last.is_spoiled)
        fault = MESSAGE(FAULT_EMPTY_GOAL, state->unread_goal, 0);
    if (fault.id)
        jg_retract(&self->queue, fault);
    else if (self->size_line)
        fault = MESSAGE(FAULT_MISSING_ROWS, self->size_line, self->known.stated.rows,
                        self->known.stated.cols, 0);
    else if (!state->had_item)
        fault = last.line ? MESSAGE(FAULT_NOTHING_FOLLOWS, last.line, last.value)
                          : MESSAGE(FAULT_NO_BOARD, 1, 0);
    else if (wrong->line && (wrong->found || !last.is_spoiled))
        fault = count_fault;
    jg_stop_reading(&self->queue, fault);
}
