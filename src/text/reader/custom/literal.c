#include "text/reader/custom/literal.h"

#include "text/reader/custom/doubts.h"
#include "text/reader/custom/row_strings.h"

const char *jg_step_over(const char *from, const char *end) {
    const char *at = from + 1;
    if (!is_one_of(*from, "\"'"))
        return at;
    while (at < end && *at != *from && *at != '\n')
        at += 1 + (*at == '\\' && at + 1 < end);
    return at + (at < end && *at == *from);
}

const char *jg_skip_value(span text, int *depth) {
    const char *at = text.start;
    for (; at < text.end && (*depth || !is_one_of(*at, ",:")); at = jg_step_over(at, text.end)) {
        *depth += is_one_of(*at, OPENERS);
        if (*depth && is_one_of(*at, CLOSERS) && !--*depth)
            return at + 1;
    }
    return at;
}

/* The lines of a flat list may show another shape than the square that its length gives. */
static void doubt_wrapping(draft *cells, int first_line_cells, span text) {
    shape square = jg_flat_shape(cells->count, UNKNOWN_SHAPE);
    if (!cells->stated.rows && !cells->out->size.rows && square.rows && first_line_cells > 1 &&
        first_line_cells < cells->count && first_line_cells != square.cols)
        draft_refuse(cells, quoting(FAULT_UNREAD_FORM, cells->line, text));
}

static void scan_lists(draft *cells, span text) {
    int64_t line = cells->line;
    int depth = 0, first_line_cells = 0;
    char closers[2] = {0, 0};
    bool has_rows = false, awaits_value = false;
    for (const char *at = text.start, *end; at < text.end && !cells->fault.id; at = end) {
        end = at + 1;
        bool fits = true;
        if (is_one_of(*at, " \t\n")) {
            line += *at == '\n';
            first_line_cells += *at == '\n' && !first_line_cells ? cells->count : 0;
            continue;
        }
        if (is_one_of(*at, OPENERS)) {
            fits = depth < 2 && !cells->width && (depth || at == text.start);
            has_rows = depth > 0;
            if (fits)
                closers[depth++] = (char)(*at == '(' ? ')' : *at == '[' ? ']' : '}');
        } else if (is_one_of(*at, CLOSERS)) {
            fits = depth && closers[--depth] == *at;
            if (depth || !has_rows)
                jg_draft_end_row(cells, line);
        } else if (*at == ',') {
            if (awaits_value)
                draft_refuse(cells, quoting(FAULT_UNCLEAR_CELLS, line, text));
        } else {
            end = jg_step_over(at, text.end);
            while (end < text.end && !is_one_of(*end, " \t\n," OPENERS CLOSERS))
                end++;
            fits = depth == 1 + has_rows;
            if (fits)
                jg_draft_add(cells, (span){at, end}, line);
        }
        awaits_value = is_one_of(*at, "," OPENERS);
        if (!fits)
            draft_refuse(cells, quoting(FAULT_UNREAD_FORM, line, (span){at, text.end}));
    }
    if (depth)
        draft_refuse(cells,
                     quoting(FAULT_UNCLOSED, cells->line, (span){text.start, text.start + 1}));
    if (has_rows)
        jg_doubt_lists(cells);
    else
        doubt_wrapping(cells, first_line_cells, text);
}

void jg_scan_literal(draft *cells, span text) {
    bool is_closed = span_size(text) > 1 && is_one_of(text.end[-1], CLOSERS);
    if (!is_closed || !jg_scan_row_strings(cells, (span){text.start + 1, text.end - 1}))
        scan_lists(cells, text);
}
