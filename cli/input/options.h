/* The command line. */
#ifndef CLI_INPUT_OPTIONS_H
#define CLI_INPUT_OPTIONS_H

#include "platform/status.h"

/* A bit each, so that an option can list the commands that use it. */
typedef enum {
    SOLVE = 1 << 0,
    JUDGE = 1 << 1,
    TABLES = 1 << 2,
    CHECK = 1 << 3,
    HINT = 1 << 4,
    SCRAMBLE = 1 << 5,
    CENSUS = 1 << 6,
    EVERY_COMMAND = (1 << 7) - 1
} command_id;

typedef enum {
    OPT_GOAL,
    OPT_PAIRS,
    OPT_SIZE,
    OPT_FORMAT,
    OPT_NOTATION,
    OPT_ALGORITHM,
    OPT_HEURISTIC,
    OPT_METRIC,
    OPT_ORDER,
    OPT_ALL,
    OPT_COUNT_SOLUTIONS,
    OPT_GENERATE,
    OPT_AGAINST,
    OPT_COUNT,
    OPT_SEED,
    OPT_DISTANCE,
    OPT_UNSOLVABLE,
    OPT_FROM_SOLUTION,
    OPT_TIME_LIMIT,
    OPT_OPTIMAL,
    OPT_THREADS,
    OPT_MEMORY_LIMIT,
    OPT_CACHE,
    OPT_NO_CACHE,
    OPT_CHECKPOINT,
    OPT_HELP,
    OPTION_COUNT
} option_id;

typedef enum {
    FORMAT_TEXT,
    FORMAT_LENGTH,
    FORMAT_MOVES,
    FORMAT_BOARDS,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_SVG
} format;

typedef struct {
    const char *text; /* as typed; NULL if the option was not given */
    double number;    /* its value; for a choice, the index; 1 for a flag */
} option_value;

typedef struct {
    option_value values[OPTION_COUNT];
    int rows, cols; /* of --size, or 0 */
    char **words;   /* the arguments that are not options */
    int word_count;
} options;

static inline bool given(const options *chosen, option_id id) {
    return chosen->values[id].text != NULL;
}

static inline int choice(const options *chosen, option_id id) {
    return (int)chosen->values[id].number;
}

uint64_t whole_value(const options *chosen, option_id id, uint64_t otherwise);

/* --seed, or else one that differs from run to run. */
uint64_t seed_of(const options *chosen);

/* Reorders `arguments`, which follow the command's name. */
exit_status parse_options(options *chosen, command_id command, const char *command_name, int count,
                          char **arguments);

void print_option_help(command_id command);

/* The index of `word` in "a|b|c", or -1. */
int find_choice(const char *choices, const char *word);

/* A solver set up as the options say, which reports progress and obeys Ctrl-C. */
exit_status open_solver(const options *chosen, jg_solver **solver);
void close_solver(jg_solver *solver);

/* Unless NULL, has the last word on each solver that is opened. */
extern void (*adjust_solver)(jg_solver *solver);

#endif
