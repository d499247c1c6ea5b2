/* Small pieces of standard output. */
#ifndef CLI_PRINT_H
#define CLI_PRINT_H

#include "status.h"

void print_board(const jg_board *board, jg_layout layout);
exit_status print_moves(const jg_board *start, const char *moves, jg_notation notation);

/* A number on a line of its own, faster than printf. */
void print_number_line(int number);

/* "" or "s". */
const char *plural(uint64_t count);

extern const char *const NOTATION_NAMES[3], *const NOTATION_MEANINGS[3];

#endif
