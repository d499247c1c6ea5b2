#include "api/problem.h"

#include "base/error.h"

#include <string.h>

static bool is_ordinary(const jg_board *start, const jg_board *goal, const settings *options) {
    return !start->is_custom && !goal->is_custom && !loosens_goal(options);
}

static jg_code classify(class_boards *into, const jg_board *start, const jg_board *goal,
                        const settings *options, jg_error *error) {
    return jg_classify(into, start, goal, (loosening){options->only, options->label}, error);
}

static jg_board *copy_into(buffer *store, const jg_board *board) {
    void *room = buffer_room(store, board_size(board));
    return room ? memcpy(room, board, board_size(board)) : NULL;
}

jg_code jg_pose_problem(posed_problem *self, const jg_board *start, const jg_board *goal,
                        const settings *options, search_problem *problem, jg_error *error) {
    if (goal && jg_check_same_shape(start, goal, error))
        return JG_ERROR_INPUT;
    jg_board *own_start = copy_into(&self->start, start);
    jg_board *own_goal = copy_into(&self->goal, goal ? goal : start);
    if (!own_start || !own_goal)
        return jg_fail_memory(error);
    jg_code code = goal ? JG_OK : jg_fill_goal_for(own_goal, own_start, JG_GOAL_LAST, error);
    if (code)
        return code;
    if (is_ordinary(own_start, own_goal, options))
        *problem = (search_problem){own_start, own_goal};
    else if (!(code = classify(&self->classes, own_start, own_goal, options, error)))
        *problem = (search_problem){self->classes.start.data, self->classes.goal.data};
    return code;
}

jg_code jg_test_goal_of(const posed_problem *self, const jg_board *board, const settings *options,
                        bool *is_met, jg_error *error) {
    *is_met = jg_board_equal(board, self->goal.data);
    if (is_ordinary(board, self->goal.data, options))
        return JG_OK;
    class_boards classes = {0};
    jg_code code = classify(&classes, board, self->goal.data, options, error);
    *is_met = !code && meets_goal(classes.start.data, classes.goal.data);
    class_boards_free(&classes);
    return code;
}

jg_code jg_check_ordinary_problem(const jg_board *start, const jg_board *goal,
                                  const settings *options, jg_error *error) {
    if (loosens_goal(options))
        return jg_fail(error, JG_ERROR_INPUT,
                       "this needs the whole goal, without the options only and label");
    return jg_check_ordinary(start, error) ? JG_ERROR_INPUT : jg_check_ordinary(goal, error);
}

void jg_posed_problem_free(posed_problem *self) {
    buffer_free(&self->start);
    buffer_free(&self->goal);
    class_boards_free(&self->classes);
}
