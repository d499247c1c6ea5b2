/* Turns a job's options into its limits and its method. */
#ifndef JG_PLAN_PLANNER_H
#define JG_PLAN_PLANNER_H

#include "search/method.h"

search_limits jg_limits_for(const settings *options, int cells);

/* Sets the job's limits, fixes the options that they leave open, and returns the method to run.
 * NULL if the options do not suit the board. */
const method *jg_plan(job *task, jg_error *error);

/* Finds what needs no search: solvability, equal boards, and a textbook search's first figures. */
outcome jg_assess_problem(job *task);

/* What keeps such a search from proving its answer shortest, as the subject of a sentence; or NULL.
 */
const char *jg_obstacle_to_proof(const settings *options);

/* Whether the options need all_solutions.c: an order, a count, a listing or hints. */
bool jg_asks_about_all_solutions(const settings *options);

/* Whether a list of such boards is solved faster with a thread per board than with all the threads
 * on each board in turn. */
bool jg_suits_thread_per_board(const settings *options, const jg_board *start);

jg_code jg_check_has_tables(const jg_board *goal, jg_metric metric, jg_error *error);

/* Refuses a heuristic or a set of tables that does not cover the job's board. */
jg_code jg_check_table_options(const job *task, jg_error *error);

#endif
