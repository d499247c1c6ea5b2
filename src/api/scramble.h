/* What deck.c shares with scramble.c. */
#ifndef JG_API_SCRAMBLE_H
#define JG_API_SCRAMBLE_H

#include "api/solver.h"
#include "engines/small/census.h"

/* The time limit for finding one board at a distance. */
double jg_scramble_seconds(const settings *options, const jg_board *goal);

/* Makes the goal both of the job's boards. */
jg_code jg_pose_goal(jg_solver *solver, const jg_board *goal, jg_error *error);

/* Takes over a board whose tiles are those of `posed`, the job's form of the goal. Returns it with
 * the tiles of `goal`, or NULL. */
jg_board *jg_with_tiles_of(jg_board *board, const jg_board *posed, const jg_board *goal,
                           jg_error *error);

/* A census that has stopped at `distance`, or before it if no board is so far. The solver keeps it,
 * so that asking again costs nothing. The goal must be the job's. */
jg_code jg_census_to(jg_solver *solver, const jg_board *goal, int distance, double seconds,
                     const census **made, jg_error *error);

#endif
