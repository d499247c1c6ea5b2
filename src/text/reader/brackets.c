#include "text/reader/brackets.h"

#include <string.h>

void jg_brackets_free(bracket_reader *self) {
    jg_frames_free(&self->stack);
    buffer_free(&self->unescaped);
}

static char opener_of(char closer) {
    return (char)(closer == ')' ? '(' : closer == ']' ? '[' : '{');
}

bool jg_opens_statement(span text) {
    int depth = 0, tiles = 0, others = 0, wrapped_tiles = 0;
    bool quoted = false, has_columns = false, found = false, has_words = false;
    token previous = {TOKEN_END, text}, opener = previous;
    lexer tokens = tokens_of(text);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END; previous = next) {
        quoted ^= !depth && next.kind == TOKEN_QUOTE && *next.text.start == '"';
        has_columns |=
            !depth && next.kind == TOKEN_TAB && has_words && peek_token(tokens).kind == TOKEN_WORD;
        has_words |= next.kind == TOKEN_WORD;
        if (next.kind == TOKEN_OPEN && !quoted) {
            /* The brace of "int main() {" opens code, and no literal. */
            bool opens_code = *next.text.start == '{' && !depth &&
                              peek_token(tokens).kind == TOKEN_END &&
                              (previous.kind == TOKEN_WORD ||
                               (previous.kind == TOKEN_CLOSE && *previous.text.start == ')'));
            depth += !opens_code;
            tiles = others = 0;
            opener = next;
        } else if (next.kind == TOKEN_CLOSE && depth) {
            wrapped_tiles += depth > 1 && tiles == 1; /* as in np.int64(3) */
            found |= (tiles > 1 && tiles > others &&
                      jg_holds_tiles((span){opener.text.end, next.text.start})) ||
                     wrapped_tiles > 2;
            depth--;
            tiles = others = 0;
        } else if (depth && next.kind == TOKEN_WORD) {
            found |= jg_is_board_word(next.text);
            bool is_name = is_letter(*next.text.start) && jg_word_value(next.text) != BLANK_SIGN;
            if (is_name || jg_is_prose_word(next.text))
                others++;
            else
                tiles++;
        } else if (depth && next.kind == TOKEN_ASSIGN) {
            found |= *opener.text.start == '{' && *next.text.start == ':';
        }
    }
    return !has_columns && (found || (depth && (*opener.text.start != '(' || tiles >= others ||
                                                previous.kind == TOKEN_COMMA)));
}

/* ---- Names ---- */

static void take_name(bracket_reader *self, roles names, bool is_assigned) {
    items *out = self->stack.out;
    if (innermost(&self->stack)->is_ignored || !(is_assigned || names.first))
        return;
    jg_flush_lists(&self->stack);
    if (names.first || (!self->stack.depth && self->stack.rows->rows.row_count > 1))
        jg_grid_close(self->stack.rows, out);
    jg_name_next(out, names, self->line);
    out->name_stays |= names.first != UNNAMED;
}

static void close_unclosed(bracket_reader *self, int depth) {
    frame_stack *stack = &self->stack;
    for (bool first = true; stack->depth > depth; first = false) {
        bracket_frame *frame = innermost(stack);
        if (first || frame->is_record)
            frame->flaw =
                quoting(FAULT_UNCLOSED, frame->line, (span){&frame->opener, &frame->opener + 1});
        jg_close_frame(stack);
    }
}

static void take_key(bracket_reader *self, span name, char sign) {
    frame_stack *stack = &self->stack;
    /* A list has no names in it, so its end must have been lost. */
    int depth = stack->depth;
    while (stack->frames[depth]->opener == '[')
        depth--;
    close_unclosed(self, depth);
    bracket_frame *frame = innermost(stack);
    if (frame->opener == '{' && sign == ':') {
        frame->is_record = true;
        jg_end_value(stack);
        frame->record.key = jg_key_of(name);
        frame->record.has_key = true;
    } else {
        take_name(self, jg_roles_of(name, false), true);
        self->in_keyword_value = stack->depth > 0;
    }
}

/* ---- Tokens ---- */

