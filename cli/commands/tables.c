/* jiugong tables */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/goals.h"
#include "output/print.h"
#include "platform/terminal.h"

#include <stdio.h>

enum {
    BUILD = JG_TABLES_REMOVE + 1
};

typedef struct {
    int action, count;
    exit_status status;
} listing;

static void print_table(void *user, const jg_table_info *table) {
    listing *self = user;
    clear_progress();
    self->count++;
    if (self->action == JG_TABLES_REMOVE)
        fputs(_("removed "), stdout);
    if (self->action != JG_TABLES_REMOVE && self->action != JG_TABLES_VERIFY) {
        printf("%2dx%d %8.1f MiB  ", table->rows, table->cols, (double)table->bytes / (1 << 20));
        print_cell(table->contents, -34);
        putchar(' ');
    }
    print_name(table->path);
    if (self->action == JG_TABLES_VERIFY)
        printf(_(": %s"), table->fault ? _(table->fault) : _("ok"));
    putchar('\n');
    if (table->fault)
        self->status = EXIT_NO;
}

static exit_status act(jg_solver *solver, int action, const jg_board *goal) {
    jg_error error;
    listing self = {.action = action};
    if ((action == BUILD && jg_tables_build(solver, goal, &error)) ||
        jg_tables_visit(solver, action == BUILD ? JG_TABLES_LIST : (jg_table_action)action, goal,
                        print_table, &self, &error))
        return complain_of(&error);
    return self.count ? self.status : complain(EXIT_DONE, "note: the cache has no such tables");
}

static exit_status run(options *chosen) {
    int action =
        chosen->word_count == 1 ? find_choice("list|verify|remove|build", chosen->words[0]) : -1;
    if (action < 0)
        return complain(EXIT_BAD_INPUT, "tables takes one of build, list, verify and remove");
    if (action != BUILD && action != JG_TABLES_VERIFY &&
        (given(chosen, SOLVER_OPTION(THREADS)) || given(chosen, SOLVER_OPTION(MEMORY_LIMIT))))
        return complain(EXIT_BAD_INPUT, "tables %s does not use --%s", chosen->words[0],
                        given(chosen, SOLVER_OPTION(THREADS)) ? "threads" : "memory-limit");
    if (action != BUILD && given(chosen, SOLVER_OPTION(TABLES)))
        return complain(EXIT_BAD_INPUT, "tables %s does not use --tables", chosen->words[0]);
    if (action != BUILD && given(chosen, SOLVER_OPTION(METRIC)) &&
        choice(chosen, SOLVER_OPTION(METRIC)) == JG_METRIC_SINGLE)
        return complain(EXIT_BAD_INPUT,
                        "tables %s acts on both metrics, or with --metric multi on that one; it "
                        "does not take --metric single",
                        chosen->words[0]);
    jg_board *goal = NULL;
    jg_solver *solver = NULL;
    exit_status status = EXIT_DONE;
    if (action == BUILD || given(chosen, OPT_SIZE) || given(chosen, OPT_GOAL))
        status = sized_goal(chosen, &goal);
    status = status ? status : open_solver(chosen, &solver);
    status = status ? status : act(solver, action, goal);
    close_solver(solver);
    jg_board_free(goal);
    return status;
}

const command tables_command = {
    TABLES,
    "tables",
    "ACTION",
    N_("Manage the cached tables."),
    N_("Tables are built when they pay, so this is seldom needed. --size, --goal and\n"
       "--metric multi narrow an ACTION to the tables that serve them.\n"
       "  build   the strongest tables for --size and --metric that fit --memory-limit\n"
       "  list    what the cache holds\n"
       "  verify  build each table again and compare; exits 1 if any differs\n"
       "  remove  delete them\n"),
    "  jiugong tables build --size 4x4\n"
    "  jiugong tables build --size 4x4 --metric multi\n"
    "  jiugong tables remove --size 5x5\n",
    .run = run,
};
