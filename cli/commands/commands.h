/* What a command consists of. Each is defined in the file of its name, and listed in dispatch.c. */
#ifndef CLI_COMMANDS_COMMANDS_H
#define CLI_COMMANDS_COMMANDS_H

#include "input/options.h"

typedef struct {
    command_id id;
    const char *name, *arguments, *summary, *details, *examples;
    exit_status (*run)(options *chosen);
    void (*more_details)(void); /* may be NULL */
} command;

extern const command solve_command, check_command, apply_command, hint_command, compare_command,
    scramble_command, census_command, judge_command, tables_command;

#endif
