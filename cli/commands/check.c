/* jiugong check */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/whole_file.h"
#include "output/answer.h"
#include "output/print.h"
#include "output/prose.h"
#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    problem asked;
    int boards;
} only_board;

static const char *opposite_name(const printer *how) {
    return name_of(JG_ENUM_NOTATION,
                   how->notation == JG_NOTATION_BLANK ? JG_NOTATION_TILE : JG_NOTATION_BLANK);
}

static void print_text(const printer *how, const problem *asked, const jg_grade *grade) {
    print_problem(asked);
    use_colour(grade->solved ? GREEN : RED);
    if (grade->legal)
        printf("The moves are legal%s the board.",
               grade->solved ? " and solve" : " but do not solve");
    else
        printf("Not solved: %s.", grade->illegality);
    use_colour(PLAIN);
    printf("\nMade: %d single-tile move%s, or %d multi-tile.\n", grade->length_single,
           plural((uint64_t)grade->length_single), grade->length_multi);
    if (!grade->solved) {
        puts("Reached:");
        print_board(grade->reached, JG_LAYOUT_GRID);
    }
    const char *unit = how->metric == JG_METRIC_MULTI ? "multi-tile move" : "move";
    if (!grade->solvable)
        puts("No moves can solve this board.");
    else if (grade->shortest >= 0)
        printf("Shortest: %d %s%s.\n", grade->shortest, unit, plural((uint64_t)grade->shortest));
    else if (grade->best_length >= 0)
        printf("Shortest: not proven; from %d to %d %ss.\n", grade->lower_bound, grade->best_length,
               unit);
    else
        printf("Shortest: not proven; at least %d.\n", grade->lower_bound);
    if (grade->wasted_at)
        printf("First wasted %s: number %d.\n", unit, grade->wasted_at);
    else if (grade->solvable && !grade->waste_known)
        puts("First wasted move: not known within the limits.");
    else if (grade->solvable && grade->illegal_at != 1)
        puts(grade->legal ? "No move was wasted." : "No move before the illegal one was wasted.");
}

static exit_status keep_board(void *user, const problem *next) {
    only_board *self = user;
    if (next->error)
        return complain_of_problem(next);
    if (self->boards++)
        return self->boards > 2 ? EXIT_BAD_INPUT
                                : complain(EXIT_BAD_INPUT, "check takes one board, and %s has more",
                                           next->source);
    return copy_problem(&self->asked, next) ? EXIT_DONE : complain_of_memory();
}

static exit_status grade_moves(const options *chosen, const problem *asked,
                               const whole_text *moves) {
    printer how = printer_for(chosen);
    jg_solver *solver;
    jg_error error;
    exit_status status = open_solver(chosen, &solver);
    jg_solver_set(solver, JG_OPTION_LENGTH_ONLY, 1, NULL); /* the moves are not printed */
    /* A fault of the puzzle itself is not to be blamed on the moves. */
    if (!status && (loosen_as(solver, asked, &error) ||
                    jg_solver_begin(solver, asked->start, asked->goal, &error)))
        status = complain_of(&error);
    const jg_grade *grade = status ? NULL
                                   : jg_check(solver, asked->start, asked->goal, moves->text,
                                              moves->size, how.notation, &error);
    clear_progress();
    if (!grade && !status)
        status = complain_of_moves(moves, &error);
    if (grade) {
        if (how.style == FORMAT_TEXT)
            print_text(&how, asked, grade);
        else
            status = print_grade(&how, asked, grade);
        if (grade->opposite_solves)
            fprintf(how.style == FORMAT_TEXT ? stdout : stderr,
                    "These moves do solve it in the %s notation: try --notation %s.\n",
                    opposite_name(&how), opposite_name(&how));
        status = worse(status, grade->solved ? EXIT_DONE : EXIT_NO);
    }
    close_solver(solver);
    return status;
}

static exit_status run(options *chosen) {
    if (chosen->word_count != 2)
        return complain(EXIT_BAD_INPUT,
                        "check takes an INPUT and MOVES; quote any that has spaces");
    if (strcmp(chosen->words[0], "-") == 0 && strcmp(chosen->words[1], "-") == 0)
        return complain(EXIT_BAD_INPUT,
                        "the board and the moves cannot both come from standard input");
    only_board board = {0};
    whole_text moves = {0};
    chosen->word_count = 1;
    exit_status status = for_each_problem(chosen, (problem_sink){keep_board, NULL, &board});
    status = status ? status : read_moves(chosen->words[1], chosen, &moves);
    status = status ? status : grade_moves(chosen, &board.asked, &moves);
    free(moves.text);
    free_problem(&board.asked);
    return status;
}

const command check_command = {
    CHECK,
    "check",
    "INPUT MOVES",
    "Replay somebody's moves and grade them.",
    "MOVES is a file, - for standard input, or the moves themselves. A direction is a letter,\n"
    "a word such as up, a Chinese character or an arrow, in either case and with any repeat\n"
    "count. The exit status is 0 if the moves solve the board.\n",
    "  jiugong check '1 2 3/4 0 6/7 5 8' dr\n"
    "  jiugong check 123406758 \"['Down', 'Right']\"\n"
    "  jiugong check 012453786 L2U2 --notation tile --format json\n",
    .run = run,
};
