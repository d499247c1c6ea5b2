/* jiugong check, with no MOVES: grades every record of a file by its own moves. */
#ifndef CLI_COMMANDS_CHECK_RECORDS_H
#define CLI_COMMANDS_CHECK_RECORDS_H

#include "input/options.h"

exit_status check_records(const options *chosen, jg_solver *solver);

#endif
