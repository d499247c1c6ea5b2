#include "text/reader/syntax/statement.h"

#include "text/decoder.h"

void jg_statement_clear(statement *self) {
    self->text.size = self->counted_to = self->long_list = self->read_before = 0;
    self->dropped_lines = self->counted_lines = self->depth = self->commas = 0;
    self->fault.id = NO_MESSAGE;
}

static void append(statement *self, buffer *to, span text) {
    if (span_size(text))
        *self->out_of_memory |= jg_buffer_append(to, text.start, span_size(text)) != DONE;
}

int64_t jg_line_at(statement *self, const char *at) {
    const char *text = self->text.data;
    size_t place = (uintptr_t)at - (uintptr_t)text;
    while (place <= self->text.size && self->counted_to != place)
        self->counted_lines += self->counted_to < place ? text[self->counted_to++] == '\n'
                                                        : -(text[--self->counted_to] == '\n');
    return self->line + self->counted_lines +
           (self->counted_to >= self->long_list ? self->dropped_lines : 0);
}

/* ---- Comments ---- */

/* Whether the # at `at` surely begins a comment. If it may be a blank, or a spreadsheet's #REF!,
 * the rows around it will decide. */
static bool is_sure_comment(const statement *self, span line, const char *at, bool is_custom) {
    span code = jg_trim((span){line.start, at}),
         after = {skip_all((span){at, line.end}, "#%"), line.end};
    span words = jg_trim(after);
    bool is_spaced = words.start > after.start;
    if ((span_size(code) && is_closer(code.end[-1])) ||
        (span_size(words) && is_opener(*words.start)))
        return true;
    if (self->depth) /* here it is a cell only before a comma, or in a list that this line closes */
        return !span_size(words) ? *at == '#'
                                 : !(is_one_of(*words.start, ",])}") ||
                                     (!is_spaced && !has_any_of(words, LOWER_CASE)) ||
                                     (is_digit(*words.start) && has_any_of(words, "])}")));
    if (is_custom)
        return is_spaced && has_prose(after) &&
               (has_any_of(line, "[({:='\"") || has_any_of(code, "/"));
    if (span_size(code) && is_letter(code.end[-1]) && span_size(after) && is_digit(*after.start))
        return false; /* as in "Case #1:" */
    bool is_field = span_size(code) && is_one_of(code.end[-1], code.end == at ? ",;|/" : "/");
    bool is_text =
        is_spaced || has_any_of(after, LOWER_CASE) || (span_size(after) && !is_ascii(*after.start));
    return !is_field && (has_any_of(after, "[({:=") || (is_text && has_prose(after)));
}

static bool begins_comment(const statement *self, span line, const char *at, bool is_custom) {
    span rest = {at, line.end};
    int closers = 0; /* Python's division, as in abs(i // 3), leaves one over */
    for (const char *in = at; self->depth && *at == '/' && in < line.end; in++)
        closers += is_closer(*in) - is_opener(*in);
    if (starts_with(rest, "//") && closers <= 0)
        return at == line.start || is_one_of(at[-1], " \t,;])}") ||
               (!is_one_of(at[-1], ":/") && !is_custom && has_prose(rest));
    /* MATLAB's and Lisp's comments count only at the start of a line. */
    bool is_first = !is_custom && skip_all(line, SPACES) == at;
    if (*at == '#' || (*at == '%' && is_first))
        return is_sure_comment(self, line, at, is_custom);
    return is_first && starts_with(rest, ";;") &&
           starts_with((span){skip_all(rest, ";"), rest.end}, " ");
}

/* Where markup that means nothing here ends, if it begins at `at`: a block comment, triple quotes,
 * MATLAB's ... before a line end, or LaTeX's \hline and \begin{...}. */
