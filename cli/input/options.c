#include "input/options.h"

#include "platform/process.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Options that cannot be used together. */
static const option_id contradictions[][2] = {
    {OPT_PAIRS, OPT_GOAL},
    {SOLVER_OPTION(CACHE), SOLVER_OPTION(NO_CACHE)},
    {OPT_ALL, SOLVER_OPTION(COUNT_SOLUTIONS)},
    {OPT_ALL, OPT_CHECKPOINT},
    {OPT_GENERATE, OPT_AGAINST},
    {OPT_GENERATE, OPT_CHECK},
    {OPT_AGAINST, OPT_CHECK},
    {OPT_GENERATE, OPT_CLASS},
    {OPT_CLASS, OPT_CHECK},
    {OPT_TESTS, OPT_COUNT},
    {OPT_TESTS, OPT_SEED},
    {OPT_DISTANCE, OPT_UNSOLVABLE},
    {OPT_WALK, OPT_DISTANCE},
    {OPT_WALK, OPT_UNSOLVABLE},
    {OPT_FROM_SOLUTION, OPT_WALK},
    {SOLVER_OPTION(REPLAY_ONLY), SOLVER_OPTION(OPTIMAL)},
    {OPT_FROM_SOLUTION, OPT_DISTANCE},
    {OPT_FROM_SOLUTION, OPT_UNSOLVABLE},
    {OPT_FROM_SOLUTION, OPT_COUNT},
    {OPT_FROM_SOLUTION, OPT_SEED},
};

/* In that command, the option means nothing without one of those that it needs. */
static const struct dependency {
    command_id command;
    option_id option, needs[4]; /* up to the first 0 */
} dependencies[] = {
    {JUDGE, OPT_SEED, {OPT_GENERATE, OPT_AGAINST, OPT_CLASS}},
    {JUDGE, OPT_COUNT, {OPT_AGAINST, OPT_OUT, OPT_CLASS}},
    {JUDGE, OPT_OUT, {OPT_GENERATE}},
    {JUDGE, OPT_TESTS, {OPT_AGAINST, OPT_CLASS}},
    {JUDGE, OPT_FORMAT, {OPT_AGAINST, OPT_CLASS}},
    {JUDGE, OPT_TESTSET, {OPT_CHECK}},
    {JUDGE, OPT_GROUP, {OPT_CHECK}},
    {JUDGE, SOLVER_OPTION(OPTIMAL), {OPT_AGAINST, OPT_CHECK, OPT_CLASS}},
    {JUDGE, SOLVER_OPTION(TIME_LIMIT), {OPT_AGAINST, OPT_CLASS}},
    {SCRAMBLE, OPT_NOTATION, {OPT_FROM_SOLUTION, OPT_FORMAT}},
    {SCRAMBLE, SOLVER_OPTION(METRIC), {OPT_DISTANCE, OPT_FORMAT, OPT_WALK}},
    {SCRAMBLE, SOLVER_OPTION(TIME_LIMIT), {OPT_DISTANCE, OPT_FORMAT}},
};

uint64_t whole_value(const options *chosen, option_id id, uint64_t otherwise) {
    return given(chosen, id) ? strtoull(chosen->values[id].text, NULL, 10) : otherwise;
}

