/* Solves a list with a checkpoint, a part of the list at a time. */
#ifndef JG_CHECKPOINT_RESUME_H
#define JG_CHECKPOINT_RESUME_H

#include "api/solver.h"
#include "checkpoint/log.h"

typedef struct {
    jg_solver *solver;
    checkpoint_log *log;
    jg_answer_fn answer;
    void *user;
    size_t next; /* the board to be answered, by its place in the whole list */

    uint64_t replaced_size; /* of its last record, or 0 */
    double interval, save_at;

    /* The part in hand. */
    size_t first;
    const jg_board *const *starts, *const *goals;

    /* The solver's own progress function, while another is in its place. */
    jg_progress_fn report;
    void *report_user;
} resumable_run;

/* Unless this fails, jg_resume_end must follow. */
jg_code jg_resume_begin(resumable_run *self, jg_solver *solver, const char *path,
                        uint64_t fingerprint, jg_answer_fn answer, void *user, jg_error *error);

/* Answers the list's next `count` boards. */
jg_code jg_resume_part(resumable_run *self, size_t count, const jg_board *const *starts,
                       const jg_board *const *goals, jg_error *error);

/* Saves and closes. Given the code so far, it returns that of the whole run. */
jg_code jg_resume_end(resumable_run *self, jg_code code, jg_error *error);

#endif
