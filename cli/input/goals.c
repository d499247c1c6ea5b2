#include "input/goals.h"

#include "input/source.h"

#include <string.h>

exit_status choose_goal(const options *chosen, goal_choice *goal) {
    const char *text = chosen->values[OPT_GOAL].text;
    *goal = (goal_choice){.name = text && value_named(JG_ENUM_GOAL, text) >= 0 ? text : NULL};
    exit_status status = check_blank(chosen);
    if (status || !text || goal->name)
        return status;
    status = read_goal(chosen, &goal->board, &goal->repeating);
    if (status == EXIT_BAD_INPUT && !strpbrk(text, "0123456789/?"))
        complain(status, "the goals with names are last, first and snail");
    return status;
}

exit_status sized_goal(const options *chosen, jg_board **goal) {
    goal_choice wanted;
    jg_error error;
    exit_status status = choose_goal(chosen, &wanted);
    jg_board_free(wanted.repeating);
    *goal = wanted.board;
    if (status || *goal)
        return status;
    if (!chosen->rows)
        return complain(EXIT_BAD_INPUT, "give the shape, as in --size 4x4");
    *goal = jg_board_goal(chosen->rows, chosen->cols,
                          (jg_goal)value_named(JG_ENUM_GOAL, wanted.name ? wanted.name : "last"),
                          &error);
    jg_board_set_blank_text(*goal, chosen->values[OPT_BLANK].text);
    return *goal ? EXIT_DONE : complain_of(&error);
}
