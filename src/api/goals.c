/* Which goal a start has, and how a goal with no start is numbered. */
#include "base/error.h"
#include "board/custom/cells.h"
#include "text/writer/names.h"

#include <stdlib.h>
#include <string.h>

/* Whether some number would mean one thing in the start and another in the goal. A blank beyond
 * the cells renames no tile, and a goal with free cells and a word for its blank goes by names. */
static bool blanks_differ(const jg_board *start, const jg_board *goal) {
    int here = start->blank_number, there = goal->blank_number, cells = board_cells(start);
    if (here == there || start->is_custom || (goal->is_custom && there < 0))
        return false;
    return (here && here < cells) || (there && there < cells);
}

static jg_code refuse(const char **error_id, const char *id, const char *message, jg_error *error) {
    if (error_id)
        *error_id = id;
    return message ? jg_fail(error, JG_ERROR_INPUT, "%s", message) : JG_ERROR_INPUT;
}

jg_code jg_settle_goal(jg_board **goal, const jg_board *start, const jg_board *stated,
                       const jg_board *given, const char *name, const char **error_id,
                       jg_error *error) {
    if (!goal || !start)
        return jg_fail_null(error, "a start and a place for its goal");
    int named = name ? jg_value_named(JG_ENUM_GOAL, name) : JG_GOAL_LAST;
    if (named < 0)
        return refuse(error_id, "unknown-goal", _("the goals with names are last, first and snail"),
                      error);
    const jg_board *source = given ? given : name || !stated ? start : stated;
    bool is_named = !given && (name || !stated);
    if (!*goal || board_size(*goal) != board_size(source)) {
        jg_board_free(*goal);
        if (!(*goal = malloc(board_size(source))))
            return jg_fail_memory(error);
    }
    jg_board *settled = memcpy(*goal, source, board_size(source));
    jg_code code = is_named ? jg_fill_goal_for(settled, start, (jg_goal)named, error) : JG_OK;
    if (code)
        return code == JG_ERROR_INPUT ? refuse(error_id, "needs-goal", NULL, error) : code;
    if (jg_check_same_shape(start, settled, error))
        return refuse(error_id, "shapes-differ", NULL, error);
    if (blanks_differ(start, settled))
        return refuse(error_id, "blanks-differ",
                      _("the start and the goal number their tiles differently: write them alike"),
                      error);
    if (stated && source != stated && !jg_board_equal(settled, stated))
        return refuse(error_id, "goals-differ",
                      _("the input names a goal that differs from the one given"), error);
    if (!start->is_custom && !settled->is_custom) /* a record has one blank for both */
        settled->blank_number = start->blank_number;
    return JG_OK;
}

bool jg_board_set_blank_text(jg_board *board, const char *text) {
    if (!text || !*text || text[strspn(text, "0123456789")] ||
        strtoul(text, NULL, 10) > UINT16_MAX) {
        bool counts_from_zero = text && strcmp(text, "-1") == 0;
        jg_board_number_from_zero(counts_from_zero ? board : NULL);
        return counts_from_zero;
    }
    jg_board_set_blank(board, (uint16_t)strtoul(text, NULL, 10));
    return true;
}
