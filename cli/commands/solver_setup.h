/* From the options to a solver. */
#ifndef CLI_COMMANDS_SOLVER_SETUP_H
#define CLI_COMMANDS_SOLVER_SETUP_H

#include "input/options.h"

/* A solver set up as the options say, which reports progress and obeys Ctrl-C. */
exit_status open_solver(const options *chosen, jg_solver **solver);
void close_solver(jg_solver *solver);

/* Unless NULL, it is called last on each solver that is opened. jiugong-mpi sets it. */
extern void (*adjust_solver)(jg_solver *solver);

#endif
