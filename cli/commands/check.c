/* jiugong check */
#include "commands/check_records.h"
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/played_board.h"
#include "output/grade_text.h"
#include "platform/terminal.h"

#include <stdio.h>

static exit_status grade_moves(const options *chosen, jg_solver *solver,
                               const played_board *given) {
    const problem *asked = &given->asked;
    printer how = printer_for(chosen);
    jg_error error;
    /* A fault of the puzzle itself is not to be blamed on the moves. */
    if (loosen_as(solver, asked, &error) ||
        jg_solver_begin(solver, asked->start, asked->goal, &error))
        return complain_of(&error);
    const jg_grade *grade = jg_check(solver, asked->start, asked->goal, given->moves.text,
                                     given->moves.size, how.notation, &error);
    clear_progress();
    if (!grade)
        return complain_of_moves(&given->moves, &error);
    exit_status status = (how.style == FORMAT_TEXT ? print_grade_text(&how, asked, grade)
                                                   : print_grade(&how, asked, grade));
    if (grade->opposite_solves)
        fprintf(how.style == FORMAT_TEXT ? stdout : stderr,
                _("These moves do solve it in the %s notation: try --notation %s.\n"),
                opposite_notation(&how), opposite_notation(&how));
    return worse(status, grade->solved ? EXIT_DONE : EXIT_NO);
}

static exit_status run(options *chosen) {
    if (chosen->word_count > 2)
        return complain(EXIT_BAD_INPUT,
                        "check takes an INPUT and MOVES; quote any that has spaces");
    bool has_moves = chosen->word_count == 2;
    played_board given = {0};
    jg_solver *solver = NULL;
    exit_status status = has_moves ? read_played_board(chosen, &given) : EXIT_DONE;
    status = status ? status : open_solver(chosen, &solver);
    jg_solver_set(solver, JG_OPTION_LENGTH_ONLY, 1, NULL); /* the moves are not printed */
    if (!status)
        status = has_moves ? grade_moves(chosen, solver, &given) : check_records(chosen, solver);
    close_solver(solver);
    free_played_board(&given);
    return status;
}

const command check_command = {
    CHECK,
    "check",
    "INPUT [MOVES]",
    N_("Replay somebody's moves, grade them, and show the waste."),
    N_("MOVES is a file, - for standard input, or the moves themselves. A direction is a letter,\n"
       "a word such as up, a Chinese character or an arrow, in either case and with any repeat\n"
       "count. With no MOVES, each record of INPUT is graded by its fields moves and notation.\n"
       "The exit status is 0 if the moves solve the board.\n"),
    "  jiugong check '1 2 3/4 0 6/7 5 8' dr\n"
    "  jiugong check 123406758 \"['Down', 'Right']\"\n"
    "  jiugong check 012453786 L2U2 --notation tile --format json\n",
    .run = run,
};