uint64_t seed_of(const options *chosen) {
    return whole_value(chosen, OPT_SEED, fresh_seed());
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

/* Whether it is all digits, and fits 64 bits. */
static bool is_whole(const char *text) {
    errno = 0;
    return *text && !text[strspn(text, "0123456789")] &&
           (strtoull(text, NULL, 10) < UINT64_MAX || !errno);
}

static const char *read_side(const char *text, int *side) {
    char *end;
    long number = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : 0;
    *side = (int)number;
    return number >= JG_MIN_SIDE && number <= JG_MAX_SIDE ? end : NULL;
}

static bool read_shape(const char *text, int *rows, int *cols) {
    text = read_side(text, rows);
    *cols = *rows;
    if (!text || !*text)
        return text != NULL;
    if (strncmp(text, "×", strlen("×")) == 0)
        text += strlen("×");
    else if (tolower((unsigned char)*text++) != 'x')
        return false;
    text = read_side(text, cols);
    return text && !*text;
}

static bool read_range(const char *text, double *least, double *most) {
    size_t digits = strspn(text, "0123456789");
    const char *second = text[digits] == '-' ? text + digits + 1 : text;
    *least = strtod(text, NULL);
    *most = strtod(second, NULL);
    return digits && is_whole(second) && *least <= *most;
}

/* NULL if `text` suits the option, and else what it should have been. */
static const char *read_value(options *chosen, option_id id, const option_spec *spec,
                              const char *text) {
    static char range[96];
    double *number = &chosen->values[id].number;
    switch (spec->kind) {
    case CHOICE:
        *number = find_choice(spec->value, text);
        return *number >= 0 ? NULL : spec->value;
    case SHAPE:
        return read_shape(text, &chosen->rows, &chosen->cols)
                   ? NULL
                   : _("ROWSxCOLS or one number, each from 2 to 256");
    case WHOLE:
        if (spec->most == 0)
            return is_whole(text) ? NULL : _("a whole number from 0 to 2^64 - 1");
        snprintf(range, sizeof range, _("a whole number from %d to %.0f"), spec->least, spec->most);
        *number = is_whole(text) ? strtod(text, NULL) : -1;
        return *number >= spec->least && *number <= spec->most ? NULL : range;
    case RANGE:
        return read_range(text, number, &chosen->most_distance)
                   ? NULL
                   : _("a whole number, or a range from low to high such as 10-20");
    case TEXT:
        return *text || id == OPT_FROM_SOLUTION || id == OPT_KNOWN || id == OPT_GROUP ? NULL
                                                                                      : spec->value;
    default:
        *number = 1;
        return NULL;
    }
}

static bool is_solvers(option_id id) {
    return id >= FIRST_SOLVER_OPTION && id < OPT_HELP;
}

static const char *with_dashes(option_id id) {
    static char name[32];
    snprintf(name, sizeof name, "--%s", option_name(id));
    return name;
}

static exit_status add_program(options *chosen, const char *program) {
    if (chosen->program_count == MOST_PROGRAMS)
        return complain(EXIT_BAD_INPUT,
                        "--against can be given up to %d times; --class takes any number",
                        MOST_PROGRAMS);
    chosen->programs[chosen->program_count++] = program;
    return EXIT_DONE;
}

/* `parser` is a solver that only reads and checks the options that are its own. */
static exit_status set_option(options *chosen, jg_solver *parser, option_id id,
                              const option_spec *spec, const char *text) {
    option_value *value = &chosen->values[id];
    if (id != OPT_AGAINST && value->text && strcmp(value->text, text) != 0)
        return complain(EXIT_BAD_INPUT, "--%s is given twice, as '%s' and as '%s'", spec->name,
                        value->text, text);
    const char *wanted = read_value(chosen, id, spec, text);
    if (wanted)
        return complain(EXIT_BAD_INPUT, "--%s takes %s, not '%s'", spec->name, wanted, text);
    value->text = text;
    if (!is_solvers(id))
        return id == OPT_AGAINST ? add_program(chosen, text) : EXIT_DONE;
    jg_error error;
    if (jg_solver_set_named(parser, with_dashes(id), spec->kind == FLAG ? "true" : text, &error))
        return complain_of(&error);
    value->number = jg_solver_get(parser, (jg_option)(id - FIRST_SOLVER_OPTION));
    return EXIT_DONE;
}

/* OPTION_COUNT if there is none of that name. */
static option_id find_option(const char *name, size_t length) {
    option_id id = 0;
    for (; id < OPTION_COUNT; id++) {
        const char *known = option_name(id);
        if (known && strlen(known) == length && strncmp(known, name, length) == 0)
            break;
    }
    return id;
}

/* Refuses what the algorithm would ignore. Two of the command's options stand for a solver's. */
static exit_status check_algorithm(const options *chosen, const jg_solver *parser) {
    format style = (format)choice(chosen, OPT_FORMAT);
    jg_error error;
    jg_code code = JG_OK;
    for (option_id id = FIRST_SOLVER_OPTION; !code && is_solvers(id); id++)
        code = given(chosen, id) ? jg_solver_check_named(parser, with_dashes(id), NULL, &error)
                                 : JG_OK;
    if (!code && given(chosen, OPT_ALL))
        code = jg_solver_check_named(parser, "optimal", "--all", &error);
    if (!code && (style == FORMAT_TRACE || style == FORMAT_DOT))
        code = jg_solver_check_named(
            parser, "trace-limit", style == FORMAT_DOT ? "--format dot" : "--format trace", &error);
    return code ? complain_of(&error) : EXIT_DONE;
}

static exit_status check_dependency(const options *chosen, const struct dependency *rule) {
    char names[128];
    size_t used = 0;
    for (const option_id *needed = rule->needs; *needed; needed++) {
        if (given(chosen, *needed))
            return EXIT_DONE;
        used += (size_t)snprintf(names + used, sizeof names - used, "%s--%s", used ? _(" or ") : "",
                                 option_name(*needed));
    }
    return complain(EXIT_BAD_INPUT, "--%s needs %s", option_name(rule->option), names);
}

static exit_status check_agreement(const options *chosen, command_id command) {
    for (size_t i = 0; i < sizeof contradictions / sizeof *contradictions; i++)
        if (given(chosen, contradictions[i][0]) && given(chosen, contradictions[i][1]))
            return complain(EXIT_BAD_INPUT, "--%s and --%s cannot be used together",
                            option_name(contradictions[i][0]), option_name(contradictions[i][1]));
    for (size_t i = 0; i < sizeof dependencies / sizeof *dependencies; i++)
        if (dependencies[i].command == command && given(chosen, dependencies[i].option) &&
            check_dependency(chosen, &dependencies[i]))
            return EXIT_BAD_INPUT;
    return EXIT_DONE;
}

static exit_status read_arguments(options *chosen, jg_solver *parser, const char *command_name,
                                  int count, char **arguments) {
    command_id command = chosen->command;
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
        option_spec spec = describe_option(id, EVERY_COMMAND);
        if (!(spec.commands & command))
            return complain(EXIT_BAD_INPUT, "%s does not use --%s", command_name, spec.name);
        if (spec.kind == FLAG && text)
            return complain(EXIT_BAD_INPUT, "--%s takes no value", spec.name);
        if (spec.kind != FLAG && !text && i + 1 == count)
            return complain(EXIT_BAD_INPUT, "--%s needs a value: %s", spec.name, spec.value);
        if (set_option(chosen, parser, id, &spec,
                       spec.kind == FLAG ? ""
                       : text            ? text + 1
                                         : arguments[++i]))
            return EXIT_BAD_INPUT;
        if (spec.kind != CHOICE)
            continue;
        option_spec own = describe_option(id, command);
        if (find_choice(own.value, chosen->values[id].text) < 0)
            return complain(EXIT_BAD_INPUT, "with %s, --%s takes %s, not '%s'", command_name,
                            spec.name, own.value, chosen->values[id].text);
    }
    return check_agreement(chosen, command);
}

exit_status parse_options(options *chosen, command_id command, const char *command_name, int count,
                          char **arguments) {
    *chosen = (options){.command = command, .words = arguments};
    jg_solver *parser = jg_solver_new();
    exit_status status = parser ? read_arguments(chosen, parser, command_name, count, arguments)
                                : complain_of_memory();
    status = status || command != SOLVE ? status : check_algorithm(chosen, parser);
    jg_solver_free(parser);
    return status;
}
