#include "input/options.h"

#include "input/values.h"
#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef enum {
    FLAG,
    TEXT,
    CHOICE,
    SHAPE,
    SECONDS,
    THREADS,
    WHOLE,
    BYTES
} value_kind;

enum {
    READERS = SOLVE | CHECK | HINT,
    SEARCHERS = READERS | SCRAMBLE | JUDGE,
    MOST_THREADS = 1024,
    NOT_FOR_THE_SOLVER = -1
};

/* A choice's index is its value in the library. */
static const struct {
    const char *name;
    value_kind kind;
    const char *value;
    int commands, solver_option;
    const char *help;
} table[OPTION_COUNT] = {
    [OPT_GOAL] = {"goal", TEXT, "last|first|snail|INPUT", READERS | SCRAMBLE | CENSUS | TABLES,
                  NOT_FOR_THE_SOLVER,
                  "last (default): 1 2 3 ... blank; first: blank 1 2 ...; snail: a spiral"},
    [OPT_PAIRS] = {"pairs", FLAG, "", READERS, NOT_FOR_THE_SOLVER,
                   "the input alternates start and goal"},
    [OPT_SIZE] = {"size", SHAPE, "ROWSxCOLS", EVERY_COMMAND, NOT_FOR_THE_SOLVER,
                  "the board's shape; 4 means 4x4"},
    [OPT_FORMAT] = {"format", CHOICE, "text|length|moves|boards|json|csv|svg", READERS,
                    NOT_FOR_THE_SOLVER, "what to print (default text)"},
    [OPT_NOTATION] = {"notation", CHOICE, "blank|tile|numbers", READERS | SCRAMBLE,
                      NOT_FOR_THE_SOLVER,
                      "where the blank goes (default), where the tile goes, or which tile"},
    [OPT_ALGORITHM] = {"algorithm", CHOICE, "auto|bfs|bfs-set|bibfs|astar|idastar", SOLVE,
                       JG_OPTION_ALGORITHM, "auto (default) is the fastest"},
    [OPT_HEURISTIC] = {"heuristic", CHOICE, "hamming|manhattan|linear-conflict|tables", SOLVE,
                       JG_OPTION_HEURISTIC, "for astar and idastar (default linear-conflict)"},
    [OPT_METRIC] = {"metric", CHOICE, "single|multi", READERS | SCRAMBLE | CENSUS, JG_OPTION_METRIC,
                    "multi counts a slide of several tiles in a line as one move"},
    [OPT_ORDER] = {"order", TEXT, "LETTERS", SOLVE, JG_OPTION_ORDER,
                   "the first shortest solution in this order of the blank's moves, as in dlru"},
    [OPT_ALL] = {"all", FLAG, "", SOLVE, NOT_FOR_THE_SOLVER, "print every shortest solution"},
    [OPT_COUNT_SOLUTIONS] = {"count-solutions", FLAG, "", SOLVE, JG_OPTION_COUNT_SOLUTIONS,
                             "count the shortest solutions"},
    [OPT_GENERATE] = {"generate", FLAG, "", JUDGE, NOT_FOR_THE_SOLVER, "write a test input"},
    [OPT_AGAINST] = {"against", TEXT, "COMMAND", JUDGE, NOT_FOR_THE_SOLVER,
                     "try a program on test inputs"},
    [OPT_COUNT] = {"count", WHOLE, "N", SCRAMBLE | JUDGE, NOT_FOR_THE_SOLVER,
                   "how many boards (default 1)"},
    [OPT_SEED] = {"seed", WHOLE, "N", SCRAMBLE | JUDGE, NOT_FOR_THE_SOLVER,
                  "the same seed gives the same output"},
    [OPT_DISTANCE] = {"distance", WHOLE, "D", SCRAMBLE, NOT_FOR_THE_SOLVER,
                      "boards whose shortest solution is proven to be exactly D moves"},
    [OPT_UNSOLVABLE] = {"unsolvable", FLAG, "", SCRAMBLE, NOT_FOR_THE_SOLVER,
                        "boards that cannot reach the goal"},
    [OPT_FROM_SOLUTION] = {"from-solution", TEXT, "MOVES", SCRAMBLE, NOT_FOR_THE_SOLVER,
                           "the board that these moves solve"},
    [OPT_TIME_LIMIT] = {"time-limit", SECONDS, "SECONDS", SEARCHERS, JG_OPTION_TIME_LIMIT,
                        "for each board (default: none up to 16 cells, else 1)"},
    [OPT_OPTIMAL] = {"optimal", FLAG, "", READERS, JG_OPTION_OPTIMAL,
                     "require a proof that the answer is shortest"},
    [OPT_THREADS] = {"threads", THREADS, "N", EVERY_COMMAND, JG_OPTION_THREADS,
                     "default: the cores available"},
    [OPT_MEMORY_LIMIT] = {"memory-limit", BYTES, "SIZE", EVERY_COMMAND, JG_OPTION_MEMORY_LIMIT,
                          "as in 512M or 4G (default: half of the memory available)"},
    [OPT_CACHE] = {"cache", TEXT, "DIR", SEARCHERS | TABLES, JG_OPTION_CACHE,
                   "where tables are kept (default: $JIUGONG_CACHE, or ~/.cache/jiugong)"},
    [OPT_NO_CACHE] = {"no-cache", FLAG, "", SEARCHERS, JG_OPTION_NO_CACHE,
                      "neither read nor write table files"},
    [OPT_CHECKPOINT] = {"checkpoint", TEXT, "FILE", SOLVE, NOT_FOR_THE_SOLVER,
                        "save the run as it goes, and resume from FILE if it exists"},
    [OPT_HELP] = {"help", FLAG, "", EVERY_COMMAND, NOT_FOR_THE_SOLVER, "print this help"},
};

