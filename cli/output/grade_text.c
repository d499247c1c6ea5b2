#include "output/grade_text.h"

#include "input/source.h"
#include "output/print.h"
#include "output/prose.h"
#include "platform/terminal.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_PLACES = 10,
    CHART_ROWS = 8,
    CHART_COLUMNS = 64
};

const char *opposite_notation(const printer *how) {
    return name_of(JG_ENUM_NOTATION,
                   how->notation == JG_NOTATION_BLANK ? JG_NOTATION_TILE : JG_NOTATION_BLANK);
}

static int moves_made(const printer *how, const jg_grade *grade) {
    return how->metric == JG_METRIC_MULTI ? grade->length_multi : grade->length_single;
}

static const char *unit_of(const printer *how) {
    return how->metric == JG_METRIC_MULTI ? _("multi-tile move") : _("move");
}

/* ---- The waste ---- */

/* The most saved comes first, then the narrowest, and then the earliest. */
static bool ranks_before(const jg_waste *a, const jg_waste *b) {
    int narrower = (b->to - b->from) - (a->to - a->from);
    return a->saves != b->saves ? a->saves > b->saves : narrower ? narrower > 0 : a < b;
}

/* A player finds the place by the tile that it begins with. */
static exit_status print_place(const printer *how, const jg_board *before, const jg_waste *place) {
    printf(_("  Moves %d-%d"), place->from, place->to);
    if (how->notation != JG_NOTATION_NUMBERS && suits_notation(before, JG_NOTATION_NUMBERS, NULL)) {
        fputs(_(", starting with tile "), stdout);
        print_moves(before, (char[]){*place->made, '\0'}, JG_NOTATION_NUMBERS);
    }
    printf(_(": %d too many\n    made     "), place->saves);
    exit_status status = print_moves(before, place->made, how->notation);
    fputs(*place->instead ? _("\n    instead  ") : _("\n    instead  nothing"), stdout);
    status = worse(status, print_moves(before, place->instead, how->notation));
    putchar('\n');
    return status;
}

static exit_status print_waste(const printer *how, const jg_board *start, const jg_grade *grade) {
    int count = grade->waste_count, saved = moves_made(how, grade) - grade->shortened_length;
    printf(_("\n%d %s%s can be saved in %d place%s, which leaves %d%s\n"), saved, unit_of(how),
           plural((uint64_t)saved), count, plural((uint64_t)count), grade->shortened_length,
           count > MOST_PLACES ? _(". The largest (--format json has all):") : _(":"));
    exit_status status = EXIT_DONE;
    const jg_waste *last = NULL;
    for (int shown = 0; shown < count && shown < MOST_PLACES && !status; shown++) {
        const jg_waste *next = NULL;
        for (const jg_waste *each = grade->waste; each < grade->waste + count; each++)
            if ((!last || ranks_before(last, each)) && (!next || ranks_before(each, next)))
                next = each;
        jg_board *before = next ? jg_board_copy(start, NULL) : NULL;
        if (!before)
            return complain_of_memory();
        jg_board_apply(before, grade->shortened, next->offset);
        status = print_place(how, before, last = next);
        jg_board_free(before);
    }
    return status;
}

/* ---- The distances left ---- */

/* A column stands for one move, or on a long solve for several. */
static void print_chart(const jg_grade *grade, int made) {
    int each = (made + CHART_COLUMNS - 1) / CHART_COLUMNS, columns = (made + each - 1) / each;
    int heights[CHART_COLUMNS], highest = 0, used = 0;
    char line[CHART_COLUMNS + 1] = "";
    for (int move = 0; move < made; move++) {
        bool is_wasted = grade->left[move] >= (move ? grade->left[move - 1] : grade->shortest);
        heights[move / each] = grade->left[move];
        highest = grade->left[move] > highest ? grade->left[move] : highest;
        line[move / each] = is_wasted || line[move / each] == '^' ? '^' : '-';
    }
    int step = (highest + CHART_ROWS - 1) / CHART_ROWS;
    printf(_("\nThe distance left after each move; ^ marks a move that gained nothing%s:\n"),
           each > 1 ? _(" in that column") : "");
    for (int row = step ? (highest + step - 1) / step : 0; row; row--) {
        for (used = columns; used && heights[used - 1] <= (row - 1) * step;)
            used--;
        printf("%5d |", row * step);
        for (int column = 0; column < used; column++)
            putchar(heights[column] > (row - 1) * step ? '#' : ' ');
        putchar('\n');
    }
    printf("    0 +%s\n       ", line);
    used = printf("1");
    for (int column = 9; column < columns; column += 10)
        used += printf("%*s%d", column - used, "", column * each + 1);
    putchar('\n');
}

/* ---- Whole grades ---- */

static void print_comparison(const printer *how, const jg_grade *grade) {
    const char *unit = unit_of(how);
    if (!grade->solvable)
        puts(_("No moves can solve this board."));
    else if (grade->shortest >= 0)
        printf(_("Shortest: %d %s%s.\n"), grade->shortest, unit, plural((uint64_t)grade->shortest));
    else if (grade->best_length >= 0)
        printf(_("Shortest: not proven; from %d to %d %ss.\n"), grade->lower_bound,
               grade->best_length, unit);
    else
        printf(_("Shortest: not proven; at least %d.\n"), grade->lower_bound);
    if (grade->wasted_at)
        printf(_("First wasted %s: number %d.\n"), unit, grade->wasted_at);
    else if (grade->solvable && !grade->waste_known && grade->waste_count <= 0)
        puts(_("First wasted move: not known within the limits."));
    else if (grade->waste_known && grade->illegal_at != 1)
        puts(grade->legal ? _("No move was wasted.")
                          : _("No move before the illegal one was wasted."));
}

exit_status print_grade_text(const printer *how, const problem *asked, const jg_grade *grade) {
    print_problem(asked);
    use_colour(grade->solved ? GREEN : RED);
    if (grade->legal)
        fputs(grade->solved ? _("The moves are legal and solve the board.")
                            : _("The moves are legal but do not solve the board."),
              stdout);
    else
        printf(_("Not solved: %s."), grade->illegality);
    use_colour(PLAIN);
    printf(_("\nMade: %d single-tile move%s, or %d multi-tile.\n"), grade->length_single,
           plural((uint64_t)grade->length_single), grade->length_multi);
    if (!grade->solved) {
        puts(_("Reached:"));
        print_board(grade->reached, JG_LAYOUT_GRID);
    }
    if (grade->searched)
        print_comparison(how, grade);
    exit_status status = grade->waste_count > 0 ? print_waste(how, asked->start, grade) : EXIT_DONE;
    if (grade->left && grade->wasted_at)
        print_chart(grade, moves_made(how, grade));
    return status;
}

void print_grade_line(const printer *how, const problem *asked, const jg_grade *grade) {
    print_name(describe_place(asked->source, asked->is_argument, asked->line));
    if (!grade) {
        puts(_(": invalid"));
        return;
    }
    int made = moves_made(how, grade);
    if (grade->legal)
        printf(_(": %s %d %s%s"), grade->solved ? _("solved in") : _("not solved after"), made,
               unit_of(how), plural((uint64_t)made));
    else
        printf(_(": %s"), grade->illegality);
    if (grade->shortest >= 0)
        printf(_("; the shortest has %d"), grade->shortest);
    else if (grade->searched && !grade->solvable)
        fputs(_("; no moves can solve it"), stdout);
    if (grade->opposite_solves)
        printf(_("; they solve it in the %s notation"), opposite_notation(how));
    putchar('\n');
}
