/* The one definition of the solver's options. The command line, its help, the manual, the man page
 * and the JavaScript package all read this table, through jg_option_at. */
#include "api/solver.h"
#include "base/error.h"
#include "board/custom/classes.h"
#include "pdb/file_format.h"
#include "plan/algorithms.h"
#include "text/charset.h"
#include "text/writer/names.h"

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    jg_option_info info;
    /* Where a number goes: to a bool for a flag, and else to an int or a double. */
    size_t offset;
    jg_code (*set_text)(settings *options, const char *text, jg_error *error);
} option_row;

enum {
    SOLVING_CALLS = JG_CALL_SOLVE | JG_CALL_CHECK | JG_CALL_HINT,
    TEXTBOOK_CALLS = JG_CALL_SOLVE | JG_CALL_COMPARE,
    SEARCHING_CALLS = SOLVING_CALLS | JG_CALL_COMPARE | JG_CALL_SCRAMBLE | JG_CALL_JUDGE,
    EVERY_CALL = SEARCHING_CALLS | JG_CALL_CENSUS | JG_CALL_TABLES
};

static jg_code read_order(char into[DIRECTIONS + 1], const char *text, jg_error *error) {
    char order[DIRECTIONS + 1] = "";
    for (int i = 0; text && i < DIRECTIONS && text[i]; i++)
        order[i] = (char)(text[i] | 0x20);
    if (text && (strlen(text) != DIRECTIONS || strspn("udlr", order) != DIRECTIONS))
        return jg_fail(error, JG_ERROR_INPUT,
                       "an order is the letters u, d, l and r, once each, not '%.40s'", text);
    memcpy(into, order, sizeof order);
    return JG_OK;
}

static jg_code set_order(settings *options, const char *text, jg_error *error) {
    return read_order(options->order, text, error);
}

static jg_code set_expand_order(settings *options, const char *text, jg_error *error) {
    return read_order(options->expand_order, text ? text : USUAL_ORDER, error);
}

static jg_code set_cache_folder(settings *options, const char *text, jg_error *error) {
    if (text && (!*text || strlen(text) + 1 + TABLE_NAME_SIZE >= PATH_SIZE))
        return jg_fail(error, JG_ERROR_INPUT, "the path is %s", *text ? _("too long") : _("empty"));
    char *copy = text ? malloc(strlen(text) + 1) : NULL;
    if (text && !copy)
        return jg_fail_memory(error);
    if (text)
        memcpy(copy, text, strlen(text) + 1);
    free(options->cache_folder);
    options->cache_folder = copy;
    return JG_OK;
}

static jg_code set_only(settings *options, const char *text, jg_error *error) {
    char *names = text ? malloc(FOLDING_GROWTH * strlen(text) + 1) : NULL;
    if (text && !names)
        return jg_fail_memory(error);
    if (names) /* as a board's text is, so that the names match */
        *jg_fold(names, span_of(text)) = '\0';
    if (names && !names[strspn(names, ONLY_SEPARATORS)]) {
        free(names);
        return jg_fail(error, JG_ERROR_INPUT, "the option 'only' needs %s", ONLY_VALUES);
    }
    free(options->only);
    options->only = names;
    return JG_OK;
}

