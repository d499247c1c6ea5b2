/* Turns the boards that a caller gives into the problem that a job works on. */
#ifndef JG_API_PROBLEM_H
#define JG_API_PROBLEM_H

#include "board/custom/classes.h"
#include "search/job.h"

/* Starts out zeroed, and may be used again. */
typedef struct {
    buffer start, goal;   /* copies of the caller's */
    class_boards classes; /* the job's, if those are custom or the options loosen the goal */
} posed_problem;

/* A NULL goal means JG_GOAL_LAST. `*problem` points into `self`. */
jg_code jg_pose_problem(posed_problem *self, const jg_board *start, const jg_board *goal,
                        const settings *options, search_problem *problem, jg_error *error);

/* Whether the caller's start, once it has become `board`, meets the goal under the same options. */
jg_code jg_test_goal_of(const posed_problem *self, const jg_board *board, const settings *options,
                        bool *is_met, jg_error *error);

/* For work that takes no custom puzzle. Either board may be NULL. */
jg_code jg_check_ordinary_problem(const jg_board *start, const jg_board *goal,
                                  const settings *options, jg_error *error);

void jg_posed_problem_free(posed_problem *self);

#endif
