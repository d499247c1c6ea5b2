/* A record of named fields, as a line of JSON or of CSV. One function lists a record's fields, and
 * running it in the CSV_HEADER style prints their names. */
#ifndef CLI_OUTPUT_RECORD_H
#define CLI_OUTPUT_RECORD_H

#include "input/problems.h"

typedef enum {
    JSON,
    CSV,
    CSV_HEADER
} record_style;

typedef struct {
    record_style style;
    int fields;
    exit_status status;
} record;

/* Starts a field, as null unless `present`. True if the caller is to print the value. */
bool begin_field(record *out, const char *name, bool present);

/* Each prints null for a NULL pointer or a negative number. */
void text_field(record *out, const char *name, const char *text);
void number_field(record *out, const char *name, int64_t number);
void flag_field(record *out, const char *name, int flag);
void seconds_field(record *out, const char *name, double seconds);
void board_field(record *out, const char *name, const jg_board *board);
void moves_field(record *out, const char *name, const jg_board *start, const char *moves,
                 jg_notation notation);

/* The fields that say where a board came from and what it is, from `source` to `goal`. */
void problem_fields(record *out, const problem *asked);

exit_status end_record(record *out);

#endif
