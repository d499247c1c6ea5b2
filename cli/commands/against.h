#ifndef CLI_COMMANDS_AGAINST_H
#define CLI_COMMANDS_AGAINST_H

#include "input/options.h"

/* judge --against: tries a program on generated inputs, the smallest first, until one fails. */
exit_status test_program(const options *chosen, const jg_judge *judge, jg_solver *solver);

#endif
