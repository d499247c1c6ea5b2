/* Options by name and as text, with the checks that a person's options need. A message spells an
 * option as the caller did. */
#include "api/solver.h"
#include "base/error.h"
#include "plan/planner.h"

#include <stdio.h>
#include <string.h>

/* Case, - and _ do not count. -1 if there is no such option. */
static int find_option(const char *name, jg_error *error) {
    for (int option = 0; jg_option_at(option); option++) {
        const char *known = jg_option_at(option)->name, *given = name;
        while (*(known += *known == '-') == (*(given += strspn(given, "-_")) | 0x20))
            known++, given++;
        if (!*known && !*given)
            return option;
    }
    jg_fail(error, JG_ERROR_INPUT, "there is no option '%.40s'", name);
    return -1;
}

jg_code jg_solver_set_named(jg_solver *solver, const char *name, const char *text,
                            jg_error *error) {
    if (!solver || !name)
        return jg_fail_null(error, "a solver and a name");
    int option = find_option(name, error);
    if (option < 0)
        return JG_ERROR_INPUT;
    jg_solver_note_change(solver, (jg_option)option);
    return jg_settings_parse(&solver->options, (jg_option)option, name, text, error);
}

/* Writes "a, b or c". */
static void list_algorithms_for(jg_option option, char *names, size_t size) {
    int left = 0, used = 0;
    for (int each = 0; jg_choice_at(JG_ENUM_ALGORITHM, each); each++)
        left += jg_algorithm_uses((jg_algorithm)each, option);
    for (int each = 0; left; each++)
        if (jg_algorithm_uses((jg_algorithm)each, option))
            used += snprintf(names + used, size - (size_t)used, "%s%s",
                             jg_choice_at(JG_ENUM_ALGORITHM, each)->name,
                             --left > 1 ? ", "
                             : left     ? _(" or ")
                                        : "");
}

jg_code jg_solver_check_named(const jg_solver *solver, const char *name, const char *asked,
                              jg_error *error) {
    if (!solver || !name)
        return jg_fail_null(error, "a solver and a name");
    const settings *options = &solver->options;
    int option = find_option(name, error);
    if (option < 0)
        return JG_ERROR_INPUT;
    if ((option == JG_OPTION_METRIC && !options->metric) ||
        (option == JG_OPTION_TABLES && !options->tables))
        return JG_OK; /* every algorithm follows these defaults */
    asked = asked ? asked : name;
    const char *dashes = *asked == '-' ? "--" : "",
               *value = option == JG_OPTION_METRIC ? " multi" : "";
    if (!jg_algorithm_uses(options->algorithm, (jg_option)option)) {
        char names[256];
        list_algorithms_for((jg_option)option, names, sizeof names);
        return jg_fail(error, JG_ERROR_INPUT, "%s%s needs %salgorithm %s", asked, value, dashes,
                       names);
    }
    if (option == JG_OPTION_TABLES && options->algorithm &&
        options->heuristic != JG_HEURISTIC_TABLES)
        return jg_fail(error, JG_ERROR_INPUT, "with this algorithm, %s needs %sheuristic tables",
                       asked, dashes);
    bool needs_proof = option == JG_OPTION_OPTIMAL || option == JG_OPTION_ORDER ||
                       option == JG_OPTION_COUNT_SOLUTIONS;
    if (needs_proof && options->weight > 1 && jg_obstacle_to_proof(options))
        return jg_fail(error, JG_ERROR_INPUT, "%s needs a proof, which a %sweight above 1 gives up",
                       asked, dashes);
    return JG_OK;
}
