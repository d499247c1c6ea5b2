#include "input/option_table.h"

#include "platform/language.h"

#include <stdio.h>
#include <string.h>

enum {
    READERS = SOLVE | CHECK | HINT | COMPARE /* the commands that read boards */
};

/* With `has_names`, the library's names come before `value`. */
/* clang-format off */
static const option_spec own_options[FIRST_SOLVER_OPTION] = {
    [OPT_GOAL] = {"goal", TEXT, READERS | SCRAMBLE | CENSUS | TABLES, "INPUT",
        .help = N_("a named goal (default last), or an INPUT that holds one board"),
        .has_names = true, .names = JG_ENUM_GOAL},
    [OPT_PAIRS] = {"pairs", FLAG, READERS, "", .help = N_("the input alternates start and goal")},
    [OPT_SIZE] = {"size", SHAPE, EVERY_COMMAND, "ROWSxCOLS",
        .help = N_("the shape that every board has; 4 means 4x4")},
    [OPT_BLANK] = {"blank", TEXT, READERS | APPLY | SCRAMBLE | CENSUS | TABLES, "TEXT",
        .help = N_("the word or number for the blank; with 8 or -1, a 3x3 has the tiles 0 to 7")},
    [OPT_CUSTOM] = {"custom", FLAG, SOLVE | CHECK | HINT | APPLY | SCRAMBLE, "",
        .help = N_("tiles have any names and may repeat; 0 . _ are blanks, and = is a wall")},
    [OPT_SKIP_LINES] = {"skip-lines", WHOLE, READERS | APPLY, "N", .most = INT32_MAX,
        .help = N_("ignore the first N lines of each file of boards, but not of --goal")},
    [OPT_FORMAT] = {"format", CHOICE, READERS | SCRAMBLE | JUDGE,
        "text|length|moves|boards|json|csv|svg|trace|dot",
        .help = N_("what to print (default text)")},
    [OPT_NOTATION] = {"notation", CHOICE, SOLVE | CHECK | HINT | APPLY | SCRAMBLE, "",
        .help = N_("how moves are written (default blank)"),
        .has_names = true, .names = JG_ENUM_NOTATION},
    [OPT_KNOWN] = {"known", TEXT, SOLVE | HINT, "MOVES",
        .help = N_("start from this solution, so that the answer is never longer")},
    [OPT_ALL] = {"all", FLAG, SOLVE, "", .help = N_("print every shortest solution")},
    [OPT_CHECKPOINT] = {"checkpoint", TEXT, SOLVE, "FILE",
        .help = N_("save the run as it goes, and resume from FILE if it exists")},
    [OPT_TRACE_LIMIT] = {"trace-limit", WHOLE, SOLVE, "N", .least = 1, .most = INT32_MAX,
        .help = N_("how many expansions --format trace and dot show (default 100)")},
    [OPT_ALGORITHMS] = {"algorithms", TEXT, COMPARE, "LIST",
        .help = N_("the searches, as ALGORITHM[:HEURISTIC[:WEIGHT]] with commas between")},
    [OPT_GENERATE] = {"generate", FLAG, JUDGE, "", .help = N_("write a test input")},
    [OPT_OUT] = {"out", TEXT, JUDGE, "DIR",
        .help = N_("with --generate, write a graded set there: 1.in, 1.out, 2.in and so on")},
    [OPT_AGAINST] = {"against", TEXT, JUDGE, "COMMAND",
        .help = N_("try a program on test inputs; give it several times for a row each")},
    [OPT_CLASS] = {"class", TEXT, JUDGE, "DIR",
        .help = N_("try every executable file there, and print a row for each")},
    [OPT_TESTS] = {"tests", TEXT, JUDGE, "DIR",
        .help = N_("try programs on the *.in files there, and not on generated inputs")},
    [OPT_CHECK] = {"check", FLAG, JUDGE, "",
        .help = N_("be a testlib checker for INPUT OUTPUT [ANSWER [REPORT [-appes]]], after NAME")},
    [OPT_TESTSET] = {"testset", TEXT, JUDGE, "TEXT",
        .help = N_("ignored; testlib's callers may give it to --check")},
    [OPT_GROUP] = {"group", TEXT, JUDGE, "TEXT",
        .help = N_("ignored; testlib's callers may give it to --check")},
    [OPT_COUNT] = {"count", WHOLE, SCRAMBLE | JUDGE, "N", .help = N_("how many boards (default 1)")},
    [OPT_SEED] = {"seed", WHOLE, SCRAMBLE | JUDGE, "N",
        .help = N_("the same seed gives the same output")},
    [OPT_DISTANCE] = {"distance", RANGE, SCRAMBLE, "D[-E]",
        .help = N_("distinct boards whose shortest solution is proven to be D moves, or D to E")},
    [OPT_WALK] = {"walk", WHOLE, SCRAMBLE, "N", .most = INT32_MAX,
        .help = N_("N random moves from the goal, none of which undoes the last")},
    [OPT_UNSOLVABLE] = {"unsolvable", FLAG, SCRAMBLE, "",
        .help = N_("boards that cannot reach the goal")},
    [OPT_FROM_SOLUTION] = {"from-solution", TEXT, SCRAMBLE, "MOVES",
        .help = N_("the board that these moves solve")},
};
/* clang-format on */

