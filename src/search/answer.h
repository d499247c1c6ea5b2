/* The two ways to improve a job's answer: offer a solution, or raise the lower bound. Offering
 * claims nothing, so any code may do it. Only code that has a proof may raise the bound.
 *
 * Every solution that leaves the library passes through answer.c, which replays it first. */
#ifndef JG_SEARCH_ANSWER_H
#define JG_SEARCH_ANSWER_H

#include "search/work.h"

/* Forgets the answer, the statistics and the limits, but keeps the answer's buffers allocated. */
void jg_job_reset(job *task);
void jg_job_free_long_solution(job *task);
void jg_job_free(job *task);

/* What is known with no search: equal boards are 0 moves apart, and any others at least 1. */
outcome jg_job_compare_boards(job *task);

/* Scratch space for the letters of a solution, valid until the next call; NULL if there is no
 * memory. */
char *jg_job_scratch(job *task, size_t steps);

/* Makes these letters the answer if they beat job_length_to_beat. BROKEN if they do not replay. */
outcome jg_job_offer(job *task, const char *moves, size_t steps);

/* The same for letters in a buffer of the job's budget. Rather than copy a long solution, it takes
 * the buffer and leaves `*moves` empty. */
outcome jg_job_offer_buffer(job *task, buffer *moves, size_t steps);

/* Replaces the answer's moves with another solution of the same length. */
outcome jg_job_replace_moves(job *task, const char *moves, size_t steps);

/* Passes a solution, which is a string, to the options' `on_solution`, and says if it wants more.
 */
outcome jg_job_report_solution(job *task, const char *moves, bool *wants_more);

/* Sets the result's `next`. */
outcome jg_job_set_next(job *task, const char *moves, size_t size);

/* Answers with a proven distance and no moves, as JG_OPTION_LENGTH_ONLY allows. */
void jg_job_answer_distance(job *task, int distance);

/* Writes the answer and statistics in their public form, which points into the job. */
void jg_job_result(const job *task, jg_result *result);

/* The caller has proven that no solution is shorter than `bound`. */
static inline void job_raise_bound(job *task, int bound) {
    assert(task->answer.length == NO_SOLUTION || bound <= task->answer.length);
    if (task->answer.lower_bound < bound)
        task->answer.lower_bound = bound;
}

/* Only a solution shorter than this is of use. */
static inline int job_length_to_beat(const job *task) {
    return task->answer.length == NO_SOLUTION ? task->limits.upper_bound + 1 : task->answer.length;
}

/* Whether further search could not change the answer. */
static inline bool job_is_settled(const job *task) {
    return task->answer.lower_bound >= job_length_to_beat(task);
}

#endif