/* clang-format off */
static const option_row rows[] = {
    [JG_OPTION_ALGORITHM] = {
        {"algorithm", N_("which search to run (default auto)"), JG_CALL_SOLVE,
         JG_VALUE_CHOICE, .choices = JG_ENUM_ALGORITHM},
        .offset = offsetof(settings, algorithm)},
    [JG_OPTION_HEURISTIC] = {
        {"heuristic", N_("the estimate that guides the algorithm (default linear-conflict)"),
         TEXTBOOK_CALLS, JG_VALUE_CHOICE, .choices = JG_ENUM_HEURISTIC,
         .initial = JG_HEURISTIC_LINEAR_CONFLICT},
        .offset = offsetof(settings, heuristic)},
    [JG_OPTION_TIME_LIMIT] = {
        {"time-limit", N_("seconds for each board (default: none up to 16 cells or for a proof, else 1)"),
         SEARCHING_CALLS, JG_VALUE_SECONDS, .most = INFINITY},
        .offset = offsetof(settings, time_limit)},
    [JG_OPTION_MEMORY_LIMIT] = {
        {"memory-limit", N_("bytes for searches, tables and answers (default: half of the memory available)"),
         EVERY_CALL, JG_VALUE_BYTES, .most = 0x1p60},
        .offset = offsetof(settings, memory_limit)},
    [JG_OPTION_THREADS] = {
        {"threads", N_("the most to use (default: the cores available)"), EVERY_CALL,
         JG_VALUE_COUNT, .most = 1024},
        .offset = offsetof(settings, threads)},
    [JG_OPTION_OPTIMAL] = {
        {"optimal", N_("require a proof that the answer is shortest"), SOLVING_CALLS | JG_CALL_JUDGE,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, optimal)},
    [JG_OPTION_LENGTH_ONLY] = {
        {"length-only", N_("leave out the moves where that saves time"), 0,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, length_only)},
    [JG_OPTION_NO_CACHE] = {
        {"no-cache", N_("neither read nor write table files"), SEARCHING_CALLS,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, no_cache)},
    [JG_OPTION_CACHE] = {
        {"cache", N_("where tables are kept (default: $JIUGONG_CACHE, or jiugong in ~/.cache or %LOCALAPPDATA%)"),
         SEARCHING_CALLS | JG_CALL_TABLES, JG_VALUE_TEXT, .placeholder = "DIR"},
        .set_text = set_cache_folder},
    [JG_OPTION_METRIC] = {
        {"metric", N_("multi counts a slide of several tiles in a line as one move"),
         SOLVING_CALLS | JG_CALL_SCRAMBLE | JG_CALL_CENSUS | JG_CALL_TABLES, JG_VALUE_CHOICE,
         .choices = JG_ENUM_METRIC},
        .offset = offsetof(settings, metric)},
    [JG_OPTION_ORDER] = {
        {"order", N_("the first shortest solution in this order of the blank's moves, as in dlru"),
         JG_CALL_SOLVE, JG_VALUE_TEXT, .placeholder = "LETTERS"},
        .set_text = set_order},
    [JG_OPTION_COUNT_SOLUTIONS] = {
        {"count-solutions", N_("count the shortest solutions"), JG_CALL_SOLVE,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, count_solutions)},
    [JG_OPTION_NEXT_MOVES] = {
        {"next-moves", N_("find the first move of every shortest solution"), 0,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, next_moves)},
    [JG_OPTION_HOST_SHARES] = {
        {"host-shares", N_("how many processes share this machine"), 0, JG_VALUE_COUNT, .most = 65536},
        .offset = offsetof(settings, host_shares)},
    [JG_OPTION_WEIGHT] = {
        {"weight", N_("f = g + W*h: the answer is at most W times the shortest (default 1)"),
         TEXTBOOK_CALLS, JG_VALUE_REAL, .placeholder = "W", .initial = 1, .least = 1, .most = 1e6},
        .offset = offsetof(settings, weight)},
    [JG_OPTION_EXPAND_ORDER] = {
        {"expand-order", N_("the order in which the blank's moves are explored (default udlr)"),
         TEXTBOOK_CALLS, JG_VALUE_TEXT, .placeholder = "LETTERS"},
        .set_text = set_expand_order},
    [JG_OPTION_GOAL_TEST] = {
        {"goal-test", N_("when a search tests a board for the goal (default auto)"), TEXTBOOK_CALLS,
         JG_VALUE_CHOICE, .choices = JG_ENUM_GOAL_TEST},
        .offset = offsetof(settings, goal_test)},
    [JG_OPTION_TRACE_LIMIT] = {
        {"trace-limit", N_("how many expansions the result's trace keeps"), 0, JG_VALUE_COUNT,
         .most = INT32_MAX},
        .offset = offsetof(settings, trace_limit)},
    [JG_OPTION_ONLY] = {
        {"only", N_("only this part of the goal matters; TILES is a list such as 1,2,5 or 1-10"), SOLVING_CALLS,
         JG_VALUE_TEXT, .placeholder = "first-row|first-column|first-fringe|TILES"},
        .set_text = set_only},
    [JG_OPTION_LABEL] = {
        {"label", N_("tiles whose goal cells share a label are interchangeable"), SOLVING_CALLS,
         JG_VALUE_CHOICE, .choices = JG_ENUM_LABEL},
        .offset = offsetof(settings, label)},
    [JG_OPTION_NODE_LIMIT] = {
        {"node-limit", N_("stop each board after about N generated nodes; it replaces the default time limit"),
         SOLVING_CALLS | JG_CALL_COMPARE, JG_VALUE_COUNT, .most = 0x1p53},
        .offset = offsetof(settings, node_limit)},
    [JG_OPTION_TABLES] = {
        {"tables", N_("use exactly this set of tables, building it if need be (default auto)"),
         SOLVING_CALLS | JG_CALL_COMPARE | JG_CALL_TABLES, JG_VALUE_CHOICE, .choices = JG_ENUM_TABLES},
        .offset = offsetof(settings, tables)},
    [JG_OPTION_REPLAY_ONLY] = {
        {"replay-only", N_("no search: only legality, the board reached and the lengths"), JG_CALL_CHECK,
         .kind = JG_VALUE_FLAG},
        .offset = offsetof(settings, replay_only)},
    [JG_OPTION_BATCH_SIZE] = {
        {"batch-size", N_("boards to expand for each call of a batch heuristic"), 0, JG_VALUE_COUNT,
         .initial = 256, .least = 1, .most = 1 << 24},
        .offset = offsetof(settings, batch_size)},
};
/* clang-format on */

