/* Parses a command's arguments. */
#ifndef CLI_INPUT_OPTIONS_H
#define CLI_INPUT_OPTIONS_H

#include "input/option_table.h"
#include "platform/status.h"

typedef struct {
    const char *text; /* as typed; NULL if the option was not given */
    double number;    /* its value; for a choice, the index; 1 for a flag */
} option_value;

enum {
    MOST_PROGRAMS = 256
};

typedef struct {
    command_id command;
    option_value values[OPTION_COUNT];
    int rows, cols;       /* of --size, or 0 */
    double most_distance; /* the end of --distance's range, whose start is its number */
    char **words;         /* the arguments that are not options */
    int word_count, program_count;
    const char *programs[MOST_PROGRAMS]; /* each --against */
} options;

static inline bool given(const options *chosen, option_id id) {
    return chosen->values[id].text != NULL;
}

static inline int choice(const options *chosen, option_id id) {
    return (int)chosen->values[id].number;
}

/* The status for a mistake in the arguments. */
static inline exit_status usage_status(const options *chosen) {
    return given(chosen, OPT_CHECK) ? EXIT_CHECKER_FAILED : EXIT_BAD_INPUT;
}

uint64_t whole_value(const options *chosen, option_id id, uint64_t otherwise);

/* --seed, or else one that differs from run to run. */
uint64_t seed_of(const options *chosen);

/* Reorders `arguments`, which follow the command's name. */
exit_status parse_options(options *chosen, command_id command, const char *command_name, int count,
                          char **arguments);

/* The index of `word` in "a|b|c", or -1. */
int find_choice(const char *choices, const char *word);

#endif
