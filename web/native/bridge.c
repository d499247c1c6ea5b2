/* What JavaScript needs beyond the library's own functions: reading a board of a given size, and
 * getting answers as JSON, so that it need know no struct's layout. */
#include <inttypes.h>
#include <jiugong.h>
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

EXPORT jg_error *web_error(void) {
    return &fault;
}

/* Writes the last error's message, and returns its code. */
EXPORT int web_write_error(void) {
    host_write(fault.message, strlen(fault.message));
    return (int)fault.code;
}

/* `rows` is 0 if the text shows the shape. */
EXPORT jg_board *web_read_board(const char *text, size_t size, int rows, int cols) {
    jg_reader *reader = jg_reader_new();
    if (!reader) {
        fault = (jg_error){JG_ERROR_MEMORY, "out of memory"};
        return NULL;
    }
    bool sized = !rows || !jg_reader_set_size(reader, rows, cols, &fault);
    jg_board *board = sized ? jg_reader_only_board(reader, text, size, &fault) : NULL;
    jg_reader_free(reader);
    return board;
}

EXPORT void web_write_board(const jg_board *board) {
    char head[64];
    snprintf(head, sizeof head, "{\"rows\":%d,\"cols\":%d,\"tiles\":", jg_board_rows(board),
             jg_board_cols(board));
    host_write(head, strlen(head));
    jg_board_write(board, JG_LAYOUT_LIST, write_text, NULL);
    host_write("}", 1);
}

static jg_record record_of(const jg_board *start, const jg_board *goal, jg_notation notation,
                           jg_metric metric) {
    return (jg_record){.size = sizeof(jg_record),
                       .notation = notation,
                       .metric = metric,
                       .line = -1,
                       .id = -1,
                       .start = start,
                       .goal = goal};
}

/* A progress report passes no boards, and so leaves out the moves too. */
EXPORT void web_write_result(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                             jg_notation notation, jg_metric metric, bool with_next) {
    const jg_result *result = jg_solver_result(solver);
    jg_record record = record_of(start, goal, notation, metric);
    record.with_solutions =
        result->solutions != NULL; /* the package's types say absent, not null */
    record.with_next = with_next;
    jg_result_write(&record, result, write_text, NULL, NULL);
}

EXPORT int web_write_trace(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_notation notation, bool as_dot) {
    jg_record record = record_of(start, goal, notation, JG_METRIC_SINGLE);
    return (int)(as_dot ? jg_dot_write : jg_trace_write)(&record, jg_solver_result(solver),
                                                         write_text, NULL, &fault);
}

EXPORT void web_write_grade(const jg_grade *grade, const jg_board *start, const jg_board *goal,
                            jg_notation notation, jg_metric metric) {
    jg_record record = record_of(start, goal, notation, metric);
    jg_grade_write(&record, grade, write_text, NULL, NULL);
}
