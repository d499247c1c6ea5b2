/* jiugong judge */
#include "batch.h"
#include "commands.h"
#include "print.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static exit_status print_answer(void *user, const problem *asked, const jg_result *result) {
    (void)user;
    (void)asked;
    if (result && result_status(result) != EXIT_LIMIT) {
        print_number_line(result->length);
        return EXIT_DONE;
    }
    puts(result ? "?" : "invalid");
    return result ? EXIT_LIMIT : EXIT_DONE;
}

static exit_status run(options *chosen) {
    if (chosen->word_count != 1)
        return complain(EXIT_BAD_INPUT, "judge takes one NAME and reads standard input");
    if (strcmp(chosen->words[0], "lanqiao") != 0)
        return complain(EXIT_BAD_INPUT, "unknown judge '%s'; the judges are: lanqiao",
                        chosen->words[0]);
    if (isatty(STDIN_FILENO))
        fputs("Type the start and then the goal, a line each, with . for the blank:\n"
              "  12345678.\n  123.46758\nCtrl-D ends. 'jiugong --help' tells the rest.\n",
              stderr);
    chosen->word_count = 0;
    chosen->values[OPT_PAIRS] = chosen->values[OPT_OPTIMAL] = (option_value){"", 1};
    return solve_all(chosen, true, print_answer, NULL);
}

const command judge_command = {
    JUDGE,
    "judge",
    "NAME",
    "Read and answer exactly as an online judge expects.",
    "lanqiao: a start, then a goal, with . for the blank; prints the fewest moves or -1.\n",
    "  printf '13524678.\\n46758123.\\n' | jiugong judge lanqiao\n",
    run,
};