static const char *markup_end(statement *self, span text, const char *at, int64_t line,
                              bool is_custom) {
    span rest = {at, text.end}, command = {at, *at == '\\' ? skip_all(rest, "\\" LOWER_CASE) : at};
    if (starts_with(rest, "/*") && (at == text.start || is_one_of(at[-1], " \t,;")) &&
        (self->depth || skip_all(text, SPACES) == at || has_any_of(text, "[({")))
        self->block_comment_line = line;
    while (self->block_comment_line && span_size(rest) && !starts_with(rest, "*/"))
        rest.start++;
    if (self->block_comment_line) {
        self->block_comment_line = span_size(rest) ? 0 : self->block_comment_line;
        return span_size(rest) ? rest.start + 2 : rest.end;
    }
    if (starts_with(rest, "\"\"\"") || starts_with(rest, "'''") ||
        (self->depth && starts_with(rest, "...") &&
         skip_all((span){at + 3, text.end}, " ") == text.end))
        return at + 3;
    if (!is_custom && starts_with(rest, "\\\\") && has_only(rest, "\\ "))
        return rest.end;
    if (*at != '\\' || !jg_span_is(command, "\\hline \\\\\\hline \\begin \\end"))
        return at;
    while (command.end < text.end && *command.end == '{')
        command.end = jg_step(text, command.end);
    return command.end;
}

/* ---- Brackets ---- */

static const char *open_bracket(const statement *self, int depth) {
    return (const char *)self->text.data + self->open[depth].at;
}

static char closer_of(char opener) {
    return (char)(opener == '(' ? ')' : opener + 2);
}

void jg_statement_abandon(statement *self) {
    const char *bracket = open_bracket(self, self->depth - 1);
    if (!self->fault.id)
        self->fault =
            quoting(FAULT_UNCLOSED, jg_line_at(self, bracket), (span){bracket, bracket + 1});
    self->depth = 0;
}

static void follow_bracket(statement *self, size_t place, int64_t line) {
    char *at = (char *)self->text.data + place;
    if (is_opener(*at) && self->depth == MOST_NESTING) {
        self->fault = MESSAGE(FAULT_TOO_DEEP, line, MOST_NESTING);
    } else if (is_opener(*at)) {
        self->open[self->depth].at = self->open[self->depth].last_comma = place;
        self->depth++;
    } else if (self->depth && closer_of(*open_bracket(self, self->depth - 1)) == *at) {
        self->depth--;
    } else if (self->depth) {
        jg_statement_abandon(self);
    } else if (*at == ')' && !has_any_of(buffer_text(&self->text), "([{")) {
        *at = ' '; /* as in "7) 123406758" */
    } else if (!self->fault.id) {
        self->fault = quoting(FAULT_UNOPENED, line, (span){at, at + 1});
    }
}

/* At the end of the first line: whether the one open bracket belongs to prose or to code, as in
 * "int main() {", and not to a literal. */
static bool opens_no_literal(const statement *self) {
    span text = buffer_text(&self->text);
    const char *bracket = open_bracket(self, 0);
    span before = jg_trim((span){text.start, bracket}),
         after = jg_trim((span){bracket + 1, text.end});
    if (*bracket == '(')
        return has_prose(after) && !has_any_of(after, "=([{") && after.end[-1] != ',';
    return *bracket == '{' && !span_size(after) && span_size(before) &&
           (before.end[-1] == ')' || (is_letter(before.end[-1]) && !has_any_of(before, "=")));
}

bool jg_statement_is_cut_off(const statement *self, span line) {
    span text = jg_trim(buffer_text(&self->text));
    if (!self->depth || !span_size(line) || self->block_comment_line)
        return false;
    if (is_opener(*line.start))
        return *line.start == *text.start && !is_one_of(text.end[-1], ",:=[({") &&
               (is_digit(text.end[-1]) || has_any_of(line, ":"));
    return is_letter(*line.start) && *open_bracket(self, self->depth - 1) == '[' &&
           jg_find(line, "=") < line.end; /* a list has no names in it */
}