_Static_assert(sizeof(jg_algorithm) == sizeof(int), "a choice is stored as an int");

const jg_option_info *jg_option_at(int option) {
    return (size_t)option < sizeof rows / sizeof *rows ? &rows[option].info : NULL;
}

const jg_choice *jg_choice_at(jg_enum choices, int value) {
    if (choices != JG_ENUM_ALGORITHM)
        return jg_named_value(choices, value);
    const algorithm_row *algorithm = jg_algorithm_row(value);
    return algorithm ? &algorithm->about : NULL;
}

bool jg_algorithm_uses(jg_algorithm algorithm, jg_option option) {
    const algorithm_row *asked = jg_algorithm_row((int)algorithm);
    if (!asked || !jg_option_at((int)option))
        return false;
    unsigned specific = 0; /* the options that only some algorithms heed */
    for (int each = 0; jg_algorithm_row(each); each++)
        specific |= jg_algorithm_row(each)->options;
    return (asked->options | ~specific) >> option & 1;
}

static double largest_value(const jg_option_info *info) {
    if (info->kind != JG_VALUE_CHOICE)
        return info->kind == JG_VALUE_FLAG ? 1 : info->most;
    int last = 0;
    while (jg_choice_at(info->choices, last + 1))
        last++;
    return last;
}

static bool is_stored_as_int(const jg_option_info *info) {
    return info->kind == JG_VALUE_CHOICE ||
           (info->kind == JG_VALUE_COUNT && info->most <= INT32_MAX);
}

static void store(settings *options, const option_row *row, double value) {
    void *field = (char *)options + row->offset;
    if (row->info.kind == JG_VALUE_FLAG)
        *(bool *)field = value != 0;
    else if (is_stored_as_int(&row->info))
        memcpy(field, &(int){(int)value}, sizeof(int));
    else
        *(double *)field = value;
}

double jg_solver_get(const jg_solver *solver, jg_option option) {
    const jg_option_info *info = jg_option_at((int)option);
    if (!solver || !info || info->kind == JG_VALUE_TEXT)
        return 0;
    const void *field = (const char *)&solver->options + rows[option].offset;
    return info->kind == JG_VALUE_FLAG ? *(const bool *)field
           : is_stored_as_int(info)    ? *(const int *)field
                                       : *(const double *)field;
}

jg_solver *jg_solver_new(void) {
    jg_solver *solver = jg_solver_allocate(NULL);
    if (!solver)
        return NULL;
    solver->options = (settings){.expand_order = USUAL_ORDER};
    for (const option_row *row = rows; row < rows + sizeof rows / sizeof *rows; row++)
        if (!row->set_text)
            store(&solver->options, row, row->info.initial);
    return solver;
}

static bool is_whole_kind(const jg_option_info *info) {
    return info->kind != JG_VALUE_SECONDS && info->kind != JG_VALUE_REAL;
}

static bool is_valid(const jg_option_info *info, double value) {
    return value >= info->least && value <= largest_value(info) &&
           (!is_whole_kind(info) || floor(value) == value);
}

void jg_solver_note_change(jg_solver *solver, jg_option option) {
    solver->options_changed |= option == JG_OPTION_THREADS || option == JG_OPTION_MEMORY_LIMIT ||
                               option == JG_OPTION_HOST_SHARES || option == JG_OPTION_CACHE ||
                               option == JG_OPTION_NO_CACHE;
}

jg_code jg_solver_set(jg_solver *solver, jg_option option, double value, jg_error *error) {
    if (!solver)
        return jg_fail_null(error, "a solver");
    const jg_option_info *info = jg_option_at((int)option);
    if (!info || info->kind == JG_VALUE_TEXT)
        return jg_fail(error, JG_ERROR_INPUT, "there is no option %d that takes a number",
                       (int)option);
    if (!is_valid(info, value))
        return jg_fail(error, JG_ERROR_INPUT,
                       "the option %s must be a %snumber from %g to %g, not %g", info->name,
                       is_whole_kind(info) ? _("whole ") : "", info->least, largest_value(info),
                       value);
    jg_solver_note_change(solver, option);
    store(&solver->options, &rows[option], value);
    return JG_OK;
}

