#include "transcript.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char items[2048], messages[2048];
} transcript;

static void append(void *user, const char *text, size_t size) {
    size_t used = strlen(user);
    snprintf((char *)user + used, 2048 - used, "%.*s", (int)size, text);
}

static void record(transcript *log, const jg_item *item) {
    static const char *const names[] = {"", "invalid", "error", "note"};
    char text[40] = "";
    if (item->kind != JG_ITEM_BOARD)
        append(log->messages, item->message_id, strlen(item->message_id));
    if (item->kind == JG_ITEM_NOTE && strcmp(item->message_id, "title") != 0) {
        append(log->messages, item->message, strlen(item->message));
        return;
    }
    if (log->items[0])
        append(log->items, "; ", 2);
    if (item->kind != JG_ITEM_BOARD)
        snprintf(text, sizeof text, "%s@%d", names[item->kind], (int)item->line);
    else if (item->id >= 0)
        snprintf(text, sizeof text, "#%d ", (int)item->id);
    append(log->items, text, strlen(text));
    if (item->kind != JG_ITEM_BOARD) {
        append(log->messages, item->message, strlen(item->message));
        return;
    }
    jg_board_write(item->board, JG_LAYOUT_LINE, append, log->items);
    if (item->goal) {
        append(log->items, " > ", 3);
        jg_board_write(item->goal, JG_LAYOUT_LINE, append, log->items);
    }
}

void check_bytes(example test, size_t size, size_t chunk) {
    transcript log = {"", ""};
    jg_reader *reader = jg_reader_new();
    if (test.rows)
        assert_int_equal(jg_reader_set_size(reader, test.rows, test.cols, NULL), JG_OK);
    jg_reader_set_pairs(reader, test.pairs);
    if (test.blank)
        assert_int_equal(jg_reader_set(reader, "blank", test.blank, NULL), JG_OK);
    if (test.has_goal)
        assert_int_equal(jg_reader_set(reader, "goal", "last", NULL), JG_OK);
    jg_reader_skip_lines(reader, test.skip_lines);
    size_t fed = 0;
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        size_t piece = size - fed < chunk ? size - fed : chunk;
        if (item->kind != JG_ITEM_HUNGRY) {
            record(&log, item);
        } else if (!piece && test.stays_open) {
            break;
        } else {
            jg_reader_feed(reader, test.input + fed, piece);
            fed += piece;
        }
    }
    jg_reader_free(reader);
    if (strcmp(log.items, test.items) != 0 || (test.cause && !strstr(log.messages, test.cause)))
        fail_msg("%.200s\ngave %s (%s)\nnot  %s (%s)", test.input, log.items, log.messages,
                 test.items, test.cause ? test.cause : "");
}

void check_example(example test) {
    check_bytes(test, strlen(test.input), SIZE_MAX);
    check_bytes(test, strlen(test.input), 1);
}
