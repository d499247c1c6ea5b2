/* Turns a command's INPUTs into a stream of starts with their goals. */
#ifndef CLI_INPUT_PROBLEMS_H
#define CLI_INPUT_PROBLEMS_H

#include "input/options.h"

typedef struct {
    const char *source; /* the INPUT as typed */
    bool is_argument;
    int64_t line, id;
    const jg_board *start, *goal;
    const char *error;            /* instead of the boards, for a malformed one */
    const char *error_id;         /* a string constant */
    bool has_usual_goal;          /* since none was given in any way */
    const char *only;             /* from the input or the option; or NULL */
    jg_label label;               /* likewise */
    const char *moves, *notation; /* as in jg_item */
    const char *translation;      /* of `error`; NULL if the catalogue has that as it is */
} problem;

static inline bool is_loosened(const problem *asked) {
    return asked->only || asked->label;
}

/* Whether it is anything but an ordinary start with a whole, ordinary goal. */
static inline bool is_custom_puzzle(const problem *asked) {
    return is_loosened(asked) || jg_board_is_custom(asked->start) ||
           jg_board_is_custom(asked->goal);
}

/* A copy that owns its boards and its texts; false if there is no memory. Free it either way. */
bool copy_problem(problem *copy, const problem *original);
void free_problem(const problem *copy);

typedef struct {
    /* Must copy what it keeps. EXIT_SYSTEM or above ends the stream. */
    exit_status (*take)(void *user, const problem *next);
    /* Called before waiting for input, and at the end. May be NULL. */
    void (*catch_up)(void *user);
    void *user;
} problem_sink;

bool reads_standard_input(const options *chosen);

/* Reads the options' words as INPUTs. Returns the worst status met, the sink's included. */
exit_status for_each_problem(const options *chosen, problem_sink sink);

/* Reports a malformed board on standard error. */
exit_status complain_of_problem(const problem *invalid);

#endif
