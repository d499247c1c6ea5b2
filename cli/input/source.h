/* One INPUT (a file, standard input, or a board typed as an argument) fed through the reader. */
#ifndef CLI_INPUT_SOURCE_H
#define CLI_INPUT_SOURCE_H

#include "input/options.h"

#define REPEATS_ADVICE                                                                             \
    N_("; the start and the goal have the same repeats: for equal tiles, give --custom")

/* An error in English for a record, and in the user's language for a message. */
typedef struct {
    char english[1024], translation[1024];
} error_text;

/* Adds English `advice` to an error. With no `translation`, the catalogue's is used. */
void advise(error_text *into, const char *english, const char *translation, const char *advice);

typedef struct {
    const options *chosen;
    bool is_goal; /* it is the value of --goal, which --pairs and --skip-lines leave alone */
    /* Called before a read that would block. May be NULL. */
    void (*before_waiting)(void *user);
    void *user;
    /* Where --custom may be advised, this holds after each item the board that was refused for a
     * repeated tile, or NULL. The caller frees the last. */
    jg_board **repeating;
} read_rules;

typedef struct {
    const char *name;
    read_rules rules;
    jg_reader *reader;
    int file;       /* -1 for an argument */
    int open_errno; /* why an argument is not a file */
    bool fed, gave_board, is_past_top;
    size_t kept;        /* the bytes in `buffer`, while it holds the top of the file */
    int64_t answers;    /* boards and invalid items so far */
    exit_status status; /* of faults that belong to no one board */
    jg_item reworded;
    error_text message;
    char buffer[1 << 16];
} source;

/* Complains of a --blank that no reader would take. */
exit_status check_blank(const options *chosen);

/* NULL after a complaint, which is added to `status`. */
source *open_source(const char *name, read_rules rules, exit_status *status);

/* The next board or invalid item, or NULL at the end. Anything else is reported here. */
const jg_item *next_item(source *from);

/* "file:line", or for an argument its text. It lasts until the next call. */
const char *describe_place(const char *name, bool is_argument, int64_t line);

exit_status close_source(source *from);

/* The one board that --goal holds. `repeating` is as in read_rules. */
exit_status read_goal(const options *chosen, jg_board **board, jg_board **repeating);

/* Reports errno after read_input_bytes has failed. */
exit_status complain_of_reading(const char *name);

#endif
