/* jiugong compare */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/problems.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 10
};

static void print_row(const jg_comparison_row *row, int name_width) {
    static const int decimals[JG_MEANS] = {[JG_MEAN_LENGTH] = 1, [JG_MEAN_BRANCHING_FACTOR] = 2};
    char cell[48];
    snprintf(cell, sizeof cell, "%" PRIu64 "/%" PRIu64, row->solved, row->boards);
    printf("%-*s %*s", name_width, row->algorithm, WIDTH, cell);
    for (int mean = 0; mean < JG_MEANS; mean++) {
        if (row->means[mean] < 0)
            snprintf(cell, sizeof cell, "-");
        else if (mean == JG_MEAN_SECONDS)
            describe_seconds(row->means[mean], cell);
        else
            snprintf(cell, sizeof cell, "%.*f", decimals[mean], row->means[mean]);
        putchar(' ');
        print_cell(cell, WIDTH);
    }
    putchar('\n');
}

static void print_table(const jg_comparison *searches) {
    static const char *const headings[] = {N_("solved"),    N_("length"),   N_("expanded"),
                                           N_("generated"), N_("frontier"), N_("branching"),
                                           N_("time")};
    const jg_comparison_row *row;
    size_t name_width = (size_t)width_of(_("algorithm"));
    for (int i = 0; (row = jg_comparison_row_at(searches, i)); i++)
        name_width = strlen(row->algorithm) > name_width ? strlen(row->algorithm) : name_width;
    print_cell(_("algorithm"), -(int)name_width);
    for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
        print_cell(_(headings[i]), WIDTH + 1);
    putchar('\n');
    for (int i = 0; (row = jg_comparison_row_at(searches, i)); i++)
        print_row(row, (int)name_width);
}

static exit_status take(void *searches, const problem *asked) {
    if (asked->error)
        return complain_of_problem(asked);
    const jg_comparison_row *first = jg_comparison_row_at(searches, 0);
    char line[32];
    snprintf(line, sizeof line, _("board %" PRIu64), first->boards + first->unsolvable + 1);
    jg_error error;
    jg_code code;
    do
        draw_progress(line);
    while ((code = jg_comparison_step(searches, asked->start, asked->goal, INFINITY, &error)) ==
           JG_AGAIN);
    return interrupted() ? EXIT_INTERRUPTED : code ? complain_of(&error) : EXIT_DONE;
}

static exit_status print_comparison(const jg_comparison *searches, format style) {
    const jg_comparison_row *row = jg_comparison_row_at(searches, 0);
    exit_status status = EXIT_DONE;
    clear_progress();
    if (row->boards && style == FORMAT_CSV)
        jg_comparison_write(searches, JG_STYLE_CSV_HEADER, write_out, NULL);
    if (row->boards && style == FORMAT_TEXT)
        print_table(searches);
    else if (row->boards)
        jg_comparison_write(searches, style == FORMAT_CSV ? JG_STYLE_CSV : JG_STYLE_JSON, write_out,
                            NULL);
    if (row->unsolvable)
        status = complain(EXIT_NO, "note: left out %" PRIu64 " board%s that cannot reach the goal",
                          row->unsolvable, plural(row->unsolvable));
    for (int i = 0; (row = jg_comparison_row_at(searches, i)); i++)
        if (row->solved < row->boards)
            status = complain(
                EXIT_LIMIT, "%s reached a limit on %" PRIu64 " board%s, which its means leave out",
                row->algorithm, row->boards - row->solved, plural(row->boards - row->solved));
    return status;
}

static exit_status run(options *chosen) {
    jg_solver *solver;
    jg_comparison *searches = NULL;
    jg_error error;
    exit_status status = open_solver(chosen, &solver);
    if (!status &&
        !(searches = jg_comparison_new(solver, chosen->values[OPT_ALGORITHMS].text, &error)))
        status = error.code == JG_ERROR_INPUT
                     ? complain(EXIT_BAD_INPUT, "--algorithms: %s", error.message)
                     : complain_of(&error);
    if (searches) {
        status = for_each_problem(chosen, (problem_sink){take, NULL, searches});
        status = worse(status, print_comparison(searches, (format)choice(chosen, OPT_FORMAT)));
    }
    jg_comparison_free(searches);
    close_solver(solver);
    return status;
}

static void list_searches(void) {
    puts("  " JG_USUAL_SEARCHES);
}

const command compare_command = {
    COMPARE,
    "compare",
    "[INPUT...]",
    N_("Run several searches on every board, and print each one's mean work."),
    N_("The frontier is at its peak, and branching is the effective branching factor.\n"
       "The default searches are\n"),
    "  jiugong compare 724506831 --goal first\n"
    "  jiugong scramble --size 3 --count 100 | jiugong compare --format csv\n"
    "  jiugong compare 647850321 --algorithms iddfs,astar:manhattan,astar:manhattan:2\n",
    .run = run,
    .more_details = list_searches,
};
