/* Every option of the command line: the command's own, which option_table.c defines, and the
 * solver's, which the library describes. The parser, the help and the generated docs all read them
 * from here. */
#ifndef CLI_INPUT_OPTION_TABLE_H
#define CLI_INPUT_OPTION_TABLE_H

#include <jiugong.h>

/* A bit each, so that an option can list the commands that take it. */
typedef enum {
    SOLVE = JG_CALL_SOLVE,
    CHECK = JG_CALL_CHECK,
    HINT = JG_CALL_HINT,
    SCRAMBLE = JG_CALL_SCRAMBLE,
    CENSUS = JG_CALL_CENSUS,
    JUDGE = JG_CALL_JUDGE,
    TABLES = JG_CALL_TABLES,
    COMPARE = JG_CALL_COMPARE,
    APPLY = 2 * JG_CALL_COMPARE, /* which uses no solver */
    EVERY_COMMAND = APPLY | SOLVE | CHECK | HINT | COMPARE | SCRAMBLE | CENSUS | JUDGE | TABLES
} command_id;

/* In the order that the help lists them. */
typedef enum {
    OPT_GOAL,
    OPT_PAIRS,
    OPT_SIZE,
    OPT_BLANK,
    OPT_CUSTOM,
    OPT_SKIP_LINES,
    OPT_FORMAT,
    OPT_NOTATION,
    OPT_KNOWN,
    OPT_ALL,
    OPT_CHECKPOINT,
    OPT_TRACE_LIMIT,
    OPT_ALGORITHMS,
    OPT_GENERATE,
    OPT_OUT,
    OPT_AGAINST,
    OPT_CLASS,
    OPT_TESTS,
    OPT_CHECK,
    OPT_TESTSET,
    OPT_GROUP,
    OPT_COUNT,
    OPT_SEED,
    OPT_DISTANCE,
    OPT_WALK,
    OPT_UNSOLVABLE,
    OPT_FROM_SOLUTION,
    FIRST_SOLVER_OPTION,
    OPT_HELP = FIRST_SOLVER_OPTION + 32, /* which leaves room for the solver's */
    OPTION_COUNT
} option_id;

/* The id of JG_OPTION_name. */
#define SOLVER_OPTION(name) ((option_id)(FIRST_SOLVER_OPTION + JG_OPTION_##name))

typedef enum {
    FORMAT_TEXT,
    FORMAT_LENGTH,
    FORMAT_MOVES,
    FORMAT_BOARDS,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_SVG,
    FORMAT_TRACE,
    FORMAT_DOT
} format;

typedef enum {
    FLAG,
    TEXT,   /* also any value of a solver's option, which the library reads */
    CHOICE, /* one of the words in `value`; its place there is its number */
    SHAPE,
    WHOLE, /* a whole number from `least` to `most`; if `most` is 0, any that fits 64 bits */
    RANGE  /* a whole number, or two with a dash between */
} value_kind;

typedef struct {
    const char *name; /* NULL for an id that is not an option of the command line */
    value_kind kind;
    unsigned commands;
    char value[256]; /* as a synopsis shows it: "N", or "a|b|c"; empty for a flag */
    const char *help;
    bool has_names; /* some or all of its values are the library's `names` */
    jg_enum names;
    int least;
    double most;
} option_spec;

/* The option as one command takes it, or with EVERY_COMMAND in general. */
option_spec describe_option(option_id id, command_id command);

/* NULL for an id that is not an option of the command line. */
const char *option_name(option_id id);

/* The library's name for a value. */
static inline const char *name_of(jg_enum names, unsigned value) {
    return jg_choice_at(names, (int)value)->name;
}

/* The value that has that name, or -1. */
int value_named(jg_enum names, const char *name);

#endif
