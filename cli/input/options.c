#include "input/options.h"

#include "input/values.h"
#include "platform/process.h"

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
    {JUDGE, OPT_COUNT, OPT_AGAINST, OPT_OUT},
    {JUDGE, OPT_OUT, OPT_GENERATE, OPT_GENERATE},
    {JUDGE, SOLVER_OPTION(OPTIMAL), OPT_AGAINST, OPT_CHECK},
    {JUDGE, SOLVER_OPTION(TIME_LIMIT), OPT_AGAINST, OPT_AGAINST},
    {SCRAMBLE, OPT_NOTATION, OPT_FROM_SOLUTION, OPT_FORMAT},
    {SCRAMBLE, SOLVER_OPTION(METRIC), OPT_DISTANCE, OPT_FORMAT},
    {SCRAMBLE, SOLVER_OPTION(TIME_LIMIT), OPT_DISTANCE, OPT_FORMAT},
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

/* NULL if `text` suits the option, and else what it should have been. */
static const char *read_value(options *chosen, option_id id, const option_spec *spec,
                              const char *text) {
    static char range[64];
    double *number = &chosen->values[id].number;
    switch (spec->kind) {
    case CHOICE:
        *number = find_choice(spec->value, text);
        return *number >= 0 ? NULL : spec->value;
    case SHAPE:
        return read_shape(text, &chosen->rows, &chosen->cols)
                   ? NULL
                   : "ROWSxCOLS or one number, each from 2 to 256";
    case SECONDS:
        return read_real(text, number) ? NULL : "a number of seconds above 0";
    case POSITIVE:
        snprintf(range, sizeof range, "a whole number from 1 to %.0f", spec->most);
        return read_positive(text, number) && *number <= spec->most ? NULL : range;
    case WHOLE:
        if (spec->most == 0)
            return is_whole(text) ? NULL : "a whole number from 0 to 2^64 - 1";
        snprintf(range, sizeof range, "a whole number from 0 to %.0f", spec->most);
        return is_whole(text) && (*number = strtod(text, NULL)) <= spec->most ? NULL : range;
    case RANGE:
        return read_range(text, number, &(double){0})
                   ? NULL
                   : "a whole number, or a range from low to high such as 10-20";
    case REAL:
        snprintf(range, sizeof range, "a number from %.0f to %.0f", spec->least, spec->most);
        return read_real(text, number) && *number >= spec->least && *number <= spec->most ? NULL
                                                                                          : range;
    case BYTES:
        return read_bytes(text, number) ? NULL : "a size such as 512M or 4G";
    case TEXT:
        return *text || id == OPT_FROM_SOLUTION ? NULL : spec->value;
    default:
        *number = 1;
        return NULL;
    }
}

static exit_status set_option(options *chosen, option_id id, const option_spec *spec,
                              const char *text) {
    option_value *value = &chosen->values[id];
    if (value->text && strcmp(value->text, text) != 0)
        return complain(EXIT_BAD_INPUT, "--%s is given twice, as '%s' and as '%s'", spec->name,
                        value->text, text);
    const char *wanted = read_value(chosen, id, spec, text);
    if (wanted)
        return complain(EXIT_BAD_INPUT, "--%s takes %s, not '%s'", spec->name, wanted, text);
    value->text = text;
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

exit_status require_algorithm_for(const options *chosen, jg_option option, const char *asked) {
    if (jg_algorithm_uses((jg_algorithm)choice(chosen, SOLVER_OPTION(ALGORITHM)), option))
        return EXIT_DONE;
    char names[256] = "";
    jg_algorithm last = 0;
    for (jg_algorithm each = 0; jg_choice_at(JG_ENUM_ALGORITHM, (int)each); each++)
        last = jg_algorithm_uses(each, option) ? each : last;
    for (jg_algorithm each = 0; each <= last; each++) {
        size_t used = strlen(names);
        if (jg_algorithm_uses(each, option))
            snprintf(names + used, sizeof names - used, "%s%s",
                     !used          ? ""
                     : each == last ? " or "
                                    : ", ",
                     name_of(JG_ENUM_ALGORITHM, each));
    }
    return complain(EXIT_BAD_INPUT, "--%s needs --algorithm %s", asked, names);
}

/* Refuses an option that the chosen algorithm would ignore. */
static exit_status check_algorithm_uses(const options *chosen, jg_option option) {
    option_id id = (option_id)(FIRST_SOLVER_OPTION + option);
    bool is_metric = option == JG_OPTION_METRIC; /* every algorithm knows the default one */
    if (!given(chosen, id) || (is_metric && choice(chosen, id) == JG_METRIC_SINGLE))
        return EXIT_DONE;
    return require_algorithm_for(chosen, option, is_metric ? "metric multi" : option_name(id));
}

static exit_status check_agreement(const options *chosen, command_id command) {
    for (size_t i = 0; i < sizeof contradictions / sizeof *contradictions; i++)
        if (given(chosen, contradictions[i][0]) && given(chosen, contradictions[i][1]))
            return complain(EXIT_BAD_INPUT, "--%s and --%s cannot be used together",
                            option_name(contradictions[i][0]), option_name(contradictions[i][1]));
    for (size_t i = 0; i < sizeof dependencies / sizeof *dependencies; i++) {
        option_id needs = dependencies[i].needs, or_else = dependencies[i].or_else;
        if (dependencies[i].command == command && given(chosen, dependencies[i].option) &&
            !given(chosen, needs) && !given(chosen, or_else))
            return complain(EXIT_BAD_INPUT, "--%s needs --%s%s%s",
                            option_name(dependencies[i].option), option_name(needs),
                            needs == or_else ? "" : " or --",
                            needs == or_else ? "" : option_name(or_else));
    }
    for (jg_option option = 0; command == SOLVE && jg_option_at((int)option); option++)
        if (check_algorithm_uses(chosen, option))
            return EXIT_BAD_INPUT;
    return EXIT_DONE;
}

exit_status parse_options(options *chosen, command_id command, const char *command_name, int count,
                          char **arguments) {
    *chosen = (options){.command = command, .words = arguments};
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
        if (set_option(chosen, id, &spec,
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
