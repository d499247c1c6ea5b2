/* What JavaScript needs beyond the library's own functions: reading with a size, and results as
 * JSON, so that no struct's layout is written down twice. */
#include <inttypes.h>
#include <jiugong.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

/* The host gathers the text. */
void host_write(const char *text, size_t size);

static jg_error fault;

static void write_text(void *user, const char *text, size_t size) {
    (void)user;
    host_write(text, size);
}

__attribute__((format(printf, 1, 2))) static void print(const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    host_write(text, strlen(text));
}

static void print_count(const char *name, int count, int least) {
    print(count < least ? "\"%s\":null," : "\"%s\":%d,", name, count);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

EXPORT jg_error *web_error(void) {
    return &fault;
}

/* Writes the last error's message, and returns its code. */
EXPORT int web_write_error(void) {
    host_write(fault.message, strlen(fault.message));
    return (int)fault.code;
}

static jg_board *refuse(jg_board *board, jg_code code, int64_t line, const char *message) {
    fault.code = code;
    if (line > 1)
        snprintf(fault.message, sizeof fault.message, "line %" PRId64 ": %s", line, message);
    else
        snprintf(fault.message, sizeof fault.message, "%s", message);
    jg_board_free(board);
    return NULL;
}

static jg_board *read_only_board(jg_reader *reader, const char *text, size_t size) {
    jg_board *board = NULL;
    for (const jg_item *item; (item = jg_reader_next(reader))->kind != JG_ITEM_END;) {
        if (item->code)
            return refuse(board, item->code, item->line, item->message);
        if (item->kind == JG_ITEM_BOARD && board)
            return refuse(board, JG_ERROR_INPUT, item->line, "there is more than one board");
        if (item->kind == JG_ITEM_BOARD && !(board = jg_board_copy(item->board, &fault)))
            return NULL;
        if (item->kind == JG_ITEM_HUNGRY) {
            jg_reader_feed(reader, text, size);
            size = 0;
        }
    }
    return board;
}

/* `rows` is 0 if the text shows the shape. */
EXPORT jg_board *web_read_board(const char *text, size_t size, int rows, int cols) {
    jg_reader *reader = jg_reader_new();
    if (!reader)
        return refuse(NULL, JG_ERROR_MEMORY, 0, "out of memory");
    bool sized = !rows || !jg_reader_set_size(reader, rows, cols, &fault);
    jg_board *board = sized ? read_only_board(reader, text, size) : NULL;
    jg_reader_free(reader);
    return board;
}

EXPORT void web_write_board(const jg_board *board) {
    print("{\"rows\":%d,\"cols\":%d,\"tiles\":", jg_board_rows(board), jg_board_cols(board));
    jg_board_write(board, JG_LAYOUT_LIST, write_text, NULL);
    print("}");
}

static void print_moves(const jg_board *start, const char *moves, jg_notation notation) {
    print(moves ? "\"" : "null");
    if (moves) {
        jg_moves_write(start, moves, notation, write_text, NULL, NULL);
        print("\"");
    }
}

static void print_next(const jg_result *result, const jg_board *start, jg_notation notation) {
    print(",\"next\":[");
    for (const char *at = result->next; at && *at; at += *at == ' ') {
        char move[JG_MAX_SIDE];
        int length = (int)strcspn(at, " ");
        snprintf(move, sizeof move, "%.*s", length, at);
        print("%s", at == result->next ? "" : ",");
        print_moves(start, move, notation);
        at += length;
    }
    print("],\"next_proven\":%s",
          truth(result->status == JG_STATUS_OPTIMAL && !result->stopped_by));
}

EXPORT void web_write_result(const jg_solver *solver, const jg_board *start, jg_notation notation,
                             bool with_moves, bool with_next) {
    static const char *const statuses[] = {"optimal", "solved", "unsolvable", "unknown"};
    const jg_result *result = jg_solver_result(solver);
    print("{\"status\":\"%s\",", statuses[result->status]);
    print_count("length", result->length, 0);
    print_count("lower_bound", result->lower_bound, 0);
    print("\"stopped_by\":%s,", result->stopped_by == JG_STOP_TIME     ? "\"time\""
                                : result->stopped_by == JG_STOP_MEMORY ? "\"memory\""
                                                                       : "null");
    print("\"moves\":");
    print_moves(start, with_moves ? result->moves : NULL, notation);
    print(",\"nodes\":%" PRIu64 ",\"peak_stored\":%" PRIu64 ",\"seconds\":%.6f", result->nodes,
          result->peak_stored, result->seconds);
    if (result->solutions) {
        print(",\"solutions\":\"");
        host_write(result->solutions, strlen(result->solutions));
        print("\"");
    }
    if (with_next && result->length >= 0)
        print_next(result, start, notation);
    else if (with_next)
        print(",\"next\":null,\"next_proven\":null");
    print("}");
}

EXPORT void web_write_grade(const jg_grade *grade, jg_notation notation) {
    print("{\"legal\":%s,", truth(grade->legal));
    print_count("illegal_at", grade->illegal_at, 1);
    print("\"solved\":%s,\"reached\":", truth(grade->solved));
    jg_board_write(grade->reached, JG_LAYOUT_LIST, write_text, NULL);
    print(",\"length_single\":%d,\"length_multi\":%d,", grade->length_single, grade->length_multi);
    print_count("shortest", grade->shortest, 0);
    print_count("wasted_at", grade->wasted_at, 1);
    print("\"waste_known\":%s,\"solvable\":%s,", truth(grade->waste_known), truth(grade->solvable));
    print_count("lower_bound", grade->lower_bound, 0);
    print_count("best_length", grade->best_length, 0);
    print("\"solves_as\":%s}", !grade->opposite_solves         ? "null"
                               : notation == JG_NOTATION_BLANK ? "\"tile\""
                                                               : "\"blank\"");
}
