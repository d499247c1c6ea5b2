/* jiugong solve */
#include "commands/batch.h"
#include "commands/commands.h"
#include "output/answer.h"
#include "output/print.h"
#include "output/prose.h"
#include "platform/interrupt.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    DEFAULT_TRACE_LIMIT = 100,
    MOST_STEPS_BY_HAND = 10000 /* nobody follows a longer list of tiles */
};

typedef struct {
    printer how;
    bool all;
    uint64_t solutions; /* printed for the board in hand */
    uint64_t answers, with_usual_goal;
} solving;

static exit_status print_text(const solving *self, const problem *asked, const jg_result *result) {
    jg_notation notation = self->how.notation;
    if (!self->solutions) {
        print_problem(asked);
        print_verdict(&self->how, asked, result);
    }
    if (result->length <= 0)
        return EXIT_DONE;
    if (!self->solutions)
        printf(_("Moves (%s notation, %s):%c"), name_of(JG_ENUM_NOTATION, notation),
               _(jg_choice_at(JG_ENUM_NOTATION, (int)notation)->summary), self->all ? '\n' : ' ');
    exit_status status = print_moves(asked->start, result->moves, notation);
    putchar('\n');
    if (status || self->all || notation == JG_NOTATION_NUMBERS ||
        strlen(result->moves) > MOST_STEPS_BY_HAND ||
        !suits_notation(asked->start, JG_NOTATION_NUMBERS, NULL))
        return status;
    fputs(_("Tiles to slide: "), stdout);
    status = print_moves(asked->start, result->moves, JG_NOTATION_NUMBERS);
    putchar('\n');
    return status;
}

static void print_summary(const solving *self, const jg_result *result) {
    if (result->solutions && result->length >= 0)
        printf(_("Shortest solutions: %s\n"), result->solutions);
    else if (self->solutions)
        printf(_("Shortest solutions: %s%" PRIu64 "\n"), result->stopped_by ? _("at least ") : "",
               self->solutions);
    print_cost(result);
}

static exit_status print_boards(const jg_board *start, const char *moves) {
    jg_board *board = jg_board_copy(start, NULL);
    if (!board)
        return complain_of_memory();
    print_board(board, JG_LAYOUT_GRID);
    size_t made = 0;
    while (moves[made] && !ferror(stdout) && !grace_is_over()) {
        made += jg_board_apply(board, moves + made, strcspn(moves + made, "udlr") + 1);
        putchar('\n');
        print_board(board, JG_LAYOUT_GRID);
    }
    jg_board_free(board);
    if (moves[made] && interrupted())
        return complain(EXIT_INTERRUPTED, "interrupted: the boards stop at move %zu of %zu", made,
                        strlen(moves));
    return EXIT_DONE;
}

static bool shows_search(format style) {
    return style == FORMAT_TRACE || style == FORMAT_DOT;
}

static exit_status print_one(solving *self, const problem *asked, const jg_result *result) {
    printer *how = &self->how;
    if (how->style == FORMAT_JSON || how->style == FORMAT_CSV)
        return print_result(how, jg_result_write, asked, result);
    if (how->style == FORMAT_SVG) {
        if (how->printed_one)
            return complain(EXIT_BAD_INPUT,
                            "--format svg draws one solution; the rest are left out");
        how->printed_one = true;
        return result ? print_result(how, jg_svg_write, asked, result) : EXIT_DONE;
    }
    if (shows_search(how->style)) {
        fputs(how->printed_one ? "\n" : "", stdout);
        how->printed_one = true;
        fputs(result ? "" : "# invalid\n", stdout); /* a comment to Graphviz too */
        result_writer write = how->style == FORMAT_DOT ? jg_dot_write : jg_trace_write;
        return result ? print_result(how, write, asked, result) : EXIT_DONE;
    }
    if (how->printed_one &&
        (how->style == FORMAT_BOARDS || (how->style == FORMAT_TEXT && !self->solutions)))
        fputs(how->style == FORMAT_TEXT ? "\n" : "\n\n", stdout);
    how->printed_one = true;
    exit_status status = EXIT_DONE;
    if (result && how->style == FORMAT_TEXT) {
        status = print_text(self, asked, result);
    } else if (how->style == FORMAT_TEXT) {
        puts(_("invalid"));
    } else if (result && how->style == FORMAT_LENGTH && how->with_solutions) {
        puts(result->solutions ? result->solutions : "?");
    } else if (!result || how->style == FORMAT_LENGTH || result->status == JG_STATUS_UNKNOWN) {
        print_length(result);
    } else if (result->status == JG_STATUS_UNSOLVABLE) {
        puts("unsolvable");
    } else if (how->style == FORMAT_BOARDS) {
        status = print_boards(asked->start, result->moves);
    } else {
        status = print_moves(asked->start, result->moves, how->notation);
        putchar('\n');
    }
    return status;
}

