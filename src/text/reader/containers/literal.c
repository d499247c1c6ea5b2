#include "text/reader/containers/values.h"

#include "text/reader/meaning/plain.h"
#include "text/reader/problems/pairing.h"

/* Receives boards that are looked at rather than passed on, such as a record's goal. */
typedef struct {
    verdict first;
    int count;
} capture;

/* What the containers around a value say about it. */
typedef struct {
    facts known;
    member goal;
    stated_moves played;
    bool is_optional; /* it is under an unknown key, so a record need not have a board */
    int64_t id;
    int depth;
    size_t members; /* on the reader's stack */
    capture *into;  /* or NULL */
} scope;

/* Reading recurses as deep as brackets nest, so functions with large locals are NEVER_INLINE. */
static void read_value(jg_reader *self, scope *at, span text);

static bool is_done(const jg_reader *self, const scope *at) {
    return self->queue.has_stopped || self->in.out_of_memory || (at->into && at->into->count > 1);
}

/* Whether a place is in the statement's text, before that offset. */
static bool is_before(const jg_reader *self, const char *place, size_t offset) {
    return (uintptr_t)place - (uintptr_t)self->source.text.data < offset;
}

static void read_member(jg_reader *self, scope *at, const member *given);

/* Looks at a member's first boards. A flat list takes the shape of `like`, if that is a board. */
static NEVER_INLINE capture look_at(jg_reader *self, const scope *at, const member *given,
                                    const jg_board *like) {
    capture seen = {.first = refusal(MESSAGE(FAULT_EMPTY_FIELD, 0, 0))};
    scope inner = {at->known, .id = -1, .depth = at->depth, .members = at->members, .into = &seen};
    inner.known.usual = like ? shape_of(like) : at->known.usual;
    inner.known.blank_may_be_place &= !like;
    read_member(self, &inner, given);
    return seen;
}

/* The goal that the records around a start give it. */
static verdict goal_for(jg_reader *self, const scope *at, const verdict *start) {
    span text = unquoted(at->goal.text);
    if (jg_goal_named(at->goal.text) >= 0)
        return goal_by_name(jg_goal_named(at->goal.text), start->line);
    capture seen = look_at(self, at, &at->goal, start->board);
    if (!seen.first.board && !at->goal.cells && has_only(text, LOWER_CASE "_- "))
        return refusal(quoting(FAULT_UNKNOWN_GOAL, start->line, text));
    return seen.count == 1 ? seen.first : refusal(MESSAGE(FAULT_UNMATCHED_GOAL, start->line, 0));
}

/* `place` is where its text begins. */
static NEVER_INLINE void emit(jg_reader *self, const scope *at, verdict found, const char *place) {
    if (!found.line)
        found.line = found.said.line = jg_line_at(&self->source, place);
    found.id = at->id >= 0 ? at->id : found.id;
    found.played = at->played;
    self->emitted++;
    if (at->into && !at->into->count++) {
        at->into->first = found;
        keep_board(self, &self->captured, &at->into->first);
    } else if (at->into || is_before(self, place, self->source.read_before)) {
        return;
    } else if (at->goal.key ||
               (!found.board && self->table.stage == IN_TABLE && self->table.has_goal)) {
        keep_board(self, &self->start, &found);
        jg_put_problem(self, found, found.board ? goal_for(self, at, &found) : NO_BOARD);
    } else {
        jg_put(self, found);
    }
}

/* A fault around a list that is read in parts bears on all of them, and so ends the input. */
static NEVER_INLINE void refuse_with(jg_reader *self, const scope *at, const message *fault,
                                     const char *place) {
    verdict found = refusal(*fault);
    found.line = found.said.line = jg_line_at(&self->source, place);
    if (!at->into && is_before(self, place, self->source.long_list))
        jg_retract(&self->queue, found.said);
    else
        emit(self, at, found, place);
}

