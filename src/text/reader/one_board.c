/* Text that must hold exactly one board. */
#include "base/error.h"

#include <inttypes.h>
#include <string.h>

/* A lone goal is a board like any other here. */
static const jg_board *only_board_of(const jg_item *item, bool is_first, jg_error *error) {
    const jg_board *board = item->board ? item->board : item->goal;
    if (item->code && !item->goal && item->line > 1 && item->code == JG_ERROR_INPUT)
        jg_fail(error, item->code, "line %" PRId64 ": %s", item->line, item->translation);
    else if (item->code && !item->goal)
        jg_fail(error, item->code, "%s", item->translation);
    else if (!is_first || (item->board && item->goal))
        jg_fail(error, JG_ERROR_INPUT, "the text holds more than one board");
    else
        return board;
    return NULL;
}

jg_board *jg_reader_only_board(jg_reader *reader, const char *text, size_t size, jg_error *error) {
    if (!reader || (size && !text)) {
        jg_fail_null(error, "a reader and text");
        return NULL;
    }
    jg_board *board = NULL;
    jg_reader_feed(reader, text, size);
    jg_reader_feed(reader, NULL, 0);
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->kind == JG_ITEM_NOTE)
            continue;
        const jg_board *found = only_board_of(item, !board, error);
        jg_board_free(board);
        board = found ? jg_board_copy(found, error) : NULL;
        if (!board)
            break;
    }
    return board;
}

jg_board *jg_board_parse(const char *text, jg_error *error) {
    if (!text) {
        jg_fail(error, JG_ERROR_INPUT, "no text was given");
        return NULL;
    }
    jg_reader *reader = jg_reader_new();
    if (!reader) {
        jg_fail_memory(error);
        return NULL;
    }
    jg_board *board = jg_reader_only_board(reader, text, strlen(text), error);
    jg_reader_free(reader);
    return board;
}