static exit_status print_solution(void *user, const problem *asked, const jg_result *result) {
    solving *self = user;
    exit_status status = print_one(self, asked, result);
    self->solutions++;
    return status;
}

static exit_status print_answer(void *user, const problem *asked, const jg_result *result) {
    solving *self = user;
    exit_status status = self->solutions ? EXIT_DONE : print_one(self, asked, result);
    if (result && self->how.style == FORMAT_TEXT)
        print_summary(self, result);
    if (self->all && self->how.style == FORMAT_MOVES)
        puts(result && result->stopped_by && result->length >= 0 ? "?\nend" : "end");
    self->solutions = 0;
    self->answers++;
    self->with_usual_goal += asked->has_usual_goal;
    return result ? worse(status, result_status(result)) : status;
}

static exit_status check_format(const options *chosen, format style) {
    if (given(chosen, OPT_ALL) && style == FORMAT_SVG)
        return complain(EXIT_BAD_INPUT, "--format svg draws one solution, so it can't take --all");
    if (!shows_search(style))
        return given(chosen, OPT_TRACE_LIMIT)
                   ? complain(EXIT_BAD_INPUT, "--trace-limit needs --format trace or dot")
                   : EXIT_DONE;
    if (given(chosen, OPT_ALL) || given(chosen, OPT_CHECKPOINT))
        return complain(EXIT_BAD_INPUT, "--format %s shows one whole search, so it can't take --%s",
                        chosen->values[OPT_FORMAT].text,
                        given(chosen, OPT_ALL) ? "all" : "checkpoint");
    return EXIT_DONE;
}

static exit_status run(options *chosen) {
    format style = printer_for(chosen).style;
    if (check_format(chosen, style))
        return EXIT_BAD_INPUT;
    if (shows_search(style))
        chosen->values[SOLVER_OPTION(TRACE_LIMIT)] =
            (option_value){"", (double)whole_value(chosen, OPT_TRACE_LIMIT, DEFAULT_TRACE_LIMIT)};
    solving self = {printer_for(chosen), given(chosen, OPT_ALL), 0, 0, 0};
    exit_status status =
        solve_all(chosen, (answering){.answer = print_answer,
                                      .solution = self.all ? print_solution : NULL,
                                      .user = &self,
                                      .length_only = self.how.style == FORMAT_LENGTH});
    if (self.how.style == FORMAT_TEXT && self.answers == 2 && self.with_usual_goal == 2)
        puts(_("\nThese were two problems. If they are a start and its goal, give --pairs."));
    return worse(status, output_status());
}

const command solve_command = {
    SOLVE,
    "solve",
    "[INPUT...]",
    N_("Solve every board given."),
    N_("An INPUT is a file, - for standard input (the default), or a board, such as\n"
       "123.46758, '1 2 3/4 5 0' or '[[4,1,2],[5,0,3]]'. A file may hold many.\n"),
    "  jiugong solve 647850321\n"
    "  jiugong solve 13524678. --goal 46758123. --format length\n"
    "  jiugong solve '4 1 2/5 0 3' --notation numbers --format moves\n"
    "  jiugong solve 724506831 --goal first --algorithm astar --heuristic manhattan\n"
    "  jiugong solve 413726580 --algorithm astar --format dot | dot -Tsvg >tree.svg\n"
    "  jiugong solve 647850321 --count-solutions\n"
    "  jiugong solve '12 7 9 10/5 6 0 14/11 15 2 8/3 1 4 13' --only first-row\n"
    "  jiugong solve --custom '* 0 A/* * B' --goal '? ? B/? ? A'\n",
    .run = run,
};