static NEVER_INLINE void refuse(jg_reader *self, const scope *at, message_id id, span text) {
    message fault = quoting(id, 0, text);
    fault.numbers[0] = MOST_NESTING; /* for the one that has a number */
    refuse_with(self, at, &fault, text.start);
}

/* ---- Lists ---- */

const char *jg_after_game_id(span text, const spelling *style, shape *size) {
    span width = {text.start, skip_all(text, DIGITS)};
    if (text.end - width.end < 7)
        return NULL;
    span height = {width.end + 1, skip_all((span){width.end + 1, text.end - 5}, DIGITS)};
    span cells = {height.end + 1, text.end};
    *size = written_shape(jg_word_number(height), jg_word_number(width));
    bool is_fifteen = *width.end == 'x' && *height.end == ':' &&
                      (is_digit(*cells.start) || (style->is_custom && *cells.start != ' '));
    bool is_devquiz = style->is_custom && *width.end == ',' && *height.end == ',' &&
                      has_any_of(cells, "0") && !has_any_of(cells, " ,/\"");
    return size->rows && (is_fifteen || is_devquiz) ? cells.start : NULL;
}

static verdict interpret_text(jg_reader *self, const scope *at, span text, scan_mode mode) {
    facts known = at->known;
    shape size;
    const char *after_id = jg_after_game_id(text, &known.style, &size);
    if (after_id && !jg_check_stated_shape(size, false, &(facts){.stated = known.stated}, 0).id) {
        known.stated = size;
        text.start = after_id;
    }
    int64_t line = jg_line_at(&self->source, text.start);
    return jg_interpret(&self->in, jg_scan(emptied(&self->cells), text, line, mode, &known.style),
                        &known, IN_FIELD);
}

static item_cursor list_items(span items) {
    items = jg_trim(items);
    bool has_commas =
        jg_find(items, ",") < items.end || (span_size(items) && is_letter(*items.start));
    return items_of(items, (char)(has_commas ? ',' : jg_find(items, ";") < items.end ? ';' : ' '));
}

message jg_scan_lists(jg_reader *self, span items, const spelling *style) {
    message fault = NO_FAULT;
    row_store *rows = emptied(&self->cells);
    for (item_cursor each = list_items(items);
         (rows->count || each.index < 1) && jg_next_item(&each) && !rows->is_full;) {
        span cells = jg_plain_list(&self->words, each.item);
        int before = rows->count;
        int64_t line = jg_line_at(&self->source, each.item.start);
        if (cells.start)
            jg_scan(rows, cells, line, AS_LIST, style);
        if (rows->count != before + 1 && !fault.id && (span_size(each.item) || !each.is_done))
            fault = quoting(cells.start ? FAULT_NOT_A_TILE : FAULT_OUTSIDE_ROWS, line, each.item);
    }
    return fault;
}

/* Takes each item as a row. The verdict has no cells if the first items are no plain lists. */
static verdict interpret_rows(jg_reader *self, const scope *at, span items) {
    message fault = jg_scan_lists(self, items, &at->known.style);
    if (self->cells.count < (fault.id == FAULT_OUTSIDE_ROWS ? 1 : 2))
        return NO_BOARD;
    verdict made = jg_interpret(&self->in, all_rows(&self->cells), &at->known, IN_LIST);
    made.cells = made.cells ? made.cells : 1; /* even a fault must show that there were rows */
    made.board = fault.id ? NULL : made.board;
    made.said = fault.id ? fault : made.said;
    return made;
}

/* Whether most of a list's first items are boards by themselves, or nearly. */
static bool lists_boards(jg_reader *self, const scope *at, span items) {
    int lead = 0;
    for (item_cursor each = list_items(items); jg_next_item(&each) && each.index < 4;) {
        span cells = jg_plain_list(&self->words, each.item);
        verdict one = interpret_text(self, at, cells.start ? cells : unquoted(each.item),
                                     cells.start ? AS_LIST : AS_TEXT);
        bool is_board = at->known.style.is_custom
                            ? one.board && (has_any_of(each.item, "/") ||
                                            one.cells == shape_cells(expected_shape(&at->known)))
                            : one.is_near && (one.has_written_blank || one.board);
        lead += !span_size(each.item)        ? 0
                : !is_board                  ? -1
                : has_any_of(each.item, "?") ? 0
                : one.cells > 4              ? 2
                                             : 1;
    }
    return lead > 0;
}

