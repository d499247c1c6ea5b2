/* From the options to a solver. */
#ifndef CLI_COMMANDS_SOLVER_SETUP_H
#define CLI_COMMANDS_SOLVER_SETUP_H

#include "input/problems.h"

/* A solver set up as the options say, which reports progress and obeys Ctrl-C. */
exit_status open_solver(const options *chosen, jg_solver **solver);
void close_solver(jg_solver *solver);

/* Gives the solver the problem's `only` and `label`, for the boards from now on. */
jg_code loosen_as(jg_solver *solver, const problem *asked, jg_error *error);

/* Unless NULL, it is called last on each solver that is opened. jiugong-mpi sets it. */
extern void (*adjust_solver)(jg_solver *solver);

#endif
