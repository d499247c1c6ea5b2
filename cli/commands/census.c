/* jiugong census */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/goals.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdio.h>

static exit_status print_census(jg_solver *solver, const jg_board *goal) {
    jg_error error;
    int farthest;
    const uint64_t *counts = jg_census(solver, goal, &farthest, &error);
    if (!counts)
        return complain_of(&error);
    clear_progress();
    for (int distance = 0; distance <= farthest; distance++)
        printf("%d %" PRIu64 "\n", distance, counts[distance]);
    return EXIT_DONE;
}

static exit_status run(options *chosen) {
    if (chosen->word_count)
        return complain(EXIT_BAD_INPUT, "census takes only options, not '%s'", chosen->words[0]);
    jg_board *goal = NULL;
    jg_solver *solver = NULL;
    exit_status status = sized_goal(chosen, &goal);
    status = status ? status : open_solver(chosen, &solver);
    status = status ? status : print_census(solver, goal);
    close_solver(solver);
    jg_board_free(goal);
    return status;
}

const command census_command = {
    CENSUS,
    "census",
    "--size ROWSxCOLS",
    N_("How many boards lie at each distance from a goal."),
    N_("Prints DISTANCE COUNT, one pair per line, for boards of up to 12 cells.\n"),
    "  jiugong census --size 3\n"
    "  jiugong census --size 2x4 --metric multi\n",
    .run = run,
};
