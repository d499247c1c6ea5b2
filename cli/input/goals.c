#include "input/goals.h"

#include "input/source.h"
#include "input/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool may_advise_custom(const options *chosen) {
    return describe_option(OPT_CUSTOM, chosen->command).commands & chosen->command &&
           !given(chosen, OPT_CUSTOM);
}

exit_status choose_goal(const options *chosen, goal_choice *goal) {
    const char *text = given(chosen, OPT_GOAL) ? chosen->values[OPT_GOAL].text : "last";
    *goal = (goal_choice){.named = true};
    exit_status status = check_blank(chosen);
    if (status)
        return status;
    for (; jg_choice_at(JG_ENUM_GOAL, (int)goal->name); goal->name++)
        if (strcmp(text, name_of(JG_ENUM_GOAL, goal->name)) == 0)
            return EXIT_DONE;
    goal->named = false;
    read_rules rules = common_rules(chosen);
    rules.is_goal = true;
    rules.repeating = may_advise_custom(chosen) ? &goal->repeating : NULL;
    status = read_one_board(text, "--goal", rules, &goal->board);
    if (status == EXIT_BAD_INPUT && !strpbrk(text, "0123456789/?"))
        complain(status, "the goals with names are last, first and snail");
    return status;
}

const jg_board *goal_for(goal_choice *goal, const jg_board *start, jg_error *error) {
    const jg_board *last = goal->board;
    int rows = jg_board_rows(start), cols = jg_board_cols(start);
    bool fits = jg_board_rows(last) == rows && jg_board_cols(last) == cols;
    if (!goal->named && !fits) {
        error->code = JG_ERROR_INPUT;
        snprintf(error->message, sizeof error->message, "the start is %dx%d but the goal is %dx%d",
                 rows, cols, jg_board_rows(last), jg_board_cols(last));
        return NULL;
    }
    if (!goal->named || (fits && !jg_board_is_custom(start) && !jg_board_is_custom(last) &&
                         jg_board_blank(start) == jg_board_blank(last)))
        return last;
    jg_board_free(goal->board);
    goal->board = jg_board_goal_for(start, goal->name, error);
    return goal->board;
}

const char *blank_word(const options *chosen) {
    const char *text = chosen->values[OPT_BLANK].text;
    bool is_number =
        text && (strcmp(text, "-1") == 0 || (is_whole(text) && strtod(text, NULL) <= UINT16_MAX));
    return is_number ? NULL : text;
}

/* There is no start to take the numbering from. */
static exit_status make_named_goal(const options *chosen, goal_choice *goal) {
    jg_error error;
    if (!chosen->rows)
        return complain(EXIT_BAD_INPUT, "give the shape, as in --size 4x4");
    if (!(goal->board = jg_board_goal(chosen->rows, chosen->cols, goal->name, &error)))
        return complain_of(&error);
    const char *number = blank_word(chosen) ? NULL : chosen->values[OPT_BLANK].text;
    if (number && *number == '-')
        jg_board_number_from_zero(goal->board);
    else if (number)
        jg_board_set_blank(goal->board, (uint16_t)whole_value(chosen, OPT_BLANK, 0));
    return EXIT_DONE;
}

exit_status sized_goal(const options *chosen, jg_board **goal) {
    goal_choice wanted;
    exit_status status = choose_goal(chosen, &wanted);
    if (!status && wanted.named)
        status = make_named_goal(chosen, &wanted);
    jg_board_free(wanted.repeating);
    *goal = wanted.board;
    return status;
}