/* Reads a list as one board, of cells or of rows. False if its items are whole boards instead. */
static NEVER_INLINE bool read_as_one(jg_reader *self, scope *at, span items) {
    if (self->source.long_list &&
        items.start == (char *)self->source.text.data + self->source.long_list)
        return false;
    bool has_lists = jg_has_list(items);
    verdict made =
        has_lists ? interpret_rows(self, at, items) : interpret_text(self, at, items, AS_LIST);
    item_cursor each = list_items(items);
    if (has_lists && !made.cells && jg_next_item(&each)) {
        if (jg_has_list(each.item) || jg_survey(each.item, &at->known.style).has_board)
            return false;
        made = refusal(quoting(FAULT_OUTSIDE_ROWS, 0, each.item));
    } else if (!made.board && (!made.is_near || at->known.style.is_custom) &&
               lists_boards(self, at, items))
        return false;
    emit(self, at, made, items.start);
    return true;
}

static void read_list(jg_reader *self, scope *at, span items) {
    if (read_as_one(self, at, items))
        return;
    for (item_cursor each = list_items(items); !is_done(self, at) && jg_next_item(&each);)
        if (span_size(each.item))
            read_value(self, at, each.item);
}

/* ---- Records ---- */

/* Whether a value holds another board like the start, though perhaps with a slip in it. */
static bool is_second_board(const capture *seen, const verdict *start) {
    const jg_board *board = seen->first.board, *first = start->board;
    if (seen->first.cells != start->cells || !board)
        return seen->first.cells == start->cells && seen->first.is_near &&
               seen->first.has_written_blank;
    char room[CELL_TEXT_SIZE];
    int strangers = 0; /* any list is a custom board, so it must have the start's tiles */
    for (int i = 0; first->is_custom && i < board_cells(board); i++) {
        int tile = jg_cell_value(first, jg_cell_text(board, board->tiles[i], room));
        strangers += tile != JG_CELL_FREE && !count_cells_with(first, tile);
    }
    return strangers < 2 && (seen->count > 1 || !jg_board_equal(board, first));
}

/* A record with no goal must have no second board, unless that turns out to be the goal. */
static NEVER_INLINE message find_second_board(jg_reader *self, scope *at, record of,
                                              bool has_own_goal) {
    capture start = {.count = 0};
    bool has_second = false;
    for (size_t i = of.first; i < of.end; i++) {
        member other = *member_at(self, i);
        bool cannot_be_board = !other.cells && !other.is_argument &&
                               (span_size(other.text) < 4 ||
                                (!at->known.style.is_custom && !has_any_of(other.text, "12")));
        bool is_settled = has_own_goal || (at->goal.key && other.key != KEY_MAYBE_GOAL);
        if (cannot_be_board || other.is_start || other.is_merged || other.key == KEY_ID ||
            (is_fact(other.key) && other.key != KEY_LAYOUT) || (is_settled && !other.is_argument))
            continue;
        for (size_t each = of.first; !start.count && each < of.end; each++) {
            member candidate = *member_at(self, each);
            start = candidate.is_start ? look_at(self, at, &candidate, NULL) : start;
            keep_board(self, &self->start, &start.first);
        }
        if (!start.first.board)
            return NO_FAULT;
        capture seen = look_at(self, at, &other, start.first.board);
        bool is_board = is_second_board(&seen, &start.first);
        if (is_board ? other.key == KEY_LAYOUT || is_settled : other.is_argument)
            return other.key == KEY_LAYOUT ? quoting(FAULT_POSITIONS, 0, other.name)
                                           : quoting(FAULT_UNREAD_FORM, 0, other.text);
        if (is_board && (other.key == KEY_MAYBE_GOAL || self->pairs))
            at->goal = (member){KEY_GOAL, other.name, other.text, .cells = other.cells};
        has_second |= is_board;
    }
    return MESSAGE(
        has_second && !at->goal.key && needs_roles(self) ? FAULT_SECOND_BOARD : NO_MESSAGE, 0, 0);
}