/* Where a command takes an option in its own way. A NULL keeps the table's text. */
static const struct {
    command_id command;
    option_id option;
    const char *value, *help;
} own_help[] = {
    {CHECK, OPT_FORMAT, "text|json|csv", NULL},
    {HINT, OPT_FORMAT, "text|length|moves|json|csv", NULL},
    {SCRAMBLE, OPT_TIME_LIMIT, NULL,
     "for each board at a --distance (default: none up to 12 cells, 60 up to 16, else 1)"},
    {JUDGE, OPT_TIME_LIMIT, NULL, "for each run of --against (default 1)"},
    {JUDGE, OPT_COUNT, NULL, "how many inputs --against tries (default 192)"},
};

static const option_id contradictions[][2] = {
    {OPT_PAIRS, OPT_GOAL},
    {OPT_CACHE, OPT_NO_CACHE},
    {OPT_ALL, OPT_COUNT_SOLUTIONS},
    {OPT_ALL, OPT_CHECKPOINT},
    {OPT_GENERATE, OPT_AGAINST},
    {OPT_DISTANCE, OPT_UNSOLVABLE},
    {OPT_FROM_SOLUTION, OPT_DISTANCE},
    {OPT_FROM_SOLUTION, OPT_UNSOLVABLE},
    {OPT_FROM_SOLUTION, OPT_COUNT},
    {OPT_FROM_SOLUTION, OPT_SEED},
};

/* In that command, the first option means nothing without the second or the third. */
static const struct {
    command_id command;
    option_id option, needs, or_else;
} dependencies[] = {
    {JUDGE, OPT_SEED, OPT_GENERATE, OPT_AGAINST},
    {JUDGE, OPT_COUNT, OPT_AGAINST, OPT_AGAINST},
    {JUDGE, OPT_TIME_LIMIT, OPT_AGAINST, OPT_AGAINST},
    {SCRAMBLE, OPT_NOTATION, OPT_FROM_SOLUTION, OPT_FROM_SOLUTION},
    {SCRAMBLE, OPT_METRIC, OPT_DISTANCE, OPT_DISTANCE},
    {SCRAMBLE, OPT_TIME_LIMIT, OPT_DISTANCE, OPT_DISTANCE},
};

uint64_t whole_value(const options *chosen, option_id id, uint64_t otherwise) {
    return given(chosen, id) ? strtoull(chosen->values[id].text, NULL, 10) : otherwise;
}

uint64_t seed_of(const options *chosen) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return whole_value(chosen, OPT_SEED,
                       (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^
                           (uint64_t)getpid() << 40);
}