jg_code jg_solver_set_text(jg_solver *solver, jg_option option, const char *text, jg_error *error) {
    if (!solver)
        return jg_fail_null(error, "a solver");
    const jg_option_info *info = jg_option_at((int)option);
    if (!info || info->kind != JG_VALUE_TEXT)
        return jg_fail(error, JG_ERROR_INPUT, "there is no option %d that takes text", (int)option);
    jg_solver_note_change(solver, option);
    return rows[option].set_text(&solver->options, text, error);
}

jg_code jg_solver_set_known(jg_solver *solver, const jg_moves *moves, jg_error *error) {
    if (!solver || (moves && moves->size && !moves->text))
        return jg_fail_null(error, "a solver and moves");
    char *copy = moves ? malloc(moves->size + 1) : NULL;
    if (moves && !copy)
        return jg_fail_memory(error);
    if (moves && moves->size)
        memcpy(copy, moves->text, moves->size);
    free((char *)solver->options.known.text);
    solver->options.known = moves ? (jg_moves){copy, moves->size, moves->notation} : (jg_moves){0};
    return JG_OK;
}

/* ---- Values as text ---- */

/* A number above 0, since 0 would mean the default; else NAN. Bytes may have a unit. */
static double parse_number(const char *text, bool is_bytes) {
    static const char units[] = "kmgt";
    char copy[64], *end;
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return NAN;
    for (char *at = copy; *at; at++) /* strtod follows the program's locale */
        *at = (char)(*at == '.' ? *localeconv()->decimal_point : *at >= 'A' ? *at | 0x20 : *at);
    double number = strtod(copy, &end);
    if (is_bytes) {
        end += *end == ' ';
        const char *unit = *end ? strchr(units, *end) : NULL;
        number = floor(unit ? number * (double)(UINT64_C(1024) << 10 * (unit - units)) : number);
        end += !unit ? 0 : strcmp(end + 1, "ib") == 0 ? 2 : 1;
        end += *end == 'b';
    }
    return !*end && number > 0 ? number : NAN;
}

/* NAN if it is none of the option's kind. */
static double parse_value(const jg_option_info *info, const char *text) {
    if (info->kind == JG_VALUE_FLAG)
        return strcmp(text, "true") == 0 ? 1 : strcmp(text, "false") == 0 ? 0 : NAN;
    if (info->kind != JG_VALUE_CHOICE)
        return parse_number(text, info->kind == JG_VALUE_BYTES);
    for (int value = 0; jg_choice_at(info->choices, value); value++)
        if (strcmp(text, jg_choice_at(info->choices, value)->name) == 0)
            return value;
    return NAN;
}

static void describe_values(const jg_option_info *info, char *into, size_t size) {
    static const char *const forms[] = {[JG_VALUE_FLAG] = N_("true or false"),
                                        [JG_VALUE_CHOICE] = "",
                                        [JG_VALUE_COUNT] = N_("a whole number from 1 to "),
                                        [JG_VALUE_SECONDS] = N_("a number of seconds above 0"),
                                        [JG_VALUE_BYTES] = N_("a size such as 512M or 4G"),
                                        [JG_VALUE_REAL] = N_("a number from 1 to ")};
    size_t used = (size_t)snprintf(into, size, "%s", _(forms[info->kind]));
    if (info->kind == JG_VALUE_COUNT || info->kind == JG_VALUE_REAL)
        snprintf(into + used, size - used, "%.0f", info->most);
    for (int value = 0; info->kind == JG_VALUE_CHOICE && jg_choice_at(info->choices, value);
         value++)
        used += (size_t)snprintf(into + used, size - used, "%s%s", value ? "|" : "",
                                 jg_choice_at(info->choices, value)->name);
}

jg_code jg_settings_parse(settings *options, jg_option option, const char *name, const char *text,
                          jg_error *error) {
    const jg_option_info *info = &rows[option].info;
    if (info->kind == JG_VALUE_TEXT)
        return rows[option].set_text(options, text, error);
    double value = text ? parse_value(info, text) : info->initial;
    if (is_valid(info, value)) {
        store(options, &rows[option], value);
        return JG_OK;
    }
    char wanted[256];
    describe_values(info, wanted, sizeof wanted);
    return jg_fail(error, JG_ERROR_INPUT, "%s takes %s, not '%.100s'", name, wanted, text);
}
