/* The goal that --goal asks for. */
#ifndef CLI_INPUT_GOALS_H
#define CLI_INPUT_GOALS_H

#include "input/options.h"

typedef struct {
    bool named;
    jg_goal name;
    jg_board *board;     /* the given one, or the named one for the last start */
    jg_board *repeating; /* the given one, if it was refused for a repeated tile */
} goal_choice;

exit_status choose_goal(const options *chosen, goal_choice *goal);

/* The goal of a command that reads no boards, and so needs --size or a board as --goal. */
exit_status sized_goal(const options *chosen, jg_board **goal);

/* --blank, unless it is a number that a board can show for its blank; else NULL. */
const char *blank_word(const options *chosen);

/* The goal for a start, valid until the next call; or NULL. */
const jg_board *goal_for(goal_choice *goal, const jg_board *start, jg_error *error);

/* Whether the command could take --custom, and was not given it. */
bool may_advise_custom(const options *chosen);

#endif
