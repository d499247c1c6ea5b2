#include "commands/against.h"

#include "output/print.h"
#include "platform/child.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_TRIALS = 192,
    MOST_TRIALS = 100000,
    SHOWN_BYTES = 2000
};

typedef struct {
    uint64_t seed;
    int length; /* of its last board's solution */
    small_text input, expected;
} trial;

static int by_size(const void *a, const void *b) {
    const trial *x = a, *y = b;
    if (x->input.size != y->input.size)
        return x->input.size < y->input.size ? -1 : 1;
    return x->length != y->length ? x->length - y->length : x->seed < y->seed ? -1 : 1;
}

static exit_status prepare(const options *chosen, const jg_judge *judge, jg_solver *solver,
                           trial *each, uint64_t seed) {
    jg_error error;
    const char *fault;
    each->seed = seed;
    if (jg_judge_generate(judge, solver, chosen->rows, seed, append_text, &each->input, &error) ||
        jg_judge_compare(judge, solver, each->input.text, "", &fault, append_text, &each->expected,
                         &error))
        return complain_of(&error);
    /* An unsolvable board comes after the trivial ones. */
    each->length = jg_solver_result(solver)->length < 0 ? 2 : jg_solver_result(solver)->length;
    return EXIT_DONE;
}

static void print_section(const char *title, const char *text) {
    printf("%s:\n", title);
    char shown[SHOWN_BYTES + 1];
    snprintf(shown, sizeof shown, "%.*s", SHOWN_BYTES, text);
    jg_text_write(shown, "\n\r\t", write_out, NULL);
    size_t count = strlen(shown);
    fputs(text[count]               ? "...\n"
          : !count                  ? "(nothing)\n"
          : text[count - 1] != '\n' ? "\n"
                                    : "",
          stdout);
}

static exit_status try_one(const options *chosen, const jg_judge *judge, jg_solver *solver,
                           const trial *each) {
    static child_run run;
    const char *command = chosen->values[OPT_AGAINST].text;
    double seconds = given(chosen, SOLVER_OPTION(TIME_LIMIT))
                         ? chosen->values[SOLVER_OPTION(TIME_LIMIT)].number
                         : 1;
    exit_status status = run_child(command, each->input.text, seconds, &run);
    if (status || interrupted())
        return status ? status : EXIT_INTERRUPTED;
    if (run.not_run)
        return complain(EXIT_BAD_INPUT, "the shell could not run '%s'", command);
    const char *fault = run.failure;
    jg_error error;
    if (!*fault &&
        jg_judge_compare(judge, solver, each->input.text, run.output, &fault, NULL, NULL, &error))
        return complain_of(&error);
    if (!fault)
        return EXIT_DONE;
    use_colour(RED);
    printf("Failed on the input of seed %" PRIu64 ": %s.", each->seed, fault);
    use_colour(PLAIN);
    putchar('\n');
    print_section("Input", each->input.text);
    print_section(judge->wants_moves && !judge->order ? "Expected (or any other shortest path)"
                                                      : "Expected",
                  each->expected.text);
    print_section("Actual", run.output);
    return EXIT_NO;
}

exit_status test_program(const options *chosen, const jg_judge *judge, jg_solver *solver) {
    uint64_t count = whole_value(chosen, OPT_COUNT, DEFAULT_TRIALS),
             first = whole_value(chosen, OPT_SEED, 0);
    if (!count || count > MOST_TRIALS)
        return complain(EXIT_BAD_INPUT, "--count must be from 1 to %d here", MOST_TRIALS);
    trial *trials = calloc((size_t)count, sizeof *trials);
    if (!trials)
        return complain_of_memory();
    jg_solver_set(solver, JG_OPTION_TIME_LIMIT, INFINITY, NULL); /* the limit is the program's */
    exit_status status = EXIT_DONE;
    for (uint64_t i = 0; i < count && !status; i++)
        status = prepare(chosen, judge, solver, &trials[i], first + i);
    qsort(trials, (size_t)count, sizeof *trials, by_size);
    for (uint64_t i = 0; i < count && !status; i++)
        status = try_one(chosen, judge, solver, &trials[i]);
    if (!status)
        printf("Passed all %" PRIu64 " input%s.\n", count, plural(count));
    free(trials);
    return status;
}