/* Up to two, before the next bracket. */
static int short_words_ahead(lexer tokens) {
    int count = 0;
    for (token next; count < 2 && (next = jg_next_token(&tokens)).kind != TOKEN_END &&
                     next.kind != TOKEN_OPEN && next.kind != TOKEN_CLOSE;) {
        if (next.kind == TOKEN_WORD && span_size(next.text) > 3)
            break;
        count += next.kind == TOKEN_WORD;
    }
    return count;
}

/* Whether a long word is a faulty tile of a row, as in [7, 8, 65544], and not a board of digits.
 * A board may have an index and a length beside it. */
static bool is_in_row(const frame_stack *stack, span word, lexer rest) {
    const bracket_frame *frame = stack->frames[stack->depth];
    const bracket_frame *outer = stack->depth > 1 ? stack->frames[stack->depth - 1] : NULL;
    int neighbours = frame->tiles + short_words_ahead(rest);
    bool follows_rows = outer && outer->lists.row_count && !outer->is_batch &&
                        row_at(&outer->lists, 0)->width < FEWEST_RECOGNISABLE_CELLS;
    bool is_usual_board = span_size(word) == 9 || span_size(word) == 16;
    return frame->opener && !frame->is_call && neighbours &&
           (follows_rows || !jg_is_board_word(word) || (neighbours > 1 && !is_usual_board));
}

static void take_value(bracket_reader *self, span word) {
    const bracket_frame *frame = innermost(&self->stack);
    if (frame->is_record ? frame->record.has_key && !frame->record.key : frame->is_ignored) {
        jg_ignore_text(&self->stack, word);
        return;
    }
    uint32_t value = jg_word_value(word);
    if (value == FREE_SIGN && (!self->stack.depth || frame->is_batch))
        value = NOT_A_TILE; /* it ends a question */
    bool may_be_name =
        value == NOT_A_TILE && frame->opener == '(' && !frame->tiles && !self->in_keyword_value;
    roles names = may_be_name ? jg_roles_of_heading(word, true) : (roles){UNNAMED, UNNAMED};
    bool is_mistyped_board = frame->opener == '[' && !self->in_keyword_value &&
                             value > MAX_CELLS / (frame->is_batch ? 64 : 1) && value <= HUGE_NUMBER;
    if (jg_span_is(word, "...")) /* MATLAB's line continuation */
        return;
    if (names.first)
        take_name(self, names, false); /* as in (setq goal '(...)) */
    else if (!frame->is_record && (jg_is_board_word(word) || is_mistyped_board) &&
             !is_in_row(&self->stack, word, self->tokens))
        jg_add_list(&self->stack, word, self->line);
    else if (!self->in_keyword_value &&
             (value != NOT_A_TILE || (self->stack.depth && !frame->is_batch)))
        jg_add_text(&self->stack, word, &value);
}

/* Skips the [3] of a[3][3] or [3]int, and says whether there was one. */
static bool skip_subscript(lexer *tokens) {
    lexer after = *tokens;
    token next = jg_next_token(&after);
    if (next.kind == TOKEN_WORD && !jg_is_board_word(next.text))
        next = jg_next_token(&after);
    if (next.kind == TOKEN_CLOSE)
        *tokens = after;
    return next.kind == TOKEN_CLOSE;
}

static void open_bracket(bracket_reader *self, char opener, bool is_call, bool is_reshape) {
    frame_stack *stack = &self->stack;
    const bracket_frame *frame = innermost(stack);
    /* A row or a record that is followed by the next one has lost its end. */
    bool is_lost = frame->is_record ? !frame->record.has_key || frame->record.has_value
                                    : frame->tiles > 1 && !frame->lists.row_count &&
                                          !frame->gave_board && opener != '(';
    if (opener == frame->opener && !is_call && is_lost)
        close_unclosed(self, stack->depth - 1);
    self->in_keyword_value = false;
    if (jg_open_frame(stack, opener, self->line)) {
        innermost(stack)->is_call = is_call;
        innermost(stack)->is_reshape |= is_reshape;
    }
}

/* What follows a matrix that was closed one row too soon, as in [[1, 2, 3], [4, 0, 5]], [6, 7, 8]];
 * or nothing. */
