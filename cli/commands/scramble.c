/* jiugong scramble */
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/goals.h"
#include "input/moves_text.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <stdio.h>
#include <stdlib.h>

static void print_line(jg_board *board) {
    clear_progress();
    print_board(board, JG_LAYOUT_LINE);
    putchar_unlocked('\n');
    jg_board_free(board);
}

static exit_status undo_solution(options *chosen, const jg_board *goal) {
    moves_text moves = {0};
    jg_error error;
    exit_status status = read_moves(chosen->values[OPT_FROM_SOLUTION].text, chosen, &moves);
    if (!status) {
        exit_on_interrupt(true);
        jg_board *board = jg_board_from_solution(goal, moves.text, moves.size,
                                                 (jg_notation)choice(chosen, OPT_NOTATION), &error);
        exit_on_interrupt(false);
        if (board)
            print_line(board);
        else
            status = complain_of_moves(&moves, &error);
    }
    free(moves.text);
    return status;
}

static exit_status print_scrambles(const options *chosen, const jg_board *goal) {
    uint64_t seed = seed_of(chosen), count = whole_value(chosen, OPT_COUNT, 1);
    uint64_t distance = whole_value(chosen, OPT_DISTANCE, 0);
    if (distance > INT32_MAX / 2)
        return complain(EXIT_BAD_INPUT, "no board is anywhere near %s moves from its goal",
                        chosen->values[OPT_DISTANCE].text);
    jg_solver *solver;
    jg_error error;
    exit_status status = open_solver(chosen, &solver);
    for (; count && !status && !interrupted(); count--) {
        jg_board *board = given(chosen, OPT_DISTANCE)
                              ? jg_scramble_at(solver, goal, (int)distance, &seed, &error)
                              : jg_scramble(goal, !given(chosen, OPT_UNSOLVABLE), &seed, &error);
        if (board)
            print_line(board);
        status = board ? output_status() : complain_of(&error);
    }
    close_solver(solver);
    return status;
}

static exit_status run(options *chosen) {
    if (chosen->word_count)
        return complain(EXIT_BAD_INPUT, "scramble takes only options, not '%s'", chosen->words[0]);
    jg_board *goal = NULL;
    exit_status status = sized_goal(chosen, &goal);
    if (!status)
        status = given(chosen, OPT_FROM_SOLUTION) ? undo_solution(chosen, goal)
                                                  : print_scrambles(chosen, goal);
    jg_board_free(goal);
    return status;
}

const command scramble_command = {
    SCRAMBLE,
    "scramble",
    "--size ROWSxCOLS",
    "Solvable boards, one per line.",
    "Boards are uniform among those that can reach the goal, unless --distance is given.\n",
    "  jiugong scramble --size 4 --count 5 --seed 1\n"
    "  jiugong scramble --size 3x3 --distance 20\n"
    "  jiugong scramble --size 3 --from-solution L2U2 --notation tile\n",
    run,
    NULL,
};