int find_choice(const char *choices, const char *word) {
    for (int index = 0;; index++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(word) && strncmp(choices, word, length) == 0)
            return index;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

/* NULL if `text` suits the option, else what it should have been. */
static const char *read_value(options *chosen, option_id id, const char *text, double *number) {
    switch (table[id].kind) {
    case CHOICE:
        *number = find_choice(table[id].value, text);
        return *number >= 0 ? NULL : table[id].value;
    case SHAPE:
        return read_shape(text, &chosen->rows, &chosen->cols)
                   ? NULL
                   : "ROWSxCOLS or one number, each from 2 to 256";
    case SECONDS:
        return read_seconds(text, number) ? NULL : "a number of seconds above 0";
    case THREADS:
        return read_positive(text, number) && *number <= MOST_THREADS
                   ? NULL
                   : "a whole number from 1 to 1024";
    case WHOLE:
        return is_whole(text) ? NULL : "a whole number from 0 to 2^64 - 1";
    case BYTES:
        return read_bytes(text, number) ? NULL : "a size such as 512M or 4G";
    case TEXT:
        return *text || id == OPT_FROM_SOLUTION ? NULL : table[id].value;
    default:
        *number = 1;
        return NULL;
    }
}

static exit_status set_option(options *chosen, option_id id, const char *text) {
    option_value *value = &chosen->values[id];
    if (value->text && strcmp(value->text, text) != 0)
        return complain(EXIT_BAD_INPUT, "--%s is given twice, as '%s' and as '%s'", table[id].name,
                        value->text, text);
    const char *wanted = read_value(chosen, id, text, &value->number);
    if (wanted)
        return complain(EXIT_BAD_INPUT, "--%s takes %s, not '%s'", table[id].name, wanted, text);
    value->text = text;
    return EXIT_DONE;
}

static option_id find_option(const char *name, size_t length) {
    option_id id = 0;
    while (id < OPTION_COUNT &&
           (strlen(table[id].name) != length || strncmp(table[id].name, name, length) != 0))
        id++;
    return id;
}

static exit_status check_agreement(const options *chosen, command_id command) {
    for (size_t i = 0; i < sizeof contradictions / sizeof *contradictions; i++)
        if (given(chosen, contradictions[i][0]) && given(chosen, contradictions[i][1]))
            return complain(EXIT_BAD_INPUT, "--%s and --%s cannot be used together",
                            table[contradictions[i][0]].name, table[contradictions[i][1]].name);
    for (size_t i = 0; i < sizeof dependencies / sizeof *dependencies; i++) {
        option_id needs = dependencies[i].needs, or_else = dependencies[i].or_else;
        if (dependencies[i].command == command && given(chosen, dependencies[i].option) &&
            !given(chosen, needs) && !given(chosen, or_else))
            return complain(EXIT_BAD_INPUT, "--%s needs --%s%s%s",
                            table[dependencies[i].option].name, table[needs].name,
                            needs == or_else ? "" : " or --",
                            needs == or_else ? "" : table[or_else].name);
    }
    int algorithm = choice(chosen, OPT_ALGORITHM);
    if (algorithm != JG_ALGORITHM_AUTO && choice(chosen, OPT_METRIC) == JG_METRIC_MULTI)
        return complain(EXIT_BAD_INPUT, "--metric multi needs --algorithm auto");
    if (given(chosen, OPT_HEURISTIC) && algorithm != JG_ALGORITHM_ASTAR &&
        algorithm != JG_ALGORITHM_IDASTAR)
        return complain(EXIT_BAD_INPUT, "--heuristic needs --algorithm astar or idastar");
    return EXIT_DONE;
}

exit_status parse_options(options *chosen, command_id command, const char *command_name, int count,
                          char **arguments) {
    *chosen = (options){.words = arguments};
    bool options_ended = false;
    for (int i = 0; i < count; i++) {
        const char *argument = arguments[i];
        if (!options_ended && strcmp(argument, "-h") == 0)
            argument = "--help";
        /* One dash is no option: it may be a board's blank. */
        if (options_ended || strncmp(argument, "--", 2) != 0) {
            chosen->words[chosen->word_count++] = arguments[i];
            continue;
        }
        if (!argument[2]) {
            options_ended = true;
            continue;
        }
        const char *text = strchr(argument, '=');
        option_id id = find_option(argument + 2, strcspn(argument + 2, "="));
        if (id == OPTION_COUNT)
            return complain(EXIT_BAD_INPUT, "unknown option '%s'; see 'jiugong %s --help'",
                            argument, command_name);
        if (!(table[id].commands & (int)command))
            return complain(EXIT_BAD_INPUT, "%s does not use --%s", command_name, table[id].name);
        if (table[id].kind == FLAG && text)
            return complain(EXIT_BAD_INPUT, "--%s takes no value", table[id].name);
        if (table[id].kind != FLAG && !text && i + 1 == count)
            return complain(EXIT_BAD_INPUT, "--%s needs a value: %s", table[id].name,
                            table[id].value);
        if (set_option(chosen, id, table[id].kind == FLAG ? "" : text ? text + 1 : arguments[++i]))
            return EXIT_BAD_INPUT;
    }
    return check_agreement(chosen, command);
}

void print_option_help(command_id command) {
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        const char *value = table[id].value, *help = table[id].help;
        for (size_t i = 0; i < sizeof own_help / sizeof *own_help; i++) {
            if (own_help[i].command == command && own_help[i].option == id) {
                value = own_help[i].value ? own_help[i].value : value;
                help = own_help[i].help ? own_help[i].help : help;
            }
        }
        if (table[id].commands & (int)command)
            printf("  --%s%s%s\n        %s\n", table[id].name, *value ? " " : "", value, help);
    }
}

void (*adjust_solver)(jg_solver *solver);

exit_status open_solver(const options *chosen, jg_solver **solver) {
    *solver = jg_solver_new();
    if (!*solver)
        return complain_of_memory();
    jg_error error;
    for (option_id id = 0; id < OPTION_COUNT; id++) {
        if (!given(chosen, id) || table[id].solver_option == NOT_FOR_THE_SOLVER)
            continue;
        jg_option option = (jg_option)table[id].solver_option;
        option_value value = chosen->values[id];
        if (table[id].kind == TEXT ? jg_solver_set_text(*solver, option, value.text, &error)
                                   : jg_solver_set(*solver, option, value.number, &error))
            return complain_of(&error);
    }
    jg_solver_on_progress(*solver, show_progress, NULL);
    if (adjust_solver)
        adjust_solver(*solver);
    cancel_on_interrupt(*solver);
    return EXIT_DONE;
}

void close_solver(jg_solver *solver) {
    cancel_on_interrupt(NULL);
    jg_solver_free(solver);
}