static span row_left_outside(lexer after, const sheet *rows) {
    span none = {after.at, after.at};
    if (rows->row_count < 2)
        return none;
    token next = jg_next_token(&after);
    next = next.kind == TOKEN_COMMA ? jg_next_token(&after) : next;
    next = next.kind == TOKEN_OPEN ? jg_next_token(&after) : next;
    span found = next.text;
    for (int tiles = 0, width = row_at(rows, 0)->width; tiles < width; tiles++) {
        int64_t tile = jg_word_number(next.text);
        if (tile < rows->cell_count || tile >= rows->cell_count + width)
            return none;
        found.end = next.text.end;
        next = jg_next_token(&after);
        next = next.kind == TOKEN_COMMA ? jg_next_token(&after) : next;
    }
    return next.kind != TOKEN_WORD ? found : none;
}

static void close_bracket(bracket_reader *self, span closer) {
    frame_stack *stack = &self->stack;
    int depth = stack->depth;
    while (depth && stack->frames[depth]->opener != opener_of(*closer.start))
        depth--;
    self->in_keyword_value = false;
    /* Inside a record, the bracket was more likely never opened than is the record's end lost. */
    if (depth && (depth == stack->depth || !innermost(stack)->is_record)) {
        close_unclosed(self, depth);
        span outside = row_left_outside(self->tokens, &innermost(stack)->lists);
        if (span_size(outside))
            innermost(stack)->flaw = quoting(FAULT_OUTSIDE_ROWS, self->line, outside);
        jg_close_frame(stack);
    } else if (stack->depth) {
        innermost(stack)->flaw = quoting(FAULT_UNOPENED, self->line, closer);
    }
}

static void take_word(bracket_reader *self, span word) {
    lexer after = self->tokens;
    token next = jg_next_token(&after);
    bool is_name = !is_digit(*word.start) || innermost(&self->stack)->opener == '{';
    bool is_glued = next.text.start == word.end;
    while (is_name && is_glued && next.kind == TOKEN_OPEN && *next.text.start == '[' &&
           skip_subscript(&after)) {
        self->tokens = after;
        next = jg_next_token(&after);
    }
    if (is_name && next.kind == TOKEN_ASSIGN && !jg_is_board_word(word)) {
        self->tokens = after;
        take_key(self, word, *next.text.start);
    } else if (next.kind == TOKEN_OPEN && !is_digit(*word.start) &&
               jg_word_value(word) == NOT_A_TILE) {
        enum {
            SIZE = sizeof "reshape" - 1
        };
        self->tokens = after;
        if (!self->stack.out->names.first || self->stack.out->name_used)
            take_name(self, jg_roles_of(word, true), false);
        open_bracket(self, *next.text.start, *next.text.start == '(',
                     span_size(word) >= SIZE &&
                         jg_span_is((span){word.end - SIZE, word.end}, "reshape"));
    } else {
        take_value(self, word);
    }
}

/* With \n turned into a mark between rows. */
static span unescape(bracket_reader *self, span text) {
    char *plain =
        memchr(text.start, '\\', span_size(text))
            ? buffer_reserve(&self->unescaped, span_size(text), self->stack.scanned.out_of_memory)
            : NULL;
    char *to = plain;
    for (const char *at = text.start; plain && at < text.end; at++) {
        bool escaped = *at == '\\' && at + 1 < text.end;
        at += escaped;
        *to++ = (char)(!escaped ? *at : *at == 'n' ? '/' : *at == 'r' || *at == 't' ? ' ' : *at);
    }
    return plain ? (span){plain, to} : text;
}

static void take_string(bracket_reader *self, const char *quote) {
    const char *end = quote + 1, *last = self->tokens.text.end;
    if (self->lone_quotes & (*quote == '"' ? 1 : 2))
        return;
    while (end < last && *end != *quote)
        end += 1 + (*end == '\\' && end + 1 < last);
    if (end == last) {
        self->lone_quotes |= *quote == '"' ? 1 : 2;
        return;
    }
    span text = jg_trim((span){quote + 1, end});
    self->tokens.at = end + 1;
    const bracket_frame *frame = innermost(&self->stack);
    token next = peek_token(self->tokens);
    bool is_ignored = frame->is_record ? frame->record.key < KEY_GOAL : frame->is_ignored;
    if (next.kind == TOKEN_ASSIGN) {
        jg_next_token(&self->tokens);
        take_key(self, text, *next.text.start);
    } else if (peek_token(tokens_of(text)).text.end == text.end &&
               !memchr(text.start, '-', span_size(text) - (span_size(text) > 0))) {
        take_value(self, span_size(text) ? text : span_of("_"));
    } else if (!is_ignored && jg_word_value(text) == NOT_A_TILE &&
               jg_holds_tiles(text = unescape(self, text))) {
        jg_add_list(&self->stack, text, self->line);
    } else {
        take_value(self, text);
    }
}