/* Only the record's own count: those in an object beside its board may be a reference answer. A
 * list of tiles to slide is no second board. */
static void take_moves(const jg_reader *self, scope *at, record of) {
    for (size_t i = of.first; i < of.end; i++) {
        member *each = member_at(self, i);
        span name = unquoted(each->name);
        span *field = each->key                      ? NULL
                      : jg_span_is(name, "moves")    ? &at->played.moves
                      : jg_span_is(name, "notation") ? &at->played.notation
                                                     : NULL;
        if (field && !each->is_inner)
            *field = jg_span_is(each->text, "null none nan") ? (span){0} : unquoted(each->text);
        each->is_merged |= field != NULL;
    }
}

/* Brings the scope up to date with what the record says. False if that is all there is to do. */
static NEVER_INLINE bool enter_record(jg_reader *self, scope *at, record of) {
    record_summary found;
    if (self->wants_moves)
        take_moves(self, at, of);
    message fault = jg_sort_members(self, of, &at->known, &found);
    size_t given_out = self->source.read_before;
    at->members = of.end;
    at->id = found.id >= 0 ? found.id : at->id;
    if (!fault.id && is_before(self, of.text.start, given_out) && found.last_statement.start &&
        !is_before(self, found.last_statement.start, given_out))
        fault = quoting(FAULT_LATE_SETTING, 0, found.last_statement);
    if (!fault.id && !found.starts && found.goal.key && !at->into && !at->is_optional) {
        jg_name_next(self, (board_name){GOAL, .line = jg_line_at(&self->source, of.text.start)});
        at->goal.key = KEY_OTHER;
        read_member(self, at, &found.goal);
        return false;
    }
    at->goal = found.goal.key ? found.goal : at->goal;
    if (fault.id || (!at->into && (fault = find_second_board(self, at, of, found.goal.key)).id))
        refuse_with(self, at, &fault, of.text.start);
    return !fault.id;
}

static void read_record(jg_reader *self, scope *at, record of) {
    bool needs_board = !at->is_optional || jg_survey(of.text, &at->known.style).has_board;
    uint64_t emitted = self->emitted;
    if (!enter_record(self, at, of))
        return;
    for (size_t i = of.first; i < of.end && !is_done(self, at); i++) {
        at->is_optional = member_at(self, i)->key == KEY_OTHER;
        if (member_at(self, i)->is_start)
            read_member(self, at, member_at(self, i));
    }
    if (needs_board && emitted == self->emitted)
        refuse(self, at, FAULT_NO_BOARD_KEY, of.text);
}

/* ---- Values ---- */

/* Whether a call's arguments are the cells, the rows or the boards of a list. */
static bool lists_items(jg_reader *self, const scope *at, const expression *call) {
    span arguments = call->body, last = arguments;
    for (item_cursor each = items_of(arguments, ','); jg_next_item(&each);)
        last = each.index && span_size(each.item) ? each.item : last;
    if (jg_meaning_of_call(&self->words, call->name).kinds & WORD_LIST)
        return !jg_has_list(arguments) || (last.start != arguments.start && jg_has_list(last));
    verdict made = jg_has_list(arguments) ? interpret_rows(self, at, arguments)
                                          : interpret_text(self, at, arguments, AS_LIST);
    return made.board ||
           (made.is_near && made.said.id != FAULT_OUTSIDE_ROWS && !has_any_of(arguments, "'\""));
}