/* Copies a line to the end of the text, with spaces for its markup, and without its comment. */
static void copy_line(statement *self, span text, int64_t line, bool is_custom) {
    size_t offset = self->text.size;
    append(self, &self->text, text);
    int tries = 16; /* each reads the whole line */
    for (const char *at = text.start, *next; at < text.end && !*self->out_of_memory; at = next) {
        size_t here = offset + (size_t)(at - text.start);
        next = at + 1;
        if (!self->block_comment_line && (is_name_character(*at) || *at == ' '))
            continue;
        const char *markup = *at == ',' && !self->block_comment_line
                                 ? at
                                 : markup_end(self, text, at, line, is_custom);
        if (markup > at) {
            memset((char *)self->text.data + here, ' ', (size_t)(markup - at));
            next = markup;
        } else if (is_quote(*at)) {
            next = jg_step(text, at);
        } else if (is_opener(*at) || is_closer(*at)) {
            follow_bracket(self, here, line);
        } else if (*at == ',' && self->depth) {
            self->open[self->depth - 1].last_comma = here;
            self->commas++;
        } else if ((is_one_of(*at, "#%") ||
                    (next < text.end && *next == *at && is_one_of(*at, "/;"))) &&
                   tries-- > 0 && begins_comment(self, text, at, is_custom)) {
            self->comment = (span){at, text.end};
            self->text.size = here;
            return;
        }
    }
}

bool jg_statement_add(statement *self, span text, int64_t line, bool goes_on,
                      const spelling *style) {
    bool is_first = !self->text.size;
    self->line = is_first ? line : self->line;
    self->comment = (span){text.end, text.end};
    copy_line(self, text, line, style->is_custom);
    if (goes_on && span_size(self->comment))
        self->fault = MESSAGE(FAULT_LINE_TOO_LONG, line, 0);
    if (self->fault.id == FAULT_TOO_DEEP || self->fault.id == FAULT_LINE_TOO_LONG ||
        *self->out_of_memory)
        return true;
    if (is_first && !goes_on && self->depth == 1 && opens_no_literal(self))
        ((char *)self->text.data)[self->open[--self->depth].at] = ' ';
    if (self->depth && !goes_on)
        append(self, &self->text, span_of("\n"));
    return !self->depth && !goes_on;
}

/* ---- Long lists ---- */

/* The depth of the outermost open list that has a whole item; or `depth`. */
static int outermost_list(const statement *self) {
    int depth = 0;
    while (depth < self->depth && (*open_bracket(self, depth) != '[' ||
                                   self->open[depth].last_comma == self->open[depth].at))
        depth++;
    return depth;
}

bool jg_statement_take_part(statement *self) {
    bool exceeds_a_pair =
        self->commas > 2 * MAX_CELLS + JG_MAX_SIDE || self->text.size > (size_t)2 * MAX_LINE_BYTES;
    int depth = exceeds_a_pair && !self->fault.id ? outermost_list(self) : self->depth;
    if (depth == self->depth || (self->long_list && self->long_list != self->open[depth].at + 1))
        return false;
    span text = buffer_text(&self->text);
    self->long_list = self->open[depth].at + 1;
    self->rest.size = 0;
    append(self, &self->rest, (span){text.start + self->open[depth].last_comma + 1, text.end});
    for (self->text.size = self->open[depth].last_comma; depth >= 0; depth--) {
        char closer = closer_of(*open_bracket(self, depth));
        append(self, &self->text, (span){&closer, &closer + 1});
    }
    return true;
}

void jg_statement_drop_part(statement *self) {
    int depth = outermost_list(self);
    const char *text = self->text.data;
    size_t dropped = self->open[depth].last_comma - self->open[depth].at;
    int64_t last_line = jg_line_at(self, text + self->open[depth].last_comma);
    self->dropped_lines += last_line - jg_line_at(self, text + self->long_list);
    self->open[depth].last_comma -= dropped;
    while (++depth < self->depth) {
        self->open[depth].at -= dropped;
        self->open[depth].last_comma -= dropped;
    }
    self->commas = 0;
    self->text.size = self->read_before = self->long_list;
    append(self, &self->text, buffer_text(&self->rest));
}