/* Outside quotes, a # is the blank only in a list, and if nothing but tiles follows it. */
static bool starts_comment(const bracket_reader *self, token hash) {
    token next = peek_token(self->tokens);
    const bracket_frame *frame = innermost(&self->stack);
    if (span_size(hash.text) > 1 || !self->stack.depth || frame->is_record ||
        frame->lists.row_count)
        return true;
    if (next.kind != TOKEN_WORD || !is_digit(*next.text.start))
        return next.kind != TOKEN_COMMA && next.kind != TOKEN_CLOSE;
    enum {
        LONGEST_ROW = 2048
    };
    size_t rest = (size_t)(self->tokens.text.end - hash.text.end);
    return !memchr(hash.text.end,
                   frame->opener == '('   ? ')'
                   : frame->opener == '[' ? ']'
                                          : '}',
                   rest < LONGEST_ROW ? rest : LONGEST_ROW);
}

static void skip_block_comment(bracket_reader *self) {
    span rest = {self->tokens.at, self->tokens.text.end};
    jg_skip_block_comment(self->comments, &rest);
    self->tokens.at = rest.start;
}

/* Marks are kept in a frame's text only between its words, so that a batch's commas take no memory.
 */
static void take_mark(bracket_reader *self, token mark) {
    frame_stack *stack = &self->stack;
    bracket_frame *frame = innermost(stack);
    char after = (char)(mark.text.end < self->tokens.text.end ? *mark.text.end : 0);
    bool may_be_row =
        stack->depth && !frame->lists.row_count && !frame->is_batch && !frame->gave_board;
    if (mark.kind == TOKEN_SLASH && after == '/') {
        self->in_comment = true;
    } else if (mark.kind == TOKEN_SLASH && after == '*' && !frame->tiles) {
        self->comments->open_block = self->line;
        skip_block_comment(self);
    } else if (mark.kind == TOKEN_COMMA && frame->is_record) {
        jg_end_value(stack);
    } else if (*mark.text.start == '=' && may_be_row && !frame->is_call && !frame->is_record) {
        take_value(self, mark.text); /* a wall, which is then refused */
    } else if (mark.kind == TOKEN_COMMA && self->awaits_value && may_be_row &&
               (frame->tiles || peek_token(self->tokens).kind == TOKEN_WORD)) {
        take_value(self, span_of("_")); /* as in [7, , 8] */
    } else if (frame->text.size && jg_trim(text_of(frame)).end[-1] != *mark.text.start &&
               !frame->is_batch && !frame->gave_board) {
        jg_add_text(stack,
                    mark.kind == TOKEN_ASSIGN || mark.kind == TOKEN_TAB ? span_of(",") : mark.text,
                    NULL);
    }
    self->in_keyword_value &= mark.kind == TOKEN_TAB;
}

static void take_token(bracket_reader *self, token next) {
    bool at_top = !self->stack.depth;
    self->stack.ends_in_comma = next.kind == TOKEN_COMMA;
    if (next.kind == TOKEN_WORD && *next.text.start == '#' && starts_comment(self, next)) {
        self->in_comment = true;
    } else if (next.kind == TOKEN_WORD) {
        take_word(self, next.text);
    } else if (next.kind == TOKEN_OPEN) {
        lexer after = self->tokens;
        bool is_type = at_top && skip_subscript(&after) && after.at < after.text.end &&
                       (*after.at == '[' || is_letter(*after.at));
        if (is_type)
            self->tokens = after;
        else
            open_bracket(self, *next.text.start, false, false);
    } else if (next.kind == TOKEN_CLOSE) {
        close_bracket(self, next.text);
    } else if (next.kind == TOKEN_QUOTE) {
        take_string(self, next.text.start);
    } else {
        take_mark(self, next);
    }
    if (next.kind != TOKEN_TAB)
        self->awaits_value = next.kind == TOKEN_COMMA || next.kind == TOKEN_OPEN;
}

