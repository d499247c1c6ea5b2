#include "input/goals.h"

#include "input/source.h"

#include <stdio.h>
#include <string.h>

bool may_advise_custom(const options *chosen) {
    return describe_option(OPT_CUSTOM, chosen->command).commands & chosen->command &&
           !given(chosen, OPT_CUSTOM) && !given(chosen, OPT_BLANK);
}

exit_status choose_goal(const options *chosen, goal_choice *goal) {
    const char *text = given(chosen, OPT_GOAL) ? chosen->values[OPT_GOAL].text : "last";
    *goal = (goal_choice){.named = true, .blank = choice(chosen, OPT_BLANK)};
    for (; jg_choice_at(JG_ENUM_GOAL, (int)goal->name); goal->name++)
        if (strcmp(text, name_of(JG_ENUM_GOAL, goal->name)) == 0)
            return EXIT_DONE;
    goal->named = false;
    read_rules rules = {.rows = chosen->rows,
                        .cols = chosen->cols,
                        .blank = goal->blank,
                        .is_goal = true,
                        .custom = given(chosen, OPT_CUSTOM),
                        .repeating = may_advise_custom(chosen) ? &goal->repeating : NULL};
    exit_status status = read_one_board(text, "--goal", rules, &goal->board);
    if (status == EXIT_BAD_INPUT && !strpbrk(text, "0123456789/?"))
        complain(status, "the goals with names are last, first and snail");
    return status;
}

static const jg_board *goal_of_shape(goal_choice *goal, int rows, int cols, jg_error *error) {
    bool suits_any_start = goal->board && !(goal->named && jg_board_is_custom(goal->board));
    if (suits_any_start && jg_board_rows(goal->board) == rows && jg_board_cols(goal->board) == cols)
        return goal->board;
    if (!goal->named) {
        error->code = JG_ERROR_INPUT;
        snprintf(error->message, sizeof error->message, "the start is %dx%d but the goal is %dx%d",
                 rows, cols, jg_board_rows(goal->board), jg_board_cols(goal->board));
        return NULL;
    }
    jg_board_free(goal->board);
    goal->board = jg_board_goal(rows, cols, goal->name, error);
    if (goal->board)
        jg_board_set_blank(goal->board, (uint16_t)goal->blank);
    return goal->board;
}

const jg_board *goal_for(goal_choice *goal, const jg_board *start, jg_error *error) {
    if (!goal->named || !jg_board_is_custom(start))
        return goal_of_shape(goal, jg_board_rows(start), jg_board_cols(start), error);
    jg_board_free(goal->board);
    goal->board = jg_board_goal_for(start, goal->name, error);
    return goal->board;
}

exit_status sized_goal(const options *chosen, jg_board **goal) {
    goal_choice wanted;
    jg_error error;
    exit_status status = choose_goal(chosen, &wanted);
    if (!status && wanted.named && !chosen->rows)
        status = complain(EXIT_BAD_INPUT, "give the shape, as in --size 4x4");
    else if (!status && wanted.named && !goal_of_shape(&wanted, chosen->rows, chosen->cols, &error))
        status = complain_of(&error);
    jg_board_free(wanted.repeating);
    *goal = wanted.board;
    return status;
}
