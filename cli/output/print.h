/* Small pieces of standard output. */
#ifndef CLI_OUTPUT_PRINT_H
#define CLI_OUTPUT_PRINT_H

#include "platform/status.h"

/* A jg_write_fn for standard output. */
void write_out(void *user, const char *text, size_t size);

/* A jg_write_fn that fills one of these. `size` counts what did not fit, too. */
typedef struct {
    size_t size;
    char text[2048];
} small_text;

void append_text(void *user, const char *text, size_t size);

/* For whatever the user named, which must not steer the terminal. */
void print_name(const char *name);

/* The same, padded to `width` columns: on the left, or if that is negative on the right. */
void print_cell(const char *name, int width);

/* In a terminal's columns. */
int width_of(const char *text);

void print_board(const jg_board *board, jg_layout layout);

/* On a line of its own. `blank` is the text of --blank, or NULL. */
void print_board_line(const jg_board *board, const char *blank);

exit_status print_moves(const jg_board *start, const char *moves, jg_notation notation);

/* Whether the board's moves can be written in a notation; if not, `error` says why. */
bool suits_notation(const jg_board *start, jg_notation notation, jg_error *error);

/* A number on a line of its own, faster than printf. */
void print_number_line(int number);

/* To three digits, in a unit that suits: 19 µs, 2.41 ms, 120 s. */
const char *describe_seconds(double seconds, char text[32]);

#endif