/* Checks the code around the brackets. If they hold a record, its members go to `of`. */
static NEVER_INLINE bool open_expression(jg_reader *self, scope *at, const expression *code,
                                         record *of) {
    message fault = jg_check_code(&self->words, code, &at->known);
    bool is_call = code->opener == '(' && span_size(code->name);
    name_kind role =
        is_call && !at->into ? jg_meaning_of_call(&self->words, code->name).roles[0] : UNNAMED;
    if (role) /* as in Prolog's goal([1, 2, 3, 0]) */
        name_next(self, role, UNNAMED);
    if (!fault.id && ((code->opener != '[' && jg_has_keys(code->body)) ||
                      (is_call && !lists_items(self, at, code))))
        fault = jg_add_members(self, of, code);
    if (fault.id)
        refuse_with(self, at, &fault, code->body.start - 1);
    return !fault.id;
}

static void read_expression(jg_reader *self, scope inner, const expression *code) {
    record of = {inner.members, inner.members, code->body};
    if (!open_expression(self, &inner, code, &of))
        return;
    if (of.end > of.first)
        read_record(self, &inner, of);
    else
        read_list(self, &inner, code->body);
}

static void read_string(jg_reader *self, scope *at, span contents) {
    bool has_escapes = has_any_of(contents, "\\\"");
    char *plain = has_escapes ? malloc(span_size(contents)) : NULL;
    self->in.out_of_memory |= has_escapes && !plain;
    jg_line_at(&self->source, contents.start);
    read_value(self, at, plain ? (span){plain, jg_unescape(plain, contents)} : contents);
    free(plain);
}

/* Text that is not one expression: cells, or rows that have no brackets around them all. */
static NEVER_INLINE void read_bare(jg_reader *self, scope *at, span text, bool has_list) {
    verdict made =
        has_list ? interpret_rows(self, at, text) : interpret_text(self, at, text, AS_TEXT);
    if (has_list && !made.cells)
        refuse(self, at, FAULT_UNREAD_FORM, text);
    else
        emit(self, at, made, text.start);
}

static NEVER_INLINE bool read_plain(jg_reader *self, scope *at, span text) {
    verdict made;
    if (!jg_interpret_plain(&self->in, text, &at->known, &made))
        return false;
    emit(self, at, made, text.start);
    return true;
}

static void read_value(jg_reader *self, scope *at, span text) {
    text = jg_trim(text);
    if (read_plain(self, at, text))
        return;
    bool has_list = jg_has_list(text);
    if (has_list || (span_size(text) && is_quote(*text.start)))
        text = trim_value(text);
    expression code;
    if (++at->depth > MOST_NESTING + 4) /* brackets inside strings have not been counted */
        refuse(self, at, FAULT_TOO_DEEP, text);
    else if (is_null(text))
        refuse(self, at, FAULT_EMPTY_FIELD, text);
    else if (is_string(text))
        read_string(self, at, unquoted(text));
    else if (has_list && jg_parse_expression(text, &code))
        read_expression(self, *at, &code);
    else
        read_bare(self, at, text, has_list);
    at->depth--;
}

static NEVER_INLINE void read_columns(jg_reader *self, scope *at, const row_store *cells) {
    emit(self, at, jg_interpret(&self->in, all_rows(cells), &at->known, AS_CELLS), NULL);
}

static void read_member(jg_reader *self, scope *at, const member *given) {
    if (given->cells)
        read_columns(self, at, given->cells);
    else
        read_value(self, at, given->text);
}

void jg_read_value(jg_reader *self, span text, int64_t id) {
    read_value(self, &(scope){self->known, .id = id}, text);
}

void jg_read_record(jg_reader *self, record members) {
    read_record(self, &(scope){self->known, .id = -1}, members);
}

verdict jg_try_value(jg_reader *self, span text) {
    return look_at(self, &(scope){self->known, .id = -1}, &(member){.text = text}, NULL).first;
}
