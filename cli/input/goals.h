/* The goal that --goal asks for. */
#ifndef CLI_INPUT_GOALS_H
#define CLI_INPUT_GOALS_H

#include "input/options.h"

typedef struct {
    const char *name; /* this and `board` are NULL without --goal */
    jg_board *board;
    jg_board *repeating; /* the given one, if it was refused for a repeated tile */
} goal_choice;

exit_status choose_goal(const options *chosen, goal_choice *goal);

/* The goal of a command that reads no boards, and so needs --size or a board as --goal. */
exit_status sized_goal(const options *chosen, jg_board **goal);

#endif
