/* jiugong scramble */
#include "commands/batch.h"
#include "commands/commands.h"
#include "commands/solver_setup.h"
#include "input/goals.h"
#include "input/whole_file.h"
#include "output/answer.h"
#include "output/print.h"
#include "platform/interrupt.h"
#include "platform/terminal.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FARTHEST = INT32_MAX / 2
};

typedef struct {
    const jg_board *goal;
    jg_solver *solver;
    printer how;
    const char *blank; /* as --blank gives it */
} dealer;

static exit_status print_exercise(dealer *self, const jg_board *board) {
    jg_error error;
    const jg_result *result = jg_solve(self->solver, board, self->goal, &error);
    if (!result)
        return complain_of(&error);
    clear_progress();
    exit_status status = print_result(&self->how, jg_exercise_write,
                                      &(problem){.start = board, .goal = self->goal}, result);
    if (!status && result_status(result) == EXIT_LIMIT && !interrupted())
        return complain(EXIT_LIMIT, "a limit was reached before the last board's length was known");
    return status;
}

/* Takes over the board. */
static exit_status print_scramble(dealer *self, jg_board *board) {
    exit_status status = EXIT_DONE;
    if (self->how.style == FORMAT_TEXT) {
        clear_progress();
        print_board_line(board, self->blank);
    } else {
        status = print_exercise(self, board);
    }
    jg_board_free(board);
    return worse(status, output_status());
}

static exit_status undo_solution(options *chosen, dealer *self) {
    whole_text moves = {0};
    jg_error error;
    jg_board *board = NULL;
    exit_status status = read_moves(chosen->values[OPT_FROM_SOLUTION].text, chosen, &moves);
    if (!status) {
        exit_on_interrupt(true);
        board =
            jg_board_from_solution(self->goal, moves.text, moves.size, self->how.notation, &error);
        exit_on_interrupt(false);
        status = board ? EXIT_DONE : complain_of_moves(&moves, &error);
    }
    free(moves.text);
    return board ? print_scramble(self, board) : status;
}

static exit_status open_deck(const options *chosen, const dealer *self, uint64_t seed,
                             jg_deck **deck) {
    option_value least = chosen->values[OPT_DISTANCE];
    jg_error error;
    if (least.number > FARTHEST)
        return complain(EXIT_BAD_INPUT, "no board is anywhere near %s moves from its goal",
                        least.text);
    *deck = jg_deck_new(self->solver, self->goal, (int)least.number,
                        (int)fmin(chosen->most_distance, FARTHEST), seed, &error);
    return *deck ? EXIT_DONE : complain_of(&error);
}

static exit_status print_scrambles(const options *chosen, dealer *self) {
    uint64_t seed = seed_of(chosen), count = whole_value(chosen, OPT_COUNT, 1);
    jg_deck *deck = NULL;
    exit_status status =
        given(chosen, OPT_DISTANCE) ? open_deck(chosen, self, seed, &deck) : EXIT_DONE;
    for (; count && !status && !interrupted(); count--) {
        jg_error error;
        jg_board *board =
            deck ? jg_deck_deal(deck, &error)
            : given(chosen, OPT_WALK)
                ? jg_scramble_walk(self->goal, choice(chosen, OPT_WALK), self->how.metric, &seed,
                                   &error)
                : jg_scramble(self->goal, !given(chosen, OPT_UNSOLVABLE), &seed, &error);
        status = board ? print_scramble(self, board) : complain_of(&error);
    }
    jg_deck_free(deck);
    return status;
}

static exit_status run(options *chosen) {
    if (chosen->word_count)
        return complain(EXIT_BAD_INPUT, "scramble takes only options, not '%s'", chosen->words[0]);
    jg_board *goal = NULL;
    exit_status status = sized_goal(chosen, &goal);
    /* A board at a --distance is known to be provable. The first of its solutions is then given, so
     * that a seed gives the same output every time. Only one blank's moves have an order. */
    if (given(chosen, OPT_DISTANCE) && suits_notation(goal, JG_NOTATION_TILE, NULL))
        chosen->values[SOLVER_OPTION(ORDER)].text = "udlr";
    dealer self = {goal, NULL, printer_for(chosen), chosen->values[OPT_BLANK].text};
    status = status ? status : open_solver(chosen, &self.solver);
    if (!status)
        status = given(chosen, OPT_FROM_SOLUTION) ? undo_solution(chosen, &self)
                                                  : print_scrambles(chosen, &self);
    close_solver(self.solver);
    jg_board_free(goal);
    return status;
}

const command scramble_command = {
    SCRAMBLE,
    "scramble",
    "--size ROWSxCOLS",
    N_("Solvable boards, one per line."),
    N_("Boards are uniform among those that can reach the goal, unless --distance or --walk is\n"
       "given. A --custom goal is shuffled by a long walk.\n"),
    "  jiugong scramble --size 4 --count 5 --seed 1\n"
    "  jiugong scramble --size 3x3 --distance 20\n"
    "  jiugong scramble --size 3 --distance 10-20 --count 30 --format csv\n"
    "  jiugong scramble --custom --goal '1 2 3/4 = 5/6 7 0' --walk 9\n"
    "  jiugong scramble --size 3 --from-solution L2U2 --notation tile\n",
    .run = run,
};