/* ---- Lines ---- */

static bool contains(span text, const char *part) {
    for (size_t size = strlen(part); span_size(text) >= size; text.start++)
        if (*text.start == *part && memcmp(text.start, part, size) == 0)
            return true;
    return false;
}

/* R's matrix() fills columns first, unless it is told otherwise. */
static bool is_r_matrix_by_column(span text) {
    return contains(text, "matrix(c(") && !contains(text, "byrow=T") &&
           !contains(text, "byrow = T");
}

/* Whether code on this line changes the order or the rows of the literal's tiles. */
static bool rearranges(span text) {
    static const char *const signs[] = {
        ").t",         "].t",         ").transpose", "].transpose",
        "]'", /* NumPy's and MATLAB's transposes */
        "order='f'",   "order=\"f\"", "=reshape([",  " reshape([", /* which fill columns first */
        "]]).reshape", /* of rows that have been passed on already */
    };
    char quote = 0;
    for (const char *at = text.start; at < text.end; at++) {
        for (size_t i = 0; !quote && i < sizeof signs / sizeof *signs; i++) {
            if ((*at | 0x20) != (*signs[i] | 0x20) || strlen(signs[i]) > (size_t)(text.end - at))
                continue;
            span here = {at, at + strlen(signs[i])};
            bool cuts_word = here.end < text.end && is_letter(here.end[-1]) && is_letter(*here.end);
            if (!cuts_word && jg_span_is(here, signs[i]))
                return true;
        }
        quote = (char)(*at == quote ? 0 : !quote && (*at == '"' || *at == '\'') ? *at : quote);
    }
    return is_r_matrix_by_column(text);
}

/* The sides in a declaration such as "int a[2][8] =" or "a := [2][8]int". */
static shape declared_shape(span name) {
    int64_t sides[2] = {0, 0};
    lexer tokens = tokens_of(name);
    for (token next; (next = jg_next_token(&tokens)).kind != TOKEN_END;) {
        if (next.kind == TOKEN_OPEN) {
            sides[0] = sides[1];
            sides[1] = jg_word_number(peek_token(tokens).text);
        }
    }
    return written_shape(sides[0], sides[1]);
}

void jg_brackets_feed(bracket_reader *self, span text, int64_t line, bool goes_on) {
    self->line_goes_on = goes_on;
    self->line = line;
    self->lone_quotes = 0;
    if (!self->in_statement) {
        self->in_statement = jg_open_frame(&self->stack, 0, line);
        label name = jg_take_label(&text);
        const char *brace = memchr(text.start, '{', span_size(text));
        self->stack.declared = declared_shape((span){name.text.start, brace ? brace : text.start});
        if (name.found && self->in_statement)
            take_name(self, name.says, name.assigned);
        if (jg_find_arrow(text).start) {
            jg_grid_close(self->stack.rows, self->stack.out);
            jg_begin_pair(self->stack.out, line);
        }
    }
    self->stack.is_transposed |= rearranges(text);
    self->tokens = tokens_of(text);
    if (self->comments->open_block)
        skip_block_comment(self);
}

static void end_statement(bracket_reader *self) {
    items *out = self->stack.out;
    close_unclosed(self, 0);
    jg_end_statement(&self->stack);
    if (out->name_stays && out->name_used)
        out->names = (roles){UNNAMED, UNNAMED};
    self->stack.is_transposed = out->name_stays = self->in_statement = self->in_keyword_value =
        false;
}

bool jg_brackets_read(bracket_reader *self) {
    for (token next; !has_item(self->stack.out);) {
        if (!self->in_comment && (next = jg_next_token(&self->tokens)).kind != TOKEN_END) {
            take_token(self, next);
            continue;
        }
        if (self->line_goes_on)
            return true;
        bracket_frame *frame = innermost(&self->stack);
        if (frame->line_tiles)
            frame->wrap = !frame->wrap || frame->wrap == frame->line_tiles ? frame->line_tiles : -1;
        frame->line_tiles = 0;
        self->in_comment = false;
        if (!self->stack.depth && !self->comments->open_block)
            end_statement(self);
        return true;
    }
    return false;
}

void jg_brackets_end(bracket_reader *self) {
    if (self->in_statement)
        end_statement(self);
}
