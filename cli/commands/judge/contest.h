/* Tries programs on the same inputs, the smallest first, by a judge's rules and limits. Several
 * programs run at once. */
#ifndef CLI_COMMANDS_JUDGE_CONTEST_H
#define CLI_COMMANDS_JUDGE_CONTEST_H

#include "commands/judge/trials.h"
#include "platform/child.h"

enum {
    SHOWN_BYTES = 2000
};

static const double MEGABYTE = 1 << 20;

typedef enum {
    ACCEPTED,
    WRONG_ANSWER,
    WRONG_FORMAT,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    RUNTIME_ERROR,
    NOT_RUN
} verdict;

typedef struct {
    verdict kind;
    const char *cause; /* the same for failures that are alike */
    char text[256];
    const trial *on;
    char output[SHOWN_BYTES + 1]; /* its beginning, with ? for a NUL */
    size_t output_size;
} failure;

typedef struct {
    const char *name, *command;
    int tried, passed;
    double most_seconds, most_bytes;
    failure first; /* ACCEPTED if there is none */
    bool is_finished;
} entrant;

typedef struct {
    /* The caller sets these. */
    entrant *entrants;
    int count, usual_trials;
    /* If set, it hears of each failure, and up to the first a program's standard error is ours. */
    void (*on_failure)(void *user, const failure *found);
    void *user;

    trial_list trials; /* for the caller to free, once it is done with the failures */
} contest;

exit_status hold_contest(contest *self, const options *chosen, const jg_judge *judge);

#endif
