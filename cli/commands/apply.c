/* jiugong apply */
#include "commands/commands.h"
#include "input/goals.h"
#include "input/played_board.h"
#include "output/print.h"
#include "platform/interrupt.h"

static exit_status play(const options *chosen, jg_board *board, const whole_text *text) {
    jg_moves moves = {text->text, text->size, (jg_notation)choice(chosen, OPT_NOTATION)};
    jg_error error;
    int illegal_at;
    /* A fault of the board itself is not to be blamed on the moves. */
    if (jg_board_play(board, &(jg_moves){.notation = moves.notation}, NULL, &error))
        return complain_of(&error);
    exit_on_interrupt(true);
    jg_code code = jg_board_play(board, &moves, &illegal_at, &error);
    exit_on_interrupt(false);
    if (code)
        return illegal_at ? complain(EXIT_NO, "%s", error.message)
                          : complain_of_moves(text, &error);
    print_board_line(board, chosen->values[OPT_BLANK].text);
    return EXIT_DONE;
}

static exit_status run(options *chosen) {
    if (chosen->word_count != 2)
        return complain(EXIT_BAD_INPUT,
                        "apply takes an INPUT and MOVES; quote any that has spaces");
    played_board given = {0};
    exit_status status = EXIT_DONE;
    if (value_named(JG_ENUM_GOAL, chosen->words[0]) >= 0) {
        chosen->values[OPT_GOAL].text = chosen->words[0];
        status = sized_goal(chosen, (jg_board **)&given.asked.start);
    }
    status = status ? status : read_played_board(chosen, &given);
    status = status ? status : play(chosen, (jg_board *)given.asked.start, &given.moves);
    free_played_board(&given);
    return status;
}

const command apply_command = {
    APPLY,
    "apply",
    "INPUT MOVES",
    N_("The board after some moves."),
    N_("INPUT holds one board, or with --size is last, first or snail. MOVES is as for check.\n"
       "The exit status is 1 if a move is illegal.\n"),
    "  jiugong apply '1 2 3/4 0 6/7 5 8' dr\n"
    "  jiugong apply last --size 4 'R3 D2 L U' --notation tile\n",
    .run = run,
};
