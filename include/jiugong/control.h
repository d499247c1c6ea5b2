/* Long work: progress, slices, cancelling, checkpoints, other processes, and tables. */
#ifndef JIUGONG_CONTROL_H
#define JIUGONG_CONTROL_H

#include <jiugong/solve.h>

/* ---- Progress ---- */

typedef enum jg_event {
    JG_EVENT_SEARCHING = 0, /* sent many times a second during a search */
    JG_EVENT_BUILDING = 1,  /* likewise while tables are built or loaded */
    JG_EVENT_IMPROVED = 2,  /* `best` holds a shorter solution */
    JG_EVENT_NOTE = 3       /* `message` is worth showing to a person */
} jg_event;

typedef struct jg_progress {
    jg_event event;
    const jg_result *best; /* the answer and the bound so far */
    double fraction;       /* of the build or of this iteration, 0 to 1; negative if unknown */
    const char *message;   /* for NOTE, else NULL */
    double seconds_left;   /* an estimate for this iteration of a proof; negative if unknown */
} jg_progress;

/* Runs on the thread that called the solver. On that solver it may call only jg_solver_cancel,
 * jg_solver_lend and jg_solver_collect. */
typedef void (*jg_progress_fn)(void *user, const jg_progress *progress);

JG_API void jg_solver_on_progress(jg_solver *solver, jg_progress_fn report, void *user);

/* Receives every shortest solution in turn, under the same rules as progress. False stops them. */
typedef bool (*jg_solution_fn)(void *user, const jg_result *solution);
JG_API void jg_solver_on_solution(jg_solver *solver, jg_solution_fn receive, void *user);

/* ---- Slices and cancelling ---- */

/* One board in slices, for a caller that cannot block: begin, then step while it returns JG_AGAIN.
 * A step lasts about `seconds`, and always gets something done. Only time inside these calls counts
 * toward the time limit. The boards are copied; beginning again drops unfinished work. With no
 * board in hand, a step is JG_OK. */
JG_API jg_code jg_solver_begin(jg_solver *solver, const jg_board *start, const jg_board *goal,
                               jg_error *error);
JG_API jg_code jg_solver_step(jg_solver *solver, double seconds, jg_error *error);

/* The result, or between steps the best so far. */
JG_API const jg_result *jg_solver_result(const jg_solver *solver);

/* Ends the work in hand, or if there is none the next, with the best answer so far. That work is
 * one call, or one board from its beginning to its last step, and it uses up the cancellation
 * even if it needed no search. Safe from any thread and from a signal handler. */
JG_API void jg_solver_cancel(jg_solver *solver);

/* ---- Checkpoints ---- */

/* As jg_solve_many, saving as it goes to the file at `path`, at least every 10 s and when it stops.
 * If the file exists, its finished results are answered again and the rest resumed. One that is
 * damaged, in use by another run, or made for another list is JG_ERROR_INPUT and is left alone. */
JG_API jg_code jg_solve_resumable(jg_solver *solver, const char *path, size_t count,
                                  const jg_board *const *starts, const jg_board *const *goals,
                                  jg_answer_fn answer, void *user, jg_error *error);

/* As jg_solve_resumable, for a list of any length: add each board, and then solve them. They wait
 * in a nameless file beside `path`. Either function can open the other's checkpoints. */
typedef struct jg_list jg_list;

typedef struct jg_entry {
    const jg_board *start, *goal;
    const void *tag; /* aligned to 4 bytes */
    size_t tag_size;
    const jg_result *result; /* NULL if `start` is */
} jg_entry;

/* Receives each entry in order. False stops the list. */
typedef bool (*jg_entry_fn)(void *user, const jg_entry *entry);

/* Set the solver's options first. */
JG_API jg_list *jg_list_new(jg_solver *solver, const char *path, jg_error *error);
JG_API void jg_list_free(jg_list *list);

/* Copies the boards, and up to 64 KiB of the caller's own as a tag. With a NULL `start`, the entry
 * only holds a place, as for a malformed board. */
JG_API jg_code jg_list_add(jg_list *list, const jg_board *start, const jg_board *goal,
                           const void *tag, size_t tag_size, jg_error *error);
JG_API jg_code jg_list_solve(jg_list *list, jg_entry_fn answer, void *user, jg_error *error);

/* ---- Sharing a proof between processes ---- */

/* Between steps, or from its progress function, a solver can lend part of a long proof as opaque
 * bytes; `*size` is 0 if it has none to spare just now. Another solver of the same version works on
 * them, and the lender collects the reply, without which its iteration cannot end. Late replies are
 * ignored. Bytes that a solver gives out last until its next call. */
JG_API jg_code jg_solver_lend(jg_solver *solver, const void **work, size_t *size, jg_error *error);
JG_API jg_code jg_solver_work(jg_solver *solver, const void *work, size_t size, const void **reply,
                              size_t *reply_size, jg_error *error);
JG_API jg_code jg_solver_collect(jg_solver *solver, const void *reply, size_t size,
                                 jg_error *error);

/* ---- Tables ---- */

/* A solver gets tables by itself when they pay. This gets JG_OPTION_TABLES, or else the strongest
 * for the goal's shape and blank, and the solver's metric, that fit the memory limit now, and
 * leaves them in the solver and the cache. For 4x4 or 5x5 that can be gigabytes. */
JG_API jg_code jg_tables_build(jg_solver *solver, const jg_board *goal, jg_error *error);

typedef enum jg_table_action {
    JG_TABLES_LIST = 0,
    JG_TABLES_VERIFY = 1, /* builds each table again, and compares */
    JG_TABLES_REMOVE = 2
} jg_table_action;

typedef struct jg_table_info {
    const char *path;
    int rows, cols; /* it serves the transposed shape too */
    const char *contents;
    int64_t bytes;
    const char *fault; /* what verifying found, or NULL */
} jg_table_info;

typedef void (*jg_table_fn)(void *user, const jg_table_info *table);

/* Acts on each table in the solver's cache, or if `goal` is not NULL on those that serve it, and
 * then passes it to `report`, which may be NULL. Other files are left alone. */
JG_API jg_code jg_tables_visit(jg_solver *solver, jg_table_action action, const jg_board *goal,
                               jg_table_fn report, void *user, jg_error *error);

#endif
