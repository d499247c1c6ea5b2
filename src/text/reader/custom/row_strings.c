#include "text/reader/custom/row_strings.h"

#include "text/reader/custom/doubts.h"

/* Cuts a string from the front of a list, with its comma. Returns its contents, or NULLs. */
static span take_string(span *list) {
    *list = jg_trim(*list);
    if (!span_size(*list) || !is_one_of(*list->start, "\"'"))
        return (span){NULL, NULL};
    const char *start = list->start + 1, *end = memchr(start, *list->start, span_size(*list) - 1);
    if (!end)
        return (span){NULL, NULL};
    *list = jg_trim((span){end + 1, list->end});
    return span_size(*list) && *list->start++ != ',' ? (span){NULL, NULL} : (span){start, end};
}

/* A space beside single characters may have been meant as a cell, as in "12 ", "3 0". */
static void add_rows(draft *cells, span list) {
    for (bool was_compact = false; span_size(jg_trim(list)); was_compact = cells->is_compact) {
        span string = take_string(&list);
        jg_draft_scan(cells, string);
        if ((cells->rows > 1 && cells->is_compact != was_compact) ||
            (cells->is_compact && has_any_of(string, SEPARATORS)))
            draft_refuse(cells, quoting(FAULT_UNCLEAR_CELLS, cells->line, string));
    }
}

/* In a list of cells the blank is an item by itself; in a list of rows it is inside one. An item
 * such as "00" could be either, and then only a given size decides. */
bool jg_scan_row_strings(draft *cells, span list) {
    int count = 0;
    bool has_blank_sign = false, could_be_either = false;
    for (span rest = list; span_size(jg_trim(rest)); count++) {
        span string = take_string(&rest);
        if (span_size(string) < 2 || has_any_of(string, "/\n"))
            return false;
        has_blank_sign |= has_any_of(string, BLANK_SIGNS "?");
        could_be_either |= has_only(string, BLANK_SIGNS);
    }
    shape size = cells->stated.rows ? cells->stated : cells->out->size;
    if (count < JG_MIN_SIDE || !has_blank_sign || count == shape_cells(size))
        return false;
    if (could_be_either && count != size.rows)
        draft_refuse(cells, quoting(FAULT_ROWS_OR_CELLS, cells->line, list));
    add_rows(cells, list);
    jg_doubt_lists(cells);
    return true;
}
