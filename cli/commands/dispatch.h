/* The list of commands, and the help that is made from it. */
#ifndef CLI_COMMANDS_DISPATCH_H
#define CLI_COMMANDS_DISPATCH_H

#include "commands/commands.h"

/* NULL past the last. */
const command *command_at(int index);

/* The whole program, given main's arguments. */
exit_status run_command_line(int count, char **arguments);

#endif
