#include "output/prose.h"

#include "input/source.h"
#include "output/print.h"
#include "platform/terminal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDEST_SIDE_BY_SIDE = 38, /* characters a grid */
    GAP = 4,
    LEAST_MULTI_TABLE_CELLS = 12,
    MOST_MULTI_TABLE_CELLS = 16
};

static void print_loosening(const problem *asked) {
    if (asked->label)
        printf(_("By label: %s.\n"), _(jg_choice_at(JG_ENUM_LABEL, (int)asked->label)->summary));
    if (asked->only) {
        fputs(_("Only this part of the goal matters: "), stdout);
        print_name(asked->only);
        puts(_("."));
    }
}

void print_problem(const problem *asked) {
    if (!asked->is_argument && strcmp(asked->source, "-") != 0) {
        print_name(describe_place(asked->source, false, asked->line));
        putchar('\n');
    }
    small_text start = {0}, goal = {0};
    jg_board_write(asked->start, JG_LAYOUT_GRID, append_text, &start);
    jg_board_write(asked->goal, JG_LAYOUT_GRID, append_text, &goal);
    /* In bytes. A custom board's lines may differ in that, but not in their width. */
    int line = (int)start.size / jg_board_rows(asked->start);
    if (start.size >= sizeof start.text || goal.size >= sizeof goal.text ||
        line > WIDEST_SIDE_BY_SIDE) {
        puts(_("Start"));
        print_board(asked->start, JG_LAYOUT_GRID);
        printf("\n%s\n", _("Goal"));
        print_board(asked->goal, JG_LAYOUT_GRID);
    } else {
        print_cell(_("Start"), -jg_text_width(start.text, strcspn(start.text, "\n")) - GAP);
        puts(_("Goal"));
        for (const char *left = start.text, *right = goal.text; *left;) {
            int left_size = (int)strcspn(left, "\n"), right_size = (int)strcspn(right, "\n");
            printf("%.*s%*s%.*s\n", left_size, left, GAP, "", right_size, right);
            left += left_size + 1;
            right += right_size + 1;
        }
    }
    putchar('\n');
    print_loosening(asked);
}

static void print_reachable_goals(const jg_board *start) {
    for (jg_goal name = JG_GOAL_LAST; jg_choice_at(JG_ENUM_GOAL, (int)name); name++) {
        jg_board *goal = jg_board_goal(jg_board_rows(start), jg_board_cols(start), name, NULL);
        if (goal && jg_solvable(start, goal))
            printf(_("It can reach the goal '%s': use --goal %s.\n"), name_of(JG_ENUM_GOAL, name),
                   name_of(JG_ENUM_GOAL, name));
        jg_board_free(goal);
    }
}

const char *limit_name(jg_stop reason) {
    return reason == JG_STOP_MEMORY ? _("memory") : reason == JG_STOP_NODES ? _("node") : _("time");
}

void print_verdict(const printer *how, const problem *asked, const jg_result *result) {
    jg_metric metric = how->metric;
    const char *moves = plural((uint64_t)result->length);
    const char *kind = metric == JG_METRIC_MULTI ? _("multi-tile ") : "";
    use_colour(result->status == JG_STATUS_OPTIMAL      ? GREEN
               : result->status == JG_STATUS_UNSOLVABLE ? RED
                                                        : YELLOW);
    if (result->status == JG_STATUS_OPTIMAL)
        printf(_("%d %smove%s, proven shortest."), result->length, kind, moves);
    else if (result->status == JG_STATUS_SOLVED)
        printf(_("%d %smove%s, not proven shortest: the shortest has at least %d."), result->length,
               kind, moves, result->lower_bound);
    else if (result->status == JG_STATUS_UNSOLVABLE)
        fputs(_("Unsolvable."), stdout);
    else if (result->stopped_by == JG_STOP_CANCELLED)
        printf(_("No answer before the interruption: a solution has at least %d move%s."),
               result->lower_bound, plural((uint64_t)result->lower_bound));
    else
        printf(_("No answer before the %s limit: a solution has at least %d move%s."),
               limit_name(result->stopped_by), result->lower_bound,
               plural((uint64_t)result->lower_bound));
    use_colour(PLAIN);
    putchar('\n');
    if (is_custom_puzzle(asked)) {
        if (result->status == JG_STATUS_UNSOLVABLE)
            puts(result->nodes ? _("A search has ruled out every sequence of moves.")
                               : _("Parity, the walls, or the order of tiles in a corridor or ring "
                                   "rules it out."));
        return; /* the advice below is for ordinary puzzles */
    }
    if (result->status == JG_STATUS_UNSOLVABLE) {
        puts(_("The parity is wrong: with the blank in its place, the tiles are an odd number of\n"
               "swaps from the goal, and sliding only ever makes an even number. Swapping any two\n"
               "tiles would fix it."));
        print_reachable_goals(asked->start);
    }
    int rows = jg_board_rows(asked->start), cols = jg_board_cols(asked->start);
    if (result->status == JG_STATUS_SOLVED && result->stopped_by == JG_STOP_TIME &&
        metric == JG_METRIC_MULTI && rows * cols >= LEAST_MULTI_TABLE_CELLS &&
        rows * cols <= MOST_MULTI_TABLE_CELLS)
        printf(
            _("For a proof, add --optimal. It is quicker after 'jiugong tables build --size %dx%d\n"
              "--metric multi', with the same --goal.\n"),
            rows, cols);
}

void print_cost(const jg_result *result) {
    char time[32];
    if (!result->nodes)
        return;
    if (result->estimate >= 0)
        printf(_("The heuristic's estimate for the start: %.*f.\n"),
               result->estimate == (double)(int64_t)result->estimate ? 0 : 2, result->estimate);
    if (result->expanded >= 0)
        printf(_("Expanded %" PRId64 " board%s; the frontier held at most %" PRId64
                 ", down to depth %" PRId64 ".\n"),
               result->expanded, plural((uint64_t)result->expanded), result->peak_frontier,
               result->max_depth);
    printf(_("Generated %" PRIu64 " board%s and stored at most %" PRIu64 ", in %s.\n"),
           result->nodes, plural(result->nodes), result->peak_stored,
           describe_seconds(result->seconds, time));
}
