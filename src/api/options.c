/* The solver's numbered options. */
#include "api/solver.h"
#include "base/error.h"
#include "os/machine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    double most; /* the least is always 0 */
    bool whole;
} ranges[] = {
    [JG_OPTION_ALGORITHM] = {"the algorithm", JG_ALGORITHM_IDASTAR, true},
    [JG_OPTION_HEURISTIC] = {"the heuristic", JG_HEURISTIC_TABLES, true},
    [JG_OPTION_TIME_LIMIT] = {"the time limit", INFINITY, false},
    [JG_OPTION_MEMORY_LIMIT] = {"the memory limit", 0x1p60, true},
    [JG_OPTION_THREADS] = {"the number of threads", 1024, true},
    [JG_OPTION_OPTIMAL] = {"the optimal flag", 1, true},
    [JG_OPTION_LENGTH_ONLY] = {"the length-only flag", 1, true},
    [JG_OPTION_NO_CACHE] = {"the no-cache flag", 1, true},
    [JG_OPTION_METRIC] = {"the metric", JG_METRIC_MULTI, true},
    [JG_OPTION_COUNT_SOLUTIONS] = {"the flag for counting solutions", 1, true},
    [JG_OPTION_NEXT_MOVES] = {"the flag for next moves", 1, true},
    [JG_OPTION_HOST_SHARES] = {"the number of processes on this machine", 65536, true},
};

static void take_share(jg_solver *solver) {
    int shares = solver->host_shares, threads = solver->host_threads;
    size_t memory = solver->host_memory;
    if (shares > 1) {
        threads = threads ? threads : jg_cores_available();
        threads = threads > shares ? threads / shares : 1;
        memory = (memory ? memory : jg_memory_available() / 2) / (size_t)shares + 1;
    }
    solver->options.threads = threads;
    solver->shared->memory.limit = memory;
    solver->shared->cache.mapped = shares > 1;
}

jg_code jg_solver_set(jg_solver *solver, jg_option option, double value, jg_error *error) {
    if ((size_t)option >= sizeof ranges / sizeof *ranges || !ranges[option].name)
        return jg_fail(error, JG_ERROR_INPUT, "there is no option %d that takes a number",
                       (int)option);
    if (!(value >= 0 && value <= ranges[option].most) ||
        (ranges[option].whole && (double)(uint64_t)value != value))
        return jg_fail(error, JG_ERROR_INPUT, "%s must be a %snumber from 0 to %g, not %g",
                       ranges[option].name, ranges[option].whole ? "whole " : "",
                       ranges[option].most, value);
    settings *options = &solver->options;
    switch (option) {
    case JG_OPTION_ALGORITHM:
        options->algorithm = (jg_algorithm)value;
        break;
    case JG_OPTION_HEURISTIC:
        options->heuristic = (jg_heuristic)value;
        break;
    case JG_OPTION_TIME_LIMIT:
        options->time_limit = value;
        break;
    case JG_OPTION_MEMORY_LIMIT:
        solver->host_memory = value < (double)SIZE_MAX ? (size_t)value : SIZE_MAX;
        take_share(solver);
        break;
    case JG_OPTION_THREADS:
        solver->host_threads = (int)value;
        take_share(solver);
        break;
    case JG_OPTION_HOST_SHARES:
        solver->host_shares = (int)value;
        take_share(solver);
        break;
    case JG_OPTION_OPTIMAL:
        options->optimal = value != 0;
        break;
    case JG_OPTION_LENGTH_ONLY:
        options->length_only = value != 0;
        break;
    case JG_OPTION_NO_CACHE:
        solver->shared->cache.disabled = value != 0;
        break;
    case JG_OPTION_METRIC:
        options->metric = (jg_metric)value;
        break;
    case JG_OPTION_COUNT_SOLUTIONS:
        options->count_solutions = value != 0;
        break;
    case JG_OPTION_NEXT_MOVES:
        options->next_moves = value != 0;
        break;
    default:
        break;
    }
    return JG_OK;
}

static jg_code set_order(settings *options, const char *text, jg_error *error) {
    char order[DIRECTIONS + 1] = "";
    for (int i = 0; text && i < DIRECTIONS && text[i]; i++)
        order[i] = (char)(text[i] | 0x20);
    if (text && (strlen(text) != DIRECTIONS || strspn("udlr", order) != DIRECTIONS))
        return jg_fail(error, JG_ERROR_INPUT,
                       "an order is the letters u, d, l and r, once each, not '%.40s'", text);
    memcpy(options->order, order, sizeof order);
    return JG_OK;
}

jg_code jg_solver_set_text(jg_solver *solver, jg_option option, const char *text, jg_error *error) {
    if (option == JG_OPTION_ORDER)
        return set_order(&solver->options, text, error);
    if (option != JG_OPTION_CACHE)
        return jg_fail(error, JG_ERROR_INPUT, "there is no option %d that takes text", (int)option);
    char **kept = &solver->shared->cache.folder, *copy = NULL;
    if (text) {
        size_t size = strlen(text) + 1;
        if (size == 1 || size + TABLE_NAME_SIZE >= PATH_SIZE)
            return jg_fail(error, JG_ERROR_INPUT, "the path is %s", *text ? "too long" : "empty");
        if (!(copy = malloc(size)))
            return jg_fail_memory(error);
        memcpy(copy, text, size);
    }
    free(*kept);
    *kept = copy;
    return JG_OK;
}
