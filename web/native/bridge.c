/* What JavaScript needs beyond the library's own functions, so that it need know no struct's
 * layout: answers as JSON, the reader's items as text, and callbacks. */
#include <inttypes.h>
#include <jiugong.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define EXPORT __attribute__((visibility("default")))

/* The host gathers the text. Its callbacks take what was written just before them. */
void host_write(const char *text, size_t size);
double host_estimate(void);
bool host_expansion(void);
void host_note(void);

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

/* ---- Reading ---- */

/* `rows` is 0 if the text shows the shape. */
EXPORT jg_reader *web_reader_new(int rows, int cols, int skipped_lines, bool pairs, bool custom) {
    jg_reader *reader = jg_reader_new();
    if (!reader)
        fault = (jg_error){JG_ERROR_MEMORY, "out of memory"};
    if (!reader || (rows && jg_reader_set_size(reader, rows, cols, &fault))) {
        jg_reader_free(reader);
        return NULL;
    }
    jg_reader_skip_lines(reader, skipped_lines);
    jg_reader_set_pairs(reader, pairs);
    jg_reader_set_custom(reader, custom);
    return reader;
}

/* Adds the first of some texts that follow each other in memory, and returns the next. */
EXPORT const char *web_add_text(jg_reader *reader, int row, const char *texts) {
    jg_reader_add_cell(reader, row, 0, texts);
    return texts + strlen(texts) + 1;
}

/* Each field ends in a NUL. */
static void write_field(const char *text) {
    host_write(text ? text : "", text ? strlen(text) + 1 : 1);
}

static void write_number_field(int64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, number);
    write_field(digits);
}

/* The kind, code, line, id, the two boards' addresses, the label, `only`, the message and its
 * identifier; and then each argument's name, number and text. */
EXPORT void web_write_item(const jg_item *item) {
    int64_t numbers[] = {item->kind,
                         item->code,
                         item->line,
                         item->id,
                         (int64_t)(uintptr_t)item->board,
                         (int64_t)(uintptr_t)item->goal,
                         item->label};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        write_number_field(numbers[i]);
    write_field(item->only);
    write_field(item->message);
    write_field(item->message_id);
    for (int i = 0; i < item->argument_count; i++) {
        write_field(item->arguments[i].name);
        write_number_field(item->arguments[i].number);
        write_field(item->arguments[i].text);
    }
}

/* On failure it returns NULL, and writes the cause's identifier. */
EXPORT jg_board *web_settle_goal(const jg_board *start, const jg_board *stated,
                                 const jg_board *given, const char *name) {
    jg_board *goal = NULL;
    const char *id = "";
    if (!jg_settle_goal(&goal, start, stated, given, name, &id, &fault))
        return goal;
    host_write(id, strlen(id));
    jg_board_free(goal);
    return NULL;
}

EXPORT void web_write_tiles(const jg_board *board) {
    jg_board_write(board, JG_LAYOUT_LIST, write_text, NULL);
}

/* ---- Moves ---- */

EXPORT int web_play(jg_board *board, const char *text, size_t size, jg_notation notation) {
    return (int)jg_board_play(board, &(jg_moves){text, size, notation}, NULL, &fault);
}

/* With no text, there are none. */
EXPORT int web_set_known(jg_solver *solver, const char *text, size_t size, jg_notation notation) {
    return (int)jg_solver_set_known(solver, text ? &(jg_moves){text, size, notation} : NULL,
                                    &fault);
}

/* ---- Callbacks ---- */

static double ask_host(void *user, const jg_board *board, const jg_board *goal) {
    (void)user;
    (void)goal;
    web_write_tiles(board);
    return host_estimate();
}

static bool show_host(void *user, const jg_expansion *expansion) {
    jg_expansion_write(expansion, write_text, user);
    return host_expansion();
}

static void tell_host(void *user, const jg_progress *progress) {
    if (progress->event != JG_EVENT_NOTE)
        return;
    write_text(user, progress->message, strlen(progress->message));
    host_note();
}

EXPORT void web_set_callbacks(jg_solver *solver, bool estimates, bool watches) {
    jg_solver_on_progress(solver, tell_host, NULL);
    jg_solver_set_heuristic(solver, estimates ? ask_host : NULL, NULL);
    jg_solver_on_expansion(solver, watches ? show_host : NULL, NULL);
}

/* ---- Answers ---- */

/* NAN on failure. */
EXPORT double web_estimate(jg_solver *solver, const jg_board *start, const jg_board *goal) {
    double estimate;
    return jg_solver_estimate(solver, start, goal, &estimate, &fault) ? NAN : estimate;
}

/* As for jg_scramble, the seed is in memory. */
EXPORT jg_deck *web_deck_new(jg_solver *solver, const jg_board *goal, int least, int most,
                             const uint64_t *seed) {
    return jg_deck_new(solver, goal, least, most, *seed, &fault);
}

static jg_record record_of(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_notation notation) {
    jg_record record = {sizeof record, .notation = notation, .line = -1,
                        .id = -1,      .start = start,       .goal = goal};
    jg_solver_fill_record(solver, &record);
    return record;
}

/* A progress report passes no boards, and so leaves out the moves too. */
EXPORT int web_write_result(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                            jg_notation notation) {
    const jg_result *result = jg_solver_result(solver);
    jg_record record = record_of(solver, start, goal, notation);
    record.with_solutions = result->solutions; /* the package's types say absent, not null */
    record.with_next = record.with_next && start;
    return (int)jg_result_write(&record, result, write_text, NULL, &fault);
}

EXPORT int web_write_trace(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_notation notation, bool as_dot) {
    jg_record record = record_of(solver, start, goal, notation);
    return (int)(as_dot ? jg_dot_write : jg_trace_write)(&record, jg_solver_result(solver),
                                                         write_text, NULL, &fault);
}

EXPORT int web_write_grade(const jg_solver *solver, const jg_board *start, const jg_board *goal,
                           jg_notation notation, const jg_grade *grade) {
    jg_record record = record_of(solver, start, goal, notation);
    return (int)jg_grade_write(&record, grade, write_text, NULL, &fault);
}

EXPORT int web_write_legal_moves(const jg_solver *solver, const jg_board *board,
                                 jg_notation notation) {
    jg_record record = record_of(solver, board, NULL, notation);
    return (int)jg_legal_moves_write(&record, write_text, NULL, &fault);
}

EXPORT void web_write_comparison(const jg_comparison *searches) {
    jg_comparison_write(searches, JG_STYLE_JSON, write_text, NULL);
}