/* The table stops before the solver's ids, since each page of it adds to every start-up. */
static const option_spec *own_option(option_id id) {
    static const option_spec none = {0};
    static const option_spec help = {"help", FLAG, EVERY_COMMAND, "",
                                     .help = N_("print the command's help")};
    return id < FIRST_SOLVER_OPTION ? &own_options[id] : id == OPT_HELP ? &help : &none;
}

/* Where a command takes an option in its own way. A NULL keeps the general text. */
static const struct {
    command_id command;
    option_id option;
    const char *value, *help;
} variations[] = {
    {CHECK, OPT_FORMAT, "text|json|csv", NULL},
    {COMPARE, OPT_FORMAT, "text|json|csv", NULL},
    {COMPARE, SOLVER_OPTION(TIME_LIMIT), NULL, N_("for each search of each board (default 5)")},
    {SCRAMBLE, OPT_FORMAT, "text|json|csv",
     N_("json and csv add each board's length and a solution")},
    {HINT, OPT_FORMAT, "text|length|moves|json|csv", NULL},
    {SCRAMBLE, SOLVER_OPTION(TIME_LIMIT), NULL,
     N_("for each board at a --distance (default: none up to 12 cells, 60 up to 16, else 1)")},
    {JUDGE, OPT_FORMAT, "text|json|csv", N_("print a row for each program, in this format")},
    {JUDGE, SOLVER_OPTION(THREADS), NULL,
     N_("the most to use, and how many programs run at once (default: the cores available)")},
    {JUDGE, SOLVER_OPTION(TIME_LIMIT), NULL,
     N_("CPU seconds for each run of a program (default: the judge's own limit)")},
    {JUDGE, SOLVER_OPTION(MEMORY_LIMIT), NULL,
     N_("a program's peak memory, such as 64M (default: the judge's own limit)")},
    {JUDGE, SOLVER_OPTION(OPTIMAL), NULL,
     N_("refuse a longer path, even where the judge takes one")},
    {JUDGE, OPT_COUNT, NULL,
     N_("how many inputs to try (default 192, or for rows 96) or to write (default 10)")},
};

/* NULL unless it is one of the solver's, and meant for users. */
static const jg_option_info *solver_option(option_id id) {
    const jg_option_info *info = id < OPT_HELP ? jg_option_at((int)id - FIRST_SOLVER_OPTION) : NULL;
    return info && info->calls ? info : NULL;
}

const char *option_name(option_id id) {
    return solver_option(id) ? solver_option(id)->name : own_option(id)->name;
}

static option_spec describe_solver_option(const jg_option_info *info) {
    static const char *const values[] = {[JG_VALUE_FLAG] = "",
                                         [JG_VALUE_CHOICE] = "",
                                         [JG_VALUE_COUNT] = "N",
                                         [JG_VALUE_SECONDS] = "SECONDS",
                                         [JG_VALUE_BYTES] = "SIZE"};
    option_spec spec = {.name = info->name,
                        .kind = info->kind == JG_VALUE_FLAG ? FLAG : TEXT,
                        .commands = info->calls,
                        .help = info->help,
                        .has_names = info->kind == JG_VALUE_CHOICE,
                        .names = info->choices};
    snprintf(spec.value, sizeof spec.value, "%s",
             info->placeholder ? info->placeholder : values[info->kind]);
    return spec;
}

static void add_alternative(option_spec *spec, const char *word) {
    size_t used = strlen(spec->value);
    if (*word)
        snprintf(spec->value + used, sizeof spec->value - used, "%s%.60s", used ? "|" : "", word);
}

option_spec describe_option(option_id id, command_id command) {
    const option_spec general =
        solver_option(id) ? describe_solver_option(solver_option(id)) : *own_option(id);
    option_spec spec = general;
    const char *value = general.value;
    for (size_t i = 0; i < sizeof variations / sizeof *variations; i++) {
        if (variations[i].command == command && variations[i].option == id) {
            value = variations[i].value ? variations[i].value : value;
            spec.help = variations[i].help ? variations[i].help : spec.help;
        }
    }
    spec.value[0] = '\0';
    for (unsigned each = 0; spec.has_names && jg_choice_at(spec.names, (int)each); each++)
        add_alternative(&spec, name_of(spec.names, each));
    add_alternative(&spec, value);
    return spec;
}

int value_named(jg_enum names, const char *name) {
    for (int value = 0; jg_choice_at(names, value); value++)
        if (strcmp(name, jg_choice_at(names, value)->name) == 0)
            return value;
    return -1;
}
