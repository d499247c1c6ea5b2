/* Solves every board of a command's INPUTs, and hands over the answers in input order. */
#ifndef CLI_COMMANDS_BATCH_H
#define CLI_COMMANDS_BATCH_H

#include "input/problems.h"

/* `result` is NULL for a malformed board, whose error has been reported already. */
typedef exit_status (*answer_fn)(void *user, const problem *asked, const jg_result *result);

typedef struct {
    answer_fn answer;
    answer_fn solution; /* unless NULL, gets each shortest solution before the answer */
    void *user;
    bool length_only, next_moves;
} answering;

exit_status solve_all(const options *chosen, answering wanted);

/* What a result means for the exit status. */
exit_status result_status(const jg_result *result);

#endif
